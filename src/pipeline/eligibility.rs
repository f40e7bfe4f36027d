//! Which functions the `hedra` pass must leave alone.

use hedra_ir::SKIP_ATTRIBUTE;
use hedra_llvm::ir::Function;

use crate::options::Options;
use crate::passes::wishes::{OPT_IN, OPT_OUT};

/// Marks a function in which `hedra` has generated code, so that it leaves the result alone.
pub(super) const OPTIMIZED: &str = "hedra-optimized";

/// A sanitizer is to report the program's first bad access, not the first one in another order.
const SANITIZERS: [&str; 7] = [
    "sanitize_address",
    "sanitize_hwaddress",
    "sanitize_memory",
    "sanitize_memtag",
    "sanitize_numerical_stability",
    "sanitize_thread",
    "sanitize_type",
];

/// Whether the function is Hedra's own work, of which there is nothing more to say.
pub(super) fn is_finished(function: Function) -> bool {
    function.has_attribute(OPTIMIZED) || function.has_attribute(SKIP_ATTRIBUTE)
}

/// Why the programmer wants the function left alone, as a remark puts it.
pub(crate) fn objection(function: Function, options: &Options) -> Option<&'static str> {
    let has = |names: &[&str]| names.iter().any(|name| function.has_attribute(name));
    let opts_in = function.is_annotated(OPT_IN);
    if has(&["optnone"]) {
        Some("the function is marked optnone")
    } else if function.is_annotated(OPT_OUT) {
        Some("the function is annotated \"no-hedra\"")
    } else if has(&SANITIZERS) {
        Some("a sanitizer checks the function, and must see its accesses in the source's order")
    } else if has(&["optsize", "minsize"]) && !opts_in {
        Some("the function is cold or optimized for size; annotate it \"hedra\" to let it grow")
    } else if options.placement.only_annotated && !opts_in {
        Some("-hedra-only-annotated is on; annotate the function \"hedra\"")
    } else if !options.detect.selects_function(&function.name()) {
        Some("-polly-only-func or -polly-ignore-func excludes the function")
    } else {
        None
    }
}

//! The attributes of a function that holds code which was cut out of another.

use hedra_llvm::ir::Function;

use crate::environment::{NO_LIBRARY_CALLS, must_not_block};

/// LLVM's own attributes that say how code is to be compiled or hardened, or that hold for any part of a function.
const INHERITED: &[&str] = &[
    "alignstack",
    "disable_sanitizer_instrumentation",
    "fn_ret_thunk_extern",
    "hot",
    "mustprogress",
    "noimplicitfloat",
    "noprofile",
    "noredzone",
    "nosanitize_bounds",
    "nosanitize_coverage",
    "nounwind",
    "null_pointer_is_valid",
    "safestack",
    "sanitize_address",
    "sanitize_hwaddress",
    "sanitize_memory",
    "sanitize_memtag",
    "sanitize_thread",
    "shadowcallstack",
    "skipprofile",
    "speculative_load_hardening",
    "ssp",
    "sspreq",
    "sspstrong",
    "strictfp",
    "uwtable",
    "vscale_range",
];

/// The starts of the quoted attributes that say what a function is or how it is entered. All others are inherited.
const NOT_INHERITED: &[&str] = &[
    "_ZGV",
    "aarch64_new_",
    "alloc-",
    "cmse_nonsecure_entry",
    "dontcall-",
    "fmv-features",
    "hedra-nest-of",
    "hedra-optimized",
    "hedra-untouched",
    "instrument-function-",
    "interrupt",
    "modular-format",
    "no_caller_saved_registers",
    "polly-optimized",
    "signal",
    "thunk",
    "wasm-export-name",
    "wasm-import-",
];

/// Gives the new function `to` the target, the floating-point mode, the hardening and the section of `from`.
pub fn inherit_attributes(from: Function, to: Function) {
    INHERITED.iter().for_each(|name| to.copy_attribute_from(from, name));
    for name in from.string_attribute_names() {
        if !NOT_INHERITED.iter().any(|start| name.starts_with(start)) {
            to.set_string_attribute(&name, &from.string_attribute(&name).unwrap_or_default());
        }
    }
    if must_not_block(from) {
        to.set_string_attribute(NO_LIBRARY_CALLS, "");
    }
    to.copy_section_from(from);
}

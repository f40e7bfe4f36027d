//! Sends the assignments of array sections, which flang leaves to its run-time library, to `runtime/fortran_assign.c`.
//!
//! ```text
//! call _FortranAAssign(to, from, file, line)   =>   call hedra_fortran_assign(to, from, file, line)
//! ```
//!
//! That function checks at run time that it can do the same, and otherwise calls the library.

use hedra_ir::{SKIP_ATTRIBUTE, inherit_attributes};
use hedra_llvm::ir::{Function, Module, Opcode, Value};

use crate::{Rewrite, Tally};

const SUPPORT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/fortran_assign.bc"));
const ENTRY: &str = "hedra_fortran_assign";
/// The support is compiled for little-endian processors with pointers of 64 bits.
const TARGETS: [&str; 3] = ["x86_64-", "aarch64-", "arm64-"];

/// Changes the calls in the functions that are `wanted`.
pub fn redirect_assignments(module: Module, wanted: impl Fn(Function) -> bool) -> Tally {
    Tally::of(Rewrite::Assignment, redirect(module, wanted).unwrap_or(0))
}

fn redirect(module: Module, wanted: impl Fn(Function) -> bool) -> Option<usize> {
    let library = module.function("_FortranAAssign").filter(|it| it.is_declaration())?;
    // A section has a descriptor that is made for the call. A whole array is contiguous, and the library is quick at those.
    let assigns_section = |call: &Value| {
        call.is_a(Opcode::Call)
            && call.called_function() == Some(library)
            && call.operand(0).is_some_and(|to| to.is_a(Opcode::Alloca))
            && call.block().is_some_and(|block| wanted(block.function()))
    };
    let calls: Vec<_> = library.as_value().users().into_iter().filter(assigns_section).collect();
    let caller = calls.first()?.block()?.function();
    let is_free = |name: &str| module.function(name).is_none_or(Function::is_declaration);
    let fits = TARGETS.iter().any(|start| module.target_triple().starts_with(start))
        && module.function(ENTRY).is_none()
        && ["malloc", "free"].into_iter().all(is_free);
    for function in fits.then(|| module.link_privately(SUPPORT))? {
        inherit_attributes(caller, function);
        function.set_string_attribute(SKIP_ATTRIBUTE, "");
    }
    let support = module.function(ENTRY).filter(|it| it.function_type() == library.function_type())?;
    calls.iter().for_each(|call| call.replace_operand(library.as_value(), support.as_value()));
    Some(calls.len())
}

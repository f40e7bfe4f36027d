//! What may be moved where: the preconditions that the rewrites share.

use hedra_ir::{has_type_tag, is_ignored_intrinsic, is_lifetime_marker, is_memory_intrinsic};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Function, Type, Value};

use crate::instructions_in;

/// Asking alias analysis about every load and every writer is quadratic.
pub(crate) const MAX_WRITERS: usize = 200;

/// Whether an instruction cannot trap, and gives the same for the same operands wherever it stands.
pub(crate) fn is_pure(instruction: Value) -> bool {
    instruction.is_speculatable()
        && !(instruction.may_read_memory() || instruction.is_terminator() || instruction.is_phi())
        && !may_depend_on_thread(instruction)
}

/// A coroutine may go on in another thread, where a thread-local variable has another address.
fn may_depend_on_thread(call: Value) -> bool {
    call.is_call()
        && call.block().is_some_and(|block| block.function().has_attribute("presplitcoroutine"))
        && call.intrinsic_name().is_none_or(|name| name.contains("thread"))
}

pub(crate) fn writers_in(nest: Loop) -> Vec<Value> {
    let writes = |it: &Value| it.may_write_memory() && !is_ignored_intrinsic(*it);
    instructions_in(nest).into_iter().filter(writes).collect()
}

/// Where a store, a `memset` or a copy writes.
pub(crate) fn destination(writer: Value) -> Option<Value> {
    if is_memory_intrinsic(writer) { writer.operand(0) } else { writer.pointer_operand() }
}

/// Whether `load` may be done before the `writers` in place of after them.
pub(crate) fn is_unchanged_by(analyses: &Analyses, load: Value, writers: &[Value]) -> bool {
    !(load.is_volatile() || load.is_atomic())
        && writers.len() <= MAX_WRITERS
        && !writers.iter().any(|&writer| analyses.may_clobber(writer, load))
}

/// Whether `load` may be done again after the instructions `between`. That takes more than to do it earlier: its
/// object may have died, or have been given another type, which type-based alias tags do not rule out. For pointers
/// they are trusted, as LLVM trusts them, since rows are not stored over their own table.
pub(crate) fn can_be_repeated_after(analyses: &Analyses, load: Value, between: &[Value]) -> bool {
    let Some(address) = load.pointer_operand() else { return false };
    let may_hit = |pointer: Value| pointer.ty().is_pointer() && analyses.may_alias(pointer, address);
    let kills = |&it: &Value| is_lifetime_marker(it) && it.arguments().into_iter().any(may_hit);
    let writers: Vec<_> =
        between.iter().copied().filter(|&it| it.may_write_memory() && !is_ignored_intrinsic(it)).collect();
    let retypes = |&writer: &Value| {
        let is_other_type = writer.accessed_type() != load.accessed_type();
        has_type_tag(writer) && is_other_type && destination(writer).is_some_and(may_hit)
    };
    is_unchanged_by(analyses, load, &writers)
        && !between.iter().any(kills)
        && (load.ty().is_pointer() || !writers.iter().any(retypes))
}

/// The type in which bytes that may be no `ty` at all can be copied unchanged. The x87 unit quiets the NaNs that it
/// loads, and so do the conversions by which many targets move narrow floats.
pub(crate) fn carrier_type(function: Function, ty: Type) -> Type {
    let (module, features) = (function.module(), function.string_attribute("target-features"));
    let is_stack_machine =
        matches!(module.target_triple().as_bytes(), [b'i', _, b'8', b'6', ..] | [b'm', b'6', ..])
            || features.is_some_and(|all| all.split(',').any(|it| matches!(it, "-sse" | "-sse2")));
    match module.size_in_bits(ty).and_then(|bits| u32::try_from(bits).ok()) {
        Some(bits) if ty.is_float() && (is_stack_machine || bits < 32) => ty.context().int_type(bits),
        _ => ty,
    }
}

//! The properties that a loop carries in its `llvm.loop` metadata.

use hedra_llvm::analysis::Loop;

/// The property of generated loops and of their fallbacks. It goes with them when they are inlined.
pub const DONE_MARK: &str = "hedra.loop.done";

/// Whether Hedra has already been through this loop.
pub(crate) fn is_done(marked: Loop) -> bool {
    let context = marked.header().function().context();
    let ids = marked.latches().into_iter().filter_map(|latch| latch.terminator()?.metadata("llvm.loop"));
    let mut names = ids
        .flat_map(|id| id.operands(context))
        .filter_map(|property| property.operands(context).first()?.as_string(context));
    names.any(|name| name == DONE_MARK)
}

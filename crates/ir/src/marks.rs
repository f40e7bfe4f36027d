//! Hedra's marks on functions, and the properties that a loop carries in its `llvm.loop` metadata.

use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::Block;

/// The function attribute that keeps detection out.
pub const SKIP_ATTRIBUTE: &str = "polly.skip.fn";

/// The property of generated loops and of their fallbacks. It goes with them when they are inlined.
pub const DONE_MARK: &str = "hedra.loop.done";

/// The property of a loop in whose source data chose the addresses of some loads.
pub const GATHER_MARK: &str = "hedra.loop.gathers";

/// Whether Hedra has already been through this loop.
pub fn is_done(marked: Loop) -> bool {
    has_mark(marked, DONE_MARK)
}

pub fn has_mark(marked: Loop, property: &str) -> bool {
    marks(marked).any(|name| name == property)
}

/// The names of a loop's properties.
pub fn marks(marked: Loop) -> impl Iterator<Item = String> {
    let context = marked.header().function().context();
    let ids = marked.latches().into_iter().filter_map(|latch| latch.terminator()?.metadata("llvm.loop"));
    ids.flat_map(move |id| id.operands(context))
        .filter_map(move |property| property.operands(context).first()?.as_string(context))
}

/// Keeps Hedra away from the loop with these latches.
pub fn mark_done(latches: &[Block]) {
    mark(latches, DONE_MARK);
}

/// Gives a property to the loop with these latches. Its others stay.
pub fn mark(latches: &[Block], property: &str) {
    let Some(context) = latches.first().map(|latch| latch.function().context()) else { return };
    let back_edges: Vec<_> = latches.iter().filter_map(|latch| latch.terminator()).collect();
    let old = back_edges.iter().find_map(|edge| edge.metadata("llvm.loop"));
    let mut properties: Vec<_> = old.into_iter().flat_map(|id| id.operands(context)).skip(1).collect();
    properties.push(context.metadata_node(&[context.metadata_string(property)]));
    let id = context.self_referential_metadata(&properties);
    back_edges.into_iter().for_each(|edge| edge.set_metadata("llvm.loop", Some(id)));
}

//! Rewrites loop nests as people write them into nests that detection accepts.

mod hoist;
mod intervals;
mod version;

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::Value;

pub use hoist::hoist_invariants;
pub use version::Versioner;

use crate::detect::is_done;

/// The outermost loops that Hedra has not yet been through.
fn fresh_nests(analyses: &Analyses) -> Vec<Loop> {
    analyses.top_level_loops().into_iter().filter(|&nest| !is_done(nest)).collect()
}

fn instructions_in(nest: Loop) -> Vec<Value> {
    nest.blocks().into_iter().flat_map(|block| block.instructions()).collect()
}

fn is_inside(value: Value, nest: Loop) -> bool {
    value.block().is_some_and(|block| nest.contains(block))
}

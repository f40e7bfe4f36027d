//! Rewrites loop nests as people write them into nests that detection accepts.

mod aggregates;
mod assignments;
mod carried;
mod choices;
mod collapsed;
mod conceal;
mod contraction;
mod cursors;
mod directives;
mod entry;
mod exits;
pub mod fence;
mod flags;
mod flow;
mod guard;
mod heap;
mod hoist;
mod indices;
mod inspect;
pub mod isolate;
mod iterators;
mod lines;
mod locals;
mod motion;
mod odometers;
mod predicates;
mod promise;
mod recurrences;
mod reroll;
mod row_starts;
mod runs;
mod screen;
mod speculate;
mod stack_arrays;
mod strides;
mod swaps;
mod tally;
mod temporaries;
mod triples;
pub mod tuning;
mod types;
mod version;

use hedra_ir::is_done;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::Value;

use motion::{is_pure, is_unchanged_by, writers_in};

pub use aggregates::split_aggregates;
pub use assignments::redirect_assignments;
pub use carried::reload_carried_values;
pub use choices::branch_on_choices;
pub use collapsed::split_next_collapsed;
pub use contraction::settle_contraction;
pub use directives::drop_hints;
pub use entry::prepare;
pub use hoist::hoist_invariants;
pub use indices::specialize_indices;
pub use inspect::inspect_next_nest;
pub use iterators::count_iterations;
pub use lines::move_next_lines_to_stack;
pub use locals::unroll_over_locals;
pub use odometers::split_odometers;
pub use promise::{Promise, promise};
pub use recurrences::SPECIALIZED;
pub use reroll::reroll_next;
pub use row_starts::list_next_row_starts;
pub use runs::{expand_memory_calls, fold_sweeps};
pub use screen::{Hindrance, Hindrances, MAX_LEVELS, Prospect, is_worth_a_copy, least_depth, screen};
pub use stack_arrays::hoist_next_stack_arrays;
pub use swaps::unroll_next_swap;
pub use tally::{Rewrite, Tally};
pub use types::{TypeListing, TypeShapes};
pub use version::Versioner;

/// The outermost loops that Hedra has not yet been through.
fn fresh_nests(analyses: &Analyses) -> Vec<Loop> {
    analyses.top_level_loops().into_iter().filter(|&nest| !is_done(nest)).collect()
}

fn instructions_in(nest: Loop) -> Vec<Value> {
    nest.blocks().into_iter().flat_map(|block| block.instructions()).collect()
}

/// The nest and the loops in it.
fn loops_in(analyses: &Analyses, nest: Loop) -> impl Iterator<Item = Loop> {
    nest.blocks().into_iter().filter_map(|block| analyses.loop_headed_by(block))
}

fn declares_alias_scope(instruction: Value) -> bool {
    instruction.intrinsic_name().as_deref() == Some("llvm.experimental.noalias.scope.decl")
}

fn is_inside(value: Value, nest: Loop) -> bool {
    value.block().is_some_and(|block| nest.contains(block))
}

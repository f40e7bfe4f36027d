//! Finds SCoPs in LLVM IR and builds their models. It transforms no model.

pub mod build;
pub mod detect;
pub mod fence;
mod inline;
mod nests;
mod prepare;
mod types;

pub use inline::{callees_first, inline_if_scop};
pub use nests::{
    Prospect, Versioner, count_iterations, expand_memory_calls, hoist_invariants, least_depth, screen,
    specialize_indices, split_aggregates, unroll_next_swap,
};
pub use prepare::{PREPARATION, prepare};
pub use types::{TypeListing, TypeShapes};

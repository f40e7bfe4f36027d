//! Prepares the loop nests of LLVM IR, finds the SCoPs among them, and builds their models. It must not know
//! how models are transformed.

pub mod build;
pub mod detect;
pub mod fence;
mod inline;
mod nests;
mod polynomial;
mod prepare;
mod types;

pub use inline::{callees_first, inline_if_scop};
pub use nests::{
    Prospect, Versioner, count_iterations, expand_memory_calls, fold_sweeps, hoist_invariants, least_depth,
    reload_carried_values, screen, settle_contraction, specialize_indices, split_aggregates,
    unroll_next_swap, unroll_over_locals,
};
pub use prepare::{PREPARATION, prepare};
pub use types::{TypeListing, TypeShapes};

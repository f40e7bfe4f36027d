//! Finds SCoPs in LLVM IR and builds their models. It transforms no model.

pub mod build;
pub mod detect;
pub mod fence;
mod inline;
mod nests;
mod prepare;

pub use inline::{callees_first, inline_if_scop};
pub use nests::{Versioner, count_iterations, expand_memory_calls, hoist_invariants};
pub use prepare::{PREPARATION, prepare};

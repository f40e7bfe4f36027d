//! Polly's passes on a SCoP: Simplify, ForwardOpTree, DeLICM, the removal of dead iterations, maximal static
//! expansion, and its way to [`schedule`].
//!
//! The first five share one analysis of which value each array element holds when, and one check that moving
//! values to other storage changes nothing that is read. Each works on a copy under a budget of isl
//! operations, so a rewrite that fails leaves the SCoP as it was.
//!
//! The crate works on the model alone and must not know LLVM.

mod attempt;
mod check;
mod contents;
mod dce;
mod delicm;
mod edit;
mod effects;
mod mse;
mod optree;
mod order;
pub mod print;
pub mod schedule;
mod simplify;

pub use attempt::{Abandoned, Remark, RemarkKind, Report};
pub use check::check_dataflow;
pub use dce::{DceOptions, remove_dead_iterations};
pub use delicm::{DelicmOptions, map_scalars_to_arrays};
pub use mse::expand_arrays;
pub use optree::{OptreeOptions, forward_operand_trees};
pub use simplify::simplify;

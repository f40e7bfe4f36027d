//! Finds the SCoPs of a function, and builds their models. It must not know how models are transformed.

pub mod build;
pub mod detect;
mod inline;
pub mod polynomial;

pub use inline::{callees_first, inline_if_scop};

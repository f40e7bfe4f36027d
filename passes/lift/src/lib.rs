//! Finds SCoPs in LLVM IR and builds their models. It transforms no model.

pub mod build;
pub mod detect;
mod prepare;

pub use prepare::prepare;

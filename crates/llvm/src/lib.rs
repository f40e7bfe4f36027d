//! LLVM for Hedra: IR handles, analyses and pipelines. It answers questions and decides nothing.

#[macro_use]
pub mod analysis;
pub mod ir;
pub mod pipeline;

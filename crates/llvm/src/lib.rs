//! LLVM for Hedra: IR handles, analyses and pipelines. It answers questions and decides nothing.

pub mod analysis;
pub mod ir;
pub mod pipeline;

//! LLVM for Hedra: IR handles, analyses and pipelines. All of Hedra's LLVM `unsafe` is here.
//!
//! It answers questions and decides nothing, and must not know polyhedra.

#[macro_use]
pub mod analysis;
pub mod ir;
pub mod pipeline;
pub mod version;

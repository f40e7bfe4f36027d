//! Chooses the order of a SCoP's instances: as Polly's options say, or by Hedra's own engine.
//! It works on the model alone and must not know LLVM.

pub mod engine;
pub mod polly;

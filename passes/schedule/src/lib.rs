//! Scheduling.

pub mod engine;
pub mod polly;

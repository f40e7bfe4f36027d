//! Scheduling.

pub mod polly;

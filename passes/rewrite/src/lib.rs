//! Rewrites.

pub mod normal;

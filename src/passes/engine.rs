//! Hedra's own optimizer, and the preset that runs it.

use super::Row;

pub(super) const PASSES: &[Row] = &[];

/// The options that `hedra` puts before the user's.
pub(crate) const PRESET: &[&str] = &[];

/// What `hedra` runs on a draft of each function.
pub(crate) const STAGES: &str = "polly-prepare,scop(polly-opt-isl,hedra-select,polly-codegen),\
    if-generated(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,loop-mssa(licm))";

//! Hedra's own optimizer, and the preset that runs it.

use super::Row;
use crate::options::Options;

pub(super) const PASSES: &[Row] = &[];

/// The options that `hedra` puts before the user's.
pub(crate) const PRESET: &[&str] = &[];

/// What `hedra` runs on a draft of each function.
pub(crate) const STAGES: &str = "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,loop-simplify,\
    polly-prepare,scop(polly-opt-isl,hedra-select,polly-codegen)";

/// What follows in a changed function, unless LLVM is about to simplify it anyway.
pub(crate) const CLEAN_UP: &str = "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,loop-mssa(licm)";

/// Whether the generated code may have functions of its own, which LLVM's inliner could not take in.
pub(crate) fn adds_functions(options: &Options) -> bool {
    options.ast.parallel
}

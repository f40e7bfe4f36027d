//! Which of LLVM's passes run on the functions that Hedra makes. They are half of what Hedra adds to a build.

use hedra_ir::private::NewCode;

use super::{Context, FunctionUnit, Outcome, Preserved, Row};
use crate::pipeline::run_llvm;

pub(super) const PASSES: &[Row] = &[
    Row::function(
        "hedra-simplify",
        "Simplify a function that Hedra made, and name the later passes of LLVM that it does without",
        simplify,
    ),
    Row::function(
        "hedra-conceal-remainders",
        "In a function that Hedra made, keep strength reduction from the loops that finish a vectorized one",
        |unit, _| Ok(Preserved::unless(hedra_lower::conceal_remainders(unit.function))),
    ),
];

/// Generated loops must not become calls, and none of them is dead.
const NEVER: &[&str] = &["LoopIdiomRecognizePass", "LoopDeletionPass"];

/// Register tiles are unrolled and vectorized already, and keep in registers what they can. A sum on a border stays in a
/// register only if the guards of its inner loops are unswitched.
const ON_TILES: &str = "sroa,early-cse<memssa>,simplifycfg,instcombine<no-verify-fixpoint>,reassociate,\
    loop-mssa(licm<allowspeculation>,simple-loop-unswitch<nontrivial>),simplifycfg,early-cse";

/// What is left is for the loop vectorizer and the unroller to take the copies beside the tiles.
const NOT_AFTER_TILES: &[&str] =
    &["InstCombinePass", "LoopLoadEliminationPass", "SLPVectorizerPass", "VectorCombinePass"];

fn simplify(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let code = NewCode::of(unit.function);
    if code.is_some() {
        unit.function.skip_passes(NEVER);
    }
    if code == Some(NewCode::Tiles) {
        run_llvm(unit, cx, ON_TILES)?;
        unit.function.skip_passes(&[NEVER, NOT_AFTER_TILES].concat());
    } else {
        run_llvm(unit, cx, "function-simplification<O3>")?;
    }
    Ok(Preserved::none())
}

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
        "hedra-conceal-side-loops",
        "In a function that Hedra made, keep strength reduction from outer loops, copies and remainders",
        |unit, _| Ok(Preserved::unless(hedra_lower::conceal_side_loops(unit.function))),
    ),
];

/// Generated loops must not become calls, and none of them is dead.
const NEVER: &[&str] = &["LoopIdiomRecognizePass", "LoopDeletionPass"];

/// The back end folds what the vectorizer leaves, and GVN has passed on what one iteration stores for the next.
const NOT_AFTERWARDS: &[&str] = &["InstCombinePass", "LoopLoadEliminationPass"];

/// Register tiles need no more: they are unrolled and vectorized already. A sum on a border stays in a register only if
/// the guards of its inner loops are unswitched.
const ON_ALL: &str = "sroa,early-cse<memssa>,simplifycfg,instcombine<no-verify-fixpoint>,reassociate,\
    loop-mssa(licm<allowspeculation>,simple-loop-unswitch<nontrivial>),simplifycfg";

/// Plain loops hold the source's code, in which short loops are to be unrolled and their loads reused.
const ON_LOOPS: &str = "loop(indvars,loop-unroll-full),sroa,gvn,instcombine<no-verify-fixpoint>,dse,\
    loop-mssa(licm<allowspeculation>),adce,simplifycfg";

/// What is left is for the loop vectorizer and the unroller to take the copies beside the tiles.
const NOT_AFTER_TILES: &[&str] = &["SLPVectorizerPass", "VectorCombinePass"];

fn simplify(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let Some(code) = NewCode::of(unit.function) else {
        run_llvm(unit, cx, "function-simplification<O3>")?;
        return Ok(Preserved::none());
    };
    unit.function.skip_passes(NEVER);
    run_llvm(unit, cx, ON_ALL)?;
    let (passes, skipped) = match code {
        NewCode::Tiles => ("early-cse", NOT_AFTER_TILES),
        NewCode::Loops => (ON_LOOPS, &[][..]),
    };
    run_llvm(unit, cx, passes)?;
    unit.function.skip_passes(&[NEVER, NOT_AFTERWARDS, skipped].concat());
    Ok(Preserved::none())
}

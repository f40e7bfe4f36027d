//! The passes of LLVM that would spend time on generated code, and gain nothing.

use hedra_llvm::ir::Function;
use hedra_scop::{Scop, Statement};

use crate::growth::is_minor;

/// Generated loops must not become calls, and none of them is dead.
const ALWAYS: &[&str] = &["LoopIdiomRecognizePass", "LoopDeletionPass"];

/// Register tiles are unrolled and vectorized already, and keep in registers what they can. The loop vectorizer takes
/// the copies beside them, and loops of constant length are unrolled after it.
const BESIDE_TILES: &[&str] = &[
    "ConstraintEliminationPass",
    "CorrelatedValuePropagationPass",
    "DSEPass",
    "GVNPass",
    "IndVarSimplifyPass",
    "JumpThreadingPass",
    "LoopFullUnrollPass",
    "LoopLoadEliminationPass",
    "SCCPPass",
    "SLPVectorizerPass",
];

pub(crate) fn skip_needless_passes(scop: &Scop, function: Function) {
    let has_vectors = |statement: &Statement| statement.lanes.as_ref().is_some_and(|it| it.vector_width > 1);
    let is_all_tiles = scop.statements.values().all(|it| has_vectors(it) || is_minor(it, scop));
    function.skip_passes(&[ALWAYS, if is_all_tiles { BESIDE_TILES } else { &[] }].concat());
}

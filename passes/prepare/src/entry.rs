//! Makes a function ready for detection.

use hedra_llvm::ir::{Function, Opcode};

/// The passes that the `hedra` preset runs before detection. It has no LICM, GVN or unswitching, which would
/// promote memory to scalars and copy loops.
pub const PREPARATION: &str = concat!(
    "sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,",
    // An inlined iterator says that it has ended in a value, which the loop then tests.
    "jump-threading,simplifycfg,sink,early-cse,simplifycfg,loop-simplify,",
    "hedra-unroll-locals,simplifycfg,sroa,loop-simplify,",
    "hedra-reload-carried,hedra-split-aggregates,hedra-hoist-invariants,hedra-expand-memory,",
    "hedra-count-iterations,instcombine<no-verify-fixpoint>,hedra-hoist-invariants,",
    "hedra-unroll-swaps,simplifycfg,early-cse<memssa>,instcombine<no-verify-fixpoint>,loop-simplify,",
    "hedra-hoist-invariants,hedra-specialize-index,",
    // Inclusive ranges and copies of unknown size take a round of their own.
    "hedra-version-nests,early-cse,simplifycfg,loop-simplify,hedra-expand-memory,hedra-hoist-invariants,",
    "hedra-version-nests,simplifycfg,loop-simplify,",
    "hedra-inspect-tests,simplifycfg,sroa,loop-simplify,hedra-hoist-invariants,hedra-fold-sweeps,",
    "simplifycfg,early-cse<memssa>,instcombine<no-verify-fixpoint>,dse,adce,",
    "loop-simplify,hedra-settle-contraction,polly-prepare",
);

/// Gives the entry block's `alloca`s a block of their own, since no SCoP may hold the entry block.
/// Says whether the function changed.
pub fn prepare(function: Function) -> bool {
    let Some(entry) = function.entry() else { return false };
    let first_other = entry.instructions().into_iter().find(|instruction| !instruction.is_a(Opcode::Alloca));
    let Some(first_other) = first_other else { return false };
    // A later `alloca` of fixed size would turn into a dynamic one if it left the entry block.
    for instruction in std::iter::successors(first_other.next(), |it| it.next()).collect::<Vec<_>>() {
        if instruction.is_a(Opcode::Alloca) && instruction.operands().iter().all(|count| count.is_constant())
        {
            instruction.move_before(first_other);
        }
    }
    first_other.split_block_before(&format!("{}.split", entry.name())).is_some()
}

//! The ways out of a loop: side exits, which report a failure, and the test of a counter.

use hedra_llvm::analysis::{Analyses, Loop, ScevKind};
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use crate::predicates::{direction, given, swapped};

/// How many blocks are followed to see whether a branch can come back.
const MAX_DEAD_END_BLOCKS: usize = 16;

/// A branch with one edge that never comes back.
pub(crate) struct SideExit {
    pub branch: Value,
    /// What its condition is when all is well.
    pub stays_if: bool,
}

impl SideExit {
    pub fn of(block: Block) -> Option<Self> {
        let branch = block.terminator().filter(|end| end.is_a(Opcode::Br))?;
        let [then, otherwise] = branch.successors().try_into().ok()?;
        let stays_if = is_dead_end(otherwise);
        (is_dead_end(then) != stays_if).then_some(Self { branch, stays_if })
    }
}

/// Whether every path from `block` soon ends in `unreachable` or a throw. The paths may branch, since unswitching
/// leaves the rest of a failing iteration there, with its other checks. A branch after a call does not count: that is
/// more likely the program's ordinary end.
pub(crate) fn is_dead_end(block: Block) -> bool {
    let has_call =
        |block: Block| block.instructions().iter().any(|it| it.is_call() && it.intrinsic_name().is_none());
    // The first walk reads only terminators, and rules out most blocks.
    all_paths_end(block, |_| false) && all_paths_end(block, has_call)
}

fn all_paths_end(block: Block, has_call: impl Fn(Block) -> bool) -> bool {
    let mut pending = vec![(block, false)];
    for _ in 0..MAX_DEAD_END_BLOCKS {
        let Some((block, mut has_called)) = pending.pop() else { break };
        let Some(end) = block.terminator() else { return false };
        has_called = has_called || has_call(block);
        let onward = match (end.condition(), &end.successors()[..]) {
            _ if end.is_a(Opcode::Unreachable) => Vec::new(),
            (None, &[next, ..]) => vec![next],
            (Some(_), &[then, otherwise]) if !has_called => vec![then, otherwise],
            _ => return false,
        };
        pending.extend(onward.into_iter().map(|next| (next, has_called)));
    }
    pending.is_empty()
}

/// A loop's one ordinary exit. The loop goes on from `block` while `predicate` holds between `counter + offset` and
/// `limit`, which the counter's steps will at some time make false.
pub(crate) struct LoopTest {
    pub block: Block,
    pub counter: Value,
    pub step: i64,
    pub offset: i64,
    pub predicate: Predicate,
    pub limit: Value,
}

impl LoopTest {
    pub fn of(analyses: &Analyses, counted: Loop) -> Option<Self> {
        let block = ordinary_exit(analyses, counted)?;
        let (comparison, stays_if) =
            stay_condition(counted, block).filter(|(it, _)| it.is_a(Opcode::ICmp))?;
        let predicate = given(comparison.predicate()?, stays_if);
        let tests = |counter: Value, side: usize, predicate| {
            let (tested, limit, step) =
                (comparison.operand(side)?, comparison.operand(1 - side)?, step_of(analyses, counter)?);
            let stops = direction(predicate) == step.signum()
                || (predicate == Predicate::Ne && step.unsigned_abs() == 1);
            if !stops || tested.ty() != counter.ty() {
                return None;
            }
            let offset = analyses.scev_minus(analyses.scev(tested)?, analyses.scev(counter)?)?.as_i64()?;
            Some(Self { block, counter, step, offset, predicate, limit })
        };
        let mut phis = counted.header().phis().into_iter();
        phis.find_map(|phi| tests(phi, 0, predicate).or_else(|| tests(phi, 1, swapped(predicate))))
    }
}

/// The one exiting block that is no side exit, if each iteration passes through it.
pub(crate) fn ordinary_exit(analyses: &Analyses, of: Loop) -> Option<Block> {
    let mut exiting = of.exiting_blocks();
    exiting.retain(|&block| SideExit::of(block).is_none());
    let [block] = exiting.try_into().ok()?;
    (analyses.loop_of(block) == Some(of) && is_in_each_iteration(analyses, block, of)).then_some(block)
}

/// The condition of the branch that ends `exit`, and its value when the loop goes on.
pub(crate) fn stay_condition(of: Loop, exit: Block) -> Option<(Value, bool)> {
    let branch = exit.terminator().filter(|end| end.is_a(Opcode::Br))?;
    Some((branch.condition()?, of.contains(*branch.successors().first()?)))
}

pub(crate) fn is_in_each_iteration(analyses: &Analyses, block: Block, of: Loop) -> bool {
    of.latches().into_iter().all(|latch| analyses.dominates(block, latch))
}

/// The constant that each iteration adds to an integer phi of a loop's header.
pub(crate) fn step_of(analyses: &Analyses, phi: Value) -> Option<i64> {
    match analyses.scev(phi).filter(|_| phi.ty().is_int())?.kind() {
        ScevKind::AddRec { step, over, .. } if phi.block() == Some(over.header()) => step.as_i64(),
        _ => None,
    }
}

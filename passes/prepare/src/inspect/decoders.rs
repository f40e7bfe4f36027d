//! Loops that decode items of varying length, as one over the characters of UTF-8 does. If each item is as short as
//! can be, such a loop moves by a constant step.
//!
//! ```text
//! while p != end: { c = *p++; if c >= 128: c = combine(c, *p++); .. }      →      while p != end: { c = *p++; .. }
//! ```

use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Value};

use super::Test;

/// The branch that ends `block`, if it tests what a pointer of the loop points to, and one side reads on from there.
pub(super) fn length_test(around: Loop, block: Block) -> Option<Test> {
    let branch = block.terminator().filter(|it| it.is_a(Opcode::Br))?;
    let [tested, limit] =
        branch.condition().filter(|it| it.is_a(Opcode::ICmp))?.operands().try_into().ok()?;
    let tested = tested.operand(0).filter(|_| tested.opcode().is_some_and(Opcode::is_cast)).unwrap_or(tested);
    let cursor = tested.pointer_operand().filter(|it| it.is_phi() && it.block() == Some(around.header()))?;
    let is_ahead = |pointer: Value| {
        matches!(pointer.operands()[..], [base, offset] if base == cursor && offset.as_int() > Some(0))
            && pointer.is_a(Opcode::GetElementPtr)
    };
    let reads_on = |side: Block| {
        let mut loads = side.instructions().into_iter().filter(|it| it.is_a(Opcode::Load));
        side.predecessors().len() == 1 && loads.any(|load| load.pointer_operand().is_some_and(is_ahead))
    };
    let moves_evenly = cursor.operands().into_iter().any(is_ahead);
    let [first, second] = block.successors().try_into().ok()?;
    let (running, skipping) = if reads_on(first) { (second, first) } else { (first, second) };
    let is_decoder = limit.is_constant() && !moves_evenly && reads_on(skipping) && !reads_on(running);
    (is_decoder && around.contains(running)).then_some(Test { branch, running, skipping })
}

pub(crate) fn is_decoder(candidate: Loop) -> bool {
    candidate.blocks().into_iter().any(|block| length_test(candidate, block).is_some())
}

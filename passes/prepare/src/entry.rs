//! Makes a function ready for detection.

use hedra_llvm::ir::{Function, Opcode};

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

//! Tells whether a model still describes its region after other SCoPs of the function were lowered.

use hashbrown::HashSet;
use hedra_ir::IrTable;
use hedra_llvm::ir::{Block, Value};
use hedra_scop::Scop;

/// The IR that a model rests on.
pub(super) struct Footprint {
    code: Vec<Line>,
    /// The blocks of all the values and loops that the model names, those outside the region too.
    named_blocks: HashSet<Block>,
}

/// An instruction of the region, or a phi of its exit. It is only ever compared, since it may have been erased.
#[derive(PartialEq, Eq)]
struct Line {
    instruction: Value,
    operands: Vec<Value>,
    /// The model has a place for such a value, from which the code after it takes it.
    escapes: bool,
}

impl Footprint {
    pub fn of(scop: &Scop, ir: &IrTable) -> Self {
        let values = scop.values.ids().into_iter().filter_map(|id| ir.values.get(id)?.block());
        let headers = scop.loops.ids().into_iter().filter_map(|id| ir.loops.get(id));
        Self { code: code_of(ir), named_blocks: values.chain(headers).collect() }
    }

    /// Whether the IR still matches the model, given that the `lowered` blocks now run only where their checks fail.
    pub fn is_intact(&self, ir: &IrTable, lowered: &HashSet<Block>) -> bool {
        lowered.is_empty() || (self.named_blocks.is_disjoint(lowered) && self.code == code_of(ir))
    }
}

fn code_of(ir: &IrTable) -> Vec<Line> {
    let region: HashSet<_> = ir.region.iter().copied().collect();
    let is_after = |user: Value| {
        user.block()
            .is_some_and(|block| !(region.contains(&block) || user.is_phi() && Some(block) == ir.exit))
    };
    let line = |instruction: Value| Line {
        instruction,
        operands: instruction.operands(),
        escapes: instruction.users().into_iter().any(is_after),
    };
    // Other SCoPs may end at the same block.
    let exit_line = |phi: Value| {
        let own = phi.incoming().into_iter().filter(|(_, source)| region.contains(source));
        Line { instruction: phi, operands: own.map(|(value, _)| value).collect(), escapes: true }
    };
    let instructions = ir.region.iter().flat_map(|block| block.instructions());
    instructions.map(line).chain(ir.exit.into_iter().flat_map(Block::phis).map(exit_line)).collect()
}

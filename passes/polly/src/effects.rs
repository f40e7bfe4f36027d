//! What a statement does besides its accesses, which keeps it alive.

use hedra_scop::{Body, Instruction, Opcode, Scop, Statement, ValueId};

/// Whether the instruction does more than its accesses say.
pub(crate) fn has_hidden_effect(instruction: &Instruction) -> bool {
    let modelled = match &instruction.opcode {
        Opcode::Store => true,
        Opcode::Intrinsic(name) => matches!(name.as_str(), "memset" | "memcpy" | "memmove"),
        _ => false,
    };
    instruction.has_side_effects && !modelled
}

/// The instructions of a region statement that are not in its list, and so are always copied.
pub(crate) fn unlisted_instructions<'a>(
    scop: &'a Scop,
    statement: &Statement,
) -> Vec<(ValueId, &'a Instruction)> {
    let Body::Region { blocks, .. } = &statement.body else { return Vec::new() };
    let unlisted =
        |instruction: &Instruction| match blocks.iter().position(|&block| block == instruction.block) {
            Some(0) => instruction.opcode == Opcode::Terminator,
            place => place.is_some(),
        };
    let instructions = scop.values.iter().filter_map(|(id, value)| Some((id, value.instruction()?)));
    instructions.filter(|(_, instruction)| unlisted(instruction)).collect()
}

/// Whether the statement must run even if nothing needs what it writes.
pub(crate) fn must_run(scop: &Scop, statement: &Statement) -> bool {
    let mut listed = statement.instructions.iter().filter_map(|&id| scop.values[id].instruction());
    listed.any(has_hidden_effect)
        || unlisted_instructions(scop, statement)
            .iter()
            .any(|(_, instruction)| has_hidden_effect(instruction))
}

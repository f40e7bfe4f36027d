//! What happens inside one instance of a statement: the order of its accesses, and the values that
//! they carry.

use hedra_isl::{Map, Result};
use hedra_scop::{Access, Body, Instruction, Opcode, Operand, Role, Scop, Statement, ValueId};

/// The positions of the statement's accesses, in the order in which they run. Of those that are not
/// [`is_ordered`], the reads come first.
pub(crate) fn in_order(statement: &Statement) -> Vec<usize> {
    let mut positions: Vec<_> = (0..statement.accesses.len()).collect();
    positions.sort_by_key(|&position| {
        let access = &statement.accesses[position];
        match access.role {
            Role::Defines(_) => (0, 0, false),
            Role::Instruction(id) => (1, place(statement, id).unwrap_or(usize::MAX), access.is_write()),
            Role::Stores(_) | Role::Incoming { .. } => (2, 0, false),
        }
    });
    positions
}

/// Whether the access runs once an instance, at a known place. One amid a region's branches does not.
pub(crate) fn is_ordered(statement: &Statement, access: &Access) -> bool {
    access_instruction(access).is_none_or(|id| place(statement, id).is_some())
}

fn place(statement: &Statement, instruction: ValueId) -> Option<usize> {
    let place = statement.instructions.iter().position(|&id| id == instruction);
    place.filter(|_| !repeats_instructions(statement))
}

/// Whether one instance may run the statement's `instructions` several times.
pub(crate) fn repeats_instructions(statement: &Statement) -> bool {
    matches!(statement.body, Body::Region { cyclic: true, .. })
}

/// The load, store or call that makes the access.
pub(crate) fn access_instruction(access: &Access) -> Option<ValueId> {
    match access.role {
        Role::Instruction(id) => Some(id),
        _ => None,
    }
}

/// The value that the access reads or writes, unless it is a call or chooses among several.
pub(crate) fn carried(scop: &Scop, access: &Access) -> Option<Operand> {
    match &access.role {
        Role::Defines(value) => Some((*value).into()),
        Role::Stores(operand) => Some(operand.clone()),
        Role::Incoming { values, .. } => {
            let ((_, first), others) = values.split_first()?;
            others.iter().all(|(_, other)| other == first).then(|| first.clone())
        }
        Role::Instruction(id) => match scop.values[*id].instruction()? {
            Instruction { opcode: Opcode::Load, .. } => Some((*id).into()),
            Instruction { opcode: Opcode::Store, operands, .. } => operands.first().cloned(),
            _ => None,
        },
    }
}

/// The position of the read that gives `value` to the statement.
pub(crate) fn defining_read(statement: &Statement, value: ValueId) -> Option<usize> {
    statement.accesses.iter().position(|access| access.role == Role::Defines(value))
}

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

/// Whether, in some instance, `access` touches one of that instance's `elements`.
pub(crate) fn touches(access: &Access, elements: &Map) -> Result<bool> {
    let relation = access.relation();
    Ok(relation.space().has_equal_tuples(&elements.space())? && !relation.is_disjoint(elements)?)
}

/// The accesses of a statement that touch what an earlier write of the same instance touches, each
/// as the pair of that write and itself.
pub(crate) fn accesses_after_writes(statement: &Statement) -> Result<Vec<(&Access, &Access)>> {
    let accesses = statement.accesses.iter().filter(|access| access_instruction(access).is_some());
    let accesses: Vec<_> = accesses.collect();
    let mut pairs = Vec::new();
    for (position, &write) in accesses.iter().enumerate().filter(|(_, access)| access.is_write()) {
        let written = statement.accessed(write);
        for &later in &accesses[position + 1..] {
            if later.role != write.role && touches(later, &written)? {
                pairs.push((write, later));
            }
        }
    }
    Ok(pairs)
}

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

/// Whether the access runs exactly once in each instance, at a known place. One inside a region's branches does not.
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
        Role::Stores(_) | Role::Incoming { .. } => {
            let kept = access.role.kept();
            let (&first, others) = kept.split_first()?;
            others.iter().all(|&other| other == first).then(|| first.clone())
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

/// Whether, in some instance, `access` touches one of that instance's `elements`.
pub(crate) fn touches(access: &Access, elements: &Map) -> Result<bool> {
    let relation = access.relation();
    Ok(relation.space().has_equal_tuples(&elements.space())? && !relation.is_disjoint(elements)?)
}

/// The pairs of a write and a later access of the same instance that touch a common element.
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

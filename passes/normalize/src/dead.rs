//! Removes what no write and no side effect needs.

use std::collections::BTreeSet;

use hedra_scop::{Access, Opcode, Role, Scop, Statement, ValueId, ValueKind};

pub(crate) fn remove_dead_code(scop: &mut Scop) {
    while sweep(scop) {}
}

/// Says whether anything was removed.
fn sweep(scop: &mut Scop) -> bool {
    let accesses = || scop.statements.values().flat_map(|statement| &statement.accesses);
    let count = accesses().count();
    let read: BTreeSet<_> = accesses().filter(|access| access.is_read()).map(Access::array).collect();
    for id in scop.statements.ids() {
        let mut statement = scop.statements[id].clone();
        statement.accesses.retain(|access| match access.role {
            Role::Instruction(_) => true,
            Role::Defines(value) => !matches!(scop.values[value].kind, ValueKind::Outside),
            _ => read.contains(&access.array()) || scop.arrays[access.array()].is_live_out(),
        });
        if !statement.is_region() {
            let needed = needed_by(scop, &statement, &effects(scop, &statement));
            keep_only(&mut statement, &needed);
        }
        if statement.is_region() || !effects(scop, &statement).is_empty() {
            scop.statements[id] = statement;
        } else {
            scop.statements.remove(id);
        }
    }
    count != scop.statements.values().map(|statement| statement.accesses.len()).sum()
}

/// Something that a statement must do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Instruction(ValueId),
    /// A write, by its position among the accesses, that no instruction does.
    Write(usize),
}

pub(crate) fn effects(scop: &Scop, statement: &Statement) -> Vec<Effect> {
    let writes =
        |id: ValueId| statement.accesses.iter().any(|a| a.is_write() && a.role == Role::Instruction(id));
    let acts =
        |id: &ValueId| writes(*id) || scop.values[*id].instruction().is_some_and(|i| i.has_side_effects);
    let instructions = statement.instructions.iter().copied().filter(acts).map(Effect::Instruction);
    let accesses = statement.accesses.iter().enumerate();
    let at_end =
        accesses.filter(|(_, access)| matches!(access.role, Role::Stores(_) | Role::Incoming { .. }));
    instructions.chain(at_end.map(|(position, _)| Effect::Write(position))).collect()
}

/// The values of a straight-line statement that these effects need, their own instructions included.
pub(crate) fn needed_by(scop: &Scop, statement: &Statement, effects: &[Effect]) -> BTreeSet<ValueId> {
    let instructions = effects.iter().filter_map(|effect| match effect {
        Effect::Instruction(id) => Some(*id),
        Effect::Write(_) => None,
    });
    let accesses = statement.accesses.iter().enumerate();
    let writes = accesses.filter(|(position, _)| effects.contains(&Effect::Write(*position)));
    // A phi gets its value from a read.
    let is_phi = |id: ValueId| scop.values[id].instruction().is_some_and(|it| it.opcode == Opcode::Phi);
    let runs = |id| statement.instructions.contains(&id) && !is_phi(id);
    scop.needed_by(statement, instructions, writes.map(|(_, write)| write), runs)
}

/// Drops the instructions and reads of all other values.
pub(crate) fn keep_only(statement: &mut Statement, needed: &BTreeSet<ValueId>) {
    statement.instructions.retain(|id| needed.contains(id));
    statement.accesses.retain(|access| match access.role {
        Role::Instruction(id) | Role::Defines(id) => needed.contains(&id),
        Role::Stores(_) | Role::Incoming { .. } => true,
    });
}

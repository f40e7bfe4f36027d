//! Marks the accesses and instructions that an effect depends on, and removes the rest.

use std::collections::{BTreeMap, BTreeSet};

use hedra_scop::{ArrayId, Body, Instruction, Opcode, Operand, Scop, StmtId, ValueId};

use crate::contents::is_invariant;
use crate::effects::{has_hidden_effect, unlisted_instructions};
use crate::order::{access_instruction, defining_read};

/// A part of a statement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Access(usize),
    Instruction(ValueId),
}

/// Returns how many accesses and how many instructions it removed.
pub(super) fn remove_unused(scop: &mut Scop) -> (usize, usize) {
    let live = Marker::run(scop);
    let (mut accesses, mut instructions) = (0, 0);
    for id in scop.statements.ids() {
        let statement = &mut scop.statements[id];
        accesses +=
            retain(&mut statement.accesses, |position, _| live.contains(&(id, Part::Access(position))));
        let mut seen = BTreeSet::new();
        instructions += retain(&mut statement.instructions, |_, &value| {
            live.contains(&(id, Part::Instruction(value))) && seen.insert(value)
        });
    }
    (accesses, instructions)
}

/// Returns how many items it dropped.
fn retain<T>(items: &mut Vec<T>, mut keep: impl FnMut(usize, &T) -> bool) -> usize {
    let count = items.len();
    let mut positions = 0..;
    items.retain(|item| positions.next().is_some_and(|position| keep(position, item)));
    count - items.len()
}

struct Marker<'a> {
    scop: &'a Scop,
    /// The writes of the scalars that no live read has needed yet.
    scalar_writes: BTreeMap<ArrayId, Vec<(StmtId, Part)>>,
    open: Vec<(StmtId, Part)>,
}

impl<'a> Marker<'a> {
    fn run(scop: &'a Scop) -> BTreeSet<(StmtId, Part)> {
        let mut marker = Self { scop, scalar_writes: BTreeMap::new(), open: Vec::new() };
        scop.statements.iter().for_each(|(id, _)| marker.add_roots(id));
        let mut live = BTreeSet::new();
        while let Some((id, part)) = marker.open.pop() {
            match part {
                _ if !live.insert((id, part)) => {}
                Part::Access(position) => marker.visit_access(id, position),
                Part::Instruction(value) => marker.visit_instruction(id, value),
            }
        }
        live
    }

    fn add_roots(&mut self, id: StmtId) {
        let statement = &self.scop.statements[id];
        for (position, access) in
            statement.accesses.iter().enumerate().filter(|(_, access)| access.is_write())
        {
            let array = &self.scop.arrays[access.array()];
            match array.is_scalar() && !array.is_live_out() {
                true => {
                    self.scalar_writes.entry(access.array()).or_default().push((id, Part::Access(position)))
                }
                false => self.open.push((id, Part::Access(position))),
            }
        }
        let has_effect =
            |value: &ValueId| self.scop.values[*value].instruction().is_some_and(has_hidden_effect);
        let effects = statement.instructions.iter().copied().filter(has_effect);
        let unlisted = unlisted_instructions(self.scop, statement).into_iter().map(|(value, _)| value);
        self.open.extend(effects.chain(unlisted).map(|value| (id, Part::Instruction(value))));
    }

    fn visit_access(&mut self, id: StmtId, position: usize) {
        let access = &self.scop.statements[id].accesses[position];
        if access.is_read() {
            self.open.extend(self.scalar_writes.remove(&access.array()).unwrap_or_default());
        }
        self.open.extend(access_instruction(access).map(|value| (id, Part::Instruction(value))));
        access.role.kept().into_iter().for_each(|operand| self.visit_use(id, operand));
    }

    fn visit_instruction(&mut self, id: StmtId, value: ValueId) {
        let statement = &self.scop.statements[id];
        let Some(instruction) = self.scop.values[value].instruction() else { return };
        let mut operands = &instruction.operands[..];
        for (position, access) in statement.accesses.iter().enumerate() {
            if access_instruction(access) == Some(value) {
                self.open.push((id, Part::Access(position)));
                if access.changed.is_some() && matches!(instruction.opcode, Opcode::Load | Opcode::Store) {
                    // The address, which is the last operand, comes from the relation.
                    operands = operands.split_last().map_or(operands, |(_, others)| others);
                }
            }
        }
        match instruction.opcode {
            Opcode::Phi => self.visit_phi(id, instruction),
            _ => operands.iter().for_each(|operand| self.visit_use(id, operand)),
        }
    }

    /// A phi uses the values from inside its own statement; the others come by its read.
    fn visit_phi(&mut self, id: StmtId, phi: &Instruction) {
        let Body::Region { blocks, .. } = &self.scop.statements[id].body else { return };
        for (operand, block) in phi.operands.iter().zip(&phi.incoming) {
            if blocks.contains(block) {
                self.visit_use(id, operand);
            }
        }
    }

    fn visit_use(&mut self, id: StmtId, operand: &Operand) {
        let value = operand.value;
        let read = defining_read(&self.scop.statements[id], value);
        if operand.computed.is_some() {
            return;
        }
        self.open.extend(read.map(|position| (id, Part::Access(position))));
        let is_phi = self.scop.values[value].instruction().is_some_and(|it| it.opcode == Opcode::Phi);
        let is_local = match read {
            Some(_) => is_phi && self.scop.statements[id].instructions.contains(&value),
            None => !is_invariant(self.scop, value),
        };
        if is_local {
            self.open.push((id, Part::Instruction(value)));
        }
    }
}

//! Cuts a statement into one for each of its effects, so that they can be scheduled apart.
//! Reads are repeated for that; computations are not.

use std::collections::BTreeSet;

use hedra_isl::Result;
use hedra_scop::{Opcode, Role, Scop, Statement, StmtId, ValueId};

use crate::dead::{Effect, effects, keep_only, needed_by};
use crate::flow::Site;
use crate::order::{renamed, replace_statements};

pub(crate) fn slice_statements(scop: &mut Scop, spared: &[String]) -> Result<()> {
    let mut sliced = Vec::new();
    for (id, statement) in scop.statements.iter() {
        let is_whole = statement.is_region() || spared.contains(&statement.name);
        let slices = if is_whole { Vec::new() } else { slices(scop, id)? };
        if slices.len() < 2 {
            sliced.push(statement.clone());
            continue;
        }
        for (number, slice) in slices.iter().enumerate() {
            sliced.push(renamed(
                &slice.cut_from(statement),
                &scop.unused_name(&format!("{}_part{number}", statement.name)),
            ));
        }
    }
    replace_statements(scop, sliced);
    Ok(())
}

struct Slice {
    effects: Vec<Effect>,
    values: BTreeSet<ValueId>,
}

impl Slice {
    fn has_access(&self, statement: &Statement, position: usize) -> bool {
        match statement.accesses[position].role {
            Role::Instruction(id) | Role::Defines(id) => self.values.contains(&id),
            Role::Stores(_) | Role::Incoming { .. } => self.effects.contains(&Effect::Write(position)),
        }
    }

    fn cut_from(&self, statement: &Statement) -> Statement {
        let mut part = statement.clone();
        let mine = (0..statement.accesses.len()).filter(|position| self.has_access(statement, *position));
        part.accesses = mine.map(|position| statement.accesses[position].clone()).collect();
        keep_only(&mut part, &self.values);
        part
    }
}

/// The statement's effects in their order, grouped into runs that must stay in one statement.
fn slices(scop: &Scop, id: StmtId) -> Result<Vec<Slice>> {
    let statement = &scop.statements[id];
    let mut slices: Vec<Slice> = Vec::new();
    for effect in effects(scop, statement) {
        let mut slice = Slice { effects: vec![effect], values: needed_by(scop, statement, &[effect]) };
        for first in 0..slices.len() {
            if are_tied(scop, id, &slices[first], &slice)? {
                for earlier in slices.drain(first..) {
                    slice.effects.extend(earlier.effects);
                    slice.values.extend(earlier.values);
                }
                break;
            }
        }
        slices.push(slice);
    }
    Ok(slices)
}

/// Whether they share a computation, or `later` must access something before `earlier` does.
fn are_tied(scop: &Scop, id: StmtId, earlier: &Slice, later: &Slice) -> Result<bool> {
    let statement = &scop.statements[id];
    let is_work = |value: &ValueId| {
        let opcode = scop.values[*value].instruction().map(|instruction| &instruction.opcode);
        statement.instructions.contains(value)
            && !matches!(opcode, Some(Opcode::Load | Opcode::Phi | Opcode::Cast))
    };
    if earlier.values.intersection(&later.values).any(is_work) {
        return Ok(true);
    }
    let sites = |slice: &Slice| {
        let positions =
            (0..statement.accesses.len()).filter(|position| slice.has_access(statement, *position));
        positions.map(|access| Site { statement: id, access }).collect::<Vec<_>>()
    };
    for first in sites(later) {
        for second in sites(earlier).into_iter().filter(|second| first.moment(scop) < second.moment(scop)) {
            let (first, second) = (first.access(scop), second.access(scop));
            if first.array() == second.array()
                && (first.is_write() || second.is_write())
                && !statement.accessed(first).is_disjoint(second.relation())?
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

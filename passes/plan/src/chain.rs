//! The operations of a statement that lead from reading an array that it writes to writing it.

use std::collections::BTreeMap;

use hedra_scop::{Instruction, Opcode, Role, Scop, Statement, ValueId};

use crate::operations::may_reorder;

pub(crate) struct Chain {
    /// Along the longest path.
    pub cycles: f64,
    /// Each of the operations may be reordered.
    pub is_loose: bool,
}

impl Chain {
    /// `latencies` has the statement's instructions in order. If it `reorders`, an associative sum waits for its last
    /// term only once, as LLVM arranges it.
    pub fn of(scop: &Scop, statement: &Statement, latencies: &[(ValueId, f64)], reorders: bool) -> Self {
        let is_written = |array| statement.accesses.iter().any(|it| it.is_write() && it.array() == array);
        let mut ready = BTreeMap::new();
        for access in statement.accesses.iter().filter(|it| it.is_read() && is_written(it.array())) {
            if let Role::Instruction(value) | Role::Defines(value) = access.role {
                ready.insert(value, 0.0);
            }
        }
        let is_sum = |it: &Instruction| {
            matches!(it.opcode, Opcode::Add | Opcode::Sub | Opcode::FAdd | Opcode::FSub)
                && may_reorder(scop, it)
        };
        let mut chain = Self { cycles: 0.0, is_loose: true };
        for &(id, latency) in latencies {
            let Some(instruction) = scop.values[id].instruction() else { continue };
            let is_joined = |term: ValueId| {
                reorders && is_sum(instruction) && scop.values[term].instruction().is_some_and(is_sum)
            };
            let end_after =
                |term: ValueId| Some(ready.get(&term)? + if is_joined(term) { 0.0 } else { latency });
            if let Some(end) =
                instruction.operands.iter().filter_map(|it| end_after(it.value)).reduce(f64::max)
            {
                ready.insert(id, end);
                chain.cycles = chain.cycles.max(end);
                chain.is_loose &= may_reorder(scop, instruction);
            }
        }
        chain
    }
}

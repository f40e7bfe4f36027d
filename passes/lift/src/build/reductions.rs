//! Marks the loads and stores by which a statement folds values into one array element.

use hedra_scop::{Access, Opcode, Reduction, Role, Statement, ValueId};

use super::{Builder, Built};

impl Builder<'_> {
    pub(super) fn mark_reductions(&mut self) -> Built<()> {
        for id in self.mirror.scop.statements.ids() {
            let statement = &self.mirror.scop.statements[id];
            let mut found = Vec::new();
            for store in 0..statement.accesses.len() {
                found.extend(
                    self.reduction_into(statement, store)?.map(|(load, operator)| (load, store, operator)),
                );
            }
            let accesses = &mut self.mirror.scop.statements[id].accesses;
            for (load, store, operator) in found {
                accesses[load].reduction = Some(operator);
                accesses[store].reduction = Some(operator);
            }
        }
        Ok(())
    }

    /// The access that loads what the access `store` updates, if no other access touches those elements.
    fn reduction_into(&self, statement: &Statement, store: usize) -> Built<Option<(usize, Reduction)>> {
        let write = &statement.accesses[store];
        let Some((operator, loads)) = self.folded_loads(write) else { return Ok(None) };
        let written = statement.accessed(write);
        let mut partner = None;
        for (position, other) in statement.accesses.iter().enumerate() {
            if position == store || other.array() != write.array() {
                continue;
            }
            let touched = statement.accessed(other);
            let is_folded = matches!(other.role, Role::Instruction(load) if loads.contains(&load));
            // Polly also marks a load of the same elements in another order, which dependences then disregard.
            let is_update = is_folded
                && if self.input.options.tidy {
                    write.affine && touched.is_equal(&written)?
                } else {
                    touched.range().is_equal(&written.range())?
                };
            if is_update && partner.is_none() {
                partner = Some(position);
            } else if !touched.range().is_disjoint(&written.range())? {
                return Ok(None);
            }
        }
        Ok(partner.map(|load| (load, operator)))
    }

    /// The operator that computes the value of a store, with the loads that nothing but it uses.
    fn folded_loads(&self, write: &Access) -> Option<(Reduction, Vec<ValueId>)> {
        let values = &self.mirror.scop.values;
        let Role::Instruction(store) = write.role else { return None };
        let store = values[store].instruction().filter(|it| it.opcode == Opcode::Store)?;
        let root = store.operands.first()?.value;
        let opcode = &values[root].instruction()?.opcode;
        let operator = match opcode {
            Opcode::Add | Opcode::FAdd => Reduction::Add,
            Opcode::Mul | Opcode::FMul if !self.input.options.no_multiplicative_reductions => Reduction::Mul,
            Opcode::Or => Reduction::Or,
            Opcode::Xor => Reduction::Xor,
            Opcode::And => Reduction::And,
            _ => return None,
        };
        let (mut loads, mut pending) = (Vec::new(), vec![root]);
        while let Some(id) = pending.pop() {
            let is_private = self.mirror.table.values.get(id).is_some_and(|value| value.users().len() == 1);
            match values[id].instruction().filter(|it| is_private && it.block == store.block) {
                Some(inner) if inner.opcode == Opcode::Load => loads.push(id),
                Some(inner) if inner.opcode == *opcode && inner.associative => {
                    pending.extend(inner.operands.iter().map(|operand| operand.value));
                }
                _ => {}
            }
        }
        Some((operator, loads))
    }
}

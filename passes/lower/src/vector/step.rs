//! One step of a register tile: each statement, strip by strip.

use std::collections::HashMap;

use hedra_llvm::ir::Value;
use hedra_scop::{Opcode, Operand, Role, ValueId};

use super::cells::Cells;
use super::linear::Linear;
use super::mask::Masks;
use super::memory::Elements;
use super::{Strip, Tiled, strips};
use crate::emitter::Emitter;
use crate::integer::Int;
use crate::statement::Instance;
use crate::{Error, Result};

/// What is known while one strip of one statement is written.
struct Work<'w, 'a> {
    tiled: Tiled<'a>,
    strip: Strip,
    elements: &'w [Elements],
    counters: &'w [Linear],
    masks: Option<&'w Masks>,
    cells: &'w mut Cells,
    values: HashMap<ValueId, Value>,
}

impl<'a> Emitter<'a> {
    pub(super) fn step(
        &mut self,
        statements: &[Tiled<'a>],
        coordinates: &[Int],
        masks: Option<&Masks>,
        cells: &mut Cells,
    ) -> Result<()> {
        let location = self.builder.debug_location();
        for &tiled in statements {
            self.continue_in(&self.statement_label(tiled.statement));
            let positions = 0..tiled.statement.accesses.len();
            let elements =
                positions.map(|at| self.elements(tiled, at, coordinates)).collect::<Result<Vec<_>>>()?;
            let counters = self.linears(&tiled.lanes.counters, coordinates)?;
            for strip in strips(tiled.lanes) {
                let values = HashMap::new();
                self.strip(&mut Work {
                    tiled,
                    strip,
                    elements: &elements,
                    counters: &counters,
                    masks,
                    cells,
                    values,
                })?;
            }
        }
        self.end_step(cells, masks)?;
        self.builder.set_debug_location(location);
        Ok(())
    }

    fn strip(&mut self, work: &mut Work<'_, 'a>) -> Result<()> {
        let statement = work.tiled.statement;
        for (position, access) in statement.accesses.iter().enumerate() {
            if let Role::Defines(id) = access.role {
                let value = self.read_lanes(work, position)?;
                work.values.insert(id, value);
            }
        }
        for &id in &statement.instructions {
            self.instruction_in_lanes(work, id)?;
        }
        for (position, access) in statement.accesses.iter().enumerate() {
            if let Some(operand) = access.role.kept().first() {
                self.write_lanes(work, position, operand)?;
            }
        }
        Ok(())
    }

    fn instruction_in_lanes(&mut self, work: &mut Work<'_, 'a>, id: ValueId) -> Result<()> {
        let (instruction, original) = self.definition(id)?;
        if original.debug_location().is_some() {
            self.builder.set_debug_location(original.debug_location());
        }
        let statement = work.tiled.statement;
        let position = statement.accesses.iter().position(|access| access.role == Role::Instruction(id));
        let name = format!("p_{}", original.name());
        let value = match (&instruction.opcode, position, instruction.operands.first()) {
            (Opcode::Phi, ..) => return Ok(()),
            (Opcode::Load, Some(position), _) => self.read_lanes(work, position)?,
            (Opcode::Store, Some(position), Some(stored)) => return self.write_lanes(work, position, stored),
            (Opcode::Load | Opcode::Store, ..) | (_, Some(_), _) => {
                return Err(Error::Unsupported(format!("'{}' in a register tile", instruction.text.trim())));
            }
            _ if work.tiled.lanes.vector_width == 1 => {
                let instance = self.lane_instance(work, 0)?;
                self.copy(&instance, id, &name)?
            }
            _ => {
                let count =
                    if original.is_call() { original.arguments().len() } else { instruction.operands.len() };
                let operands = instruction
                    .operands
                    .iter()
                    .take(count)
                    .map(|operand| self.operand_in_lanes(work, operand));
                let operands = operands.collect::<Result<Vec<_>>>()?;
                let wide = self.widen(original, &operands, work.tiled.lanes.vector_width, &name)?;
                if statement.accesses.iter().any(|access| access.reduction.is_some())
                    && original.ty().is_int()
                {
                    wide.drop_poison_flags();
                }
                wide
            }
        };
        work.values.insert(id, value);
        Ok(())
    }

    /// One lane of the strip as an instance of the input.
    fn lane_instance(&self, work: &Work<'_, 'a>, lane: usize) -> Result<Instance<'a>> {
        let column = work.strip.group * work.tiled.lanes.vector_width + lane;
        let statement = work.tiled.statement;
        let iteration =
            |(id, counter): (_, &Linear)| Ok((id, self.in_lane(*counter, work.strip.row, column)?.value));
        let iterations =
            statement.loops.iter().copied().zip(work.counters).map(iteration).collect::<Result<_>>()?;
        Ok(Instance { statement, elements: &[], iterations, values: work.values.clone() })
    }

    fn operand_in_lanes(&mut self, work: &Work<'_, 'a>, operand: &Operand) -> Result<Value> {
        let width = work.tiled.lanes.vector_width;
        if let Some(&value) = work.values.get(&operand.value).filter(|_| operand.computed.is_none()) {
            return Ok(value);
        }
        let mut in_lane =
            |this: &mut Self, lane: usize| this.operand(&this.lane_instance(work, lane)?, operand);
        if operand.computed.as_ref().is_some_and(|expr| !expr.loops().is_empty()) {
            return self.vector_of(self.ty(self.scop.values[operand.value].ty)?, width, &mut in_lane);
        }
        let value = in_lane(self, 0)?;
        Ok(self.broadcast(value, width))
    }

    fn read_lanes(&mut self, work: &mut Work, position: usize) -> Result<Value> {
        let elements = &work.elements[position];
        match work.tiled.lanes.accesses[position].resident {
            Some(resident) => self.read_cell(work.cells, resident, elements, work.strip, work.masks),
            None => self.load_strip(elements, work.strip, work.masks),
        }
    }

    fn write_lanes(&mut self, work: &mut Work<'_, 'a>, position: usize, operand: &Operand) -> Result<()> {
        let (elements, strip) = (&work.elements[position], work.strip);
        let value = self.operand_in_lanes(work, operand)?;
        match work.tiled.lanes.accesses[position].resident {
            Some(resident) => self.write_cell(work.cells, resident, elements, (strip, value), work.masks),
            None => self.store_strip(
                elements,
                strip,
                value,
                work.masks.map(|masks| (masks, masks.strips[&strip])),
            ),
        }
    }
}

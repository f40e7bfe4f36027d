//! One step of a register tile: each statement, strip by strip.

use hashbrown::HashMap;
use hedra_llvm::ir::Value;
use hedra_scop::{Body, LaneForm, Opcode, Operand, Role, ValueId};

use super::cells::{Cells, is_passing};
use super::fields::{LaneOrder, find_fields};
use super::linear::Linear;
use super::mask::Masks;
use super::memory::Elements;
use super::part::strips_in_order;
use super::{Strip, Tiled};
use crate::emitter::Emitter;
use crate::integer::Int;
use crate::statement::Instance;
use crate::{Error, Result};

/// What is known while one strip of one statement is written.
pub(super) struct Work<'w, 'a> {
    pub tiled: Tiled<'a>,
    pub strip: Strip,
    pub order: LaneOrder,
    pub counters: &'w [Linear],
    pub masks: Option<&'w Masks>,
    /// The mask of the branches taken so far, or `None` if all lanes are still active.
    pub taken: Option<Value>,
    pub values: HashMap<ValueId, Value>,
    /// The values whose types have no vectors. They are kept as arrays with an element for each lane.
    pub arrays: HashMap<ValueId, Value>,
    elements: &'w [Elements],
    cells: &'w mut Cells,
}

impl Work<'_, '_> {
    pub fn width(&self) -> usize {
        self.tiled.lanes.vector_width
    }

    /// The position of an instruction's access.
    pub fn access_of(&self, id: ValueId) -> Option<usize> {
        self.tiled.statement.accesses.iter().position(|access| access.role == Role::Instruction(id))
    }
}

impl<'a> Emitter<'a> {
    pub(super) fn step(
        &mut self,
        statements: &[Tiled<'a>],
        coordinates: &[Int],
        masks: Option<&Masks>,
        cells: &mut Cells,
    ) -> Result<()> {
        let (location, is_in_sweep) = (self.builder.debug_location(), !cells.is_empty());
        let mut elements = Vec::new();
        for &tiled in statements {
            let positions = 0..tiled.statement.accesses.len();
            elements
                .push(positions.map(|at| self.elements(tiled, at, coordinates)).collect::<Result<Vec<_>>>()?);
        }
        find_fields(statements, &mut elements);
        elements
            .iter_mut()
            .flatten()
            .for_each(|it| it.is_passing = is_passing(self.scop, statements, it.array));
        // Masks, and what stays in registers between steps, have their lanes in the plain order.
        let moved = elements.iter().flatten().filter(|it| it.by_column() && !it.is_passing);
        let moved = moved.filter(|_| masks.is_none() && cells.is_empty());
        let order = LaneOrder::for_pairs(moved, |ty| self.module.alloc_size(ty).unwrap_or(0));
        elements.iter_mut().flatten().for_each(|it| it.order = order);
        for (&tiled, elements) in statements.iter().zip(&elements) {
            self.continue_in(&self.statement_label(tiled.statement));
            let counters = self.linears(tiled, &tiled.lanes.counters, coordinates)?;
            for strip in strips_in_order(tiled, coordinates.len(), is_in_sweep)? {
                self.strip(&mut Work {
                    tiled,
                    strip,
                    order,
                    counters: &counters,
                    masks,
                    taken: None,
                    values: HashMap::new(),
                    arrays: HashMap::new(),
                    elements,
                    cells,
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
        let chosen = match &statement.body {
            Body::Region { blocks, .. } => self.branches(work, blocks)?,
            _ => self.code_in_lanes(work, &statement.instructions).map(|()| HashMap::new())?,
        };
        for (position, access) in statement.accesses.iter().enumerate() {
            if let Some(operand) = access.role.kept().first() {
                let value = chosen
                    .get(&position)
                    .map_or_else(|| self.operand_in_lanes(work, operand), |&it| Ok(it))?;
                self.write_lanes(work, position, value)?;
            }
        }
        Ok(())
    }

    pub(super) fn code_in_lanes(&mut self, work: &mut Work<'_, 'a>, code: &[ValueId]) -> Result<()> {
        let (scop, has_columns) = (self.scop, work.width() > 1);
        let form = |id: &ValueId| if has_columns { scop.lane_form(*id) } else { LaneForm::Vector };
        for run in code.chunk_by(|a, b| form(a) == LaneForm::OneByOne && form(b) == LaneForm::OneByOne) {
            let (_, original) = self.definition(run[0])?;
            if original.debug_location().is_some() {
                self.builder.set_debug_location(original.debug_location());
            }
            match form(&run[0]) {
                LaneForm::Vector => self.instruction_in_lanes(work, run[0])?,
                LaneForm::CheckedRoot => self.checked_root(work, run[0])?,
                LaneForm::OneByOne => self.one_by_one(work, run, self.active(work))?,
            }
        }
        Ok(())
    }

    fn instruction_in_lanes(&mut self, work: &mut Work<'_, 'a>, id: ValueId) -> Result<()> {
        let (instruction, original) = self.definition(id)?;
        let (statement, position) = (work.tiled.statement, work.access_of(id));
        let name = format!("p_{}", original.name());
        let value = match (&instruction.opcode, position, instruction.operands.first()) {
            (Opcode::Phi, ..) => return Ok(()),
            (Opcode::Load, Some(position), _) => self.read_lanes(work, position)?,
            (Opcode::Load, None, _) if work.values.contains_key(&id) => return Ok(()),
            (&Opcode::Lookup { needs_mask }, ..) => self.look_up(work, id, needs_mask)?,
            (Opcode::Store, Some(position), Some(stored)) => {
                let value = self.operand_in_lanes(work, stored)?;
                return self.write_lanes(work, position, value);
            }
            (Opcode::Load | Opcode::Store, ..) | (_, Some(_), _) => {
                return Err(Error::Unsupported(format!("'{}' in a register tile", instruction.text.trim())));
            }
            _ if work.width() == 1 => {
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
                let wide = self.widen(original, &operands, work.width(), &name)?;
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
    pub(super) fn lane_instance(&self, work: &Work<'_, 'a>, lane: usize) -> Result<Instance<'a>> {
        let column = work.strip.group * work.width() + work.order.column(lane);
        let statement = work.tiled.statement;
        let iteration =
            |(id, counter): (_, &Linear)| Ok((id, self.in_lane(*counter, work.strip.row, column)?.value));
        let iterations =
            statement.loops.iter().copied().zip(work.counters).map(iteration).collect::<Result<_>>()?;
        Ok(Instance { statement, elements: &[], iterations, values: work.values.clone() })
    }

    pub(super) fn operand_in_lanes(&mut self, work: &Work<'_, 'a>, operand: &Operand) -> Result<Value> {
        match (&operand.computed, work.values.get(&operand.value)) {
            (Some(expr), _) => self.closed_form_in_lanes(work, expr),
            (None, Some(&value)) => Ok(value),
            (None, None) => self.outside(operand.value).map(|value| self.broadcast(value, work.width())),
        }
    }

    fn read_lanes(&mut self, work: &mut Work, position: usize) -> Result<Value> {
        let (elements, strip) = (&work.elements[position], work.strip);
        match (work.tiled.lanes.accesses[position].resident, work.taken) {
            (Some(resident), _) => self.read_cell(work.cells, resident, elements, strip, work.masks),
            (None, Some(taken)) => self.load_strip(elements, strip, Some(taken)),
            (None, None) => self.load_shared(elements, strip, work.masks),
        }
    }

    /// Whether lanes that skip a store may store what is there already, which spares them a mask. They may where the
    /// statement surely writes the same elements.
    fn may_rewrite(&self, work: &Work, position: usize) -> bool {
        let (statement, own) = (work.tiled.statement, &work.elements[position]);
        let mut accesses = statement.accesses.iter().zip(work.elements);
        own.by_column()
            && accesses.any(|(it, other)| {
                it.is_write() && !statement.may_skip(it) && other.distance_from(own) == Some(0)
            })
    }

    fn write_lanes(&mut self, work: &mut Work<'_, 'a>, position: usize, mut value: Value) -> Result<()> {
        let (elements, strip) = (&work.elements[position], work.strip);
        let Some(resident) = work.tiled.lanes.accesses[position].resident else {
            if work.taken.is_some() && self.may_rewrite(work, position) {
                value = self
                    .load_shared(elements, strip, work.masks)
                    .map(|old| self.where_taken(work, value, old))?;
                return self.store_strip(elements, strip, value, work.masks.map(|it| it.strips[&strip]));
            }
            return self.store_strip(elements, strip, value, self.active(work));
        };
        if work.taken.is_some() {
            let old = self.read_cell(work.cells, resident, elements, strip, work.masks)?;
            value = self.where_taken(work, value, old);
        }
        self.write_cell(work.cells, resident, elements, (strip, value), work.masks)
    }
}

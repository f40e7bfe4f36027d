//! Operations without a vector form: a loop runs them for each lane that is active.

use hedra_llvm::ir::Value;
use hedra_scop::ValueId;

use super::step::Work;
use crate::control::Steps;
use crate::emitter::Emitter;
use crate::growth::Growth;
use crate::integer::Int;
use crate::statement::Instance;
use crate::{Error, Result};

/// The argument of `llvm.is.fpclass` that asks for both kinds of NaN.
const NAN: i128 = 3;

impl<'a> Emitter<'a> {
    /// Runs `code` for each lane of `mask`. The other lanes of a result keep the values that `work` has for them, if
    /// any.
    pub(super) fn one_by_one(
        &mut self,
        work: &mut Work<'_, 'a>,
        code: &[ValueId],
        mask: Option<Value>,
    ) -> Result<()> {
        let width = work.width();
        let mut vectors = Vec::new();
        for &id in code {
            let ty = self.ty(self.scop.values[id].ty)?;
            if self.scop.types[self.scop.values[id].ty].fits_lanes() {
                let start = work.values.get(&id).copied().unwrap_or(ty.vector(width as u32).poison());
                vectors.push((id, self.slot_with(start, "polly.lanes")));
            } else if !ty.is_void() {
                work.arrays.insert(id, self.slot(ty.array(width as u64), "polly.lanes"));
            }
        }

        let lanes = Steps { first: self.constant(0)?, last: self.constant(width as i128 - 1)?, step: 1 };
        let growth = if mask.is_some() { Growth::None } else { Growth::Any };
        let each_lane = |this: &mut Self| {
            this.counted_loop(lanes, growth, false, |this, lane| {
                let body = |this: &mut Self| this.one_lane(work, code, lane, &vectors);
                match mask {
                    Some(mask) => this.only_if(this.builder.element_at(mask, lane.value), "polly.lane", body),
                    None => body(this),
                }
            })
        };
        match mask {
            Some(mask) => self.rarely(mask, each_lane)?,
            None => each_lane(self)?,
        }
        work.values.extend(vectors.iter().map(|&(id, slot)| (id, self.reload(slot))));
        Ok(())
    }

    fn one_lane(
        &mut self,
        work: &Work<'_, 'a>,
        code: &[ValueId],
        lane: Int,
        vectors: &[(ValueId, Value)],
    ) -> Result<()> {
        let mut instance = self.instance_at(work, code, lane)?;
        for &id in code {
            let copy = self.copy(&instance, id, &format!("p_{}", self.name_of(id)))?;
            instance.values.insert(id, copy);
            if let Some(&array) = work.arrays.get(&id) {
                self.builder.store(copy, self.builder.gep(copy.ty(), array, &[lane.value], ""));
            }
        }
        for &(id, slot) in vectors {
            let vector = self.builder.with_element_at(self.reload(slot), instance.values[&id], lane.value);
            self.builder.store(vector, slot);
        }
        Ok(())
    }

    /// The scalar instance for a lane whose number is known only at run time, with the operands that `code` needs.
    fn instance_at(&self, work: &Work<'_, 'a>, code: &[ValueId], lane: Int) -> Result<Instance<'a>> {
        let mut instance = self.lane_instance(work, 0)?;
        let column = |lane| self.context.int_type(64).const_int(work.order.column(lane) as i128);
        let columns = Value::const_vector(&(0..work.width()).map(column).collect::<Vec<_>>());
        let column = self.builder.element_at(columns.ok_or(Error::TooLarge)?, lane.value);
        let column = self.int_in(column, lane.range)?;
        for ((_, iteration), counter) in instance.iterations.iter_mut().zip(work.counters) {
            let first = self.in_lane(*counter, work.strip.row, work.strip.group * work.width())?;
            *iteration = self.add(first, self.mul(column, self.constant(counter.by_column.into())?)?)?.value;
        }
        let operands =
            code.iter().filter_map(|&id| self.scop.values[id].instruction()).flat_map(|it| &it.operands);
        for id in operands.map(|operand| operand.value).filter(|id| !code.contains(id)) {
            if let Some(&vector) = work.values.get(&id) {
                instance.values.insert(id, self.builder.element_at(vector, lane.value));
            } else if let Some(&array) = work.arrays.get(&id) {
                let ty = self.ty(self.scop.values[id].ty)?;
                let address = self.builder.gep(ty, array, &[lane.value], "");
                instance.values.insert(id, self.builder.load(ty, address, ""));
            }
        }
        Ok(instance)
    }

    /// A `sqrt` that may set `errno`: the vector instruction, followed by the library call in the lanes that gave a
    /// NaN.
    pub(super) fn checked_root(&mut self, work: &mut Work<'_, 'a>, id: ValueId) -> Result<()> {
        let unsupported = || Error::Unsupported("a square root in a register tile".into());
        let (call, _) = self.definition(id)?;
        let square = self.operand_in_lanes(work, call.operands.first().ok_or_else(unsupported)?)?;
        let types = [square.ty()];
        let root = self.builder.intrinsic("llvm.sqrt", &types, &[square], "").ok_or_else(unsupported)?;
        let question = [root, self.context.int_type(32).const_int(NAN)];
        let failed =
            self.builder.intrinsic("llvm.is.fpclass", &types, &question, "").ok_or_else(unsupported)?;
        work.values.insert(id, root);
        self.one_by_one(work, &[id], Some(self.among(self.active(work), failed)))
    }
}

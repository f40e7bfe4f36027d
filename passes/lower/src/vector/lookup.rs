//! Lookups in tables: each lane loads its own element.

use hedra_llvm::ir::{Builder, Value};
use hedra_scop::{Opcode, Operand, ValueId};

use super::step::Work;
use crate::Result;
use crate::emitter::Emitter;
use crate::statement::Instance;

impl<'a> Emitter<'a> {
    /// The subscript of an idle lane may be anything, so such a lane loads from elsewhere. If that were the stack,
    /// LLVM would put a branch around each load.
    pub(super) fn look_up(&mut self, work: &Work<'_, 'a>, id: ValueId, needs_mask: bool) -> Result<Value> {
        let (lookup, original) = self.definition(id)?;
        let mask = if needs_mask { self.active(work) } else { work.masks.map(|it| it.strips[&work.strip]) };
        let active =
            mask.map(|it| (it, self.module.add_internal_variable("polly.nowhere", original.ty().zero())));
        let in_lane = |this: &mut Self, lane: usize| {
            let mut instance = this.lane_instance(work, lane)?;
            lookup.operands.iter().try_for_each(|it| this.define_in_lane(work, &mut instance, it, lane))?;
            let load = this.copy(&instance, id, "polly.lookup")?;
            if let (Some((mask, nowhere)), Some(address)) = (active, load.pointer_operand()) {
                let at = Builder::before(load).ok_or_else(|| this.unavailable(id))?;
                let is_active =
                    if work.width() > 1 { at.extract_element(mask, lane as u32, "") } else { mask };
                load.set_operand(0, at.select(is_active, address, nowhere, ""));
                load.set_alignment(1);
            }
            load.drop_position_facts();
            Ok(load)
        };
        self.vector_of(original.ty(), work.width(), in_lane)
    }

    /// Gives `instance` the value that `operand` has in one lane. Addresses have no vectors, and are computed anew.
    fn define_in_lane(
        &mut self,
        work: &Work<'_, 'a>,
        instance: &mut Instance,
        operand: &Operand,
        lane: usize,
    ) -> Result<()> {
        let (id, is_vector) = (operand.value, work.width() > 1 && operand.computed.is_none());
        let address = self.scop.values[id].instruction().filter(|it| it.opcode == Opcode::Address);
        if let Some(&vector) = work.values.get(&id).filter(|_| is_vector) {
            instance.values.insert(id, self.builder.extract_element(vector, lane as u32, ""));
        } else if let Some(address) = address.filter(|_| is_vector && work.arrays.contains_key(&id)) {
            address.operands.iter().try_for_each(|it| self.define_in_lane(work, instance, it, lane))?;
            let copy = self.copy(instance, id, "")?;
            instance.values.insert(id, copy);
        }
        Ok(())
    }
}

//! Masked loads and stores of 1- and 2-byte elements, where the processor has no instructions for them.
//!
//! LLVM would spell out a branch for each lane, which is slow and large. On an edge most masks are full or empty, so a
//! full one gets a plain load, and only the others a loop over the lanes.

use hedra_llvm::ir::Value;
use hedra_scop::LEAST_MASKED_BYTES;

use super::memory::Elements;
use crate::Result;
use crate::control::Steps;
use crate::emitter::Emitter;
use crate::growth::Growth;

impl Emitter<'_> {
    pub(super) fn lacks_masks(&self, elements: &Elements) -> bool {
        !self.environment.masks_narrow_elements
            && self.module.alloc_size(elements.ty).is_some_and(|bytes| bytes < LEAST_MASKED_BYTES)
    }

    /// The vector at `address`, with zeros in the lanes that `mask` leaves out.
    pub(super) fn load_narrow(&mut self, elements: &Elements, address: Value, mask: Value) -> Result<Value> {
        let (array, ty, whole) = (elements.array, elements.ty, elements.value_type());
        let result = self.slot(whole, "polly.loaded");
        self.either(self.any(self.builder.not(mask, ""))?, |this, is_partial| {
            let value = if is_partial {
                let buffer = this.slot_with(whole.zero(), "polly.lanes");
                this.only_if(this.any(mask)?, "polly.load.masked", |this| {
                    this.for_each_set_lane(mask, elements.width, |this, lane| {
                        let [from, to] = [address, buffer].map(|it| this.builder.gep(ty, it, &[lane], ""));
                        this.builder.store(this.load_element(array, from, ty, ""), to);
                    })
                })?;
                this.reload(buffer)
            } else {
                this.load_element(array, address, whole, "polly.vector")
            };
            this.builder.store(value, result);
            Ok(())
        })?;
        Ok(self.reload(result))
    }

    pub(super) fn store_narrow(
        &mut self,
        elements: &Elements,
        address: Value,
        value: Value,
        mask: Value,
    ) -> Result<()> {
        self.for_each_set_lane(mask, elements.width, |this, lane| {
            let to = this.builder.gep(elements.ty, address, &[lane], "");
            this.store_element(elements.array, to, this.builder.element_at(value, lane));
        })
    }

    fn for_each_set_lane(
        &mut self,
        mask: Value,
        width: usize,
        body: impl FnOnce(&mut Self, Value),
    ) -> Result<()> {
        let lanes = Steps { first: self.constant(0)?, last: self.constant(width as i128 - 1)?, step: 1 };
        self.counted_loop(lanes, Growth::None, false, |this, lane| {
            this.only_if(this.builder.element_at(mask, lane.value), "polly.lane", |this| {
                body(this, lane.value);
                Ok(())
            })
        })
    }
}

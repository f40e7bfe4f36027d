//! The loads and stores of a tile's results, before and after its sweep. Under masks, or lane by lane, they would be
//! most of the code. So their strips then take turns in a loop.
//!
//! ```text
//! before:  store(c[0][0..4], v0, m0); store(c[0][4..8], v1, m1); ... store(c[5][4..8], v11, m11)
//! after:   v = [v0, ...]; m = [m0, ...]; for s in 0..12: store(c[s / 2][s % 2 * 4..], v[s], m[s])
//! ```
//!
//! The strips keep their order, so this needs no condition.

use hedra_llvm::ir::{Opcode, Predicate, Type, Value};

use super::Strip;
use super::mask::Masks;
use super::memory::Elements;
use crate::emitter::Emitter;
use crate::{Error, Result};

/// A loop is no less code than two strips.
pub(super) const LEAST_STRIPS_IN_LOOP: usize = 3;
/// LLVM compares each access of a block with the others, in several passes.
const MOST_SINGLE_ACCESSES: usize = 48;

impl Emitter<'_> {
    /// [`Self::load_shared`] for each of the distinct strips of `elements`.
    pub(super) fn load_strips(&mut self, elements: &Elements, masks: Option<&Masks>) -> Result<Vec<Value>> {
        let strips = elements.strips();
        // Processors have masked loads of neighbouring words, and LLVM spells out all others lane by lane.
        let is_one_instruction = elements.is_contiguous() && self.module.alloc_size(elements.ty) >= Some(4);
        if is_one_instruction || !is_worth_a_loop(elements, masks) {
            return strips.into_iter().map(|strip| self.load_shared(elements, strip, masks)).collect();
        }
        let ty = elements.value_type();
        let values = self.slot(ty.array(strips.len() as u64), "polly.strips");
        self.for_each_strip(elements, masks, |this, number, elements, masks| {
            let value = this.load_shared(elements, Strip::FIRST, masks)?;
            this.builder.store(value, this.builder.gep(ty, values, &[number], ""));
            Ok(())
        })?;
        Ok((0..strips.len()).map(|at| self.builder.load(ty, self.entry(ty, values, at), "")).collect())
    }

    /// [`Self::store_shared`] for each of the distinct strips of `elements`.
    pub(super) fn store_strips(
        &mut self,
        elements: &Elements,
        values: &[Value],
        masks: Option<&Masks>,
    ) -> Result<()> {
        if !is_worth_a_loop(elements, masks) {
            let mut each = elements.strips().into_iter().zip(values);
            return each.try_for_each(|(strip, &value)| self.store_shared(elements, strip, value, masks));
        }
        let (ty, values) = (elements.value_type(), self.table_of(values, "polly.strips"));
        self.for_each_strip(elements, masks, |this, number, elements, masks| {
            let value = this.builder.load(ty, this.builder.gep(ty, values, &[number], ""), "");
            this.store_shared(elements, Strip::FIRST, value, masks)
        })
    }

    /// `body` gets the number of each strip, and the elements and masks of a tile that has only that one.
    fn for_each_strip(
        &mut self,
        elements: &Elements,
        masks: Option<&Masks>,
        body: impl FnOnce(&mut Self, Value, &Elements, Option<&Masks>) -> Result<()>,
    ) -> Result<()> {
        let strips = elements.strips();
        // In memory a vector of `i1` is a bit for each lane, which takes many instructions to spread out again.
        let bytes = self.module.alloc_size(elements.ty).ok_or(Error::TooLarge)?;
        let ty = self.context.int_type(8 * bytes as u32).vector(elements.width as u32);
        let spread = |strip| Some(self.builder.cast(Opcode::SExt, elements.mask(masks?, strip)?, ty, ""));
        let masks: Option<Vec<_>> = strips.iter().copied().map(spread).collect();
        let table = masks.map(|masks| self.table_of(&masks, "polly.masks"));
        let groups = strips.iter().filter(|strip| strip.row == 0).count();
        self.for_each_corner(strips.len() / groups, groups, elements.width, |this, number, corner| {
            let mask = |table| {
                let lanes = this.builder.load(ty, this.builder.gep(ty, table, &[number.value], ""), "");
                this.builder.icmp(Predicate::Slt, lanes, ty.zero(), "")
            };
            let masks = table.map(mask).map(Masks::of_one_strip);
            let elements = this.elements_at(elements, corner)?;
            body(this, number.value, &elements, masks.as_ref())
        })
    }

    /// An array on the stack that holds `values`, which are of one type.
    fn table_of(&mut self, values: &[Value], name: &str) -> Value {
        let ty = values[0].ty();
        let table = self.slot(ty.array(values.len() as u64), name);
        for (at, &value) in values.iter().enumerate() {
            self.builder.store(value, self.entry(ty, table, at));
        }
        table
    }

    fn entry(&self, ty: Type, table: Value, at: usize) -> Value {
        self.builder.gep(ty, table, &[self.context.int_type(64).const_int(at as i128)], "")
    }
}

pub(super) fn is_worth_a_loop(elements: &Elements, masks: Option<&Masks>) -> bool {
    let strips = elements.strips().len();
    let is_scattered = !elements.is_contiguous() && elements.small_stride().is_none();
    let is_long = masks.is_some() || (is_scattered && strips * elements.width > MOST_SINGLE_ACCESSES);
    elements.by_column() && strips >= LEAST_STRIPS_IN_LOOP && is_long
}

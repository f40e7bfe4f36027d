//! Tiles on an edge are few, but their masked loads and stores would be most of the code. So outside the sweep, their
//! strips take turns in a loop.
//!
//! ```text
//! before:  store(c[0][0..4], v0, m0); store(c[0][4..8], v1, m1); ... store(c[5][4..8], v11, m11)
//! after:   v = [v0, ...]; m = [m0, ...]; for s in 0..12: store(c[s / 2][s % 2 * 4..], v[s], m[s])
//! ```
//!
//! The strips keep their order, so this needs no condition.

use hedra_llvm::ir::{Type, Value};
use hedra_scop::Lanes;

use super::cells::Cells;
use super::mask::Masks;
use super::memory::Elements;
use super::{Strip, Tiled};
use crate::Result;
use crate::annotate::Growth;
use crate::control::Steps;
use crate::emitter::Emitter;
use crate::integer::Int;

/// A loop is no less code than two strips.
pub(super) const LEAST_STRIPS_IN_LOOP: usize = 3;

/// The first lane of the strip whose turn it is.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub row: Int,
    pub column: Int,
}

impl<'a> Emitter<'a> {
    /// Runs one statement in the strips of a tile that have any lane.
    pub(super) fn strip_by_strip(&mut self, tiled: Tiled<'a>, coordinates: &[Int]) -> Result<()> {
        let Lanes { rows, columns, vector_width, .. } = *tiled.lanes;
        let one_strip = Lanes { rows: 1, columns: vector_width, ..tiled.lanes.clone() };
        self.for_each_strip(rows, columns / vector_width, vector_width, |this, _, corner| {
            let conditions = one_strip.conditions.iter();
            let conditions = conditions.map(|it| this.moved_to(this.linear(it, coordinates)?, corner));
            let masks = this.masks(&one_strip, &conditions.collect::<Result<Vec<_>>>()?)?;
            this.only_if(this.any(masks.all)?, "polly.tile.masked", |this| {
                let statement = Tiled { corner: Some(corner), ..tiled };
                this.step(&[statement], coordinates, Some(&masks), &mut Cells::default())
            })
        })
    }

    /// [`Self::load_shared`] for each of the distinct strips of `elements`.
    pub(super) fn load_strips(&mut self, elements: &Elements, masks: Option<&Masks>) -> Result<Vec<Value>> {
        let strips = elements.strips();
        // Processors have masked loads of neighbouring words, and LLVM spells out all others lane by lane.
        let is_one_instruction = elements.is_contiguous() && self.module.alloc_size(elements.ty) >= Some(4);
        let Some(all) = masks_for_loop(elements, masks).filter(|_| !is_one_instruction) else {
            return strips.into_iter().map(|strip| self.load_shared(elements, strip, masks)).collect();
        };
        let ty = elements.value_type();
        let values = self.slot(ty.array(strips.len() as u64), "polly.strips");
        self.for_each_masked(elements, &all, |this, number, elements, masks| {
            let value = this.load_shared(elements, Strip::FIRST, Some(masks))?;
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
        let Some(all) = masks_for_loop(elements, masks) else {
            let mut each = elements.strips().into_iter().zip(values);
            return each.try_for_each(|(strip, &value)| self.store_shared(elements, strip, value, masks));
        };
        let (ty, values) = (elements.value_type(), self.table_of(values, "polly.strips"));
        self.for_each_masked(elements, &all, |this, number, elements, masks| {
            let value = this.builder.load(ty, this.builder.gep(ty, values, &[number], ""), "");
            this.store_shared(elements, Strip::FIRST, value, Some(masks))
        })
    }

    /// `body` gets the number of each strip, and the elements and masks of a tile that has only that one.
    fn for_each_masked(
        &mut self,
        elements: &Elements,
        masks: &[Value],
        body: impl FnOnce(&mut Self, Value, &Elements, &Masks) -> Result<()>,
    ) -> Result<()> {
        let (ty, table) = (masks[0].ty(), self.table_of(masks, "polly.masks"));
        let groups = elements.strips().iter().filter(|strip| strip.row == 0).count();
        self.for_each_strip(masks.len() / groups, groups, elements.width, |this, number, corner| {
            let mask = this.builder.load(ty, this.builder.gep(ty, table, &[number], ""), "");
            let elements = this.elements_at(elements, corner)?;
            body(this, number, &elements, &Masks::of_one_strip(mask))
        })
    }

    fn for_each_strip(
        &mut self,
        rows: usize,
        groups: usize,
        width: usize,
        body: impl FnOnce(&mut Self, Value, Corner) -> Result<()>,
    ) -> Result<()> {
        let [first, last, groups, width] =
            [0, rows * groups - 1, groups, width].map(|number| self.constant(number as i128));
        let (steps, groups, width) = (Steps { first: first?, last: last?, step: 1 }, groups?, width?);
        self.with_growth(Growth::None, |this| {
            this.counted_loop(steps, false, |this, number| {
                let column = this.mul(this.remainder(number, groups)?, width)?;
                body(this, number.value, Corner { row: this.quotient(number, groups)?, column })
            })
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

/// The mask of each distinct strip, if the tile is on an edge and a loop over them is worth it.
fn masks_for_loop(elements: &Elements, masks: Option<&Masks>) -> Option<Vec<Value>> {
    let strips = elements.strips();
    let masks = masks.filter(|_| elements.by_column() && strips.len() >= LEAST_STRIPS_IN_LOOP)?;
    strips.into_iter().map(|strip| elements.mask(masks, strip)).collect()
}

//! Resident elements, while they are in registers.

use hedra_isl::Dim;
use hedra_llvm::ir::Value;
use indexmap::IndexMap;

use super::mask::Masks;
use super::memory::Elements;
use super::{Strip, Tiled, strips};
use crate::Result;
use crate::emitter::Emitter;
use crate::integer::Int;

/// The number of a resident access, and the first of the strips that share the elements.
type Key = (usize, Strip);

/// The values that one step has read or written.
#[derive(Default)]
pub(super) struct Cells {
    values: IndexMap<Key, Value>,
    /// Those that go to memory at the end of the step.
    unstored: IndexMap<Key, Elements>,
    /// Those that stay in registers after it.
    kept: Vec<Key>,
}

/// The elements that stay in registers across a loop. Their slots become phis.
pub(super) struct Kept(IndexMap<Key, KeptCell>);

struct KeptCell {
    elements: Elements,
    slot: Value,
    written: bool,
}

impl Emitter<'_> {
    pub(super) fn read_cell(
        &mut self,
        cells: &mut Cells,
        resident: usize,
        elements: &Elements,
        strip: Strip,
        masks: Option<&Masks>,
    ) -> Result<Value> {
        let key = (resident, elements.first_like(strip));
        if !cells.values.contains_key(&key) {
            cells.values.insert(key, self.load_shared(elements, key.1, masks)?);
        }
        Ok(cells.values[&key])
    }

    pub(super) fn write_cell(
        &mut self,
        cells: &mut Cells,
        resident: usize,
        elements: &Elements,
        (strip, mut value): (Strip, Value),
        masks: Option<&Masks>,
    ) -> Result<()> {
        // All rows share these elements, so a row's idle lanes must leave them as they are.
        if let Some(own) = masks.filter(|_| !elements.by_row()) {
            let old = self.read_cell(cells, resident, elements, strip, masks)?;
            value = self.builder.select(own.strips[&strip], value, old, "");
        }
        let key = (resident, elements.first_like(strip));
        cells.values.insert(key, value);
        if !cells.kept.contains(&key) {
            cells.unstored.insert(key, elements.clone());
        }
        Ok(())
    }

    pub(super) fn end_step(&mut self, cells: &mut Cells, masks: Option<&Masks>) -> Result<()> {
        for (key, elements) in std::mem::take(&mut cells.unstored) {
            self.store_shared(&elements, key.1, cells.values[&key], masks)?;
        }
        Ok(())
    }

    /// Loads the resident elements that the last coordinate does not move.
    pub(super) fn keep_across_loop(
        &mut self,
        statements: &[Tiled],
        coordinates: &[Int],
        masks: Option<&Masks>,
    ) -> Result<Kept> {
        let mut kept: IndexMap<Key, KeptCell> = IndexMap::new();
        for tiled in statements {
            for (position, access) in tiled.lanes.accesses.iter().enumerate() {
                let moves = access.element.as_map().involves_dims(Dim::In, coordinates.len() - 1, 1)?;
                let Some(resident) = access.resident.filter(|_| !moves) else { continue };
                let elements = self.elements(*tiled, position, coordinates)?;
                for strip in strips(tiled.lanes).filter(|strip| elements.first_like(*strip) == *strip) {
                    if !kept.contains_key(&(resident, strip)) {
                        let value = self.load_shared(&elements, strip, masks)?;
                        let slot = self.slot_with(value, "polly.resident");
                        kept.insert(
                            (resident, strip),
                            KeptCell { elements: elements.clone(), slot, written: false },
                        );
                    }
                    let cell = &mut kept[&(resident, strip)];
                    cell.written |= tiled.statement.accesses[position].is_write();
                    cell.elements.may_be_unwritten |= elements.may_be_unwritten;
                }
            }
        }
        Ok(Kept(kept))
    }

    pub(super) fn take_up(&self, kept: &Kept) -> Cells {
        let load = |(key, cell): (&Key, &KeptCell)| {
            (*key, self.builder.load(cell.elements.value_type(), cell.slot, ""))
        };
        Cells {
            values: kept.0.iter().map(load).collect(),
            kept: kept.0.keys().copied().collect(),
            ..Cells::default()
        }
    }

    pub(super) fn put_down(&self, kept: &Kept, cells: &Cells) {
        for (key, cell) in kept.0.iter().filter(|(_, cell)| cell.written) {
            self.builder.store(cells.values[key], cell.slot);
        }
    }

    pub(super) fn write_back_kept(&mut self, kept: &Kept, masks: Option<&Masks>) -> Result<()> {
        for ((_, strip), cell) in kept.0.iter().filter(|(_, cell)| cell.written) {
            let value = self.builder.load(cell.elements.value_type(), cell.slot, "");
            self.store_shared(&cell.elements, *strip, value, masks)?;
        }
        Ok(())
    }
}

//! Scalar replacement: keeps array elements in registers within a step, and across the steps of a sweep.

use hedra_isl::Dim;
use hedra_llvm::ir::Value;
use hedra_scop::{ArrayId, ArrayKind, Scop, Statement};
use indexmap::IndexMap;

use super::mask::Masks;
use super::memory::Elements;
use super::transfer::is_worth_a_loop;
use super::{Strip, Tiled};
use crate::Result;
use crate::emitter::Emitter;
use crate::integer::Int;

/// The number of a resident access, and the first of the strips that share the elements.
type Key = (usize, Strip);

/// The values that one step has read or written.
#[derive(Default)]
pub(super) struct Cells {
    values: IndexMap<Key, Value>,
    /// The values that must be stored at the end of the step.
    unstored: IndexMap<Key, Elements>,
    /// The values that stay in registers after the step.
    kept: Vec<Key>,
}

/// The elements that stay in registers across a loop. They live in stack slots, which SROA turns into phis.
pub(super) struct Kept {
    slots: IndexMap<Key, Value>,
    /// The elements that this loop loads and stores itself. The others belong to a loop around it.
    own: IndexMap<Key, KeptCell>,
}

struct KeptCell {
    elements: Elements,
    written: bool,
}

impl Cells {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }
}

/// Whether a temporary only passes values between the statements of one step, and so needs no memory: each step writes
/// it before reading it, and no other statement uses it.
pub(super) fn is_passing(scop: &Scop, statements: &[Tiled], array: ArrayId) -> bool {
    let has_it = |statement: &&Statement| statement.accesses.iter().any(|access| access.array() == array);
    let sites = statements.iter().flat_map(|it| it.statement.accesses.iter().zip(&it.lanes.accesses));
    let mut residents = sites.filter(|(access, _)| access.array() == array).map(|(_, it)| it.resident);
    let users: Vec<_> = statements.iter().map(|tiled| tiled.statement).filter(has_it).collect();
    let only_writes = |first: &&Statement| {
        let mut own = first.accesses.iter().filter(|access| access.array() == array);
        own.all(|access| access.is_write() && !first.may_skip(access))
    };
    // A statement from outside a loop of the tile runs in the first iteration only.
    let steps = |statement: &Statement| statement.domain.set_tuple_name("step");
    let is_in_each_step =
        |first: &&Statement| users[1..].iter().all(|other| steps(other).is_subset(&steps(first)) == Ok(true));
    matches!(scop.arrays[array].kind, ArrayKind::New(_))
        && residents.next().flatten().is_some_and(|first| residents.all(|it| it == Some(first)))
        && users.first().is_some_and(|first| only_writes(first) && is_in_each_step(first))
        && scop.statements.values().filter(has_it).count() == users.len()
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
        if !cells.kept.contains(&key) && !elements.is_passing {
            cells.unstored.insert(key, elements.clone());
        }
        Ok(())
    }

    pub(super) fn end_step(&mut self, cells: &mut Cells, masks: Option<&Masks>) -> Result<()> {
        let unstored = std::mem::take(&mut cells.unstored);
        self.store_all(
            unstored.iter().map(|(key, elements)| (elements, key.1, cells.values[key])).collect(),
            masks,
        )
    }

    /// The elements of these statements that an enclosing loop of the tile already keeps in registers.
    pub(super) fn kept_by_nest(&mut self, statements: &[Tiled], masks: Option<&Masks>) -> Result<Kept> {
        let mut slots = IndexMap::new();
        let nest = self.nest.clone();
        for (array, results) in nest.iter().flat_map(|nest| &nest.results) {
            let accesses =
                statements.iter().flat_map(|it| it.statement.accesses.iter().zip(&it.lanes.accesses));
            let residents = accesses.filter(|(it, _)| it.array() == *array).filter_map(|(_, it)| it.resident);
            let count = slots.len();
            for resident in residents {
                slots.extend(results.slots.iter().map(|&(strip, slot)| ((resident, strip), slot)));
            }
            if slots.len() > count {
                self.load_results(results, masks)?;
            }
        }
        Ok(Kept { slots, own: IndexMap::new() })
    }

    /// Loads the resident elements before a sweep: those that do not depend on its counter.
    pub(super) fn keep_across_loop(
        &mut self,
        statements: &[Tiled],
        coordinates: &[Int],
        masks: Option<&Masks>,
    ) -> Result<Kept> {
        let mut kept = self.kept_by_nest(statements, masks)?;
        for tiled in statements {
            for (position, access) in tiled.lanes.accesses.iter().enumerate() {
                let moves = access.element.as_map().involves_dims(Dim::In, coordinates.len() - 1, 1)?;
                let Some(resident) = access.resident.filter(|_| !moves) else { continue };
                let elements = self.elements(*tiled, position, coordinates)?;
                let keys: Vec<Key> = elements.strips().into_iter().map(|strip| (resident, strip)).collect();
                if !kept.slots.contains_key(&(resident, Strip::FIRST)) {
                    for (&key, value) in keys.iter().zip(self.load_strips(&elements, masks)?) {
                        kept.slots.insert(key, self.slot_with(value, "polly.resident"));
                        kept.own.insert(key, KeptCell { elements: elements.clone(), written: false });
                    }
                }
                for key in keys {
                    if let Some(cell) = kept.own.get_mut(&key) {
                        cell.written |= tiled.statement.accesses[position].is_write();
                        cell.elements.may_be_unwritten |= elements.may_be_unwritten;
                    }
                }
            }
        }
        Ok(kept)
    }

    pub(super) fn write_back_kept(&mut self, kept: &Kept, masks: Option<&Masks>) -> Result<()> {
        let written = kept.own.iter().filter(|(_, cell)| cell.written);
        let stores: Vec<_> =
            written.map(|(key, cell)| (&cell.elements, key.1, self.reload(kept.slots[key]))).collect();
        if masks.is_none() && !stores.iter().any(|store| is_worth_a_loop(store.0, None)) {
            return self.store_all(stores, masks);
        }
        stores.chunk_by(|_, next| next.1 != Strip::FIRST).try_for_each(|of_access| {
            self.store_strips(of_access[0].0, &Vec::from_iter(of_access.iter().map(|store| store.2)), masks)
        })
    }
}

impl<'a> Emitter<'a> {
    pub(super) fn step_with(
        &mut self,
        kept: &Kept,
        statements: &[Tiled<'a>],
        coordinates: &[Int],
        masks: Option<&Masks>,
    ) -> Result<()> {
        let mut cells = Cells {
            values: kept.slots.iter().map(|(key, slot)| (*key, self.reload(*slot))).collect(),
            kept: kept.slots.keys().copied().collect(),
            ..Cells::default()
        };
        self.step(statements, coordinates, masks, &mut cells)?;
        for (key, slot) in &kept.slots {
            self.builder.store(cells.values[key], *slot);
        }
        Ok(())
    }
}

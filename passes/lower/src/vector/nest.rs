//! Several loops inside one register tile, such as those over a window. The tile's results stay in registers across all
//! of them.

use std::rc::Rc;

use hedra_ast::{Call, Expr, For};
use hedra_isl::{Dim, Map};
use hedra_llvm::ir::Value;
use hedra_scop::{ArrayId, ArrayKind, Scop};
use indexmap::IndexMap;

use super::mask::Masks;
use super::memory::Elements;
use super::part::Part;
use super::{Strip, Tiled, are_one_tile};
use crate::Result;
use crate::emitter::Emitter;
use crate::integer::Int;

/// What the loops inside a tile share.
pub(crate) struct Nest {
    pub(super) part: Part,
    pub(super) masks: Option<Masks>,
    pub(super) results: IndexMap<ArrayId, Results>,
}

/// The elements of one array that a tile updates throughout.
pub(super) struct Results {
    elements: Elements,
    pub slots: Vec<(Strip, Value)>,
    /// Whether they have been loaded yet. The first step that needs them loads them, since the loops may be empty.
    is_loaded: Value,
}

/// An access of a statement in lanes.
type Site<'a> = (Tiled<'a>, usize);

impl<'a> Emitter<'a> {
    /// If the loop is the outermost of several inside a tile, writes it and returns true.
    pub(super) fn nest_of_sweeps(&mut self, for_: &For) -> Result<bool> {
        let calls = for_.body.calls();
        let statements = calls.iter().map(|call| self.tiled(call)).collect::<Option<Vec<_>>>();
        let Some(statements) =
            statements.filter(|all| are_one_tile(all) && self.nest.is_none() && !for_.facts.threads)
        else {
            return Ok(false);
        };
        let outer = shared_coordinates(&calls, for_);
        let results = results(self.scop, &statements, outer.len())?;
        if results.is_empty() || !have_same_lanes(&statements, outer.len())? {
            return Ok(false);
        }

        let (steps, outer) = (self.steps(for_)?, self.integers(outer)?);
        let start = self.start_of(statements[0], &outer)?;
        self.with_masks(&statements, &start, outer.len(), |this, statements, masks| {
            let part = statements[0].part;
            let results =
                results.iter().map(|(array, sites)| Ok((*array, this.results(sites, part, &outer)?)));
            let nest =
                Rc::new(Nest { part, masks: masks.cloned(), results: results.collect::<Result<_>>()? });
            this.nest = Some(nest.clone());
            this.sequential_loop(for_, steps)?;
            this.nest = None;
            nest.results.values().try_for_each(|results| this.store_results(results, masks))
        })?;
        Ok(true)
    }

    /// The `outer` coordinates, and zeros for those that do not matter.
    fn start_of(&self, tiled: Tiled, outer: &[Int]) -> Result<Vec<Int>> {
        let mut coordinates = outer.to_vec();
        coordinates.resize(tiled.statement.domain.dim(Dim::Set)?, self.constant(0)?);
        Ok(coordinates)
    }

    fn results(&mut self, sites: &[Site], part: Part, outer: &[Int]) -> Result<Results> {
        let (tiled, position) = sites[0];
        let mut elements = self.elements(part.of(tiled), position, &self.start_of(tiled, outer)?)?;
        elements.may_be_unwritten =
            sites.iter().any(|(it, at)| it.statement.may_skip(&it.statement.accesses[*at]));
        let distinct = elements.strips().into_iter();
        let slots =
            distinct.map(|strip| (strip, self.slot(elements.value_type(), "polly.resident"))).collect();
        let is_loaded = self.slot_with(self.context.const_bool(false), "polly.loaded");
        Ok(Results { elements, slots, is_loaded })
    }

    pub(super) fn load_results(&mut self, results: &Results, masks: Option<&Masks>) -> Result<()> {
        self.only_if(self.builder.not(self.reload(results.is_loaded), ""), "polly.tile.load", |this| {
            for (&(_, slot), value) in results.slots.iter().zip(this.load_strips(&results.elements, masks)?) {
                this.builder.store(value, slot);
            }
            this.builder.store(this.context.const_bool(true), results.is_loaded);
            Ok(())
        })
    }

    fn store_results(&mut self, results: &Results, masks: Option<&Masks>) -> Result<()> {
        self.only_if(self.reload(results.is_loaded), "polly.tile.store", |this| {
            let values: Vec<_> = results.slots.iter().map(|&(_, slot)| this.reload(slot)).collect();
            this.store_strips(&results.elements, &values, masks)
        })
    }
}

/// The leading coordinates that are the same in all calls, and do not change during the loop.
fn shared_coordinates<'c>(calls: &[&'c Call], for_: &For) -> &'c [Expr] {
    let mut counters = for_.body.counters();
    counters.push(for_.counter);
    let is_shared = |(position, coordinate): &(usize, &Expr)| {
        calls.iter().all(|call| call.coordinates.get(*position) == Some(coordinate))
            && !counters.iter().any(|counter| coordinate.uses_counter(*counter))
    };
    &calls[0].coordinates[..calls[0].coordinates.iter().enumerate().take_while(is_shared).count()]
}

/// Restricts a function of lane points to the first `depth` coordinates and the lane. `None` if it depends on others.
fn of_tile(function: &Map, depth: usize) -> Result<Option<Map>> {
    let inner = function.dim(Dim::In)? - 2 - depth;
    let is_fixed = !function.involves_dims(Dim::In, depth, inner)?;
    Ok(is_fixed.then(|| function.project_out(Dim::In, depth, inner).reset_tuple_id(Dim::In)))
}

pub(super) fn are_one_function(functions: impl IntoIterator<Item = Map>, depth: usize) -> Result<bool> {
    let mut first: Option<Map> = None;
    for function in functions {
        let Some(function) = of_tile(&function, depth)? else { return Ok(false) };
        if !first.get_or_insert_with(|| function.clone()).is_equal(&function)? {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(super) fn have_same_lanes(statements: &[Tiled], depth: usize) -> Result<bool> {
    let shape =
        |it: &Tiled| (it.lanes.rows, it.lanes.columns, it.lanes.vector_width, it.lanes.conditions.len());
    let mut same = statements.iter().all(|other| shape(other) == shape(&statements[0]));
    for position in 0..statements[0].lanes.conditions.len() {
        let conditions = statements.iter().map(|tiled| Map::from_aff(&tiled.lanes.conditions[position]));
        same = same && are_one_function(conditions, depth)?;
    }
    Ok(same)
}

/// The arrays in which the statements keep updating the same elements and touch no others, with their accesses.
fn results<'a>(
    scop: &Scop,
    statements: &[Tiled<'a>],
    depth: usize,
) -> Result<IndexMap<ArrayId, Vec<Site<'a>>>> {
    let mut arrays: IndexMap<ArrayId, Vec<Site>> = IndexMap::new();
    for &tiled in statements {
        for (position, access) in tiled.statement.accesses.iter().enumerate() {
            arrays.entry(access.array()).or_default().push((tiled, position));
        }
    }
    let mut results = IndexMap::new();
    for (array, sites) in arrays {
        let in_lanes = || sites.iter().map(|(tiled, at)| &tiled.lanes.accesses[*at]);
        let writes =
            |tiled: &Tiled| tiled.statement.accesses.iter().any(|it| it.is_write() && it.array() == array);
        // Results are written back, so a statement that only reads the program's memory must not make it one.
        let is_own = matches!(scop.arrays[array].kind, ArrayKind::New(_));
        let writers = sites.iter().filter(|(tiled, _)| writes(tiled)).count();
        if (writers == sites.len() || (is_own && writers > 0))
            && in_lanes().all(|access| access.resident.is_some())
            && are_one_function(in_lanes().map(|access| access.element.as_map()), depth)?
        {
            results.insert(array, sites);
        }
    }
    Ok(results)
}

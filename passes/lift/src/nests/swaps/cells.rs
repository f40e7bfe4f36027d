//! The places in memory whose contents a time loop exchanges, as `std::swap` of two vectors does.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use super::{on_cycles, side_exits};
use crate::detect::{is_ignored_intrinsic, without_constants};
use crate::nests::exits::is_in_each_iteration;
use crate::nests::{instructions_in, is_inside};

/// Each pair of places may need a comparison at run time.
const MAX_COMPARISONS: usize = 100;

/// Some bytes at an address that the loop does not change.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub base: Value,
    pub offset: i64,
    pub bytes: i64,
}

/// A place that takes, once in each iteration, what another held at its start.
pub(super) struct Cell {
    pub store: Value,
    pub loads: Vec<Value>,
    source: Place,
    period: usize,
    /// The loads of it, and the side exits, that come after the store.
    later: IndexSet<Value>,
}

#[derive(Default)]
pub(super) struct Cells {
    pub all: IndexMap<Place, Cell>,
    /// The pairs that must not overlap, though alias analysis cannot tell.
    pub rivals: IndexSet<(Place, Place)>,
}

impl Place {
    fn of(analyses: &Analyses, time: Loop, access: Value) -> Option<Self> {
        let bytes = access.accessed_type().and_then(|_| analyses.element_size(access))?.as_i64()?;
        let (base, offset) = without_constants(analyses, access.pointer_operand()?)?;
        let is_plain = base.ty() == base.ty().context().pointer_type();
        (is_plain && !is_inside(base, time)).then_some(Self { base, offset, bytes })
    }
}

impl Cells {
    /// `None` if something else in the loop might see the exchange, or disturb it.
    pub fn of(analyses: &Analyses, time: Loop) -> Option<Self> {
        let (instructions, place) = (instructions_in(time), |it| Place::of(analyses, time, it));
        let runs_once = |it: Value| {
            it.block().is_some_and(|block| {
                analyses.loop_of(block) == Some(time) && is_in_each_iteration(analyses, block, time)
            })
        };
        let copy = |&store: &Value| {
            let load = store.stored_value().filter(|it| it.is_a(Opcode::Load) && is_inside(*it, time))?;
            Some((place(store).filter(|_| runs_once(store))?, (store, load)))
        };
        let copies: IndexMap<_, _> = instructions.iter().filter_map(copy).collect();
        let source = |(&to, &(_, load)): (&Place, &(Value, Value))| {
            let from = place(load)?;
            analyses.is_available_at(load, copies.get(&from)?.0).then_some((to, from))
        };
        let sources: IndexMap<_, _> = copies.iter().filter_map(source).collect();

        let mut cells = Self::default();
        for (own, period) in on_cycles(&sources) {
            let store = copies[&own].0;
            let reads = |it: &Value| it.is_a(Opcode::Load) && place(*it) == Some(own);
            let loads: Vec<_> = instructions.iter().copied().filter(reads).collect();
            let observers = loads.iter().copied().chain(side_exits(time).map(|exit| exit.branch));
            let later = observers.filter(|&it| analyses.is_available_at(store, it)).collect();
            cells.all.insert(own, Cell { store, loads, source: sources[&own], period, later });
        }
        cells.find_rivals(analyses, time, &instructions)?;
        cells.can_load_first(analyses, time).then_some(cells)
    }

    fn find_rivals(&mut self, analyses: &Analyses, time: Loop, instructions: &[Value]) -> Option<()> {
        for (&own, cell) in &self.all {
            let others = instructions.iter().filter(|&it| *it != cell.store && !cell.loads.contains(it));
            for &other in others.filter(|&&it| may_meet(analyses, cell.store, it)) {
                let rival = Place::of(analyses, time, other).filter(|&rival| rival != own)?;
                if !self.rivals.contains(&(rival, own)) {
                    self.rivals.insert((own, rival));
                }
            }
        }
        (self.rivals.len() <= MAX_COMPARISONS).then_some(())
    }

    /// Whether the cells can be read before an iteration that is sure to start.
    fn can_load_first(&self, analyses: &Analyses, time: Loop) -> bool {
        let entering = time.preheader().and_then(|preheader| preheader.terminator());
        let is_safe = |&load: &Value| {
            load.pointer_operand().is_some_and(|it| !is_inside(it, time))
                && analyses.is_safe_to_load(load, entering)
        };
        side_exits(time).next().is_none() || self.all.values().all(|cell| cell.loads.iter().any(is_safe))
    }

    pub fn periods(&self) -> impl Iterator<Item = usize> {
        self.all.values().map(|cell| cell.period)
    }

    pub fn loads(&self) -> impl Iterator<Item = Value> {
        self.all.values().filter(|cell| cell.period > 1).flat_map(|cell| cell.loads.iter().copied())
    }

    /// The place whose first contents are in `cell` when `observer` runs in this iteration of a round.
    pub fn origin(&self, cell: Place, observer: Value, iteration: usize) -> Place {
        let exchanges = iteration + usize::from(self.all[&cell].later.contains(&observer));
        (0..exchanges).fold(cell, |place, _| self.all[&place].source)
    }
}

fn may_meet(analyses: &Analyses, store: Value, other: Value) -> bool {
    if other.accessed_type().is_some() {
        return analyses.may_clobber(store, other);
    }
    let is_passed =
        |cell| other.arguments().into_iter().any(|it| it.ty().is_pointer() && analyses.may_alias(it, cell));
    (other.may_read_memory() || other.may_write_memory())
        && !is_ignored_intrinsic(other)
        && (analyses.may_clobber(other, store) || store.pointer_operand().is_some_and(is_passed))
}

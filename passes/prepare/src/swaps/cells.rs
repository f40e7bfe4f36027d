//! The places in memory whose contents a time loop exchanges, as `std::swap` of two vectors does.

use hedra_ir::is_ignored_intrinsic;
use hedra_lift::detect::without_constants;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Type, Value};
use indexmap::{IndexMap, IndexSet};

use super::{on_cycles, side_exits};
use crate::exits::is_in_each_iteration;
use crate::{instructions_in, is_inside};

/// Each pair of places may need a comparison at run time.
const MAX_COMPARISONS: usize = 100;
/// How many phis and casts a copy may go through.
const MAX_DEPTH: usize = 4;

/// Some bytes at an address that the loop does not change.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub base: Value,
    pub offset: i64,
    pub bytes: i64,
}

/// Where a value is kept from one iteration to the next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Holder {
    Place(Place),
    Phi(Value),
}

/// A place that, once in each iteration, gets the value that another had at the start of the iteration.
pub(super) struct Cell {
    pub store: Value,
    /// Of it, or of a part.
    pub loads: IndexMap<Value, Place>,
    period: usize,
    /// The loads of it, and the side exits, that come after the store.
    later: IndexSet<Value>,
}

#[derive(Default)]
pub(super) struct Cells {
    pub all: IndexMap<Place, Cell>,
    /// The phis of the header that take part, with their periods.
    pub phis: IndexMap<Value, usize>,
    sources: IndexMap<Holder, Holder>,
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

    fn contains(self, part: Self) -> bool {
        self.base == part.base
            && part
                .offset
                .checked_sub(self.offset)
                .is_some_and(|by| (0..=self.bytes - part.bytes).contains(&by))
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
        let write = |&store: &Value| {
            Some((place(store).filter(|_| store.is_a(Opcode::Store) && runs_once(store))?, store))
        };
        let stores: IndexMap<_, _> = instructions.iter().filter_map(write).collect();
        let latch = *time.latches().first()?;
        let to_places = stores.iter().map(|(&to, store)| (Holder::Place(to), store.stored_value()));
        let to_phis = time.header().phis().into_iter().map(|to| (Holder::Phi(to), to.incoming_from(latch)));
        let source =
            |(to, value): (_, Option<_>)| Some((to, holder_of(analyses, time, &stores, value?, MAX_DEPTH)?));

        let mut cells =
            Self { sources: to_places.chain(to_phis).filter_map(source).collect(), ..Self::default() };
        for (holder, period) in on_cycles(&cells.sources) {
            match holder {
                Holder::Phi(phi) => _ = cells.phis.insert(phi, period),
                Holder::Place(own) => {
                    let store = stores[&own];
                    let read = |&it: &Value| {
                        Some((it, place(it).filter(|&part| it.is_a(Opcode::Load) && own.contains(part))?))
                    };
                    let loads: IndexMap<_, _> = instructions.iter().filter_map(read).collect();
                    let observers = loads.keys().copied().chain(side_exits(time).map(|exit| exit.branch));
                    let later = observers.filter(|&it| analyses.is_available_at(store, it)).collect();
                    cells.all.insert(own, Cell { store, loads, period, later });
                }
            }
        }
        cells.all.iter().all(|(&own, cell)| cells.can_supply(own, cell)).then_some(())?;
        cells.find_rivals(analyses, time, &instructions)?;
        cells.can_load_first(analyses, time).then_some(cells)
    }

    /// Whether the cell's loads can be replaced. A value that comes from a phi can stand only for the whole cell, and
    /// only as an integer or a pointer.
    fn can_supply(&self, own: Place, cell: &Cell) -> bool {
        let round = std::iter::successors(Some(Holder::Place(own)), |it| self.sources.get(it).copied());
        let is_word = |ty: Type| ty.is_int() || ty == ty.context().pointer_type();
        let is_supplied = |phi: Value| {
            let is_alike = |ty: Type| {
                ty == phi.ty()
                    || (own.bytes == 8
                        && is_word(ty)
                        && is_word(phi.ty())
                        && ty.is_int() != phi.ty().is_int())
            };
            cell.store.accessed_type().is_some_and(is_alike)
                && cell.loads.iter().all(|(load, &part)| part == own && is_alike(load.ty()))
        };
        round.take(cell.period).all(|holder| !matches!(holder, Holder::Phi(phi) if !is_supplied(phi)))
    }

    fn find_rivals(&mut self, analyses: &Analyses, time: Loop, instructions: &[Value]) -> Option<()> {
        for (&own, cell) in &self.all {
            let others = instructions.iter().filter(|&it| *it != cell.store && !cell.loads.contains_key(it));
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
        side_exits(time).next().is_none()
            || self
                .all
                .iter()
                .all(|(&own, cell)| cell.loads.iter().any(|(load, &part)| part == own && is_safe(load)))
    }

    pub fn periods(&self) -> impl Iterator<Item = usize> {
        self.all.values().map(|cell| cell.period)
    }

    pub fn loads(&self) -> impl Iterator<Item = Value> {
        self.all.values().filter(|cell| cell.period > 1).flat_map(|cell| cell.loads.keys().copied())
    }

    /// The holder whose initial value is in `cell` when `observer` runs in the given iteration of a round.
    pub fn origin(&self, cell: Place, observer: Value, iteration: usize) -> Holder {
        let exchanges = iteration + usize::from(self.all[&cell].later.contains(&observer));
        (0..exchanges).fold(Holder::Place(cell), |holder, _| self.sources[&holder])
    }
}

/// Where the bits of `value` were when the iteration began, if it is a mere copy.
fn holder_of(
    analyses: &Analyses,
    time: Loop,
    stores: &IndexMap<Place, Value>,
    value: Value,
    depth: usize,
) -> Option<Holder> {
    let block = value.block().filter(|&block| time.contains(block))?;
    let behind = |operand| holder_of(analyses, time, stores, operand, depth.checked_sub(1)?);
    let bits = |it: Value| block.function().module().size_in_bits(it.ty());
    match value.opcode()? {
        Opcode::Phi if block == time.header() => Some(Holder::Phi(value)),
        Opcode::Phi => {
            let (first, operands) = (behind(value.operand(0)?)?, value.operands());
            operands.into_iter().skip(1).all(|it| behind(it) == Some(first)).then_some(first)
        }
        Opcode::Freeze | Opcode::PtrToInt | Opcode::IntToPtr => {
            behind(value.operand(0).filter(|&it| bits(it) == bits(value))?)
        }
        Opcode::Load => {
            let place = Place::of(analyses, time, value)?;
            (!analyses.is_available_at(*stores.get(&place)?, value)).then_some(Holder::Place(place))
        }
        _ => None,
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

//! Lets the guard read memory that the nest reads, and requires that the nest does not change it.

use hedra_lift::detect::{Field, without_constants};
use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Predicate, Type, Value};
use indexmap::{IndexMap, IndexSet};

use super::Guard;
use super::bounds::Interval;
use super::tables::Rows;
use crate::exits::is_in_each_iteration;
use crate::motion::destination;
use crate::{instructions_in, is_inside, is_unchanged_by, writers_in};

/// A pointer, a number of bytes after it, and the type that is read there.
pub(crate) type Place = ((Value, i64), Type);

/// The sizes and addresses that the nest loads from one place more than once, the first time under no condition.
/// Detection would take each load for another parameter, and an array for one with several shapes.
pub(crate) fn repeated_loads(analyses: &Analyses, nest: Loop) -> Vec<Value> {
    let mut groups = IndexMap::<Place, Vec<Value>>::new();
    for load in instructions_in(nest).into_iter().filter(|it| it.is_a(Opcode::Load) && !it.ty().is_float()) {
        let place = load.pointer_operand().and_then(|it| without_constants(analyses, it));
        if let Some(place) = place.filter(|&(base, _)| !is_inside(base, nest)) {
            groups.entry((place, load.ty())).or_default().push(load);
        }
    }
    let (writers, repeated) = (writers_in(nest), groups.into_values().filter(|loads| loads.len() > 1));
    let is_plain = |&load: &Value| {
        let mut inner = load.block();
        let mut loops = inner
            .and_then(|it| analyses.loop_of(it))
            .into_iter()
            .flat_map(Loop::and_parents)
            .take_while(|&it| nest.contains_loop(it));
        loops.all(|around| {
            inner.replace(around.header()).is_some_and(|it| is_in_each_iteration(analyses, it, around))
        }) && is_unchanged_by(analyses, load, &writers)
    };
    repeated.filter_map(|loads| loads.into_iter().find(is_plain)).collect()
}

/// What the chain has read though alias analysis cannot show it to be unwritten.
#[derive(Default)]
pub(crate) struct Doubts {
    loads: IndexSet<Value>,
    /// The addresses that were read, by object.
    bytes: IndexMap<Value, Interval>,
}

impl Doubts {
    /// If so, what was read may be stale after a store, and must then lead to no load that can trap.
    pub fn are_raised(&self) -> bool {
        !self.loads.is_empty()
    }
}

/// The bytes that an access can touch.
struct Footprint {
    base: Base,
    offsets: Interval,
}

#[derive(Clone, Copy)]
enum Base {
    Fixed(Value),
    /// With the load of the row's address.
    Rows(Value, Field, Rows),
}

impl Guard<'_> {
    /// Makes `load` in the chain, from the invariant `address`, and requires what that takes.
    pub(crate) fn load_first(&mut self, load: Value, address: Value) -> Option<Value> {
        let (object, place) =
            (self.analyses.underlying_object(load.pointer_operand()?), self.place(load, address)?);
        let known = self.loaded.get(&place).copied();
        let is_safe =
            known.is_some() || (!is_inside(object, self.nest) && self.analyses.is_safe_to_load(load, None));
        let is_unchanged = is_unchanged_by(self.analyses, load, &self.writers);
        (is_unchanged || self.is_likely_unchanged(load)).then_some(())?;
        if !is_safe {
            let block = load.block().filter(|&block| self.is_before_open_exits(block))?;
            self.require_to_run(block, None)?;
            (!self.doubts.are_raised() || self.comes_before_writers(load)).then_some(())?;
            self.catch_up_with(Some(block))?;
        }
        if !is_unchanged {
            let (first, size) = (self.address(address), self.analyses.element_size(load)?.as_i64()?);
            self.doubt(load, object, Interval { low: first, high: self.plus(first, i128::from(size) - 1) })?;
        }
        let copy = known.or_else(|| self.copy_with(load, &[address]))?;
        self.loaded.insert(place, copy);
        Some(copy)
    }

    pub(crate) fn comes_before_writers(&self, load: Value) -> bool {
        self.instructions().into_iter().find(|it| *it == load || self.writers.contains(it)) == Some(load)
    }

    fn place(&self, load: Value, address: Value) -> Option<Place> {
        Some((without_constants(self.analyses, address)?, load.ty()))
    }

    /// Has the other loads from the places that the chain has read go by it. Else an array would have two bases.
    pub(crate) fn share_loads(&mut self) {
        for load in self.instructions().into_iter().filter(|it| it.is_a(Opcode::Load)) {
            let place = load.pointer_operand().and_then(|address| self.place(load, address));
            if place.is_some_and(|place| self.loaded.contains_key(&place)) {
                self.retry(load);
            }
        }
    }

    /// The same for a field of some `rows` of a table.
    pub(crate) fn prepare_to_scan(&mut self, load: Value, field: Field, rows: Interval) -> Option<()> {
        self.test_requirements();
        if is_unchanged_by(self.analyses, load, &self.writers) {
            return Some(());
        }
        let table = self.address(field.table);
        let start = |row| self.builder.binary(Opcode::Add, table, self.times(row, field.stride), "");
        let bytes = Interval { low: start(rows.low), high: self.plus(start(self.plus(rows.high, 1)), -1) };
        self.doubt(load, field.table, bytes)
    }

    /// Whether only stores to the elements of other arrays might change what `load` reads, as those of bytes might.
    fn is_likely_unchanged(&self, load: Value) -> bool {
        let object = |pointer| self.analyses.underlying_object(pointer);
        let is_elsewhere = |&writer: &Value| {
            destination(writer).zip(load.pointer_operand()).is_some_and(|(to, from)| {
                (writer.is_call() || is_inside(to, self.nest)) && object(to) != object(from)
            })
        };
        !(load.is_volatile() || load.is_atomic())
            && self.writers.iter().filter(|&&it| self.analyses.may_clobber(it, load)).all(is_elsewhere)
    }

    fn doubt(&mut self, load: Value, object: Value, mut bytes: Interval) -> Option<()> {
        if let Some(earlier) = self.doubts.bytes.get(&object) {
            bytes.low = self.extreme("llvm.smin", &[earlier.low, bytes.low])?;
            bytes.high = self.extreme("llvm.smax", &[earlier.high, bytes.high])?;
        }
        self.doubts.loads.insert(load);
        self.doubts.bytes.insert(object, bytes);
        Some(())
    }

    /// Requires the nest's stores to miss all that is in doubt. The first store to hit it would still go by the
    /// values that the chain has read.
    pub(crate) fn settle_doubts(&mut self) -> Option<()> {
        let mut written = IndexMap::new();
        // Finding what a store writes may raise new doubts.
        while let Some(store) = self.suspect(&written) {
            let size = match store.is_call() {
                true => self.invariant(store.operand(2)?).map(|it| self.builder.freeze(it, ""))?,
                false => self.analyses.element_size(store)?.value()?,
            };
            let size = self.builder.zext_or_trunc(size, self.wide(0).ty(), "");
            written.insert(store, self.footprint(destination(store)?, size, store.block()?)?);
        }
        // Whether the nest gets to a row depends on the stores before it.
        let (code, doubted): (_, Vec<_>) =
            (self.instructions(), self.doubts.bytes.values().copied().collect());
        written.sort_by_cached_key(|_, footprint| match footprint.base {
            Base::Rows(load, _, Rows::InTurn(_)) => code.iter().position(|&it| it == load),
            _ => None,
        });
        written.values().try_for_each(|footprint| self.require_to_miss(footprint, doubted.clone()))
    }

    fn suspect(&self, cleared: &IndexMap<Value, Footprint>) -> Option<Value> {
        let may_hit = |store| self.doubts.loads.iter().any(|&load| self.analyses.may_clobber(store, load));
        self.writers.iter().copied().find(|&store| !cleared.contains_key(&store) && may_hit(store))
    }

    fn require_to_miss(
        &mut self,
        &Footprint { base, offsets }: &Footprint,
        others: Vec<Interval>,
    ) -> Option<()> {
        let misses = move |guard: &Guard, base| {
            let builder = &guard.builder;
            let [first, last] =
                [offsets.low, offsets.high].map(|it| builder.binary(Opcode::Add, base, it, ""));
            others.iter().fold(builder.context().const_bool(true), |all, other| {
                let is_below = builder.icmp(Predicate::Slt, last, other.low, "");
                let is_above = builder.icmp(Predicate::Sgt, first, other.high, "");
                builder.binary(Opcode::And, builder.binary(Opcode::Or, is_below, is_above, ""), all, "")
            })
        };
        let (field, rows) = match base {
            Base::Fixed(base) => {
                self.require(misses(self, self.address(base)));
                return Some(());
            }
            Base::Rows(_, field, rows) => (field, rows),
        };
        let row_misses = move |guard: &Guard, row: Value| {
            misses(guard, guard.read(field, row.ty().context().pointer_type(), row, row.ty()))
        };
        match rows {
            Rows::Present(rows) => {
                let flag = |guard: &Self, row: Value| {
                    guard.builder.zext_or_trunc(row_misses(guard, row), row.ty(), "")
                };
                let flags = self.hull_over(rows, |guard, row| Some(flag(guard, row)))?;
                self.require_that(flags.low, Predicate::Ne, self.wide(0));
            }
            Rows::InTurn(sweep) => {
                let first = self.reach_first_row(sweep)?;
                self.require(row_misses(self, first));
                self.require_of_other_rows(sweep, Box::new(row_misses));
            }
        }
        Some(())
    }

    /// Requires that the runs of `bytes` from two pointers never overlap in `block`.
    pub(crate) fn require_apart(&mut self, pointers: [Value; 2], bytes: Value, block: Block) -> Option<()> {
        let size = self.builder.zext_or_trunc(bytes, self.wide(0).ty(), "");
        let (first, second) =
            (self.footprint(pointers[0], size, block)?, self.footprint(pointers[1], size, block)?);
        let Base::Fixed(base) = second.base else { return None };
        let [low, high] = [second.offsets.low, second.offsets.high]
            .map(|it| self.builder.binary(Opcode::Add, self.address(base), it, ""));
        self.require_to_miss(&first, vec![Interval { low, high }])
    }

    /// That of the accesses of `size` bytes in `block`.
    fn footprint(&mut self, mut pointer: Value, size: Value, block: Block) -> Option<Footprint> {
        let facts = self.facts_at(block)?;
        let mut offset = Polynomial::default();
        while let Some(step) = self.analyses.gep_offset(pointer).filter(|_| is_inside(pointer, self.nest)) {
            offset = offset.plus(&Polynomial::constant(step.constant))?;
            for (index, scale) in step.scaled {
                offset = offset.plus(&self.exact_form(index)?.scaled(scale)?)?;
            }
            pointer = step.base;
        }
        let mut offsets = self.interval(&offset, &facts)?;
        // Greater offsets would wrap round the address space.
        self.require_within(offsets, block.function().module().pointer_sized_int().int_bits()? - 1);
        offsets.high = self.plus(self.builder.binary(Opcode::Add, offsets.high, size, ""), -1);
        let base = match self.invariant(pointer) {
            Some(base) => Base::Fixed(base),
            None => self.inspect(pointer).map(|(field, rows)| Base::Rows(pointer, field, rows))?,
        };
        Some(Footprint { base, offsets })
    }

    fn address(&self, pointer: Value) -> Value {
        self.builder.cast(Opcode::PtrToInt, self.builder.freeze(pointer, ""), self.wide(0).ty(), "")
    }
}

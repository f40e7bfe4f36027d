//! Lets the guard read memory that the nest reads, and requires that the nest does not change it.

use hedra_ir::Bytes;
use hedra_lift::detect::{Field, without_constants};
use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Type, Value};
use indexmap::{IndexMap, IndexSet};

use super::Guard;
use super::bounds::Interval;
use super::tables::Rows;
use crate::exits::is_in_each_iteration;
use crate::motion::destination;
use crate::{instructions_in, is_inside, is_unchanged_by, writers_in};

/// A pointer, a number of bytes after it, and the type that is read there.
pub(crate) type Place = ((Value, i64), Type);

/// The sizes and addresses that the nest loads from one place more than once, the first time unconditionally. Detection
/// would take each load for a different parameter, and so find several shapes for one array.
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

/// The loads that the guard has made although alias analysis cannot show that the nest leaves their memory unchanged.
#[derive(Default)]
pub(crate) struct Doubts {
    loads: IndexSet<Value>,
    /// The addresses that were read, by object.
    bytes: IndexMap<Value, Bytes>,
}

impl Doubts {
    /// Whether there are any. Their values may then be stale after a store, and must not lead to a load that can trap.
    pub fn are_raised(&self) -> bool {
        !self.loads.is_empty()
    }
}

/// The bytes that an access can touch.
struct Footprint {
    base: Base,
    /// The offsets of the first byte, and of the one after the last.
    offsets: [Value; 2],
}

#[derive(Clone, Copy)]
enum Base {
    Fixed(Value),
    /// With the load of the row's address.
    Rows(Value, Field, Rows),
}

impl Guard<'_> {
    /// Makes `load` in the guard, from the invariant `address`, and requires all that makes this safe.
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
            let size = self.analyses.element_size(load)?.as_i64()?;
            let bytes = self.bytes(address, [self.wide(0), self.wide(size.into())])?;
            self.doubt(load, object, bytes)?;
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

    /// Replaces each load in the nest by the guard's earlier load of the same address. Otherwise an array would have
    /// two base pointers.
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
        let bytes = self.bytes(
            field.table,
            [rows.low, self.plus(rows.high, 1)].map(|row| self.times(row, field.stride)),
        )?;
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

    fn doubt(&mut self, load: Value, object: Value, bytes: Bytes) -> Option<()> {
        let earlier = self.doubts.bytes.get(&object);
        let bytes = earlier.map_or(Some(bytes), |earlier| earlier.hull(&self.builder, bytes))?;
        self.doubts.loads.insert(load);
        self.doubts.bytes.insert(object, bytes);
        Some(())
    }

    /// Requires that no store of the nest overwrites what the guard has loaded. The stores' addresses may be computed
    /// from those loads, since the first store to overwrite one would still see the old values.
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
        others: Vec<Bytes>,
    ) -> Option<()> {
        let misses = move |builder: &Builder, base| {
            let apart = |(own, fits): (Bytes, Value)| {
                others.iter().fold(fits, |all, &other| {
                    builder.binary(Opcode::And, all, own.are_apart(builder, other), "")
                })
            };
            Bytes::between(builder, base, offsets).map_or(builder.context().const_bool(false), apart)
        };
        let (field, rows) = match base {
            Base::Fixed(base) => {
                self.require(misses(&self.builder, base));
                return Some(());
            }
            Base::Rows(load, field, rows) => ((field, load.ty()), rows),
        };
        let row_misses = move |guard: &Guard, row| misses(&guard.builder, guard.read(field.0, field.1, row));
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
        let second = self.bytes(base, second.offsets)?;
        self.require_to_miss(&first, vec![second])
    }

    /// The bytes that an access of `size` bytes in `block` can touch over all iterations.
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
        let Interval { low, high } = self.interval(&offset, &facts)?;
        let offsets = [low, self.builder.binary(Opcode::Add, high, size, "")];
        let base = match self.invariant(pointer) {
            Some(base) => Base::Fixed(base),
            None => self.inspect(pointer).map(|(field, rows)| Base::Rows(pointer, field, rows))?,
        };
        Some(Footprint { base, offsets })
    }

    /// Requires that the bytes between these offsets do not wrap round the address space.
    fn bytes(&mut self, base: Value, offsets: [Value; 2]) -> Option<Bytes> {
        let (bytes, fits) = Bytes::between(&self.builder, base, offsets)?;
        self.require(fits);
        Some(bytes)
    }
}

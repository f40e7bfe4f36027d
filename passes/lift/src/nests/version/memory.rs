//! Lets the guard read memory that the nest reads, and requires that the nest does not change it.

use hedra_llvm::ir::{Opcode, Predicate, Value};
use indexmap::{IndexMap, IndexSet};

use super::bounds::Interval;
use super::guard::Guard;
use crate::detect::Field;
use crate::nests::{is_inside, is_unchanged_by};
use crate::polynomial::Polynomial;

/// What the chain has read though alias analysis cannot show it to be unwritten.
#[derive(Default)]
pub(super) struct Doubts {
    loads: IndexSet<Value>,
    /// The addresses that were read, by object.
    bytes: IndexMap<Value, Interval>,
    /// Whether a size or an address is among it. Such a one may be stale, and must lead to no load that can trap.
    has_scalars: bool,
}

/// The bytes that an access can touch.
struct Footprint {
    base: Base,
    offsets: Interval,
}

#[derive(Clone, Copy)]
enum Base {
    Fixed(Value),
    Rows(Field, Interval),
}

impl Guard<'_> {
    /// Requires what it takes for the chain to make `load` from the invariant `address`, in the nest's stead.
    pub(super) fn prepare_to_load(&mut self, load: Value, address: Value) -> Option<()> {
        let is_unchanged = is_unchanged_by(self.analyses, load, &self.writers);
        let object = self.analyses.underlying_object(load.pointer_operand()?);
        let is_safe = !is_inside(object, self.nest) && self.analyses.is_safe_to_load(load, None);
        if !is_unchanged {
            (is_safe && self.is_likely_unchanged(load)).then_some(())?;
            let (first, size) = (self.address(address), self.analyses.element_size(load)?.as_i64()?);
            let bytes = Interval { low: first, high: self.plus(first, i128::from(size) - 1) };
            self.doubts.has_scalars = true;
            return self.doubt(load, object, bytes);
        }
        if !is_safe {
            let block = load.block().filter(|&block| self.is_before_open_exits(block))?;
            self.require_to_run(block, None).filter(|()| !self.doubts.has_scalars)?;
            self.test_requirements();
        }
        Some(())
    }

    /// The same for a field of some `rows` of a table, which are known to exist.
    pub(super) fn prepare_to_scan(&mut self, load: Value, field: Field, rows: Interval) -> Option<()> {
        (!self.doubts.has_scalars).then_some(())?;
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
        let object = |access: Value| access.pointer_operand().map(|it| self.analyses.underlying_object(it));
        let is_elsewhere = |&store: &Value| {
            store.pointer_operand().is_some_and(|it| is_inside(it, self.nest))
                && object(store) != object(load)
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
    pub(super) fn settle_doubts(&mut self) -> Option<()> {
        let mut written = IndexMap::new();
        // Finding what a store writes may raise new doubts.
        while let Some(store) = self.suspect(&written) {
            written.insert(store, self.footprint(store)?);
        }
        for footprint in written.values() {
            for bytes in self.doubts.bytes.clone().into_values() {
                self.require_to_miss(footprint, bytes)?;
            }
        }
        Some(())
    }

    fn suspect(&self, cleared: &IndexMap<Value, Footprint>) -> Option<Value> {
        let may_hit = |store| self.doubts.loads.iter().any(|&load| self.analyses.may_clobber(store, load));
        self.writers.iter().copied().find(|&store| !cleared.contains_key(&store) && may_hit(store))
    }

    fn require_to_miss(&mut self, footprint: &Footprint, bytes: Interval) -> Option<()> {
        let misses = |guard: &Self, base| {
            let (builder, offsets) = (&guard.builder, footprint.offsets);
            let [first, last] =
                [offsets.low, offsets.high].map(|it| builder.binary(Opcode::Add, base, it, ""));
            let is_below = builder.icmp(Predicate::Slt, last, bytes.low, "");
            builder.binary(Opcode::Or, is_below, builder.icmp(Predicate::Sgt, first, bytes.high, ""), "")
        };
        let all_miss = match footprint.base {
            Base::Fixed(base) => misses(self, self.address(base)),
            Base::Rows(field, rows) => {
                let pointer = self.builder.context().pointer_type();
                let flags = self.hull_over(rows, |guard, row| {
                    let flag = misses(guard, guard.read(field, pointer, row, row.ty()));
                    Some(guard.builder.zext_or_trunc(flag, row.ty(), ""))
                })?;
                self.builder.icmp(Predicate::Ne, flags.low, self.wide(0), "")
            }
        };
        self.require(all_miss);
        Some(())
    }

    fn footprint(&mut self, store: Value) -> Option<Footprint> {
        let (mut pointer, facts) = (store.pointer_operand()?, self.facts_at(store.block()?)?);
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
        self.require_within(offsets, store.block()?.function().module().pointer_sized_int().int_bits()? - 1);
        offsets.high = self.plus(offsets.high, i128::from(self.analyses.element_size(store)?.as_i64()?) - 1);
        let base = match self.invariant(pointer) {
            Some(base) => Base::Fixed(base),
            None => self.inspect(pointer).map(|(field, rows)| Base::Rows(field, rows))?,
        };
        Some(Footprint { base, offsets })
    }

    fn address(&self, pointer: Value) -> Value {
        self.builder.cast(Opcode::PtrToInt, self.builder.freeze(pointer, ""), self.wide(0).ty(), "")
    }
}

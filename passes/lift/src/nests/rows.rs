//! The lengths that tables of rows keep beside their pointers, as `vector<vector<T>>` and `Vec<Vec<T>>` do.
//!
//! The guard reads them all. A length that bounds a loop must be the same in each row, and is then a parameter.
//! One that only checks a subscript need just be long enough.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Predicate, Type, Value};
use indexmap::IndexSet;

use super::exits::{LoopTest, SideExit};
use super::guard::Guard;
use super::intervals::Interval;
use super::{instructions_in, is_inside, is_pure, writers_in};
use crate::detect::{Entry, Field, mark_done};

/// How many shifts and casts may lie between a length and the comparison that uses it.
const MAX_DEPTH: usize = 4;

/// A length as a row's entry has it: an integer, or the bytes between two pointers.
#[derive(Clone, Copy)]
struct Length {
    end: Value,
    begin: Option<Value>,
}

impl Length {
    fn of(analyses: &Analyses, nest: Loop, value: Value) -> Option<Self> {
        let pointer = |index| value.operand(index).filter(|it| it.is_a(Opcode::PtrToInt))?.operand(0);
        let length = match value.opcode()? {
            Opcode::Sub => Self { end: pointer(0)?, begin: Some(pointer(1)?) },
            Opcode::Load if value.ty().is_int() => Self { end: value, begin: None },
            _ => return None,
        };
        let end = Entry::of(analyses, length.end).filter(|end| is_inside(end.index, nest))?;
        let is_beside = |load: Value| {
            let place = |it: Entry| (it.field.table, it.field.stride, it.index, it.shift);
            load.ty().is_pointer() && Entry::of(analyses, load).map(place) == Some(place(end))
        };
        let has_row =
            length.begin.map_or_else(|| instructions_in(nest).into_iter().any(is_beside), is_beside);
        has_row.then_some(length)
    }
}

fn limits(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    let loops = nest.blocks().into_iter().filter_map(|block| analyses.loop_headed_by(block));
    loops.filter_map(|counted| Some(LoopTest::of(analyses, counted)?.limit)).collect()
}

/// The lengths of rows that bound loops of the nest.
pub(super) fn bounding_lengths(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    let mut sources = limits(analyses, nest);
    for _ in 0..MAX_DEPTH {
        let computed = sources.iter().filter(|&&it| is_inside(it, nest) && is_pure(it));
        sources.extend(computed.flat_map(|it| it.operands()).collect::<Vec<_>>());
    }
    // As `b[0].size()`, which the guard need only load.
    let is_of_one_row = |it: Value| {
        let is_fixed = |end: Value| {
            let load = end.operand(0).filter(|load| end.is_a(Opcode::PtrToInt) && load.is_a(Opcode::Load));
            let address = load.and_then(|load| analyses.scev(load.pointer_operand()?));
            address.is_some_and(|address| analyses.is_loop_invariant(address, nest))
        };
        it.is_a(Opcode::Sub) && it.operands().into_iter().all(is_fixed)
    };
    sources
        .retain(|&it| is_inside(it, nest) && (is_of_one_row(it) || Length::of(analyses, nest, it).is_some()));
    sources
}

impl Guard<'_> {
    /// Requires the lengths that bound loops to be uniform, and computes those bounds before the nest.
    pub(super) fn fix_row_lengths(&mut self) -> Option<()> {
        for length in self.bounding_lengths.clone() {
            self.invariant(length)?;
        }
        if !self.bounding_lengths.is_empty() {
            limits(self.analyses, self.nest).into_iter().for_each(|limit| _ = self.invariant(limit));
        }
        Some(())
    }

    /// What `value` is in every row, if it is a length that bounds a loop.
    pub(super) fn row_length(&mut self, value: Value) -> Option<Value> {
        let Interval { low, high } =
            self.bounding_lengths.contains(&value).then(|| self.row_lengths(value))??;
        self.require_that(low, Predicate::Eq, high);
        Some(self.builder.conceal(self.builder.sext_or_trunc(low, value.ty(), ""), "hedra.row_length"))
    }

    /// The least and the greatest that `value` is in any row, if it is a length.
    pub(super) fn row_lengths(&mut self, value: Value) -> Option<Interval> {
        let Length { end, begin } = Length::of(self.analyses, self.nest, value)?;
        let (ends, rows) = self.inspect(end)?;
        let begins = if let Some(begin) = begin { Some(self.inspect(begin)?.0) } else { None };
        self.hull_over(rows, |guard, row| {
            let read = |field| guard.read(field, end.ty(), row, value.ty());
            let length =
                begins.map_or(read(ends), |it| guard.builder.binary(Opcode::Sub, read(ends), read(it), ""));
            Some(guard.builder.sext_or_trunc(length, row.ty(), ""))
        })
    }

    /// Requires the nest's stores to miss the tables of which alias analysis could not say so.
    pub(super) fn keep_tables_unwritten(&mut self) -> Option<()> {
        if self.tables.is_empty() {
            return Some(());
        }
        let stores = writers_in(self.nest).into_iter().map(|store| self.bytes_written(store));
        for written in stores.collect::<Option<Vec<_>>>()? {
            for Interval { low, high } in self.tables.clone().into_values() {
                let offsets = written.offsets;
                let starts = Interval {
                    low: self.builder.binary(Opcode::Sub, low, offsets.high, ""),
                    high: self.builder.binary(Opcode::Sub, high, offsets.low, ""),
                };
                let misses = |guard: &Self, start| {
                    guard.relation(Interval { low: start, high: start }, Predicate::Ne, starts)
                };
                let all_miss = match written.base {
                    Base::Fixed(base) => misses(self, self.address(base))?,
                    Base::Rows(field, rows) => {
                        let pointer = self.builder.context().pointer_type();
                        let flags = self.hull_over(rows, |guard, row| {
                            let flag = misses(guard, guard.read(field, pointer, row, row.ty()))?;
                            Some(guard.builder.zext_or_trunc(flag, row.ty(), ""))
                        })?;
                        self.builder.icmp(Predicate::Ne, flags.low, self.wide(0), "")
                    }
                };
                self.require(all_miss);
            }
        }
        Some(())
    }

    fn bytes_written(&mut self, store: Value) -> Option<Written> {
        let (mut pointer, at) = (store.pointer_operand()?, store.block()?);
        let size = at.function().module().alloc_size(store.stored_value()?.ty())?;
        let mut offsets = Interval { low: self.wide(0), high: self.wide(i128::from(size) - 1) };
        while let Some(step) = self.analyses.gep_offset(pointer).filter(|_| is_inside(pointer, self.nest)) {
            let constant = step.constant.into();
            offsets =
                Interval { low: self.plus(offsets.low, constant), high: self.plus(offsets.high, constant) };
            for (index, scale) in step.scaled {
                let index = self.interval(index, at).filter(|_| (1..=i32::MAX.into()).contains(&scale))?;
                let add = |sum, end| self.builder.binary(Opcode::Add, sum, self.times(end, scale), "");
                offsets = Interval { low: add(offsets.low, index.low), high: add(offsets.high, index.high) };
            }
            pointer = step.base;
        }
        let base = match self.invariant(pointer) {
            Some(base) => Base::Fixed(base),
            None => self.inspect(pointer).map(|(field, rows)| Base::Rows(field, rows))?,
        };
        Some(Written { base, offsets })
    }

    /// The field that `load` reads and the rows in which it may, which the chain can then read too.
    fn inspect(&mut self, load: Value) -> Option<(Field, Interval)> {
        let entry = Entry::of(self.analyses, load).filter(|_| !(load.is_volatile() || load.is_atomic()))?;
        let field = Field { table: self.invariant(entry.field.table)?, ..entry.field };
        let Interval { low, high } = self.interval(entry.index, load.block()?)?;
        let rows =
            Interval { low: self.plus(low, entry.shift.into()), high: self.plus(high, entry.shift.into()) };
        if !(entry.shift == 0 && self.has_passed_check(entry.index, load)) {
            self.sweeps_its_interval(entry.index)?;
            let runs = self.where_it_runs(load.block()?)?;
            self.require(runs);
        }
        self.require_that(rows.low, Predicate::Sle, rows.high);
        self.test_requirements();
        if !self.is_unchanged(load) {
            let table = self.address(field.table);
            let start = |row| self.builder.binary(Opcode::Add, table, self.times(row, field.stride), "");
            let mut ends = vec![start(rows.low), self.plus(start(self.plus(rows.high, 1)), -1)];
            ends.extend(self.tables.get(&field.table).into_iter().flat_map(|it| [it.low, it.high]));
            self.tables.insert(field.table, self.hull(&ends)?);
        }
        Some((field, rows))
    }

    /// Whether a bounds check on `index`, which the guard has ruled out, comes before `load`.
    fn has_passed_check(&self, index: Value, load: Value) -> bool {
        let checks =
            index.users().into_iter().filter(|it| it.predicate().is_some_and(Predicate::is_unsigned));
        checks.flat_map(Value::users).any(|branch| {
            let Some((own, later)) = branch.block().zip(load.block()) else { return false };
            own != later
                && self.analyses.dominates(own, later)
                && SideExit::of(own).is_some()
                && self.is_decided(branch)
        })
    }

    /// The least and the greatest of what `each` gives for the `rows`, of which there are some.
    fn hull_over(
        &mut self,
        rows: Interval,
        each: impl FnOnce(&Self, Value) -> Option<Value>,
    ) -> Option<Interval> {
        let (before, body) = (self.builder.block(), self.new_block("hedra.inspect"));
        let after = self.new_block("hedra.guard");
        self.builder.branch(body);
        self.builder.move_to_end(body);
        let [row, low, high] = [rows.low, self.wide(i128::MAX), self.wide(i128::MIN)].map(|first| {
            let phi = self.builder.phi(first.ty(), "");
            phi.add_incoming(first, before);
            phi
        });
        let found = each(self, row)?;
        let hull = Interval {
            low: self.extreme("llvm.smin", &[low, found])?,
            high: self.extreme("llvm.smax", &[high, found])?,
        };
        for (phi, next) in [(row, self.plus(row, 1)), (low, hull.low), (high, hull.high)] {
            phi.add_incoming(next, body);
        }
        self.builder.branch_if(self.builder.icmp(Predicate::Slt, row, rows.high, ""), body, after);
        mark_done(&[body]);
        self.builder.move_to_end(after);
        Some(hull)
    }

    /// A field of type `ty` as the integer `int`. Entries that the nest skips may never have been written, hence
    /// the `freeze`.
    fn read(&self, field: Field, ty: Type, row: Value, int: Type) -> Value {
        let (builder, context) = (&self.builder, int.context());
        let offset = self.plus(self.times(row, field.stride), field.offset.into());
        let offset = builder.sext_or_trunc(offset, context.int_type(64), "");
        let entry = builder.load(ty, builder.gep(context.int_type(8), field.table, &[offset], ""), "");
        entry.set_alignment(1);
        let entry = builder.freeze(entry, "");
        if ty.is_pointer() { builder.cast(Opcode::PtrToInt, entry, int, "") } else { entry }
    }

    fn address(&self, pointer: Value) -> Value {
        self.builder.cast(Opcode::PtrToInt, self.builder.freeze(pointer, ""), self.wide(0).ty(), "")
    }

    fn times(&self, bound: Value, factor: i64) -> Value {
        self.builder.binary(Opcode::Mul, bound, self.wide(factor.into()), "")
    }
}

/// The bytes that a store can change.
struct Written {
    base: Base,
    offsets: Interval,
}

#[derive(Clone, Copy)]
enum Base {
    Fixed(Value),
    Rows(Field, Interval),
}

//! The lengths that tables of rows keep beside their pointers, as `vector<vector<T>>` and `Vec<Vec<T>>` do.
//!
//! The guard reads them all. A length that bounds a loop must be the same in each row, and is then a parameter.
//! One that only checks a subscript need just be long enough.

use hedra_ir::mark_done;
use hedra_lift::detect::{Entry, Field};
use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Predicate, Type, Value};
use indexmap::IndexSet;

use super::bounds::Interval;
use super::guard::Guard;
use crate::conceal::conceal;
use crate::exits::{LoopTest, SideExit};
use crate::{instructions_in, is_inside, is_pure, loops_in};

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

pub(super) fn limits(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    let loops = loops_in(analyses, nest);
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
    /// Requires the lengths that bound loops to be uniform.
    pub(super) fn fix_row_lengths(&mut self) -> Option<()> {
        for length in self.bounding_lengths.clone() {
            let uniform = self.invariant(length)?;
            // An algorithm tests `begin == end` before its loop.
            let Some(Length { end, begin: Some(begin) }) = Length::of(self.analyses, self.nest, length)
            else {
                continue;
            };
            for test in begin.users().into_iter().filter(|it| it.operands().contains(&end)) {
                if let Some(predicate @ (Predicate::Eq | Predicate::Ne)) = test.predicate() {
                    self.substitute(test, self.builder.icmp(predicate, uniform, uniform.ty().zero(), ""));
                }
            }
        }
        Some(())
    }

    /// What `value` is in every row, if it is a length that bounds a loop.
    pub(super) fn row_length(&mut self, value: Value) -> Option<Value> {
        let [low, high] = self.bounding_lengths.contains(&value).then(|| self.row_lengths(value))??;
        self.require_that(low, Predicate::Eq, high);
        Some(conceal(&self.builder, low, "hedra.row_length"))
    }

    /// The least and the greatest that `value` is in any row, if it is a length.
    pub(super) fn row_lengths(&mut self, value: Value) -> Option<[Value; 2]> {
        let Length { end, begin } = Length::of(self.analyses, self.nest, value)?;
        let (ends, rows) = self.inspect(end)?;
        let begins = if let Some(begin) = begin { Some(self.inspect(begin)?.0) } else { None };
        let Interval { low, high } = self.hull_over(rows, |guard, row| {
            let read = |field| guard.read(field, end.ty(), row, value.ty());
            let length =
                begins.map_or(read(ends), |it| guard.builder.binary(Opcode::Sub, read(ends), read(it), ""));
            Some(guard.builder.sext_or_trunc(length, row.ty(), ""))
        })?;
        Some([low, high].map(|it| self.builder.sext_or_trunc(it, value.ty(), "")))
    }

    /// The field that `load` reads and the rows in which it may, which the chain can then read too.
    pub(super) fn inspect(&mut self, load: Value) -> Option<(Field, Interval)> {
        let entry = Entry::of(self.analyses, load).filter(|_| !(load.is_volatile() || load.is_atomic()))?;
        let facts = self.facts_at(load.block()?)?;
        let field = Field { table: self.invariant(entry.field.table)?, ..entry.field };
        let index = self.exact_form(entry.index)?;
        let rows = self.interval(&index.clone().plus(&Polynomial::constant(entry.shift))?, &facts)?;
        let swept = self.loop_that_sweeps(&index, load.block()?);
        let count = self.spanned_length(entry.field, swept);
        let count = match count
            .or_else(|| self.checked_length(entry, load))
            .or_else(|| self.row_counts.get(&(field.table, field.stride)).copied())
        {
            Some(length) => {
                self.row_counts.insert((field.table, field.stride), length);
                Some(length)
            }
            None => {
                self.require_to_run(load.block()?, Some(swept?))?;
                // A side exit, or a store to a size, may end the sweep before it leaves the table.
                let may_end = self.open_exit().is_some() || self.doubts.has_scalars;
                if may_end { Some(self.own_length(entry.field, load)?) } else { None }
            }
        };
        if let Some(count) = count {
            self.require_that(self.wide(0), Predicate::Sle, rows.low);
            self.require_that(rows.high, Predicate::Slt, self.widened(count));
        }
        self.require_that(rows.low, Predicate::Sle, rows.high);
        self.prepare_to_scan(load, field, rows).map(|()| (field, rows))
    }

    fn widened(&self, invariant: Value) -> Value {
        self.builder.sext_or_trunc(self.builder.freeze(invariant, ""), self.wide(0).ty(), "")
    }

    /// The limit of the loop `swept`, if that is the distance from the table to a later pointer, in entries.
    fn spanned_length(&mut self, field: Field, swept: Option<Loop>) -> Option<Value> {
        let limit = LoopTest::of(self.analyses, swept?)?.limit;
        let divides = limit.is_a(Opcode::SDiv) && limit.operand(1)?.as_int() == Some(field.stride);
        let bytes = limit.operand(0).filter(|it| divides && it.is_a(Opcode::Sub))?;
        let is_span = bytes.operands().iter().all(|it| it.is_a(Opcode::PtrToInt))
            && bytes.operand(1)?.operand(0)? == field.table;
        is_span.then(|| self.invariant(limit))?
    }

    /// The length in a bounds check on the entry's index that comes before `load`, and that the guard has ruled out.
    fn checked_length(&mut self, entry: Entry, load: Value) -> Option<Value> {
        let is_passed = |branch: Value| {
            let Some((own, later)) = branch.block().zip(load.block()) else { return false };
            own != later
                && self.analyses.dominates(own, later)
                && SideExit::of(own).is_some()
                && self.is_decided(branch)
        };
        let is_check = |it: &Value| {
            it.predicate().is_some_and(Predicate::is_unsigned) && it.users().into_iter().any(is_passed)
        };
        let check = entry.index.users().into_iter().filter(|_| entry.shift == 0).find(is_check)?;
        self.invariant(check.operands().into_iter().find(|&it| it != entry.index)?)
    }

    /// The number of rows, as a slice, a `Vec` or a `vector` keeps it just after the table's address.
    fn own_length(&mut self, field: Field, load: Value) -> Option<Value> {
        let (function, table) = (self.analyses.function(), field.table);
        let int = function.module().pointer_sized_int();
        if table.is_argument() {
            let next = function.arguments().into_iter().skip_while(|&it| it != table).nth(1)?;
            if next.ty() == int {
                return Some(next);
            }
        }
        // A swap moves the address as an integer.
        let source = table.operand(0).filter(|_| table.is_a(Opcode::IntToPtr)).unwrap_or(table);
        let holder = self.invariant(source.pointer_operand().filter(|_| source.is_a(Opcode::Load))?)?;
        let begin = self.invariant(table)?;
        let builder = &self.builder;
        let next = builder.load(int, builder.gep(int, holder, &[int.const_int(1)], ""), "");
        next.set_alignment(1);
        if !self.analyses.is_safe_to_load(next, None) {
            next.erase();
            return None;
        }
        if !load.ty().is_pointer() {
            return Some(next);
        }
        let bytes = builder.binary(Opcode::Sub, next, builder.cast(Opcode::PtrToInt, begin, int, ""), "");
        Some(builder.binary(Opcode::SDiv, bytes, int.const_int(field.stride.into()), ""))
    }

    /// The least and the greatest of what `each` gives for the `rows`, of which there are some.
    pub(super) fn hull_over(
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
    pub(super) fn read(&self, field: Field, ty: Type, row: Value, int: Type) -> Value {
        let (builder, context) = (&self.builder, int.context());
        let offset = self.plus(self.times(row, field.stride), field.offset.into());
        let offset = builder.sext_or_trunc(offset, context.int_type(64), "");
        let entry = builder.load(ty, builder.gep(context.int_type(8), field.table, &[offset], ""), "");
        entry.set_alignment(1);
        let entry = builder.freeze(entry, "");
        if ty.is_pointer() { builder.cast(Opcode::PtrToInt, entry, int, "") } else { entry }
    }
}

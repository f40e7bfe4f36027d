//! The lengths that tables of rows keep beside their pointers, as `vector<vector<T>>` and `Vec<Vec<T>>` do.
//!
//! The guard reads them all. A length that bounds a loop must be the same in each row, and is then a parameter.
//! One that only checks a subscript need just be long enough, if the length of the table itself is known.

use hedra_ir::mark_done;
use hedra_lift::detect::{Entry, Field};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Predicate, Type, Value};
use indexmap::IndexSet;

use super::Guard;
use super::bounds::Interval;
use super::tables::Rows;
use crate::conceal::conceal;
use crate::exits::LoopTest;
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

pub(crate) fn limits(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    let loops = loops_in(analyses, nest);
    loops.filter_map(|counted| Some(LoopTest::of(analyses, counted)?.limit)).collect()
}

/// The lengths of rows that bound loops of the nest.
pub(crate) fn bounding_lengths(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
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
    /// Requires a length that bounds a loop to be uniform.
    pub(crate) fn fix_row_length(&mut self, length: Value) -> Option<()> {
        let uniform = self.invariant(length)?;
        // An algorithm tests `begin == end` before its loop.
        if let Some(Length { end, begin: Some(begin) }) = Length::of(self.analyses, self.nest, length) {
            for test in begin.users().into_iter().filter(|it| it.operands().contains(&end)) {
                if let Some(predicate @ (Predicate::Eq | Predicate::Ne)) = test.predicate() {
                    self.substitute(test, self.builder.icmp(predicate, uniform, uniform.ty().zero(), ""));
                }
            }
        }
        Some(())
    }

    /// What `value` is in every row, if it is a length that bounds a loop.
    pub(crate) fn row_length(&mut self, value: Value) -> Option<Value> {
        let [low, high] = self.bounding_lengths.contains(&value).then(|| self.row_lengths(value))??;
        self.require_that(low, Predicate::Eq, high);
        Some(conceal(&self.builder, low, "hedra.row_length"))
    }

    /// The least and the greatest that `value` is in any row, if it is a length.
    pub(crate) fn row_lengths(&mut self, value: Value) -> Option<[Value; 2]> {
        let Length { end, begin } = Length::of(self.analyses, self.nest, value)?;
        let (ends, rows) = self.inspect(end)?;
        let begins = if let Some(begin) = begin { Some(self.inspect(begin)?.0) } else { None };
        let (field_type, int) = (end.ty(), value.ty());
        let length = move |guard: &Guard, row| {
            let read = |field| match guard.read(field, field_type, row) {
                pointer if field_type.is_pointer() => guard.builder.cast(Opcode::PtrToInt, pointer, int, ""),
                integer => integer,
            };
            let end = read(ends);
            begins.map_or(end, |it| guard.builder.binary(Opcode::Sub, end, read(it), ""))
        };
        match rows {
            Rows::Present(rows) => {
                let widened =
                    |guard: &Self, row: Value| guard.builder.sext_or_trunc(length(guard, row), row.ty(), "");
                let Interval { low, high } = self.hull_over(rows, |guard, row| Some(widened(guard, row)))?;
                Some([low, high].map(|it| self.builder.sext_or_trunc(it, int, "")))
            }
            // What is required of the length must be known before the second row is read, so it is that of the first.
            Rows::InTurn(sweep) => {
                (!self.doubts.are_raised() || self.comes_before_writers(end)).then_some(())?;
                let row = self.reach_first_row(sweep)?;
                let first = length(self, row);
                let is_alike = move |guard: &Guard, row| {
                    guard.builder.icmp(Predicate::Eq, length(guard, row), first, "")
                };
                self.require_of_other_rows(sweep, Box::new(is_alike));
                Some([first, first])
            }
        }
    }

    /// The least and the greatest of what `each` gives for the `rows`, of which there are some.
    pub(crate) fn hull_over(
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

    /// A field of type `ty`. Entries that the nest skips may never have been written, hence
    /// the `freeze`.
    pub(crate) fn read(&self, field: Field, ty: Type, row: Value) -> Value {
        let (builder, context) = (&self.builder, ty.context());
        let offset = self.plus(self.times(row, field.stride), field.offset.into());
        let offset = builder.sext_or_trunc(offset, context.int_type(64), "");
        let entry = builder.load(ty, builder.gep(context.int_type(8), field.table, &[offset], ""), "");
        entry.set_alignment(1);
        builder.freeze(entry, "")
    }
}

//! Matrices that are tables of row pointers, such as `double **` and `vector<vector<T>>`.
//!
//! The guard inspects the table. If the rows are evenly spaced, as those cut from one block are and those
//! allocated one after another mostly are, the matrix is an ordinary array with that spacing as its stride.

use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Opcode, Predicate, Type, Value};
use indexmap::IndexMap;

use super::guard::Guard;
use super::instructions_in;
use super::intervals::Interval;
use crate::detect::mark_done;

/// The pointers at `table + row * scale + field`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Column {
    table: Value,
    scale: i64,
    field: i64,
    pointer_type: Type,
}

/// A load of the pointer in row `index + offset` of a column.
#[derive(Clone, Copy)]
struct RowLoad {
    load: Value,
    index: Value,
    offset: i64,
}

/// The base pointers that the nest loads from changing addresses, each with the least size accessed through it.
pub(super) fn row_pointers(analyses: &Analyses, nest: Loop) -> IndexMap<Value, i64> {
    let mut found = IndexMap::new();
    for access in instructions_in(nest) {
        let base = access
            .pointer_operand()
            .and_then(|pointer| analyses.pointer_base(analyses.scev(pointer)?).as_unknown());
        let size = analyses.element_size(access).and_then(Scev::as_i64).filter(|&size| size > 0);
        if let (Some(base), Some(size)) = (base.filter(|&base| is_row_pointer(analyses, nest, base)), size) {
            found.entry(base).and_modify(|least: &mut i64| *least = size.min(*least)).or_insert(size);
        }
    }
    found
}

fn is_row_pointer(analyses: &Analyses, nest: Loop, base: Value) -> bool {
    let address = base.pointer_operand().filter(|_| base.is_a(Opcode::Load)).and_then(|it| analyses.scev(it));
    let mut loops = address.into_iter().flat_map(Scev::parts).filter_map(Scev::recurrence_loop);
    loops.any(|over| nest.contains_loop(over))
}

impl Guard<'_> {
    /// Requires the rows to be evenly spaced, and has the nest compute their addresses.
    pub(super) fn flatten_rows(&mut self, pointers: &IndexMap<Value, i64>) -> Option<()> {
        let mut columns: IndexMap<Column, Vec<RowLoad>> = IndexMap::new();
        for &load in pointers.keys() {
            let (column, row) = self.locate(load)?;
            columns.entry(column).or_default().push(row);
        }
        for (column, loads) in columns {
            let element_size = loads.iter().map(|row| pointers[&row.load]).min()?;
            self.flatten(column, &loads, element_size)?;
        }
        Some(())
    }

    fn flatten(&mut self, column: Column, loads: &[RowLoad], element_size: i64) -> Option<()> {
        let Interval { low, high } = self.rows_that_are_read(loads)?;
        self.require_that(low, Predicate::Slt, high);
        self.test_requirements();
        let (int, first) = (low.ty(), self.read_address(column, low));
        let second_row = self.builder.binary(Opcode::Add, low, int.const_int(1), "");
        let spacing =
            self.builder.binary(Opcode::Sub, self.read_address(column, second_row), first, "hedra.spacing");
        let element_bytes = int.const_int(element_size.into());
        self.require_that(spacing, Predicate::Sgt, int.zero());
        self.require_that(
            self.builder.binary(Opcode::URem, spacing, element_bytes, ""),
            Predicate::Eq,
            int.zero(),
        );
        self.require_in_each_row(Interval { low, high }, |guard, row| {
            let distance = guard.builder.binary(
                Opcode::Mul,
                guard.builder.binary(Opcode::Sub, row, low, ""),
                spacing,
                "",
            );
            (guard.read_address(column, row), guard.builder.binary(Opcode::Add, first, distance, ""))
        });

        // The other rows may be other allocations, so LLVM must not know where this pointer came from.
        let row_zero =
            self.builder.binary(Opcode::Sub, first, self.builder.binary(Opcode::Mul, low, spacing, ""), "");
        let base = self
            .builder
            .conceal(self.builder.cast(Opcode::IntToPtr, row_zero, column.pointer_type, ""), "hedra.rows");
        let stride = self
            .builder
            .conceal(self.builder.binary(Opcode::UDiv, spacing, element_bytes, ""), "hedra.stride");
        let element = int.context().int_type(8).array(element_size.unsigned_abs());
        for &RowLoad { load, index, offset } in loads {
            self.replace(load, move |builder| {
                let row =
                    builder.add_nsw(builder.sext_or_trunc(index, int, ""), int.const_int(offset.into()), "");
                builder.gep(element, base, &[builder.mul_nsw(row, stride, "")], "row")
            });
        }
        Some(())
    }

    /// The bytes in every row, if `value` is the distance between two pointers of one row, as in `size()`.
    pub(super) fn row_length(&mut self, value: Value) -> Option<Value> {
        let pointer = |index| value.operand(index).filter(|it| it.is_a(Opcode::PtrToInt))?.operand(0);
        let (end, begin) =
            (pointer(0).filter(|_| value.is_a(Opcode::Sub) && self.runs_through())?, pointer(1)?);
        let ((ends, end), (begins, begin)) = (self.locate(end)?, self.locate(begin)?);
        if (end.index, end.offset) != (begin.index, begin.offset) || end.load.block() != begin.load.block() {
            return None;
        }
        let rows = self.rows_that_are_read(&[begin])?;
        self.test_requirements();
        let length = |guard: &Self, row| {
            guard.builder.binary(
                Opcode::Sub,
                guard.read_address(ends, row),
                guard.read_address(begins, row),
                "",
            )
        };
        let first = length(self, rows.low);
        self.require_in_each_row(rows, |guard, row| (length(guard, row), first));
        Some(self.builder.sext_or_trunc(self.builder.conceal(first, "hedra.row_length"), value.ty(), ""))
    }

    fn locate(&mut self, load: Value) -> Option<(Column, RowLoad)> {
        let mut table =
            load.pointer_operand().filter(|_| load.is_a(Opcode::Load) && self.is_unchanged(load))?;
        let (mut constant, mut scaled) = (0_i64, Vec::new());
        while scaled.is_empty() {
            let step = self.analyses.gep_offset(table)?;
            (table, constant, scaled) = (step.base, constant.checked_add(step.constant)?, step.scaled);
        }
        let [(index, scale @ 1..)] = scaled[..] else { return None };
        let column = Column {
            table: self.invariant(table)?,
            scale,
            field: constant.rem_euclid(scale),
            pointer_type: load.ty(),
        };
        Some((column, RowLoad { load, index, offset: constant.div_euclid(scale) }))
    }

    /// A range that holds every row that the loads can read, and whose two ends they are sure to read.
    fn rows_that_are_read(&mut self, loads: &[RowLoad]) -> Option<Interval> {
        let (mut sure, mut possible) = (Vec::new(), Vec::new());
        for &RowLoad { load, index, offset } in loads {
            let Interval { low, high } = self.interval(index, load.block()?)?;
            let ends = [low, high].map(|end| self.plus(end, offset.into()));
            let runs = self.sweeps_its_interval(index).and_then(|()| self.where_it_runs(load.block()?));
            sure.extend(runs.map(|runs| (runs, ends)));
            possible.extend(ends);
        }
        let rows = self.hull(&possible)?;
        for (side, end) in [rows.low, rows.high].into_iter().enumerate() {
            let reads_end = sure.iter().map(|&(runs, ends)| {
                self.builder.binary(
                    Opcode::And,
                    runs,
                    self.builder.icmp(Predicate::Eq, ends[side], end, ""),
                    "",
                )
            });
            self.require(reads_end.reduce(|any, next| self.builder.binary(Opcode::Or, any, next, ""))?);
        }
        let int = self.nest.header().function().module().pointer_sized_int();
        let [low, high] = [rows.low, rows.high].map(|end| self.builder.sext_or_trunc(end, int, ""));
        Some(Interval { low, high })
    }

    /// Requires the two values that `sides` gives to be equal for each of the `rows`, of which there are some.
    fn require_in_each_row(&mut self, rows: Interval, sides: impl FnOnce(&Self, Value) -> (Value, Value)) {
        let (before, body) = (self.builder.block(), self.new_block("hedra.inspect"));
        let after = self.new_block("hedra.guard");
        self.builder.branch(body);
        self.builder.move_to_end(body);
        let row = self.builder.phi(rows.low.ty(), "hedra.row");
        let (found, expected) = sides(self, row);
        let agrees = self.builder.icmp(Predicate::Eq, found, expected, "");
        let has_next = self.builder.icmp(Predicate::Slt, row, rows.high, "");
        row.add_incoming(rows.low, before);
        row.add_incoming(self.builder.binary(Opcode::Add, row, row.ty().const_int(1), ""), body);
        self.builder.branch_if(self.builder.binary(Opcode::And, agrees, has_next, ""), body, after);
        mark_done(&[body]);
        self.builder.move_to_end(after);
        self.require(agrees);
    }

    /// Entries between those that the nest reads may never have been written, hence the `freeze`.
    fn read_address(&self, column: Column, row: Value) -> Value {
        let (builder, int) = (&self.builder, row.ty());
        let start = builder.binary(Opcode::Mul, row, int.const_int(column.scale.into()), "");
        let offset = builder.binary(Opcode::Add, start, int.const_int(column.field.into()), "");
        let entry = builder.load(
            column.pointer_type,
            builder.gep(int.context().int_type(8), column.table, &[offset], ""),
            "",
        );
        entry.set_alignment(1);
        builder.cast(Opcode::PtrToInt, builder.freeze(entry, ""), int, "")
    }
}

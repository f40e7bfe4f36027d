//! Arrays that are tables of row pointers: the addresses of their elements, and the inspection of their rows.

use hedra_isl::{Dim, Id, Set};
use hedra_llvm::ir::{Opcode, Predicate, Value};
use hedra_scop::{RowTable, Rows};

use crate::Result;
use crate::control::Steps;
use crate::emitter::Emitter;
use crate::integer::{Int, Interval};
use crate::overlap::Span;
use crate::spans::Spans;

/// The parameter that stands for the row that is being inspected.
const ROW: &str = "inspected_row";

impl Emitter<'_> {
    /// Goes on only if whatever is written lies apart from all other rows, tables and arrays. That takes a sort of
    /// the rows, so it comes after all other checks.
    pub fn inspect_rows(&mut self) -> Result<()> {
        let Some(rows) = &self.scop.rows else { return Ok(()) };
        self.require_hoisted_out_of_rows(rows)?;
        let others = rows.others.written.len() + rows.others.read_only.len();
        let mut count = self.constant((others + rows.tables.len()) as i128)?;
        for table in &rows.tables {
            let range = self.range_of(&table.elements, 0)?;
            self.row_ranges.insert(table.array, range);
            count = self.add(count, self.length(range)?)?;
        }

        let spans = self.start_spans(count)?;
        for (ranges, is_written) in [(&rows.others.written, true), (&rows.others.read_only, false)] {
            for range in ranges {
                let span = self.span(range)?;
                self.add_span(spans, span, is_written)?;
            }
        }
        rows.tables.iter().try_for_each(|table| self.add_table(spans, table))?;
        self.require_spans_apart(spans)
    }

    /// How many rows there are, and where, may rest on hoisted values that a store into a row replaces. So the rows
    /// of such stores are compared with those values first.
    fn require_hoisted_out_of_rows(&mut self, rows: &Rows) -> Result<()> {
        if let Some(table) = rows.threatening.and_then(|array| self.scop.row_table(array)) {
            let others = rows.others.written.iter().map(|it| self.span(it)).collect::<Result<Vec<_>>>()?;
            let entries = self.entries(table, &table.elements)?;
            others.into_iter().try_for_each(|other| self.require_apart(&[other], &[entries]))?;
            self.require_rows_to_miss_hoisted(table, &table.elements)?;
        }
        Ok(())
    }

    /// Goes on only if the `elements` of a table miss its entries and all that was loaded so far.
    ///
    /// The scan stops at the first row that overlaps, which keeps it inside the table. Up to that row the program sees
    /// the same values, so it reads the entry of some such row, and the entries before that one are in the same object.
    pub fn require_rows_to_miss_hoisted(&mut self, table: &RowTable, elements: &Set) -> Result<()> {
        let first = self.range_of(elements, 0)?.first;
        self.require(self.compare(Predicate::Sge, first, self.constant(0)?)?);
        let mut kept = self.preloaded_from.clone();
        kept.push(self.entries(table, elements)?);
        self.for_each_row(table, elements, |this, row| this.require_apart(&[row], &kept))
    }

    fn add_table(&mut self, spans: Spans, table: &RowTable) -> Result<()> {
        let entries = self.entries(table, &table.elements)?;
        self.add_span(spans, entries, false)?;
        self.for_each_row(table, &table.elements, |this, row| this.add_span(spans, row, table.is_written))
    }

    /// The bytes of the table that lead to these `elements`.
    fn entries(&mut self, table: &RowTable, elements: &Set) -> Result<Span> {
        let Steps { first, last, .. } = self.range_of(elements, 0)?;
        let (stride, offset) = (i128::from(table.stride), i128::from(table.offset));
        let pointer_bytes = self.module.alloc_size(self.context.pointer_type()).unwrap_or(0);
        Ok(Span {
            base: self.outside(table.table)?,
            first: self.scaled(first, stride, offset)?,
            end: self.scaled(last, stride, offset + i128::from(pointer_bytes))?,
        })
    }

    fn scaled(&self, count: Int, size: i128, more: i128) -> Result<Int> {
        self.add(self.mul(count, self.constant(size)?)?, self.constant(more)?)
    }

    /// Writes a loop that visits, of each row, just the part that holds `elements`: rows may be ragged.
    fn for_each_row(
        &mut self,
        table: &RowTable,
        elements: &Set,
        visit: impl FnOnce(&mut Self, Span) -> Result<()>,
    ) -> Result<()> {
        let rows = self.range_of(elements, 0)?;
        let named = elements.set_dim_id(Dim::Set, 0, &Id::new(&self.scop.ctx, ROW));
        let (columns, known) = (named.move_dims(Dim::Param, 0, Dim::Set, 0, 1), &self.scop.contexts.known);
        let is_touched = hedra_ast::condition(&columns.params(), known)?;
        let least = hedra_ast::value(&columns.dim_min(0), known)?;
        let greatest = hedra_ast::value(&columns.dim_max(0), known)?;
        let size = i128::from(self.element_bytes(table.array));
        let count = self.length(rows)?;
        let word = self.context.int_type(64);
        self.for_each(word.zero(), self.builder.sext_or_trunc(count.value, word, ""), |this, position| {
            let number = this.wrapping_add(this.builder.sext_or_trunc(rows.first.value, word, ""), position);
            let row = this.int_in(number, Interval::signed(64))?;
            this.parameters.insert(ROW.into(), row);
            this.only_if(this.condition(&is_touched)?, "polly.inspect", |this| {
                let first = this.scaled(this.integer(&least)?, size, 0)?;
                let end = this.scaled(this.integer(&greatest)?, size, size)?;
                visit(this, Span { base: this.row_start(table, row)?, first, end })
            })
        })
    }

    /// The idle lanes of a register tile have rows that the table may lack, so they take the nearest.
    pub fn address_in_row(&self, table: &RowTable, row: Int, column: Int) -> Result<Value> {
        let range = self.row_ranges.get(&table.array).ok_or_else(|| self.unavailable(table.table))?;
        let start = self.row_start(table, self.max(self.min(row, range.last)?, range.first)?)?;
        self.annotate_as_constant(start);
        let column = self.builder.sext_or_trunc(column.value, self.context.int_type(64), "");
        let name = format!("polly.access.{}", self.scop.arrays[table.array].name);
        Ok(self.builder.gep(self.bytes_type(self.element_bytes(table.array)), start, &[column], &name))
    }

    fn row_start(&self, table: &RowTable, row: Int) -> Result<Value> {
        let int = self.context.int_type(64);
        let row = self.builder.sext_or_trunc(row.value, int, "");
        let scaled = self.builder.binary(Opcode::Mul, row, int.const_int(table.stride.into()), "");
        let field = self.wrapping_add(self.outside(table.table)?, int.const_int(table.offset.into()));
        let start = self.builder.load(field.ty(), self.wrapping_add(field, scaled), "polly.row");
        start.set_alignment(1);
        Ok(start)
    }
}

//! Which entries of a table of rows the guard may read.
//!
//! A number beside a table, or the length in a check on its subscript, may belong to something else. So the guard reads
//! ahead only where the language says that the entries exist, and elsewhere [in the nest's own order](super::scan).

use std::iter;

use hedra_lift::detect::{Entry, Field};
use hedra_lift::polynomial::Polynomial;
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use super::Guard;
use super::bounds::Interval;
use super::facts::{Relation, entry_condition};
use super::scan::Sweep;
use crate::exits::{LoopTest, SideExit, ordinary_exit};

/// The rows whose entries a load reads.
#[derive(Clone, Copy)]
pub(crate) enum Rows {
    /// The table is known to have all these.
    Present(Interval),
    /// The table is known to have a row only if the nest gets past the rows before it.
    InTurn(Sweep),
}

impl Guard<'_> {
    /// The field that `load` reads and the rows in which it may.
    pub(crate) fn inspect(&mut self, load: Value) -> Option<(Field, Rows)> {
        let entry = Entry::of(self.analyses, load).filter(|_| !(load.is_volatile() || load.is_atomic()))?;
        let block = load.block()?;
        let facts = self.facts_at(block)?;
        let field = Field { table: self.invariant(entry.field.table)?, ..entry.field };
        let row = self.exact_form(entry.index)?.plus(&Polynomial::constant(entry.shift))?;
        let range = self.interval(&row, &facts)?;
        let rows = if let Some(count) = self.row_count(entry.field, field.table, block) {
            let count = self.builder.sext_or_trunc(self.builder.freeze(count, ""), range.high.ty(), "");
            self.require_that(self.wide(0), Predicate::Sle, range.low);
            self.require_that(range.high, Predicate::Slt, count);
            Rows::Present(range)
        } else if !self.is_before_open_exits(block) {
            return None;
        } else if self.is_indexed_safely(load, field.table, &row) {
            Rows::Present(range)
        } else {
            Rows::InTurn(self.sweep(load, &row, range)?)
        };
        self.require_that(range.low, Predicate::Sle, range.high);
        self.prepare_to_scan(load, field, range)?;
        Some((field, rows))
    }

    /// The dominators of `block` in the nest.
    fn way_to(&self, block: Block) -> Vec<Block> {
        let dominators = iter::successors(Some(block), |&it| self.analyses.immediate_dominator(it));
        dominators.take_while(|&it| self.nest.contains(it)).collect()
    }

    /// The comparisons that were found true on the way to `block`, each with the block that makes it.
    fn tests_before(&self, block: Block) -> Vec<(Relation, Block)> {
        let test = |it: Block| {
            let (branch, truth) = entry_condition(it)?;
            Some((Relation::of(branch.condition()?, truth)?, branch.block()?))
        };
        self.way_to(block).into_iter().filter_map(test).collect()
    }

    /// The distance in entries from the table to another pointer, as `vector::size` computes it, if the way to `block`
    /// compares with that. Only pointers into one array may be subtracted, so all between them can be read.
    fn row_count(&mut self, field: Field, table: Value, block: Block) -> Option<Value> {
        if let Some(&known) = self.row_counts.get(&(table, field.stride)) {
            return Some(known);
        }
        let loops = self.analyses.loop_of(block)?.and_parents().take_while(|&it| self.nest.contains_loop(it));
        let limits = loops.filter_map(|counted| Some(LoopTest::of(self.analyses, counted)?.limit));
        let compared = self.tests_before(block).into_iter().map(|(relation, _)| relation.greater);
        let candidates: Vec<_> = limits.chain(compared).collect();
        let count = candidates.into_iter().find_map(|count| {
            let begin = span_start(count, field.stride)?;
            (self.invariant(begin)? == table).then(|| self.invariant(count))?
        })?;
        self.row_counts.insert((table, field.stride), count);
        Some(count)
    }

    /// Whether Rust checks the subscripts of this table. Safe Rust reads only rows that exist, so a row exists if the
    /// conditions on the way to `load` hold for it. This requires those conditions.
    fn is_indexed_safely(&mut self, load: Value, table: Value, row: &Polynomial) -> bool {
        let Some(block) = load.block().filter(|_| load.metadata("tbaa").is_none()) else { return false };
        let checks = self.tests_before(block).into_iter().filter(|&(_, from)| SideExit::of(from).is_some());
        let is_known = self.checked_tables.contains(&table)
            || (checks.into_iter().any(|(check, _)| self.form(check.lesser).as_ref() == Some(row))
                && block
                    .function()
                    .module()
                    .functions()
                    .iter()
                    .any(|it| it.name().contains("panic_bounds_check")));
        if is_known {
            self.checked_tables.insert(table);
        }
        is_known && self.way_to(block).into_iter().all(|it| self.accounts_for_entering(it))
    }

    /// Whether the condition under which `block` runs is among the facts, is required, or is about no integer.
    fn accounts_for_entering(&mut self, block: Block) -> bool {
        let [from] = block.predecessors()[..] else { return true };
        let is_loop_test =
            self.analyses.loop_of(from).and_then(|it| ordinary_exit(self.analyses, it)) == Some(from);
        if from.successors().len() == 1 || is_loop_test || SideExit::of(from).is_some() {
            return true;
        }
        entry_condition(block).and_then(|(branch, truth)| Some((branch.condition()?, truth))).is_some_and(
            |(condition, truth)| {
                condition.is_a(Opcode::FCmp)
                    || self.facts.get(&block).is_some_and(|learnt| !learnt.is_empty())
                    || self.require_invariant(condition, truth).is_some()
            },
        )
    }
}

/// The `begin` of `(end - begin) / stride`.
fn span_start(count: Value, stride: i64) -> Option<Value> {
    let by = count.operand(1)?.as_int()?;
    let divisor = match count.opcode()? {
        Opcode::SDiv | Opcode::UDiv => by,
        Opcode::AShr | Opcode::LShr => 1_i64.checked_shl(by.try_into().ok()?)?,
        _ => return None,
    };
    let bytes = count.operand(0).filter(|it| divisor == stride && it.is_a(Opcode::Sub))?;
    bytes.operands().iter().all(|it| it.is_a(Opcode::PtrToInt)).then(|| bytes.operand(1)?.operand(0))?
}

//! Reads the entries of a table whose length is not known, in the order in which the nest reads them.
//!
//! The nest may stop at a short row, or overwrite its own bounds by a store into a row, and the table may end there. So
//! the guard tests each row before it reads the next. It reads the first row at the point where the nest first does. It
//! reads the others after it has checked the rest of the loop that sweeps the table, and thus everything that the nest
//! does before it reads the second row.

use hedra_ir::mark_done;
use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use super::Guard;
use super::bounds::Interval;
use crate::exits::{ordinary_exit, stay_condition};

/// The rows that `load` reads: one in each iteration of a loop.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    load: Value,
    over: Loop,
    first_row: Value,
    /// 1 or -1.
    direction: i64,
    last_iteration: Value,
}

/// Computes an `i1` that must be true of a row.
pub(crate) type RowTest = Box<dyn Fn(&Guard, Value) -> Value>;

impl Guard<'_> {
    /// Requires that `load` run in each iteration of the loop that moves its `row`.
    pub(crate) fn sweep(&mut self, load: Value, row: &Polynomial, rows: Interval) -> Option<Sweep> {
        let block = load.block()?;
        let over = self.loop_that_sweeps(row, block)?;
        self.require_to_run(block, Some(over))?;
        let (facts, exit) = (self.facts_at(block)?, ordinary_exit(self.analyses, over)?);
        // The rows must not include that of an iteration which only makes the loop's test.
        if exit != block && self.analyses.dominates(exit, block) {
            let (condition, truth) = stay_condition(over, exit)?;
            self.require_always(condition, truth, &facts)?;
        }
        let direction = row.coefficient_of(self.variables.iteration(over)).as_constant()?;
        let first_row = if direction > 0 { rows.low } else { rows.high };
        let last_iteration = self.builder.binary(Opcode::Sub, rows.high, rows.low, "");
        Some(Sweep { load, over, first_row, direction, last_iteration })
    }

    /// Gives the first row, whose entry the chain may then read.
    pub(crate) fn reach_first_row(&mut self, sweep: Sweep) -> Option<Value> {
        self.catch_up_with(sweep.load.block())?;
        Some(sweep.first_row)
    }

    /// Requires `test` of the rows after the first, once they are known to exist.
    pub(crate) fn require_of_other_rows(&mut self, sweep: Sweep, test: RowTest) {
        self.scans.push((sweep, test));
    }

    /// Emits the pending scans of all loops that end before `block`. Without a block, emits them all.
    pub(crate) fn catch_up_with(&mut self, block: Option<Block>) -> Option<()> {
        let code = if self.scans.is_empty() { Vec::new() } else { self.instructions() };
        let place = |instruction: Value| code.iter().position(|&it| it == instruction);
        let end = |over: Loop| code.iter().rposition(|it| it.block().is_some_and(|it| over.contains(it)));
        let now = block.map_or(Some(code.len()), |block| place(block.first_instruction()?));
        self.scans
            .sort_by_key(|(sweep, _)| (end(sweep.over), u32::MAX - sweep.over.depth(), place(sweep.load)));
        while let Some(&(Sweep { over, .. }, _)) = self.scans.first().filter(|(it, _)| end(it.over) < now) {
            let open = self.open_exit().and_then(|exit| place(exit.branch));
            if open.is_some() && open <= end(over) {
                return self.give_up();
            }
            let together: Vec<_> = self.scans.extract_if(.., |(sweep, _)| sweep.over == over).collect();
            self.scan_together(&together)?;
        }
        self.test_requirements();
        Some(())
    }

    /// The sweeps are of one loop, in its order.
    fn scan_together(&mut self, scans: &[(Sweep, RowTest)]) -> Option<()> {
        let last = scans.first()?.0.last_iteration;
        scans.iter().for_each(|(sweep, _)| self.require_that(sweep.last_iteration, Predicate::Eq, last));
        self.test_requirements();
        let before = self.builder.block();
        let [head, body, after] =
            ["hedra.inspect", "hedra.inspect.row", "hedra.guard"].map(|it| self.new_block(it));
        self.builder.branch(head);
        self.builder.move_to_end(head);
        let iteration = self.builder.phi(last.ty(), "");
        iteration.add_incoming(self.wide(1), before);
        self.builder.branch_if(self.builder.icmp(Predicate::Sle, iteration, last, ""), body, after);
        self.builder.move_to_end(body);
        for (sweep, test) in scans {
            let row =
                self.builder.binary(Opcode::Add, sweep.first_row, self.times(iteration, sweep.direction), "");
            self.require(test(self, row));
            self.test_requirements();
        }
        iteration.add_incoming(self.plus(iteration, 1), self.builder.block());
        self.builder.branch(head);
        mark_done(&[self.builder.block()]);
        self.builder.move_to_end(after);
        Some(())
    }
}

//! Bounds loop counters by their starts and by the tests that their loops must pass.

use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use super::exits::{LoopTest, is_in_each_iteration, ordinary_exit, step_of};
use super::guard::Guard;
use super::intervals::Interval;
use super::is_inside;
use super::predicates::is_strict;

impl Guard<'_> {
    /// The values that a phi of a loop's header can have when block `at` uses it.
    pub(super) fn counter_interval(&mut self, phi: Value, at: Block) -> Option<Interval> {
        let counted = self.analyses.loop_headed_by(phi.block()?).filter(|counted| counted.contains(at))?;
        let test = LoopTest::of(self.analyses, counted)?;
        let tested = self.tested_counter(counted, &test, at)?;
        if phi == test.counter {
            return Some(tested);
        }
        // Another counter takes as many steps as the tested one.
        let (step, start) = (i128::from(step_of(self.analyses, phi)?), self.start_of(phi, counted)?);
        let span = self.builder.binary(Opcode::Sub, tested.high, tested.low, "");
        let steps = self.builder.binary(Opcode::SDiv, span, self.wide(test.step.unsigned_abs().into()), "");
        let travel = self.builder.binary(Opcode::Mul, steps, self.wide(step), "");
        let moved = |end| self.builder.binary(Opcode::Add, end, travel, "");
        Some(if step > 0 {
            Interval { high: moved(start.high), ..start }
        } else {
            Interval { low: moved(start.low), ..start }
        })
    }

    fn tested_counter(&mut self, counted: Loop, test: &LoopTest, at: Block) -> Option<Interval> {
        let (start, limit) = (self.start_of(test.counter, counted)?, self.limit_of(test, counted)?);

        // Counting down mirrors counting up.
        let (step, offset) = (i128::from(test.step), i128::from(test.offset));
        let ends = |Interval { low, high }| if step > 0 { (low, high) } else { (high, low) };
        let ((first, latest_start), (nearest_limit, furthest_limit)) = (ends(start), ends(limit));
        let last_passed =
            self.plus(furthest_limit, -offset - step.signum() * i128::from(is_strict(test.predicate)));
        let further = if step > 0 { "llvm.smax" } else { "llvm.smin" };
        let last_seen = self.extreme(further, &[latest_start, self.plus(last_passed, step)])?;

        let seen = self.hull(&[first, last_seen])?;
        let tested = Interval { low: self.plus(seen.low, offset), high: self.plus(seen.high, offset) };
        for interval in [seen, tested] {
            self.require_to_fit(interval, test.counter.ty().int_bits()?);
        }
        if test.predicate.is_unsigned() {
            self.require_non_negative(tested);
            self.require_non_negative(limit);
        } else if test.predicate == Predicate::Ne {
            let order = if step > 0 { Predicate::Sle } else { Predicate::Sge };
            self.require_that(self.plus(latest_start, offset), order, nearest_limit);
        }
        let last = if self.follows(test.block, at) { last_passed } else { last_seen };
        Some(if step > 0 { Interval { low: first, high: last } } else { Interval { low: last, high: first } })
    }

    fn start_of(&mut self, phi: Value, counted: Loop) -> Option<Interval> {
        let preheader = counted.preheader()?;
        self.interval(phi.incoming_from(preheader)?, preheader)
    }

    /// A counter could step past a limit that moves, if only inequality is tested.
    fn limit_of(&mut self, test: &LoopTest, counted: Loop) -> Option<Interval> {
        if test.predicate == Predicate::Ne && is_inside(test.limit, counted) {
            self.invariant(test.limit)?;
        }
        self.interval(test.limit, counted.preheader()?)
    }

    /// An `i1` that implies that `block` runs in every iteration of the nest's loops around it, and that each
    /// of those has one, unless a side exit is taken first.
    pub(super) fn where_it_runs(&mut self, block: Block) -> Option<Value> {
        let (nest, mut inner, mut runs) = (self.nest, block, self.builder.context().const_bool(true));
        for around in
            self.analyses.loop_of(block)?.and_parents().take_while(|&around| nest.contains_loop(around))
        {
            let exit = ordinary_exit(self.analyses, around)
                .filter(|_| is_in_each_iteration(self.analyses, inner, around))?;
            if self.follows(exit, inner) {
                let test = LoopTest::of(self.analyses, around)?;
                let (start, limit) = (self.start_of(test.counter, around)?, self.limit_of(&test, around)?);
                let [low, high] = [start.low, start.high].map(|end| self.plus(end, test.offset.into()));
                self.require_to_fit(Interval { low, high }, test.counter.ty().int_bits()?);
                runs = self.builder.binary(
                    Opcode::And,
                    self.relation(Interval { low, high }, test.predicate, limit)?,
                    runs,
                    "",
                );
            }
            inner = around.header();
        }
        Some(runs)
    }

    /// Whether `index` is a counter, give or take a constant, that takes every value of its interval.
    pub(super) fn sweeps_its_interval(&mut self, index: Value) -> Option<()> {
        let adds_constant = index.is_a(Opcode::Add) && index.operand(1)?.is_const_int();
        if adds_constant || matches!(index.opcode()?, Opcode::SExt | Opcode::ZExt) {
            self.step()?;
            return self.sweeps_its_interval(index.operand(0)?);
        }
        let counted = self.analyses.loop_headed_by(index.block()?)?;
        let test = LoopTest::of(self.analyses, counted)
            .filter(|test| test.counter == index && test.step.unsigned_abs() == 1)?;
        self.invariant(index.incoming_from(counted.preheader()?)?)?;
        self.invariant(test.limit).map(drop)
    }

    /// Whether the loops around `own` have passed there all the tests that they have passed at `user`.
    pub(super) fn knows_as_much(&self, own: Block, user: Block) -> bool {
        let loops = self.analyses.loop_of(own).into_iter().flat_map(Loop::and_parents);
        let mut tests = loops.filter_map(|around| ordinary_exit(self.analyses, around));
        tests.all(|test| self.follows(test, own) || !self.follows(test, user))
    }

    /// Whether `block` can be reached only by way of the branch that ends `test`.
    fn follows(&self, test: Block, block: Block) -> bool {
        test != block && self.analyses.dominates(test, block)
    }
}

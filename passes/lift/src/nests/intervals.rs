//! Emits code before a nest that bounds the integers in it, by interval arithmetic.
//!
//! Bounds are read as signed and computed in 128 bits. They hold, and no operation on the way wraps,
//! whenever all that was required on the way is true.

use hedra_llvm::analysis::{Analyses, Loop, ScevKind};
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Type, Value};
use indexmap::{IndexMap, IndexSet};

use super::is_inside;
use super::version::{is_dead_end, is_side_exit};

const WIDE_BITS: u32 = 128;
/// How many values of one nest are bounded.
const MAX_STEPS: u32 = 1000;

/// Inclusive.
#[derive(Clone, Copy)]
struct Interval {
    low: Value,
    high: Value,
}

/// A loop goes on from `block` only if `counter + offset` relates to `limit` by `predicate`.
struct LoopTest {
    block: Block,
    offset: i64,
    predicate: Predicate,
    limit: Value,
}

pub(super) struct Intervals<'a> {
    analyses: &'a Analyses,
    nest: Loop,
    builder: Builder,
    wide: Type,
    /// By value, and by the block that it is used in.
    known: IndexMap<(Value, Block), Option<Interval>>,
    requirements: IndexSet<Value>,
    /// The instructions of the nest that never wrap, or extend a negative number, where they stand.
    pub exact: IndexSet<Value>,
    steps: u32,
}

impl<'a> Intervals<'a> {
    /// Code goes where `builder` stands, which is before the nest.
    pub fn new(analyses: &'a Analyses, nest: Loop, builder: Builder) -> Self {
        let wide = builder.context().int_type(WIDE_BITS);
        let (known, requirements, exact) = Default::default();
        Self { analyses, nest, builder, wide, known, requirements, exact, steps: MAX_STEPS }
    }

    /// The `i1` that says whether all requirements are met.
    pub fn all_met(&self) -> Value {
        let all = self
            .requirements
            .iter()
            .copied()
            .reduce(|all, next| self.builder.binary(Opcode::And, all, next, ""));
        // A parameter may be poison where the nest would not have used it.
        self.builder.freeze(all.unwrap_or(self.builder.context().const_bool(true)), "hedra.in_range")
    }

    /// Requires enough for an `i1` to be `truth` each time that block `at` uses it.
    pub fn require_always(&mut self, condition: Value, truth: bool, at: Block) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        if !is_inside(condition, self.nest) {
            self.requirements.insert(if truth { condition } else { self.builder.not(condition, "") });
            return Some(());
        }
        let is = |index, constant: bool| {
            condition.operand(index).and_then(Value::as_int) == Some(-i64::from(constant))
        };
        let parts = match condition.opcode()? {
            Opcode::ICmp => return self.require_comparison(condition, truth, at),
            Opcode::Xor if is(1, true) => return self.require_always(condition.operand(0)?, !truth, at),
            Opcode::And | Opcode::Or => [0, 1],
            Opcode::Select if is(2, false) => [0, 1],
            Opcode::Select if is(1, true) => [0, 2],
            _ => return None,
        };
        parts.into_iter().try_for_each(|index| self.require_always(condition.operand(index)?, truth, at))
    }

    /// Requires enough for `value` and all that it is computed from to be [`Self::exact`].
    pub fn require_exact(&mut self, value: Value) -> Option<()> {
        self.of(value, value.block()?).map(drop)
    }

    fn require_comparison(&mut self, comparison: Value, truth: bool, at: Block) -> Option<()> {
        let predicate = if truth { comparison.predicate()? } else { negated(comparison.predicate()?) };
        let (left, right) = (self.of(comparison.operand(0)?, at)?, self.of(comparison.operand(1)?, at)?);
        let (lesser, greater) = match direction(predicate) {
            1 => (left, right),
            -1 => (right, left),
            _ if predicate == Predicate::Ne => {
                let below = self.builder.icmp(Predicate::Slt, left.high, right.low, "");
                let above = self.builder.icmp(Predicate::Sgt, left.low, right.high, "");
                self.requirements.insert(self.builder.binary(Opcode::Or, below, above, ""));
                return Some(());
            }
            _ => return None,
        };
        if predicate.is_unsigned() {
            self.require_non_negative(lesser);
        }
        self.require_at_most(self.plus(lesser.high, is_strict(predicate).into()), greater.low);
        Some(())
    }

    /// The values that `value` can have when block `at` uses it.
    fn of(&mut self, value: Value, at: Block) -> Option<Interval> {
        let bits = value.ty().int_bits().filter(|&bits| bits <= WIDE_BITS / 2)?;
        let is_inside = is_inside(value, self.nest);
        let key = (value, if is_inside { at } else { self.nest.header() });
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        self.steps = self.steps.checked_sub(1)?;
        // A value that depends on itself has no bounds.
        self.known.insert(key, None);
        let interval = if is_inside {
            let interval = self.of_instruction(value, at)?;
            self.require_to_fit(interval, bits);
            if value.block().is_some_and(|own| self.knows_as_much(own, at)) {
                self.exact.insert(value);
            }
            interval
        } else {
            let point = self.builder.sext_or_trunc(value, self.wide, "");
            Interval { low: point, high: point }
        };
        self.known.insert(key, Some(interval));
        Some(interval)
    }

    fn of_instruction(&mut self, value: Value, at: Block) -> Option<Interval> {
        let constant = value.operand(1).and_then(Value::as_int).map(i128::from);
        let mut operand = |index| self.of(value.operand(index)?, at);
        match (value.opcode()?, constant) {
            (Opcode::Phi, _) => self.of_phi(value, at),
            (Opcode::SExt | Opcode::Trunc, _) => operand(0),
            (Opcode::ZExt, _) => operand(0).inspect(|&narrow| self.require_non_negative(narrow)),
            (Opcode::Add | Opcode::Or, _) if value.is_a(Opcode::Add) || value.is_disjoint_or() => {
                let (left, right) = (operand(0)?, operand(1)?);
                Some(self.pairwise(Opcode::Add, left, right))
            }
            (Opcode::Sub, _) => {
                let (left, Interval { low, high }) = (operand(0)?, operand(1)?);
                Some(self.pairwise(Opcode::Sub, left, Interval { low: high, high: low }))
            }
            (Opcode::Xor, Some(-1)) => {
                let Interval { low, high } = operand(0)?;
                Some(self.pairwise(Opcode::Sub, self.between(-1, -1), Interval { low: high, high: low }))
            }
            (Opcode::Mul, _) => {
                let (left, right @ Interval { low, high }) = (operand(0)?, operand(1)?);
                let crossed = self.pairwise(Opcode::Mul, left, Interval { low: high, high: low });
                let straight = self.pairwise(Opcode::Mul, left, right);
                self.hull(&[straight.low, straight.high, crossed.low, crossed.high])
            }
            (opcode @ (Opcode::Shl | Opcode::AShr), Some(shift @ 0..63)) => {
                operand(0).map(|shifted| self.pairwise(opcode, shifted, self.between(shift, shift)))
            }
            (Opcode::LShr, Some(shift @ 0..63)) => {
                let shifted = operand(0)?;
                self.require_non_negative(shifted);
                Some(self.pairwise(Opcode::AShr, shifted, self.between(shift, shift)))
            }
            (Opcode::And, Some(mask @ 0..)) => Some(self.between(0, mask)),
            (Opcode::URem, Some(divisor @ 1..)) => Some(self.between(0, divisor - 1)),
            (Opcode::Select, _) => {
                let (first, second) = (operand(1)?, operand(2)?);
                self.hull(&[first.low, first.high, second.low, second.high])
            }
            (Opcode::Call, _) => self.of_extremum(value, at),
            _ => None,
        }
    }

    fn of_extremum(&mut self, call: Value, at: Block) -> Option<Interval> {
        let (signed, is_unsigned) = match call.intrinsic_name()?.as_str() {
            "llvm.smin" => ("llvm.smin", false),
            "llvm.smax" => ("llvm.smax", false),
            "llvm.umin" => ("llvm.smin", true),
            "llvm.umax" => ("llvm.smax", true),
            _ => return None,
        };
        let (first, second) = (self.of(call.operand(0)?, at)?, self.of(call.operand(1)?, at)?);
        if is_unsigned {
            self.require_non_negative(first);
            self.require_non_negative(second);
        }
        let (low, high) = (
            self.extreme(signed, &[first.low, second.low])?,
            self.extreme(signed, &[first.high, second.high])?,
        );
        Some(Interval { low, high })
    }

    /// Bounds a counter by its start and by a test that its loop must pass to go on.
    fn of_phi(&mut self, phi: Value, at: Block) -> Option<Interval> {
        let counted = self.analyses.loop_headed_by(phi.block()?).filter(|counted| counted.contains(at))?;
        let ScevKind::AddRec { step, over, .. } = self.analyses.scev(phi)?.kind() else { return None };
        let (step, preheader) = (step.as_i64().filter(|_| over == counted)?, counted.preheader()?);
        let start = self.of(phi.incoming_from(preheader)?, preheader)?;
        let test = counted
            .exiting_blocks()
            .into_iter()
            .find_map(|block| self.loop_test(phi, step, counted, block))?;
        let limit = self.of(test.limit, preheader)?;

        // Counting down mirrors counting up.
        let (sign, step, offset) = (i128::from(step.signum()), i128::from(step), i128::from(test.offset));
        let ends = |Interval { low, high }| if sign > 0 { (low, high) } else { (high, low) };
        let ((first, latest_start), (nearest_limit, furthest_limit)) = (ends(start), ends(limit));
        let last_passed = self.plus(furthest_limit, -offset - sign * i128::from(is_strict(test.predicate)));
        let further = if sign > 0 { "llvm.smax" } else { "llvm.smin" };
        let last_seen = self.extreme(further, &[latest_start, self.plus(last_passed, step)])?;

        let (seen, tested) =
            (self.hull(&[first, last_seen])?, [first, last_seen].map(|end| self.plus(end, offset)));
        let (tested, bits) = (self.hull(&tested)?, phi.ty().int_bits()?);
        self.require_to_fit(seen, bits);
        self.require_to_fit(tested, bits);
        if test.predicate.is_unsigned() {
            self.require_non_negative(tested);
            self.require_non_negative(limit);
        } else if test.predicate == Predicate::Ne {
            let reached = self.plus(latest_start, offset);
            let (lesser, greater) =
                if sign > 0 { (reached, nearest_limit) } else { (nearest_limit, reached) };
            self.require_at_most(lesser, greater);
        }
        let last = if self.follows(test.block, at) { last_passed } else { last_seen };
        Some(if sign > 0 { Interval { low: first, high: last } } else { Interval { low: last, high: first } })
    }

    /// The test at the end of `block`, if every iteration makes it and it stops `counter` from running away.
    fn loop_test(&self, counter: Value, step: i64, counted: Loop, block: Block) -> Option<LoopTest> {
        let analyses = self.analyses;
        let in_each_iteration = analyses.loop_of(block) == Some(counted)
            && counted.latches().into_iter().all(|latch| analyses.dominates(block, latch));
        let branch = block.terminator().filter(|end| in_each_iteration && end.is_a(Opcode::Br))?;
        let (comparison, successors) =
            (branch.condition().filter(|it| it.is_a(Opcode::ICmp))?, branch.successors());
        let stays = successors.iter().position(|&next| counted.contains(next))?;
        if is_dead_end(successors[1 - stays]) {
            return None;
        }
        let predicate = if stays == 0 { comparison.predicate()? } else { negated(comparison.predicate()?) };
        [(0, predicate), (1, swapped(predicate))].into_iter().find_map(|(side, predicate)| {
            let (tested, limit) = (comparison.operand(side)?, comparison.operand(1 - side)?);
            let stops = direction(predicate) == step.signum()
                || (predicate == Predicate::Ne && step.abs_diff(0) == 1);
            if !stops
                || tested.ty() != counter.ty()
                || !analyses.is_loop_invariant(analyses.scev(limit)?, counted)
            {
                return None;
            }
            let offset = analyses.scev_minus(analyses.scev(tested)?, analyses.scev(counter)?)?.as_i64()?;
            Some(LoopTest { block, offset, predicate, limit })
        })
    }

    /// Whether `block` can be reached only by way of the branch that ends `test`.
    fn follows(&self, test: Block, block: Block) -> bool {
        test != block && self.analyses.dominates(test, block)
    }

    /// Whether the loops around `own` have passed there all the tests that they have passed at `user`.
    fn knows_as_much(&self, own: Block, user: Block) -> bool {
        let mut loops = self.analyses.loop_of(own).into_iter().flat_map(Loop::and_parents);
        loops.all(|around| {
            let mut tests = around.exiting_blocks().into_iter().filter(|&test| !is_side_exit(test));
            tests.all(|test| self.follows(test, own) || !self.follows(test, user))
        })
    }

    fn require_at_most(&mut self, lesser: Value, greater: Value) {
        self.requirements.insert(self.builder.icmp(Predicate::Sle, lesser, greater, ""));
    }

    fn require_non_negative(&mut self, interval: Interval) {
        self.require_at_most(self.wide.zero(), interval.low);
    }

    /// Both ends are held in, since those of a loop that never runs may be the wrong way round.
    fn require_to_fit(&mut self, interval: Interval, bits: u32) {
        let all = self.between(-(1 << (bits - 1)), (1 << (bits - 1)) - 1);
        for end in [interval.low, interval.high] {
            self.require_at_most(all.low, end);
            self.require_at_most(end, all.high);
        }
    }

    fn between(&self, low: i128, high: i128) -> Interval {
        Interval { low: self.wide.const_int(low), high: self.wide.const_int(high) }
    }

    fn plus(&self, bound: Value, constant: i128) -> Value {
        self.builder.binary(Opcode::Add, bound, self.wide.const_int(constant), "")
    }

    fn pairwise(&self, opcode: Opcode, left: Interval, right: Interval) -> Interval {
        let (low, high) = (
            self.builder.binary(opcode, left.low, right.low, ""),
            self.builder.binary(opcode, left.high, right.high, ""),
        );
        Interval { low, high }
    }

    fn hull(&self, bounds: &[Value]) -> Option<Interval> {
        Some(Interval { low: self.extreme("llvm.smin", bounds)?, high: self.extreme("llvm.smax", bounds)? })
    }

    fn extreme(&self, intrinsic: &str, bounds: &[Value]) -> Option<Value> {
        let (&first, rest) = bounds.split_first()?;
        rest.iter()
            .try_fold(first, |all, &next| self.builder.intrinsic(intrinsic, &[self.wide], &[all, next], ""))
    }
}

/// 1 if the left side is the lesser, -1 if it is the greater.
fn direction(predicate: Predicate) -> i64 {
    use Predicate::*;
    match predicate {
        Slt | Sle | Ult | Ule => 1,
        Sgt | Sge | Ugt | Uge => -1,
        Eq | Ne => 0,
    }
}

fn is_strict(predicate: Predicate) -> bool {
    use Predicate::*;
    matches!(predicate, Slt | Ult | Sgt | Ugt | Ne)
}

fn negated(predicate: Predicate) -> Predicate {
    use Predicate::*;
    counterpart(predicate, &[(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt)])
}

fn swapped(predicate: Predicate) -> Predicate {
    use Predicate::*;
    counterpart(predicate, &[(Slt, Sgt), (Sle, Sge), (Ult, Ugt), (Ule, Uge)])
}

fn counterpart(predicate: Predicate, pairs: &[(Predicate, Predicate)]) -> Predicate {
    let mut both_ways = pairs.iter().flat_map(|&(first, second)| [(first, second), (second, first)]);
    both_ways.find(|&(first, _)| first == predicate).map_or(predicate, |(_, second)| second)
}

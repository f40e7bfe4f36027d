//! Emits code in a guard that bounds the integers of its nest, by interval arithmetic.
//!
//! Bounds are read as signed and computed in 128 bits. They hold, and no operation on the way wraps,
//! whenever all that was required on the way is true.

use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use super::guard::Guard;
use super::predicates::{direction, given, is_strict};

const WIDE_BITS: u32 = 128;

/// Inclusive.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub low: Value,
    pub high: Value,
}

impl Guard<'_> {
    /// Requires enough for an `i1` to be `truth` each time that block `at` uses it.
    pub(super) fn require_always(&mut self, condition: Value, truth: bool, at: Block) -> Option<()> {
        self.step()?;
        if let Some(invariant) = self.invariant(condition) {
            self.require_that(
                self.builder.freeze(invariant, ""),
                Predicate::Eq,
                condition.ty().context().const_bool(truth),
            );
            return Some(());
        }
        let is = |index, constant: bool| {
            condition.operand(index).and_then(Value::as_int) == Some(-i64::from(constant))
        };
        let parts = match condition.opcode()? {
            Opcode::ICmp => {
                let (left, right) =
                    (self.interval(condition.operand(0)?, at)?, self.interval(condition.operand(1)?, at)?);
                return self.require_relation(left, given(condition.predicate()?, truth), right);
            }
            Opcode::Xor if is(1, true) => return self.require_always(condition.operand(0)?, !truth, at),
            Opcode::And | Opcode::Or => [0, 1],
            Opcode::Select if is(2, false) => [0, 1],
            Opcode::Select if is(1, true) => [0, 2],
            _ => return None,
        };
        parts.into_iter().try_for_each(|index| self.require_always(condition.operand(index)?, truth, at))
    }

    fn require_relation(&mut self, left: Interval, predicate: Predicate, right: Interval) -> Option<()> {
        self.require(self.relation(left, predicate, right)?);
        Some(())
    }

    /// An `i1` that implies that `predicate` holds between any two values of the intervals.
    pub(super) fn relation(&self, left: Interval, predicate: Predicate, right: Interval) -> Option<Value> {
        let order = if is_strict(predicate) { Predicate::Slt } else { Predicate::Sle };
        let below = |lesser: Interval, greater: Interval| {
            let is_below = self.builder.icmp(order, lesser.high, greater.low, "");
            let floor = self.wide(if predicate.is_unsigned() { 0 } else { i128::MIN });
            self.builder.binary(
                Opcode::And,
                is_below,
                self.builder.icmp(Predicate::Sge, lesser.low, floor, ""),
                "",
            )
        };
        match direction(predicate) {
            1 => Some(below(left, right)),
            -1 => Some(below(right, left)),
            _ => (predicate == Predicate::Ne)
                .then(|| self.builder.binary(Opcode::Or, below(left, right), below(right, left), "")),
        }
    }

    /// The values that `value` can have when block `at` uses it. All that it is computed from becomes exact.
    pub(super) fn interval(&mut self, value: Value, at: Block) -> Option<Interval> {
        let bits = value.ty().int_bits().filter(|&bits| bits <= WIDE_BITS / 2)?;
        let invariant = self.invariant(value);
        let key = (value, if invariant.is_none() { at } else { self.nest.header() });
        if let Some(&known) = self.intervals.get(&key) {
            return known;
        }
        self.step()?;
        // A value that depends on itself has no bounds.
        self.intervals.insert(key, None);
        let interval = if let Some(invariant) = invariant {
            // A parameter may be poison where the nest would not have used it.
            let frozen =
                if invariant.is_const_int() { invariant } else { self.builder.freeze(invariant, "") };
            let point = self.builder.sext_or_trunc(frozen, self.wide(0).ty(), "");
            Interval { low: point, high: point }
        } else {
            let interval = self.row_lengths(value).or_else(|| self.of_instruction(value, at))?;
            self.require_to_fit(interval, bits);
            if value.block().is_some_and(|own| self.knows_as_much(own, at)) {
                self.exact.insert(value);
            }
            interval
        };
        self.intervals.insert(key, Some(interval));
        Some(interval)
    }

    fn of_instruction(&mut self, value: Value, at: Block) -> Option<Interval> {
        let constant = value.operand(1).and_then(Value::as_int).map(i128::from);
        let mut operand = |index| self.interval(value.operand(index)?, at);
        match (value.opcode()?, constant) {
            (Opcode::Phi, _) => self.counter_interval(value, at),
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
        let (first, second) = (self.interval(call.operand(0)?, at)?, self.interval(call.operand(1)?, at)?);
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

    pub(super) fn require_non_negative(&mut self, interval: Interval) {
        self.require_that(self.wide(0), Predicate::Sle, interval.low);
    }

    /// Both ends are held in, since those of a loop that never runs may be the wrong way round.
    pub(super) fn require_to_fit(&mut self, interval: Interval, bits: u32) {
        let all = self.between(-(1 << (bits - 1)), (1 << (bits - 1)) - 1);
        for end in [interval.low, interval.high] {
            self.require_that(all.low, Predicate::Sle, end);
            self.require_that(end, Predicate::Sle, all.high);
        }
    }

    pub(super) fn wide(&self, constant: i128) -> Value {
        self.builder.context().int_type(WIDE_BITS).const_int(constant)
    }

    fn between(&self, low: i128, high: i128) -> Interval {
        Interval { low: self.wide(low), high: self.wide(high) }
    }

    pub(super) fn plus(&self, bound: Value, constant: i128) -> Value {
        self.builder.binary(Opcode::Add, bound, self.wide(constant), "")
    }

    fn pairwise(&self, opcode: Opcode, left: Interval, right: Interval) -> Interval {
        let (low, high) = (
            self.builder.binary(opcode, left.low, right.low, ""),
            self.builder.binary(opcode, left.high, right.high, ""),
        );
        Interval { low, high }
    }

    pub(super) fn hull(&self, bounds: &[Value]) -> Option<Interval> {
        Some(Interval { low: self.extreme("llvm.smin", bounds)?, high: self.extreme("llvm.smax", bounds)? })
    }

    pub(super) fn extreme(&self, intrinsic: &str, bounds: &[Value]) -> Option<Value> {
        let (&first, rest) = bounds.split_first()?;
        rest.iter()
            .try_fold(first, |all, &next| self.builder.intrinsic(intrinsic, &[first.ty()], &[all, next], ""))
    }
}

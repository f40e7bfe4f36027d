//! The SSA values of a time loop that repeat with a period: swapped pointers, flags, and remainders of its counter.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Value};
use indexmap::IndexMap;

use super::{MAX_PERIOD, on_cycles, period_of};
use crate::exits::LoopTest;
use crate::{instructions_in, is_inside};

/// How many operations may lie between a phi and what is computed from it alone.
const MAX_DEPTH: usize = 4;

pub(super) struct Turns {
    /// Phis of the header, with their periods.
    pub phis: IndexMap<Value, usize>,
    pub remainders: Vec<Remainder>,
}

/// Something like `(t + 1) & 1` or `t % 3`.
pub(super) struct Remainder {
    pub value: Value,
    period: usize,
    /// It repeats only while the counter plus this is not negative, and does not wrap.
    pub must_not_wrap: Option<i64>,
}

impl Turns {
    pub fn of(analyses: &Analyses, time: Loop, test: &LoopTest) -> Self {
        let next = |phi: Value| Some((phi, phi.incoming_from(*time.latches().first()?)?));
        let next: IndexMap<_, _> = time.header().phis().into_iter().filter_map(next).collect();
        let mut phis = on_cycles(&next);
        phis.extend(next.iter().filter_map(|(&phi, &next)| Some((phi, flag_period(time, phi, next)?))));
        let remainders = instructions_in(time).into_iter().filter_map(|it| Remainder::of(analyses, it, test));
        Self { phis, remainders: remainders.collect() }
    }

    pub fn periods(&self) -> impl Iterator<Item = usize> {
        self.phis.values().copied().chain(self.remainders.iter().map(|it| it.period))
    }

    /// Those that do change.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        let phis = self.phis.iter().filter(|&(_, &period)| period > 1).map(|(&phi, _)| phi);
        phis.chain(self.remainders.iter().map(|it| it.value))
    }
}

impl Remainder {
    /// Reduces `travel`, by which the counter has advanced, by whole periods, so that the dividend lies less than a
    /// period above `counter + least_offset`. Then `(t + 3) % 3` and `t % 3` become one value, and name one buffer.
    pub fn within_one_period(&self, travel: i128, least_offset: i64) -> i128 {
        let Some(offset) = self.must_not_wrap else { return travel };
        let (above_least, period) = (travel + i128::from(offset - least_offset), self.period as i128);
        travel - above_least / period * period
    }

    fn of(analyses: &Analyses, value: Value, test: &LoopTest) -> Option<Self> {
        let constant = value.operand(1).and_then(Value::as_int);
        let (modulus, is_low_bits) = match (value.opcode()?, constant) {
            (Opcode::Trunc, _) if value.ty().int_bits() == Some(1) => (2, true),
            (Opcode::And, Some(mask @ (1 | 3))) => (mask + 1, true),
            (Opcode::URem | Opcode::SRem, Some(divisor @ 2..)) => (divisor, false),
            _ => return None,
        };
        let (dividend, period) =
            (value.operand(0)?, usize::try_from(modulus).ok().filter(|&it| it <= MAX_PERIOD)?);
        let keeps_low_bits = |it: Value| {
            use Opcode::{Add, SExt, Sub, Trunc, Xor, ZExt};
            matches!(it.opcode(), Some(Add | SExt | Sub | Trunc | Xor | ZExt))
                && it.ty().int_bits() >= Some(8)
        };
        if dividend.is_constant() || !is_function_of(dividend, test.counter, MAX_DEPTH, &keeps_low_bits) {
            return None;
        }
        if is_low_bits {
            return Some(Self { value, period, must_not_wrap: None });
        }
        let is_alike = dividend.ty() == test.counter.ty() && test.step > 0;
        let scevs = is_alike.then(|| analyses.scev(dividend).zip(analyses.scev(test.counter)))??;
        let offset = analyses.scev_minus(scevs.0, scevs.1)?.as_i64().filter(|it| (-64..64).contains(it))?;
        Some(Self { value, period, must_not_wrap: Some(offset) })
    }
}

/// The period of a phi such as `side = 1 - side` or `slot = (slot + 1) % 3`.
fn flag_period(time: Loop, phi: Value, next: Value) -> Option<usize> {
    let is_fixed = |index| next.operand(index).is_some_and(|it| !is_inside(it, time));
    let undoes_itself = match next.opcode()? {
        Opcode::Xor => next.operand(0) == Some(phi) && is_fixed(1),
        Opcode::Sub => is_fixed(0) && next.operand(1) == Some(phi),
        _ => false,
    };
    if undoes_itself {
        return Some(2);
    }
    let is_foldable = |it: Value| {
        let folds =
            |op: Opcode| op.is_binary() || op.is_cast() || matches!(op, Opcode::ICmp | Opcode::Select);
        it.ty().is_int() && it.opcode().is_some_and(folds)
    };
    let preheader = time.preheader()?;
    let start = phi.incoming_from(preheader).filter(|it| it.is_const_int())?;
    let folder = Builder::before(preheader.terminator()?)?;
    let step = |now| evaluate(&folder, next, (phi, now)).filter(|it| it.is_const_int());
    is_function_of(next, phi, MAX_DEPTH, &is_foldable).then(|| period_of(start, step))?
}

fn is_function_of(value: Value, variable: Value, depth: usize, is_allowed: &dyn Fn(Value) -> bool) -> bool {
    let is_made_so = |operand| is_function_of(operand, variable, depth - 1, is_allowed);
    value == variable
        || value.is_const_int()
        || (depth > 0 && is_allowed(value) && value.operands().into_iter().all(is_made_so))
}

/// Computes a function of one variable at a point. The builder folds it if that is a constant.
pub(super) fn evaluate(builder: &Builder, value: Value, (variable, point): (Value, Value)) -> Option<Value> {
    if value == variable || value.is_constant() {
        return Some(if value == variable { point } else { value });
    }
    let operand = |index| evaluate(builder, value.operand(index)?, (variable, point));
    Some(match value.opcode()? {
        Opcode::ICmp => builder.icmp(value.predicate()?, operand(0)?, operand(1)?, ""),
        Opcode::Select => builder.select(operand(0)?, operand(1)?, operand(2)?, ""),
        cast if cast.is_cast() => builder.cast(cast, operand(0)?, value.ty(), ""),
        binary => builder.binary(binary, operand(0)?, operand(1)?, ""),
    })
}

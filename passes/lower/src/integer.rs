//! Exact integer arithmetic.
//!
//! Each value carries an interval that holds it, and each operation is done in a type that is wide enough
//! for its interval, so nothing wraps. Parameters are narrow or checked on entry, so in loops that type is
//! `i64` unless constants are enormous.

use hedra_llvm::ir::{Opcode, Predicate, Type, Value};

use crate::emitter::Emitter;
use crate::options::OverflowTracking;
use crate::{Error, Result};

const WORD_BITS: u32 = 64;
const MAX_BITS: u32 = 960;

/// Bounds on an integer. They are rounded outward, so `f64` loses no safety, and it spans every width.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    pub fn between(low: f64, high: f64) -> Self {
        let is_exact = |bound: f64| bound.abs() < 2f64.powi(f64::MANTISSA_DIGITS as i32);
        Self {
            low: if is_exact(low) { low } else { low.next_down() },
            high: if is_exact(high) { high } else { high.next_up() },
        }
    }

    /// All that a signed integer of this width can be. Above 53 bits, `high` stands for the integers up to
    /// the next `f64`; outward rounding covers those in any result.
    pub fn signed(bits: u32) -> Self {
        let limit = 2f64.powi(bits as i32 - 1);
        Self { low: -limit, high: limit.next_down().floor() }
    }

    pub fn fits(self, bits: u32) -> bool {
        let all = Self::signed(bits);
        all.low <= self.low && self.high <= all.high
    }

    /// The results of an operation that is monotonic in each operand.
    fn combine(self, other: Self, operation: fn(f64, f64) -> f64) -> Self {
        let corners = [self.low, self.reach()].map(|x| [other.low, other.reach()].map(|y| operation(x, y)));
        let corners = corners.as_flattened().iter().copied();
        Self::between(
            corners.clone().fold(f64::INFINITY, f64::min),
            corners.fold(f64::NEG_INFINITY, f64::max),
        )
    }

    /// An upper bound that holds even where `high` comes from [`Interval::signed`].
    fn reach(self) -> f64 {
        Self::between(self.high, self.high).high
    }

    pub fn hull(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// A signed integer of at least 64 bits, and what it can be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Int {
    pub value: Value,
    pub range: Interval,
}

impl Emitter<'_> {
    /// The narrowest multiple of 64 bits that holds `range`.
    pub fn type_for(&self, range: Interval) -> Result<Type> {
        let trusting = self.options.overflow_tracking == OverflowTracking::Never;
        let bits =
            (WORD_BITS..=MAX_BITS).step_by(WORD_BITS as usize).find(|&bits| trusting || range.fits(bits));
        bits.map(|bits| self.context.int_type(bits)).ok_or(Error::TooLarge)
    }

    /// `value`, which the caller knows to lie in `range`.
    pub fn int_in(&self, value: Value, range: Interval) -> Result<Int> {
        Ok(Int { value: self.builder.sext_or_trunc(value, self.type_for(range)?, ""), range })
    }

    pub fn constant(&self, value: i128) -> Result<Int> {
        let range = if i64::try_from(value).is_ok() && value.unsigned_abs() >> 62 != 0 {
            Interval::signed(WORD_BITS)
        } else {
            Interval::between(value as f64, value as f64)
        };
        Ok(Int { value: self.type_for(range)?.const_int(value), range })
    }

    /// The operands in one type, which also holds `result`.
    fn widened(&self, left: Int, right: Int, result: Interval) -> Result<(Value, Value)> {
        let ty = self.type_for(left.range.hull(right.range).hull(result))?;
        Ok((self.builder.sext_or_trunc(left.value, ty, ""), self.builder.sext_or_trunc(right.value, ty, "")))
    }

    pub fn add(&self, left: Int, right: Int) -> Result<Int> {
        let range = left.range.combine(right.range, |x, y| x + y);
        let (left, right) = self.widened(left, right, range)?;
        self.int_in(self.builder.add_nsw(left, right, ""), range)
    }

    pub fn sub(&self, left: Int, right: Int) -> Result<Int> {
        let range = left.range.combine(right.range, |x, y| x - y);
        let (left, right) = self.widened(left, right, range)?;
        self.int_in(self.builder.sub_nsw(left, right, ""), range)
    }

    pub fn mul(&self, left: Int, right: Int) -> Result<Int> {
        let range = left.range.combine(right.range, |x, y| x * y);
        let (left, right) = self.widened(left, right, range)?;
        self.int_in(self.builder.mul_nsw(left, right, ""), range)
    }

    pub fn min(&self, left: Int, right: Int) -> Result<Int> {
        let range = Interval {
            low: left.range.low.min(right.range.low),
            high: left.range.high.min(right.range.high),
        };
        let (left, right) = self.widened(left, right, range)?;
        self.int_in(self.pick(Predicate::Slt, left, right), range)
    }

    pub fn max(&self, left: Int, right: Int) -> Result<Int> {
        let range = Interval {
            low: left.range.low.max(right.range.low),
            high: left.range.high.max(right.range.high),
        };
        let (left, right) = self.widened(left, right, range)?;
        self.int_in(self.pick(Predicate::Sgt, left, right), range)
    }

    /// `left` where it compares so with `right`, and elsewhere `right`.
    pub fn pick(&self, predicate: Predicate, left: Value, right: Value) -> Value {
        self.builder.select(self.builder.icmp(predicate, left, right, ""), left, right, "")
    }

    pub fn choose(&self, condition: Value, then: Int, otherwise: Int) -> Result<Int> {
        let range = then.range.hull(otherwise.range);
        let (then, otherwise) = self.widened(then, otherwise, range)?;
        self.int_in(self.builder.select(condition, then, otherwise, ""), range)
    }

    pub fn compare(&self, predicate: Predicate, left: Int, right: Int) -> Result<Value> {
        let (left, right) = self.widened(left, right, left.range)?;
        Ok(self.builder.icmp(predicate, left, right, ""))
    }

    /// The quotient by a positive constant, rounded down.
    pub fn floor_quotient(&self, dividend: Int, divisor: Int) -> Result<Int> {
        if dividend.range.low >= 0.0 || power_of_two(divisor).is_some() {
            return self.quotient(dividend, divisor);
        }
        let lowered = self.sub(dividend, self.sub(divisor, self.constant(1)?)?)?;
        let is_negative = self.compare(Predicate::Slt, dividend, self.constant(0)?)?;
        self.quotient(self.choose(is_negative, lowered, dividend)?, divisor)
    }

    /// The quotient by a positive constant. A negative one is rounded down for a power of two, else up.
    pub fn quotient(&self, dividend: Int, divisor: Int) -> Result<Int> {
        let at_least = divisor.range.low.max(1.0);
        let range = Interval::between(
            if dividend.range.low < 0.0 { (dividend.range.low / at_least).next_down().floor() } else { 0.0 },
            (dividend.range.reach().max(0.0) / at_least).ceil(),
        );
        let (left, right) = self.widened(dividend, divisor, range)?;
        self.allow_division(left.ty(), divisor)?;
        let (opcode, right) = match power_of_two(divisor) {
            _ if dividend.range.low >= 0.0 => (Opcode::UDiv, right),
            Some(exponent) => (Opcode::AShr, right.ty().const_int(exponent.into())),
            None => (Opcode::SDiv, right),
        };
        self.int_in(self.builder.binary(opcode, left, right, ""), range)
    }

    /// The remainder by a positive constant. That of a negative dividend may have either sign.
    pub fn remainder(&self, dividend: Int, divisor: Int) -> Result<Int> {
        let is_unsigned = dividend.range.low >= 0.0 || power_of_two(divisor).is_some();
        let high = divisor.range.high;
        let range = Interval { low: if is_unsigned { 0.0 } else { -high }, high };
        let (left, right) = self.widened(dividend, divisor, range)?;
        self.allow_division(left.ty(), divisor)?;
        let opcode = if is_unsigned { Opcode::URem } else { Opcode::SRem };
        self.int_in(self.builder.binary(opcode, left, right, ""), range)
    }

    /// A division wider than a register calls the compiler's library, which freestanding code may lack.
    fn allow_division(&self, ty: Type, divisor: Int) -> Result<()> {
        let is_call =
            power_of_two(divisor).is_none() && ty.int_bits() > self.module.pointer_sized_int().int_bits();
        if is_call && self.function.has_attribute("no-builtins") { Err(Error::TooLarge) } else { Ok(()) }
    }
}

fn power_of_two(constant: Int) -> Option<u32> {
    let value = u64::try_from(constant.value.as_int()?).ok()?;
    value.is_power_of_two().then(|| value.trailing_zeros())
}

#[cfg(test)]
mod tests {
    use super::Interval;

    #[test]
    fn one_past_a_full_word_needs_more_bits() {
        let (word, one) = (Interval::signed(64), Interval::between(1.0, 1.0));
        assert!(word.fits(64));
        assert!(!word.combine(one, |x, y| x + y).fits(64));
        assert!(!word.combine(one, |x, y| x - y).fits(64));
    }

    #[test]
    fn a_product_of_two_ints_fits_a_word_until_it_is_scaled() {
        let area = Interval::signed(32).combine(Interval::signed(32), |x, y| x * y);
        assert!(area.fits(64));
        assert!(!area.combine(Interval::between(8.0, 8.0), |x, y| x * y).fits(64));
    }
}

//! The model's closed forms as IR. They wrap as the input's arithmetic does, and never trap.

use hedra_llvm::ir::{Builder, Opcode, Predicate, Type, Value};
use hedra_scop::{Cast, Expr, Fold, LoopId};

use crate::emitter::Emitter;
use crate::{Error, Result};

/// The iteration, counted from 0, of each loop of the input around a statement instance.
pub(crate) type Iterations = [(LoopId, Value)];

impl Emitter<'_> {
    pub fn closed_form(&mut self, expr: &Expr, iterations: &Iterations) -> Result<Value> {
        match expr {
            Expr::Value(id) => self.outside(*id),
            Expr::Cast(cast, operand, ty) => {
                let operand = self.closed_form(operand, iterations)?;
                Ok(self.builder.cast(opcode_of(*cast), operand, self.ty(*ty)?, ""))
            }
            Expr::Fold(fold, operands) => {
                let operands = self.closed_forms(operands, iterations)?;
                self.fold_values(*fold, operands)
            }
            Expr::Recurrence(id, coefficients) => {
                let iteration = self.iteration(*id, iterations)?;
                let mut terms = self.closed_forms(coefficients, iterations)?;
                for (degree, term) in terms.iter_mut().enumerate().skip(1) {
                    let factor = self.binomial(iteration, degree as u32, term.ty())?;
                    *term = self.wrapping_mul(*term, factor);
                }
                self.fold_values(Fold::Add, terms)
            }
        }
    }

    fn closed_forms(&mut self, exprs: &[Expr], iterations: &Iterations) -> Result<Vec<Value>> {
        exprs.iter().map(|expr| self.closed_form(expr, iterations)).collect()
    }

    pub fn fold_values(&self, fold: Fold, operands: Vec<Value>) -> Result<Value> {
        let folded = operands.into_iter().reduce(|left, right| match fold {
            Fold::Add => self.wrapping_add(left, right),
            Fold::Mul => self.wrapping_mul(left, right),
            Fold::UnsignedDiv => self.divide(Opcode::UDiv, left, right),
            Fold::SignedDiv => self.divide(Opcode::SDiv, left, right),
            Fold::SignedRem => self.divide(Opcode::SRem, left, right),
            Fold::SignedMin => self.pick(Predicate::Slt, left, right),
            Fold::SignedMax => self.pick(Predicate::Sgt, left, right),
            // This may stand for `umin_seq`, which ignores a poison operand after a zero.
            Fold::UnsignedMin => self.pick(Predicate::Ult, left, self.frozen(right)),
            Fold::UnsignedMax => self.pick(Predicate::Ugt, left, right),
        });
        folded.ok_or_else(|| Error::Unsupported("an expression without operands".into()))
    }

    /// The sum of two integers, or a pointer moved by some bytes.
    pub fn wrapping_add(&self, left: Value, right: Value) -> Value {
        match (left.ty().is_pointer(), right.ty().is_pointer()) {
            (_, true) if !left.ty().is_pointer() => self.wrapping_add(right, left),
            _ if right.is_null() => left,
            (true, _) => self.builder.gep(self.context.int_type(8), left, &[right], "polly.address"),
            _ if left.is_null() => right,
            _ => self.builder.binary(Opcode::Add, left, right, ""),
        }
    }

    pub fn wrapping_mul(&self, left: Value, right: Value) -> Value {
        match (left.as_int(), right.as_int()) {
            (Some(1), _) | (_, Some(0)) => right,
            (_, Some(1)) | (Some(0), _) => left,
            _ => self.builder.binary(Opcode::Mul, left, right, ""),
        }
    }

    /// Where the division would trap the input does not use its result, so it divides by 1 instead.
    fn divide(&self, opcode: Opcode, dividend: Value, divisor: Value) -> Value {
        if divisor.is_const_int() && !matches!(divisor.as_int(), Some(0 | -1)) {
            return self.builder.binary(opcode, dividend, divisor, "");
        }
        let (builder, ty) = (&self.builder, divisor.ty());
        let (dividend, divisor) = (self.frozen(dividend), self.frozen(divisor));
        let mut traps = builder.icmp(Predicate::Eq, divisor, ty.zero(), "");
        if opcode != Opcode::UDiv {
            let sign_bit = ty.const_int(i128::from(ty.int_bits().unwrap_or(1)) - 1);
            let lowest = builder.binary(Opcode::Shl, ty.const_int(1), sign_bit, "");
            let is_lowest = builder.icmp(Predicate::Eq, dividend, lowest, "");
            let negates = builder.icmp(Predicate::Eq, divisor, ty.const_int(-1), "");
            traps =
                builder.binary(Opcode::Or, traps, builder.binary(Opcode::And, is_lowest, negates, ""), "");
        }
        builder.binary(opcode, dividend, builder.select(traps, ty.const_int(1), divisor, ""), "")
    }

    /// `value`, or any fixed value if it is poison.
    pub fn frozen(&self, value: Value) -> Value {
        if value.is_const_int() { value } else { self.builder.freeze(value, "") }
    }

    /// `n choose k`, wrapped to `ty`. `n` is negative in an idle lane before a loop's start. Dividing by `k!` is a shift,
    /// for which the product keeps spare bits, and a multiplication by the inverse of the odd rest.
    pub fn binomial(&self, n: Value, k: u32, ty: Type) -> Result<Value> {
        if k == 1 {
            return Ok(self.builder.sext_or_trunc(n, ty, ""));
        }
        let bits = ty.int_bits().filter(|&bits| bits <= u128::BITS).ok_or(Error::TooLarge)?;
        let twos: u32 = (2..=k).map(u32::trailing_zeros).sum();
        let odd =
            (2..=k).fold(1u128, |all, factor| all.wrapping_mul((factor >> factor.trailing_zeros()).into()));
        let wide = self.context.int_type(bits + twos);
        let n = self.builder.sext_or_trunc(n, wide, "");
        let product = (1..k).fold(n, |all, step| {
            self.wrapping_mul(all, self.wrapping_add(n, wide.const_int(-i128::from(step))))
        });
        let shifted = self.builder.binary(Opcode::LShr, product, wide.const_int(twos.into()), "");
        Ok(self.wrapping_mul(self.builder.zext_or_trunc(shifted, ty, ""), ty.const_int(inverse(odd) as i128)))
    }

    pub fn iteration(&mut self, id: LoopId, iterations: &Iterations) -> Result<Value> {
        if let Some(&(_, iteration)) = iterations.iter().find(|(each, _)| *each == id) {
            return Ok(iteration);
        }
        let unavailable = || Error::Unavailable(format!("of the counter of {}", self.scop.loops[id].name));
        let header = self.table.loops.get(id).ok_or_else(unavailable)?;
        // A loop whose header is the region's entry still encloses the region if its back edge comes from outside.
        let inside = |block| self.table.region.contains(block);
        if inside(&header) && header.predecessors().iter().any(inside) {
            return Err(unavailable());
        }
        let first = self.first_block;
        Ok(*self.outer_iterations.entry(header).or_insert_with(|| {
            let builder =
                first.first_instruction().and_then(Builder::before).unwrap_or_else(|| Builder::at_end(first));
            builder.freeze(builder.context().int_type(64).poison(), "")
        }))
    }
}

pub(crate) fn opcode_of(cast: Cast) -> Opcode {
    match cast {
        Cast::Truncate => Opcode::Trunc,
        Cast::ZeroExtend => Opcode::ZExt,
        Cast::SignExtend => Opcode::SExt,
        Cast::PointerToInteger => Opcode::PtrToInt,
    }
}

/// The inverse of an odd number modulo 2^128, by Newton's method: each step doubles the right bits.
fn inverse(odd: u128) -> u128 {
    (0..6).fold(odd, |guess, _| guess.wrapping_mul(2u128.wrapping_sub(odd.wrapping_mul(guess))))
}

//! Which closed forms are piecewise affine in a region's loop counters, and with which parameters.

use std::ops::Range;

use hedra_llvm::analysis::{Analyses, Loop, MinMax, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexSet;

use super::Scope;

/// Larger expressions are not looked at: shared parts make a walk over them exponential.
const MAX_EXPRESSION_SIZE: u32 = 2000;
/// How many divisions and casts that scalar evolution does not see through may be nested.
const MAX_OPAQUE_DEPTH: u32 = 16;
/// A `select` counts for this many more, since each has several parts to look into.
const SELECT_DEPTH: u32 = 3;

/// What an affine expression is made of, besides constants.
#[derive(Clone, Debug, Default)]
pub struct Affine {
    /// The parts that have one value throughout the region, in the order of their first use.
    pub parameters: IndexSet<Scev>,
    /// Whether it holds a loop counter of the region.
    pub varies: bool,
    /// The loads in the region that must be hoisted for the parameters to be invariant.
    pub loads: IndexSet<Value>,
}

impl Affine {
    fn is_constant(&self) -> bool {
        !self.varies && self.parameters.is_empty()
    }

    fn merged(mut self, other: Self) -> Self {
        self.parameters.extend(other.parameters);
        self.loads.extend(other.loads);
        self.varies |= other.varies;
        self
    }

    /// The expression `whole`, which is made of these parts but not linear in them, as one parameter.
    fn into_parameter(self, whole: Scev) -> Option<Self> {
        (!self.varies).then(|| Self { parameters: IndexSet::from([whole]), ..self })
    }
}

impl Scope<'_> {
    /// The parameters and counters of `scev` as seen from the loop `at`, if it is affine.
    pub fn affine(&self, scev: Scev, at: Option<Loop>) -> Option<Affine> {
        Classifier { scope: self, at, opaque_depth: 0 }.classify(scev)
    }
}

#[derive(Clone, Copy)]
struct Classifier<'a> {
    scope: &'a Scope<'a>,
    at: Option<Loop>,
    opaque_depth: u32,
}

impl Classifier<'_> {
    fn classify(self, scev: Scev) -> Option<Affine> {
        let makings = self.makings(scev)?;
        if !makings.varies && self.is_better_opaque(scev) {
            makings.into_parameter(scev)
        } else {
            Some(makings)
        }
    }

    /// Whether an invariant is better taken as one parameter, because looking into it would bring a division or a case
    /// distinction into each set that mentions it.
    fn is_better_opaque(self, scev: Scev) -> bool {
        self.scope.options.opaque_parameters
            && match scev.kind() {
                ScevKind::UDiv(dividend, divisor) => {
                    split_constant_factor(self.scope.analyses, dividend).0 != divisor
                }
                ScevKind::MinMax(MinMax::UMin | MinMax::UMax, _) => true,
                // A remainder by a small power of two, such as `n & 1`.
                ScevKind::ZeroExtend(low) => {
                    matches!(low.kind(), ScevKind::Truncate(_))
                        && self.scope.analyses.scev_bits(low) < u8::BITS
                        && scev.parts().iter().all(|part| part.recurrence_loop().is_none())
                }
                // Neither case of `min(m, n)` is rare, so each would need loops of its own.
                ScevKind::MinMax(_, operands) => {
                    operands.iter().filter(|it| !it.is_constant()).count() > 1
                        && scev.parts().iter().all(|part| part.recurrence_loop().is_none())
                }
                ScevKind::Unknown(value) => {
                    matches!(value.opcode(), Some(Opcode::SDiv | Opcode::SRem | Opcode::IntToPtr))
                        && !self.scope.region.contains_value(value)
                }
                _ => false,
            }
    }

    fn makings(self, scev: Scev) -> Option<Affine> {
        if scev.size() > MAX_EXPRESSION_SIZE {
            return None;
        }
        let allow_unsigned = self.scope.options.allow_unsigned_operations;
        match scev.kind() {
            ScevKind::Constant => Some(Affine::default()),
            ScevKind::VScale | ScevKind::Polynomial { .. } => None,
            ScevKind::SignExtend(operand) | ScevKind::PtrToInt(operand) => self.classify(operand),
            ScevKind::ZeroExtend(operand) | ScevKind::Truncate(operand) if allow_unsigned => {
                self.classify(operand)
            }
            ScevKind::Add(operands) | ScevKind::MinMax(MinMax::SMax | MinMax::SMin, operands) => {
                self.all(&operands)
            }
            ScevKind::MinMax(_, operands) if allow_unsigned && self.scope.options.unsigned_extrema => {
                self.all(&operands)
            }
            ScevKind::ZeroExtend(_) | ScevKind::Truncate(_) | ScevKind::MinMax(..) => {
                self.all(&scev.operands())?.into_parameter(scev)
            }
            ScevKind::Mul(factors) => self.product(scev, &factors),
            ScevKind::UDiv(dividend, divisor) => {
                self.quotient(scev, dividend, divisor).filter(|_| allow_unsigned)
            }
            ScevKind::AddRec { start, step, over } => self.recurrence(scev, start, step, over),
            ScevKind::Unknown(value) => self.opaque(scev, value),
        }
    }

    fn all(self, operands: &[Scev]) -> Option<Affine> {
        operands.iter().try_fold(Affine::default(), |all, &operand| Some(all.merged(self.classify(operand)?)))
    }

    fn product(self, whole: Scev, factors: &[Scev]) -> Option<Affine> {
        let factors: Vec<_> = factors.iter().map(|&factor| self.classify(factor)).collect::<Option<_>>()?;
        let is_linear = factors.iter().filter(|factor| !factor.is_constant()).count() <= 1;
        let all = factors.into_iter().fold(Affine::default(), Affine::merged);
        if is_linear { Some(all) } else { all.into_parameter(whole) }
    }

    fn quotient(self, whole: Scev, dividend: Scev, divisor: Scev) -> Option<Affine> {
        if is_non_zero_constant(divisor) {
            return self.classify(dividend);
        }
        self.all(&[dividend, divisor])?.into_parameter(whole)
    }

    fn recurrence(self, whole: Scev, start: Scev, step: Scev, over: Loop) -> Option<Affine> {
        let (from, by) = (self.classify(start)?, self.classify(step)?);
        if self.scope.region.contains_loop(over) {
            let is_running = self.at.is_some_and(|at| over.contains_loop(at));
            return (is_running && by.is_constant()).then_some(Affine { varies: true, ..from });
        }
        if start.as_i64() == Some(0) {
            return by.into_parameter(whole);
        }
        // Counting from zero lets all the offsets of an outer loop's counter share one parameter.
        let analyses = self.scope.analyses;
        let from_zero = analyses.scev_add_rec(analyses.scev_constant(step.ty(), 0), step, over);
        Some(by.into_parameter(from_zero)?.merged(from))
    }

    fn opaque(self, whole: Scev, value: Value) -> Option<Affine> {
        if value.is_undef() || self.opaque_depth > MAX_OPAQUE_DEPTH {
            return None;
        }
        if value.is_null() {
            return Some(Affine::default());
        }
        let deeper = Self { opaque_depth: self.opaque_depth + 1, ..self };
        let operand = |index| self.scope.analyses.scev(value.operand(index)?);
        let inside = self.scope.region.contains_value(value);
        match value.opcode() {
            _ if self.is_better_opaque(whole) => Affine::default().into_parameter(whole),
            Some(Opcode::IntToPtr) => deeper.classify(operand(0)?),
            Some(Opcode::SDiv | Opcode::SRem) if is_non_zero_constant(operand(1)?) => {
                deeper.classify(operand(0)?)
            }
            Some(Opcode::Load) if inside => {
                Affine { loads: IndexSet::from([value]), ..Affine::default() }.into_parameter(whole)
            }
            Some(Opcode::Select | Opcode::ICmp) if inside && self.scope.options.affine_selects => {
                deeper.selection(value).filter(|it| it.varies)
            }
            Some(Opcode::Xor) if inside && self.scope.options.affine_selects => {
                flipped_bits(value).and(deeper.classify(operand(0)?)).filter(|it| it.varies)
            }
            // Fortran writes extents as `n > 0 ? n : 0`. Taken as parameters, they would seem unrelated to `n`.
            Some(Opcode::Select)
                if self.scope.options.affine_selects && value.operands().into_iter().any(Value::is_null) =>
            {
                deeper.selection(value).or_else(|| Affine::default().into_parameter(whole))
            }
            _ if inside => None,
            _ => Affine::default().into_parameter(whole),
        }
    }

    /// A `select` of counters, as at a clamped or a periodic border, or a comparison of them that serves as a number.
    fn selection(self, select: Value) -> Option<Affine> {
        let mut parts = Vec::new();
        let (condition, arms) = select.condition().map_or((select, 0), |condition| (condition, 2));
        for (predicate, left, right) in self.scope.condition(condition, self.at)?.comparisons() {
            let is_allowed = self.scope.options.allow_unsigned_operations || !predicate.is_unsigned();
            parts.extend(is_allowed.then_some([left, right])?);
        }
        for arm in 1..=arms {
            parts.push(self.scope.analyses.scev(select.operand(arm)?)?);
        }
        let deeper = Self { opaque_depth: self.opaque_depth + SELECT_DEPTH, ..self };
        let is_plain = parts.iter().all(|part| part.ty().is_int());
        is_plain.then(|| deeper.all(&parts))?
    }
}

/// The positions of the bits that an `xor` flips, if they are a few low neighbours. LLVM writes `(i + 8) & 15` as
/// `(i & 15) ^ 8`.
pub fn flipped_bits(xor: Value) -> Option<Range<u32>> {
    let mask = u8::try_from(xor.operand(1)?.as_int()?).ok().filter(|&mask| mask != 0)?;
    let first = mask.trailing_zeros();
    ((mask >> first).trailing_ones() == mask.count_ones()).then(|| first..first + mask.count_ones())
}

fn is_non_zero_constant(scev: Scev) -> bool {
    scev.is_constant() && scev.as_i64() != Some(0)
}

/// `scev` as a constant times a rest, so that `4 * n` and `n` need only one parameter.
pub fn split_constant_factor(analyses: &Analyses, scev: Scev) -> (Scev, Scev) {
    let constant = |value| analyses.scev_constant(scev.ty(), value);
    let unsplit = (constant(1), scev);
    match scev.kind() {
        ScevKind::Constant => (scev, constant(1)),
        ScevKind::Mul(factors) if factors[0].is_constant() => {
            let rest = factors[1..].iter().fold(constant(1), |rest, &factor| analyses.scev_mul(rest, factor));
            (factors[0], rest)
        }
        ScevKind::AddRec { start, step, over } if start.as_i64() == Some(0) => {
            let (factor, step) = split_constant_factor(analyses, step);
            (factor, analyses.scev_add_rec(start, step, over))
        }
        ScevKind::Add(terms) if !scev.ty().is_pointer() => split_sum(analyses, &terms).unwrap_or(unsplit),
        _ => unsplit,
    }
}

/// Splits a sum whose terms all have the same constant factor, up to its sign.
fn split_sum(analyses: &Analyses, terms: &[Scev]) -> Option<(Scev, Scev)> {
    let constant = |value| analyses.scev_constant(terms[0].ty(), value);
    let common =
        split_constant_factor(analyses, terms[0]).0.as_i64()?.checked_abs().filter(|&factor| factor > 1)?;
    let rest = terms.iter().try_fold(constant(0), |sum, &term| {
        let (factor, rest) = split_constant_factor(analyses, term);
        let factor = factor.as_i64().filter(|factor| factor.checked_abs() == Some(common))?;
        Some(analyses.scev_add(sum, analyses.scev_mul(constant(factor.signum()), rest)))
    })?;
    Some((constant(common), rest))
}

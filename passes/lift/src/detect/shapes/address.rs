//! Reads address arithmetic as polynomials.
//!
//! Scalar evolution forgets most `nsw` and `nuw` flags, and so cannot widen `i * n + j`. Here they may be
//! trusted: an overflow would make the address poison, and the access undefined.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Predicate, Type, Value};
use indexmap::IndexSet;

use super::Shape;
use super::strides::MIN_CONSTANT_SIZE;
use crate::detect::Scope;
use crate::polynomial::Polynomial;

/// How many instructions of one address are looked into.
const MAX_STEPS: u32 = 200;

/// How an integer that is narrower than an offset is widened.
#[derive(Clone, Copy, PartialEq)]
enum Extension {
    Signed,
    Unsigned,
}

/// Translates between addresses and polynomials, whose variables are closed forms as wide as an offset.
pub(super) struct Addresses<'a> {
    scope: &'a Scope<'a>,
    offset_type: Type,
    variables: IndexSet<Scev>,
    /// The loop of the access that is being read, and the steps left for it.
    at: Option<Loop>,
    steps: u32,
    /// A narrow `n + c` or `n * m` that is read as if it could not wrap.
    trusted_sum: Option<Scev>,
}

impl<'a> Addresses<'a> {
    pub fn new(scope: &'a Scope<'a>, offset_type: Type, trusted_sum: Option<Scev>) -> Self {
        Self { scope, offset_type, variables: IndexSet::new(), at: None, steps: 0, trusted_sum }
    }

    /// The bytes from the base pointer of a load or a store to its address.
    pub fn offset_of(&mut self, access: Value) -> Option<Polynomial> {
        let analyses = self.scope.analyses;
        (self.at, self.steps) = (analyses.loop_of(access.block()?), MAX_STEPS);
        let (mut pointer, mut offset) = (access.pointer_operand()?, Polynomial::default());
        let base = analyses.pointer_base(analyses.scev_at(pointer, self.at)?).as_unknown()?;
        while let Some(step) = analyses.gep_offset(pointer).filter(|_| pointer != base) {
            offset = offset.plus(&Polynomial::constant(step.constant))?;
            for (index, scale) in step.scaled {
                offset = offset.plus(&self.integer(index, Extension::Signed)?.scaled(scale)?)?;
            }
            pointer = step.base;
        }
        offset.plus(&self.expand(analyses.pointer_offset(analyses.scev_at(pointer, self.at)?))?)
    }

    /// The variables that change within the region.
    pub fn varying(&self) -> Vec<usize> {
        (0..self.variables.len())
            .filter(|&variable| self.scope.counts_iterations(self.variables[variable]))
            .collect()
    }

    /// A narrow `n + c` or `n * m` that occurs sign-extended in an address. LLVM writes the diagonal `i * n + i` as
    /// `i * (n + 1)` and drops the `nsw` of the sum, and does the same to the product in `at - nx * ny`.
    pub fn narrow_sum(&self) -> Option<Scev> {
        self.variables.iter().find_map(|variable| match variable.kind() {
            ScevKind::SignExtend(sum) if !self.scope.counts_iterations(sum) => {
                let is_sum = matches!(sum.kind(), ScevKind::Add(terms) if terms.len() == 2 && terms[0].is_constant());
                let is_plane = matches!(sum.kind(), ScevKind::Mul(factors) if factors.len() == 2 && !factors[0].is_constant());
                (is_sum || is_plane).then_some(sum)
            }
            _ => None,
        })
    }

    /// A term to add to a subscript so that the bounds check also catches a wrapping `trusted_sum`. It is zero if the
    /// sum does not wrap, and otherwise so large that the subscript is out of bounds.
    pub fn wrapping_penalty(&self, shape: &Shape) -> Option<Scev> {
        let (analyses, sum) = (self.scope.analyses, self.trusted_sum?);
        let error =
            analyses.scev_minus(analyses.scev_sign_extend(sum, self.offset_type), self.widened_terms(sum))?;
        if matches!(sum.kind(), ScevKind::Mul(_)) {
            // The error is then any multiple of 2^32 below 2^63, which leaves room for one doubling.
            let is_small = |scev: &Scev| {
                let range = analyses.signed_range(*scev);
                [range.min, range.max]
                    .iter()
                    .all(|it| it.as_i64().is_some_and(|it| it.unsigned_abs() < 1 << 32))
            };
            let mut last = shape.subscripts.iter().filter_map(|it| it.last()).chain(shape.sizes.last());
            let fits = (analyses.scev_bits(sum), self.offset_type.int_bits()) == (32, Some(64))
                && last.all(is_small);
            return fits.then(|| analyses.scev_add(error, error));
        }
        let shift = self
            .offset_type
            .int_bits()
            .filter(|&bits| bits <= 64)?
            .checked_sub(analyses.scev_bits(sum) + 2)?;
        Some(analyses.scev_mul(error, analyses.scev_constant(self.offset_type, 1 << shift)))
    }

    fn widened_terms(&self, sum: Scev) -> Scev {
        let analyses = self.scope.analyses;
        let terms = sum.operands().into_iter().map(|term| analyses.scev_sign_extend(term, self.offset_type));
        let join =
            if matches!(sum.kind(), ScevKind::Mul(_)) { Analyses::scev_mul } else { Analyses::scev_add };
        terms.reduce(|all, next| join(analyses, all, next)).unwrap_or(sum)
    }

    pub fn closed_form(&self, polynomial: &Polynomial) -> Scev {
        let analyses = self.scope.analyses;
        let constant = |value| analyses.scev_constant(self.offset_type, value);
        polynomial.terms().fold(constant(0), |sum, (monomial, coefficient)| {
            let factors = monomial.iter().map(|&variable| self.variables[variable]);
            analyses
                .scev_add(sum, factors.fold(constant(coefficient), |all, next| analyses.scev_mul(all, next)))
        })
    }

    fn integer(&mut self, value: Value, extension: Extension) -> Option<Polynomial> {
        self.steps = self.steps.checked_sub(1)?;
        let (bits, offset_bits) = (value.ty().int_bits()?, self.offset_type.int_bits()?);
        let is_wide = bits >= offset_bits;
        let is_exact =
            is_wide || if extension == Extension::Signed { value.has_nsw() } else { value.has_nuw() };
        let is_signed = is_wide || extension == Extension::Signed;
        let right_constant = value.operand(1).and_then(Value::as_int);
        let mut operand = |index, extension| self.integer(value.operand(index)?, extension);
        match (value.opcode(), right_constant) {
            (Some(Opcode::Add), _) if is_exact => operand(0, extension)?.plus(&operand(1, extension)?),
            (Some(Opcode::Or), _) if value.is_disjoint_or() => {
                operand(0, extension)?.plus(&operand(1, extension)?)
            }
            (Some(Opcode::Sub), _) if is_exact => operand(0, extension)?.minus(&operand(1, extension)?),
            (Some(Opcode::Mul), _) if is_exact => operand(0, extension)?.times(&operand(1, extension)?),
            (Some(Opcode::Shl), Some(shift @ 0..63)) if is_exact => operand(0, extension)?.scaled(1 << shift),
            (Some(Opcode::Xor), Some(-1)) if is_signed => {
                Polynomial::constant(-1).minus(&operand(0, extension)?)
            }
            (Some(Opcode::SExt), _) if is_signed => operand(0, Extension::Signed),
            (Some(Opcode::ZExt), _) if value.is_non_negative_zext() => operand(0, Extension::Signed),
            (Some(Opcode::ZExt), _) => operand(0, Extension::Unsigned),
            (Some(Opcode::Select), _) if self.scope.region.contains_value(value) => {
                let known = self.variables.len();
                self.choice_of_offsets(value, extension).or_else(|| {
                    self.variables.truncate(known);
                    self.leaf(value, extension)
                })
            }
            _ => self.leaf(value, extension),
        }
    }

    /// Reads `c ? at : at + n` as `at + n - n * c`, which is a clamp on the subscript whose stride is `n`. A choice
    /// between plain subscripts is left as one value.
    fn choice_of_offsets(&mut self, select: Value, extension: Extension) -> Option<Polynomial> {
        let [test, then, otherwise] = select.operands().try_into().ok()?;
        test.is_a(Opcode::ICmp).then_some(())?;
        let (first, second) = (self.integer(then, extension)?, self.integer(otherwise, extension)?);
        let varying = self.varying();
        let is_flat = varying.iter().any(|&variable| second.coefficient_of(variable).as_constant().is_none());
        let mut leap = first.minus(&second)?;
        // LLVM puts the constant in place of a counter where the two are equal.
        if let (Some(Predicate::Eq), Some(constant), true) =
            (test.predicate(), test.operand(1)?.as_int(), is_flat)
        {
            let counter = self.integer(test.operand(0)?, Extension::Signed)?;
            let variable = counter.variables().next().filter(|&it| counter == Polynomial::variable(it));
            if let Some(variable) =
                variable.filter(|&it| leap.coefficient_of(it).variables().all(|other| other != it))
            {
                leap = leap.at_zero(variable).plus(&leap.coefficient_of(variable).scaled(constant)?)?;
            }
        }
        let is_stride = leap.as_constant().is_none_or(|it| is_flat || it.abs() >= MIN_CONSTANT_SIZE)
            && leap.variables().all(|it| !varying.contains(&it));
        let truth = self.scope.analyses.scev(test).filter(|&it| self.scope.counts_iterations(it))?;
        (is_stride && (is_flat || then.is_null() || otherwise.is_null())).then_some(())?;
        let minus_one_if_true = self.variable(self.scope.analyses.scev_sign_extend(truth, self.offset_type));
        second.minus(&leap.times(&minus_one_if_true)?)
    }

    fn leaf(&mut self, value: Value, extension: Extension) -> Option<Polynomial> {
        let analyses = self.scope.analyses;
        let narrow = analyses.scev_at(value, self.at)?;
        if extension == Extension::Signed && self.trusted_sum == Some(narrow) {
            return self.expand(self.widened_terms(narrow));
        }
        self.expand(match extension {
            Extension::Signed => analyses.scev_sign_extend(narrow, self.offset_type),
            Extension::Unsigned => analyses.scev_zero_extend(narrow, self.offset_type),
        })
    }

    /// `scev` as a polynomial. A counter stays one variable, including its start. Otherwise a `j` that starts at
    /// `i + 1` would look like a diagonal.
    fn expand(&mut self, scev: Scev) -> Option<Polynomial> {
        let analyses = self.scope.analyses;
        self.steps = self.steps.checked_sub(1).filter(|_| scev.ty() == self.offset_type)?;
        match scev.kind() {
            ScevKind::Constant => scev.as_i64().map(Polynomial::constant),
            ScevKind::Add(terms) => {
                terms.into_iter().try_fold(Polynomial::default(), |sum, term| sum.plus(&self.expand(term)?))
            }
            ScevKind::Mul(factors) => factors
                .into_iter()
                .try_fold(Polynomial::constant(1), |all, next| all.times(&self.expand(next)?)),
            ScevKind::AddRec { start, step, over } if !self.is_counter(scev, step) => {
                let [zero, one] = [0, 1].map(|value| analyses.scev_constant(self.offset_type, value));
                let iteration = self.variable(analyses.scev_add_rec(zero, one, over));
                self.expand(step)?.times(&iteration)?.plus(&self.expand(start)?)
            }
            _ => Some(self.variable(scev)),
        }
    }

    /// Whether a recurrence takes small steps and hides no stride in its start.
    fn is_counter(&self, recurrence: Scev, step: Scev) -> bool {
        let is_scaled = |part: Scev| match part.kind() {
            ScevKind::Mul(factors) => factors.len() > 2 || factors[0].as_i64() != Some(-1),
            ScevKind::AddRec { step, .. } => !step.is_constant(),
            _ => false,
        };
        matches!(step.as_i64(), Some(-3..=3)) && !recurrence.parts().into_iter().any(is_scaled)
    }

    fn variable(&mut self, scev: Scev) -> Polynomial {
        Polynomial::variable(self.variables.insert_full(scev).0)
    }
}

/// Of two forms of the bytes from the base pointer of an access to its address, the one with the smaller range.
/// `offset` is that of scalar evolution.
pub fn narrowest_offset(scope: &Scope, access: Value, offset: Scev) -> Scev {
    let mut addresses = Addresses::new(scope, offset.ty(), None);
    let widened = addresses.offset_of(access).map(|it| addresses.closed_form(&it));
    widened.filter(|&it| span(scope.analyses, it) < span(scope.analyses, offset)).unwrap_or(offset)
}

/// How far two values of `scev` can lie apart.
pub(in crate::detect) fn span(analyses: &Analyses, scev: Scev) -> u64 {
    let range = analyses.signed_range(scev);
    range.max.as_i64().zip(range.min.as_i64()).map_or(u64::MAX, |(max, min)| max.abs_diff(min))
}

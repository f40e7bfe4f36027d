//! Bounds a form over all the iterations of its nest, and writes the guard's code for that bound.
//!
//! This is Fourier-Motzkin elimination. Variables are eliminated from the inside out, each by the facts that bound it.
//! That keeps the relations between them, so `j - i` is known to be positive if `j` starts at `i + 1`. What is left is
//! invariant, and is computed in 128 bits.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::ir::{Opcode, Predicate, Value};

use super::Guard;
use super::facts::Fact;
use super::variables::Variable;

const WIDE_BITS: u32 = 128;
/// With coefficients up to this size, no sum of terms overflows.
const MAX_COEFFICIENT: u64 = 1 << 56;
/// How many facts are tried for one variable.
const MAX_ALTERNATIVES: usize = 3;

/// Inclusive, in 128 bits.
#[derive(Clone, Copy)]
pub(crate) struct Interval {
    pub low: Value,
    pub high: Value,
}

/// An invariant lower bound of some form.
#[derive(Clone, PartialEq)]
enum Bound {
    /// The divisor is positive.
    Ratio(Polynomial, i64),
    Greatest(Vec<Bound>),
    Least(Vec<Bound>),
}

impl Bound {
    /// The greatest of the `parts` if `sign` is 1, and the least if it is -1. Parts that another makes redundant are
    /// dropped.
    fn of(parts: Vec<Self>, sign: i64) -> Option<Self> {
        let mut kept: Vec<Self> = Vec::new();
        for part in parts {
            if !kept.iter().any(|it| it.outdoes(&part, sign)) {
                kept.retain(|it| !part.outdoes(it, sign));
                kept.push(part);
            }
        }
        if kept.len() < 2 {
            return kept.pop();
        }
        Some(if sign > 0 { Self::Greatest(kept) } else { Self::Least(kept) })
    }

    fn outdoes(&self, other: &Self, sign: i64) -> bool {
        match (self, other) {
            (Self::Ratio(own, divisor), Self::Ratio(other, same)) if divisor == same => own
                .clone()
                .minus(other)
                .and_then(|it| it.as_constant())
                .is_some_and(|by| by.signum() != -sign),
            _ => self == other,
        }
    }

    /// Whether the bound is at least `floor`, or `None` if that is unknown. `decide` answers this for a single
    /// numerator.
    fn reaches(&self, floor: i128, decide: fn(&Polynomial, i128) -> Option<bool>) -> Option<bool> {
        let (parts, decisive) = match self {
            Self::Ratio(numerator, divisor) => return decide(numerator, least_numerator(floor, *divisor)),
            Self::Greatest(parts) => (parts, true),
            Self::Least(parts) => (parts, false),
        };
        let answers: Vec<_> = parts.iter().map(|part| part.reaches(floor, decide)).collect();
        if answers.contains(&Some(decisive)) {
            Some(decisive)
        } else {
            (!answers.contains(&None)).then_some(!decisive)
        }
    }

    fn surely_reaches(&self, floor: i128) -> Option<bool> {
        self.reaches(floor, |numerator, floor| Some(i128::from(numerator.as_constant()?) >= floor))
    }
}

/// The least numerator at which an integer that is at least `numerator / divisor` must be at least `floor`.
fn least_numerator(floor: i128, divisor: i64) -> i128 {
    (floor - 1) * i128::from(divisor) + 1
}

/// Leaves out the facts that plainly follow from another.
fn without_weaker(mut facts: Vec<Fact>) -> Vec<Fact> {
    let implies = |strong: &Fact, weak: &Fact| {
        let follows =
            |from| weak.iter().any(|to| to.clone().minus(from).and_then(|it| it.as_constant()) >= Some(0));
        strong.iter().all(follows)
    };
    for index in (0..facts.len()).rev() {
        if facts.iter().enumerate().any(|(other, strong)| other != index && implies(strong, &facts[index])) {
            facts.remove(index);
        }
    }
    facts
}

/// How a form is to be bounded.
#[derive(Clone, Copy)]
struct Search<'f> {
    facts: &'f [Fact],
    alternatives: usize,
}

impl Guard<'_> {
    pub(crate) fn require_non_negative(&mut self, form: &Polynomial, facts: &[Fact]) -> Option<()> {
        self.require_either(std::slice::from_ref(form), facts)
    }

    /// Requires that one of the `forms` be never negative.
    pub(crate) fn require_either(&mut self, forms: &[Polynomial], facts: &[Fact]) -> Option<()> {
        let bounds = forms.iter().filter_map(|form| self.best_bound(form, facts)).collect();
        self.require_to_reach(&Bound::of(bounds, 1)?, 0)
    }

    /// Requires that the form fits a signed integer of `bits`. A loose bound will do for that, and takes less code.
    pub(crate) fn require_to_fit(&mut self, form: &Polynomial, bits: u32, facts: &[Fact]) -> Option<()> {
        let (search, half) = (Search { facts, alternatives: 1 }, 1_i128 << (bits - 1));
        for (sign, floor) in [(1, -half), (-1, 1 - half)] {
            let bound = self.lower_bound(&form.scaled(sign)?, 1, search)?;
            self.require_to_reach(&bound, floor)?;
        }
        Some(())
    }

    pub(crate) fn require_within(&mut self, interval: Interval, bits: u32) {
        // If a loop never runs, the low end may lie above the high one, so both are checked.
        for end in [interval.low, interval.high] {
            self.require_that(end, Predicate::Sge, self.wide(-(1 << (bits - 1))));
            self.require_that(end, Predicate::Slt, self.wide(1 << (bits - 1)));
        }
    }

    pub(crate) fn is_likely_non_negative(&mut self, form: &Polynomial, facts: &[Fact]) -> bool {
        let is_likely = |numerator: &Polynomial, floor| match numerator.as_constant() {
            Some(constant) => Some(i128::from(constant) >= floor),
            None => Some(numerator.likely_sign() == Some(1)),
        };
        self.best_bound(form, facts).and_then(|bound| bound.reaches(0, is_likely)) == Some(true)
    }

    /// The values that `form` can have where the `facts` hold.
    pub(crate) fn interval(&mut self, form: &Polynomial, facts: &[Fact]) -> Option<Interval> {
        let (low, negated_high) = (self.best_bound(form, facts)?, self.best_bound(&form.scaled(-1)?, facts)?);
        let (low, negated_high) = (self.value_of(&low)?, self.value_of(&negated_high)?);
        Some(Interval { low, high: self.builder.binary(Opcode::Sub, self.wide(0), negated_high, "") })
    }

    fn best_bound(&mut self, form: &Polynomial, facts: &[Fact]) -> Option<Bound> {
        self.lower_bound(form, 1, Search { facts, alternatives: MAX_ALTERNATIVES })
    }

    /// Bounds `form / divisor`.
    fn lower_bound(&mut self, form: &Polynomial, divisor: i64, search: Search) -> Option<Bound> {
        let Some(variable) = self.variables.innermost(form) else {
            return Some(Bound::Ratio(form.clone(), divisor));
        };
        self.step()?;
        let slope = form.coefficient_of(variable);
        let Some(sign) = slope.likely_sign() else {
            let ends = [1, -1].map(|sign| self.eliminate(form, divisor, (variable, sign), search));
            return Bound::of(ends.into_iter().collect::<Option<_>>()?, -1);
        };
        let bound = self.eliminate(form, divisor, (variable, sign), search)?;
        self.require_non_negative(&slope.scaled(sign)?, search.facts).map(|()| bound)
    }

    /// Bounds a form that rises with `variable` if `sign` is 1, and falls with it if that is -1.
    fn eliminate(
        &mut self,
        form: &Polynomial,
        divisor: i64,
        (variable, sign): (usize, i64),
        search: Search,
    ) -> Option<Bound> {
        let Variable::Varying { facts: own, .. } = &self.variables.all[variable] else { return None };
        let limits = |case: &Polynomial| {
            self.variables.innermost(case) == Some(variable)
                && case.coefficient_of(variable).as_constant().map(i64::signum) == Some(sign)
        };
        // Later facts are mostly tighter.
        let all = own.iter().chain(search.facts.iter().rev());
        let useful = without_weaker(all.filter(|fact| fact.iter().all(limits)).cloned().collect());
        let slope = form.coefficient_of(variable);
        let mut bound_by = |case: &Polynomial| {
            let scale = case.coefficient_of(variable).as_constant()?;
            let (factor, multiple) = match slope.divided_exactly(scale) {
                Some(multiple) => (1, multiple),
                None => (scale.checked_abs()?, slope.scaled(sign)?),
            };
            let rest = form.scaled(factor)?.minus(&multiple.times(case)?)?;
            self.lower_bound(&rest, divisor.checked_mul(factor)?, search)
        };
        let bounds = useful
            .iter()
            .filter_map(|fact| Bound::of(fact.iter().map(&mut bound_by).collect::<Option<_>>()?, -1));
        Bound::of(bounds.take(search.alternatives).collect(), 1)
    }

    /// `None` if the bound is known to fall short.
    fn require_to_reach(&mut self, bound: &Bound, floor: i128) -> Option<()> {
        if let Some(is_met) = bound.surely_reaches(floor) {
            return is_met.then_some(());
        }
        match bound {
            Bound::Least(parts) => {
                return parts.iter().try_for_each(|part| self.require_to_reach(part, floor));
            }
            Bound::Greatest(_) => {
                let holds = self.whether_it_reaches(bound, floor)?;
                self.require(holds);
            }
            Bound::Ratio(numerator, divisor) => {
                let (variable, constant) = numerator.split_constant();
                let floor = least_numerator(floor, *divisor) - i128::from(constant);
                if self.floors.get(&variable).is_none_or(|&known| known < floor) {
                    let value = self.evaluate(&variable)?;
                    self.require_that(value, Predicate::Sge, self.wide(floor));
                    self.floors.insert(variable, floor);
                }
            }
        }
        Some(())
    }

    fn whether_it_reaches(&mut self, bound: &Bound, floor: i128) -> Option<Value> {
        let (parts, opcode) = match bound {
            Bound::Ratio(numerator, divisor) => {
                let (value, floor) = (self.evaluate(numerator)?, self.wide(least_numerator(floor, *divisor)));
                return Some(self.builder.icmp(Predicate::Sge, value, floor, ""));
            }
            Bound::Greatest(parts) => (parts, Opcode::Or),
            Bound::Least(parts) => (parts, Opcode::And),
        };
        let answers: Vec<_> =
            parts.iter().map(|part| self.whether_it_reaches(part, floor)).collect::<Option<_>>()?;
        answers.into_iter().reduce(|all, next| self.builder.binary(opcode, all, next, ""))
    }

    fn value_of(&mut self, bound: &Bound) -> Option<Value> {
        let (parts, intrinsic) = match bound {
            Bound::Ratio(numerator, divisor) => {
                let value = self.evaluate(numerator)?;
                return Some(self.builder.binary(Opcode::SDiv, value, self.wide((*divisor).into()), ""));
            }
            Bound::Greatest(parts) => (parts, "llvm.smax"),
            Bound::Least(parts) => (parts, "llvm.smin"),
        };
        let values: Vec<_> = parts.iter().map(|part| self.value_of(part)).collect::<Option<_>>()?;
        self.extreme(intrinsic, &values)
    }

    fn evaluate(&mut self, invariant: &Polynomial) -> Option<Value> {
        let (variable, constant) = invariant.split_constant();
        variable.terms().try_fold(self.wide(constant.into()), |sum, (monomial, coefficient)| {
            let product = self.product(monomial).filter(|_| coefficient.unsigned_abs() <= MAX_COEFFICIENT)?;
            Some(self.builder.binary(Opcode::Add, self.times(product, coefficient), sum, ""))
        })
    }

    /// Requires a product of fixed variables to fit 64 bits.
    fn product(&mut self, factors: &[usize]) -> Option<Value> {
        let (&last, others) = factors.split_last()?;
        let Variable::Fixed { wide, .. } = self.variables.all[last] else { return None };
        if others.is_empty() {
            return Some(wide);
        }
        if !self.products.contains_key(factors) {
            let (others, builder) = (self.product(others)?, &self.builder);
            let whole = builder.binary(Opcode::Mul, others, wide, "");
            let narrow = builder.sext_or_trunc(whole, builder.context().int_type(64), "");
            let again = builder.sext_or_trunc(narrow, whole.ty(), "");
            self.require_that(again, Predicate::Eq, whole);
            self.products.insert(factors.to_vec(), again);
        }
        Some(self.products[factors])
    }

    pub(crate) fn wide(&self, constant: i128) -> Value {
        self.builder.context().int_type(WIDE_BITS).const_int(constant)
    }

    pub(crate) fn plus(&self, bound: Value, constant: i128) -> Value {
        self.builder.binary(Opcode::Add, bound, self.wide(constant), "")
    }

    pub(crate) fn times(&self, bound: Value, factor: i64) -> Value {
        if factor == 1 {
            bound
        } else {
            self.builder.binary(Opcode::Mul, bound, self.wide(factor.into()), "")
        }
    }

    pub(crate) fn extreme(&self, intrinsic: &str, bounds: &[Value]) -> Option<Value> {
        let (&first, rest) = bounds.split_first()?;
        rest.iter()
            .try_fold(first, |all, &next| self.builder.intrinsic(intrinsic, &[first.ty()], &[all, next], ""))
    }
}

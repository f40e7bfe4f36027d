//! Integer polynomials over numbered variables. Arithmetic that overflows or grows too large has no result.

use std::collections::BTreeMap;

const MAX_TERMS: usize = 64;

/// A product of variables, sorted, with repetition.
pub type Monomial = Vec<usize>;

/// No coefficient is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Polynomial(BTreeMap<Monomial, i64>);

impl Polynomial {
    pub fn term(monomial: Monomial, coefficient: i64) -> Self {
        Self((coefficient != 0).then_some((monomial, coefficient)).into_iter().collect())
    }

    pub fn constant(value: i64) -> Self {
        Self::term(Vec::new(), value)
    }

    pub fn variable(number: usize) -> Self {
        Self::term(vec![number], 1)
    }

    /// The variables of all terms. One that is in several terms comes several times.
    pub fn variables(&self) -> impl Iterator<Item = usize> {
        self.0.keys().flatten().copied()
    }

    /// What is left where `variable` is zero.
    pub fn at_zero(&self, variable: usize) -> Self {
        let mut rest = self.clone();
        rest.0.retain(|monomial, _| !monomial.contains(&variable));
        rest
    }

    /// The other terms, and the constant one.
    pub fn split_constant(&self) -> (Self, i64) {
        let mut rest = self.clone();
        let constant = rest.0.remove(&Monomial::new()).unwrap_or(0);
        (rest, constant)
    }

    pub fn terms(&self) -> impl Iterator<Item = (&Monomial, i64)> {
        self.0.iter().map(|(monomial, &coefficient)| (monomial, coefficient))
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.leading().map_or(Some(0), |(monomial, coefficient)| monomial.is_empty().then_some(coefficient))
    }

    /// The term of the highest degree, and of those the one with the latest variables.
    pub fn leading(&self) -> Option<(&Monomial, i64)> {
        self.terms().max_by_key(|&(monomial, _)| (monomial.len(), monomial))
    }

    /// The sign that it has if all its variables are large sizes. `None` if that depends on which is greater.
    pub fn likely_sign(&self) -> Option<i64> {
        let sign = self.leading().map_or(1, |(_, coefficient)| coefficient.signum());
        self.terms().all(|(monomial, by)| monomial.is_empty() || by.signum() == sign).then_some(sign)
    }

    pub fn plus(mut self, other: &Self) -> Option<Self> {
        for (monomial, coefficient) in other.terms() {
            match self.0.get(monomial).unwrap_or(&0).checked_add(coefficient)? {
                0 => self.0.remove(monomial),
                sum => self.0.insert(monomial.clone(), sum),
            };
        }
        (self.0.len() <= MAX_TERMS).then_some(self)
    }

    pub fn minus(self, other: &Self) -> Option<Self> {
        self.plus(&other.scaled(-1)?)
    }

    pub fn scaled(&self, factor: i64) -> Option<Self> {
        self.times(&Self::constant(factor))
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        let mut pairs = self.terms().flat_map(|left| other.terms().map(move |right| (left, right)));
        pairs.try_fold(Self::default(), |sum, ((left, by), (right, and_by))| {
            let mut monomial = [left.as_slice(), right].concat();
            monomial.sort_unstable();
            sum.plus(&Self::term(monomial, by.checked_mul(and_by)?))
        })
    }

    pub fn divided_exactly(&self, divisor: i64) -> Option<Self> {
        let exact = |(monomial, coefficient): (&Monomial, i64)| {
            (coefficient.checked_rem(divisor)? == 0).then(|| (monomial.clone(), coefficient / divisor))
        };
        self.terms().map(exact).collect::<Option<_>>().map(Self)
    }

    /// A quotient and a remainder. Coefficients are
    /// rounded so that the remainder's may be a little negative, as that of `a[i][j - 1]` is.
    pub fn divided(&self, divisor: &Self) -> Option<(Self, Self)> {
        let (unit, step) = divisor.leading()?;
        let (mut quotient, mut remainder) = (Self::default(), self.clone());
        for _ in 0..MAX_TERMS {
            let reducible = remainder.terms().filter_map(|(monomial, coefficient)| {
                let times = coefficient.checked_add(step / 4)?.checked_div_euclid(step)?;
                (times != 0).then_some((without(monomial, unit)?, times))
            });
            let Some((monomial, times)) = reducible.max_by_key(|(monomial, _)| monomial.len()) else {
                return Some((quotient, remainder));
            };
            let part = Self::term(monomial, times);
            remainder = remainder.minus(&part.times(divisor)?)?;
            quotient = quotient.plus(&part)?;
        }
        None
    }

    /// What `variable` is multiplied by.
    pub fn coefficient_of(&self, variable: usize) -> Self {
        Self(self.terms().filter_map(|(monomial, by)| Some((without(monomial, &[variable])?, by))).collect())
    }
}

/// `monomial` divided by `factors`.
fn without(monomial: &[usize], factors: &[usize]) -> Option<Monomial> {
    factors.iter().try_fold(monomial.to_vec(), |mut rest, factor| {
        rest.remove(rest.iter().position(|variable| variable == factor)?);
        Some(rest)
    })
}

#[cfg(test)]
mod tests {
    use super::Polynomial;

    const N: usize = 0;
    const I: usize = 1;
    const J: usize = 2;

    fn sum(terms: &[(&[usize], i64)]) -> Polynomial {
        let add = |sum: Polynomial, &(monomial, by): &(&[usize], i64)| {
            sum.plus(&Polynomial::term(monomial.to_vec(), by))
        };
        terms.iter().try_fold(Polynomial::default(), add).unwrap()
    }

    #[test]
    fn divides_by_a_padded_row() {
        let offset = sum(&[(&[N, I], 1), (&[I], 3), (&[J], 1)]);
        assert_eq!(
            offset.divided(&sum(&[(&[N], 1), (&[], 3)])),
            Some((sum(&[(&[I], 1)]), sum(&[(&[J], 1)])))
        );
    }

    #[test]
    fn keeps_a_small_negative_offset_in_the_remainder() {
        let offset = sum(&[(&[I], 100), (&[J], 1), (&[], 99)]);
        let expected = (sum(&[(&[I], 1), (&[], 1)]), sum(&[(&[J], 1), (&[], -1)]));
        assert_eq!(offset.divided(&Polynomial::constant(100)), Some(expected));
    }

    #[test]
    fn overflow_has_no_result() {
        assert_eq!(sum(&[(&[I], i64::MAX)]).scaled(2), None);
    }
}

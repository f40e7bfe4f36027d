//! The variables of forms: invariants, iteration numbers, and what is no polynomial, such as a minimum or a quotient.
//! Of the last kind only some inequalities are known.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::Value;
use indexmap::IndexMap;

use super::facts::Fact;

pub(crate) enum Variable {
    /// The same throughout the nest. `wide` is frozen, since the nest may not have used a poisoned `value`.
    Fixed { value: Value, wide: Value },
    /// It changes only with the loops of up to this depth.
    Varying { depth: u32, facts: Vec<Fact> },
}

#[derive(Default)]
pub(crate) struct Variables {
    pub all: Vec<Variable>,
    fixed: IndexMap<Value, usize>,
    iterations: IndexMap<Loop, usize>,
}

impl Variables {
    /// The variable that is to be eliminated first, unless all are fixed.
    pub fn innermost(&self, polynomial: &Polynomial) -> Option<usize> {
        let varies = |&it: &usize| matches!(self.all[it], Variable::Varying { .. });
        polynomial.variables().filter(varies).max_by_key(|&it| (self.depth_of(it), it))
    }

    pub fn is_invariant(&self, polynomial: &Polynomial) -> bool {
        self.innermost(polynomial).is_none()
    }

    pub fn depth(&self, polynomial: &Polynomial) -> u32 {
        self.innermost(polynomial).map_or(0, |it| self.depth_of(it))
    }

    fn depth_of(&self, variable: usize) -> u32 {
        match self.all[variable] {
            Variable::Fixed { .. } => 0,
            Variable::Varying { depth, .. } => depth,
        }
    }

    /// The variable that counts a loop's iterations from zero.
    pub fn iteration(&mut self, of: Loop) -> usize {
        *self.iterations.entry(of).or_insert_with(|| {
            let own = self.all.len();
            let facts = vec![vec![Polynomial::variable(own)]];
            self.all.push(Variable::Varying { depth: of.depth(), facts });
            own
        })
    }

    /// The variable for an invariant. If it is new, `widen` gives its value in 128 bits.
    pub fn fixed(&mut self, value: Value, widen: impl FnOnce() -> Value) -> usize {
        *self.fixed.entry(value).or_insert_with(|| {
            self.all.push(Variable::Fixed { value, wide: widen() });
            self.all.len() - 1
        })
    }

    /// A new variable, of which `describe` tells what is known.
    fn opaque(
        &mut self,
        depth: u32,
        describe: impl FnOnce(&Polynomial) -> Option<Vec<Fact>>,
    ) -> Option<Polynomial> {
        let own = Polynomial::variable(self.all.len());
        self.all.push(Variable::Varying { depth, facts: describe(&own)? });
        Some(own)
    }

    pub fn between(&mut self, depth: u32, low: &Polynomial, high: &Polynomial) -> Option<Polynomial> {
        self.opaque(depth, |own| Some(vec![vec![own.clone().minus(low)?], vec![high.clone().minus(own)?]]))
    }

    pub fn one_of(&mut self, depth: u32, cases: &[Polynomial]) -> Option<Polynomial> {
        if cases.iter().all(|case| Some(case) == cases.first()) {
            return cases.first().cloned();
        }
        let depth = cases.iter().map(|case| self.depth(case)).fold(depth, u32::max);
        self.opaque(depth, |own| Some(vec![excesses(own, cases, 1)?, excesses(own, cases, -1)?]))
    }

    /// The least of two if `sign` is 1, the greatest if it is -1.
    pub fn extremum(&mut self, cases: &[Polynomial; 2], sign: i64) -> Option<Polynomial> {
        let depth = self.depth(&cases[0]).max(self.depth(&cases[1]));
        self.opaque(depth, |own| {
            let bounds = excesses(own, cases, -sign)?.into_iter().map(|bound| vec![bound]);
            Some(bounds.chain([excesses(own, cases, sign)?]).collect())
        })
    }

    /// Rounded down.
    pub fn quotient(&mut self, dividend: &Polynomial, divisor: i64) -> Option<Polynomial> {
        dividend.divided_exactly(divisor).or_else(|| {
            self.opaque(self.depth(dividend), |own| {
                let remainder = dividend.clone().minus(&own.scaled(divisor)?)?;
                Some(vec![vec![Polynomial::constant(divisor - 1).minus(&remainder)?], vec![remainder]])
            })
        })
    }

    /// Whether a varying value is multiplied by a variable, as in the rest of a slice after `i` rows. No model can hold
    /// that.
    pub fn is_rest(&self, polynomial: &Polynomial) -> bool {
        let is_scaled = |it: usize| polynomial.coefficient_of(it).as_constant().is_none();
        polynomial.variables().any(|it| self.depth_of(it) > 0 && is_scaled(it))
    }
}

/// `sign` times what `own` exceeds each of the `cases` by.
fn excesses(own: &Polynomial, cases: &[Polynomial], sign: i64) -> Option<Vec<Polynomial>> {
    cases.iter().map(|case| own.clone().minus(case)?.scaled(sign)).collect()
}

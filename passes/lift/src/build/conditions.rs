//! Branch conditions as sets of iterations.

use hedra_isl::{PwAff, Set, Val};
use hedra_llvm::analysis::Scev;
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use super::affine::Translator;
use super::{Built, Dismissed, limited};
use crate::detect::Condition;

impl Translator<'_> {
    /// For each edge out of `block`, the points of `domain` that take it.
    pub fn edges(&mut self, block: Block, domain: &Set) -> Built<Vec<(Block, Set)>> {
        let successors = block.successors();
        let Some((terminator, tested)) = block.terminator().and_then(|it| Some((it, it.condition()?))) else {
            return Ok(successors.into_iter().map(|next| (next, domain.clone())).collect());
        };
        let sets = if terminator.is_a(Opcode::Switch) {
            self.cases(terminator, tested, domain)?
        } else {
            let taken = limited(self.truth(tested)?.intersect(domain))?;
            let other = limited(domain.subtract(&taken))?;
            vec![taken, other]
        };
        Ok(successors.into_iter().zip(sets).collect())
    }

    /// Where an `i1` is true.
    pub fn truth(&mut self, tested: Value) -> Built<Set> {
        let condition = self.input.scope.condition(tested, self.at).ok_or(Dismissed::NotAffine)?;
        self.holds(&condition)
    }

    /// The points that take the default, then those of each case.
    fn cases(&mut self, switch: Value, tested: Value, domain: &Set) -> Built<Vec<Set>> {
        let (analyses, at) = (self.input.analyses, self.at);
        let scev = |value| analyses.scev_at(value, at).ok_or(Dismissed::NotAffine);
        let selector = self.signed(scev(tested)?)?;
        let mut sets = vec![domain.clone()];
        for (label, _) in switch.switch_cases() {
            let case = selector.eq_set(&self.signed(scev(label)?)?).intersect(domain).coalesce();
            sets[0] = limited(sets[0].subtract(&case))?;
            sets.push(case);
        }
        Ok(sets)
    }

    fn holds(&mut self, condition: &Condition) -> Built<Set> {
        limited(match condition {
            Condition::Constant(true) => Set::universe(&self.space),
            Condition::Constant(false) => Set::empty(&self.space),
            Condition::Not(inner) => self.holds(inner)?.complement(),
            Condition::And(left, right) => self.holds(left)?.intersect(&self.holds(right)?),
            Condition::Or(left, right) => self.holds(left)?.union(&self.holds(right)?),
            &Condition::Compare { predicate, left, right } => self.comparison(predicate, left, right)?,
        })
    }

    fn comparison(&mut self, predicate: Predicate, left: Scev, right: Scev) -> Built<Set> {
        let relation = match predicate {
            Predicate::Ult => return self.unsigned_below(left, right, PwAff::lt_set),
            Predicate::Ule => return self.unsigned_below(left, right, PwAff::le_set),
            Predicate::Ugt => return self.unsigned_below(right, left, PwAff::lt_set),
            Predicate::Uge => return self.unsigned_below(right, left, PwAff::le_set),
            Predicate::Eq => PwAff::eq_set,
            Predicate::Ne => PwAff::ne_set,
            Predicate::Slt => PwAff::lt_set,
            Predicate::Sle => PwAff::le_set,
            Predicate::Sgt => PwAff::gt_set,
            Predicate::Sge => PwAff::ge_set,
        };
        Ok(relation(&self.signed(left)?, &self.signed(right)?))
    }

    /// An unsigned comparison. The bound is assumed not to have its top bit set, so a negative `value` is never below
    /// it. A tidy model assumes that only of sizes, since range tests such as `(unsigned)(i - 5) > 10` rely on
    /// wrapping.
    fn unsigned_below(&mut self, value: Scev, bound: Scev, below: fn(&PwAff, &PwAff) -> Set) -> Built<Set> {
        let is_huge = bound.as_i64().is_some_and(|bound| bound < 0);
        if self.input.options.tidy && (is_huge || self.varies(bound)) {
            let value = if self.varies(value) || value.is_constant() {
                self.unsigned(value)?
            } else {
                self.non_negative(value)?
            };
            return Ok(below(&value, &self.unsigned(bound)?));
        }
        let (value, bound) = (self.signed(value)?, self.non_negative(bound)?);
        Ok(below(&value, &bound).intersect(&value.ge_set(&self.number(&Val::int(self.ctx(), 0)))))
    }
}

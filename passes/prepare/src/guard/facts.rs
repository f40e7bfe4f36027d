//! What the loops and the branches around a block say about the forms of its integers.

use std::iter;

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use super::Guard;
use crate::exits::{SideExit, ordinary_exit, stay_condition};
use crate::predicates::{Junction, conjuncts, direction, given, is_strict};

/// A disjunction: at least one of these is not negative.
pub(crate) type Fact = Vec<Polynomial>;

/// A comparison that comes out true, with its sides ordered.
#[derive(Clone, Copy)]
pub(crate) struct Relation {
    pub lesser: Value,
    pub predicate: Predicate,
    pub greater: Value,
}

impl Relation {
    pub fn of(comparison: Value, truth: bool) -> Option<Self> {
        let predicate = given(comparison.is_a(Opcode::ICmp).then(|| comparison.predicate())??, truth);
        let lesser = usize::from(direction(predicate) < 0);
        Some(Self {
            lesser: comparison.operand(lesser)?,
            predicate,
            greater: comparison.operand(1 - lesser)?,
        })
    }

    /// The comparisons that must hold if the `i1` has the value `truth`.
    fn implied_by(condition: Value, truth: bool) -> impl Iterator<Item = Self> {
        conjuncts(condition, truth).into_iter().filter_map(|(part, truth)| Self::of(part, truth))
    }

    /// The least that the greater side exceeds the lesser by.
    pub fn margin(self) -> Polynomial {
        Polynomial::constant(is_strict(self.predicate).into())
    }
}

/// The condition of the branch that leads to `block`, and the value that it must have.
pub(crate) fn entry_condition(block: Block) -> Option<(Value, bool)> {
    let [from] = block.predecessors().try_into().ok()?;
    let branch = from.terminator().filter(|end| end.is_a(Opcode::Br))?;
    let [then, otherwise] = branch.successors().try_into().ok()?;
    (then != otherwise).then_some((branch, then == block))
}

impl Guard<'_> {
    /// What holds whenever `block` runs, the outermost first. This requires the compared values to be exact.
    pub(crate) fn facts_at(&mut self, block: Block) -> Option<Vec<Fact>> {
        let dominators = iter::successors(Some(block), |&it| self.analyses.immediate_dominator(it));
        let dominators: Vec<_> = dominators.take_while(|&it| self.nest.contains(it)).collect();
        let mut all = Vec::new();
        for dominator in dominators.into_iter().rev() {
            if !self.facts.contains_key(&dominator) {
                self.facts.insert(dominator, Vec::new());
                match self.analyses.loop_headed_by(dominator) {
                    Some(headed) => self.learn_from_loop(headed).or_else(|| self.give_up())?,
                    None => self.learn_from_branch(dominator),
                }
            }
            all.extend(self.facts[&dominator].iter().cloned());
        }
        Some(all)
    }

    /// Adds the fact that an iteration is either the first or follows one that passed the loop's test. That the test
    /// does not wrap is shown by induction, from this same fact. So if this fails, all that was concluded meanwhile is
    /// invalid.
    fn learn_from_loop(&mut self, counted: Loop) -> Option<()> {
        let test = ordinary_exit(self.analyses, counted)
            .and_then(|exit| Some((exit, stay_condition(counted, exit)?)));
        let Some((exit, (condition, truth))) = test else { return Some(()) };
        for relation in Relation::implied_by(condition, truth) {
            let Some(fact) = self.bound_on_iterations(counted, relation) else { continue };
            self.facts[&counted.header()].push(fact);
            self.make_exact(relation.lesser)?;
            let greater = self.exact_form(relation.greater)?;
            if relation.predicate.is_unsigned() {
                let facts = self.facts_at(exit)?;
                self.require_non_negative(&greater, &facts)?;
            }
        }
        Some(())
    }

    fn bound_on_iterations(&mut self, counted: Loop, relation: Relation) -> Option<Fact> {
        let gap = self.form(relation.greater)?.minus(&self.form(relation.lesser)?)?;
        let iteration = self.variables.iteration(counted);
        let (step, first) = (gap.coefficient_of(iteration).as_constant()?, gap.at_zero(iteration));
        if step == 0 || self.variables.depth(&first) >= counted.depth() {
            return None;
        }
        let is_first = Polynomial::variable(iteration).scaled(-1)?;
        match relation.predicate {
            Predicate::Eq => None,
            // A test with `!=` bounds the counter only if the counter cannot step over its limit.
            Predicate::Ne => {
                let steps = first.divided_exactly(step.checked_neg()?)?;
                let facts = self.facts_at(counted.preheader()?)?;
                self.require_non_negative(&steps, &facts)?;
                Some(vec![steps.plus(&is_first)?])
            }
            _ if step > 0 => None,
            _ => Some(vec![is_first, gap.minus(&Polynomial::constant(step))?.minus(&relation.margin())?]),
        }
    }

    fn learn_from_branch(&mut self, block: Block) {
        let Some((branch, truth)) = entry_condition(block) else { return };
        let Some((condition, from)) = branch.condition().zip(branch.block()) else { return };
        // A side exit is ruled out by the other facts, so it adds nothing to them.
        if SideExit::of(from).is_none() {
            self.facts[&block] = self.facts_given(condition, truth, from);
        }
    }

    /// What follows if `block` finds an `i1` to be `truth`.
    pub(crate) fn facts_given(&mut self, condition: Value, truth: bool, block: Block) -> Vec<Fact> {
        let relations = Relation::implied_by(condition, truth);
        let learnt: Vec<_> = relations.filter_map(|it| self.consequences(it, block)).flatten().collect();
        learnt.into_iter().filter(|it| !self.variables.is_invariant(it)).map(|it| vec![it]).collect()
    }

    /// What is not negative if `relation` is found true at the end of `from`.
    fn consequences(&mut self, relation: Relation, from: Block) -> Option<Vec<Polynomial>> {
        let (lesser, greater) = (self.form(relation.lesser)?, self.form(relation.greater)?);
        let mut gap = greater.clone().minus(&lesser).filter(|gap| !self.variables.is_invariant(gap))?;
        let facts = self.facts_at(from)?;
        let mut learnt = Vec::new();
        match relation.predicate {
            Predicate::Eq => learnt.push(gap.scaled(-1)?),
            Predicate::Ne => {
                let both_ways = [gap.scaled(-1)?, gap];
                gap = both_ways.into_iter().find(|it| self.is_likely_non_negative(it, &facts))?;
                self.require_non_negative(&gap, &facts)?;
            }
            unsigned if unsigned.is_unsigned() => {
                self.is_likely_non_negative(&greater, &facts).then_some(())?;
                self.require_non_negative(&greater, &facts)?;
                // This is how `0 <= y && y < height` is tested.
                learnt.extend((!self.is_likely_non_negative(&lesser, &facts)).then_some(lesser));
            }
            _ => {}
        }
        self.make_exact(relation.lesser)?;
        self.make_exact(relation.greater)?;
        let slack = gap.minus(&relation.margin())?;
        learnt.extend(self.in_first_iteration(&slack, from));
        learnt.insert(0, slack);
        Some(learnt)
    }

    /// A `slack` that shrinks as the loop runs was at least as large in the first iteration. So `j < i` implies
    /// `0 < i`.
    fn in_first_iteration(&mut self, slack: &Polynomial, at: Block) -> Option<Polynomial> {
        let iteration = self.variables.iteration(self.analyses.loop_of(at)?);
        (slack.coefficient_of(iteration).as_constant()? < 0).then(|| slack.at_zero(iteration))
    }

    /// Requires enough for an `i1` to be `truth` wherever the `facts` hold.
    pub(crate) fn require_always(&mut self, condition: Value, truth: bool, facts: &[Fact]) -> Option<()> {
        self.step()?;
        if self.require_invariant(condition, truth).is_some() {
            return Some(());
        }
        if condition.is_a(Opcode::Freeze) {
            return self.require_always(condition.operand(0)?, truth, facts);
        }
        if let Some(Junction { parts, all }) = Junction::of(condition, truth) {
            // Of a disjunction of an invariant flag and a test of data, it is enough to require the flag.
            if !all
                && parts.iter().any(|(part, _)| part.is_a(Opcode::FCmp))
                && parts.iter().any(|&(part, truth)| self.require_invariant(part, truth).is_some())
            {
                return Some(());
            }
            return parts.into_iter().try_for_each(|(part, truth)| self.require_always(part, truth, facts));
        }
        let relation = Relation::of(condition, truth)?;
        let (lesser, greater) = (self.exact_form(relation.lesser)?, self.exact_form(relation.greater)?);
        let gap = greater.minus(&lesser)?;
        let [above, below] = [gap.clone(), gap.scaled(-1)?].map(|it| it.minus(&relation.margin()));
        match relation.predicate {
            Predicate::Eq => self.require_non_negative(&below?, facts)?,
            Predicate::Ne => return self.require_either(&[above?, below?], facts),
            // As unsigned, a negative constant is above all that is not negative. Rust tests so that `x + 3` does not wrap.
            unsigned if unsigned.is_unsigned() && relation.greater.as_int().is_some_and(|it| it < 0) => {
                return self.require_non_negative(&lesser, facts);
            }
            unsigned if unsigned.is_unsigned() => self.require_non_negative(&lesser, facts)?,
            _ => {}
        }
        self.require_non_negative(&above?, facts)
    }
}

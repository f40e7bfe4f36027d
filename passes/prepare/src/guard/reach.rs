//! Shows that the nest is sure to reach a load, so that the guard may make it first.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Value};

use super::Guard;
use super::facts::{Fact, entry_condition};
use crate::exits::{LoopTest, SideExit, is_in_each_iteration, ordinary_exit, stay_condition};

impl Guard<'_> {
    /// Requires that `block` run in the first iteration of the nest's loops around it, and in each one of the loop
    /// `swept`, unless a side exit is taken first.
    pub(crate) fn require_to_run(&mut self, block: Block, swept: Option<Loop>) -> Option<()> {
        let nest = self.nest;
        let loops: Vec<_> =
            self.analyses.loop_of(block)?.and_parents().take_while(|&it| nest.contains_loop(it)).collect();
        let is_first =
            |&it: &Loop| Some(vec![Polynomial::variable(self.variables.iteration(it)).scaled(-1)?]);
        let firsts: Vec<Fact> = loops.iter().map(is_first).collect::<Option<_>>()?;

        let mut inner = block;
        for (level, &around) in loops.iter().enumerate() {
            let exit = ordinary_exit(self.analyses, around)?;
            inner = self.require_way_to(inner, around)?;
            if exit != inner && self.analyses.dominates(exit, inner) {
                let mut facts = self.facts_at(exit)?;
                let are_first = (level..loops.len()).filter(|&it| it == level || Some(loops[it]) != swept);
                facts.extend(are_first.map(|it| firsts[it].clone()));
                let (condition, truth) = stay_condition(around, exit)?;
                self.require_always(condition, truth, &facts)?;
            }
            inner = around.preheader()?;
        }
        Some(())
    }

    /// Requires the invariant conditions that lead to `block` from a block that each iteration runs, which it returns.
    fn require_way_to(&mut self, mut block: Block, around: Loop) -> Option<Block> {
        while !is_in_each_iteration(self.analyses, block, around) {
            let [from] = block.predecessors().try_into().ok()?;
            if from.successors().len() > 1 && SideExit::of(from).is_none() {
                let (branch, truth) = entry_condition(block)?;
                self.require_invariant(branch.condition()?, truth)?;
            }
            block = Some(from).filter(|&from| self.analyses.loop_of(from) == Some(around))?;
        }
        Some(block)
    }

    /// The loop in whose iterations an `index` used in `block` takes every value of its interval.
    pub(crate) fn loop_that_sweeps(&mut self, index: &Polynomial, block: Block) -> Option<Loop> {
        let counted = self
            .analyses
            .loop_of(block)?
            .and_parents()
            .find(|it| it.depth() == self.variables.depth(index))?;
        let iteration = self.variables.iteration(counted);
        let test = LoopTest::of(self.analyses, counted).filter(|test| test.step.unsigned_abs() == 1)?;
        let is_invariant = |guard: &mut Self, value: Value| guard.invariant(value).is_some();
        let sweeps = matches!(index.coefficient_of(iteration).as_constant(), Some(-1 | 1))
            && self.variables.is_invariant(&index.at_zero(iteration))
            && is_invariant(self, test.counter.incoming_from(counted.preheader()?)?)
            && is_invariant(self, test.limit);
        sweeps.then_some(counted)
    }
}

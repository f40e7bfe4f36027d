//! Narrows a tidy model to ordinary sizes: those at which its loops run.
//!
//! Empty and negative sizes are not worth optimizing for, yet they give domains, checks and alias ranges most
//! of their pieces. Stronger checks are always sound, so such sizes are left to the original code.

use hedra_isl::{Dim, Set};
use hedra_scop::AssumptionKind;

use super::assumptions::Demand;
use super::{Builder, Built};

/// A loop that needs a larger size to run is a special case, which ordinary runs may well skip.
const MAX_SMALLEST_SIZE: i64 = 8;

impl Builder<'_> {
    pub(super) fn assume_ordinary_sizes(&mut self) -> Built<()> {
        let all = Set::universe(&self.mirror.scop.contexts.known.space());
        let mut ordinary = all.clone();
        for iterations in self.latch_domains() {
            let sizes = ordinary.intersect(&smallest_sizes(&iterations.align_params(&all.space()), &all)?);
            if !sizes.is_equal(&ordinary)? && self.all_loops_can_run(&sizes, &all)? {
                ordinary = sizes.remove_redundancies();
            }
        }
        self.impose(AssumptionKind::Profitable, Demand::Within(ordinary), None)?;
        let contexts = &mut self.mirror.scop.contexts;
        contexts.invalid = contexts.invalid.gist(&contexts.assumed.intersect(&contexts.known)).coalesce();
        Ok(())
    }

    /// The parameter values that can occur and pass the checks.
    pub(super) fn passing(&self) -> Set {
        let contexts = &self.mirror.scop.contexts;
        contexts.known.intersect(&contexts.assumed).subtract(&contexts.invalid).coalesce()
    }

    /// For each loop, the iterations that get to its end. The deepest loops come first.
    fn latch_domains(&self) -> Vec<Set> {
        let nodes = self.flow.nodes.iter().zip(&self.domains).filter(|(node, domain)| {
            !domain.is_dead
                && node.loops.last().is_some_and(|around| node.successors().contains(&around.header()))
        });
        let mut latches: Vec<_> = nodes.collect();
        latches.sort_by_key(|(node, _)| std::cmp::Reverse(node.loops.len()));
        latches.into_iter().map(|(_, domain)| domain.points.clone()).collect()
    }

    /// Whether `sizes` still let each of the deepest statements run. They may be alternatives for different sizes.
    fn all_loops_can_run(&self, sizes: &Set, all: &Set) -> Built<bool> {
        let scop = &self.mirror.scop;
        let hopeful = scop.contexts.known.intersect(&scop.contexts.assumed);
        let depth = scop.statements.values().map(|statement| statement.loops.len()).max();
        for statement in scop.statements.values().filter(|statement| Some(statement.loops.len()) == depth) {
            let runs = statement.domain.params().intersect(&hopeful);
            // This stops at the first value that passes the checks, where `passing` would list them all.
            let never_runs_in = |values| runs.intersect(values).is_subset(&scop.contexts.invalid);
            if never_runs_in(sizes)? && !never_runs_in(all)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The small lower bounds on single parameters without which there are no `iterations`. Conditions on the
/// parameters alone, such as tests of flags, do not count.
fn smallest_sizes(iterations: &Set, all: &Set) -> Built<Set> {
    let depth = iterations.dim(Dim::Set)?;
    let bounds = iterations.drop_constraints_not_involving_dims(Dim::Set, 0, depth);
    let count = bounds.dim(Dim::Param)?;
    let values = bounds.params().move_dims(Dim::Set, 0, Dim::Param, 0, count);
    let mut sizes = all.clone();
    for position in 0..count {
        if let Some(least @ 0..=MAX_SMALLEST_SIZE) = values.dim_min_val(position).to_i64() {
            sizes = sizes.lower_bound_si(Dim::Param, position, least as i32);
        }
    }
    Ok(sizes)
}

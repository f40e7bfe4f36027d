//! Removes the statement instances whose results nothing needs.

use hedra_isl::{UnionMap, UnionSet};
use hedra_scop::Scop;

use crate::attempt::{Report, Result, Statistics, attempt};
use crate::contents::Contents;
use crate::effects::must_run;

#[derive(clap::Args, Clone, Debug)]
pub struct DceOptions {
    /// Exact steps of the search for live instances between two approximations; -1 also approximates
    /// before the first
    #[arg(long = "polly-dce-precise-steps", default_value_t = -1, allow_negative_numbers = true)]
    pub precise_steps: i32,
}

#[derive(Default)]
struct Trimmed(usize);

impl Statistics for Trimmed {
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("Statements with dead iterations", self.0)]
    }

    fn changed(&self) -> bool {
        self.0 > 0
    }
}

/// Shrinks each statement's domain to the instances that a live-out value may depend on. `budget` is
/// in isl operations.
pub fn remove_dead_iterations(scop: &mut Scop, options: &DceOptions, budget: u64) -> Report {
    attempt(scop, budget, "the search for dead iterations", |before, after, _| {
        let live = live_instances(&Contents::new(before)?, options.precise_steps)?;
        let mut trimmed = 0;
        for statement in after.statements.values_mut() {
            let kept = live.extract_set(&statement.domain.space()).intersect(&statement.domain);
            if !statement.domain.is_subset(&kept)? {
                statement.domain = kept.coalesce().checked()?;
                trimmed += 1;
            }
        }
        after.schedule = after.schedule.intersect_domain(&after.domain());
        Ok(Trimmed(trimmed))
    })
}

/// A superset of the live instances. It holds those with a lasting effect, and the producers of all its own members.
fn live_instances(contents: &Contents<'_>, precise_steps: i32) -> Result<UnionSet> {
    let domain = contents.scop.domain();
    let (mut live, needs) = roots_and_needs(contents)?;
    // Each widening adds a dimension to the hull or removes a stride, so the search ends whatever the trip counts.
    let widen = |live: UnionSet| live.affine_hull().intersect(&domain);
    if precise_steps < 0 {
        live = widen(live);
    }
    let mut steps = 0;
    loop {
        let needed = live.apply(&needs);
        if needed.is_subset(&live)? {
            return Ok(live);
        }
        live = live.union(&needed).coalesce();
        steps += 1;
        if steps > precise_steps {
            (live, steps) = (widen(live), 0);
        }
    }
}

/// The instances with a lasting effect, and the map from any instance to those whose values it reads.
fn roots_and_needs(contents: &Contents<'_>) -> Result<(UnionSet, UnionMap)> {
    let scop = contents.scop;
    let effectful = scop.statements.values().filter(|statement| must_run(scop, statement));
    let mut roots =
        effectful.fold(UnionSet::empty(&scop.ctx), |all, statement| all.add_set(&statement.domain));
    let mut needs = UnionMap::empty(&scop.ctx);
    for (id, array) in scop.arrays.iter() {
        let history = contents.history(id)?;
        for write in history.writes() {
            if array.is_live_out() {
                roots = roots.add_set(&history.final_writers(write).range());
            }
            for observer in history.accesses.iter().filter(|events| events.observes()) {
                needs = needs.add_map(&history.flow(observer, write));
            }
        }
    }
    Ok((roots.coalesce(), needs.coalesce()))
}

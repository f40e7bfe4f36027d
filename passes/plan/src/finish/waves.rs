//! A band in which each loop waits for its last iteration, as in a dynamic program. The points of an anti-diagonal
//! need nothing of each other, so LLVM can vectorize a loop along it.
//!
//! ```text
//! for i: for j: S(i, j)      →      for a strip of i: for t = i + j: for i in the strip: S(i, t - i)
//! ```

use hedra_isl::Result;

use super::Finisher;
use crate::plan::Plan;
use crate::profile::Profile;

/// Long enough to repay the start of a vector loop, and short enough for the first cache. Temporaries of a power of
/// two would lie a page apart, and their loads and stores would seem to overlap.
const STRIP_LENGTHS: [i64; 2] = [480, 112];

impl Finisher<'_> {
    pub(super) fn waves(&self) -> Result<Vec<Plan>> {
        let [outer @ .., first, second] = self.band else { return Ok(Vec::new()) };
        let profiles = || self.group.statements.iter().map(|id| &self.model.profiles[id]);
        if self.group.statements.iter().any(|id| self.group.has_loops_inside(self.band, *id))
            || !profiles().any(|profile| profile.vectorizable && profile.latency > 0.0)
            || profiles().any(crosses_rows)
        {
            return Ok(Vec::new());
        }
        let plane = self.group.inside_all(outer);
        for (along, across) in [(first, second), (second, first)] {
            if plane.inside(across).carried_by(along)?.no_order {
                return Ok(Vec::new());
            }
        }
        let Some(wave) = first.plus(second) else { return Ok(Vec::new()) };
        let diagonal = plane.inside(&wave);
        let components = diagonal.components()?;
        let mut plans = Vec::new();
        for along in [first, second] {
            let loops = components.iter().map(|component| self.innermost(&diagonal.only(component), along));
            let body = Plan::sequence(loops.collect::<Result<_>>()?).inside(&wave, 1);
            let lengths = self.options.tile_size.map_or(STRIP_LENGTHS.to_vec(), |size| vec![size]);
            let strips =
                lengths.into_iter().map(|it| body.clone().inside(along, it).inside_all(outer.iter()));
            plans.extend(self.cheapest(strips).map(|(_, plan)| plan));
        }
        Ok(plans)
    }
}

/// Whether one of the statement's last two loops moves it from row to row of a table, which no vector can follow.
fn crosses_rows(profile: &Profile) -> bool {
    let outer = profile.references.iter().flat_map(|reference| reference.subscripts.iter().rev().skip(1));
    outer.flat_map(|(row, _)| row.iter().rev().take(2)).any(|coefficient| *coefficient != 0)
}

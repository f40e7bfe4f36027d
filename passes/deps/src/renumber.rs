//! The legality check for instances that were given new coordinates.

use hedra_isl::{Schedule, UnionMap};

use crate::{Dependences, Illegal, ReductionChains};

impl Dependences {
    /// [`Self::check`] for a schedule of the images of the instances under the one-to-one map `to`.
    pub fn check_renumbered(&self, to: &UnionMap, schedule: &Schedule) -> Result<(), Illegal> {
        let renumber = |pairs: &UnionMap| pairs.apply_domain(to).apply_range(to);
        // An update in place gives the same pairs for all three kinds, and once is enough.
        let mut ordering = self.ordering.clone();
        let mut seen = UnionMap::empty(to.ctx());
        for pairs in &mut ordering {
            let mut new = UnionMap::empty(to.ctx());
            for part in pairs.maps()? {
                if !part.to_union().is_subset(&seen)? {
                    new = new.add_map(&part);
                }
            }
            seen = seen.union(&new);
            *pairs = renumber(&new);
        }
        let chains =
            |chains: &ReductionChains| ReductionChains { peers: renumber(&chains.peers), ..chains.clone() };
        let reductions = self.reductions.iter().map(chains).collect();
        Self { instances: self.instances.apply(to), exact: ordering.clone(), ordering, reductions }
            .check(schedule)
    }
}

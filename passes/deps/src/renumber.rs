//! Dependences between instances that were given new coordinates.

use hedra_isl::UnionMap;

use crate::{Dependences, ReductionChains};

impl Dependences {
    /// The same dependences on the images of the instances under the one-to-one map `to`.
    pub fn renumbered(&self, to: &UnionMap) -> Self {
        let renumber = |pairs: &UnionMap| pairs.apply_domain(to).apply_range(to);
        let chains =
            |chains: &ReductionChains| ReductionChains { peers: renumber(&chains.peers), ..chains.clone() };
        let exact = self.exact.each_ref().map(renumber);
        let ordering =
            if self.reductions.is_empty() { exact.clone() } else { self.ordering.each_ref().map(renumber) };
        Self { exact, ordering, reductions: self.reductions.iter().map(chains).collect() }
    }
}

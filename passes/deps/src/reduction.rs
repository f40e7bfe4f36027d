//! Chains of updates that may run in any order.
//!
//! Two updates of an element are *linked* if the second reads what the first wrote and nothing
//! else sees or may replace that value. Whatever depends on one update of a chain then depends on
//! them all, and the links themselves bind nothing.

use hedra_isl::{Result, UnionMap};
use hedra_scop::{ArrayId, Reduction};

use crate::flow::Flows;
use crate::{AnalysisType, Kind};

/// The chains of one reduction.
#[derive(Clone, Debug)]
pub struct ReductionChains {
    pub operator: Reduction,
    pub array: ArrayId,
    /// From each update to all others of its chain, earlier ones too.
    pub peers: UnionMap,
}

/// The chains of all reductions. The two relations are on tagged instances.
pub(crate) struct Updates {
    pub chains: Vec<ReductionChains>,
    pub links: UnionMap,
    /// From each update to all others of its chain.
    pub peers: UnionMap,
}

impl Flows {
    pub fn updates(&self, analysis: AnalysisType) -> Result<Updates> {
        let none = self.of(Kind::Raw).subtract(&self.of(Kind::Raw).universe());
        let mut all = Updates { chains: Vec::new(), links: none.clone(), peers: none };
        if self.reductions().is_empty() {
            return Ok(all);
        }
        let (raw, waw) = (self.value_based(Kind::Raw, analysis), self.value_based(Kind::Waw, analysis));
        for update in self.reductions() {
            let (raw, waw) = (raw.intersect_domain(&update.tagged), waw.intersect_domain(&update.tagged));
            let successive = raw.intersect(&waw).intersect_range(&update.tagged);
            let observed = raw.union(&waw).subtract(&successive).domain();
            let links = successive.subtract_domain(&observed).coalesce();
            if links.is_empty()? {
                continue;
            }
            let order = self.order_of(update);
            let ends = update.tagged.subtract(&links.domain());
            let beyond_end = order.intersect_domain(&ends);
            let later = order.subtract(&beyond_end).subtract(&order.apply_range(&beyond_end)).coalesce();
            let peers = later.union(&later.reverse()).coalesce();
            (all.links, all.peers) = (all.links.union(&links), all.peers.union(&peers));
            let peers = self.untag(&peers).coalesce().checked()?;
            all.chains.push(ReductionChains { operator: update.operator, array: update.array, peers });
        }
        all.peers = all.peers.checked()?;
        Ok(all)
    }
}

impl Updates {
    /// What takes the place of `dependences` if every chain may run in any order.
    pub fn relax(&self, dependences: &UnionMap) -> UnionMap {
        let outside = dependences.subtract(&self.peers);
        let from_all = outside.union(&self.peers.apply_range(&outside));
        from_all.union(&from_all.apply_range(&self.peers))
    }

    /// [`Self::relax`] as Polly prints it. Polly widens one end of a dependence at a time, which is not enough for
    /// legality between two chains.
    pub fn relax_as_shown(&self, dependences: &UnionMap) -> UnionMap {
        let outside = dependences.subtract(&self.peers);
        outside.union(&self.peers.apply_range(&outside)).union(&outside.apply_range(&self.peers))
    }
}

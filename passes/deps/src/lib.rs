//! The dependences between the statement instances of a SCoP, and the one check that a schedule
//! keeps them. It must not know LLVM.

mod budget;
mod flow;
mod legality;
mod options;
mod reduction;
mod renumber;
mod report;

use std::fmt;

use hedra_isl::{Result, UnionMap, UnionSet};
use hedra_scop::Scop;

use flow::Flows;
pub use legality::{INDEPENDENT_MARK, Illegal, THREADS_MARK, schedule_from_times};
pub use options::{AnalysisType, DependenceOptions, Level};
pub use reduction::ReductionChains;
pub use report::report;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A read after a write.
    Raw,
    /// A write after a read.
    War,
    /// A write after a write.
    Waw,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Raw, Kind::War, Kind::Waw];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["RAW", "WAR", "WAW"][*self as usize])
    }
}

/// Relations from each instance to those that must run after it, under the SCoP's assumptions.
#[derive(Clone, Debug)]
pub struct Dependences {
    /// All that must be scheduled.
    instances: UnionSet,
    exact: [UnionMap; 3],
    ordering: [UnionMap; 3],
    reductions: Vec<ReductionChains>,
}

impl Dependences {
    /// The dependences under the SCoP's present schedule, within the options' budget.
    pub fn compute(scop: &Scop, options: &DependenceOptions) -> Result<Self> {
        budget::within(scop, options.budget, || {
            let parameters = scop.statement_parameters();
            let assumed = scop.contexts.assumed.on_parameters(&parameters)?;
            let flows = Flows::compute(scop, &assumed, Level::Statement, options)?;
            let each = |pick: &dyn Fn(Kind) -> UnionMap| -> Result<[UnionMap; 3]> {
                let [raw, war, waw] = Kind::ALL.map(|kind| flows.untag(&pick(kind)).coalesce().checked());
                Ok([raw?, war?, waw?])
            };
            let exact = each(&|kind| flows.of(kind).clone())?;
            let updates = flows.updates(options.analysis)?;
            let context = scop.contexts.known.on_parameters(&parameters)?.intersect(&assumed);
            let instances = scop.domain().intersect_params(&context).checked()?;
            if updates.chains.is_empty() {
                return Ok(Self { instances, ordering: exact.clone(), exact, reductions: Vec::new() });
            }
            let ordering = each(&|kind| updates.relax(flows.of(kind)))?;
            Ok(Self { instances, exact, ordering, reductions: updates.chains })
        })
    }

    /// The dependences of one kind, those between the updates of a reduction among them.
    pub fn exact(&self, kind: Kind) -> &UnionMap {
        &self.exact[kind as usize]
    }

    /// The exact dependences of all kinds.
    pub fn all(&self) -> UnionMap {
        union(&self.exact)
    }

    /// The pairs of instances that must not run at once. In any legal schedule, a loop that carries
    /// none of them is parallel. Without reductions they are the exact dependences of all kinds.
    pub fn conflicts(&self) -> UnionMap {
        self.reductions.iter().fold(self.all_ordering(), |all, chains| all.union(&chains.peers))
    }

    /// The dependences of one kind if the updates of a reduction may run in any order.
    pub fn ordering(&self, kind: Kind) -> &UnionMap {
        &self.ordering[kind as usize]
    }

    /// What a legal schedule must keep.
    pub fn all_ordering(&self) -> UnionMap {
        union(&self.ordering)
    }

    pub fn reductions(&self) -> &[ReductionChains] {
        &self.reductions
    }
}

fn union([raw, war, waw]: &[UnionMap; 3]) -> UnionMap {
    raw.union(war).union(waw).coalesce()
}

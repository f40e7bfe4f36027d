//! DeLICM: keeps a scalar in the array element to which its result will be stored. That undoes what LICM and GVN do to
//! an accumulator.
//!
//! From each store the pass walks back through the scalars that feed it, and proposes for each the
//! element that the store writes next. A proposal is kept if it passes the check of the dataflow.

mod proposal;
mod stores;

use std::collections::BTreeSet;

use hedra_scop::{ArrayId, ArrayKind, Scop, StmtId};

use crate::attempt::{Abandoned, DEFAULT_BUDGET, Report, Result, Statistics, attempt};
use crate::check::Comparison;
use crate::contents::{Contents, Site};
use crate::edit::retarget;
use crate::order::{carried, defining_read};
use proposal::Proposer;

#[derive(clap::Args, Clone, Debug)]
pub struct DelicmOptions {
    /// Let a scalar share an element with a write of the same value
    #[arg(long = "polly-delicm-compute-known", default_value_t = true)]
    pub compute_known: bool,
    /// The isl operations that DeLICM may spend; 0 is no limit
    #[arg(long = "polly-delicm-max-ops", default_value_t = DEFAULT_BUDGET)]
    pub max_ops: u64,
    /// Write a phi's value in more instances than need it, to avoid partial writes
    #[arg(long = "polly-delicm-overapproximate-writes", default_value_t = false)]
    pub overapproximate_writes: bool,
    /// Allow writes that only some instances of a statement do
    #[arg(long = "polly-delicm-partial-writes", default_value_t = true)]
    pub partial_writes: bool,
}

#[derive(Default)]
struct Mapped {
    candidates: usize,
    stores: usize,
    values: usize,
    phis: usize,
}

impl Statistics for Mapped {
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![
            ("Compatible overwrites", self.candidates),
            ("Overwrites mapped to", self.stores),
            ("Value scalars mapped", self.values),
            ("PHI scalars mapped", self.phis),
        ]
    }

    fn changed(&self) -> bool {
        self.stores > 0
    }
}

/// Moves scalars into array elements whose own values nothing needs meanwhile.
pub fn map_scalars_to_arrays(scop: &mut Scop, options: &DelicmOptions) -> Report {
    attempt(scop, options.max_ops, "zone analysis", |before, after, remarks| {
        let contents = Contents::new(before)?;
        let stores = stores::candidates(before, remarks)?;
        let counts = Mapped { candidates: stores.len(), ..Mapped::default() };
        let mut mapper = Mapper { contents: &contents, options, scop: after, counts };
        for store in stores {
            mapper.map_inputs_of(store)?;
        }
        Ok(mapper.counts)
    })
}

struct Mapper<'a> {
    /// What the elements hold in the SCoP as it was before this pass.
    contents: &'a Contents<'a>,
    options: &'a DelicmOptions,
    /// The SCoP with the scalars that have been mapped so far.
    scop: &'a mut Scop,
    counts: Mapped,
}

impl Mapper<'_> {
    fn map_inputs_of(&mut self, store: Site) -> Result<()> {
        let mapped = self.counts.values + self.counts.phis;
        let mut tried = BTreeSet::new();
        let mut open = self.sources(store);
        if open.is_empty() {
            return Ok(());
        }
        let proposer = Proposer::new(self.contents, self.options, store);
        while let Some(scalar) = open.pop() {
            if !tried.insert(scalar) || !self.try_mapping(scalar, &proposer)? {
                continue;
            }
            let is_phi = matches!(self.scop.arrays[scalar].kind, ArrayKind::Phi(_));
            *(if is_phi { &mut self.counts.phis } else { &mut self.counts.values }) += 1;
            for write in self.contents.history(scalar)?.writes() {
                open.extend(if is_phi {
                    self.sources(write.site)
                } else {
                    self.inputs(write.site.statement)
                });
            }
        }
        self.counts.stores += usize::from(self.counts.values + self.counts.phis > mapped);
        Ok(())
    }

    /// The scalars to try next: the one that `write` copies, or else all that its statement reads.
    fn sources(&self, write: Site) -> Vec<ArrayId> {
        let statement = &self.scop.statements[write.statement];
        let value = carried(self.scop, write.access(self.scop));
        let read = value.and_then(|value| defining_read(statement, value.value));
        match read.map(|position| statement.accesses[position].array()) {
            Some(array) if self.scop.arrays[array].is_scalar() => vec![array],
            _ => self.inputs(write.statement),
        }
    }

    fn inputs(&self, statement: StmtId) -> Vec<ArrayId> {
        let reads = self.scop.statements[statement].accesses.iter().filter(|access| access.is_read());
        reads.map(|access| access.array()).filter(|&array| self.scop.arrays[array].is_scalar()).collect()
    }

    fn try_mapping(&mut self, scalar: ArrayId, proposer: &Proposer<'_>) -> Result<bool> {
        let Some(targets) = proposer.propose(scalar)? else { return Ok(false) };
        let mut trial = self.scop.clone();
        for (site, target) in targets {
            retarget(&mut trial, site, target);
        }
        let after = Contents::with_clock(&trial, self.contents.clock.clone());
        let comparison =
            Comparison { before: self.contents, after: &after, by_value: self.options.compute_known };
        // All accesses of the scalar move, so only the store's array needs to be checked.
        match comparison.check_array(proposer.array()) {
            Ok(()) => *self.scop = trial,
            Err(Abandoned::ReadChanged { .. } | Abandoned::ResultChanged(_)) => return Ok(false),
            Err(reason) => return Err(reason),
        }
        Ok(true)
    }
}

//! ForwardOpTree: frees a statement of a scalar by computing the value anew in it, or by loading it
//! from an element that holds it.

mod install;
mod tree;

use hedra_scop::{Role, Scop};

use crate::attempt::{Abandoned, DEFAULT_BUDGET, Report, Statistics, attempt};
use crate::contents::{Contents, is_invariant};
use install::install;
use tree::{Nodes, plan};

#[derive(clap::Args, Clone, Debug)]
pub struct OptreeOptions {
    /// Find the array elements that hold a value, to forward loads too
    #[arg(long = "polly-optree-analyze-known", default_value_t = true)]
    pub analyze_known: bool,
    /// Treat a phi as the value that comes into it
    #[arg(long = "polly-optree-normalize-phi", default_value_t = false)]
    pub normalize_phi: bool,
    /// The isl operations that forwarding loads may spend; 0 is no limit
    #[arg(long = "polly-optree-max-ops", default_value_t = DEFAULT_BUDGET)]
    pub max_ops: u64,
}

#[derive(Default)]
struct Forwarded {
    instructions: usize,
    loads: usize,
    reloads: usize,
    read_only: usize,
    trees: usize,
    statements: usize,
}

impl Statistics for Forwarded {
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![
            ("Instructions copied", self.instructions),
            ("Known loads forwarded", self.loads),
            ("Reloads", self.reloads),
            ("Read-only accesses copied", self.read_only),
            ("Operand trees forwarded", self.trees),
            ("Statements with forwarded operand trees", self.statements),
        ]
    }

    fn changed(&self) -> bool {
        self.trees > 0
    }
}

/// Removes each read of a scalar whose whole tree of operands can be recomputed or reloaded in the reading statement.
/// If the budget does not suffice to forward loads, the trees without loads are still forwarded.
pub fn forward_operand_trees(scop: &mut Scop, options: &OptreeOptions) -> Report {
    let mut remarks = Vec::new();
    if options.analyze_known {
        let report = forward_all(scop, options.max_ops, Some(options));
        if report.abandoned != Some(Abandoned::Isl(hedra_isl::Error::Budget)) {
            return report;
        }
        remarks = report.remarks;
    }
    let report = forward_all(scop, DEFAULT_BUDGET, None);
    remarks.extend(report.remarks);
    Report { remarks, ..report }
}

/// Forwards loads only if `loading` is given.
fn forward_all(scop: &mut Scop, budget: u64, loading: Option<&OptreeOptions>) -> Report {
    attempt(scop, budget, "the forwarding of operand trees", |before, after, _| {
        // Forwarding adds no write, so the analysis of the original's memory stays valid throughout.
        let mut contents = Contents::new(before)?;
        if loading.is_some_and(|options| options.normalize_phi) {
            contents.see_through_phis()?;
        }
        let mut forwarded = Forwarded::default();
        for (id, statement) in before.statements.iter() {
            let trees = forwarded.trees;
            let mut present = Nodes::new();
            for access in statement.accesses.iter().filter(|access| before.arrays[access.array()].is_scalar())
            {
                let Role::Defines(value) = access.role else { continue };
                if !is_invariant(before, value)
                    && let Some(nodes) = plan(&contents, id, value, &present, loading.is_some())?
                {
                    install(before, &mut after.statements[id], value, &nodes, &mut forwarded);
                    present.extend(nodes);
                }
            }
            forwarded.statements += usize::from(forwarded.trees > trees);
        }
        Ok(forwarded)
    })
}

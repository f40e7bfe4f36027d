//! The engine behind the `hedra` preset. It knows no kernel by its shape: it proposes loop
//! structures from the dependences, finishes each with cache and register tiles, ranks them with a
//! cost model, and turns the winner into a schedule that the legality check has passed.

mod band;
mod chain;
mod cost;
mod families;
mod finish;
mod group;
mod guard;
mod linear;
mod machine;
mod operations;
mod options;
mod plan;
mod planner;
mod profile;
mod realize;
mod report;
mod search;
mod sizes;
mod strips;
mod survey;
#[cfg(test)]
mod tests;
mod threads;
mod uniform;
mod variants;

use hedra_deps::{DependenceOptions, Dependences};
use hedra_scop::Scop;

use cost::{Code, Model};
use group::Group;
pub use machine::{Allowed, Machine, MachineOptions};
pub use options::{EngineOptions, ProductOptions};
use planner::{Planner, SEARCH_BUDGET};
pub use report::{Report, TileLoop};

/// Why a SCoP is left as it was.
#[derive(Debug, thiserror::Error)]
pub enum Declined {
    #[error("no other order of its loops is expected to be faster")]
    NoGain,
    #[error("it has {0} statements, and the limit is {MOST_STATEMENTS}")]
    TooLarge(usize),
    #[error(
        "this processor's floating-point registers are wider than memory, so another order would round otherwise"
    )]
    ExcessPrecision,
    #[error("its arrays lie in another address space than the default one")]
    AddressSpace,
    #[error("it has no plan named '{0}'")]
    UnknownPlan(String),
    #[error("the faster order was refused: {0}")]
    Refused(String),
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
}

const MOST_STATEMENTS: usize = 48;

/// The outcome for one SCoP, with what was weighed.
pub struct Decision {
    pub report: Report,
    pub optimized: Result<Scop, Declined>,
    /// The best plan has a register tile with packed operands, as a matrix product would.
    pub packs: bool,
}

/// Finds the fastest way to run a SCoP, which must be in normal form.
pub fn optimize(scop: &Scop, machine: &Machine, options: &EngineOptions) -> Result<Decision, Declined> {
    if scop.statements.len() > MOST_STATEMENTS {
        return Err(Declined::TooLarge(scop.statements.len()));
    }
    let dependences = Dependences::compute(
        scop,
        &DependenceOptions { budget: options.products.dependence_budget, ..DependenceOptions::default() },
    )?;
    let profiles = profile::profiles(scop, machine, &options.sizes)?;
    let group = Group::whole(scop, &profiles, &dependences);
    let original = scop.ctx.with_budget(SEARCH_BUDGET, || group.as_written())?;
    let mut model = Model { scop, machine, profiles: &profiles, original: 0.0, code: Code::Generated };
    model.original = Model { code: Code::Source, ..model }.cycles(&group, &original);
    Planner { model: &model, group: &group, dependences: &dependences, original: &original, options }.decide()
}

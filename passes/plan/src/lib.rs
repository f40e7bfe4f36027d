//! The engine behind the `hedra` preset. It knows no kernel by its shape: it proposes loop
//! structures from the dependences, finishes each with cache and register tiles, ranks them with a
//! cost model, and turns the winner into a schedule that the legality check has passed.

mod band;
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
mod profile;
mod realize;
mod report;
mod search;
mod sizes;
mod strips;
#[cfg(test)]
mod tests;
mod threads;
mod variants;

use hedra_deps::{DependenceOptions, Dependences};
use hedra_scop::Scop;

use cost::{Code, Model};
use group::Group;
use guard::Race;
pub use machine::{Allowed, Machine, MachineOptions};
pub use options::{EngineOptions, ProductOptions};
use plan::Plan;
pub use report::{Report, TileLoop};
use search::Search;
use threads::Threads;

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
/// The model is rough, so a plan must promise this much to be worth the risk and the code.
const LEAST_SPEEDUP: f64 = 1.25;
const LEAST_SPEEDUP_IN_CACHE: f64 = 1.35;
/// The share of a loop's time that threads are taken to save at the least.
const SAVED_BY_THREADS: f64 = 0.35;
const SEARCH_BUDGET: u64 = 5_000_000;
const REALIZE_BUDGET: u64 = 2_000_000;
/// How many plans are realized before the SCoP is given up.
const ATTEMPTS: usize = 3;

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
    let budgeted =
        |work: &mut dyn FnMut() -> hedra_isl::Result<Plan>| scop.ctx.with_budget(SEARCH_BUDGET, work);
    let dependences = Dependences::compute(
        scop,
        &DependenceOptions { budget: options.products.dependence_budget, ..DependenceOptions::default() },
    )?;
    let profiles = profile::profiles(scop, machine, &options.sizes)?;
    let group = Group::whole(scop, &profiles, &dependences);
    let original = budgeted(&mut || group.as_written())?;
    let mut model = Model { scop, machine, profiles: &profiles, original: 0.0, code: Code::Generated };
    model.original = Model { code: Code::Source, ..model }.cycles(&group, &original);

    let mut search = Search::new(&model, options);
    let mut refused = Vec::new();
    loop {
        let mut plan = budgeted(&mut || search.best(&group))?;
        let wants_variants = options.variants > 0 || options.plan.is_some();
        let variants =
            if wants_variants { variants::variants(&model, &group, &search, &plan) } else { Vec::new() };
        if let Some(name) = &options.plan {
            let named = variants.iter().find(|(_, variant)| variant.to_string() == *name);
            plan = named.ok_or_else(|| Declined::UnknownPlan(name.clone()))?.1.clone();
        }
        let sequential = model.cycles(&group, &plan) + model.set_up();
        let mut cycles = sequential;
        let mut threads = Threads::new(cycles);
        if options.parallel && machine.allows.threads {
            plan = budgeted(&mut || threads.share_out(&model, &group, &plan))?;
            cycles -= SAVED_BY_THREADS * threads.cycles.min(cycles);
        }
        let mut report = Report::new(scop, &search, (model.original, &original), (cycles, &plan), &refused);
        report.variants =
            variants.iter().take(options.variants).map(|(cycles, it)| (*cycles, it.to_string())).collect();
        let packs = plan.any(&|plan| matches!(plan, Plan::Registers(tile, _) if tile.packs));
        let must_win = options.preferred.is_none() && !options.is_specialized;
        let race = Race {
            model: &model,
            group: &group,
            original: &original,
            plan: &plan,
            share: cycles / sequential,
        };
        // At typical sizes memory may hide what a plan gains on smaller arrays.
        let gains = |speedup: f64| {
            speedup >= LEAST_SPEEDUP || (speedup > 1.0 && race.speedup_in_cache() >= LEAST_SPEEDUP_IN_CACHE)
        };
        if !options.forced && options.plan.is_none() && must_win && !gains(report.expected_speedup()) {
            return Ok(Decision { report, optimized: Err(Declined::NoGain), packs });
        }
        let realized = scop.ctx.with_budget(REALIZE_BUDGET, || {
            let mut optimized = realize::realize(scop, &profiles, &dependences, &plan)?;
            realize::check_storage(&optimized, machine)?;
            if !options.forced {
                optimized.thread_work = threads.work(&model)?;
                // A named plan has been timed at the given sizes, or is to be timed at any.
                let admitted = options.plan.as_ref().map(|_| options.sizes.as_slice());
                if !admitted.is_some_and(<[_]>::is_empty) {
                    optimized.contexts.size_guard =
                        Some(guard::size_guard(&race, must_win, admitted.unwrap_or_default())?);
                }
            }
            Ok::<_, realize::Failure>(optimized)
        });
        if realized.is_ok() || options.plan.is_some() || refused.len() + 1 == ATTEMPTS {
            report.size_guard =
                realized.iter().flat_map(|it| &it.contexts.size_guard).map(ToString::to_string).next();
            let optimized = realized.map_err(|failure| Declined::Refused(failure.to_string()));
            return Ok(Decision { report, optimized, packs });
        }
        // Register tiles are what can fail. First the chosen ones go, then all.
        refused.extend(realized.err().map(|failure| format!("{plan}: {failure}")));
        if refused.len() + 1 < ATTEMPTS { search.strike(&plan) } else { search.strike_all_register_tiles() }
    }
}

//! Polly's way to optimize a schedule: the loop's own pragmas if it has any, or else isl's
//! scheduler and tiles of fixed sizes.

mod flatten;
mod fusion;
mod options;
mod pragmas;
mod prune;
mod strips;
mod tiling;

use hedra_deps::{Dependences, Illegal, Kind};
use hedra_isl::{Schedule, ScheduleConstraints, UnionMap};
use hedra_scop::Scop;

pub use flatten::{Flattening, flatten};
pub use options::SchedulerOptions;
use options::{Choice, Proximity};
pub use pragmas::{IgnoredPragma, has_pragmas};
pub use prune::may_pay;

/// The isl operations that tiling, fusion, pragmas and the legality check may each spend.
const STEP_BUDGET: u64 = 10_000_000;

/// Why the schedule stays as it is.
#[derive(Debug, thiserror::Error)]
pub enum Kept {
    #[error("a loop has the metadata llvm.loop.disable_nonforced")]
    Forbidden,
    #[error("no better order was found")]
    NoGain,
    #[error("no schedule was found: {0}")]
    Isl(#[from] hedra_isl::Error),
    #[error("the new schedule is refused: {0}")]
    Illegal(#[from] Illegal),
}

/// Finds a legal schedule that differs from the SCoP's. Pragmas that cannot be obeyed are added to `ignored`.
pub fn optimize(
    scop: &Scop,
    dependences: &Dependences,
    options: &SchedulerOptions,
    ignored: &mut Vec<IgnoredPragma>,
) -> Result<Schedule, Kept> {
    let ctx = &scop.ctx;
    if options.pragmas {
        let checked = (!options.trust_pragmas).then_some(dependences);
        if let Some(schedule) = ctx.with_budget(STEP_BUDGET, || pragmas::apply(scop, checked, ignored))? {
            return Ok(schedule);
        }
    }
    if pragmas::forbid_heuristics(scop) {
        return Err(Kept::Forbidden);
    }
    if scop.domain().is_empty()? {
        return Err(Kept::NoGain);
    }
    let mut schedule = scop.schedule.clone();
    if options.reschedule {
        schedule = ctx.with_budget(options.budget, || reschedule(scop, dependences, options))?;
    }
    if options.greedy_fusion {
        schedule = ctx.with_budget(STEP_BUDGET, || fusion::fuse(&schedule, &dependences.all_ordering()))?;
    }
    schedule = ctx.with_budget(STEP_BUDGET, || tiling::tile_bands(&schedule, options))?;
    ctx.with_budget(STEP_BUDGET, || {
        let times = |schedule: &Schedule| schedule.map().intersect_domain(&scop.domain());
        if times(&schedule).is_equal(&times(&scop.schedule))? {
            return Err(Kept::NoGain);
        }
        dependences.check(&schedule)?;
        Ok(schedule)
    })
}

fn reschedule(
    scop: &Scop,
    dependences: &Dependences,
    options: &SchedulerOptions,
) -> hedra_isl::Result<Schedule> {
    let (ctx, domain) = (&scop.ctx, scop.domain());
    ctx.set_schedule_serialize_sccs(true)?;
    ctx.set_schedule_maximize_band_depth(options.maximize_bands == Choice::Yes)?;
    ctx.set_schedule_outer_coincidence(options.outer_coincidence == Choice::Yes)?;
    ctx.set_schedule_max_coefficient(options.max_coefficient)?;
    ctx.set_schedule_max_constant_term(options.max_constant_term)?;
    // Without the bounds of the domains, the scheduler's linear programs are much smaller.
    let simplified = |relation: UnionMap| match options.simplify_dependences {
        Choice::Yes => relation.gist_domain(&domain).gist_range(&domain),
        Choice::No => relation,
    };
    let validity = simplified(dependences.all_ordering());
    let proximity = match options.proximity {
        Proximity::All => validity.clone(),
        Proximity::Raw => simplified(dependences.ordering(Kind::Raw).clone()),
    };
    let constraints =
        ScheduleConstraints::on_domain(&domain).set_validity(&validity).set_coincidence(&validity);
    constraints.set_proximity(&proximity).compute_schedule().checked()
}

/// The printout of what [`optimize`] gave, in Polly's format.
pub fn report(schedule: Option<&Schedule>) -> hedra_isl::Result<String> {
    let tree = schedule.map(Schedule::to_yaml).transpose()?;
    Ok(format!("Calculated schedule:\n{}\n", tree.as_deref().unwrap_or("n/a")))
}

//! The passes that finish an instrumented build, and the step that compiles a nest for a profile's constants.

use hedra_ir::SKIP_ATTRIBUTE;
use hedra_prepare::tuning;

use super::{Context, Failure, FunctionUnit, ModuleUnit, Outcome, Preserved, Row};

pub(super) const PASSES: &[Row] = &[
    Row::function(
        "hedra-time-loops",
        "Put timers around the loops that -hedra-instrument has marked",
        time_loops,
    ),
    Row::module(
        "hedra-link-probes",
        "Add the run-time support of -hedra-instrument, and describe the module's nests in its folder",
        link_probes,
    ),
];

/// What follows the last turn of `hedra` in an instrumented build.
pub(crate) const INSTRUMENT: &str = "function(hedra-time-loops),hedra-link-probes";

fn time_loops(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let measuring = cx.env.tuning.measuring().filter(|_| !unit.function.has_attribute(SKIP_ATTRIBUTE));
    let Some(measuring) = measuring.filter(|_| tuning::has_marked_loop(unit.function)) else {
        return Ok(Preserved::all());
    };
    crate::pipeline::run_llvm(unit, cx, "loop-simplify")?;
    tuning::time_marked_loops(&unit.analyses(), measuring.requests.is_none());
    hedra_lower::repair_attributes(unit.function);
    Ok(Preserved::none())
}

fn link_probes(unit: &mut ModuleUnit, cx: &mut Context<'_, ModuleUnit>) -> Outcome {
    if let Some(measuring) = cx.env.tuning.measuring().filter(|it| !it.sites.borrow().is_empty()) {
        measuring.round.add_module(&measuring.sites.take()).map_err(Failure::fatal)?;
    }
    Ok(Preserved::unless(tuning::link_probes(unit.module)))
}

pub(crate) fn assume_constants(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let trials = &cx.env.tuning.trials;
    let constants = trials.recipe().unwrap_or_default().constants;
    let changed = tuning::assume_constants(&unit.analyses(), &constants);
    trials.note(|findings| findings.has_constants |= changed);
    Ok(Preserved::unless(changed))
}

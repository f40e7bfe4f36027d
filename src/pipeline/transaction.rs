//! The `hedra` pass: all of the preset or nothing of it.

use hedra_lift::detect::excess_of_function;
use hedra_llvm::ir::{Function, Value};
use hedra_llvm::pipeline::Draft;
use hedra_manager::{Pass, Pipeline};
use hedra_prepare::{Prospect, least_depth, screen};

use super::eligibility::{OPTIMIZED, is_finished, objection};
use super::phases::{self, PhaseError, PhaseOptions};
use super::placement::HedraPosition;
use crate::Session;
use crate::explain::Obstacle;
use crate::passes::wishes::OPT_IN;
use crate::passes::{Context, Failure, FunctionUnit, Outcome, Preserved, Turn, engine, guarded};
use crate::session::Env;

const NO_DRAFT: &str = "the function takes the address of a label, so it cannot be copied";

/// Runs `stages` under Hedra's preset on a draft, which replaces the function only if they generate code.
pub(super) struct Transaction {
    pub session: Session,
    pub turn: Turn,
    pub stages: Pipeline<FunctionUnit>,
}

impl Transaction {
    /// The stages when none are given. In the inliner, LLVM's own simplification comes next.
    pub fn usual_stages(turn: Turn, options: &PhaseOptions) -> Result<String, PhaseError> {
        let phases = phases::around_optimizer("hedra-optimize", options)?;
        let clean_up = (turn != Turn::Early).then(|| format!(",if-generated({})", engine::CLEAN_UP));
        Ok(format!(
            "hedra-fence-pragmas,{},{phases}{}",
            hedra_prepare::PREPARATION,
            clean_up.unwrap_or_default()
        ))
    }

    /// Whether this is the turn of a function that has a nest.
    fn takes(&self, function: Function, env: &Env) -> bool {
        let name = function.name();
        match self.turn {
            Turn::Any => true,
            Turn::Early => {
                // Once it is inlined, nothing would tell that it had asked for Hedra.
                let waits = env.options.placement.hedra_position == HedraPosition::Auto
                    && may_learn_sizes(function)
                    && !function.is_annotated(OPT_IN);
                !waits && !name.is_empty() && env.tried_early.borrow_mut().insert(name)
            }
            Turn::Late => !env.tried_early.borrow().contains(&name),
        }
    }
}

/// Whether inlining could turn an argument into a constant, which may be a bound or an extent.
fn may_learn_sizes(function: Function) -> bool {
    let passes_constant = |call: Value| {
        call.called_function() == Some(function) && call.arguments().into_iter().any(Value::is_const_int)
    };
    !function.has_attribute("noinline") && function.as_value().users().into_iter().any(passes_constant)
}

impl Pass<FunctionUnit> for Transaction {
    fn run(&self, unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
        let (env, function) = (self.session.preset_env(), unit.function);
        env.explainer.expect_module(|| function.module().name());
        let prospect =
            if is_finished(function) { Prospect::NoNest } else { screen(function, &env.options.detect) };
        if prospect == Prospect::NoNest || !self.takes(function, env) {
            return Ok(Preserved::all());
        }
        let is_explained = env.explainer.open(function, least_depth(&env.options.detect));
        let attempt = match objection(function, &env.options.placement) {
            Some(why) => Err(Obstacle::HandsOff(why)),
            None if prospect == Prospect::HopelessNests && !is_explained => Ok(false),
            None => self.attempt(unit, prospect, cx)?,
        };
        if let Err(obstacle) = &attempt
            && is_explained
        {
            // Analyses of the function itself would stay in LLVM's cache, and might sway later passes.
            let draft = Draft::new(unit.manager, function);
            let analyses = unit.manager.analyses(draft.as_ref().map_or(function, Draft::function));
            env.explainer.note(|journal| journal.all_stopped(&analyses, obstacle));
        }
        env.explainer.close(function);
        Ok(Preserved::unless(attempt.unwrap_or(false)))
    }
}

impl Transaction {
    /// Says whether the function changed, or why nothing in it could.
    fn attempt(
        &self,
        unit: &mut FunctionUnit,
        prospect: Prospect,
        cx: &Context<'_, FunctionUnit>,
    ) -> Result<Result<bool, Obstacle>, Failure> {
        if let Some(reason) = excess_of_function(unit.function) {
            return Ok(Err(Obstacle::Rejected { reason, line: None }));
        }
        let Some(draft) = Draft::new(unit.manager, unit.function) else {
            return Ok(Err(Obstacle::HandsOff(NO_DRAFT)));
        };
        cx.count("hedra", "Number of functions tried", 1);
        let mut copy = FunctionUnit::new(draft.function(), unit.manager);
        copy.is_only_explained = prospect == Prospect::HopelessNests;
        match guarded(|| {
            self.stages.run(&mut copy, &mut Context::new(self.session.preset_env(), cx.instruments))
        }) {
            Ok(_) if copy.generated => {
                draft.commit();
                // The draft had no callers to tell of new calls to the allocator or to OpenMP.
                hedra_lower::repair_attributes(unit.function);
                unit.function.set_string_attribute(OPTIMIZED, "");
                unit.generated = true;
                cx.count("hedra", "Number of functions changed", 1);
                Ok(Ok(true))
            }
            Ok(_) => Ok(Ok(false)),
            Err(Failure::Skip(why)) => Ok(Err(Obstacle::Failure(why.to_string()))),
            Err(fatal) => Err(fatal),
        }
    }
}

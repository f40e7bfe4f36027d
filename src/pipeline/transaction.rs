//! The `hedra` pass: all of the preset or nothing of it.

use hedra_lift::detect::SKIP_ATTRIBUTE;
use hedra_llvm::ir::{Function, Value};
use hedra_llvm::pipeline::Draft;
use hedra_manager::{Pass, Pipeline};

use super::phases::{self, PhaseError, PhaseOptions};
use super::placement::HedraPosition;
use crate::Session;
use crate::passes::{Context, Failure, FunctionUnit, Outcome, Preserved, Turn, engine, guarded};
use crate::session::Env;

/// Marks a function in which `hedra` has generated code, so that it leaves the result alone.
const OPTIMIZED: &str = "hedra-optimized";

/// Functions with one of these attributes are not for `hedra`.
const HANDS_OFF: [&str; 5] = ["optnone", "optsize", "minsize", OPTIMIZED, SKIP_ATTRIBUTE];

#[derive(Debug, thiserror::Error)]
#[error("it takes the address of a label, so it cannot be copied")]
struct NoDraft;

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
        Ok(format!("{},{phases}{}", hedra_lift::PREPARATION, clean_up.unwrap_or_default()))
    }

    /// The cheap screen, which most functions do not pass.
    fn takes(&self, function: Function, env: &Env) -> bool {
        let least_depth = if env.options.detect.process_unprofitable { 1 } else { 2 };
        if HANDS_OFF.iter().any(|name| function.has_attribute(name))
            || function.max_loop_depth() < least_depth
        {
            return false;
        }
        let name = function.name();
        match self.turn {
            Turn::Any => true,
            Turn::Early => {
                let waits =
                    env.options.placement.hedra_position == HedraPosition::Auto && may_learn_sizes(function);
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
        let env = self.session.preset_env();
        if !self.takes(unit.function, env) {
            return Ok(Preserved::all());
        }
        let Some(draft) = Draft::new(unit.manager, unit.function) else {
            unit.report_skipped(&NoDraft.into());
            return Ok(Preserved::all());
        };
        cx.count("hedra", "Number of functions tried", 1);
        let mut copy = FunctionUnit::new(draft.function(), unit.manager);
        match guarded(|| self.stages.run(&mut copy, &mut Context::new(env, cx.instruments))) {
            Ok(_) if copy.generated => {
                draft.commit();
                // The draft had no callers to tell of new calls to the allocator or to OpenMP.
                hedra_lower::repair_attributes(unit.function);
                unit.function.set_string_attribute(OPTIMIZED, "");
                unit.generated = true;
                cx.count("hedra", "Number of functions changed", 1);
                return Ok(Preserved::none());
            }
            Ok(_) => {}
            Err(skip @ Failure::Skip(_)) => {
                drop(draft);
                unit.report_skipped(&skip);
            }
            Err(fatal) => return Err(fatal),
        }
        Ok(Preserved::all())
    }
}

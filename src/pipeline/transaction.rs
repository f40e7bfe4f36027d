//! The `hedra` pass on one function: whose turn it is, and a draft that is kept only if a nest gets new code.

use hedra_lift::detect::{Reason, excess_of_function};
use hedra_llvm::ir::Function;
use hedra_llvm::pipeline::Draft;
use hedra_manager::{Pass, Pipeline};
use hedra_prepare::{MAX_LEVELS, Prospect, least_depth, screen};

use super::eligibility::{OPTIMIZED, is_finished, objection};
use super::isolation::optimize_nests;
use super::stages::{Stages, run_llvm};
use crate::Session;
use crate::explain::Obstacle;
use crate::passes::wishes::fence_pragmas;
use crate::passes::{Context, Failure, FunctionUnit, Outcome, Preserved, Turn, Wanted, engine, guarded};
use crate::session::Env;

const NO_DRAFT: &str = "the function takes the address of a label, so it cannot be copied";

pub(super) struct Transaction {
    pub session: Session,
    pub turn: Turn,
    pub work: Work,
}

/// What runs under Hedra's preset.
pub(super) enum Work {
    /// `hedra`: each nest in a private function.
    Usual(Stages),
    /// `hedra(PIPELINE)`: on the whole function.
    Given(Pipeline<FunctionUnit>),
}

impl Pass<FunctionUnit> for Transaction {
    fn run(&self, unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
        let (env, function) = (self.session.preset_env(), unit.function);
        env.explainer.expect_module(|| function.module().name());
        if is_finished(function) || !self.is_turn_of(function, env) {
            return Ok(Preserved::all());
        }
        let prospect = screen(function, &env.options.detect);
        if prospect == Prospect::NoNest {
            return Ok(Preserved::all());
        }
        if self.turn == Turn::Early {
            env.tried_early.borrow_mut().insert(function.name());
        }
        let is_explained = env.explainer.open(function, least_depth(&env.options.detect));
        let attempt = match objection(function, &env.options) {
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
    fn is_turn_of(&self, function: Function, env: &Env) -> bool {
        let name = function.name();
        let is_untried = !env.tried_early.borrow().contains(&name);
        match self.turn {
            Turn::Any => true,
            Turn::Early => is_untried && !name.is_empty(),
            Turn::Late => is_untried,
        }
    }

    /// Says whether the function changed, or why nothing in it could.
    fn attempt(
        &self,
        unit: &mut FunctionUnit,
        prospect: Prospect,
        cx: &Context<'_, FunctionUnit>,
    ) -> Result<Result<bool, Obstacle>, Failure> {
        let excess = match prospect {
            Prospect::TooDeep => {
                Some(Reason::TooLarge { parts: "levels of loops in its function", limit: MAX_LEVELS })
            }
            _ => excess_of_function(unit.function),
        };
        if let Some(reason) = excess {
            return Ok(Err(Obstacle::Rejected { reason, line: None }));
        }
        let Some(draft) = Draft::new(unit.manager, unit.function) else {
            return Ok(Err(Obstacle::HandsOff(NO_DRAFT)));
        };
        cx.count("hedra", "Number of functions tried", 1);
        let mut copy = FunctionUnit::new(draft.function(), unit.manager);
        if prospect == Prospect::HopelessNests {
            copy.wanted = Wanted::None;
        }
        let mut cx = Context::new(self.session.preset_env(), cx.instruments);
        let with_new_code = match guarded(|| self.work_on(&mut copy, &mut cx)) {
            Ok(None) => return Ok(Ok(false)),
            Ok(Some(functions)) => functions,
            Err(Failure::Skip(why)) => return Ok(Err(Obstacle::Failure(why.to_string()))),
            Err(fatal) => return Err(fatal),
        };
        draft.commit();
        hedra_lower::watch_forks(unit.function);
        for function in with_new_code {
            let function = if function == copy.function { unit.function } else { function };
            // The draft had no callers to tell of new calls to the allocator or to OpenMP.
            hedra_lower::repair_attributes(function);
            function.set_string_attribute(OPTIMIZED, "");
        }
        unit.generated = true;
        cx.count("hedra", "Number of functions changed", 1);
        Ok(Ok(true))
    }

    /// Returns the functions that hold new code, unless the draft is to be dropped.
    fn work_on(
        &self,
        draft: &mut FunctionUnit,
        cx: &mut Context<'_, FunctionUnit>,
    ) -> Result<Option<Vec<Function>>, Failure> {
        // In the inliner, LLVM's own simplification is still to come.
        let cleans_up = self.turn != Turn::Early;
        match &self.work {
            Work::Given(passes) => drop(passes.run(draft, cx)?),
            Work::Usual(stages) => {
                // Variables must be in registers to be passed by value. The inliner would run these two passes next.
                if run_llvm(draft, cx, "sroa")? || !cleans_up {
                    run_llvm(draft, cx, "early-cse<memssa>")?;
                }
                let isolation = optimize_nests(draft, cx, stages, cleans_up)?;
                if isolation.has_judged || !cx.env.options.phases.imports() {
                    return Ok(
                        Some(isolation.private_functions).filter(|it| isolation.has_marked || !it.is_empty())
                    );
                }
                // The files of release 0.1 describe nests that were prepared within their function.
                cx.env.explainer.note(|journal| journal.forget_since(0));
                let _ = cx.run(draft, "hedra-fence-pragmas", &fence_pragmas)?;
                stages.run_unless(draft, cx, |_| None)?;
                if draft.generated && cleans_up {
                    run_llvm(draft, cx, engine::CLEAN_UP)?;
                }
            }
        }
        Ok(draft.generated.then(|| vec![draft.function]))
    }
}

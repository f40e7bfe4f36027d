//! Hedra's own pipeline: what happens to the copy of a nest, in order.

use hedra_ir::private::is_private;
use hedra_llvm::pipeline::FunctionPasses;
use hedra_manager::{Pass, Pipeline, Unit};

use super::adaptors;
use crate::explain::Obstacle;
use crate::passes::{
    Context, Failure, FunctionUnit, Kind, Outcome, Preserved, Row, ScopUnit, buffers, detect, engine,
    for_each_scop, general, lower, nests, tuning,
};
use crate::session::Env;

/// How many loops may have been collapsed into one, less one.
const MAX_COLLAPSED: usize = 3;

/// The stages, and the phases that Polly's options add between them.
pub(super) struct Stages {
    pub after_preparation: Pipeline<FunctionUnit>,
    pub before_planning: Pipeline<ScopUnit>,
    pub after_planning: Pipeline<ScopUnit>,
    pub before_lowering: Pipeline<ScopUnit>,
}

impl Stages {
    /// Stops before any model if `objection` finds something against the prepared loops, and returns that.
    pub fn run_unless(
        &self,
        unit: &mut FunctionUnit,
        cx: &mut Context<'_, FunctionUnit>,
        objection: impl FnOnce(&FunctionUnit) -> Option<Obstacle>,
    ) -> Result<Option<Obstacle>, Failure> {
        if cx.env.tuning.trials.recipe().is_some_and(|it| it.is_as_written()) {
            return specialize(&mut Steps { unit, cx }).map(|()| None);
        }
        prepare(&mut Steps { unit, cx })?;
        let _ = self.after_preparation.run(unit, cx)?;
        let obstacle = objection(unit);
        if obstacle.is_none() && cx.env.options.phases.builds_models() {
            let _ =
                for_each_scop(unit, cx, &|unit: &mut _, cx: &mut Context<'_, _>| self.transform(unit, cx))?;
        }
        Ok(obstacle)
    }
}

/// Leaves the loops to LLVM, with a profile's constants in them.
fn specialize(steps: &mut Steps<'_, '_, FunctionUnit>) -> Result<(), Failure> {
    steps.llvm("sroa,early-cse<memssa>,simplifycfg,loop-simplify")?;
    steps.run(&nests::HOIST_INVARIANTS)?;
    assume_constants(steps)?;
    steps.unit.generated = true;
    Ok(())
}

/// Says whether it has assumed any.
fn assume_constants(steps: &mut Steps<'_, '_, FunctionUnit>) -> Result<bool, Failure> {
    let has_any = steps.cx.env.tuning.trials.recipe().is_some_and(|it| !it.constants.is_empty());
    let is_changed = has_any && steps.call("hedra-assume-constants", &tuning::assume_constants)?;
    if is_changed {
        steps.llvm("instcombine<no-verify-fixpoint>,simplifycfg,loop-simplify")?;
    }
    Ok(is_changed)
}

/// Rewrites loops as people write them into loops that detection accepts. There is no LICM, GVN or unswitching here,
/// since they would promote memory to scalars and copy loops. SimplifyCFG and LoopSimplify undo each other's work, which
/// drops all analyses, so most clean-ups run only after a change.
fn prepare(steps: &mut Steps<'_, '_, FunctionUnit>) -> Result<(), Failure> {
    if steps.changes(&nests::REROLL)? {
        steps.llvm("simplifycfg")?;
    }
    steps.llvm("sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>")?;
    // An inlined iterator says that it has ended in a value, which the loop then tests.
    steps.llvm("jump-threading,simplifycfg,sink,early-cse,simplifycfg,loop-simplify")?;
    assume_constants(steps)?;
    steps.run(&nests::DROP_HINTS)?;
    if steps.changes(&nests::HOIST_STACK_ARRAYS)? | steps.changes(&nests::UNROLL_LOCALS)? {
        steps.llvm("simplifycfg")?;
    }
    steps.llvm("sroa,loop-simplify")?;
    steps.run(&nests::SPLIT_ODOMETERS)?;
    steps.llvm("loop-simplify")?;

    steps.run(&nests::RELOAD_CARRIED)?;
    steps.run(&buffers::SPLIT_AGGREGATES)?;
    steps.run(&nests::HOIST_INVARIANTS)?;
    steps.run(&nests::HOIST_STACK_ARRAYS)?;
    if steps.changes(&nests::STACK_LINES)? {
        steps.llvm(
            "instcombine<no-verify-fixpoint>,simplifycfg,early-cse<memssa>,simplifycfg,loop-simplify",
        )?;
        steps.run(&nests::HOIST_INVARIANTS)?;
    }
    // flang divides the quotient again, which shows in the next round.
    for _ in 0..MAX_COLLAPSED {
        if !steps.changes(&nests::SPLIT_COLLAPSED)? {
            break;
        }
        steps.llvm("instcombine<no-verify-fixpoint>,simplifycfg,loop-simplify")?;
        steps.run(&nests::HOIST_INVARIANTS)?;
    }
    // Decoders must become plain loops before anything can count them.
    inspect_tests(steps)?;
    if steps.changes(&nests::EXPAND_MEMORY)? | steps.changes(&nests::COUNT_ITERATIONS)? {
        steps.llvm("instcombine<no-verify-fixpoint>")?;
        steps.run(&nests::HOIST_INVARIANTS)?;
    }

    steps.run(&buffers::UNROLL_SWAPS)?;
    steps.llvm("simplifycfg,early-cse<memssa>,instcombine<no-verify-fixpoint>,loop-simplify")?;
    steps.run(&nests::HOIST_INVARIANTS)?;
    let is_specialized = steps.changes(&buffers::SPECIALIZE_INDEX)?;
    // By now the sizes that the loops loaded have been hoisted.
    if is_specialized | assume_constants(steps)? | steps.changes(&nests::SPECULATE)? {
        steps.llvm("instsimplify,simplifycfg,loop-simplify")?;
        steps.run(&nests::HOIST_INVARIANTS)?;
    }

    // Inclusive ranges and copies of unknown size take a round of their own.
    let is_versioned = steps.changes(&nests::VERSION_NESTS)?;
    if is_versioned {
        steps.llvm("early-cse,simplifycfg,loop-simplify")?;
    }
    if is_versioned | steps.changes(&nests::COUNT_ITERATIONS)? | steps.changes(&nests::EXPAND_MEMORY)? {
        steps.run(&nests::HOIST_INVARIANTS)?;
        steps.run(&nests::VERSION_NESTS)?;
        steps.llvm("simplifycfg,loop-simplify")?;
    }
    inspect_tests(steps)?;
    steps.run(&nests::FOLD_SWEEPS)?;
    steps.run(&nests::LIST_ROW_STARTS)?;

    steps.llvm("simplifycfg,early-cse<memssa>,instcombine<no-verify-fixpoint>,dse,adce,loop-simplify")?;
    steps.run(&nests::SETTLE_CONTRACTION)?;
    steps.run(&nests::BRANCH_ON_CHOICES)?;
    steps.run(&detect::PREPARE)
}

fn inspect_tests(steps: &mut Steps<'_, '_, FunctionUnit>) -> Result<(), Failure> {
    if steps.changes(&nests::INSPECT_TESTS)? {
        steps.llvm("simplifycfg,sroa,instsimplify,loop-simplify")?;
        steps.run(&nests::HOIST_INVARIANTS)?;
    }
    Ok(())
}

impl Stages {
    pub fn has_added_phases(&self) -> bool {
        let on_models = [&self.before_planning, &self.after_planning, &self.before_lowering];
        !(self.after_preparation.is_empty() && on_models.iter().all(|phases| phases.is_empty()))
    }

    /// Takes one SCoP from its model to new code.
    fn transform(&self, unit: &mut ScopUnit, cx: &mut Context<'_, ScopUnit>) -> Outcome {
        let (env, options) = (cx.env, &cx.env.options.phases);
        if options.imports() && is_private(unit.function) {
            // An export has no file for a nest that gave way to those inside it.
            unit.is_judged = env.options.jscop.import_path(&unit.scop).exists();
            if !unit.is_judged {
                unit.abandon();
            }
        }
        let mut steps = Steps { unit, cx };
        steps.added(&self.before_planning)?;
        // An imported file stands for a decision already made, so that importing an export repeats the direct run.
        if !options.imports() {
            steps.run(&engine::OPTIMIZE)?;
        }
        steps.added(&self.after_planning)?;
        if options.builds_asts() {
            steps.run(&general::SELECT)?;
        }
        steps.added(&self.before_lowering)?;
        if options.generates_code() {
            steps.run(&lower::GENERATE)?;
        }
        Ok(Preserved::none())
    }
}

/// Runs passes on one unit as a pipeline would: traced, timed, printed and verified as the options say.
struct Steps<'a, 'env, U: Unit> {
    unit: &'a mut U,
    cx: &'a mut Context<'env, U>,
}

#[derive(Debug, thiserror::Error)]
#[error("internal error: {0} is a pass of another level")]
struct WrongLevel(&'static str);

impl<U: Unit<Env = Env, Error = Failure>> Steps<'_, '_, U> {
    fn call(&mut self, name: &str, pass: &dyn Pass<U>) -> Result<bool, Failure> {
        let preserved = self.cx.run(self.unit, name, pass)?;
        if self.cx.env.options.placement.panic_after.as_deref() == Some(name) {
            let _ = general::trigger_panic(self.unit, self.cx)?;
        }
        Ok(preserved.changed())
    }
}

impl Steps<'_, '_, FunctionUnit> {
    fn run(&mut self, row: &Row) -> Result<(), Failure> {
        self.changes(row).map(drop)
    }

    /// Runs a pass, and says whether it changed the function.
    fn changes(&mut self, row: &Row) -> Result<bool, Failure> {
        let Kind::Function(pass) = row.kind else { return Err(WrongLevel(row.name).into()) };
        self.call(row.name, &pass)
    }

    fn llvm(&mut self, passes: &str) -> Result<(), Failure> {
        run_llvm(self.unit, self.cx, passes).map(drop)
    }
}

impl Steps<'_, '_, ScopUnit> {
    fn run(&mut self, row: &Row) -> Result<(), Failure> {
        let Kind::Scop(pass) = row.kind else { return Err(WrongLevel(row.name).into()) };
        self.call(row.name, &pass).map(drop)
    }

    fn added(&mut self, phases: &Pipeline<ScopUnit>) -> Result<(), Failure> {
        phases.run(self.unit, self.cx).map(drop)
    }
}

/// Runs a pipeline of LLVM's own passes, and says whether the function changed.
pub(crate) fn run_llvm(
    unit: &mut FunctionUnit,
    cx: &mut Context<'_, FunctionUnit>,
    passes: &str,
) -> Result<bool, Failure> {
    let preserved = adaptors::llvm_on_function(FunctionPasses::builtin(passes)?).run(unit, cx)?;
    cx.invalidate(unit, &preserved);
    Ok(preserved.changed())
}

//! Gives each nest of a function its turn in a private function, from the outside in.

mod heat;
mod measured;
mod tuned;

use hashbrown::{HashMap, HashSet};
use hedra_ir::is_done;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Function};
use hedra_manager::Unit;
use hedra_prepare::isolate::{Inseparable, Isolated, Levels, install, runs_of_neighbours};
use hedra_prepare::{Hindrances, Promise, SPECIALIZED, is_worth_a_copy, promise};

use super::stages::{Stages, run_llvm};
use crate::explain::Obstacle;
use crate::passes::{Context, Failure, FunctionUnit, Wanted, engine, guarded};
use heat::Heat;
use tuned::Tuner;

/// Scalar evolution looks at each branch that dominates a loop, so in a larger function only the copies are judged.
const MOST_LOOPS_JUDGED_IN_PLACE: usize = 64;

/// What became of the nests of a function.
pub(super) struct Isolation {
    /// Those that got new code, and that the function now calls.
    pub private_functions: Vec<Function>,
    /// Whether the planner, or a JSCoP file, had a say on any nest.
    pub has_judged: bool,
    /// Whether tuning has marked some of its loops.
    pub has_marked: bool,
}

/// `cleans_up` is for pipelines in which LLVM will not simplify the private functions.
pub(super) fn optimize_nests(
    user: &mut FunctionUnit,
    cx: &Context<'_, FunctionUnit>,
    stages: &Stages,
    cleans_up: bool,
) -> Result<Isolation, Failure> {
    let analyses = user.analyses();
    let outermost = analyses.top_level_loops();
    let mut walk = Walk {
        user,
        cx,
        stages,
        analyses: &analyses,
        hindrances: Hindrances::new(&cx.env.options.detect),
        heat: Heat::of(user),
        levels: Levels::of(user.function, user.manager.target(user.function), &cx.env.options.levels),
        numbers: outermost.iter().copied().flat_map(and_inner).zip(1..).collect(),
        replaced: HashSet::new(),
        optimized: Vec::new(),
        has_judged: false,
        tuner: Tuner::default(),
    };
    walk.visit_siblings(&outermost)?;
    walk.finish_measuring();
    let Walk { optimized, has_judged, tuner: Tuner { has_marked, .. }, .. } = walk;
    drop(analyses);

    let private_functions = install(user.function, optimized)?;
    for &function in &private_functions {
        let mut private = FunctionUnit::new(function, user.manager);
        private.require_valid()?;
        if cleans_up {
            run_llvm(&mut private, &mut cx.nested(), engine::CLEAN_UP)?;
        }
    }
    if !private_functions.is_empty() {
        user.require_valid()?;
    }
    Ok(Isolation { private_functions, has_judged, has_marked })
}

fn and_inner(nest: Loop) -> Vec<Loop> {
    std::iter::once(nest).chain(nest.children().into_iter().flat_map(and_inner)).collect()
}

struct Walk<'a> {
    user: &'a FunctionUnit,
    cx: &'a Context<'a, FunctionUnit>,
    stages: &'a Stages,
    analyses: &'a Analyses,
    hindrances: Hindrances,
    heat: Heat,
    levels: Levels,
    /// Loops are numbered in the order of the source, so that names do not depend on what was optimized.
    numbers: HashMap<Loop, usize>,
    /// The blocks of the sites in `optimized`.
    replaced: HashSet<Block>,
    /// The versions of each site that has any.
    optimized: Vec<Vec<Isolated>>,
    has_judged: bool,
    tuner: Tuner,
}

/// The copies of one site that got new code, in the order in which they are tried at run time.
#[derive(Default)]
struct Versions {
    copies: Vec<Isolated>,
    /// Whether the planner, or a JSCoP file, had a say.
    is_judged: bool,
}

/// Why a site has no version.
enum Setback {
    Inseparable(Inseparable),
    Failed(Failure),
}

impl Walk<'_> {
    fn visit_siblings(&mut self, siblings: &[Loop]) -> Result<(), Failure> {
        let explainer = &self.cx.env.explainer;
        for run in runs_of_neighbours(self.analyses, siblings, |it| !self.hindrances.spoil(it)) {
            let before = explainer.bookmark();
            if run.len() == 1 || !self.take_turn(run)? {
                explainer.note(|journal| journal.forget_since(before));
                run.iter().try_for_each(|&nest| self.visit(nest))?;
            }
        }
        Ok(())
    }

    fn visit(&mut self, nest: Loop) -> Result<(), Failure> {
        let explainer = &self.cx.env.explainer;
        let (outer, overruns) = (explainer.bookmark(), self.cx.env.budget.overruns());
        if is_done(nest) {
            self.list_as_cold(nest);
            return Ok(());
        }
        if !is_worth_a_copy(nest, &self.cx.env.options.detect) || self.take_turn(&[nest])? {
            return Ok(());
        }
        let inner = explainer.bookmark();
        self.cx.env.budget.inside(overruns, || self.visit_siblings(&nest.children()))?;
        explainer.note(|journal| journal.fold(outer, inner));
        Ok(())
    }

    /// Says whether the loops are settled: they have new code, or would gain nothing from any.
    fn attempt(&mut self, loops: &[Loop]) -> Result<bool, Failure> {
        let (env, before) = (self.cx.env, self.cx.env.explainer.bookmark());
        if self.hindrances.spoil(loops[0]) {
            env.explainer.note(|journal| {
                if let Some(hindrance) = self.hindrances.of(loops[0]) {
                    journal.hindered(self.analyses, loops[0], hindrance);
                }
            });
            return Ok(false);
        }
        if self.numbers.len() <= MOST_LOOPS_JUDGED_IN_PLACE
            && let Some(obstacle) = self.objection(self.analyses, loops)
        {
            env.explainer.note(|journal| journal.stopped(self.analyses, loops, &obstacle));
            self.has_judged = true;
            return Ok(true);
        }
        let obstacle = match self.versions(loops) {
            Ok(Versions { copies, is_judged }) => {
                self.has_judged |= is_judged;
                return Ok(self.keep(copies) || (is_judged && !env.options.phases.imports()));
            }
            Err(Setback::Inseparable(why)) => Obstacle::Inseparable(why),
            Err(Setback::Failed(Failure::Skip(why))) => {
                env.explainer.note(|journal| journal.forget_since(before));
                self.cx.count("hedra", "Number of nests given up", 1);
                Obstacle::Failure(why.to_string())
            }
            Err(Setback::Failed(fatal)) => return Err(fatal),
        };
        env.explainer.note(|journal| journal.stopped(self.analyses, loops, &obstacle));
        Ok(false)
    }

    /// Why the nests are not worth a model, if their strides show it.
    fn objection(&self, analyses: &Analyses, nests: &[Loop]) -> Option<Obstacle> {
        let env = self.cx.env;
        match self.may_judge_early().then(|| promise(analyses, nests))? {
            promise if env.budget.admits(promise, self.user.function.module(), &env.options.limits) => None,
            Promise::None => {
                Some(Obstacle::NoGain("it passes through its arrays once, in their order".into()))
            }
            _ => Some(Obstacle::Unpromising),
        }
    }

    /// Iterators, bounds checks and loads of sizes hide how many nests walk, until they are prepared.
    fn objection_when_prepared(&self, copy: &FunctionUnit) -> Option<Obstacle> {
        let analyses = (!copy.function.has_attribute(SPECIALIZED)).then(|| copy.analyses())?;
        let nests = Vec::from_iter(analyses.top_level_loops().into_iter().filter(|&it| !is_done(it)));
        self.objection(&analyses, &nests)
    }

    /// Whether nothing asks for the model of a nest whose verdict is plain without one.
    fn may_judge_early(&self) -> bool {
        let (env, engine) = (self.cx.env, &self.cx.env.options.engine);
        let is_asked =
            engine.forced || engine.print_cost || engine.preferred.is_some() || engine.plan.is_some();
        let has_more_to_offer = engine.parallel || self.levels.has_higher() || self.stages.has_added_phases();
        !(is_asked || has_more_to_offer || env.tuning.trials.recipe().is_some())
    }

    /// Has the versions of a site installed, and says whether there are any.
    fn keep(&mut self, copies: Vec<Isolated>) -> bool {
        let Some(first) = copies.first() else { return false };
        self.replaced.extend(first.blocks());
        self.optimized.push(copies);
        true
    }

    /// Optimizes a copy of the loops for each level of processors. The journal keeps its notes on the first that gets
    /// new code, or else on the last.
    fn versions(&self, loops: &[Loop]) -> Result<Versions, Setback> {
        let (explainer, mut versions) = (&self.cx.env.explainer, Versions::default());
        let first = self.copy(loops).map_err(Setback::Inseparable)?;
        self.cx.count("hedra", "Number of nests copied", 1);
        let (levels, before) = (self.levels.for_nest(&first), explainer.bookmark());
        let copies = std::iter::once(Ok(first)).chain(std::iter::repeat_with(|| self.copy(loops)));
        for (&level, copy) in levels.iter().zip(copies) {
            let mut copy = copy.map_err(Setback::Inseparable)?;
            if let Some(level) = level {
                self.levels.raise(&mut copy, level);
                if levels.len() > 1 {
                    copy.add_suffix(&format!("v{}", level as u8));
                }
            }
            if versions.copies.is_empty() {
                explainer.note(|journal| journal.forget_since(before));
            }
            let own_notes = explainer.bookmark();
            let private = self.optimize_copy(&copy, loops).map_err(Setback::Failed)?;
            if !versions.copies.is_empty() {
                explainer.note(|journal| journal.forget_since(own_notes));
            }
            versions.is_judged |= private.is_judged;
            versions.copies.extend(private.generated.then_some(copy));
            // What cannot be modelled for one processor cannot be for any.
            if !(private.generated || private.is_judged || self.cx.env.options.phases.imports()) {
                break;
            }
        }
        Ok(versions)
    }

    fn copy(&self, loops: &[Loop]) -> Result<Isolated, Inseparable> {
        Isolated::new(self.analyses, loops, &self.number(loops), &self.replaced)
    }

    /// Takes a fresh copy of `loops` through all stages.
    fn optimize_copy(&self, copy: &Isolated, loops: &[Loop]) -> Result<FunctionUnit, Failure> {
        let env = self.cx.env;
        env.explainer.note(|journal| journal.start_copy(self.user.function, copy.arguments()));
        let mut private = FunctionUnit::new(copy.function, self.user.manager);
        private.wanted = if loops.len() == 1 { Wanted::AnOuterLoop } else { Wanted::AllOuterLoops };
        let untouched = env.options.lower.compare_versions.then(|| self.copy(loops));
        let work = || {
            if let Some(untouched) = untouched {
                copy.verify_against(&untouched?, self.user.function)?;
            }
            if self.cx.instruments.verifies_each() {
                private.verify("copying a nest")?;
            }
            let mut cx = self.cx.nested();
            let obstacle =
                self.stages.run_unless(&mut private, &mut cx, |it| self.objection_when_prepared(it))?;
            if private.generated {
                // What only the prepared loops needed is to be neither passed nor returned.
                run_llvm(&mut private, &mut cx, "unreachableblockelim,dce")?;
                copy.check_failures()?;
            }
            Ok(obstacle)
        };
        if let Some(obstacle) = copy.while_called(|| guarded(work))? {
            private.is_judged = true;
            env.explainer.note(|journal| journal.stopped(self.analyses, loops, &obstacle));
        }
        Ok(private)
    }

    /// `3` for a nest, `3-7` for a run.
    fn number(&self, loops: &[Loop]) -> String {
        let mut ends: Vec<_> = [loops.first(), loops.last()].into_iter().flatten().collect();
        ends.dedup();
        let numbers = ends.into_iter().filter_map(|it| self.numbers.get(it));
        numbers.map(usize::to_string).collect::<Vec<_>>().join("-")
    }
}

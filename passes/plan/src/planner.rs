//! From the search to a decision: picks a plan, shares it out, asks whether it is worth having, and realizes it.

use hedra_deps::Dependences;
use hedra_isl::{Result, Set};
use hedra_scop::Scop;

use crate::cost::Model;
use crate::group::Group;
use crate::guard::{Race, size_guard};
use crate::plan::Plan;
use crate::realize::{self, Failure};
use crate::search::{Ranking, Search};
use crate::survey::Survey;
use crate::threads::Threads;
use crate::variants::variants;
use crate::{Decision, Declined, EngineOptions, Report};

/// The model is rough, so a plan must promise this much to be worth the risk and the code.
const LEAST_SPEEDUP: f64 = 1.25;
const LEAST_SPEEDUP_IN_CACHE: f64 = 1.35;
/// The code of a larger nest takes long to compile, and the model errs more on it, so it must promise more. That
/// grows in step with its accesses, from those of a small nest to those of a large one.
const ACCESSES_OF_SMALL_NEST: f64 = 16.0;
const ACCESSES_OF_LARGE_NEST: f64 = 64.0;
const MORE_FOR_LARGE_NEST: f64 = 0.25;
pub(crate) const SEARCH_BUDGET: u64 = 5_000_000;
const REALIZE_BUDGET: u64 = 2_000_000;
/// How many plans are realized before the SCoP is given up.
const ATTEMPTS: usize = 3;

pub(crate) struct Planner<'a> {
    pub model: &'a Model<'a>,
    pub group: &'a Group<'a>,
    pub dependences: &'a Dependences,
    pub original: &'a Plan,
    pub options: &'a EngineOptions,
}

struct Choice {
    /// The plan for one thread, and the same with any loops shared out.
    alone: Plan,
    plan: Plan,
    threads: Threads,
    cycles: f64,
    /// Its time on threads, as a share of its time on one.
    share: f64,
}

impl Planner<'_> {
    pub fn decide(&self) -> std::result::Result<Decision, Declined> {
        let (model, options) = (self.model, self.options);
        let (mut search, mut refused) = (Search::new(model, options), Vec::new());
        loop {
            let best = model.scop.ctx.with_budget(SEARCH_BUDGET, || search.best(self.group))?;
            let variants = match options.variants > 0 || options.plan.is_some() {
                true => variants(model, self.group, &search, &best),
                false => Ranking::new(),
            };
            let choice = self.choose(&best, &variants)?;
            let realized = self.is_wanted(&choice).then(|| self.realize(&choice));
            if let Some(Err(failure)) = &realized
                && options.plan.is_none()
                && refused.len() + 1 < ATTEMPTS
            {
                // Register tiles are what can fail. First the chosen ones go, then all.
                refused.push(format!("{}: {failure}", choice.plan));
                if refused.len() == 1 {
                    search.strike(&choice.plan)
                } else {
                    search.strike_all_register_tiles()
                }
                continue;
            }
            let optimized = realized
                .ok_or(Declined::NoGain)
                .and_then(|realized| realized.map_err(|failure| Declined::Refused(failure.to_string())));
            let (original, best) = ((model.original, self.original), (choice.cycles, &choice.plan));
            let mut report = Report::new(model.scop, &search, original, best, &refused);
            let guard = optimized.as_ref().ok().and_then(|it| it.contexts.size_guard.as_ref());
            self.complete(&mut report, &variants[..options.variants.min(variants.len())], guard)?;
            return Ok(Decision { report, optimized, packs: choice.plan.packs() });
        }
    }

    /// The named plan, or else the best.
    fn choose(&self, best: &Plan, variants: &Ranking) -> std::result::Result<Choice, Declined> {
        let Some(name) = &self.options.plan else { return Ok(self.shared_out(best)?) };
        let named = variants.iter().find(|(_, variant)| variant.to_string() == *name);
        Ok(self.shared_out(&named.ok_or_else(|| Declined::UnknownPlan(name.clone()))?.1)?)
    }

    fn shared_out(&self, alone: &Plan) -> Result<Choice> {
        let whole = self.model.cycles(self.group, alone) + self.model.set_up_cycles(alone);
        let mut threads = Threads::new(whole);
        let share_out = || threads.share_out(self.model, self.group, alone);
        let plan = match self.options.uses_threads(self.model.machine) {
            true => self.model.scop.ctx.with_budget(SEARCH_BUDGET, share_out)?,
            false => alone.clone(),
        };
        let cycles = threads.cycles_left();
        Ok(Choice { alone: alone.clone(), plan, threads, cycles, share: cycles / whole })
    }

    fn race<'b>(&'b self, choice: &'b Choice) -> Race<'b> {
        let Self { model, group, original, .. } = *self;
        Race { model, group, original, plan: &choice.alone, share: choice.share }
    }

    fn must_win(&self) -> bool {
        self.options.preferred.is_none() && !self.options.is_specialized
    }

    fn is_wanted(&self, choice: &Choice) -> bool {
        let speedup = self.model.original / choice.cycles;
        let size: usize = self.model.scop.statements.values().map(|it| it.accesses.len()).sum();
        let largeness =
            (size as f64 - ACCESSES_OF_SMALL_NEST) / (ACCESSES_OF_LARGE_NEST - ACCESSES_OF_SMALL_NEST);
        let more = MORE_FOR_LARGE_NEST * largeness.clamp(0.0, 1.0);
        self.options.forced
            || self.options.plan.is_some()
            || !self.must_win()
            || speedup >= LEAST_SPEEDUP + more
            // At typical sizes memory may hide what a plan gains on smaller arrays.
            || (speedup > 1.0 && self.race(choice).speedup_in_cache() >= LEAST_SPEEDUP_IN_CACHE + more)
    }

    fn realize(&self, choice: &Choice) -> std::result::Result<Scop, Failure> {
        let (model, options) = (self.model, self.options);
        model.scop.ctx.with_budget(REALIZE_BUDGET, || {
            let mut optimized = realize::realize(model.scop, model.profiles, self.dependences, &choice.plan)?;
            realize::check_storage(&optimized, model.machine)?;
            if options.forced {
                return Ok(optimized);
            }
            optimized.thread_work = choice.threads.work(model)?;
            // A named plan has been timed at the given sizes, or is to be timed at any.
            let admitted = if options.plan.is_some() { options.sizes.as_slice() } else { &[] };
            if options.plan.is_none() || !admitted.is_empty() {
                optimized.contexts.size_guard =
                    Some(size_guard(&self.race(choice), self.must_win(), admitted)?);
            }
            Ok(optimized)
        })
    }

    fn complete(&self, report: &mut Report, variants: &[(f64, Plan)], guard: Option<&Set>) -> Result<()> {
        let survey = |sizes| Survey::at(sizes, self, variants.iter().map(|(_, plan)| plan), guard);
        report.surveys = self.options.count_at.iter().map(survey).collect::<Result<_>>()?;
        report.variants = variants.iter().map(|(cycles, plan)| (*cycles, plan.to_string())).collect();
        report.size_guard = guard.map(ToString::to_string);
        Ok(())
    }
}

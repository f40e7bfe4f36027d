//! Proposes plans for a SCoP, from the outermost loops in, and keeps the cheapest.

use std::collections::BTreeMap;
use std::rc::Rc;

use hedra_isl::{Result, UnionMap};
use hedra_scop::StmtId;

use crate::EngineOptions;
use crate::band::{Band, scheduled_band, source_band};
use crate::cost::Model;
use crate::finish::Finisher;
use crate::group::Group;
use crate::plan::{Member, Plan};
use crate::strips::{in_one_tile, in_strips};
use crate::threads::{SAVED_BY_THREADS, Threads};

/// The isl operations that one band may take to find and to finish. One that needs more is skipped.
const BAND_BUDGET: u64 = 500_000;
/// More statements than this are not given to isl's scheduler together.
const MOST_SCHEDULED_STATEMENTS: usize = 12;
/// The search ends when the groups that it has looked at hold this many statements together. What
/// it has not reached stays as it is written.
const MOST_WEIGHED_STATEMENTS: usize = 150;
/// Fusion must save this share of the time: separate nests are simpler code.
const LEAST_GAIN_OF_FUSION: f64 = 0.05;
/// A nest with less than this share of the time of a pair is fused only along with all others, which is less to try.
const LEAST_SHARE_OF_PAIR: f64 = 0.1;
const LEAST_GAIN_OF_STRIPS: f64 = 0.1;
/// Moving a time loop inward saves only traffic from memory, whose bandwidth is a guess.
const LEAST_GAIN_ACROSS_REPEATS: f64 = 0.2;

/// The plans that were weighed for some statements, cheapest first, each with its cycles.
pub(crate) type Ranking = Vec<(f64, Plan)>;

/// The names of the source loops around some statements, and the statements.
type Key = (Vec<String>, Vec<StmtId>);

pub(crate) struct Search<'a> {
    model: &'a Model<'a>,
    options: &'a EngineOptions,
    pub rankings: BTreeMap<Key, Ranking>,
    /// The plans that start with a band, which are the ones that take long to find.
    finished: BTreeMap<Key, Ranking>,
    /// The statements for which isl's scheduler has found nothing, with the dependences that it was given.
    fruitless: BTreeMap<Vec<StmtId>, UnionMap>,
    allows_registers: bool,
    /// Plans are weighed as they would run on threads. Inside a loop that may get the threads, they are not.
    counts_on_threads: bool,
}

impl<'a> Search<'a> {
    pub fn new(model: &'a Model<'a>, options: &'a EngineOptions) -> Self {
        let (rankings, finished, fruitless) = Default::default();
        let counts_on_threads = options.uses_threads(model.machine);
        Self { model, options, rankings, finished, fruitless, allows_registers: true, counts_on_threads }
    }

    fn weighed(&self, group: &Group, plan: Plan) -> (f64, Plan) {
        let alone = self.model.cycles(group, &plan);
        let mut threads = Threads::new(alone);
        let share_out = || threads.share_out(self.model, group, &plan);
        let is_shared = self.counts_on_threads && group.scop.ctx.with_budget(BAND_BUDGET, share_out).is_ok();
        (if is_shared { threads.cycles_left() } else { alone }, plan)
    }

    /// The least share of its time on one thread that a plan can be weighed at.
    fn least_share(&self) -> f64 {
        if self.counts_on_threads { 1.0 - SAVED_BY_THREADS } else { 1.0 }
    }

    /// Rules out the register tiles of a plan that was refused.
    pub fn strike(&mut self, refused: &Plan) {
        let is_refused = |part: &Plan| {
            let Plan::Registers(tile, _) = part else { return false };
            refused.any(&|other| matches!(other, Plan::Registers(own, _) if Rc::ptr_eq(own, tile)))
        };
        self.finished.values_mut().for_each(|plans| plans.retain(|(_, plan)| !plan.any(&is_refused)));
        self.rankings.clear();
    }

    pub fn strike_all_register_tiles(&mut self) {
        self.allows_registers = false;
        self.rankings.clear();
    }

    /// Whether to look no further.
    fn is_settled(&self, statements: &[StmtId], cycles: f64) -> bool {
        self.options.may_prune() && self.model.is_near_limit(statements, cycles / self.least_share())
    }

    /// Whether all but the largest nest take less than this share of the time. Fusion can save no more than that.
    fn is_lopsided<'n>(&self, nests: impl IntoIterator<Item = &'n Nest>, share: f64) -> bool {
        let cycles: Vec<_> = nests.into_iter().map(|nest| nest.cycles).collect();
        let (all, most) = (cycles.iter().sum::<f64>(), cycles.iter().copied().fold(0.0, f64::max));
        self.options.may_prune() && all - most < share * all
    }

    fn has_border(&self, statements: &[StmtId]) -> bool {
        statements.iter().any(|id| self.model.profiles[id].is_border)
    }

    fn is_spent(&self) -> bool {
        self.finished.keys().map(|(_, statements)| statements.len()).sum::<usize>() > MOST_WEIGHED_STATEMENTS
    }

    pub fn best(&mut self, group: &Group) -> Result<Plan> {
        let nests = self.best_nests(group)?;
        // Within a tile, a temporary needs room for that tile only. But threads would get too few tasks.
        if self.options.parallel || self.has_border(&group.statements) {
            return Ok(nests);
        }
        Ok(in_one_tile(self.model, group, &nests)?.unwrap_or(nests))
    }

    /// Distributes the group into its components, then fuses those again that gain by it.
    fn best_nests(&mut self, group: &Group) -> Result<Plan> {
        let components = group.components()?;
        let edges = if components.len() > 1 { group.edges()? } else { Vec::new() };
        // All are weighed alone before any fusion, so that a spent search has done the main part.
        let alone = components
            .into_iter()
            .map(|component| self.nest(group, component))
            .collect::<Result<Vec<_>>>()?;
        let unfused =
            (alone.len() > 1).then(|| Plan::Sequence(alone.iter().map(|it| it.plan.clone()).collect()));
        let mut nests: Vec<Nest> = Vec::new();
        for mut nest in alone {
            // The nests between the two move in front of both, so they must not need the first.
            let mut between: Vec<StmtId> = Vec::new();
            for earlier in (0..nests.len()).rev() {
                let first = &nests[earlier];
                let blocked =
                    edges.iter().any(|(from, to)| first.statements.contains(from) && between.contains(to));
                let both = [first.statements.as_slice(), &nest.statements].concat();
                let is_hopeful = !self.has_border(&both)
                    && !self.is_settled(&both, first.cycles + nest.cycles)
                    && !self.is_lopsided([first, &nest], LEAST_SHARE_OF_PAIR);
                if !blocked
                    && is_hopeful
                    && !self.is_spent()
                    && both.len() <= MOST_SCHEDULED_STATEMENTS
                    && self.share_data(&first.statements, &nest.statements)
                {
                    let fused = self.nest(group, both)?;
                    if fused.cycles < (1.0 - LEAST_GAIN_OF_FUSION) * (first.cycles + nest.cycles) {
                        nests.remove(earlier);
                        nest = fused;
                        continue;
                    }
                }
                between.extend(&nests[earlier].statements);
            }
            nests.push(nest);
        }
        let apart: f64 = nests.iter().map(|nest| nest.cycles).sum();
        let main: f64 = nests.iter().filter(|it| !self.has_border(&it.statements)).map(|it| it.cycles).sum();
        let is_lopsided = self.is_lopsided(&nests, LEAST_GAIN_OF_FUSION);
        let (count, fused) = (nests.len(), Plan::sequence(nests.into_iter().map(|nest| nest.plan).collect()));
        let Some(unfused) = unfused else { return Ok(fused) };
        let has_room = self.model.has_room_for(group, &fused);
        if has_room && self.is_settled(&group.statements, main) {
            return Ok(fused);
        }

        let mut candidates = Ranking::from_iter(has_room.then(|| (apart, fused.clone())));
        let Some(member) = group.next_source_loop()? else {
            let each = self.nest_by_nest(group)?;
            let (cycles, each) = self.weighed(group, each);
            candidates.push((cycles / (1.0 - LEAST_GAIN_OF_FUSION), each));
            return Ok(self.first_of(candidates).unwrap_or(fused));
        };
        // Fusion also shrinks temporaries, whose memory costs more than the model sees at other sizes.
        if count > 1 && (!is_lopsided || self.model.has_temporaries(&group.statements)) {
            let together = self.nest(group, group.statements.clone())?;
            candidates.push((together.cycles, together.plan));
        }
        if !self.has_border(&group.statements) {
            let is_partly_fused = count > 1 && count < unfused.children().len();
            for distributed in [&unfused].into_iter().chain(is_partly_fused.then_some(&fused)) {
                let strips =
                    in_strips(self.model, group, &member, distributed).map(|it| self.weighed(group, it));
                candidates.extend(strips.map(|(cycles, plan)| (cycles / (1.0 - LEAST_GAIN_OF_STRIPS), plan)));
            }
        }
        Ok(self.first_of(candidates).unwrap_or(fused))
    }

    /// The cheapest of those that the user prefers, or else of all.
    fn first_of(&self, mut candidates: Ranking) -> Option<Plan> {
        candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
        candidates.sort_by_cached_key(|(_, plan)| !self.options.prefers(plan));
        candidates.into_iter().next().map(|(_, plan)| plan)
    }

    /// The best plan for each of the source's nests in a group that no loop is around.
    fn nest_by_nest(&mut self, group: &Group) -> Result<Plan> {
        let Plan::Sequence(parts) = group.as_written()? else { return group.as_written() };
        let each = parts.iter().map(|part| self.best(&group.only(&part.statements())));
        Ok(Plan::sequence(each.collect::<Result<_>>()?))
    }

    /// Whether both touch an array as large as any that they touch.
    fn share_data(&self, first: &[StmtId], second: &[StmtId]) -> bool {
        let references = |ids: &[StmtId]| {
            ids.iter().flat_map(|id| &self.model.profiles[id].references).collect::<Vec<_>>()
        };
        let (first, second) = (references(first), references(second));
        let rank = first.iter().chain(&second).map(|reference| reference.subscripts.len()).max().unwrap_or(0);
        first.iter().any(|a| a.subscripts.len() == rank && second.iter().any(|b| a.array == b.array))
    }

    /// The best plan that keeps these statements in one outer loop.
    fn nest(&mut self, around: &Group, statements: Vec<StmtId>) -> Result<Nest> {
        let group = around.only(&statements);
        let key = (group.outer.iter().map(|member| member.name.clone()).collect(), group.statements.clone());
        if !self.rankings.contains_key(&key) {
            let ranking = self.rank(&group, &key)?;
            self.rankings.insert(key.clone(), ranking);
        }
        let (cycles, plan) = match self.rankings[&key].first() {
            Some(best) => best.clone(),
            None => (f64::INFINITY, group.as_written()?),
        };
        Ok(Nest { statements, cycles, plan })
    }

    fn rank(&mut self, group: &Group, key: &Key) -> Result<Ranking> {
        let model = self.model;
        let as_written = group.as_written()?;
        if group.statements.iter().all(|id| model.profiles[id].is_border) {
            return Ok(vec![self.weighed(group, as_written)]);
        }
        if !self.finished.contains_key(key) {
            // Borders are tiled only where dependences tie them to the interior.
            let is_hopeless =
                self.is_spent() || (self.has_border(&group.statements) && group.components()?.len() > 1);
            let plans = if is_hopeless { Vec::new() } else { self.finish_bands(group, &as_written)? };
            let possible = plans.into_iter().filter(|plan| model.has_room_for(group, plan));
            self.finished.insert(key.clone(), possible.map(|plan| self.weighed(group, plan)).collect());
        }
        let is_allowed =
            |plan: &Plan| self.allows_registers || !plan.any(&|it| matches!(it, Plan::Registers(..)));
        let finished: Ranking =
            self.finished[key].iter().filter(|(_, plan)| is_allowed(plan)).cloned().collect();
        let least = finished.iter().map(|(cycles, _)| *cycles).fold(f64::INFINITY, f64::min);
        let is_settled = self.is_settled(&group.statements, least)
            || (self.options.may_prune()
                && least / self.least_share()
                    < (1.0 - LEAST_GAIN_ACROSS_REPEATS) * model.least_cycles_in_loop(group, &as_written));

        let (mut ranking, mut to_beat) = (Ranking::new(), None);
        if let Some(member) = group.next_source_loop()? {
            ranking.push(self.weighed(group, as_written.clone()));
            if !is_settled && !self.is_spent() {
                let inner = self.best_inside(group, &member)?;
                let (cycles, plan) = self.weighed(group, group.in_loop(&member, inner)?);
                if group.only_repeats(&member) && self.options.may_prune() && !self.options.forced {
                    to_beat = Some((member, cycles));
                }
                ranking.push((cycles, plan));
            }
        } else if group.statements.len() == 1 {
            ranking.push(self.weighed(group, as_written.clone()));
        }
        let is_doubtful = |(cycles, plan): &(f64, Plan)| {
            to_beat.as_ref().is_some_and(|(repeating, outermost)| {
                !matches!(plan, Plan::Loop(first, _) if first.member.is(repeating))
                    && ((1.0 - LEAST_GAIN_ACROSS_REPEATS) * outermost..*outermost).contains(cycles)
            })
        };
        ranking.extend(finished.into_iter().filter(|it| !is_doubtful(it)));

        // When forced, any plan goes before the source's own.
        let shunned = self.options.forced.then(|| as_written.to_string());
        ranking.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_shunned = |plan: &Plan| shunned.as_ref().is_some_and(|it| *it == plan.to_string());
        ranking.sort_by_cached_key(|(_, plan)| (!self.options.prefers(plan), is_shunned(plan)));
        Ok(ranking)
    }

    fn best_inside(&mut self, group: &Group, member: &Rc<Member>) -> Result<Plan> {
        let inside = self.counts_on_threads && !group.carried_by(member)?.nothing;
        let outside = std::mem::replace(&mut self.counts_on_threads, inside);
        let best = self.best(&group.inside(member));
        self.counts_on_threads = outside;
        best
    }

    fn finish_bands(&mut self, group: &Group, as_written: &Plan) -> Result<Vec<Plan>> {
        let (model, options, ctx) = (self.model, self.options, &group.scop.ctx);
        let source = source_band(group)?;
        let is_negligible = options.may_prune() && model.is_negligible(model.cycles(group, as_written));
        let scheduled = if is_negligible { None } else { self.longer_band(group, &source)? };
        let plans = |band: &Band| {
            let finisher = Finisher { model, group, band, options };
            let finish = || if is_negligible { finisher.plain_loops() } else { finisher.plans() };
            ctx.with_budget(BAND_BUDGET, finish).unwrap_or_default()
        };
        Ok([Some(source), scheduled]
            .iter()
            .flatten()
            .filter(|band| !band.is_empty())
            .flat_map(plans)
            .collect())
    }

    /// What isl's scheduler finds, if it is longer than the source's band.
    fn longer_band(&mut self, group: &Group, source: &Band) -> Result<Option<Band>> {
        let may_exist = group.statements.len() <= MOST_SCHEDULED_STATEMENTS
            // Skewed, these make loops that take too long to generate.
            && !self.has_border(&group.statements)
            && group.statements.iter().all(|id| !self.model.profiles[id].rounds)
            && group.statements.iter().any(|id| group.has_loops_inside(source, *id));
        if !may_exist {
            return Ok(None);
        }
        // Inside a parallel loop the dependences are the same, and so would the answer be.
        if let Some(tried) = self.fruitless.get(&group.statements)
            && tried.is_equal(&group.ordering)?
        {
            return Ok(None);
        }
        let found = group.scop.ctx.with_budget(BAND_BUDGET, || scheduled_band(group)).ok();
        let longer = found.filter(|band| band.len() > source.len());
        if longer.is_none() {
            self.fruitless.insert(group.statements.clone(), group.ordering.clone());
        }
        Ok(longer)
    }
}

struct Nest {
    statements: Vec<StmtId>,
    cycles: f64,
    plan: Plan,
}

//! The sizes at which the original is the faster code.

use std::rc::Rc;

use hedra_isl::{Aff, Dim, Map, Result, Set, Val};
use hedra_scop::StmtId;

use crate::cost::{Code, Model};
use crate::group::Group;
use crate::plan::{Member, Plan};
use crate::profile::Profiles;
use crate::sizes::Measure;

/// Shorter inner loops do not repay the checks and the set-up.
const LEAST_TRIPS: i64 = 16;
/// The lengths of loops at which a plan is weighed again, as far as they are well below the typical ones.
const LENGTHS: [i64; 17] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128, 256, 512, 1024, 4096, 16384];
const WELL_BELOW: f64 = 0.2;
/// A length at which the original's data stays in the second cache.
const MODERATE: f64 = 128.0;
/// The sizes are shrunk in all combinations, so only those of this many inner loops are.
const MOST_SIZES: usize = 4;
/// The model is less sure of short loops than of long ones.
const LEAST_SPEEDUP: f64 = 1.2;
/// The lengths at which a window is weighed again, in case it is not small after all.
const WINDOWS: [i64; 6] = [16, 32, 64, 128, 256, 1024];
const LEAST_AROUND_WINDOW: f64 = 128.0;

/// A statement with this share of the instances of the heaviest is the main one where that does not run.
const LEAST_ALTERNATIVE: f64 = 0.1;
const MOST_ALTERNATIVES: usize = 4;

/// The main statement for some values of the flags.
struct Alternative {
    id: StmtId,
    /// The conditions that it stands behind, other than that its loops have iterations.
    flags: Set,
}

/// The parameter values at which generated code runs. With `weighs`, those at which the plan is expected to win.
/// They include the `admitted` ones.
pub(crate) fn size_guard(race: &Race, weighs: bool, admitted: &[(String, i64)]) -> Result<Set> {
    let (model, scop) = (race.model, race.model.scop);
    let all = Set::universe(&scop.parameter_space());
    let known = scop.contexts.size_guard.clone().unwrap_or_else(|| all.clone());
    let alternatives = alternatives(model)?;
    let mut sizes = if alternatives.is_empty() { all } else { Set::empty(&all.space()) };
    for Alternative { id, flags } in &alternatives {
        let mut own = long_inner_loops(model, race.plan, *id, &known)?;
        if weighs && !own.is_disjoint(flags)? {
            let profiles = without_idle_statements(model, flags)?;
            let race =
                Race { model: &Model { profiles: &profiles, code: Code::LuckySource, ..*model }, ..*race };
            if alternatives.len() > 1 && admitted.is_empty() && !race.wins_if(|_| ()) {
                continue;
            }
            own = own.intersect(&race.winning_sizes(*id)?);
        }
        sizes = sizes.union(&widened(&own, admitted)?.intersect(flags));
    }
    sizes.intersect(&known).coalesce().remove_redundancies().checked()
}

/// `sizes` with each bound moved just so far that it admits these values.
fn widened(sizes: &Set, admitted: &[(String, i64)]) -> Result<Set> {
    if admitted.is_empty() {
        return Ok(sizes.clone());
    }
    let all = Set::universe(&sizes.space());
    let point = admitted.iter().fold(all.clone(), |point, (name, value)| {
        let position = point.find_dim_by_name(Dim::Param, name);
        position.map_or(point.clone(), |at| point.fix_val(Dim::Param, at, &Val::int(point.ctx(), *value)))
    });
    let bounds = sizes.remove_divs().unshifted_simple_hull().constraints()?;
    Ok(bounds.iter().map(|it| it.aff()).fold(all, |wide, bound| {
        let lack = point.max_val(&bound).to_i64().map_or(0, |slack| slack.min(0).saturating_neg());
        wide.intersect(&bound.plus(lack).ge_set(&Aff::zero(&bound.domain_space())))
    }))
}

/// The heaviest statement, and those that take its place where it does not run.
fn alternatives(model: &Model) -> Result<Vec<Alternative>> {
    let mut ranked: Vec<_> = model.profiles.iter().rev().map(|(id, it)| (*id, it.instances())).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut alternatives = Vec::new();
    let mut covered = Set::empty(&model.scop.parameter_space());
    for (id, _) in ranked.iter().take_while(|(_, instances)| *instances >= LEAST_ALTERNATIVE * ranked[0].1) {
        let flags = flags(&model.scop.statements[*id].domain)?.subtract(&covered).coalesce();
        if alternatives.len() < MOST_ALTERNATIVES && !flags.is_empty()? {
            covered = covered.union(&flags).coalesce();
            alternatives.push(Alternative { id: *id, flags });
        }
    }
    Ok(alternatives)
}

fn flags(domain: &Set) -> Result<Set> {
    let loops = domain.drop_constraints_not_involving_dims(Dim::Set, 0, domain.dim(Dim::Set)?);
    Ok(domain.params().remove_divs().gist(&loops.params().remove_divs()).coalesce())
}

/// The profiles, with one instance for each statement that does not run under these flags.
fn without_idle_statements(model: &Model, flags: &Set) -> Result<Profiles> {
    let mut profiles = model.profiles.clone();
    for (id, profile) in &mut profiles {
        if model.scop.statements[*id].domain.intersect_params(flags).is_empty()? {
            profile.typical.extents.fill(1.0);
        }
    }
    Ok(profiles)
}

/// Those of `sizes` at which a statement has long enough inner loops.
fn long_inner_loops(model: &Model, plan: &Plan, id: StmtId, sizes: &Set) -> Result<Set> {
    let mut sizes = sizes.clone();
    for (member, trips) in inner_members(plan, id) {
        let long = reaching(&model.scop.statements[id].domain, &member.functions[&id], trips - 1);
        // A short loop of fixed length was weighed as it is.
        if !long.is_disjoint(&sizes)? {
            sizes = sizes.intersect(&long);
        }
    }
    Ok(sizes)
}

/// A plan that beats the original at typical sizes.
pub(crate) struct Race<'a> {
    pub model: &'a Model<'a>,
    pub group: &'a Group<'a>,
    pub original: &'a Plan,
    pub plan: &'a Plan,
    /// The share of the plan's cycles that threads leave.
    pub share: f64,
}

impl Race<'_> {
    /// The parameter values at which the plan still wins.
    ///
    /// Each set of sizes shrinks while the others stay as they are, and must then keep the mean at which the plan last won.
    /// So a product needs some depth to repay its packing, and a stencil a grid that outgrows the cache.
    fn winning_sizes(&self, id: StmtId) -> Result<Set> {
        let scop = self.model.scop;
        let mut sizes = Set::universe(&scop.parameter_space());
        let (domain, loops) = (&scop.statements[id].domain, self.long_loops(id));
        // A plan that gains only from the caches needs large sizes anyway. Any other must do without that gain.
        let others = if self.speedup_in_cache() > LEAST_SPEEDUP { MODERATE } else { f64::INFINITY };
        let mut least = vec![0; 1 << loops.len()];
        for subset in 1..least.len() {
            let chosen =
                || loops.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1).map(|(_, it)| it);
            let of_parts = (0..loops.len()).map(|at| least[subset & !(1 << at)]).max().unwrap_or(0);
            // Short rows may lie close together, and then the original does not miss the cache as it seems to.
            let needs_long_rows = others.is_infinite() && chosen().all(|it| it.runs_along_rows);
            let floor = if needs_long_rows { of_parts.max(LEAST_TRIPS) } else { of_parts };
            least[subset] = self.least_length(&chosen().copied().collect::<Vec<_>>(), floor, others);
            if least[subset] > of_parts {
                let space = domain.space();
                let sum = chosen().fold(Aff::zero(&space), |sum, it| sum.add(&Aff::var(&space, it.level)));
                sizes =
                    sizes.intersect(&reaching(domain, &sum, chosen().count() as i64 * (least[subset] - 1)));
            }
        }
        if let Some((level, length)) = self.losing_window(id) {
            sizes = sizes.intersect(&shorter(domain, &Aff::var(&domain.space(), level), length - 1)?);
        }
        Ok(sizes)
    }

    /// The loop over the statement's window, and the length from which on the original is as good.
    fn losing_window(&self, id: StmtId) -> Option<(usize, i64)> {
        let level = self.model.profiles[&id].typical.window?;
        let wins = |length: &i64| {
            // Few windows fill whole vectors.
            let race = Race { model: &Model { code: Code::Source, ..*self.model }, ..*self };
            race.wins_if(|typical| {
                // The loops around a long window may be no longer than it.
                let around = LEAST_AROUND_WINDOW.max(*length as f64);
                typical.extents.iter_mut().for_each(|extent| *extent = extent.min(around));
                if let Some(window) = typical.window {
                    typical.extents[window] = *length as f64;
                }
            })
        };
        Some((level, WINDOWS.into_iter().rev().take_while(|length| !wins(length)).last()?))
    }

    /// One loop of the statement for each size that it grows with, from the inside out.
    fn long_loops(&self, id: StmtId) -> Vec<LongLoop<'_>> {
        let (profile, mut loops) = (&self.model.profiles[&id], Vec::<LongLoop>::new());
        for (level, size) in profile.typical.grows_with.iter().enumerate().rev() {
            if let Some(size) = size.as_deref().filter(|size| loops.iter().all(|it| it.size != *size)) {
                let mut last_subscripts = profile.references.iter().filter_map(|it| it.subscripts.last());
                let runs_along_rows = last_subscripts.any(|(row, _)| row[level] != 0);
                loops.push(LongLoop {
                    level,
                    size,
                    typical: profile.typical.extents[level],
                    runs_along_rows,
                });
            }
        }
        loops.retain(|it| it.typical > LEAST_TRIPS as f64);
        loops.truncate(MOST_SIZES);
        loops
    }

    /// The length from which on the plan wins, if all these loops have it. It is no less than `floor`.
    fn least_length(&self, loops: &[LongLoop], floor: i64, others: f64) -> i64 {
        let is_short = |length: &i64| loops.iter().all(|it| *length as f64 <= WELL_BELOW * it.typical);
        let lengths: Vec<_> = LENGTHS.into_iter().filter(|it| *it >= floor && is_short(it)).collect();
        let loses = |length: &i64| !self.wins_at(loops, *length as f64, others.max(*length as f64));
        let last_loss = lengths.iter().rposition(loses);
        last_loss.map_or(floor, |at| lengths[(at + 1).min(lengths.len() - 1)])
    }

    /// Whether the plan wins if these loops have this length, and no other is longer than `others`.
    fn wins_at(&self, loops: &[LongLoop], length: f64, others: f64) -> bool {
        self.speedup_at(loops, length, others) > LEAST_SPEEDUP
    }

    /// How many times as fast as the original the plan is while their data stays in the cache.
    pub fn speedup_in_cache(&self) -> f64 {
        Race { model: &Model { code: Code::LuckySource, ..*self.model }, ..*self }.speedup_at(
            &[],
            0.0,
            MODERATE,
        )
    }

    fn speedup_at(&self, loops: &[LongLoop], length: f64, others: f64) -> f64 {
        self.speedup_if(|typical| {
            for (extent, size) in typical.extents.iter_mut().zip(&typical.grows_with) {
                let Some(size) = size.as_deref() else { continue };
                *extent = extent.min(if loops.iter().any(|it| it.size == size) { length } else { others });
            }
        })
    }

    fn wins_if(&self, resize: impl Fn(&mut Measure)) -> bool {
        self.speedup_if(resize) > LEAST_SPEEDUP
    }

    fn speedup_if(&self, resize: impl Fn(&mut Measure)) -> f64 {
        let mut profiles = self.model.profiles.clone();
        profiles.values_mut().for_each(|profile| resize(&mut profile.typical));
        // The code is there already, so it costs nothing more.
        let model = Model { profiles: &profiles, original: 0.0, ..*self.model };
        let cycles = Model { code: Code::Generated, ..model }.cycles(self.group, self.plan);
        model.cycles(self.group, self.original) / (self.share * cycles + model.set_up())
    }
}

#[derive(Clone, Copy)]
struct LongLoop<'a> {
    level: usize,
    size: &'a str,
    typical: f64,
    runs_along_rows: bool,
}

/// The parameter values at which two values of `function` lie at least `distance` apart, and maybe some more.
fn reaching(domain: &Set, function: &Aff, distance: i64) -> Set {
    let values = domain.apply(&Map::from_aff(function)).remove_divs();
    let ranges = Map::from_domain_and_range(&values, &values).deltas();
    ranges
        .lower_bound_si(Dim::Set, 0, distance as i32)
        .params()
        .remove_divs()
        .unshifted_simple_hull()
        .to_set()
}

/// The opposite of `reaching`, where the domain has points; all values if that is not convex.
fn shorter(domain: &Set, function: &Aff, distance: i64) -> Result<Set> {
    let long = reaching(domain, function, distance).gist(&reaching(domain, function, 0));
    let short = Set::universe(&long.space()).subtract(&long).coalesce();
    Ok(if short.n_basic_set()? == 1 { short } else { Set::universe(&long.space()) })
}

/// The innermost loop around a statement or the sides of its register tile, each with its least length.
fn inner_members(plan: &Plan, id: StmtId) -> Vec<(Rc<Member>, i64)> {
    let child = plan.children().iter().find(|child| child.statements().contains(&id));
    let inner = child.map(|child| inner_members(child, id)).unwrap_or_default();
    match plan {
        Plan::Registers(tile, _) => {
            let sides = [(&tile.row, tile.rows), (&tile.column, tile.columns)].into_iter();
            sides.filter_map(|(member, size)| Some((member.clone()?, LEAST_TRIPS.min(size as i64)))).collect()
        }
        Plan::Loop(node, _) if inner.is_empty() => vec![(node.member.clone(), LEAST_TRIPS)],
        _ => inner,
    }
}

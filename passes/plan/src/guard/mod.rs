//! The sizes at which the original is the faster code.

mod race;
mod winning;

use std::rc::Rc;

use hedra_isl::{Aff, Dim, Map, Result, Set};
use hedra_scop::StmtId;

use crate::cost::Model;
use crate::plan::{Member, Plan};
use crate::profile::Profiles;
use crate::sizes::point;
use race::MODERATE;
pub(crate) use race::Race;
use winning::LEAST_SPEEDUP;

/// Without an estimate, shorter inner loops are assumed not to repay the checks and the set-up.
const LEAST_TRIPS: i64 = 16;
/// The cost model is not trusted with inner loops shorter than this.
const LEAST_WEIGHED_TRIPS: i64 = 4;
/// Only the sizes of this many inner loops are bounded.
const MOST_SIZES: usize = 4;
/// The lengths at which a window is weighed again, in case it is not small after all.
const WINDOWS: [i64; 9] = [8, 12, 16, 24, 32, 64, 128, 256, 1024];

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
        let trips = if weighs { LEAST_WEIGHED_TRIPS } else { LEAST_TRIPS };
        let mut own = long_inner_loops(model, race.plan, *id, trips, &known)?;
        if weighs && !own.is_disjoint(flags)? {
            let profiles = without_idle_statements(model, flags)?;
            let race = Race { model: &Model { profiles: &profiles, ..*model }, ..*race };
            if alternatives.len() > 1
                && admitted.is_empty()
                && race.track().speedup_with(|_| f64::INFINITY) < LEAST_SPEEDUP
            {
                continue;
            }
            own = own.intersect(&winning_sizes(&race, *id)).intersect(&short_windows(&race, *id)?);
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
    let point = point(&sizes.space(), admitted);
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
fn long_inner_loops(model: &Model, plan: &Plan, id: StmtId, trips: i64, sizes: &Set) -> Result<Set> {
    let mut sizes = sizes.clone();
    for (member, trips) in inner_members(plan, id, trips) {
        let long = reaching(&model.scop.statements[id].domain, &member.functions[&id], trips - 1);
        // A short loop of fixed length was weighed as it is.
        if !long.is_disjoint(&sizes)? {
            sizes = sizes.intersect(&long);
        }
    }
    Ok(sizes)
}

/// The parameter values at which the plan still wins.
fn winning_sizes(race: &Race, id: StmtId) -> Set {
    let (scop, typical) = (race.model.scop, &race.model.profiles[&id].typical);
    // One loop of the statement for each size that it grows with, from the inside out.
    let mut loops: Vec<(usize, &str)> = Vec::new();
    for (level, size) in typical.grows_with.iter().enumerate().rev() {
        let is_new = |size: &&str| loops.iter().all(|(_, other)| other != size);
        let is_long = typical.extents[level] > LEAST_TRIPS as f64 && loops.len() < MOST_SIZES;
        loops.extend(size.as_deref().filter(is_new).filter(|_| is_long).map(|size| (level, size)));
    }
    let mut track = race.track();
    // A plan that gains only from the caches needs large sizes anyway. Any other must do without that gain.
    let around = if track.speedup_with(|_| MODERATE) > LEAST_SPEEDUP { MODERATE } else { f64::INFINITY };
    let speedup = |lengths: &[i64]| {
        track.speedup_with(|size| {
            loops.iter().position(|it| it.1 == size).map_or(around, |at| lengths[at] as f64)
        })
    };
    let lengths = loops.iter().map(|(level, _)| typical.extents[*level] as i64).collect();
    let (domain, mut sizes) = (&scop.statements[id].domain, Set::universe(&scop.parameter_space()));
    for bound in winning::bounds(lengths, around as i64, speedup) {
        let term =
            |((level, _), factor): (&(usize, _), &i64)| Aff::var(&domain.space(), *level).times(*factor);
        let sum =
            loops.iter().zip(&bound.factors).map(term).fold(Aff::zero(&domain.space()), |a, b| a.add(&b));
        // A loop's first and last value lie one less apart than it is long.
        let distance = bound.least - bound.factors.iter().sum::<i64>();
        if distance > 0 {
            sizes = sizes.intersect(&reaching(domain, &sum, distance));
        }
    }
    sizes
}

/// The parameter values at which the statement's window is no longer than the longest at which the plan wins.
fn short_windows(race: &Race, id: StmtId) -> Result<Set> {
    let (domain, mut track) = (&race.model.scop.statements[id].domain, race.track());
    let Some(level) = race.model.profiles[&id].typical.window else {
        return Ok(Set::universe(&race.model.scop.parameter_space()));
    };
    match WINDOWS.iter().rposition(|length| track.speedup_with_window(*length as f64) > LEAST_SPEEDUP) {
        Some(last) if last + 1 == WINDOWS.len() => Ok(Set::universe(&race.model.scop.parameter_space())),
        last => shorter(domain, &Aff::var(&domain.space(), level), WINDOWS[last.unwrap_or(0)]),
    }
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
fn inner_members(plan: &Plan, id: StmtId, trips: i64) -> Vec<(Rc<Member>, i64)> {
    let child = plan.children().iter().find(|child| child.statements().contains(&id));
    let inner = child.map(|child| inner_members(child, id, trips)).unwrap_or_default();
    match plan {
        Plan::Registers(tile, _) => {
            // Masked vectors that reach into the next row wait for its stores.
            let columns = trips.max(tile.vector_width as i64).min(tile.columns as i64);
            let sides = [(&tile.row, trips.min(tile.rows as i64)), (&tile.column, columns)].into_iter();
            sides.filter_map(|(member, length)| Some((member.clone()?, length))).collect()
        }
        Plan::Loop(node, _) if inner.is_empty() => vec![(node.member.clone(), trips)],
        _ => inner,
    }
}

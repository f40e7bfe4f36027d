//! The sizes at which plans are weighed. The real ones are unknown until the program runs.

use std::collections::{BTreeMap, BTreeSet};

use hedra_isl::{Aff, Dim, Map, Result, Set, Val};
use hedra_scop::{Scop, Statement};

use super::linear::{coefficients, only_counter};

/// The largest array has this many elements: more than any cache holds, since that is when the order of
/// loops matters.
const TYPICAL_ELEMENTS: f64 = 4e6;
const TYPICAL_LONGEST_LOOP_OF_A_NEST: f64 = 1500.0;
const TYPICAL_WINDOW: f64 = 7.0;
/// An outermost loop over the first of this many subscripts runs over a batch, which may be small.
const RANK_WITH_BATCH: usize = 4;
const TYPICAL_BATCH: f64 = 2.0;
const TYPICAL_OFFSET: f64 = 1.0;
/// As a share of a large size.
const WIDEST_STRIP: f64 = 0.25;

pub(super) struct Sizes {
    large: f64,
    /// The parameters that are not large, by name.
    small: BTreeMap<String, f64>,
}

/// A statement's domain at typical sizes.
#[derive(Clone, Debug)]
pub(super) struct Measure {
    pub instances: Set,
    /// The range of each coordinate in the largest part of it, and the large parameter that it grows with.
    pub extents: Vec<f64>,
    pub grows_with: Vec<Option<String>>,
    /// Whether each coordinate has constant bounds.
    pub is_fixed: Vec<bool>,
    pub strips: Vec<Strip>,
}

/// A sum of several coordinates that has few values, as `y - i` has if `y` runs from `i - r` to `i + r`.
#[derive(Clone, Debug)]
pub(super) struct Strip {
    pub row: Vec<i64>,
    pub width: f64,
}

impl Measure {
    /// That of the strip which a bound with these coefficients belongs to; infinite if there is none.
    pub fn width_along(&self, row: &[i64]) -> f64 {
        let is_parallel = |strip: &&Strip| strip.row == row || are_opposite(&strip.row, row);
        self.strips.iter().find(is_parallel).map_or(f64::INFINITY, |strip| strip.width)
    }

    pub fn count(&self) -> f64 {
        let trips = |(dim, extent): (usize, &f64)| {
            let own = self.strips.iter().filter(|strip| innermost_counter(&strip.row) == Some(dim));
            own.map(|strip| (strip.width / strip.row[dim].abs() as f64).max(1.0)).fold(*extent, f64::min)
        };
        self.extents.iter().enumerate().map(trips).product()
    }
}

impl Sizes {
    /// A parameter is small if it mostly bounds windows, or if it cuts iterations off as often as it adds any.
    pub fn of(scop: &Scop) -> Result<Self> {
        let rank = scop.largest_rank().max(1);
        let large = TYPICAL_ELEMENTS.powf(1.0 / rank as f64).round();
        let large = if rank > 1 { large.min(TYPICAL_LONGEST_LOOP_OF_A_NEST) } else { large };

        // For each parameter, how many more bounds say one thing than the opposite.
        let (mut growth, mut of_windows) = (BTreeMap::<String, i32>::new(), BTreeMap::<String, i32>::new());
        let vote = |votes: &mut BTreeMap<String, i32>, names: &[String], by: i32| {
            names.iter().for_each(|name| *votes.entry(name.clone()).or_default() += by);
        };
        let mut bodies = Vec::new();
        for statement in scop.statements.values() {
            let bounds = bounds(statement)?;
            for (_, bound) in &bounds {
                vote(&mut growth, &parameters(bound, 1)?, 1);
                vote(&mut growth, &parameters(bound, -1)?, -1);
            }
            // Borders follow their interior, and their windows are cut short by the large sizes.
            if bodies.contains(&&statement.body) {
                continue;
            }
            bodies.push(&statement.body);
            let windows = windows(statement, &bounds)?;
            let has_strips = opposite_bounds(&bounds).next().is_some();
            // A window may also be a counter that follows an outer one.
            for ((row, _), width) in opposite_bounds(&bounds) {
                if innermost_counter(row).is_some_and(|counter| !windows.contains(&counter)) {
                    vote(&mut of_windows, &parameters(&width, 1)?, 1);
                }
            }
            for (row, bound) in &bounds {
                let adding = parameters(bound, 1)?;
                match only_counter(row) {
                    Some(counter) if windows.contains(&counter) => vote(&mut of_windows, &adding, 1),
                    Some(_) if adding.len() == 1 && (has_strips || !windows.is_empty()) => {
                        vote(&mut of_windows, &adding, -1)
                    }
                    _ => {}
                }
            }
        }
        let offsets = growth.into_iter().filter(|(_, by)| *by <= 0).map(|(name, _)| (name, TYPICAL_OFFSET));
        let windows =
            of_windows.into_iter().filter(|(_, by)| *by > 0).map(|(name, _)| (name, TYPICAL_WINDOW));
        Ok(Self { large, small: offsets.chain(windows).collect() })
    }

    pub fn measure(&self, statement: &Statement) -> Result<Measure> {
        let domain = &statement.domain;
        let mut typical = domain.clone();
        for position in 0..domain.dim(Dim::Param)? {
            let name = domain.space().dim_name(Dim::Param, position).unwrap_or_default();
            let value = self.small.get(&name).unwrap_or(&self.large);
            typical = typical.fix_val(Dim::Param, position, &Val::int(domain.ctx(), *value as i64));
        }
        let instances = if typical.is_empty()? { domain } else { &typical }.remove_divs();

        let parts = instances.basic_sets()?.into_iter().map(|part| self.extents(&part.to_set()));
        let volume = |extents: &Vec<f64>| extents.iter().product::<f64>();
        let largest =
            parts.collect::<Result<Vec<_>>>()?.into_iter().max_by(|a, b| volume(a).total_cmp(&volume(b)));
        let mut extents = largest.unwrap_or(vec![1.0; domain.dim(Dim::Set)?]);
        let is_fixed: Vec<_> = (0..extents.len()).map(|dim| is_fixed(domain, dim)).collect::<Result<_>>()?;
        if runs_over_batch(statement)? && !is_fixed[0] {
            extents[0] = extents[0].min(TYPICAL_BATCH);
        }

        let bounds = bounds(statement)?;
        for window in windows(statement, &bounds)?.into_iter().filter(|dim| !is_fixed[*dim]) {
            extents[window] = extents[window].min(TYPICAL_WINDOW);
        }
        let strip = |((row, bound), _): (&Bound, Aff)| {
            let width = instances.max_val(bound).sub(&instances.min_val(bound)).to_i64()? as f64 + 1.0;
            (width < WIDEST_STRIP * self.large).then(|| Strip { row: row.clone(), width })
        };
        let strips = opposite_bounds(&bounds).filter_map(strip).collect();
        Ok(Measure { grows_with: self.growth(&bounds, extents.len())?, instances, extents, is_fixed, strips })
    }

    /// For each counter, a large parameter in its bounds, or else that of an outer counter in them.
    fn growth(&self, bounds: &[Bound], dims: usize) -> Result<Vec<Option<String>>> {
        let mut all: Vec<Option<String>> = Vec::new();
        for dim in 0..dims {
            let (mut own, mut inherited) = (None, None);
            for (row, bound) in bounds.iter().filter(|(row, _)| innermost_counter(row) == Some(dim)) {
                own = own.or(parameters(bound, 1)?.into_iter().find(|name| !self.small.contains_key(name)));
                inherited = inherited.or((0..dim).filter(|at| row[*at] != 0).find_map(|at| all[at].clone()));
            }
            all.push(own.or(inherited));
        }
        Ok(all)
    }

    fn extents(&self, measured: &Set) -> Result<Vec<f64>> {
        let dims = measured.dim(Dim::Set)?;
        let extent = |dim| {
            // A coordinate that the outer ones fix has one value at a time.
            let outer_to_own = Map::from_range(&measured.project_out(Dim::Set, dim + 1, dims - dim - 1));
            if outer_to_own.move_dims(Dim::In, 0, Dim::Out, 0, dim).is_single_valued()? {
                return Ok(1.0);
            }
            let range = measured.dim_max_val(dim).sub(&measured.dim_min_val(dim)).to_i64();
            Ok(range.map_or(self.large, |range| (range as f64 + 1.0).min(TYPICAL_ELEMENTS)))
        };
        (0..dims).map(extent).collect()
    }
}

/// A function that is not negative in a domain, with the coefficients of the counters in it.
type Bound = (Vec<i64>, Aff);

fn bounds(statement: &Statement) -> Result<Vec<Bound>> {
    let constraints = statement.domain.remove_divs().unshifted_simple_hull().constraints()?;
    let all = constraints.into_iter().filter_map(|it| Some((coefficients(&it.aff())?, it.aff())));
    Ok(all.filter(|(row, _)| row.iter().any(|coefficient| *coefficient != 0)).collect())
}

/// The parameters whose coefficients have this sign.
fn parameters(function: &Aff, sign: i64) -> Result<Vec<String>> {
    let has_sign = |at: &usize| function.coefficient(Dim::Param, *at).to_i64().map(i64::signum) == Some(sign);
    let positions = (0..function.dim(Dim::Param)?).filter(has_sign);
    Ok(positions.filter_map(|at| function.domain_space().dim_name(Dim::Param, at)).collect())
}

fn innermost_counter(row: &[i64]) -> Option<usize> {
    row.iter().rposition(|coefficient| *coefficient != 0)
}

fn are_opposite(one: &[i64], other: &[i64]) -> bool {
    one.iter().zip(other).all(|(a, b)| a + b == 0)
}

/// The bounds on several counters that another one faces, each with the distance between the two.
fn opposite_bounds(bounds: &[Bound]) -> impl Iterator<Item = (&Bound, Aff)> {
    bounds.iter().enumerate().filter(|(_, (row, _))| only_counter(row).is_none()).filter_map(|(at, bound)| {
        let faces = |(row, _): &&Bound| are_opposite(row, &bound.0);
        Some((bound, bound.1.add(&bounds[..at].iter().find(faces)?.1)))
    })
}

/// Whether a counter has constant bounds.
fn is_fixed(domain: &Set, dim: usize) -> Result<bool> {
    let own = domain.drop_constraints_not_involving_dims(Dim::Set, dim, 1);
    Ok(!own.involves_dims(Dim::Param, 0, own.dim(Dim::Param)?)? && !own.involves_dims(Dim::Set, 0, dim)?)
}

/// Of two counters in one subscript, the inner one most likely runs over a small window, unless only the
/// outer loops say where it ends.
fn windows(statement: &Statement, bounds: &[Bound]) -> Result<BTreeSet<usize>> {
    let mut windows = BTreeSet::new();
    for access in &statement.accesses {
        for (_, element) in statement.forms(access)? {
            for row in element.affs()?.iter().filter_map(coefficients) {
                let mut counters = (0..row.len()).filter(|dim| row[*dim] != 0);
                windows.extend(counters.next().and(counters.next_back()));
            }
        }
    }
    let has_own_bound = |dim: usize, sign: i64| {
        bounds.iter().any(|(row, _)| only_counter(row) == Some(dim) && row[dim].signum() == sign)
    };
    Ok(windows.into_iter().filter(|dim| has_own_bound(*dim, 1) && has_own_bound(*dim, -1)).collect())
}

fn runs_over_batch(statement: &Statement) -> Result<bool> {
    for access in statement.accesses.iter().filter(|_| !statement.loops.is_empty()) {
        for (_, element) in statement.forms(access)? {
            if element.affs()?.len() >= RANK_WITH_BATCH && element.at(0).involves_dims(Dim::In, 0, 1)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

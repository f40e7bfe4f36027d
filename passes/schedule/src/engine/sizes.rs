//! The sizes at which plans are weighed. The real ones are unknown until the program runs.

use std::collections::{BTreeMap, BTreeSet};

use hedra_isl::{Aff, Dim, Map, Result, Set, Val};
use hedra_scop::{Scop, Statement};

use super::linear::coefficients;

/// The largest array has this many elements: more than any cache holds, since that is when the order of
/// loops matters.
const TYPICAL_ELEMENTS: f64 = 4e6;
const TYPICAL_LONGEST_LOOP_OF_A_NEST: f64 = 1500.0;
const TYPICAL_WINDOW: f64 = 7.0;
/// An outermost loop over the first of this many subscripts runs over a batch, which may be small.
const RANK_WITH_BATCH: usize = 4;
const TYPICAL_BATCH: f64 = 2.0;
const TYPICAL_OFFSET: f64 = 1.0;

pub(super) struct Sizes {
    large: f64,
    /// The parameters that are not large, by name.
    small: BTreeMap<String, f64>,
}

impl Sizes {
    /// A parameter is small if it bounds a window, or if it cuts iterations off as often as it adds any.
    pub fn of(scop: &Scop) -> Result<Self> {
        let rank = scop.largest_rank().max(1);
        let large = TYPICAL_ELEMENTS.powf(1.0 / rank as f64).round();
        let large = if rank > 1 { large.min(TYPICAL_LONGEST_LOOP_OF_A_NEST) } else { large };

        let (mut growth, mut of_windows) = (BTreeMap::<String, i32>::new(), BTreeSet::new());
        for statement in scop.statements.values() {
            let bounds = bounds(statement)?;
            let windows = windows(statement, &bounds)?;
            for (row, bound) in &bounds {
                for position in 0..bound.dim(Dim::Param)? {
                    let name = bound.domain_space().dim_name(Dim::Param, position).unwrap_or_default();
                    let sign = bound.coefficient(Dim::Param, position).to_i64().unwrap_or(0).signum();
                    if sign > 0 && only_counter(row).is_some_and(|counter| windows.contains(&counter)) {
                        of_windows.insert(name.clone());
                    }
                    if sign != 0 {
                        *growth.entry(name).or_default() += sign as i32;
                    }
                }
            }
        }
        let offsets =
            growth.into_iter().filter(|(_, growth)| *growth <= 0).map(|(name, _)| (name, TYPICAL_OFFSET));
        Ok(Self {
            large,
            small: offsets.chain(of_windows.into_iter().map(|name| (name, TYPICAL_WINDOW))).collect(),
        })
    }

    /// A statement's domain at these sizes, and the range of each coordinate in the largest part of it.
    pub fn measure(&self, statement: &Statement) -> Result<(Set, Vec<f64>)> {
        let domain = &statement.domain;
        let mut typical = domain.clone();
        for position in 0..domain.dim(Dim::Param)? {
            let name = domain.space().dim_name(Dim::Param, position).unwrap_or_default();
            let value = self.small.get(&name).unwrap_or(&self.large);
            typical = typical.fix_val(Dim::Param, position, &Val::int(domain.ctx(), *value as i64));
        }
        let typical = if typical.is_empty()? { domain } else { &typical }.remove_divs();

        let parts = typical.basic_sets()?.into_iter().map(|part| self.extents(&part.to_set()));
        let volume = |extents: &Vec<f64>| extents.iter().product::<f64>();
        let largest =
            parts.collect::<Result<Vec<_>>>()?.into_iter().max_by(|a, b| volume(a).total_cmp(&volume(b)));
        let mut extents = largest.unwrap_or(vec![1.0; domain.dim(Dim::Set)?]);
        for window in windows(statement, &bounds(statement)?)? {
            extents[window] = extents[window].min(TYPICAL_WINDOW);
        }
        if runs_over_batch(statement)? {
            extents[0] = extents[0].min(TYPICAL_BATCH);
        }
        Ok((typical, extents))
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

fn only_counter(row: &[i64]) -> Option<usize> {
    let mut counters = (0..row.len()).filter(|dim| row[*dim] != 0);
    counters.next().filter(|_| counters.next().is_none())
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

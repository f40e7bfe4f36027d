//! A statement's domain at typical sizes.

use hedra_isl::{Aff, Dim, Map, Result, Set, Val};
use hedra_scop::Statement;

use super::bounds::{
    Bound, are_opposite, bounds, innermost_counter, is_fixed, opposite_bounds, parameters, windows,
};
use super::{Sizes, TYPICAL_ELEMENTS, TYPICAL_WINDOW};
use crate::linear::only_counter;

/// An outermost loop over the first of this many subscripts runs over a batch, which may be small.
const RANK_WITH_BATCH: usize = 4;
const TYPICAL_BATCH: f64 = 2.0;
/// As a share of a large size.
const WIDEST_STRIP: f64 = 0.25;
const LIMIT_OF_TYPE: f64 = 5e8;

#[derive(Clone, Debug)]
pub(crate) struct Measure {
    pub instances: Set,
    /// The range of each coordinate in the largest part of it, and the large parameter that it grows with.
    pub extents: Vec<f64>,
    pub grows_with: Vec<Option<String>>,
    /// Whether each coordinate has constant bounds.
    pub is_fixed: Vec<bool>,
    /// Whether each extent is the true one: fixed, or given by known sizes.
    pub is_exact: Vec<bool>,
    /// Whether each coordinate starts at 0, where tiles do.
    pub is_aligned: Vec<bool>,
    /// The innermost coordinate that is only taken to run over a small window.
    pub window: Option<usize>,
    pub strips: Vec<Strip>,
    /// About the share of its box that the domain fills. Events are counted for the box and then scaled by this.
    pub fill: f64,
}

/// A sum of several coordinates that has few values, as `y - i` has if `y` runs from `i - r` to `i + r`.
#[derive(Clone, Debug)]
pub(crate) struct Strip {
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
    pub fn measure(&self, statement: &Statement) -> Result<Measure> {
        let domain = &statement.domain;
        let instances = self.at_typical_sizes(domain)?.remove_divs();

        let parts = instances.basic_sets()?.into_iter().map(|part| self.extents(&part.to_set()));
        let volume = |extents: &Vec<f64>| extents.iter().product::<f64>();
        let largest =
            parts.collect::<Result<Vec<_>>>()?.into_iter().max_by(|a, b| volume(a).total_cmp(&volume(b)));
        let mut extents = largest.unwrap_or(vec![1.0; domain.dim(Dim::Set)?]);
        let is_fixed: Vec<_> = (0..extents.len()).map(|dim| is_fixed(domain, dim)).collect::<Result<_>>()?;
        let bounds = bounds(statement)?;
        let is_exact = |dim: usize| Ok(is_fixed[dim] || self.knows_length(&bounds, dim)?);
        let is_exact: Vec<_> = (0..extents.len()).map(is_exact).collect::<Result<_>>()?;
        if runs_over_batch(statement)? && !is_exact[0] {
            extents[0] = extents[0].min(TYPICAL_BATCH);
        }

        let mut window = None;
        for dim in windows(statement, &bounds)?.into_iter().filter(|dim| !is_fixed[*dim]) {
            if !is_exact[dim] {
                extents[dim] = extents[dim].min(TYPICAL_WINDOW);
            }
            window = Some(dim);
        }
        let strip = |((row, bound), _): (&Bound, Aff)| {
            let width = instances.max_val(bound).sub(&instances.min_val(bound)).to_i64()? as f64 + 1.0;
            (width < WIDEST_STRIP * self.large).then(|| Strip { row: row.clone(), width })
        };
        let strips = opposite_bounds(&bounds).filter_map(strip).collect();
        let starts_at_zero = |dim: usize| {
            let is_start = |(row, _): &&Bound| only_counter(row) == Some(dim) && row[dim] > 0;
            let is_zero = |(_, bound): &Bound| {
                bound.constant().to_i64() == Some(0)
                    && bound
                        .dim(Dim::Param)
                        .is_ok_and(|all| bound.involves_dims(Dim::Param, 0, all) == Ok(false))
            };
            bounds.iter().filter(is_start).all(is_zero)
        };
        let is_aligned = (0..extents.len()).map(starts_at_zero).collect();
        let grows_with = self.growth(&bounds, extents.len())?;
        let slanted = bounds.iter().filter(|(row, _)| only_counter(row).is_none()).count();
        let diagonals = slanted.saturating_sub(2 * opposite_bounds(&bounds).count());
        let fill = if window.is_some() { 1.0 } else { 1.0 / (1.0 + diagonals as f64) };
        Ok(Measure { instances, extents, grows_with, is_fixed, is_exact, is_aligned, window, strips, fill })
    }

    /// Whether the values of all parameters in a counter's own bounds are known.
    fn knows_length(&self, bounds: &[Bound], counter: usize) -> Result<bool> {
        if self.known.is_empty() {
            return Ok(false);
        }
        let mut names = Vec::new();
        for (_, bound) in bounds.iter().filter(|(row, _)| only_counter(row) == Some(counter)) {
            names.extend([parameters(bound, 1)?, parameters(bound, -1)?].concat());
        }
        Ok(!names.is_empty() && names.iter().all(|name| self.known.contains_key(name)))
    }

    /// A parameter that cannot have its typical value, such as a flag or a size that is known to be small, stays free.
    fn at_typical_sizes(&self, domain: &Set) -> Result<Set> {
        let fixed = |set: &Set, position: usize| {
            let name = domain.space().dim_name(Dim::Param, position).unwrap_or_default();
            let guess = *self.small.get(&name).unwrap_or(&self.large) as i64;
            set.fix_val(
                Dim::Param,
                position,
                &Val::int(domain.ctx(), *self.known.get(&name).unwrap_or(&guess)),
            )
        };
        let positions = 0..domain.dim(Dim::Param)?;
        let all = positions.clone().fold(domain.clone(), |set, position| fixed(&set, position));
        let is_known =
            |at| domain.dim_name(Dim::Param, at).is_some_and(|name| self.known.contains_key(&name));
        if !all.is_empty()? || (!self.known.is_empty() && positions.clone().all(is_known)) {
            return Ok(all);
        }
        let mut typical = domain.clone();
        for position in positions {
            let narrower = fixed(&typical, position);
            if !narrower.is_empty()? {
                typical = narrower;
            }
        }
        Ok(typical)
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
        // In `i < j < n` only the inner counter says where the outer one ends.
        for dim in (0..dims).rev() {
            let ending = bounds.iter().filter(|(row, _)| row[dim] < 0);
            let from_inside = ending.filter_map(|(row, _)| all[innermost_counter(row)?].clone()).next();
            all[dim] = all[dim].take().or(from_inside);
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
            // So long a range comes from the counter's type, not from a size.
            Ok(range
                .map(|range| range as f64 + 1.0)
                .filter(|it| *it < LIMIT_OF_TYPE)
                .map_or(self.large, |it| it.min(TYPICAL_ELEMENTS)))
        };
        (0..dims).map(extent).collect()
    }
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

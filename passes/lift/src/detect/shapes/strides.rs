//! Dimensions from the strides in the address arithmetic, whatever the types and casts in it.
//!
//! The offsets are polynomials. The innermost size is the stride that leaves the simplest remainders, which
//! are the last subscripts; the quotients are then treated alike.

use hedra_llvm::ir::{Type, Value};
use indexmap::IndexSet;

use super::Shape;
use super::address::Addresses;
use crate::detect::Scope;
use crate::polynomial::Polynomial;

/// A smaller constant stride is more likely a step within a row than the length of one.
pub(super) const MIN_CONSTANT_SIZE: i64 = 8;
/// A subscript whose range reaches this far is bounded by its type only.
const UNBOUNDED: i64 = 1 << 30;

pub(in crate::detect) fn from_strides(
    scope: &Scope,
    accesses: &[Value],
    offset_type: Type,
    element_size: u64,
) -> Option<Shape> {
    let element_size = element_size.try_into().ok()?;
    let split_all = |trusted_sum| {
        let mut addresses = Addresses::new(scope, offset_type, trusted_sum);
        let in_elements =
            accesses.iter().map(|&access| addresses.offset_of(access)?.divided_exactly(element_size));
        let offsets: Vec<_> = in_elements.collect::<Option<_>>()?;
        let splitter = Splitter { scope, varying: addresses.varying(), addresses };
        Some((splitter.shape(offsets), splitter.addresses))
    };
    let (shape, addresses) = split_all(None)?;
    if shape.is_some() {
        return shape;
    }
    let (shape, addresses) = split_all(Some(addresses.narrow_sum()?))?;
    let mut shape = shape.filter(|shape| !shape.sizes.is_empty())?;
    let penalty = addresses.wrapping_penalty(&shape)?;
    for last in shape.subscripts.iter_mut().filter_map(|subscripts| subscripts.last_mut()) {
        *last = scope.analyses.scev_add(*last, penalty);
    }
    Some(shape)
}

/// Each offset as `outer * size + inner`.
struct Split {
    size: Polynomial,
    outer: Vec<Polynomial>,
    inner: Vec<Polynomial>,
    /// How complex the inner subscripts are. Counters, large or negative steps, and products add to it.
    cost: i64,
}

struct Splitter<'a> {
    scope: &'a Scope<'a>,
    addresses: Addresses<'a>,
    varying: Vec<usize>,
}

impl Splitter<'_> {
    /// `None` if a counter is still multiplied by a parameter in the end.
    fn shape(&self, mut outer: Vec<Polynomial>) -> Option<Shape> {
        let mut shape = Shape { sizes: Vec::new(), subscripts: vec![Vec::new(); outer.len()] };
        while let Some(split) = self.best_split(&outer) {
            shape.sizes.insert(0, self.addresses.closed_form(&split.size));
            self.prepend(&split.inner, &mut shape);
            outer = split.outer;
        }
        self.prepend(&outer, &mut shape);
        outer
            .iter()
            .flat_map(|first| self.strides(first))
            .all(|stride| stride.as_constant().is_some())
            .then_some(shape)
    }

    fn prepend(&self, subscripts: &[Polynomial], shape: &mut Shape) {
        for (all, subscript) in shape.subscripts.iter_mut().zip(subscripts) {
            all.insert(0, self.addresses.closed_form(subscript));
        }
    }

    fn best_split(&self, offsets: &[Polynomial]) -> Option<Split> {
        self.candidates(offsets)
            .into_iter()
            .filter_map(|size| self.split(offsets, size))
            .min_by_key(|split| split.cost)
    }

    /// The candidates for the length of a row: the strides, and then their leading products, for arrays of which only a
    /// diagonal or every other row is visited.
    fn candidates(&self, offsets: &[Polynomial]) -> IndexSet<Polynomial> {
        let strides = offsets.iter().flat_map(|offset| self.strides(offset));
        let falls = |stride: &Polynomial| stride.likely_sign() == Some(-1);
        let mut sizes: IndexSet<_> =
            strides.filter_map(|it| it.scaled(if falls(&it) { -1 } else { 1 })).collect();
        let products: Vec<_> =
            sizes.iter().filter_map(|size| Some(Polynomial::term(size.leading()?.0.clone(), 1))).collect();
        sizes.extend(products);
        sizes.extend(self.rows_within_planes(offsets, &sizes));
        let is_fixed = |size: &Polynomial| self.strides(size).next().is_none();
        sizes
            .retain(|size| is_fixed(size) && size.as_constant().is_none_or(|size| size >= MIN_CONSTANT_SIZE));
        sizes
    }

    /// More candidates: the factors of strides that also multiply an invariant. In `a[k][m][i]` with an invariant `m`,
    /// no counter has the stride of a row.
    fn rows_within_planes(&self, offsets: &[Polynomial], strides: &IndexSet<Polynomial>) -> Vec<Polynomial> {
        let planes =
            strides.iter().filter_map(|it| Some(it.leading()?.0)).filter(|product| product.len() > 1);
        let mut rows = Vec::new();
        for plane in planes {
            let is_within = |term: &&Vec<usize>| term.len() > 1 && !plane.iter().all(|it| term.contains(it));
            let terms = || offsets.iter().flat_map(Polynomial::terms).map(|(term, _)| term).filter(is_within);
            let factors = plane.iter().filter(|factor| terms().any(|term| term.contains(factor)));
            rows.extend(factors.map(|&factor| Polynomial::variable(factor)));
        }
        rows
    }

    /// What each varying value in `offset` is multiplied by.
    fn strides(&self, offset: &Polynomial) -> impl Iterator<Item = Polynomial> {
        let all = self.varying.iter().map(|&variable| offset.coefficient_of(variable));
        all.filter(|stride| stride.as_constant() != Some(0))
    }

    fn split(&self, offsets: &[Polynomial], size: Polynomial) -> Option<Split> {
        let mut split = Split { size, outer: Vec::new(), inner: Vec::new(), cost: 0 };
        let parts: Vec<_> =
            offsets.iter().map(|offset| offset.divided(&split.size)).collect::<Option<_>>()?;
        let is_walked = |row: &Polynomial| {
            parts.iter().any(|(outer, inner)| outer == row && self.strides(inner).next().is_some())
        };
        for (mut outer, mut inner) in parts.iter().cloned() {
            let above = outer.clone().plus(&Polynomial::constant(-1))?;
            // `row[-1]` is the margin of a row that other accesses walk, rather than the end of one that none does.
            let is_margin = inner.as_constant().is_some() && is_walked(&outer) && !is_walked(&above);
            // As in `a[i][n - 1 - j]`, where the division has taken the `n` for a whole row.
            if inner.leading().is_some() && inner.terms().all(|(_, factor)| factor < 0) && !is_margin {
                (outer, inner) = (above, inner.plus(&split.size)?);
                split.cost = split.cost.saturating_add(1);
            }
            let steps = self
                .strides(&inner)
                .try_fold(0_i64, |sum, step| sum.checked_add(step.as_constant()?.checked_abs()?))?;
            let falling = self.strides(&inner).filter(|stride| stride.as_constant() < Some(0)).count();
            let has_product = inner.terms().any(|(term, _)| term.len() > 1);
            split.cost = split
                .cost
                .saturating_add(has_product.into())
                .saturating_add(steps.saturating_mul(steps))
                .saturating_add(falling.try_into().ok()?);
            split.outer.push(outer);
            split.inner.push(inner);
        }
        split.size.as_constant().is_none_or(|size| self.is_row_length(size, &split.inner)).then_some(split)
    }

    /// A constant stride needs no dimension of its own, and gets one only if counters seem to run within it.
    fn is_row_length(&self, size: i64, inner: &[Polynomial]) -> bool {
        let overruns = |subscript: &Polynomial| {
            let (analyses, value) = (self.scope.analyses, self.addresses.closed_form(subscript));
            // Scalar evolution adds a loop's longest run to its latest start, which overestimates a triangular loop by
            // far.
            let mut loops = value.parts().into_iter().filter_map(|part| part.recurrence_loop());
            let is_triangle = loops.any(|it| {
                analyses.backedge_count(it).is_some_and(|count| self.scope.counts_iterations(count))
            });
            let greatest = analyses.signed_range(value).max.as_i64().filter(|_| !is_triangle);
            // The range includes what a counter reaches on leaving its loop.
            greatest.is_some_and(|greatest| (size.saturating_add(size / 2)..UNBOUNDED).contains(&greatest))
        };
        inner.iter().any(|subscript| self.strides(subscript).next().is_some()) && !inner.iter().any(overruns)
    }
}

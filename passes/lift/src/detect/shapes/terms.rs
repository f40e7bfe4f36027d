//! Dimensions by LLVM's delinearization, which divides the parametric terms of the offsets by one another.

use hedra_llvm::analysis::{Analyses, MinMax, Scev, ScevKind};

use super::Shape;
use crate::detect::Scope;

pub(in crate::detect) fn from_terms(scope: &Scope, offsets: &[Scev], element_size: u64) -> Option<Shape> {
    let analyses = scope.analyses;
    let ty = offsets.first()?.ty();
    let mut terms = Vec::new();
    for &offset in offsets {
        collect_terms(scope, offset, &mut terms);
    }
    let element_size = analyses.scev_constant(ty, element_size.try_into().ok()?);
    let dimensions = analyses.array_dimensions(&terms, element_size);
    let (_, sizes) = dimensions.split_last().filter(|(_, sizes)| !sizes.is_empty())?;
    let subscripts =
        offsets.iter().map(|&offset| analyses.subscripts(unclamped(analyses, offset), &dimensions));
    Some(Shape { sizes: sizes.to_vec(), subscripts: subscripts.collect() })
}

/// Adds the products of sizes that `offset` shows.
fn collect_terms(scope: &Scope, offset: Scev, terms: &mut Vec<Scev>) {
    let analyses = scope.analyses;
    let extents: Vec<_> = offset.parts().into_iter().filter_map(clamped_extent).collect();
    if !extents.is_empty() {
        terms.extend(extents.into_iter().map(|extent| unclamped(analyses, extent)));
        return;
    }
    if let ScevKind::Add(summands) = offset.kind() {
        for summand in summands {
            match summand.kind() {
                ScevKind::AddRec { .. } => terms.extend(analyses.parametric_terms(summand)),
                ScevKind::Mul(factors) => {
                    let is_fixed =
                        |factor: &Scev| factor.value().is_some_and(|it| !scope.region.contains_value(it));
                    terms.extend(
                        factors.into_iter().filter(is_fixed).reduce(|all, next| analyses.scev_mul(all, next)),
                    );
                }
                _ => {}
            }
        }
    }
    if terms.is_empty() {
        terms.extend(analyses.parametric_terms(offset));
    }
}

/// The `n` of `smax(0, n)`, which is how Fortran writes an extent.
fn clamped_extent(scev: Scev) -> Option<Scev> {
    match scev.kind() {
        ScevKind::MinMax(MinMax::SMax, operands) => match *operands {
            [zero, extent] if zero.as_i64() == Some(0) => Some(extent),
            _ => None,
        },
        _ => None,
    }
}

/// Drops the clamps of extents: a subscript can be within an extent only if that is positive.
fn unclamped(analyses: &Analyses, scev: Scev) -> Scev {
    match clamped_extent(scev) {
        Some(extent) => unclamped(analyses, extent),
        None => analyses.map_operands(scev, |operand| unclamped(analyses, operand)),
    }
}

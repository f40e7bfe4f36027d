//! What the bounds of a statement's domain say of its counters.

use std::collections::BTreeSet;

use hedra_isl::{Aff, Dim, Result, Set};
use hedra_scop::Statement;

use crate::linear::{coefficients, only_counter};

/// A function that is not negative in a domain, with the coefficients of the counters in it.
pub(super) type Bound = (Vec<i64>, Aff);

pub(super) fn bounds(statement: &Statement) -> Result<Vec<Bound>> {
    let constraints = statement.domain.remove_divs().unshifted_simple_hull().constraints()?;
    let all = constraints.into_iter().filter_map(|it| Some((coefficients(&it.aff())?, it.aff())));
    Ok(all.filter(|(row, _)| row.iter().any(|coefficient| *coefficient != 0)).collect())
}

/// The parameters whose coefficients have this sign.
pub(super) fn parameters(function: &Aff, sign: i64) -> Result<Vec<String>> {
    let has_sign = |at: &usize| function.coefficient(Dim::Param, *at).to_i64().map(i64::signum) == Some(sign);
    let positions = (0..function.dim(Dim::Param)?).filter(has_sign);
    Ok(positions.filter_map(|at| function.domain_space().dim_name(Dim::Param, at)).collect())
}

pub(super) fn innermost_counter(row: &[i64]) -> Option<usize> {
    row.iter().rposition(|coefficient| *coefficient != 0)
}

pub(super) fn are_opposite(one: &[i64], other: &[i64]) -> bool {
    one.iter().zip(other).all(|(a, b)| a + b == 0)
}

/// The bounds on several counters that another one faces, each with the distance between the two.
pub(super) fn opposite_bounds(bounds: &[Bound]) -> impl Iterator<Item = (&Bound, Aff)> {
    bounds.iter().enumerate().filter(|(_, (row, _))| only_counter(row).is_none()).filter_map(|(at, bound)| {
        let faces = |(row, _): &&Bound| are_opposite(row, &bound.0);
        Some((bound, bound.1.add(&bounds[..at].iter().find(faces)?.1)))
    })
}

/// Whether a counter has constant bounds.
pub(super) fn is_fixed(domain: &Set, dim: usize) -> Result<bool> {
    let own = domain.drop_constraints_not_involving_dims(Dim::Set, dim, 1);
    Ok(!own.involves_dims(Dim::Param, 0, own.dim(Dim::Param)?)? && !own.involves_dims(Dim::Set, 0, dim)?)
}

/// Of two counters in one subscript, the inner one most likely runs over a small window, unless only the
/// outer loops say where it ends.
pub(super) fn windows(statement: &Statement, bounds: &[Bound]) -> Result<BTreeSet<usize>> {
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

//! Shifts loop counters so that they match the subscripts again.
//!
//! The model counts iterations from 0, so in `for (j = i; ..) a[j]` the subscript is `i0 + i1`. Tiles of such counters
//! would be parallelograms in the arrays. Shifting a counter by the outer ones keeps the order of all instances.

use hedra_isl::{Aff, Dim, MultiAff, Result};
use hedra_scop::{LoopId, Scop, Statement};

/// The name of the space of the outer counters.
const OUTER: &str = "outer";

pub(crate) fn rebase_counters(scop: &mut Scop) -> Result<()> {
    let depth = scop.statements.values().map(|statement| statement.loops.len()).max().unwrap_or(0);
    for level in 1..depth {
        let mut loops: Vec<LoopId> =
            scop.statements.values().filter_map(|statement| statement.loops.get(level).copied()).collect();
        loops.dedup();
        for id in loops {
            let is_inside = |statement: &Statement| statement.loops.get(level) == Some(&id);
            let inside: Vec<_> = scop.statements.values().filter(|statement| is_inside(statement)).collect();
            if bounds_move(&inside, level)?
                && let Some(shift) = commonest_shift(&inside, level)?
                && stays_natural(&inside, level, &shift)?
            {
                for statement in scop.statements.values_mut().filter(|statement| is_inside(statement)) {
                    *statement = shifted(statement, level, &shift)?;
                }
            }
        }
    }
    Ok(())
}

/// Whether the loop's bounds depend on outer counters. If not, it runs over a window, which a shift would only skew.
fn bounds_move(statements: &[&Statement], level: usize) -> Result<bool> {
    for statement in statements {
        let bounds = statement.domain.drop_constraints_not_involving_dims(Dim::Set, level, 1);
        if bounds.involves_dims(Dim::Set, 0, level)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The most common offset that subscripts add to the loop's counter, as a function of the outer counters. `None` if
/// that offset does not depend on them.
fn commonest_shift(statements: &[&Statement], level: usize) -> Result<Option<Aff>> {
    let mut shifts: Vec<Aff> = Vec::new();
    for statement in statements {
        let inner = statement.loops.len() - level;
        for access in &statement.accesses {
            for (_, element) in statement.forms(access)? {
                for subscript in element.affs()? {
                    let rounds = subscript.dim(Dim::Div)? > 0 || !subscript.denominator().is_one()?;
                    if !rounds
                        && subscript.coefficient(Dim::In, level).is_one()?
                        && !subscript.involves_dims(Dim::In, level + 1, inner - 1)?
                    {
                        let shift = MultiAff::from_aff(&subscript).drop_dims(Dim::In, level, inner);
                        shifts.push(shift.set_tuple_name(Dim::In, OUTER).at(0));
                    }
                }
            }
        }
    }
    let slope =
        |shift: &Aff| (0..level).map(|outer| shift.coefficient(Dim::In, outer).to_i64()).collect::<Vec<_>>();
    let is_flat = |shift: &Aff| slope(shift).iter().all(|step| *step == Some(0));
    let votes =
        |shift: &&Aff| (shifts.iter().filter(|other| slope(other) == slope(shift)).count(), is_flat(shift));
    Ok(shifts.iter().rev().max_by_key(votes).filter(|shift| !is_flat(shift)).cloned())
}

/// From a statement's new coordinates to its old ones.
fn unshift(statement: &Statement, level: usize, shift: &Aff) -> Result<MultiAff> {
    let space = statement.domain.space();
    let outer: Vec<_> = (0..level).map(|outer| Aff::var(&space, outer)).collect();
    let amount = MultiAff::from_aff(shift)
        .pullback_multi_aff(&MultiAff::from_affs(&space, &outer).set_tuple_name(Dim::Out, OUTER));
    let identity = MultiAff::identity(&space);
    identity.set_at(level, &MultiAff::from_aff(&identity.at(level)).sub(&amount).at(0)).checked()
}

/// Whether the shifted counter is never negative, as the subscripts of temporaries must be.
fn stays_natural(statements: &[&Statement], level: usize, shift: &Aff) -> Result<bool> {
    for statement in statements {
        let domain = statement.domain.preimage_multi_aff(&unshift(statement, level, shift)?);
        if !domain.is_subset(&domain.lower_bound_si(Dim::Set, level, 0))? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn shifted(statement: &Statement, level: usize, shift: &Aff) -> Result<Statement> {
    let to_old = unshift(statement, level, shift)?;
    let mut shifted = statement.clone();
    shifted.domain = statement.domain.preimage_multi_aff(&to_old);
    shifted.counters = statement.counters.pullback_multi_aff(&to_old);
    for target in
        shifted.accesses.iter_mut().flat_map(|access| access.original.iter_mut().chain(&mut access.changed))
    {
        target.relation = target.relation.preimage_domain_multi_aff(&to_old);
    }
    Ok(shifted)
}

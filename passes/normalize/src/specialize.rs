//! Leaves degenerate sizes, at which loops are empty, to the original code. That removes the tests and the copies of
//! statements that only serve those sizes.

use hedra_isl::{Dim, Result, Set, Val};
use hedra_scop::{Scop, Statement};

/// A loop that needs a larger size than this to run at all is a special case, not the usual one.
const LARGEST_LEAST_SIZE: i64 = 16;
const LARGEST_USEFUL_BOUND: i64 = 1 << 15;

/// Restricts the domains to the sizes at which generated code runs, and returns those.
pub(crate) fn assume_loops_run(scop: &mut Scop) -> Result<Set> {
    let contexts = &scop.contexts;
    let checked = contexts.known.intersect(&contexts.assumed).subtract(&contexts.invalid).coalesce();
    // The hull keeps the context convex; a larger context is always safe to simplify with.
    let checked = checked.remove_divs().unshifted_simple_hull().to_set();
    let parameters = scop.statement_parameters();
    let checked = checked.on_parameters(&parameters)?;

    // The domains may have been simplified by an earlier guard.
    let mut guard = contexts.size_guard.clone().unwrap_or_else(|| Set::universe(&checked.space()));
    for statement in scop.statements.values() {
        guard = guard.intersect(&least_sizes(&statement.domain.intersect_params(&checked))?);
        guard = guard.intersect(&positive_extents(statement)?);
    }
    let context = checked.intersect(&guard.on_parameters(&parameters)?);
    if context.is_empty()? {
        return Ok(Set::universe(&checked.space()));
    }
    scop.contexts.size_guard = Some(guard.align_params(&scop.parameter_space()));

    // The bounds of the parameters' types have decided which pieces remain. Keeping them would slow down all later
    // work.
    let sizes = context.simple_hull().without_constants_above(LARGEST_USEFUL_BOUND)?;
    for id in scop.statements.ids() {
        let statement = &mut scop.statements[id];
        let domain = statement.domain.intersect_params(&context).coalesce();
        if domain.is_empty()? {
            scop.statements.remove(id);
        } else {
            statement.domain = in_one_piece(domain)?.gist_params(&context).intersect_params(&sizes);
            for target in statement.accesses.iter_mut().filter_map(|access| access.original.as_mut()) {
                let pieces = target.relation.n_basic_map()?;
                if pieces > 1 && target.relation.intersect_params(&sizes).coalesce().n_basic_map()? < pieces {
                    target.relation = target.relation.gist_params(&sizes).coalesce();
                }
            }
        }
    }
    Ok(context)
}

/// The least sizes at which a domain is not empty, for the parameters that bound its loops.
fn least_sizes(domain: &Set) -> Result<Set> {
    let runs = domain.params();
    let mut sizes = Set::universe(&runs.space());
    let loops = domain.remove_divs().gist_params(&runs);
    for parameter in 0..runs.dim(Dim::Param)? {
        let values = runs.from_params().move_dims(Dim::Set, 0, Dim::Param, parameter, 1);
        let least = values.dim_min_val(0).to_i64().filter(|least| (0..=LARGEST_LEAST_SIZE).contains(least));
        let lacks = |value| values.fix_val(Dim::Set, 0, &Val::int(domain.ctx(), value)).is_empty();
        let least = match least {
            Some(least) => loops.involves_dims(Dim::Param, parameter, 1)?.then_some(least),
            // A parameter that is compared with 0 is a length or a flag, and seldom negative.
            None => (lacks(0)? && !lacks(-1)? && !lacks(1)?).then_some(0),
        };
        if let Some(least) = least {
            sizes = sizes.lower_bound_val(Dim::Param, parameter, &Val::int(domain.ctx(), least));
        }
    }
    Ok(sizes)
}

/// The parameter values at which each `max(n, 0)` in a subscript equals `n`. Fortran writes the length of rows that
/// way.
fn positive_extents(statement: &Statement) -> Result<Set> {
    let mut sizes = Set::universe(&statement.domain.space().params());
    for access in &statement.accesses {
        let forms = if access.relation().n_basic_map()? == 2 { statement.forms(access)? } else { Vec::new() };
        let [one, other] = &forms[..] else { continue };
        for ((points, element), (_, otherwise)) in [(one, other), (other, one)] {
            let (element, otherwise) = (element.as_map(), otherwise.as_map());
            let all = Set::universe(&points.space());
            for at in 0..all.dim(Dim::Param)? {
                let positive = all.lower_bound_si(Dim::Param, at, 1);
                if element.involves_dims(Dim::Param, at, 1)?
                    && !otherwise.involves_dims(Dim::Param, at, 1)?
                    && positive.is_subset(points)?
                    && points.is_subset(&all.lower_bound_si(Dim::Param, at, 0))?
                {
                    sizes = sizes.intersect(&positive.params());
                }
            }
        }
    }
    Ok(sizes)
}

fn in_one_piece(domain: Set) -> Result<Set> {
    let hull = domain.simple_hull().to_set();
    Ok(if domain.n_basic_set()? > 1 && hull.is_subset(&domain)? { hull } else { domain })
}

/// Takes what the checks ensure out of the domains again, so that generated code does not retest it.
pub(crate) fn forget(scop: &mut Scop, context: &Set) {
    for statement in scop.statements.values_mut() {
        statement.domain = statement.domain.gist_params(context).detect_equalities().coalesce();
    }
}

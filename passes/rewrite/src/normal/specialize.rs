//! Leaves degenerate sizes to the original, and with them the clones and guards that serve them.

use hedra_isl::{Dim, Result, Set, Val};
use hedra_scop::Scop;

/// A loop that needs a larger size than this to run at all is a special case, not the usual one.
const LARGEST_LEAST_SIZE: i64 = 16;

pub(super) fn assume_loops_run(scop: &mut Scop) -> Result<()> {
    let contexts = &scop.contexts;
    let checked = contexts.known.intersect(&contexts.assumed).subtract(&contexts.invalid).coalesce();
    // The hull keeps the context convex; a larger context is always safe to simplify with.
    let checked = checked.remove_divs().unshifted_simple_hull().to_set();

    let mut guard = Set::universe(&checked.space());
    for statement in scop.statements.values() {
        guard = guard.intersect(&least_sizes(&statement.domain.intersect_params(&checked))?);
    }
    let context = checked.intersect(&guard);
    if context.is_empty()? {
        return Ok(());
    }
    scop.contexts.size_guard = Some(guard);

    for id in scop.statements.ids() {
        let statement = &mut scop.statements[id];
        let domain = statement.domain.intersect_params(&context).coalesce();
        if domain.is_empty()? {
            scop.statements.remove(id);
        } else {
            statement.domain = simplest(&domain, &context)?;
        }
    }
    Ok(())
}

/// The lower bounds that a domain puts on the parameters that it grows with.
fn least_sizes(domain: &Set) -> Result<Set> {
    let runs = domain.params();
    let mut sizes = Set::universe(&runs.space());
    let loops = domain.remove_divs().gist_params(&runs);
    for parameter in 0..runs.dim(Dim::Param)? {
        let values = runs.from_params().move_dims(Dim::Set, 0, Dim::Param, parameter, 1);
        let least = values.dim_min_val(0).to_i64().filter(|least| (0..=LARGEST_LEAST_SIZE).contains(least));
        if let Some(least) = least
            && loops.involves_dims(Dim::Param, parameter, 1)?
        {
            sizes = sizes.lower_bound_val(Dim::Param, parameter, &Val::int(domain.ctx(), least));
        }
    }
    Ok(sizes)
}

/// The domain without what the context says, and in one piece if it can be.
fn simplest(domain: &Set, context: &Set) -> Result<Set> {
    let hull = domain.simple_hull().to_set();
    let domain = if domain.n_basic_set()? > 1 && hull.is_subset(domain)? { &hull } else { domain };
    domain.gist_params(context).detect_equalities().coalesce().checked()
}

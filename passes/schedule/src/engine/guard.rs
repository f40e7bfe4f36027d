//! The sizes below which the original is the faster code.

use std::rc::Rc;

use hedra_isl::{Dim, Map, Result, Set};
use hedra_scop::{Scop, StmtId};

use super::plan::{Member, Plan};
use super::profile::Profiles;

/// Shorter inner loops, or sides of register tiles, do not repay the checks and the set-up.
const LEAST_TRIPS: i32 = 16;

/// The parameter values at which the statement with the most instances has long enough inner loops.
pub(super) fn large_sizes(scop: &Scop, profiles: &Profiles, plan: &Plan) -> Result<Set> {
    let mut sizes =
        scop.contexts.size_guard.clone().unwrap_or_else(|| Set::universe(&scop.parameter_space()));
    let heaviest = profiles.iter().max_by(|a, b| a.1.instances().total_cmp(&b.1.instances()));
    let Some((id, _)) = heaviest else { return Ok(sizes) };
    for member in inner_members(plan, *id) {
        let values = scop.statements[*id].domain.apply(&Map::from_aff(&member.functions[id])).remove_divs();
        let ranges = Map::from_domain_and_range(&values, &values).deltas();
        let long = ranges.lower_bound_si(Dim::Set, 0, LEAST_TRIPS - 1).params().remove_divs();
        // A short loop of fixed length was weighed as it is.
        if !long.is_disjoint(&sizes)? {
            sizes = sizes.intersect(&long.unshifted_simple_hull().to_set());
        }
    }
    sizes.coalesce().remove_redundancies().checked()
}

fn inner_members(plan: &Plan, id: StmtId) -> Vec<Rc<Member>> {
    let child = plan.children().iter().find(|child| child.statements().contains(&id));
    let inner = child.map(|child| inner_members(child, id)).unwrap_or_default();
    match plan {
        Plan::Registers(tile, _) => tile.members().cloned().collect(),
        Plan::Loop(node, _) if inner.is_empty() => vec![node.member.clone()],
        _ => inner,
    }
}

//! Changes to accesses that several rewrites make.

use hedra_isl::{Map, Set};
use hedra_scop::{ArrayId, Scop, Statement, Target};

use crate::contents::Site;

/// Sends an access to other elements.
pub(crate) fn retarget(scop: &mut Scop, site: Site, target: Target) {
    let statement = &mut scop.statements[site.statement];
    forget_reductions(statement, statement.accesses[site.access].array());
    forget_reductions(statement, target.array);
    statement.accesses[site.access].changed = Some(target);
}

/// A load and a store form a reduction only while nothing else in their statement touches the element.
pub(crate) fn forget_reductions(statement: &mut Statement, array: ArrayId) {
    for access in statement.accesses.iter_mut().filter(|access| access.array() == array) {
        access.reduction = None;
    }
}

/// The relation simplified by `domain`: it is the same there, but lacks the constraints that `domain` implies.
pub(crate) fn tidy(relation: &Map, domain: &Set) -> Map {
    // With an empty domain any relation is valid, and isl would choose the one that touches all elements.
    if domain.is_empty() == Ok(true) {
        return Map::empty(&relation.space());
    }
    relation.compute_divs().detect_equalities().coalesce().gist_domain(domain).coalesce()
}

/// The instances of a statement, for the parameter values that can occur.
pub(crate) fn instances(scop: &Scop, statement: &Statement) -> Set {
    statement.domain.intersect_params(&scop.contexts.known)
}

/// The parameter values at which generated code must behave as the input does.
pub(crate) fn relevant_parameters(scop: &Scop) -> &Set {
    scop.contexts.defined_behavior.as_ref().unwrap_or(&scop.contexts.known)
}

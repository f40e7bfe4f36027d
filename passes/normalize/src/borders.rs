//! Splits a nest's interior from its borders, where subscripts are clamped, mirrored or wrapped around, or a test cuts
//! a window short. The interior has plain affine accesses, so it can be vectorized.

use std::cmp::Reverse;

use hedra_isl::{BasicSet, Dim, Map, MultiAff, Result, Set};
use hedra_scop::{Access, Scop, Statement, Target};

use crate::order::{renamed, replace_statements};

/// A border with more convex pieces than this stays one statement.
const MOST_SIDES: usize = 6;

/// Returns the names of the new statements for the borders.
pub(crate) fn split_off_borders(scop: &mut Scop) -> Result<Vec<String>> {
    let (mut statements, mut names) = (Vec::new(), Vec::new());
    for statement in scop.statements.values() {
        let Some(interior) = interior(statement)? else {
            statements.push(statement.clone());
            continue;
        };
        let border = statement.domain.subtract(&interior.domain).coalesce();
        let sides = sides(&border, &interior.domain)?;
        statements.push(interior);
        for (number, side) in if sides.len() > MOST_SIDES { vec![border] } else { sides }.iter().enumerate() {
            let name = scop.unused_name(&format!("{}_border{number}", statement.name));
            let mut side = Statement { domain: side.remove_redundancies(), ..statement.clone() };
            for access in &mut side.accesses {
                let Some(target) = &mut access.original else { continue };
                if target.relation.n_basic_map()? > 1 {
                    target.relation = target.relation.gist_domain(&side.domain).coalesce();
                    // Marking the access as changed takes its address from the simplified relation, without the clamp.
                    if access.affine
                        && access.changed.is_none()
                        && target.relation.n_basic_map()? == 1
                        && target.relation.is_single_valued()?
                    {
                        access.changed = Some(target.clone());
                    }
                }
            }
            statements.push(renamed(&side, &name));
            names.push(name);
        }
    }
    replace_statements(scop, statements);
    Ok(names)
}

/// The convex pieces of a border, on which isl is much quicker than on the whole. The corners join the pieces at the
/// ends of the innermost loop, so that the long sides need no clamp along that loop.
fn sides(border: &Set, interior: &Set) -> Result<Vec<Set>> {
    let inner = interior.dim(Dim::Set)?.saturating_sub(1);
    let along = border.intersect(&interior.drop_constraints_not_involving_dims(Dim::Set, inner, 1));
    let convex = |part: &Set| part.coalesce().make_disjoint().basic_sets();
    let (mut parts, plain) = ([convex(&along)?, convex(&border.subtract(&along))?].concat(), convex(border)?);
    if parts.len() > plain.len() {
        parts = plain;
    }
    Ok(parts.iter().map(BasicSet::to_set).collect())
}

/// The statement restricted to the instances at which every access has its usual affine piece. Instances that update
/// the same element are not separated.
fn interior(statement: &Statement) -> Result<Option<Statement>> {
    let mut interior = statement.clone();
    let (all, outer) = (statement.loops.len(), depth_of_results(statement)?);
    let mut unusual = cut_from_windows(statement, outer)?;
    for access in &mut interior.accesses {
        if let Some((usual, element)) = usual_piece(statement, access)? {
            unusual = unusual.union(&statement.domain.subtract(&usual));
            access.changed = Some(Target { array: access.array(), relation: element.as_map() });
        }
    }
    if unusual.is_empty()? {
        return Ok(None);
    }
    let border = unusual.eliminate(Dim::Set, outer, all - outer).remove_divs().coalesce();
    let largest = largest_convex_part(&statement.domain.subtract(&border).coalesce(), &statement.domain)?;
    Ok(largest.map(|domain| Statement { domain, ..interior }))
}

/// If the loops inside the `outer` ones run over a window, the points of that window which a test leaves out.
fn cut_from_windows(statement: &Statement, outer: usize) -> Result<Set> {
    let (domain, inner) = (&statement.domain, statement.loops.len() - outer);
    let mut has_window = false;
    for access in &statement.accesses {
        for (_, element) in statement.forms(access)? {
            for subscript in element.affs()? {
                has_window |= subscript.involves_dims(Dim::In, 0, outer)?
                    && subscript.involves_dims(Dim::In, outer, inner)?;
            }
        }
    }
    let windows = domain.drop_constraints_involving_dims(Dim::Set, 0, outer);
    let whole = domain.eliminate(Dim::Set, outer, inner).intersect(&windows);
    let cut =
        if has_window && whole.is_bounded()? { whole.subtract(domain) } else { Set::empty(&domain.space()) };
    // A test that is the same for all neighbouring results does not prevent vectorization.
    let differs = !cut.is_empty()? && domain.gist(&whole).involves_dims(Dim::Set, outer - 1, 1)?;
    Ok(if differs { cut } else { Set::empty(&domain.space()) })
}

/// The usual piece of a piecewise access: the one whose instances have the most dimensions, and then the one that uses
/// the most counters.
fn usual_piece(statement: &Statement, access: &Access) -> Result<Option<(Set, MultiAff)>> {
    if access.relation().n_basic_map()? < 2 {
        return Ok(None);
    }
    let mut ranked = Vec::new();
    for (instances, element) in statement.forms(access)? {
        let mut counters = 0;
        for level in 0..statement.loops.len() {
            counters += usize::from(element.as_map().involves_dims(Dim::In, level, 1)?);
        }
        let inside = instances.intersect(&statement.domain);
        let rank = (freedom(&inside)?, counters, Reverse(parameters(&element.as_map())?));
        ranked.push((rank, (instances, element)));
    }
    Ok(ranked.into_iter().max_by_key(|(rank, _)| *rank).map(|(_, piece)| piece))
}

fn parameters(function: &Map) -> Result<usize> {
    function.drop_unused_params().dim(Dim::Param)
}

/// Ranks a set by its dimension: fewer equalities rank higher, and an empty set lowest.
fn freedom(instances: &Set) -> Result<Option<Reverse<usize>>> {
    let equalities = instances.affine_hull().constraints()?.len();
    Ok((!instances.is_empty()?).then_some(Reverse(equalities)))
}

/// A convex part of `instances` that has as many dimensions as `whole`.
pub(crate) fn largest_convex_part(instances: &Set, whole: &Set) -> Result<Option<Set>> {
    let mut parts = Vec::new();
    for part in instances.basic_sets()? {
        parts.extend(freedom(&part.to_set())?.map(|freedom| (freedom, part.to_set())));
    }
    let (largest, of_whole) = (parts.into_iter().max_by_key(|(freedom, _)| *freedom), freedom(whole)?);
    Ok(largest.filter(|(freedom, _)| Some(*freedom) == of_whole).map(|(_, part)| part.remove_redundancies()))
}

/// The number of outer loops that decide which elements a statement writes.
fn depth_of_results(statement: &Statement) -> Result<usize> {
    for level in (0..statement.loops.len()).rev() {
        for write in statement.accesses.iter().filter(|access| access.is_write()) {
            if write.relation().involves_dims(Dim::In, level, 1)? {
                return Ok(level + 1);
            }
        }
    }
    Ok(0)
}

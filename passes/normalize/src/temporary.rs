//! New arrays that give each iteration of some loops storage of its own.

use std::ops::Range;

use hedra_isl::{Dim, Map, Result, Set};
use hedra_scop::{Array, ArrayKind, Extent, Scop, Statement, Storage, Target, TypeId};

use crate::flow::Placed;

/// From the points of a statement to their counters of the loops at these depths.
pub(crate) fn iteration(statement: &Statement, levels: Range<usize>) -> Map {
    Set::universe(&statement.domain.space())
        .identity()
        .project_out(Dim::Out, levels.end, statement.loops.len() - levels.end)
        .project_out(Dim::Out, 0, levels.start)
        .reset_tuple_id(Dim::Out)
}

/// Makes an array that holds the elements of `accesses`, whose subscripts are not negative, and
/// sends the accesses there.
pub(crate) fn move_to_temporary(
    scop: &mut Scop,
    stem: &str,
    element: TypeId,
    accesses: &[Placed],
) -> Result<()> {
    let with_domain =
        |(site, relation): &Placed| (scop.statements[site.statement].domain.clone(), relation.clone());
    let uses: Vec<_> = accesses.iter().map(with_domain).collect();
    for ((site, _), target) in accesses.iter().zip(new_temporary(scop, stem, element, &uses)?) {
        scop.statements[site.statement].accesses[site.access].changed = Some(target);
    }
    Ok(())
}

/// Makes an array for the elements that each relation gives its instances, and returns a target for each.
pub(crate) fn new_temporary(
    scop: &mut Scop,
    stem: &str,
    element: TypeId,
    uses: &[(Set, Map)],
) -> Result<Vec<Target>> {
    let name = scop.unused_name(&format!("{stem}_expanded"));
    let mut relations = Vec::new();
    for (_, relation) in uses {
        let scalar = relation.dim(Dim::Out)? == 0;
        let relation =
            if scalar { relation.add_dims(Dim::Out, 1).fix_si(Dim::Out, 0, 0) } else { relation.clone() };
        relations.push(relation.set_tuple_name(Dim::Out, &name));
    }
    let used = uses.iter().zip(&relations).map(|((instances, _), to)| instances.apply(to));
    let extents = match used.reduce(|all, used| all.union(&used)) {
        Some(used) => Extent::covering(&used)?,
        None => Vec::new(),
    };
    let kind = ArrayKind::New(Storage::for_extents(&extents));
    let array = scop.arrays.push(Array { name, kind, element, extents });
    Ok(relations.into_iter().map(|relation| Target { array, relation }).collect())
}

//! New arrays that give each iteration of some loops storage of its own.

use std::ops::Range;

use hedra_isl::{Dim, Map, Result, Set};
use hedra_scop::{Array, ArrayId, ArrayKind, Extent, Scop, Statement, Storage, Target, TypeId};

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
) -> Result<ArrayId> {
    let name = scop.unused_name(&format!("{stem}_expanded"));
    let mut relations = Vec::new();
    for (_, relation) in accesses {
        let scalar = relation.dim(Dim::Out)? == 0;
        let relation =
            if scalar { relation.add_dims(Dim::Out, 1).fix_si(Dim::Out, 0, 0) } else { relation.clone() };
        relations.push(relation.set_tuple_name(Dim::Out, &name));
    }
    let used = accesses
        .iter()
        .zip(&relations)
        .map(|((site, _), to)| scop.statements[site.statement].domain.apply(to));
    let extents = match used.reduce(|all, used| all.union(&used)) {
        Some(used) => Extent::covering(&used)?,
        None => Vec::new(),
    };
    let array = scop.arrays.push(Array {
        name,
        kind: ArrayKind::New(Storage::for_extents(&extents)),
        element,
        extents,
    });
    for ((site, _), relation) in accesses.iter().zip(relations) {
        scop.statements[site.statement].accesses[site.access].changed = Some(Target { array, relation });
    }
    Ok(array)
}

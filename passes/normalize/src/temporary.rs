//! New arrays that give each iteration of some loops storage of its own.

use std::ops::Range;

use hedra_isl::{Aff, Dim, Error, Map, MultiAff, Result, Set, Space};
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

/// Moves to the end the subscript whose loop walks along the rows of the program's arrays, so that vectors along that
/// loop find neighbours in the temporary too.
pub(crate) fn along_rows(scop: &Scop, accesses: Vec<Placed>) -> Result<Vec<Placed>> {
    let rank = accesses.first().map_or(Ok(0), |(_, elements)| elements.dim(Dim::Out))?;
    let only = |relation: &Map, dim: usize| {
        Ok::<_, Error>(
            relation.project_out(Dim::Out, dim + 1, relation.dim(Dim::Out)? - dim - 1).project_out(
                Dim::Out,
                0,
                dim,
            ),
        )
    };
    let mut votes = vec![0; rank];
    for (site, elements) in &accesses {
        let statement = &scop.statements[site.statement];
        for access in &statement.accesses {
            let Array { kind: ArrayKind::Memory(_), extents, .. } = &scop.arrays[access.array()] else {
                continue;
            };
            let Some(last @ 1..) = extents.len().checked_sub(1) else { continue };
            let column = only(access.relation(), last)?;
            for level in 0..statement.loops.len() {
                for (dim, count) in votes.iter_mut().enumerate() {
                    let moves = |subscript: &Map| subscript.involves_dims(Dim::In, level, 1);
                    *count += usize::from(moves(&column)? && moves(&only(elements, dim)?)?);
                }
            }
        }
    }
    let Some(best) = (0..rank).max_by_key(|&dim| votes[dim]).filter(|best| best + 1 < rank) else {
        return Ok(accesses);
    };
    let mut moved = Vec::new();
    for (site, elements) in accesses {
        let order = (0..rank).filter(|&dim| dim != best).chain([best]);
        let space = Space::set_alloc(&scop.ctx, 0, rank);
        let turn = MultiAff::from_affs(&space, &order.map(|dim| Aff::var(&space, dim)).collect::<Vec<_>>());
        moved.push((site, elements.reset_tuple_id(Dim::Out).apply_range(&turn.as_map())));
    }
    Ok(moved)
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

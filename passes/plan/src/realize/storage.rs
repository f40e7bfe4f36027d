//! The check that shrunk temporaries and packed buffers still deliver the right elements.
//!
//! The legality check orders the accesses of each element of the source. What is left to show is
//! that no other element takes its place in between.

use hedra_isl::{Result, Schedule, UnionAccessInfo, UnionMap};
use hedra_scop::{ArrayId, ArrayKind, Scop};

use super::statement::Placed;

/// The first array, if any, in which a read may get an unwritten element, or the value of another element.
pub(super) fn first_mix_up(scop: &Scop, placed: &[Placed], order: &Schedule) -> Result<Option<ArrayId>> {
    let contexts = &scop.contexts;
    let checked = contexts
        .size_guard
        .iter()
        .fold(contexts.known.intersect(&contexts.assumed), |all, guard| all.intersect(guard));
    for (array, _) in scop.arrays.iter().filter(|(_, array)| matches!(array.kind, ArrayKind::New(_))) {
        let accesses = placed.iter().flat_map(|placed| {
            placed.statement.accesses.iter().zip(placed.touched.iter().zip(&placed.meant))
        });
        let accesses: Vec<_> = accesses.filter(|(access, _)| access.array() == array).collect();
        let mut is_moved = false;
        let (mut written, mut stored) = (UnionMap::empty(&scop.ctx), UnionMap::empty(&scop.ctx));
        for (_, (cells, elements)) in accesses.iter().filter(|(access, _)| access.is_write()) {
            is_moved = is_moved || !cells.to_union().is_equal(&elements.to_union())?;
            (written, stored) = (written.add_map(cells), stored.add_map(elements));
        }
        for (_, (cells, elements)) in accesses.iter().filter(|(access, _)| is_moved && access.is_read()) {
            let question = UnionAccessInfo::from_sink(&cells.to_union()).set_must_source(&written);
            let flow = question.set_schedule(order).compute_flow();
            let same_element = stored.apply_range(&elements.reverse().to_union());
            let wrong = flow.may_no_source().union(&flow.may_dependence().subtract(&same_element));
            if !wrong.is_empty()?
                && !wrong.intersect_params(&checked).params().is_subset(&contexts.invalid)?
            {
                return Ok(Some(array));
            }
        }
    }
    Ok(None)
}

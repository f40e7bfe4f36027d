//! The check that shrunk temporaries and packed buffers still deliver the right elements.
//!
//! The legality check orders the accesses of each element of the source. What is left to show is
//! that no other element takes its place in between.

use hedra_isl::{Map, Result, Schedule, UnionAccessInfo, UnionMap};
use hedra_scop::{Access, ArrayId, ArrayKind, Scop};

use super::statement::Placed;

/// The first array, if any, in which a read may get an unwritten element, or the value of another element.
pub(super) fn first_mix_up(scop: &Scop, placed: &[Placed], order: &Schedule) -> Result<Option<ArrayId>> {
    let contexts = &scop.contexts;
    let checked = contexts
        .size_guard
        .iter()
        .fold(contexts.known.intersect(&contexts.assumed), |all, guard| all.intersect(guard));
    for (array, _) in scop.arrays.iter().filter(|(_, array)| matches!(array.kind, ArrayKind::New(_))) {
        let [writes, reads] = [true, false].map(|is_write| accesses_to(array, is_write, placed));
        let (written, stored) = united(scop, writes.iter().flatten());
        let mut is_moved = false;
        for (cells, elements) in writes.iter().flatten() {
            is_moved = is_moved || !cells.to_union().is_equal(&elements.to_union())?;
        }
        let rounds = reads.iter().map(Vec::len).max().filter(|_| is_moved).unwrap_or(0);
        // One question takes a read of each statement, since their answers cannot be confused.
        for round in 0..rounds {
            let (cells, elements) = united(scop, reads.iter().filter_map(|own| own.get(round)));
            let question = UnionAccessInfo::from_sink(&cells).set_must_source(&written);
            let flow = question.set_schedule(order).compute_flow();
            let same_element = stored.apply_range(&elements.reverse());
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

/// The cells that an access touches, and the source's elements that it means by them.
type Moved<'a> = (&'a Map, &'a Map);

/// For each statement, its writes to the array, or its reads.
fn accesses_to(array: ArrayId, is_write: bool, placed: &[Placed]) -> Vec<Vec<Moved<'_>>> {
    let is_wanted = |access: &Access| access.array() == array && access.is_write() == is_write;
    let each = placed.iter().map(|it| {
        let all = it.touched.iter().zip(&it.meant).zip(&it.statement.accesses);
        all.filter(|(_, access)| is_wanted(access)).map(|(moved, _)| moved).collect()
    });
    each.collect()
}

fn united<'a>(scop: &Scop, accesses: impl Iterator<Item = &'a Moved<'a>>) -> (UnionMap, UnionMap) {
    let none = UnionMap::empty(&scop.ctx);
    accesses
        .fold((none.clone(), none), |all, (cells, elements)| (all.0.add_map(cells), all.1.add_map(elements)))
}

//! What LLVM's vectorizers will make of plain loops.

use std::collections::BTreeSet;

use super::Model;
use super::place::{Place, Walk};

const NARROW_BYTES: usize = 2;
const SUM_BYTES: usize = 4;
const MOST_GAIN_ALONG_ROWS: f64 = 3.0;
/// Fields are joined in pairs, and only where their computations are alike.
const GAIN_OF_FIELDS: f64 = 1.5;
/// LLVM copies a loop for only so many conditions that are the same in all its iterations. Generated loops have none.
const MOST_UNSWITCHED: usize = 4;

/// How many copies of a loop it takes to leave no test of parameters in it.
pub(super) fn versions(body: &[Place]) -> usize {
    body.iter().map(|place| &place.profile.condition).collect::<BTreeSet<_>>().len()
}

/// Whether LLVM will vectorize the loop.
pub(super) fn is_vectorized(model: &Model, body: &[Place]) -> bool {
    if model.code.is_source() && versions(body) > MOST_UNSWITCHED {
        return false;
    }
    let trips = |place: &Place| place.sweep().map(|level| level.trips);
    // A border that only clamps subscripts has no tests, and so is vectorized with its interior.
    let only_clamps = body.iter().any(|place| place.profile.clamped > 0 && place.copies(|_| true) == 1.0);
    body.iter().filter(|place| !(only_clamps && place.profile.is_border)).all(|place| {
        let sweep = place.sweep();
        // An inner loop that only some iterations have stands behind a test.
        let is_tested = place.copies(|_| true) > 1.0 && body.iter().any(|it| trips(it) != trips(place));
        // Fields of neighbouring elements are loaded together, and stored together if all are written.
        let is_grouped = |walk: &Walk| {
            let written = walk.set.writes as f64 * place.copies(|it| walk.moves(Some(it)));
            place.is_as_written
                && walk.interleaving(sweep).is_some_and(|stride| walk.set.writes == 0 || written >= stride)
        };
        // The temporary of an unrolled loop was a variable.
        let is_variable =
            |walk: &Walk| place.copies(|_| true) > 1.0 && model.is_temporary(walk.set.leader.array);
        // In the source, a loop with a border in it is full of tests.
        (place.profile.vectorizable && (!place.profile.is_border || body.len() == 1))
            && !is_tested
            && place.is_unordered()
            && place.walks.iter().all(|walk| !walk.strides(sweep) || is_grouped(walk) || is_variable(walk))
    })
}

/// How many iterations of a vectorized loop run at once.
pub(super) fn lanes_of_loop(model: &Model, body: &[Place]) -> f64 {
    // Processors add up neighbouring products and differences of narrow integers before they widen them.
    let sums_narrow = |place: &Place| {
        let mut moving = place.walks.iter().filter(|walk| walk.moves(place.sweep()));
        moving.all(|walk| walk.set.writes == 0 && walk.set.leader.bytes <= NARROW_BYTES)
    };
    let bytes = |place: &Place| match place.profile.widest {
        SUM_BYTES if sums_narrow(place) => NARROW_BYTES,
        widest => widest,
    };
    model.lanes(body.iter().map(bytes).max().unwrap_or(1))
}

/// How many times as fast LLVM's SLP vectorizer makes a statement. It joins the copies of an unrolled innermost loop,
/// or the computations of neighbouring fields.
pub(super) fn gain_within_iteration(model: &Model, place: &Place) -> f64 {
    let has_fields =
        |walk: &Walk| walk.set.writes > 1 && walk.set.spread.last() == Some(&((walk.set.writes - 1) as f64));
    let joins_fields = place.profile.vectorizable
        && model.lanes(place.profile.widest) > 1.0
        && place.walks.iter().any(has_fields);
    let innermost = place.levels.last().filter(|level| place.unrolls(level) && place.profile.vectorizable);
    let is_free = innermost.and_then(|level| level.node).is_some_and(|node| node.carries.no_order)
        && !place.walks.iter().any(|walk| walk.strides(innermost));
    innermost.filter(|_| is_free).map_or(if joins_fields { GAIN_OF_FIELDS } else { 1.0 }, |it| {
        it.trips.min(model.lanes(place.profile.widest))
    })
}

/// How many times as fast LLVM makes interleaved rows that all add to the same results, by vectorizing the loop along
/// those. It gets less out of its lanes than a tile does, since it also runs checks and remainders.
pub(super) fn gain_along_rows(model: &Model, body: &[Place]) -> f64 {
    let is_jammed = |place: &Place| {
        let (sweep, rows) = (place.sweep(), place.rows());
        place.tile.is_some_and(|tile| tile.column.is_none())
            && place.profile.vectorizable
            && model.machine.lanes(place.profile.widest) > 1
            && sweep.and_then(|level| level.node).is_some_and(|node| node.carries.nothing)
            && place
                .walks
                .iter()
                .all(|it| !it.strides(sweep) && (it.set.writes == 0 || (it.moves(sweep) && !it.moves(rows))))
    };
    let lanes = body.iter().map(|place| model.lanes(place.profile.widest)).fold(f64::INFINITY, f64::min);
    if body.iter().all(is_jammed) { lanes.min(MOST_GAIN_ALONG_ROWS) } else { 1.0 }
}

//! The cycles that a register tile loses at the bounds of its loops.

use super::place::{Level, Place, Walk};
use crate::plan::RegisterTile;

/// The cycles of an instance outside the lanes of its tile, besides its latency.
const SCALAR_INSTANCE: f64 = 2.0;
/// The further cycles if it is in a short loop whose length changes from lane to lane.
const RAGGED_LOOP: f64 = 4.0;
/// The cycles of a store under a mask. A tile skips it if no lane has changed, but a loop that LLVM vectorizes does not.
pub(super) const MASKED_STORE: f64 = 10.0;
/// Few processors have masks for elements of fewer bytes than this, so an edge of them takes this many times as long.
pub(super) const LEAST_MASKED_BYTES: usize = 4;
const NARROW_EDGE: f64 = 12.0;

/// What the bounds that cut through tiles cost: idle lanes under a mask, and else instances that run
/// one at a time.
pub(super) fn leftovers(place: &Place, tile: &RegisterTile, lane_cycles: f64) -> f64 {
    let lanes = [(place.rows(), tile.rows), (place.columns(), tile.columns)];
    let inside = place.depth_of_tile();
    // The short sums of neighbouring columns are independent, so the processor overlaps them.
    let alone = SCALAR_INSTANCE + if tile.has_free_sweep { 0.0 } else { place.profile.latency };

    let is_narrow = |walk: &Walk| {
        walk.reference.bytes < LEAST_MASKED_BYTES && !walk.packed && walk.moves(place.columns())
    };
    let stores = |walk: &Walk| {
        let still = place.levels[inside..].iter().filter(|it| it.node.is_some() && !walk.moves(Some(it)));
        walk.writes as f64 / still.map(|level| level.trips).product::<f64>()
    };
    let masked = lane_cycles * if place.walks.iter().any(is_narrow) { NARROW_EDGE } else { 1.0 }
        + place.walks.iter().map(stores).sum::<f64>() * MASKED_STORE / tile.vector_width as f64;

    let mut cycles = 0.0;
    for (bound, row) in place.profile.bounds.iter().enumerate() {
        let slope = |level: &Level| place.bounds[level.axis][bound].abs();
        let width = place.profile.typical.width_along(row);
        let whole = |level: &Level| place.reach[0][level.axis].min(width / slope(level));
        let sweep = place.levels[inside..].iter().find(|level| level.node.is_some() && slope(level) > 0.0);
        for (lane, size) in lanes.iter().filter_map(|(lane, size)| Some(((*lane)?, *size as f64))) {
            cycles += match sweep {
                Some(sweep) => {
                    (slope(lane) / slope(sweep) * size / whole(sweep)).min(1.0) * (alone + RAGGED_LOOP)
                }
                None if slope(lane) == 0.0 => 0.0,
                None if tile.vector_width > 1 => size / whole(lane) * masked / 2.0,
                None => (size / whole(lane) / 4.0).min(1.0) * alone,
            };
        }
    }
    cycles * place.profile.instances()
}

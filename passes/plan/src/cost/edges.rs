//! What a register tile loses at the bounds of its loops.

use hedra_scop::LEAST_MASKED_BYTES;

use super::Model;
use super::events::Event;
use super::place::{Level, Place, Walk};
use super::work::Counts;
use crate::linear::only_counter;
use crate::plan::RegisterTile;

/// The share of the instances that bounds take out of whole tiles, each in its way.
#[derive(Default)]
struct Shares {
    /// Lanes that are switched off, and all the lanes of the tiles that have such.
    idle: f64,
    masked: f64,
    /// Instances that run one at a time: in a loop over the rows that are left, or where the sweep is cut.
    alone: f64,
    ragged: f64,
}

fn shares(model: &Model, place: &Place, tile: &RegisterTile) -> Shares {
    let lanes = [(place.rows(), tile.rows), (place.columns(), tile.columns)];
    let inside = &place.levels[place.depth_of_tile()..];
    let mut shares = Shares::default();
    for (bound, row) in place.profile.bounds.iter().enumerate() {
        let slope = |level: &Level| place.bounds[level.axis][bound].abs();
        let width = place.profile.typical.width_along(row);
        let whole = |level: &Level| place.reach[0][level.axis].min(width / slope(level));
        let sweep = inside.iter().find(|level| level.node.is_some() && slope(level) > 0.0);
        let cut = lanes.iter().filter_map(|(lane, size)| Some(((*lane)?, *size as f64)));
        for (lane, size) in cut.filter(|(lane, _)| slope(lane) > 0.0) {
            if let Some(sweep) = sweep {
                let steps = whole(sweep).min(1.0 / place.exits[sweep.axis]);
                shares.ragged += (slope(lane) / slope(sweep) * size / steps).min(1.0);
                continue;
            }
            // A counter that starts at 0 has a partial tile only at its end. Any other bound cuts half a tile on
            // average.
            let is_aligned =
                |counter: &usize| lane.member.is_counter() && place.profile.typical.is_aligned[*counter];
            let (edges, idle, left) = match only_counter(row).filter(is_aligned) {
                Some(counter) => {
                    let rest = model.remainder(place.profile, counter, size);
                    (rest.odds / 2.0, rest.idle / 2.0, rest.left / 2.0)
                }
                None => (1.0, size / 2.0, size / 2.0),
            };
            if tile.vector_width > 1 {
                shares.masked += edges * size / whole(lane);
                shares.idle += idle / whole(lane);
            } else {
                shares.alone += (left / whole(lane)).min(1.0);
            }
        }
    }
    shares
}

/// Adds what the bounds that cut through tiles cost. `step` is one step of a whole tile.
pub(super) fn count(
    model: &Model,
    body: &[Place],
    place: &Place,
    tile: &RegisterTile,
    step: &Counts,
    counts: &mut Counts,
) {
    let (shares, instances) = (shares(model, place, tile), place.profile.instances());
    let steps = instances / (tile.rows * tile.columns) as f64;
    counts.add(step, shares.idle * steps);

    body.iter().for_each(|place| count_masked(place, tile, shares.masked, counts));

    let alone = (shares.alone + shares.ragged) * instances;
    counts[Event::ScalarInstance] += alone;
    counts[Event::RaggedInstance] += shares.ragged * instances;
    // The short sums of neighbouring columns are independent, so the processor overlaps them.
    counts[Event::Wait] += if tile.has_free_sweep { 0.0 } else { alone * place.profile.latency };
}

/// Adds the loads and stores of the tiles on an edge, which have this share of a statement's instances.
fn count_masked(place: &Place, tile: &RegisterTile, share: f64, counts: &mut Counts) {
    let steps = share * place.profile.instances() / (tile.rows * tile.columns) as f64;
    let inside = &place.levels[place.depth_of_tile()..];
    for walk in place.walks.iter().filter(|walk| !walk.packed) {
        let still = inside.iter().filter(|it| it.node.is_some() && !walk.moves(Some(it)));
        let times = steps / still.map(|level| level.trips).product::<f64>()
            * if walk.moves(place.rows()) { tile.rows as f64 } else { 1.0 }
            * if walk.moves(place.columns()) { (tile.columns / tile.vector_width) as f64 } else { 1.0 };
        if is_masked_by_lane(place, walk) {
            counts[Event::NarrowEdgeAccess] +=
                times * ((walk.set.reads + walk.set.writes) * tile.vector_width) as f64;
        } else {
            counts[Event::EdgeAccess] += times * walk.set.reads as f64;
            counts[Event::EdgeStore] += times * walk.set.writes as f64;
        }
    }
}

fn is_masked_by_lane(place: &Place, walk: &Walk) -> bool {
    walk.moves(place.columns())
        && (walk.set.leader.bytes < (LEAST_MASKED_BYTES as usize) || place.scatters(walk))
}

//! The data that moves between the caches.
//!
//! What one iteration of a loop touches is reused by the next if it fits in the cache. So the bytes
//! that enter a cache are the footprint of the outermost such loop, times how often it is entered.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;
use std::hash::{Hash, Hasher};

use fnv::{FnvHashMap, FnvHashSet, FnvHasher};

use super::Model;
use super::events::Event;
use super::place::{Place, Walk};
use super::work::Counts;
use crate::linear::Few;
use crate::plan::Loop;

/// Addresses this far apart share a set of the first cache. In the others the system's choice of pages decides.
const WAY_BYTES: f64 = 4096.0;

/// For each cache, the cycles of filling it for one statement, and of a line for each run of contiguous bytes.
#[derive(Clone, Default)]
pub(super) struct Fills([[f64; 2]; 3]);

impl Fills {
    pub fn add_to(&self, counts: &mut Counts) {
        let events = [
            [Event::FirstFill, Event::FirstRun],
            [Event::SecondFill, Event::SecondRun],
            [Event::ThirdFill, Event::ThirdRun],
        ];
        events
            .as_flattened()
            .iter()
            .zip(self.0.as_flattened())
            .for_each(|(event, count)| counts[*event] += count);
    }
}

/// What a walk touches from some level inward.
struct Footprint {
    bytes: f64,
    /// The bytes of cache that it occupies in effect. Rows that lie a large power of two apart share few sets.
    room: f64,
    /// The number of runs of contiguous bytes.
    runs: f64,
    /// Walks with the same key touch the same data.
    key: u64,
}

fn footprint(model: &Model, place: &Place, walk: &Walk, depth: usize) -> Footprint {
    let array = walk.set.leader.array;
    let first = depth.max(walk.recycling_depth).min(place.levels.len());
    let (inner, reach) = (&place.levels[first..], &place.reach[first]);

    let mut extents: Few<f64> = walk.set.spread.iter().map(|spread| spread + 1.0).collect();
    let mut touches = walk.set.reads.max(walk.set.writes) as f64;
    for (number, level) in inner.iter().enumerate() {
        if walk.moves(Some(level)) && inner[..number].iter().all(|outer| outer.axis != level.axis) {
            touches *= reach[level.axis];
            for (extent, step) in extents.iter_mut().zip(walk.steps(level.axis)) {
                *extent += step.abs() * (reach[level.axis] - 1.0);
            }
        }
    }
    // The box around a skewed walk is wider than what it can reach.
    for ((extent, spread), (row, _)) in
        extents.iter_mut().zip(&walk.set.spread).zip(&walk.set.leader.subscripts)
    {
        let steps = row
            .iter()
            .zip(&place.profile.typical.extents)
            .map(|(step, length)| step.abs() as f64 * (length - 1.0));
        *extent = extent.min(spread + 1.0 + steps.sum::<f64>());
    }
    let element = walk.set.leader.bytes as f64;
    let row = extents.last().copied().unwrap_or(1.0);
    let rows = (extents.iter().product::<f64>() / row).min(touches);
    let (bytes, runs) = if walk.packed {
        ((rows * row).min(touches) * element, 1.0)
    } else {
        (
            (rows * (row * element + model.machine.line_bytes - element))
                .min(touches * model.machine.line_bytes),
            rows,
        )
    };

    let mut key = FnvHasher::default();
    (array, walk.packed).hash(&mut key);
    for step in place.levels[..depth].iter().flat_map(|level| walk.steps(level.axis)) {
        key.write_i8(*step as i8);
    }
    // Sizes count as the same if they round to the same power of two.
    extents.iter().for_each(|extent| key.write_u8((((extent + 8.0) * SQRT_2) as u64).max(1).ilog2() as u8));
    let across =
        extents.iter().zip(&walk.set.leader.alignments).rev().skip(1).find(|(extent, _)| **extent > 1.0);
    let pitch = across.filter(|_| !walk.packed).map_or(0.0, |(_, alignment)| alignment.min(WAY_BYTES));
    Footprint { bytes, room: bytes.max(runs * pitch), runs, key: key.finish() }
}

type LoopKey = Option<*const Loop>;

fn loop_at(place: &Place, depth: usize) -> LoopKey {
    place.levels.get(depth).and_then(|level| level.node).map(std::ptr::from_ref)
}

/// The cache traffic of each statement. Within `most_depth` loops, all that is touched is taken to be loaded only once.
pub(super) fn count(model: &Model, places: &[Place], most_depth: usize) -> Vec<Fills> {
    // Footprints below the depth that fits the first cache are never asked for.
    let known: Vec<Vec<OnceCell<Vec<Footprint>>>> =
        places.iter().map(|place| (0..=place.levels.len()).map(|_| OnceCell::new()).collect()).collect();
    let footprints = |number: usize, depth: usize| {
        let place = &places[number];
        known[number][depth]
            .get_or_init(|| place.walks.iter().map(|walk| footprint(model, place, walk, depth)).collect())
    };

    // What one iteration of the loop at this depth touches.
    let mut iterations = FnvHashMap::default();
    let mut iteration_bytes = |place: &Place, depth: usize| {
        let own = loop_at(place, depth);
        *iterations.entry((depth, own)).or_insert_with(|| {
            let is_inside = |number: &usize| {
                loop_at(&places[*number], depth) == own && depth < places[*number].levels.len()
            };
            let touched =
                (0..places.len()).filter(is_inside).flat_map(|number| footprints(number, depth + 1));
            let mut rooms: Few<_> = touched.rev().map(|footprint| (footprint.key, footprint.room)).collect();
            rooms.sort_by_key(|(key, _)| *key);
            rooms.dedup_by_key(|(key, _)| *key);
            rooms.iter().map(|(_, room)| room).sum::<f64>()
        })
    };

    let mut fills = vec![Fills::default(); places.len()];
    let mut counted = FnvHashSet::with_capacity_and_hasher(
        3 * places.iter().map(|it| it.walks.len()).sum::<usize>(),
        Default::default(),
    );
    for (number, place) in places.iter().enumerate() {
        let mut depth = 0;
        for (level, cache) in model.machine.caches.iter().enumerate().rev() {
            while depth < place.levels.len().min(most_depth)
                && iteration_bytes(place, depth) > cache.usable_bytes
            {
                depth += 1;
            }
            for (walk, footprint) in place.walks.iter().zip(footprints(number, depth)) {
                let is_cached_anyway = depth == 0 && footprint.bytes < cache.usable_bytes / 4.0;
                if !is_cached_anyway && counted.insert((level, loop_at(place, depth), footprint.key)) {
                    let written_back = if walk.set.writes > 0 { 1.5 } else { 1.0 };
                    let rate = place.entries(depth) * written_back / cache.bytes_per_cycle;
                    fills[number].0[level][0] += rate * footprint.bytes;
                    fills[number].0[level][1] += rate * footprint.runs * model.machine.line_bytes;
                }
            }
        }
    }
    fills
}

/// The bytes of the temporaries that these places write.
pub(super) fn fresh_bytes(model: &Model, places: &[Place]) -> f64 {
    let mut temporaries = BTreeMap::new();
    for place in places {
        for walk in place.walks.iter().filter(|walk| walk.set.writes > 0) {
            if model.is_temporary(walk.set.leader.array) {
                temporaries.insert(walk.set.leader.array, footprint(model, place, walk, 0).bytes);
            }
        }
    }
    temporaries.values().sum()
}

//! What the core does in one innermost loop: its steps, its entries, and the work around a register tile.

use super::edges;
use super::events::Event;
use super::place::{Level, Place};
use super::step::Step;
use super::vectorizer::{gain_along_rows, gain_within_iteration, is_vectorized, lanes_of_loop};
use super::work::Counts;
use super::{Code, Model};
use crate::linear::only_counter;

const LONGEST_REMAINDER: f64 = 7.0;

/// A loop that `has_borders` in it is the source's, with all its clamps.
pub(super) fn count(model: &Model, body: &[Place], heaviest: &Place, has_borders: bool) -> Counts {
    let sweep = heaviest.sweep();
    let is_ragged = sweep.is_some_and(|level| heaviest.is_ragged(level));
    let trips = sweep.map_or(1.0, |level| 1.0 / (1.0 / level.trips + heaviest.exits[level.axis]));
    let is_whole = sweep.is_some_and(|level| level.trips >= heaviest.reach[0][level.axis]);
    // The runs of a loop over a triangle have half its length on average.
    let is_halved = is_ragged && is_whole && heaviest.profile.typical.fill < 1.0;
    let trips = if is_halved { (trips / 2.0).max(1.0) } else { trips };

    // LLVM cannot bound a clamped address, and so cannot check it for overlap.
    let is_unchecked = has_borders && heaviest.profile.clamped > 0 && !model.scop.alias_groups.is_empty();
    let is_vectorized = heaviest.tile.is_none() && !is_unchecked && is_vectorized(model, body);
    let mut step = Step::of(model, body, heaviest, is_vectorized);
    let mut counts = Counts::default();

    let instances = heaviest.profile.instances() / heaviest.copies(|_| true);
    let instances_in_step = match heaviest.tile {
        Some(tile) => {
            edges::count(model, body, heaviest, tile, &step.each, &mut counts);
            body.iter().for_each(|place| count_packing(place, &mut counts));
            step.entry[Event::TileEntry] += 1.0;
            (tile.rows * tile.columns) as f64 * gain_along_rows(model, body)
        }
        None if is_vectorized => {
            let lanes = lanes_of_loop(model, body);
            step.entry[Event::VectorEntry] += 1.0;
            step.entry[Event::SumOfLanes] *= f64::from(trips >= lanes);
            if has_borders {
                let clamped: usize = body.iter().map(|place| place.profile.clamped).sum();
                step.each[Event::GatheredElement] += clamped as f64 * lanes;
            }
            let counter = sweep.and_then(|level| only_counter(&level.member.rows[&heaviest.id]));
            let left = match counter.filter(|_| is_whole && !is_ragged) {
                _ if trips < lanes && model.code != Code::LuckySource => trips,
                Some(counter) => model.remainder(heaviest.profile, counter, lanes).left,
                None if is_ragged && model.code == Code::UnluckyGenerated => lanes - 1.0,
                None if is_ragged => (lanes - 1.0) / 2.0,
                None => trips % lanes,
            };
            // LLVM runs most of a long remainder in narrower vectors, and the rest one by one.
            let alone = left.min(trips).min(LONGEST_REMAINDER);
            if alone > 0.0 {
                counts.add(&Step::of(model, body, heaviest, false).each, instances / trips * alone);
            }
            trips / ((trips - alone) / lanes).max(f64::from(alone < trips))
        }
        // What runs between the steps of a tile waits for the last, and the next waits for it.
        None if heaviest.interrupts_tile => {
            counts[Event::Wait] += heaviest.profile.instances() * heaviest.profile.latency;
            1.0
        }
        None => gain_within_iteration(model, heaviest),
    };
    counts.add(&step.each, instances / instances_in_step);

    let points_in_step = heaviest.levels.iter().rev().take_while(|it| it.node.is_none()).map(|it| it.trips);
    let runs = instances
        / trips
        / heaviest.tile.map_or(points_in_step.product(), |it| (it.rows * it.columns) as f64);
    step.entry[Event::LoopEntry] += 1.0;
    step.entry[Event::RaggedEntry] += f64::from(is_ragged);
    step.entry[Event::CutEntry] += f64::from(sweep.is_some() && !is_whole && heaviest.tile.is_none());
    counts.add(&step.entry, runs);

    let is_outer = |level: &Level| {
        level.node.is_some() && !heaviest.unrolls(level) && !sweep.is_some_and(|it| std::ptr::eq(it, level))
    };
    let outer = heaviest.levels.iter().enumerate().filter(|(_, level)| is_outer(level));
    counts[Event::OuterEntry] += outer.map(|(depth, _)| heaviest.entries(depth)).sum::<f64>();
    counts
}

fn count_packing(place: &Place, counts: &mut Counts) {
    let is_tile = |level: &Level| level.node.is_some_and(|node| node.step > 1);
    let first_tile = place.levels.iter().position(is_tile).unwrap_or(0);
    for walk in place.walks.iter().filter(|walk| walk.packed && !walk.is_repeated) {
        let levels = place.levels.iter().enumerate();
        let counted = levels.filter(|(depth, level)| *depth < first_tile || walk.moves(Some(level)));
        let elements = counted.map(|(_, level)| level.trips).product::<f64>() * walk.set.reads as f64;
        let is_strided = walk.strides(place.rows()) || walk.strides(place.columns());
        let event = if is_strided { Event::StridedPacking } else { Event::Packing };
        counts[event] += elements / place.profile.typical.fill;
    }
}

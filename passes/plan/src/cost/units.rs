//! The cycles that the processor's units need for the body of one innermost loop.

use super::edges::{LEAST_MASKED_BYTES, MASKED_STORE, leftovers};
use super::place::{Level, Place, Walk};
use super::vectorizer::{gain_along_rows, is_vectorized, lanes_across_copies, lanes_of_loop};
use super::{Code, Model};
use crate::machine::{ISSUE_WIDTH, LOAD_PORTS};

/// The cycles from a store until a load has its value.
const FORWARDING: f64 = 6.0;
/// The further cycles of a load that overlaps two recent stores, and so gets its value from neither.
const STRADDLING_LOAD: f64 = 2.0;
/// The cycles to enter and leave a loop; a vectorized one also has its remainder to do.
const LOOP_ENTRY: f64 = 10.0;
const VECTOR_LOOP_ENTRY: f64 = 30.0;
/// The cycles that each element of a vector takes if it is loaded or stored on its own.
const SCATTERED_ELEMENT: f64 = 1.2;
/// The same if its address must first be taken out of a vector.
const GATHERED_ELEMENT: f64 = 1.8;
/// The cycles to turn a vector round.
const REVERSAL: f64 = 1.0;
/// Every instruction costs a little even beside a busier unit, and a load twice that, which favours the leaner tile.
const FRICTION: f64 = 0.04;
/// Units stay busy only if there are this many more independent chains than their latency asks for.
const SLACK: f64 = 1.25;
/// The instructions that test the bounds of one tile for one statement.
const TILE_TESTS: f64 = 12.0;
/// How many addresses can stay in registers.
const POINTER_REGISTERS: f64 = 14.0;
/// The cycles to take one lane out of its vectors and to put its result back.
const SINGLE_LANE: f64 = 8.0;
/// How many times as long its operation then takes: in scalar code, the work around a call runs beside it.
const IN_A_LANE: f64 = 1.4;
/// The further cycles of a store that lies behind a branch.
const UNSURE_STORE: f64 = 2.0;
/// The cycles of a store in extended precision.
const EXTENDED_STORE: f64 = 10.0;
/// Among interleaved rows the back end turns conditional moves into branches, which are mispredicted.
const SCALAR_CHOICE: f64 = 2.0;
/// How seldom a branch of unknown odds may be taken.
const LEAST_ODDS: f64 = 1.0 / 16.0;
/// The further cycles of an access to another row than the last, for its page and its cache set. The original is not
/// charged them: the length of its rows may be a lucky one.
const NEW_ROW: f64 = 1.5;
/// So many rows can be walked side by side without that.
const ROWS_AT_HAND: f64 = 8.0;
/// The cycles to pack an element.
const PACKING: f64 = 1.5;
/// How many instructions the processor has in flight.
const IN_FLIGHT: f64 = 200.0;
/// How many operations on vectors can wait for their operands.
const WAITING_OPERATIONS: f64 = 96.0;
/// How many iterations of a register tile the processor has in flight.
const OVERLAPPING_STEPS: f64 = 4.0;

#[derive(Default)]
struct Demand {
    busy: f64,
    operations: f64,
    loads: f64,
    stores: f64,
    latency: f64,
    /// The cycles of building vectors from clamped addresses, which other units do.
    gathering: f64,
    registers: f64,
    pointers: f64,
    /// The cycles spent once for each run of the loop.
    entry: f64,
}

impl Demand {
    fn cycles(&self) -> f64 {
        let instructions = self.operations + self.loads + self.stores + 1.0;
        let bounds =
            [self.busy, self.loads / LOAD_PORTS, self.stores, instructions / ISSUE_WIDTH - 1.0, self.latency];
        bounds.into_iter().fold(self.gathering.max(0.5), f64::max) + FRICTION * (instructions + self.loads)
    }
}

/// A loop that `has_borders` in it is the source's, with all its clamps.
pub(super) fn cycles(model: &Model, body: &[Place], has_borders: bool) -> f64 {
    let Some(heaviest) = body.iter().max_by(|a, b| a.profile.instances().total_cmp(&b.profile.instances()))
    else {
        return 0.0;
    };
    let trips = heaviest.sweep().map_or(1.0, |level| 1.0 / (1.0 / level.trips + heaviest.exits[level.axis]));
    let mut demand = Demand::default();
    let usual = body.iter().filter(|place| !place.profile.is_border || place.id == heaviest.id);
    // LLVM cannot bound a clamped address, and so cannot check it for overlap.
    let is_unchecked = has_borders && heaviest.profile.clamped > 0 && !model.scop.alias_groups.is_empty();
    let is_vectorized = heaviest.tile.is_none() && !is_unchecked && is_vectorized(model, body);
    usual.for_each(|place| add_statement(model, place, is_vectorized, &mut demand));

    let (per_iteration, extra) = match heaviest.tile {
        Some(tile) => {
            // Without fused multiply-adds, products and copies of their operands need registers too.
            demand.registers += if model.machine.has_fma { 0.0 } else { 2.0 };
            // What does not fit is spilled and reloaded.
            let spilled = (demand.registers - model.machine.registers as f64).max(0.0);
            demand.busy += 2.0 * spilled;
            demand.loads += 2.0 * (demand.pointers - POINTER_REGISTERS).max(0.0);
            // Without a loop inside it, each tile pays for finding out which of its lanes run.
            let is_swept = heaviest.sweep().and_then(|level| level.node).is_some_and(|node| node.step == 1);
            if !is_swept {
                demand.operations += TILE_TESTS * body.len() as f64;
            }
            (
                (tile.rows * tile.columns) as f64 * gain_along_rows(model, body),
                body.iter().map(packing).sum::<f64>()
                    + leftovers(heaviest, tile, demand.cycles() / (tile.rows * tile.columns) as f64),
            )
        }
        None if is_vectorized => {
            demand.entry = if model.code == Code::LuckySource { 0.0 } else { VECTOR_LOOP_ENTRY };
            if has_borders {
                let clamped: usize = body.iter().map(|place| place.profile.clamped).sum();
                demand.gathering = clamped as f64 * lanes_of_loop(model, body) * GATHERED_ELEMENT;
            }
            (lanes_of_loop(model, body).min(trips), 0.0)
        }
        // What runs between the steps of a tile waits for the last, and the next waits for it.
        None if heaviest.interrupts_tile => (1.0, heaviest.profile.instances() * heaviest.profile.latency),
        None => (lanes_across_copies(model, heaviest), 0.0),
    };
    let instances = heaviest.profile.instances() / heaviest.copies(|_| true);
    let points_in_step = heaviest.levels.iter().rev().take_while(|it| it.node.is_none()).map(|it| it.trips);
    let runs = instances / trips / heaviest.tile.map_or(points_in_step.product(), |_| per_iteration);
    instances / per_iteration * demand.cycles() + runs * (LOOP_ENTRY + demand.entry) + extra
}

/// The further cycles of a store that lies behind a branch.
fn unsure_store(walk: &Walk, lanes: f64, is_tile: bool) -> f64 {
    // An element that is tested before it is written, as a maximum is, seldom changes.
    if lanes == 1.0 || (is_tile && walk.reads > 0) {
        UNSURE_STORE
    } else if walk.reference.bytes < LEAST_MASKED_BYTES {
        lanes * UNSURE_STORE
    } else if is_tile {
        // Neighbours mostly take the same way, and then need no mask.
        MASKED_STORE / 3.0
    } else {
        MASKED_STORE
    }
}

fn add_statement(model: &Model, place: &Place, is_vectorized: bool, demand: &mut Demand) {
    let (rows, vectors, width) = place.tile.map_or((1.0, 1.0, 1.0), |tile| {
        (tile.rows as f64, (tile.columns / tile.vector_width) as f64, tile.vector_width as f64)
    });
    let (sweep, copies) = (place.sweep(), place.copies(|_| true));
    // Vectors run all branches. A plan must also win if scalar code nearly never takes the costly ones.
    let skipped = if width > 1.0 || is_vectorized { 0.0 } else { 1.0 - LEAST_ODDS };
    demand.busy +=
        copies * rows * vectors * (place.profile.busy - skipped * place.profile.busy_behind_branches);
    if width > 1.0 && place.profile.busy_in_each_lane > 0.0 {
        demand.busy += rows
            * vectors
            * ((width * IN_A_LANE - 1.0) * place.profile.busy_in_each_lane + width * SINGLE_LANE);
    }
    if place.tile.is_some() && width == 1.0 {
        demand.busy += rows * place.profile.choices as f64 * SCALAR_CHOICE;
    }
    demand.operations += copies * rows * vectors * place.profile.operations as f64;
    demand.registers += f64::from(place.profile.operations > 1);

    // What a step of a tile passes from one statement to the next never leaves the registers.
    let is_passed_on = |walk: &&Walk| {
        place.tile.is_some()
            && walk.moves(sweep)
            && sweep.is_some_and(|level| model.is_recycled(walk.reference.array, level))
    };
    for walk in place.walks.iter().filter(|walk| !is_passed_on(walk)) {
        let (by_row, by_column) = (walk.moves(place.rows()), walk.moves(place.columns()));
        let count = if by_row { rows } else { 1.0 }
            * if by_column { vectors } else { 1.0 }
            * place.copies(|level| walk.moves(Some(level)));
        let scattered = by_column && !walk.packed && walk.strides(place.columns());
        let each = if scattered { width * SCATTERED_ELEMENT } else { 0.0 };
        let each_read = walk.interleaving(place.columns()).map_or(each, |stride| each.min(stride));
        let (reads, writes) = (count * walk.reads as f64, count * walk.writes as f64);
        let writes_all_fields = walk.interleaving(place.columns()).is_some_and(|it| walk.writes as f64 >= it);
        let shuffling = reads * each_read + writes * if writes_all_fields { each_read } else { each };
        if !walk.moves(sweep) && !walk.may_be_skipped {
            demand.registers += reads.max(writes);
            demand.entry += (reads + writes + shuffling) / place.sweeps_without_moving(walk);
            continue;
        }
        demand.pointers += if walk.strides(place.rows()) && !walk.packed { rows } else { 1.0 };
        demand.loads += reads;
        if scattered && walk.changes_rows(place.columns()) {
            demand.busy += (count * width - ROWS_AT_HAND).max(0.0) * NEW_ROW;
        }
        if place.tile.is_none() && !place.is_as_written && walk.changes_rows(sweep) {
            let rows = walk
                .spread
                .iter()
                .rev()
                .skip(1)
                .map(|spread| spread + 1.0)
                .product::<f64>()
                .min(reads.max(1.0));
            let is_in_table = model.scop.row_table(walk.reference.array).is_some();
            demand.busy += rows * if is_in_table { 2.0 * NEW_ROW } else { NEW_ROW };
        }
        demand.stores += writes * if walk.reference.bytes > 8 { EXTENDED_STORE } else { 1.0 };
        demand.busy += shuffling;
        let slides = |level| walk.moves(level) && !walk.strides(level);
        if width > 1.0 && walk.writes > 0 && slides(sweep) && slides(place.columns()) {
            demand.busy += reads * STRADDLING_LOAD;
        }
        if is_vectorized {
            demand.busy += if walk.runs_backward(sweep) { (reads + writes) * REVERSAL } else { 0.0 };
            demand.busy += walk.interleaving(sweep).map_or(0.0, |stride| (reads + writes) * stride / 2.0);
        }
        if walk.may_be_unwritten {
            let lanes = if is_vectorized { model.machine.lanes(place.profile.widest) as f64 } else { width };
            demand.busy += writes * unsure_store(walk, lanes, place.tile.is_some());
        }
        // What all rows use is held through the step; what all columns use, through its row.
        demand.registers += if by_row { f64::from(!by_column) * walk.reads as f64 } else { reads };
        if by_column && !by_row && walk.writes > 0 {
            demand.latency = demand.latency.max(rows * place.profile.latency / OVERLAPPING_STEPS);
        }
    }

    // The copies of an unrolled window wait for each other, and only so many of their chains overlap.
    let chain = place.copies(|level| place.walks.iter().all(|it| it.writes == 0 || !it.moves(Some(level))));
    if is_vectorized && chain > 1.0 && !place.profile.is_reduction {
        let overlapping = (WAITING_OPERATIONS / (copies * place.profile.operations as f64)).max(1.0);
        demand.latency = demand.latency.max(chain * place.profile.latency / overlapping);
    }

    // A statement whose result stays in place waits for it, whatever order is allowed.
    let stays = place.walks.iter().any(|walk| walk.reads > 0 && walk.writes > 0 && !walk.moves(sweep));
    let node = sweep.and_then(|level| level.node);
    let reorderable = place.tile.is_none() && place.is_unordered();
    if stays && !reorderable {
        let shared_by_rows = |walk: &Walk| walk.writes > 0 && !walk.moves(place.rows());
        let rows = if place.walks.iter().any(shared_by_rows) { rows } else { 1.0 };
        demand.latency = demand.latency.max(rows * chain * place.profile.latency * SLACK * exposed(place));
    } else if !reorderable && node.is_some_and(|node| node.carries.chains.contains(&place.id)) {
        // In a plain loop LLVM hands the result on in a register.
        let forwarding = if place.tile.is_some() { FORWARDING } else { 0.0 };
        demand.latency = demand.latency.max(place.profile.latency + forwarding);
    }
}

/// The share of a chain's latency that the processor cannot hide by starting on the next chain.
fn exposed(place: &Place) -> f64 {
    let stays = |level: &&Level| place.walks.iter().all(|walk| walk.writes == 0 || !walk.moves(Some(level)));
    let steps: f64 = place.levels.iter().rev().take_while(stays).map(|level| level.trips).product();
    let instructions = steps * (place.profile.operations + place.profile.references.len()) as f64;
    if place.tile.is_some() || steps == 1.0 { 1.0 } else { (instructions / IN_FLIGHT).min(1.0) }
}

fn packing(place: &Place) -> f64 {
    let packed = |walk: &Walk| {
        let first_tile =
            place.levels.iter().position(|level| level.node.is_some_and(|node| node.step > 1)).unwrap_or(0);
        let levels = place.levels.iter().enumerate();
        let counted = levels.filter(|(depth, level)| *depth < first_tile || walk.moves(Some(level)));
        counted.map(|(_, level)| level.trips).product::<f64>() * walk.reads as f64 * PACKING
            / place.profile.typical.fill
    };
    place.walks.iter().filter(|walk| walk.packed).map(packed).sum()
}

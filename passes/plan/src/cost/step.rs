//! What one step of an innermost loop asks of the core: an iteration, a vector of them, or a step of a register tile.

use hedra_scop::{ArrayId, LEAST_MASKED_BYTES};

use super::events::Event;
use super::place::{Level, Place, Walk};
use super::work::Counts;
use super::{Code, Model};

/// The cycles from a store until a load has its value.
const FORWARDING: f64 = 6.0;
/// To keep the ports busy, a tile needs this many times the independent chains that the latency requires.
const SLACK: f64 = 1.25;
/// How many addresses can stay in registers.
const POINTER_REGISTERS: f64 = 14.0;
/// A store in extended precision takes as long as this many others.
const EXTENDED_STORE: f64 = 10.0;
/// How seldom a branch of unknown odds may be taken.
const LEAST_ODDS: f64 = 1.0 / 16.0;
/// How often the lanes of a vector take different ways. Only then does a tile store under a mask.
const DIVERGENCE: f64 = 1.0 / 3.0;
/// How many rows the prefetchers follow at once.
const ROWS_AT_HAND: f64 = 8.0;
/// The entries of the first TLB.
const PAGES_AT_HAND: f64 = 64.0;
/// How many instructions the processor has in flight.
const IN_FLIGHT: f64 = 320.0;
/// How many operations on vectors can wait for their operands.
const WAITING_OPERATIONS: f64 = 96.0;
/// How many iterations of a register tile the processor has in flight.
const OVERLAPPING_STEPS: f64 = 4.0;
/// Into how many vectors LLVM splits a sum that it may reorder.
const PARTIAL_SUMS: f64 = 4.0;

#[derive(Default)]
pub(super) struct Step {
    pub each: Counts,
    /// What happens once for each run of the loop.
    pub entry: Counts,
    is_vectorized: bool,
    operations: f64,
    loads: f64,
    stores: f64,
    registers: f64,
    pointers: f64,
    /// The arrays whose neighbouring elements it has loaded whole, to take their fields apart.
    loaded_whole: Vec<ArrayId>,
}

/// The rows of a register tile, its vectors in a row, and their lanes. All are 1 outside a tile.
#[derive(Clone, Copy)]
struct Shape {
    rows: f64,
    vectors: f64,
    width: f64,
}

impl Step {
    pub fn of(model: &Model, body: &[Place], heaviest: &Place, is_vectorized: bool) -> Self {
        let mut step = Self { is_vectorized, ..Self::default() };
        for place in body.iter().filter(|place| !place.profile.is_border || place.id == heaviest.id) {
            let shape = place.tile.map_or(Shape { rows: 1.0, vectors: 1.0, width: 1.0 }, |tile| Shape {
                rows: tile.rows as f64,
                vectors: (tile.columns / tile.vector_width) as f64,
                width: tile.vector_width as f64,
            });
            step.add_operations(model, place, shape);
            // What a step of a tile passes from one statement to the next never leaves the registers.
            let is_passed_on = |walk: &&Walk| {
                let sweep = place.sweep().filter(|_| place.tile.is_some());
                walk.moves(sweep)
                    && sweep.is_some_and(|level| model.is_recycled(walk.set.leader.array, level))
            };
            for walk in place.walks.iter().filter(|walk| !walk.is_repeated && !is_passed_on(walk)) {
                step.add_accesses(model, place, walk, shape);
            }
            step.add_chains(place, shape);
        }
        if heaviest.tile.is_some() {
            // Without fused multiply-adds, a product needs a register. Before AVX, so does a copy of its operand.
            if !model.machine.has_fma {
                step.registers += if model.machine.vector_bytes >= 32 { 1.0 } else { 2.0 };
            }
            step.each[Event::Spill] += (step.registers - model.machine.registers as f64).max(0.0);
            step.loads += 2.0 * (step.pointers - POINTER_REGISTERS).max(0.0);
            // Without a loop inside it, each tile pays for finding out which of its lanes run.
            if heaviest.sweep().and_then(|level| level.node).is_none_or(|node| node.step != 1) {
                step.each[Event::TileTest] += body.len() as f64;
            }
        }
        let instructions = step.operations + step.loads + step.stores + 1.0;
        step.each[Event::Load] = step.loads / model.machine.load_ports;
        step.each[Event::Store] = step.stores;
        step.each[Event::Issue] = (instructions / model.machine.issue_width - 1.0).max(0.5);
        step.each[Event::Instruction] = instructions;
        step.each[Event::LoadInstruction] = step.loads;
        step
    }

    fn add_operations(&mut self, model: &Model, place: &Place, Shape { rows, vectors, width }: Shape) {
        let (profile, times) = (place.profile, place.copies(|_| true) * rows * vectors);
        let costly = profile.busy_dividing + profile.busy_calling;
        // Vectors run all branches. A plan must also win if scalar code nearly never takes the costly ones.
        let skipped = if width > 1.0 || self.is_vectorized { 0.0 } else { 1.0 - LEAST_ODDS };
        let taken = if costly > 0.0 { 1.0 - skipped * profile.busy_behind_branches / costly } else { 1.0 };
        self.each[Event::Arithmetic] += times * (profile.busy - costly);
        self.each[Event::Division] += times * taken * profile.busy_dividing;
        self.each[Event::Call] += times * taken * profile.busy_calling;
        if width > 1.0 && profile.busy_in_each_lane > 0.0 {
            self.each[Event::InLane] += times * (width - 1.0) * profile.busy_in_each_lane;
            self.each[Event::LaneExtraction] += times * width;
        }
        if place.tile.is_some() && width == 1.0 {
            self.each[Event::ScalarChoice] += rows * profile.choices as f64;
        }
        if width > 1.0 || self.is_vectorized {
            let lanes = if self.is_vectorized { model.lanes(profile.widest) } else { width };
            self.each[Event::GatheredElement] += times * lanes * profile.lookups as f64;
        } else {
            self.loads += times * profile.lookups as f64;
        }
        self.operations += times * profile.operations as f64;
        self.registers += f64::from(profile.operations > 1);
    }

    fn add_accesses(&mut self, model: &Model, place: &Place, walk: &Walk, shape: Shape) {
        let (Shape { rows, vectors, width }, sweep) = (shape, place.sweep());
        let (by_row, by_column) = (walk.moves(place.rows()), walk.moves(place.columns()));
        let count = if by_row { rows } else { 1.0 }
            * if by_column { vectors } else { 1.0 }
            * place.copies(|level| walk.moves(Some(level)));
        let (reads, writes) = (count * walk.set.reads as f64, count * walk.set.writes as f64);
        let is_scattered = place.scatters(walk);
        let (scattered, shuffles) = match walk.interleaving(place.columns()).filter(|stride| *stride <= width)
        {
            _ if !is_scattered => (0.0, 0.0),
            Some(stride) if walk.set.writes as f64 >= stride => (0.0, (reads + writes) * stride),
            // Other fields come out of the same vectors.
            Some(_) if self.loaded_whole.contains(&walk.set.leader.array) => (writes * width, reads),
            Some(stride) => {
                self.loaded_whole.push(walk.set.leader.array);
                (writes * width, reads * stride)
            }
            None => ((reads + writes) * width, 0.0),
        };
        let is_rare = model.code == Code::LuckySource && walk.set.may_be_unwritten && !self.is_vectorized;
        let writes = if is_rare { LEAST_ODDS * writes } else { writes };
        if !walk.moves(sweep) && !walk.set.may_be_skipped {
            self.registers += reads.max(writes);
            self.entry[Event::Transfer] +=
                (reads + writes + scattered + shuffles) / place.sweeps_without_moving(walk);
            self.entry[Event::SumOfLanes] += f64::from(self.is_vectorized && walk.set.writes > 0);
            return;
        }
        self.pointers += if walk.strides(place.rows()) && !walk.packed { rows } else { 1.0 };
        self.loads += reads;
        self.stores += writes * if walk.set.leader.bytes > 8 { EXTENDED_STORE } else { 1.0 };
        // Elements of one or two bytes take more instructions to move between lanes.
        let narrow = if walk.set.leader.bytes < (LEAST_MASKED_BYTES as usize) { 2.0 } else { 1.0 };
        // Short runs do not reach the rate of several ports.
        let ports = if model.code == Code::UnluckyGenerated { 2.0 } else { model.machine.float_ports };
        self.each[Event::ScatteredElement] += narrow * scattered * 2.0 / ports;
        self.each[Event::Shuffle] += shuffles;
        if is_scattered && walk.set.may_be_skipped {
            // Each row has its own mask, and so shares no load with the others.
            self.each[Event::GuardedElement] += (reads + writes) * width * if by_row { 1.0 } else { rows };
        }
        if is_scattered && walk.changes_rows(place.columns()) {
            self.each[Event::NewRowOfLane] += (count * width - ROWS_AT_HAND).max(0.0);
        }
        if walk.changes_rows(sweep) && !walk.packed && place.pages_of(walk) > PAGES_AT_HAND {
            self.each[Event::NewPage] += if by_row && walk.changes_rows(place.rows()) { rows } else { 1.0 };
        }
        // The original is not charged for this, since its rows may happen to avoid cache conflicts.
        if place.tile.is_none() && !place.is_as_written && walk.changes_rows(sweep) {
            let rows: f64 = walk.set.spread.iter().rev().skip(1).map(|spread| spread + 1.0).product();
            let is_in_table = model.scop.row_table(walk.set.leader.array).is_some();
            self.each[Event::NewRow] += rows.min(reads.max(1.0)) * if is_in_table { 2.0 } else { 1.0 };
        }
        let slides = |level| walk.moves(level) && !walk.strides(level);
        if width > 1.0 && walk.set.writes > 0 && slides(sweep) && slides(place.columns()) {
            self.each[Event::StraddlingLoad] += reads;
        }
        if self.is_vectorized {
            self.each[Event::Reversal] += if walk.runs_backward(sweep) { reads + writes } else { 0.0 };
            self.each[Event::LoopShuffle] +=
                walk.interleaving(sweep).map_or(0.0, |it| narrow * (reads + writes) * it / 2.0);
        }
        if walk.set.may_be_unwritten {
            let lanes = if self.is_vectorized { model.lanes(place.profile.widest) } else { width };
            let (event, count) = unsure_store(walk, lanes, place.tile.is_some());
            self.each[event] += writes * count;
        }
        // What all rows use is held through the step; what all columns use, through its row.
        self.registers += if by_row { f64::from(!by_column) * walk.set.reads as f64 } else { reads };
        if by_column && !by_row && walk.set.writes > 0 {
            self.wait(rows * place.profile.latency / OVERLAPPING_STEPS);
        }
    }

    fn add_chains(&mut self, place: &Place, shape: Shape) {
        let (profile, sweep) = (place.profile, place.sweep());
        // The copies of an unrolled window wait for each other, and only so many of their chains overlap.
        let chain =
            place.copies(|level| place.walks.iter().all(|it| it.set.writes == 0 || !it.moves(Some(level))));
        if self.is_vectorized && chain > 1.0 && !profile.is_reduction {
            let overlapping = WAITING_OPERATIONS / (place.copies(|_| true) * profile.operations as f64);
            self.wait(chain * profile.latency / overlapping.max(1.0));
        }

        // A statement whose result stays in place waits for it.
        let stays =
            place.walks.iter().any(|walk| walk.set.reads > 0 && walk.set.writes > 0 && !walk.moves(sweep));
        let node = sweep.and_then(|level| level.node);
        if place.tile.is_none() && place.is_unordered() {
            self.wait(if stays { profile.latency / PARTIAL_SUMS } else { 0.0 });
        } else if stays {
            let is_still =
                |level: &&Level| place.walks.iter().all(|it| it.set.writes == 0 || !it.moves(Some(level)));
            let steps = place.levels.iter().rev().take_while(is_still).map(|level| level.trips).product();
            let shared_by_rows = |walk: &Walk| walk.set.writes > 0 && !walk.moves(place.rows());
            let rows = if place.walks.iter().any(shared_by_rows) { shape.rows } else { 1.0 };
            self.wait(
                rows * chain
                    * profile.latency
                    * if place.tile.is_some() { SLACK } else { exposed(place, steps) },
            );
        } else if node.is_some_and(|node| node.carries.chains.contains(&place.id)) {
            // In a plain loop LLVM hands the result on in a register. In a tile it is one load among others.
            let steps = sweep.map_or(1.0, |level| level.trips);
            self.wait(if place.tile.is_some() {
                profile.latency_in_order + FORWARDING
            } else {
                profile.latency * exposed(place, steps)
            });
        }
    }

    fn wait(&mut self, cycles: f64) {
        self.each[Event::Chain] = self.each[Event::Chain].max(cycles);
    }
}

/// What a store behind a branch amounts to.
fn unsure_store(walk: &Walk, lanes: f64, is_tile: bool) -> (Event, f64) {
    // An element that is tested before it is written, as a maximum is, seldom changes.
    if lanes == 1.0 || (is_tile && walk.set.reads > 0) {
        (Event::UnsureStore, 1.0)
    } else if walk.set.leader.bytes < (LEAST_MASKED_BYTES as usize) {
        (Event::UnsureStore, lanes)
    } else {
        (Event::MaskedStore, if is_tile { DIVERGENCE } else { 1.0 })
    }
}

/// The share of a chain's latency that the processor cannot hide by starting on the next chain.
fn exposed(place: &Place, steps: f64) -> f64 {
    let instructions = steps * place.profile.instructions() as f64;
    if steps == 1.0 { 1.0 } else { instructions / (instructions + IN_FLIGHT) }
}

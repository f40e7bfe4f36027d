//! The cost model. It counts the events of a plan at given sizes: what keeps the core's units busy, the chains that it
//! waits for and the bytes that it moves between caches. `events.rs` has their weights.

mod edges;
mod events;
mod memory;
mod place;
mod room;
mod step;
mod units;
mod vectorizer;
mod work;

use hedra_scop::{ArrayId, ArrayKind, Scop, StmtId};

use events::Event;
use place::{Level, Place};
use work::Part;
pub(crate) use work::Work;

use super::group::Group;
use super::linear::dot;
use super::machine::Machine;
use super::plan::Plan;
use super::profile::{Profile, Profiles};

pub(super) struct Model<'a> {
    pub scop: &'a Scop,
    pub machine: &'a Machine,
    pub profiles: &'a Profiles,
    /// The cycles that the SCoP takes as it is written; 0 until they are known.
    pub original: f64,
    pub code: Code,
}

/// What kind of code a plan stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Code {
    Generated,
    /// Generated code at its worst: every loop has the longest possible remainder.
    UnluckyGenerated,
    Source,
    /// The source at its best: no loop has a remainder, and conditional stores are rare.
    LuckySource,
}

impl Code {
    fn is_source(self) -> bool {
        matches!(self, Code::Source | Code::LuckySource)
    }
}

/// What is left of a loop that runs in groups of several iterations.
struct Remainder {
    /// How likely it is that anything is.
    odds: f64,
    left: f64,
    /// The iterations that the last group lacks.
    idle: f64,
}

/// Tiles make more code and take longer to compile, so each must save this share of the original time.
const COST_OF_CODE: f64 = 1e-4;
/// The same for each further copy of a statement that unswitching makes.
const COST_OF_COPY: f64 = 5e-4;

/// The penalty for tiling a statement with quotients or remainders: its bounds are slow, and its strides unknown.
const TILED_QUOTIENTS: f64 = 10.0;

/// This share of the lengths in programs are multiples of a large power of two.
const ROUND_LENGTHS: f64 = 0.5;

/// A plan within this factor of keeping the arithmetic units full leaves nothing to search for.
const NEAR_LIMIT: f64 = 1.3;

impl Model<'_> {
    /// What happens before the first loop starts.
    fn set_up(&self, plan: &Plan) -> Part {
        let mut part = Part::default();
        part.counts[Event::Start] = 1.0;
        if self.code.is_source() {
            return part;
        }
        let rows_of = |array: ArrayId| {
            let reached = self.profiles.values().flat_map(|profile| {
                let own = profile.references.iter().filter(move |reference| reference.array == array);
                own.filter_map(|it| it.subscripts.first())
                    .map(|(row, _)| dot(row, &profile.typical.extents).abs())
            });
            reached.fold(0.0, f64::max)
        };
        let tables = self.scop.rows.iter().flat_map(|rows| &rows.tables);
        let allocates = plan.packs() || self.scop.arrays.iter().any(|(id, _)| self.is_temporary(id));
        part.counts[Event::Checks] = 1.0;
        part.counts[Event::Allocation] = f64::from(allocates);
        part.counts[Event::RowInspection] = tables.map(|table| rows_of(table.array)).sum();
        part
    }

    /// How many values of this size LLVM puts in a vector.
    fn lanes(&self, bytes: usize) -> f64 {
        (if self.code.is_source() { self.machine.source_lanes(bytes) } else { self.machine.lanes(bytes) })
            as f64
    }

    /// What is left of a statement's loop on `counter` if it runs `group` iterations at a time.
    fn remainder(&self, profile: &Profile, counter: usize, group: f64) -> Remainder {
        let typical = &profile.typical;
        let (odds, left, idle) = match self.code {
            Code::LuckySource if !typical.is_fixed[counter] => (0.0, 0.0, 0.0),
            Code::UnluckyGenerated if !typical.is_fixed[counter] => (1.0, group - 1.0, group - 1.0),
            _ if typical.is_exact[counter] => {
                let left = typical.extents[counter] % group;
                (f64::from(left > 0.0), left, (group - left) % group)
            }
            _ => {
                let uneven = if (group as usize).is_power_of_two() { 1.0 - ROUND_LENGTHS } else { 1.0 };
                (uneven * (1.0 - 1.0 / group), uneven * (group - 1.0) / 2.0, uneven * (group - 1.0) / 2.0)
            }
        };
        Remainder { odds, left, idle }
    }

    /// Whether no plan for these statements can take much less than `cycles`, or they hardly matter.
    pub fn is_near_limit(&self, statements: &[StmtId], cycles: f64) -> bool {
        let least = |profile: &Profile| {
            profile.instances() * profile.typical.fill * profile.busy
                / self.machine.lanes(profile.widest) as f64
        };
        let limit: f64 = statements.iter().map(|id| least(&self.profiles[id])).sum();
        cycles < NEAR_LIMIT * limit || self.is_negligible(cycles)
    }

    /// Whether so few cycles are hardly worth the code of a tile.
    pub fn is_negligible(&self, cycles: f64) -> bool {
        cycles < 10.0 * COST_OF_CODE * self.original
    }

    pub fn is_temporary(&self, array: ArrayId) -> bool {
        matches!(self.scop.arrays[array].kind, ArrayKind::New(_))
    }

    pub fn has_temporaries(&self, statements: &[StmtId]) -> bool {
        statements.iter().flat_map(|id| &self.profiles[id].references).any(|it| self.is_temporary(it.array))
    }

    /// Whether it is a temporary that no other statement uses.
    fn is_private_to(&self, array: ArrayId, statements: &[StmtId]) -> bool {
        let mut users =
            self.profiles.iter().filter(|(_, it)| it.references.iter().any(|it| it.array == array));
        self.is_temporary(array) && users.all(|(id, _)| statements.contains(id))
    }

    /// A temporary is reused by the iterations of a loop that holds all its accesses.
    fn is_recycled(&self, array: ArrayId, level: &Level) -> bool {
        self.is_temporary(array)
            && level.node.is_some_and(|node| !node.carries.nothing)
            && self.profiles.iter().all(|(id, profile)| {
                level.member.rows.contains_key(id)
                    || profile.references.iter().all(|other| other.array != array)
            })
    }

    /// Whether the program has memory for the temporaries that only this group uses.
    pub fn has_room_for(&self, group: &Group, plan: &Plan) -> bool {
        let whole = plan.clone().inside_all(group.outer.iter());
        room::suffices(self, &place::places(self, &whole))
    }

    /// The cycles of all iterations of the group's outer loops, with a charge for the size of the code.
    pub fn cycles(&self, group: &Group, plan: &Plan) -> f64 {
        let (work, copies) = self.work(group, plan);
        let registers = plan.count(&|part| matches!(part, Plan::Registers(..)));
        let tiles = plan.count(&|part| matches!(part, Plan::Loop(node, _) if node.step > 1));
        work.cycles() + ((registers + tiles) as f64 * COST_OF_CODE + copies * COST_OF_COPY) * self.original
    }

    /// The cycles that memory alone takes if the first loop of `plan` stays outermost, whatever happens inside it.
    pub fn least_cycles_in_loop(&self, group: &Group, plan: &Plan) -> f64 {
        let whole = plan.clone().inside_all(group.outer.iter());
        let of = |mut place: Place| {
            place.walks.retain(|walk| !self.is_temporary(walk.set.leader.array));
            let (mut part, fill) = (Part::default(), place.profile.typical.fill);
            memory::count(self, &[place], group.outer.len() + 1)[0].add_to(&mut part.counts);
            fill * Work(vec![part]).cycles()
        };
        place::places(self, &whole).into_iter().map(of).fold(0.0, f64::max)
    }

    /// What `plan` would take if its data were always at hand. Cache tiles can save no more than the rest.
    pub fn cycles_in_core(&self, group: &Group, plan: &Plan) -> f64 {
        self.work(group, plan).0.in_core().cycles()
    }

    /// All that one run of the SCoP does.
    pub fn work_with_set_up(&self, group: &Group, plan: &Plan) -> Work {
        let (mut work, _) = self.work(group, plan);
        work.0.push(self.set_up(plan));
        work
    }

    /// The cycles that pass before any loop starts.
    pub fn set_up_cycles(&self, plan: &Plan) -> f64 {
        Work(vec![self.set_up(plan)]).cycles()
    }

    /// The work of the loops, and a measure of the copies of them that unswitching makes.
    fn work(&self, group: &Group, plan: &Plan) -> (Work, f64) {
        let whole = plan.clone().inside_all(group.outer.iter());
        let places = place::places(self, &whole);
        let mut fills = memory::count(self, &places, usize::MAX).into_iter();
        let (mut parts, mut copies, mut tile_before) = (Vec::new(), 0, None);
        // Statements overlap only with those of their own innermost loop, in lanes or not as they are.
        for body in places
            .chunk_by(|a, b| a.innermost_loop() == b.innermost_loop() && a.tile.is_some() == b.tile.is_some())
        {
            let instances = |place: &&Place| place.profile.instances();
            let heaviest =
                body.iter().max_by(|a, b| instances(a).total_cmp(&instances(b))).unwrap_or(&body[0]);
            let shares_loop = |place: &Place| {
                place.levels.iter().any(|it| it.node.map(std::ptr::from_ref) == body[0].innermost_loop())
            };
            let has_borders = places.iter().any(|place| place.profile.is_border && shares_loop(place));
            let mut counts = units::count(self, body, heaviest, has_borders);
            let is_cached = is_beside_interior(body, &places);
            for fill in fills.by_ref().take(body.len()).filter(|_| !is_cached) {
                fill.add_to(&mut counts);
            }
            let is_cut =
                |place: &Place| place.levels.iter().any(|it| it.node.is_some_and(|node| node.step > 1));
            let is_intricate = body.iter().any(|place| place.profile.rounds && is_cut(place));
            counts.scale(heaviest.profile.typical.fill * if is_intricate { TILED_QUOTIENTS } else { 1.0 });
            let is_hidden = tile_before == Some(body[0].innermost_loop()) && !body[0].interrupts_tile;
            tile_before = body[0].tile.map(|_| body[0].innermost_loop());
            parts.push(Part { counts, is_hidden });
            copies += (vectorizer::versions(body) - 1).pow(2);
        }
        if let Some(last) = parts.last_mut() {
            last.counts[Event::FreshByte] = memory::fresh_bytes(self, &places);
        }
        (Work(parts), copies as f64)
    }
}

/// Whether these are borders that run row by row beside their interior, and so find their data in the cache.
fn is_beside_interior(body: &[Place], all: &[Place]) -> bool {
    let second_loop = |place: &Place| place.levels.get(1).and_then(|it| it.node).map(std::ptr::from_ref);
    let is_beside = |place: &Place| second_loop(place).is_some_and(|own| Some(own) == second_loop(&body[0]));
    body.iter().all(|place| place.profile.is_border)
        && all.iter().any(|it| !it.profile.is_border && is_beside(it))
}

//! The cost model: how many cycles a plan takes at typical sizes, from the units that it keeps
//! busy, the chains that it waits for and the bytes that it moves between caches.

mod edges;
mod memory;
mod place;
mod room;
mod units;
mod vectorizer;

use hedra_scop::{ArrayId, ArrayKind, Scop, StmtId};

use place::{Level, Place};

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
    Source,
    /// The source, with lengths at which its vectorized loops leave no iterations over.
    LuckySource,
}

/// The time of activities that overlap, but never fully.
fn overlapped(cycles: &[f64]) -> f64 {
    cycles.iter().map(|cycles| cycles * cycles).sum::<f64>().sqrt()
}

/// Tiles make more code and take longer to compile, so each must save this share of the original time.
const COST_OF_CODE: f64 = 1e-4;
/// The same for each further copy of a statement that unswitching makes.
const COST_OF_COPY: f64 = 5e-4;

/// In tiles, quotients and remainders make bounds so slow, and subscripts are such a guess, that nothing is gained.
const TILED_QUOTIENTS: f64 = 10.0;

/// A plan within this factor of keeping the arithmetic units full leaves nothing to search for.
const NEAR_LIMIT: f64 = 1.3;

/// The cycles of the run-time checks and of allocating buffers, and of inspecting one row of a table.
const SET_UP: f64 = 300.0;
const ROW_INSPECTION: f64 = 40.0;

impl Model<'_> {
    /// The cycles that pass before any new loop starts.
    pub fn set_up(&self) -> f64 {
        let rows_of = |array: ArrayId| {
            let reached = self.profiles.values().flat_map(|profile| {
                let own = profile.references.iter().filter(move |reference| reference.array == array);
                own.filter_map(|it| it.subscripts.first())
                    .map(|(row, _)| dot(row, &profile.typical.extents).abs())
            });
            reached.fold(0.0, f64::max)
        };
        let tables = self.scop.rows.iter().flat_map(|rows| &rows.tables);
        let cycles = SET_UP + ROW_INSPECTION * tables.map(|table| rows_of(table.array)).sum::<f64>();
        let heaviest = self.profiles.values().max_by(|a, b| a.instances().total_cmp(&b.instances()));
        cycles / heaviest.map_or(1.0, |profile| profile.typical.fill)
    }

    /// Whether no plan for these statements can take much less than `cycles`, or they hardly matter.
    pub fn is_near_limit(&self, statements: &[StmtId], cycles: f64) -> bool {
        let least = |profile: &Profile| {
            profile.instances() * profile.busy / self.machine.lanes(profile.widest) as f64
        };
        let limit: f64 = statements.iter().map(|id| least(&self.profiles[id])).sum();
        cycles < NEAR_LIMIT * limit || cycles < 10.0 * COST_OF_CODE * self.original
    }

    fn is_temporary(&self, array: ArrayId) -> bool {
        matches!(self.scop.arrays[array].kind, ArrayKind::New(_))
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

    /// The cycles of all iterations of the group's outer loops.
    pub fn cycles(&self, group: &Group, plan: &Plan) -> f64 {
        let whole = plan.clone().inside_all(group.outer.iter());
        let places = place::places(self, &whole);
        let moving = memory::cycles(self, &places);
        let registers = plan.count(&|part| matches!(part, Plan::Registers(..)));
        let tiles = plan.count(&|part| matches!(part, Plan::Loop(node, _) if node.step > 1));
        let code = (registers + tiles) as f64 * COST_OF_CODE * self.original;
        let mut cycles = code + memory::first_touch(self, &places);
        // Statements overlap only with those of their own innermost loop, in lanes or not as they are.
        let (mut next, mut beside) = (0, None);
        for body in places
            .chunk_by(|a, b| a.innermost_loop() == b.innermost_loop() && a.tile.is_some() == b.tile.is_some())
        {
            let shares_loop = |place: &Place| {
                place.levels.iter().any(|it| it.node.map(std::ptr::from_ref) == body[0].innermost_loop())
            };
            let has_borders = places.iter().any(|place| place.profile.is_border && shares_loop(place));
            let mut computing = units::cycles(self, body, has_borders);
            // A chain through the lanes of one tile runs while the units work on the next.
            if let Some((_, hidden)) = beside.filter(|(around, _)| *around == body[0].innermost_loop())
                && !body[0].interrupts_tile
            {
                computing = f64::max(computing - hidden, 0.0);
            }
            beside = body[0].tile.map(|_| (body[0].innermost_loop(), computing));
            // A border that runs row by row beside its interior finds its data in the cache.
            let second_loop =
                |place: &Place| place.levels.get(1).and_then(|it| it.node).map(std::ptr::from_ref);
            let is_beside_interior = body.iter().all(|place| place.profile.is_border)
                && places.iter().any(|it| {
                    !it.profile.is_border
                        && second_loop(it).is_some_and(|own| Some(own) == second_loop(&body[0]))
                });
            let moving: f64 =
                if is_beside_interior { 0.0 } else { moving[next..next + body.len()].iter().sum() };
            let is_cut =
                |place: &Place| place.levels.iter().any(|it| it.node.is_some_and(|node| node.step > 1));
            let is_intricate = body.iter().any(|place| place.profile.rounds && is_cut(place));
            cycles += overlapped(&[computing, moving]) * if is_intricate { TILED_QUOTIENTS } else { 1.0 };
            cycles += (vectorizer::versions(body) - 1).pow(2) as f64 * COST_OF_COPY * self.original;
            next += body.len();
        }
        cycles
    }
}

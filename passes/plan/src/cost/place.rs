//! A statement as it stands in a plan: the loops around it, and how they move its references.

use std::rc::Rc;

use hedra_scop::{LARGEST_INTERLEAVING, StmtId};
use smallvec::SmallVec;

use super::Model;
use crate::linear::{Axis, Few, axes, dot, is_zero, only_counter};
use crate::plan::{Loop, Member, Plan, RegisterTile};
use crate::profile::Profile;
use crate::sizes::Strip;
use crate::uniform::UniformSet;

const PAGE_BYTES: f64 = 4096.0;

pub(super) struct Place<'a> {
    pub id: StmtId,
    pub profile: &'a Profile,
    /// Outermost first. The lanes of a register tile are levels too.
    pub levels: Vec<Level<'a>>,
    /// For each depth and each axis, how many values the levels from there inward cover.
    pub reach: Vec<Few<f64>>,
    /// Set if it runs in lanes. Its rows and columns are then the last levels.
    pub tile: Option<&'a RegisterTile>,
    /// It stands in the loop that sweeps a register tile, but not in its lanes.
    pub interrupts_tile: bool,
    /// Its loops are the source's. In others, LLVM is relied on only to vectorize a loop of unit strides.
    pub is_as_written: bool,
    pub walks: Vec<Walk<'a>>,
    /// For each axis, the change of each of the domain's bounds.
    pub bounds: Vec<SmallVec<[f64; 12]>>,
    /// For each axis, how often a step along it leaves the domain through the bounds of other coordinates.
    pub exits: Few<f64>,
}

pub(super) struct Level<'a> {
    pub member: &'a Rc<Member>,
    /// `None` for lanes.
    pub node: Option<&'a Loop>,
    /// Which of the statement's distinct members this is.
    pub axis: usize,
    pub trips: f64,
}

/// How the loops of a plan move a reference, with those that differ from it only by constants.
pub(super) struct Walk<'a> {
    pub set: &'a UniformSet,
    /// For each axis, the change of each subscript.
    steps: SmallVec<[f64; 12]>,
    pub packed: bool,
    /// How many outer levels use the same storage for a temporary in each of their iterations.
    pub recycling_depth: usize,
    /// An earlier statement in the same step of its register tile reads the same, so it needs no loads or packing.
    pub is_repeated: bool,
    /// It is in a temporary that only its register tile uses, and that is laid out to suit the tile's vectors.
    pub follows_lanes: bool,
}

impl Walk<'_> {
    /// The change of each subscript along an axis.
    pub fn steps(&self, axis: usize) -> &[f64] {
        &self.steps[axis * self.set.spread.len()..][..self.set.spread.len()]
    }

    pub fn moves(&self, level: Option<&Level>) -> bool {
        level.is_some_and(|level| self.steps(level.axis).iter().any(|step| !is_zero(*step)))
    }

    /// How many elements of its row the level moves it, if few enough for one load to fetch several.
    pub fn interleaving(&self, level: Option<&Level>) -> Option<f64> {
        let (last, outer) = self.steps(level?.axis).split_last()?;
        let is_near =
            (2.0..=LARGEST_INTERLEAVING as f64).contains(last) && outer.iter().all(|it| is_zero(*it));
        is_near.then_some(*last)
    }

    pub fn runs_backward(&self, level: Option<&Level>) -> bool {
        level.and_then(|level| self.steps(level.axis).last()).is_some_and(|step| *step < 0.0)
    }

    pub fn changes_rows(&self, level: Option<&Level>) -> bool {
        level.is_some_and(|level| self.steps(level.axis).iter().rev().skip(1).any(|step| !is_zero(*step)))
    }

    /// Whether the level moves it by more than one element.
    pub fn strides(&self, level: Option<&Level>) -> bool {
        let Some((last, outer)) = level.and_then(|level| self.steps(level.axis).split_last()) else {
            return false;
        };
        last.abs() > 1.0 || outer.iter().any(|step| !is_zero(*step))
    }
}

impl<'a> Place<'a> {
    /// The innermost loop that has more than one iteration, and that LLVM does not unroll fully.
    pub fn sweep(&self) -> Option<&Level<'a>> {
        self.levels.iter().rfind(|level| level.node.is_some() && level.trips > 1.0 && !self.unrolls(level))
    }

    /// Whether the iterations of the innermost loop may run in any order. Those of a lone sum may, even if it takes its
    /// terms from the array that it writes.
    pub fn is_unordered(&self) -> bool {
        let sweep = self.sweep();
        let only_sums = |node: &Loop| {
            self.profile.is_reduction
                && node.member.rows.len() == 1
                && self.walks.iter().all(|walk| walk.set.writes == 0 || !walk.moves(sweep))
        };
        sweep.and_then(|level| level.node).is_some_and(|node| node.carries.no_order || only_sums(node))
    }

    /// Whether the ends of a loop move with the loops around it.
    pub fn is_ragged(&self, level: &Level) -> bool {
        let has_slope = |axis: usize, bound: usize| !is_zero(self.bounds[axis][bound]);
        let outer = || {
            self.levels.iter().take_while(|it| !std::ptr::eq(*it, level)).filter(|it| it.axis != level.axis)
        };
        (0..self.profile.bounds.len()).any(|bound| {
            has_slope(level.axis, bound)
                && self.profile.typical.width_along(&self.profile.bounds[bound]).is_infinite()
                && outer().any(|it| has_slope(it.axis, bound))
        })
    }

    pub fn unrolls(&self, level: &Level) -> bool {
        self.is_as_written && level.node.is_some_and(|node| node.copies.is_some())
    }

    /// How many copies of the statement LLVM makes by unrolling those loops that `count`.
    pub fn copies(&self, count: impl Fn(&Level) -> bool) -> f64 {
        self.levels.iter().filter(|it| self.unrolls(it) && count(it)).map(|level| level.trips).product()
    }

    pub fn innermost_loop(&self) -> Option<*const Loop> {
        self.sweep().and_then(|level| level.node).map(std::ptr::from_ref)
    }

    fn lanes(&self, member: Option<&Rc<Member>>) -> Option<&Level<'a>> {
        self.levels.iter().rfind(|level| member.is_some_and(|member| member.is(level.member)))
    }

    pub fn rows(&self) -> Option<&Level<'a>> {
        self.lanes(self.tile?.row.as_ref())
    }

    pub fn columns(&self) -> Option<&Level<'a>> {
        self.lanes(self.tile?.column.as_ref())
    }

    /// Whether the lanes of a vector are not neighbours in memory.
    pub fn scatters(&self, walk: &Walk) -> bool {
        !walk.packed && !walk.follows_lanes && walk.strides(self.columns())
    }

    /// The number of levels outside its register tile.
    pub fn depth_of_tile(&self) -> usize {
        let over_tiles =
            |lanes: &Level| self.levels.iter().rposition(|it| it.node.is_some() && it.axis == lanes.axis);
        self.rows()
            .into_iter()
            .chain(self.columns())
            .filter_map(over_tiles)
            .max()
            .map_or(0, |depth| depth + 1)
    }

    /// For how many runs of the innermost loop a tile keeps the results of a walk in registers.
    pub fn sweeps_without_moving(&self, walk: &Walk) -> f64 {
        let inside =
            self.levels[self.depth_of_tile()..].iter().filter(|it| it.node.is_some() && it.trips > 1.0);
        let still = inside.rev().skip(1).take_while(|level| !walk.moves(Some(level)));
        if self.tile.is_some() && walk.set.writes > 0 {
            still.map(|level| level.trips).product()
        } else {
            1.0
        }
    }

    /// How many pages a walk across rows touches in one run of the innermost loop.
    pub fn pages_of(&self, walk: &Walk) -> f64 {
        let row = walk
            .set
            .leader
            .subscripts
            .last()
            .map_or(1.0, |(row, _)| dot(row, &self.profile.typical.extents).abs());
        let pitch = walk.set.leader.alignments.iter().rev().nth(1).map_or(0.0, |it| *it);
        let pages = (row * walk.set.leader.bytes as f64).max(pitch) / PAGE_BYTES;
        self.sweep().map_or(0.0, |level| level.trips * pages.min(1.0))
    }

    /// How often the level at this depth is entered.
    pub fn entries(&self, depth: usize) -> f64 {
        self.levels[..depth].iter().map(|level| level.trips).product()
    }
}

type Step<'a> = (&'a Rc<Member>, i64, Option<&'a Loop>);

pub(super) fn places<'a>(model: &'a Model, plan: &'a Plan) -> Vec<Place<'a>> {
    let mut places = Vec::new();
    collect(model, plan, &mut Vec::new(), None, &mut places);
    places
}

fn collect<'a>(
    model: &'a Model,
    plan: &'a Plan,
    path: &mut Vec<Step<'a>>,
    tile: Option<(&'a RegisterTile, usize)>,
    places: &mut Vec<Place<'a>>,
) {
    match plan {
        Plan::Sequence(parts) => parts.iter().for_each(|part| collect(model, part, path, tile, places)),
        Plan::Registers(tile, body) => collect(model, body, path, Some((tile, path.len())), places),
        Plan::Loop(node, body) => {
            path.push((&node.member, node.step, Some(node)));
            collect(model, body, path, tile, places);
            path.pop();
        }
        Plan::Statement(id) => {
            let mut path = path.clone();
            let in_lanes = tile.map(|(tile, _)| tile).filter(|tile| tile.statements.contains(id));
            let is_sweep = |node: &Loop| {
                tile.is_some_and(|(tile, _)| {
                    tile.statements.iter().any(|id| node.member.rows.contains_key(id))
                })
            };
            let is_swept = tile.and_then(|(_, depth)| path.get(depth)?.2).is_some_and(is_sweep);
            if let Some((tile, depth)) = tile {
                let at = if in_lanes.is_some() { path.len() } else { depth };
                path.splice(at..at, tile.members().map(|member| (member, 1, None)));
            }
            let interrupts_tile = is_swept && in_lanes.is_none();
            let mut place = Place { interrupts_tile, ..place(model, *id, &path, in_lanes) };
            mark_repeated_reads(&mut place, places);
            places.push(place);
        }
    }
}

fn mark_repeated_reads(place: &mut Place, earlier: &[Place]) {
    let (Some(tile), step) = (place.tile, place.innermost_loop()) else { return };
    let is_beside =
        |it: &&Place| it.tile.is_some_and(|own| std::ptr::eq(own, tile)) && it.innermost_loop() == step;
    let is_sure_read = |walk: &Walk| walk.set.writes == 0 && !walk.set.may_be_skipped;
    let key = |walk: &Walk| (walk.set.leader.array, walk.set.reads, is_sure_read(walk));
    for walk in place.walks.iter_mut().filter(|walk| is_sure_read(walk)) {
        let mut others = earlier.iter().filter(is_beside).flat_map(|it| &it.walks);
        walk.is_repeated = others.any(|other| {
            key(other) == key(walk) && other.steps == walk.steps && other.set.lowest == walk.set.lowest
        });
    }
}

/// An axis that crosses a strip goes only as far as the strip's width and the other axes let it.
fn narrowed(spans: &[f64], strips: &[(f64, Vec<f64>)]) -> Few<f64> {
    let within = |axis: usize, (width, slopes): &(f64, Vec<f64>)| {
        let others = (0..spans.len()).filter(|other| *other != axis);
        let sway: f64 = others.map(|other| slopes[other] * (spans[other] - 1.0)).sum();
        (!is_zero(slopes[axis])).then(|| ((width + sway) / slopes[axis]).max(1.0))
    };
    (0..spans.len())
        .map(|axis| strips.iter().filter_map(|it| within(axis, it)).fold(spans[axis], f64::min))
        .collect()
}

fn place<'a>(model: &'a Model, id: StmtId, path: &[Step<'a>], tile: Option<&'a RegisterTile>) -> Place<'a> {
    let profile = &model.profiles[&id];
    let mut members: Few<&Rc<Member>> = Few::new();
    for (member, ..) in path {
        if !members.iter().any(|known| known.is(member)) {
            members.push(member);
        }
    }
    // The member with the fewest terms claims its coordinate first, whatever the order of loops.
    members.sort_by_key(|member| member.rows[&id].iter().filter(|coefficient| **coefficient != 0).count());
    let rows = profile.equalities.iter().chain(members.iter().map(|member| &member.rows[&id]));
    let axes = &axes(&rows.map(Vec::as_slice).collect::<Few<_>>())[profile.equalities.len()..];

    let mut spans: Few<f64> = axes
        .iter()
        .map(|axis| axis.as_ref().map_or(1.0, |axis| profile.typical.extents[axis.pivot]))
        .collect();
    let along =
        |axis: &Option<Axis>, row: &[i64]| axis.as_ref().map_or(0.0, |axis| dot(row, &axis.direction));
    let slopes =
        |strip: &Strip| (strip.width, axes.iter().map(|axis| along(axis, &strip.row).abs()).collect());
    let strips: Vec<_> = profile.typical.strips.iter().map(slopes).collect();
    let (mut levels, mut reach) = (Vec::with_capacity(path.len()), Vec::with_capacity(path.len() + 1));
    reach.push(narrowed(&spans, &strips));
    for (member, step, node) in path {
        let axis = members.iter().position(|known| known.is(member)).unwrap_or(0);
        let span = reach[levels.len()][axis];
        spans[axis] = (*step as f64).min(span);
        levels.push(Level { member, node: *node, axis, trips: span / spans[axis] });
        reach.push(narrowed(&spans, &strips));
    }

    let bounds =
        axes.iter().map(|axis| profile.bounds.iter().map(|bound| along(axis, bound)).collect()).collect();
    let exits = |axis: &Axis| {
        let others = axis.direction.iter().zip(&profile.typical.extents).enumerate();
        others.filter(|(dim, _)| *dim != axis.pivot).map(|(_, (step, extent))| step.abs() / extent).sum()
    };
    let exits = axes.iter().map(|axis| axis.as_ref().map_or(0.0, exits)).collect();
    let counter = |(member, step, node): &Step| {
        only_counter(&member.rows[&id]).filter(|_| *step == 1 && node.is_some())
    };
    let is_as_written = path.iter().map(counter).collect::<Option<Few<_>>>().is_some_and(|it| it.is_sorted());
    let mut place = Place {
        id,
        profile,
        levels,
        reach,
        tile,
        interrupts_tile: false,
        is_as_written,
        walks: Vec::with_capacity(profile.uniform_sets.len()),
        bounds,
        exits,
    };
    for set in &profile.uniform_sets {
        let reference = &set.leader;
        let steps = axes.iter().flat_map(|axis| reference.subscripts.iter().map(|(row, _)| along(axis, row)));
        let mut walk = Walk {
            set,
            steps: steps.collect(),
            packed: false,
            recycling_depth: 0,
            is_repeated: false,
            follows_lanes: tile.is_some_and(|tile| model.is_private_to(reference.array, &tile.statements)),
        };
        let is_recycled =
            |level: &&Level| walk.moves(Some(level)) && model.is_recycled(reference.array, level);
        walk.recycling_depth = place.levels.iter().take_while(is_recycled).count();
        let sweep = place.sweep();
        walk.packed = set.writes == 0
            && !walk.set.may_be_skipped
            && walk.moves(sweep)
            && tile.is_some_and(|tile| {
                tile.packs_operand(walk.moves(place.rows()), walk.moves(place.columns()), walk.strides(sweep))
            });
        place.walks.push(walk);
    }
    place
}

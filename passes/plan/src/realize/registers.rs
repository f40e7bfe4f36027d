//! Separates the instances of a register tile that can run in lanes from those that cannot.
//!
//! A step of the inner loops is *regular* if all the lanes of the tile take it. Where the inner
//! loops' bounds differ from lane to lane, as on the diagonal of a factorization, the other steps
//! run one instance at a time, before or after the regular ones.

use std::rc::Rc;

use hedra_isl::{Aff, Dim, Map, Set, UnionMap, UnionSet};
use hedra_scop::StmtId;

use super::lanes::{in_worst_lane, keep_in_registers, lane_conditions, lane_piece};
use super::path::{Path, Piece};
use super::tree::Tree;
use super::{Failure, Realizer, Result};
use crate::plan::{Plan, RegisterTile};

/// Checking and generating more leftovers than this takes long, for a tile that mostly does not fit.
const MOST_IRREGULAR_POLYHEDRA: usize = 10;

impl Realizer<'_> {
    pub(super) fn registers(
        &mut self,
        tile: &Rc<RegisterTile>,
        body: &Plan,
        path: &Path,
        pieces: &[Piece],
    ) -> Result<Tree> {
        let (regular, irregular) = self.part(tile, body, path, pieces)?;
        let (before, after) = self.order_around(&regular, irregular, body)?;
        let polyhedra = before.iter().chain(&after).map(|piece| piece.instances.n_basic_set());
        if polyhedra.sum::<hedra_isl::Result<usize>>()? > MOST_IRREGULAR_POLYHEDRA {
            return Err(Failure::TooIntricate);
        }
        let one_at_a_time = self.loops_of_leftovers(tile, body);
        let sweep = if let Plan::Loop(node, _) = body { Some(node.member.clone()) } else { None };
        let beside = Path {
            in_pieces: sweep.filter(|_| tile.has_free_sweep && !body.children().iter().any(Plan::has_loops)),
            ..path.clone()
        };

        let start = self.placed.len();
        let before = self.plan(&one_at_a_time, &beside, &before)?;
        let first = self.placed.len();
        let regular = self.plan(body, &Path { tile: Some(tile.clone()), ..path.clone() }, &regular)?;
        let end = self.placed.len();
        let after = self.plan(&one_at_a_time, &beside, &after)?;

        for lanes in self.placed[first..end].iter_mut().filter_map(|it| it.statement.lanes.as_mut()) {
            lanes.tile = Some(first);
        }
        let copies = self.pack(tile, path, start, first..end)?;
        keep_in_registers(&mut self.placed[first..end], path.depth())?;
        Ok(Tree::Sequence(vec![before, copies, regular, after]))
    }

    /// The columns go innermost if LLVM can vectorize a loop over them. Otherwise the sweep does, so that each result
    /// stays in a register.
    fn loops_of_leftovers(&self, tile: &RegisterTile, body: &Plan) -> Plan {
        match (body, &tile.column) {
            (Plan::Loop(sweep, step), Some(column))
                if tile.has_free_sweep
                    && !step.has_loops()
                    && step
                        .statements()
                        .iter()
                        .all(|id| self.profiles[id].streams_along(&column.rows[id])) =>
            {
                Plan::clone(step).inside(column, 1).inside(&sweep.member, 1).inside_all(tile.row.iter())
            }
            _ => body.clone().inside_all(tile.members().collect::<Vec<_>>().into_iter()),
        }
    }

    /// The regular pieces and the others.
    fn part(
        &self,
        tile: &RegisterTile,
        body: &Plan,
        path: &Path,
        pieces: &[Piece],
    ) -> Result<(Vec<Piece>, Vec<Piece>)> {
        let mut in_lanes = Vec::new();
        for piece in pieces.iter().filter(|piece| tile.statements.contains(&piece.source)) {
            let (mut inner, mut points) = (path.clone(), piece.clone());
            for member in body.members_around(piece.source) {
                inner = inner.inside(&member, 1);
                points = points.inside(&inner);
            }
            let points = lane_piece(&points, &inner, tile);
            let conditions = lane_conditions(&points.placement().range(), tile)?.ok_or(Failure::NotAffine)?;
            in_lanes.push((points, conditions));
        }

        let (mut regular, mut irregular) = (Vec::new(), Vec::new());
        for piece in pieces {
            let mut steps = Set::empty(&piece.instances.space());
            if let Some((points, conditions)) =
                in_lanes.iter().find(|(points, _)| points.source == piece.source)
            {
                let own_loop = innermost_loop(body, piece.source);
                let beside =
                    in_lanes.iter().filter(|(other, _)| innermost_loop(body, other.source) == own_loop);
                let can_mask = tile.vector_width > 1 && have_one_mask(beside, path.depth())?;
                let mut placement = points.placement();
                for condition in conditions {
                    if !can_mask || varies_inside(condition, path.depth())? {
                        let worst = in_worst_lane(condition, tile).ok_or(Failure::NotAffine)?;
                        placement =
                            placement.intersect_range(&worst.ge_set(&Aff::zero(&worst.domain_space())));
                    }
                }
                let all_steps = placement.range().eliminate(Dim::Set, placement.dim(Dim::Out)? - 2, 2);
                irregular.push(piece.only(&piece.instances.subtract(&placement.domain())));
                steps = if all_steps.is_empty()? { steps } else { placement.domain() };
            } else {
                irregular.push(piece.clone());
            }
            regular.push(piece.only(&steps));
        }
        Ok((not_empty(regular)?, not_empty(irregular)?))
    }

    /// The irregular pieces that run before the regular ones, and those that run after.
    fn order_around(
        &self,
        regular: &[Piece],
        irregular: Vec<Piece>,
        body: &Plan,
    ) -> Result<(Vec<Piece>, Vec<Piece>)> {
        let none = UnionMap::empty(&self.source.ctx);
        let tiles =
            |pieces: &[Piece]| pieces.iter().fold(none.clone(), |all, piece| all.add_map(&piece.placement()));
        let meets = |from: &[Piece], to: &[Piece]| {
            let between = self.ordering.apply_domain(&tiles(from)).apply_range(&tiles(to));
            between.is_disjoint(&between.domain().universe().identity()).map(|apart| !apart)
        };
        if !meets(&irregular, regular)? {
            return Ok((Vec::new(), irregular));
        }
        if !meets(regular, &irregular)? {
            return Ok((irregular, Vec::new()));
        }
        let Plan::Loop(sweep, _) = body else {
            // The pieces are in the order of the source. One goes before the tile if the tile, or a piece before it,
            // depends on it.
            let (mut before, mut after) = (Vec::new(), Vec::new());
            for piece in irregular.into_iter().rev() {
                let is_awaited = meets(std::slice::from_ref(&piece), &[regular, &before].concat())?;
                if is_awaited { &mut before } else { &mut after }.insert(0, piece);
            }
            return Ok((before, after));
        };

        let step = |piece: &Piece| {
            piece.placement().flat_range_product(&Map::from_aff(&sweep.member.functions[&piece.source]))
        };
        let taken = regular
            .iter()
            .fold(UnionSet::empty(&self.source.ctx), |all, piece| all.add_set(&step(piece).range()));
        let taken = taken.as_set();
        let last = taken.dim(Dim::Set)? - 1;
        let same_tile = (0..last).fold(Map::universe(&taken.space().map_from_set()), |map, at| {
            map.equate(Dim::In, at, Dim::Out, at)
        });
        let earlier =
            taken.apply(&same_tile.order_gt(Dim::In, last, Dim::Out, last)).remove_divs().coalesce();
        let early = |piece: &Piece| step(piece).intersect_range(&earlier).domain();
        let before = irregular.iter().map(|piece| piece.only(&early(piece))).collect();
        let after =
            irregular.iter().map(|piece| piece.only(&piece.instances.subtract(&early(piece)))).collect();
        Ok((not_empty(before)?, not_empty(after)?))
    }
}

fn not_empty(pieces: Vec<Piece>) -> Result<Vec<Piece>> {
    let mut kept = Vec::new();
    for piece in pieces {
        if !piece.instances.is_empty()? {
            kept.push(piece);
        }
    }
    Ok(kept)
}

/// The innermost loop of `plan` around a statement.
fn innermost_loop(plan: &Plan, id: StmtId) -> Option<*const Plan> {
    let child = plan.children().iter().find(|child| child.statements().contains(&id))?;
    innermost_loop(child, id).or(matches!(plan, Plan::Loop(..)).then_some(std::ptr::from_ref(plan)))
}

/// Whether a condition on lane points depends on the loops inside the tile.
fn varies_inside(condition: &Aff, depth: usize) -> hedra_isl::Result<bool> {
    condition.involves_dims(Dim::In, depth, condition.dim(Dim::In)? - 2 - depth)
}

/// Whether these statements lack the same lanes, so that one mask serves them.
fn have_one_mask<'a>(
    in_lanes: impl Iterator<Item = &'a (Piece, Vec<Aff>)>,
    depth: usize,
) -> hedra_isl::Result<bool> {
    let mut masks = Vec::new();
    for (points, conditions) in in_lanes {
        let space = points.coordinates.space().range();
        let mut mask = Set::universe(&space);
        for condition in conditions {
            if !varies_inside(condition, depth)? {
                mask = mask.intersect(&condition.ge_set(&Aff::zero(&condition.domain_space())));
            }
        }
        masks.push(mask.project_out(Dim::Set, depth, space.dim(Dim::Set)? - 2 - depth));
    }
    masks.windows(2).try_fold(true, |same, pair| Ok(same && pair[0].is_equal(&pair[1])?))
}

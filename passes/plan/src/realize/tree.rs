//! The order of the placed statements, and its two forms as an isl schedule.

use hedra_deps::{INDEPENDENT_MARK, THREADS_MARK};
use hedra_isl::{Aff, Dim, Id, LoopType, MultiUnionPwAff, PwAff, Schedule, Set, UnionPwAff, UnionSet};
use hedra_scop::Scop;

use super::statement::Placed;

pub(super) enum Tree {
    /// One of the placed statements.
    Leaf(usize),
    Sequence(Vec<Tree>),
    Loop {
        coordinate: usize,
        kind: LoopKind,
        body: Box<Tree>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LoopKind {
    Ordered,
    /// The same, but split wherever other statements run in it.
    InPieces,
    Independent,
    Threads,
    /// It counts the sum of its coordinate and the next.
    Wavefront,
    /// It runs on threads, and counts its coordinate together with the next one modulo `GRID_WIDTH`.
    Grid,
}

/// The number of tiles is not known, and a product with it would not be affine.
const GRID_WIDTH: i64 = 16;

impl Tree {
    /// The schedule from which code is generated.
    pub fn of_instances(&self, scop: &Scop, placed: &[Placed]) -> Schedule {
        let leaf = |number: usize| Some(Schedule::from_domain(&placed[number].statement.domain.to_union()));
        self.schedule(&leaf).unwrap_or_else(|| Schedule::from_domain(&UnionSet::empty(&scop.ctx)))
    }

    /// The order in which that code runs the points, lanes included.
    pub fn of_points(&self, scop: &Scop, placed: &[Placed]) -> Schedule {
        let leaf = |number: usize| {
            let placed = &placed[number];
            let points = Schedule::from_domain(&placed.points.to_union());
            let Some(lanes) = &placed.statement.lanes else { return Some(points) };
            let (space, row) = (placed.points.space(), placed.statement.domain.dim(Dim::Set).ok()?);
            let group = Aff::var(&space, row + 1).floor_div(lanes.vector_width as i64);
            Some(
                points
                    .insert_partial_schedule(&band([group])?)
                    .insert_partial_schedule(&band([Aff::var(&space, row)])?),
            )
        };
        self.schedule(&leaf).unwrap_or_else(|| Schedule::from_domain(&UnionSet::empty(&scop.ctx)))
    }

    fn schedule(&self, leaf: &impl Fn(usize) -> Option<Schedule>) -> Option<Schedule> {
        match self {
            Tree::Leaf(number) => leaf(*number),
            Tree::Sequence(parts) => {
                parts.iter().filter_map(|part| part.schedule(leaf)).reduce(|all, part| all.sequence(&part))
            }
            Tree::Loop { coordinate, kind, body } => {
                let inner = body.schedule(leaf)?;
                let counter = |instances: &Set| {
                    let own = Aff::var(&instances.space(), *coordinate);
                    let next = || Aff::var(&instances.space(), coordinate + 1);
                    match kind {
                        LoopKind::Wavefront => own.add(&next()),
                        LoopKind::Grid => {
                            own.sub(&next().floor_div(GRID_WIDTH)).times(GRID_WIDTH).add(&next())
                        }
                        _ => own,
                    }
                };
                let node = inner
                    .insert_partial_schedule(&band(inner.domain().sets().ok()?.iter().map(counter))?)
                    .root()
                    .child(0);
                // An innermost loop is split so that its body has no conditions; any other is kept
                // in one piece, so that the code in it is there once.
                let node = node.band_member_set_ast_loop_type(
                    0,
                    if body.has_loops() && *kind != LoopKind::InPieces {
                        LoopType::Atomic
                    } else {
                        LoopType::Separate
                    },
                );
                let mark = match kind {
                    LoopKind::Independent => INDEPENDENT_MARK,
                    LoopKind::Threads | LoopKind::Grid => THREADS_MARK,
                    LoopKind::Ordered | LoopKind::InPieces | LoopKind::Wavefront => {
                        return Some(node.schedule());
                    }
                };
                Some(node.insert_mark(&Id::new(inner.ctx(), mark)).schedule())
            }
        }
    }

    fn has_loops(&self) -> bool {
        match self {
            Tree::Leaf(_) => false,
            Tree::Sequence(parts) => parts.iter().any(Tree::has_loops),
            Tree::Loop { .. } => true,
        }
    }
}

fn band(functions: impl IntoIterator<Item = Aff>) -> Option<MultiUnionPwAff> {
    let each = functions.into_iter().map(|function| UnionPwAff::from_pw_aff(&PwAff::from_aff(&function)));
    Some(MultiUnionPwAff::from_union_pw_aff(&each.reduce(|all, one| all.union_add(&one))?))
}

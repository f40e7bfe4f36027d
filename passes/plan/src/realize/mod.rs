//! Turns a plan into statements and a schedule.
//!
//! Each statement gets new coordinates: the counters of the plan's loops around it, with a tile's
//! points counted from the start of the tile. All sets and functions are then free of divisions,
//! which keeps isl fast, and each loop of the schedule is simply one coordinate.

mod lanes;
mod layout;
mod pack;
mod path;
mod recycle;
mod registers;
mod scaling;
mod statement;
mod storage;
mod tree;

use hedra_deps::{Dependences, Illegal};
use hedra_isl::UnionMap;
use hedra_scop::{Array, ArrayKind, Scop, Storage, Table};

use super::machine::Machine;
use super::plan::{Plan, Sharing};
use super::profile::Profiles;
use path::{Path, Piece};
use statement::Placed;
use tree::{LoopKind, Tree};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Illegal(Illegal),
    #[error("a statement has no affine form in the new loops")]
    NotAffine,
    #[error("an operand to be packed changes while it is in use")]
    CannotPack,
    #[error("too many kinds of instances fall outside the register tile")]
    TooIntricate,
    #[error("two values would need the same element of {0}")]
    MixUp(String),
    #[error("{0} would be larger than the program's own arrays")]
    Oversized(String),
    #[error("{0} needs memory from malloc, which the function may not call")]
    NoHeap(String),
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
}

type Result<T> = std::result::Result<T, Failure>;

struct Realizer<'a> {
    source: &'a Scop,
    profiles: &'a Profiles,
    /// The dependences that a schedule must keep.
    ordering: UnionMap,
    /// Holds the new arrays and values; its statements are replaced at the end.
    result: Scop,
    placed: Vec<Placed>,
}

/// The SCoP with its statements run as `plan` says, if that keeps every dependence.
pub(super) fn realize(
    scop: &Scop,
    profiles: &Profiles,
    dependences: &Dependences,
    plan: &Plan,
) -> Result<Scop> {
    let ordering = dependences.all_ordering();
    let mut realizer =
        Realizer { source: scop, profiles, ordering, result: scop.clone(), placed: Vec::new() };
    let pieces: Vec<_> = scop.statements.iter().map(|(id, statement)| Piece::whole(id, statement)).collect();
    let tree = realizer.plan(plan, &Path::new(scop), &pieces)?;
    let Realizer { mut result, mut placed, .. } = realizer;

    let renumbering = placed.iter().filter_map(|placed| placed.from_source.as_ref());
    let renumbering = renumbering.fold(UnionMap::empty(&scop.ctx), |all, part| all.add_map(part));
    if !scop.domain().is_equal(&renumbering.domain())? {
        return Err(Failure::Illegal(Illegal::Unscheduled(scop.domain().subtract(&renumbering.domain()))));
    }
    let order = tree.of_points(scop, &placed);
    dependences.check_renumbered(&renumbering, &order).map_err(Failure::Illegal)?;
    if let Some(array) = storage::first_mix_up(&result, &placed, &order)? {
        return Err(Failure::MixUp(result.arrays[array].name.clone()));
    }

    for (array, _) in scop.arrays.iter().filter(|(_, array)| matches!(array.kind, ArrayKind::New(_))) {
        layout::transpose_for_lanes(array, &mut placed)?;
    }

    result.schedule = tree.of_instances(scop, &placed).checked()?;
    recycle::fit_temporaries(&mut result, &placed)?;
    if let Some(array) = recycle::first_oversized(scop, &result) {
        return Err(Failure::Oversized(array.name.clone()));
    }
    result.statements = Table::default();
    for placed in placed {
        result.statements.push(placed.statement);
    }
    result.optimized = true;
    Ok(result)
}

/// Whether the program can give all new arrays their memory.
pub(super) fn check_storage(scop: &Scop, machine: &Machine) -> Result<()> {
    let is_on_heap =
        |array: &&Array| matches!(array.kind, ArrayKind::New(Storage::Heap | Storage::PerThread));
    let lacking = scop.arrays.values().find(is_on_heap).filter(|_| !machine.allows.heap);
    lacking.map_or(Ok(()), |array| Err(Failure::NoHeap(array.name.clone())))
}

impl Realizer<'_> {
    fn plan(&mut self, plan: &Plan, path: &Path, pieces: &[Piece]) -> Result<Tree> {
        let statements = plan.statements();
        let pieces: Vec<_> =
            pieces.iter().filter(|piece| statements.contains(&piece.source)).cloned().collect();
        if pieces.is_empty() {
            return Ok(Tree::Sequence(Vec::new()));
        }
        match plan {
            Plan::Statement(_) => {
                Ok(Tree::Sequence(pieces.iter().map(|piece| self.place(piece, path)).collect::<Result<_>>()?))
            }
            Plan::Sequence(parts) => {
                let path = Path { shared: path.depth(), ..path.clone() };
                Ok(Tree::Sequence(
                    parts.iter().map(|part| self.plan(part, &path, &pieces)).collect::<Result<_>>()?,
                ))
            }
            Plan::Registers(tile, body) => self.registers(tile, body, path, &pieces),
            Plan::Loop(node, body) => {
                let mut inner = path.inside(&node.member, node.step);
                inner.is_in_grid = node.sharing == Sharing::Grid;
                inner.recycle(self.source, node, &pieces)?;
                if node.sharing == Sharing::Threads {
                    inner.threads = Some(path.depth());
                    for array in &inner.private {
                        self.result.arrays[*array].kind = ArrayKind::New(Storage::PerThread);
                    }
                }
                let pieces: Vec<_> = pieces.iter().map(|piece| piece.inside(&inner)).collect();
                let first = self.placed.len();
                let body = self.plan(body, &inner, &pieces)?;
                let in_lanes = path.tile.is_some();
                if in_lanes {
                    lanes::keep_in_registers(&mut self.placed[first..], inner.depth())?;
                }
                let kind = match node.sharing {
                    Sharing::Threads if path.is_in_grid => LoopKind::Ordered,
                    Sharing::Threads => LoopKind::Threads,
                    Sharing::Grid => LoopKind::Grid,
                    Sharing::Wavefront => LoopKind::Wavefront,
                    Sharing::None if path.in_pieces.as_ref().is_some_and(|it| it.is(&node.member)) => {
                        LoopKind::InPieces
                    }
                    Sharing::None if node.carries.nothing && !in_lanes => LoopKind::Independent,
                    Sharing::None => LoopKind::Ordered,
                };
                Ok(Tree::Loop { coordinate: path.depth(), kind, body: Box::new(body) })
            }
        }
    }
}

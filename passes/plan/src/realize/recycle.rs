//! Shrinks a temporary to one tile where tiles do not share its elements.

use hedra_isl::{Map, Result, Set};
use hedra_scop::{Array, ArrayId, ArrayKind, Extent, Scop, Storage};

use super::path::{Path, Piece};
use super::statement::Placed;
use crate::plan::{Loop, Sharing};

const LARGEST_TILE: i64 = 1024;

impl Path {
    /// Notes the temporaries whose storage the iterations of the last loop can share. It runs the
    /// instances `inside`.
    pub fn recycle(&mut self, scop: &Scop, node: &Loop, inside: &[Piece]) -> Result<()> {
        // The iterations of the two loops of a wavefront or a grid are interleaved.
        if matches!(node.sharing, Sharing::Wavefront | Sharing::Grid) {
            self.private.clear();
        }
        for array in std::mem::take(&mut self.private) {
            // Shared storage would make an independent loop carry dependences.
            if let Some(subscript) =
                subscript_counted_by(scop, array, node, inside)?.filter(|_| !node.carries.nothing)
            {
                self.private.push(array);
                self.recycled.retain(|(other, at, _)| (*other, *at) != (array, subscript));
                self.recycled.push((array, subscript, self.depth() - 1));
            }
        }
        Ok(())
    }
}

/// The subscript that equals the loop's member in every access of the array, if all their instances are
/// `inside` the loop. Others may run beside it, in another loop or in the lanes of a register tile.
fn subscript_counted_by(scop: &Scop, array: ArrayId, node: &Loop, inside: &[Piece]) -> Result<Option<usize>> {
    let rank = scop.arrays[array].extents.len();
    let mut candidates: Vec<usize> = (0..rank).collect();
    for (id, statement) in scop.statements.iter() {
        for access in statement.accesses.iter().filter(|access| access.array() == array) {
            let Some(member) = node.member.functions.get(&id) else { return Ok(None) };
            let pieces = inside.iter().filter(|piece| piece.source == id);
            if !pieces
                .fold(statement.domain.clone(), |rest, piece| rest.subtract(&piece.instances))
                .is_empty()?
            {
                return Ok(None);
            }
            let both = statement.accessed(access).flat_range_product(&Map::from_aff(member));
            for subscript in std::mem::take(&mut candidates) {
                if both.is_subset(&both.equate(hedra_isl::Dim::Out, subscript, hedra_isl::Dim::Out, rank))? {
                    candidates.push(subscript);
                }
            }
        }
    }
    Ok(candidates.first().copied())
}

/// Sizes each temporary for the elements that are now used.
pub(super) fn fit_temporaries(scop: &mut Scop, placed: &[Placed]) -> Result<()> {
    for id in scop.arrays.ids() {
        if !matches!(scop.arrays[id].kind, ArrayKind::New(_)) {
            continue;
        }
        let mut used = Set::empty(&scop.arrays[id].space(&scop.ctx));
        for placed in placed {
            let accesses = placed.statement.accesses.iter().zip(&placed.touched);
            for (_, touched) in accesses.filter(|(access, _)| access.array() == id && access.is_write()) {
                used = used.union(&touched.range().remove_divs());
            }
        }
        if !used.is_empty()? {
            let extents = Extent::covering(&used)?;
            if scop.arrays[id].kind != ArrayKind::New(Storage::PerThread) {
                scop.arrays[id].kind = ArrayKind::New(Storage::for_extents(&extents));
            }
            scop.arrays[id].extents = extents;
        }
    }
    Ok(())
}

/// A temporary of `source` that still grows in more dimensions than the program's own arrays have.
pub(super) fn first_oversized<'a>(source: &Scop, result: &'a Scop) -> Option<&'a Array> {
    for id in source.arrays.ids() {
        let mut growing = 0;
        for extent in result.arrays[id].extents.iter().flatten() {
            growing += usize::from(extent.size.max_val().to_i64().is_none_or(|most| most > LARGEST_TILE));
        }
        if matches!(result.arrays[id].kind, ArrayKind::New(_)) && growing > source.largest_rank() {
            return Some(&result.arrays[id]);
        }
    }
    None
}

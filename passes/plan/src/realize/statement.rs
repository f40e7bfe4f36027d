//! A statement in the coordinates of its new loops.

use hedra_isl::{Dim, Map, MultiAff, Set};
use hedra_scop::{AccessKind, ArrayId, LaneAccess, Lanes, Statement, Target};

use super::lanes::{lane_conditions, lane_piece};
use super::path::{Path, Piece};
use super::tree::Tree;
use super::{Failure, Realizer, Result};
use crate::linear::{as_function, coefficients};

pub(super) struct Placed {
    pub statement: Statement,
    /// Its instances or, in a register tile, their lanes: one for each instance of the source.
    pub points: Set,
    /// From the instances of the source to the points. A copy has none.
    pub from_source: Option<Map>,
    /// For each access, from the points to the elements.
    pub touched: Vec<Map>,
    /// The same before temporaries were shrunk and operands packed.
    pub meant: Vec<Map>,
}

impl Placed {
    /// Sends an access of a register tile to other elements.
    pub fn redirect(&mut self, position: usize, array: ArrayId, element: MultiAff) {
        self.touched[position] = element.as_map().intersect_domain(&self.points);
        let relation = by_whole_tiles(&element.as_map(), &self.statement);
        self.statement.accesses[position].changed = Some(Target { array, relation });
        if let Some(lanes) = &mut self.statement.lanes {
            lanes.accesses[position].element = element;
        }
    }
}

/// From each instance of a register tile to the elements of all its lanes, running or not.
fn by_whole_tiles(from_points: &Map, statement: &Statement) -> Map {
    let row = from_points.dim(Dim::In).unwrap_or(2) - 2;
    let sizes = statement.lanes.iter().flat_map(|lanes| [(row, lanes.rows), (row + 1, lanes.columns)]);
    let in_tile = sizes.fold(from_points.clone(), |map, (dim, size)| {
        map.lower_bound_si(Dim::In, dim, 0).upper_bound_si(Dim::In, dim, size as i32 - 1)
    });
    in_tile.project_out(Dim::In, row, 2).set_tuple_name(Dim::In, &statement.name)
}

impl Realizer<'_> {
    pub(super) fn place(&mut self, piece: &Piece, path: &Path) -> Result<Tree> {
        let source = &self.source.statements[piece.source];
        let name = self.source.unused_name(&format!("{}_{}", source.name, self.placed.len()));
        let piece = match &path.tile {
            Some(tile) => lane_piece(piece, path, tile),
            None => piece.clone(),
        };
        let coordinates = piece.coordinates.set_tuple_name(Dim::Out, &name);
        let from_source = coordinates.intersect_domain(&piece.instances);
        let points = from_source.range().detect_equalities().coalesce();
        let to_source = as_function(&coordinates.reverse())?.ok_or(Failure::NotAffine)?;

        let mut statement = Statement { name: name.clone(), domain: points.clone(), ..source.clone() };
        statement.counters = source.counters.pullback_multi_aff(&to_source);
        let (mut elements, mut meant) = (Vec::new(), Vec::new());
        for (access, reference) in statement.accesses.iter_mut().zip(&self.profiles[&piece.source].references)
        {
            let (array, whole) = (access.array(), access.relation().clone());
            meant.push(whole.preimage_domain_multi_aff(&to_source).intersect_domain(&points));
            for target in access.original.iter_mut().chain(&mut access.changed) {
                target.relation = target.relation.preimage_domain_multi_aff(&to_source);
            }
            if reference.is_exact {
                let element = as_function(&whole)?.ok_or(Failure::NotAffine)?.pullback_multi_aff(&to_source);
                let element = path.recycled.iter().filter(|(other, ..)| *other == array).fold(
                    element,
                    |element, (_, at, depth)| {
                        element
                            .set_at(*at, &element.at(*at).sub(&path.start(*depth, &element.space().domain())))
                    },
                );
                access.changed = Some(Target { array, relation: element.as_map() });
                elements.push(element);
            } else if path.recycled.iter().any(|(other, ..)| *other == array) {
                return Err(Failure::NotAffine);
            }
        }
        let touched = statement.accesses.iter().map(|access| statement.accessed(access)).collect();
        let mut placed = Placed { statement, points, from_source: Some(from_source), touched, meant };
        if let Some(tile) = &path.tile {
            if to_source.affs()?.iter().any(|coordinate| coefficients(coordinate).is_none()) {
                return Err(Failure::NotAffine);
            }
            into_lanes(&mut placed, tile, path.depth(), elements)?;
        }
        self.placed.push(placed);
        Ok(Tree::Leaf(self.placed.len() - 1))
    }
}

/// Makes each instance a whole tile of the points.
fn into_lanes(
    placed: &mut Placed,
    tile: &crate::plan::RegisterTile,
    depth: usize,
    elements: Vec<MultiAff>,
) -> Result<()> {
    let statement = &mut placed.statement;
    let conditions = lane_conditions(&placed.points, tile)?.ok_or(Failure::NotAffine)?;
    let is_masked = !conditions.is_empty();
    // A tile that this lets in although it has no lanes does nothing.
    statement.domain =
        placed.points.project_out(Dim::Set, depth, 2).remove_divs().set_tuple_name(&statement.name);
    let counters = statement.counters.clone();
    statement.counters = counters.drop_dims(Dim::In, depth, 2).set_tuple_name(Dim::In, &statement.name);
    let accesses =
        elements.iter().map(|element| LaneAccess { element: element.clone(), resident: None }).collect();
    let (rows, columns, vector_width) = (tile.rows, tile.columns, tile.vector_width);
    statement.lanes = Some(Lanes { tile: None, rows, columns, vector_width, conditions, counters, accesses });
    for position in 0..statement.accesses.len() {
        let mut access = statement.accesses[position].clone();
        access
            .original
            .iter_mut()
            .for_each(|target| target.relation = by_whole_tiles(&target.relation, statement));
        if is_masked && access.is_write() {
            access.kind = AccessKind::MayWrite;
        }
        statement.accesses[position] = access;
    }
    for (position, element) in elements.into_iter().enumerate() {
        placed.redirect(position, placed.statement.accesses[position].array(), element);
    }
    Ok(())
}

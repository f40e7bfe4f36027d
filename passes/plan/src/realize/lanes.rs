//! The lanes of a register tile: which of them run, and what they can keep in registers.

use hedra_isl::{Aff, Dim, Map, Result, Set};
use hedra_scop::{ArrayId, TypeId};

use super::path::{Path, Piece};
use super::statement::Placed;
use crate::linear::{coefficients, rank};
use crate::plan::RegisterTile;

/// The piece with its row and its column as two further coordinates.
pub(super) fn lane_piece(piece: &Piece, path: &Path, tile: &RegisterTile) -> Piece {
    let (mut piece, mut path) = (piece.clone(), path.clone());
    for member in [&tile.row, &tile.column] {
        match member {
            Some(member) => {
                path = path.inside(member, 1);
                piece = piece.inside(&path);
            }
            None => {
                // A step of 0 holds the coordinate's place and adds nothing to any start.
                path = path.inside(&path.loops[0].0.clone(), 0);
                piece = piece.with_zero();
            }
        }
    }
    piece
}

/// What a condition comes to in the lane where it is least.
pub(super) fn in_worst_lane(condition: &Aff, tile: &RegisterTile) -> Option<Aff> {
    let row = coefficients(condition)?;
    let lanes = [(row.len() - 2, tile.rows), (row.len() - 1, tile.columns)];
    Some(lanes.into_iter().fold(condition.clone(), |worst, (dim, size)| {
        worst.set_coefficient_si(Dim::In, dim, 0).plus(row[dim].min(0) * (size as i64 - 1))
    }))
}

/// The functions that are not negative in the lanes that run, but may be in other lanes of their
/// tiles. `None` if the points are not one polyhedron.
pub(super) fn lane_conditions(points: &Set, tile: &RegisterTile) -> Result<Option<Vec<Aff>>> {
    let [polyhedron] = &points.remove_redundancies().basic_sets()?[..] else { return Ok(None) };
    if polyhedron.dim(Dim::Div)? > 0 {
        return Ok(None);
    }
    let lanes = points.dim(Dim::Set)? - 2;
    let tiles = points.eliminate(Dim::Set, lanes, 2).remove_divs();
    let mut conditions = Vec::new();
    for constraint in polyhedron.constraints()? {
        let sides = [Some(constraint.aff()), constraint.is_equality()?.then(|| constraint.aff().neg())];
        for side in sides.into_iter().flatten() {
            let Some(worst) = in_worst_lane(&side, tile) else { return Ok(None) };
            if !tiles.is_subset(&worst.ge_set(&Aff::zero(&worst.domain_space())))? {
                conditions.push(side);
            }
        }
    }
    Ok(Some(conditions))
}

/// Accesses of one array by one function, with values of one type.
struct Family {
    array: ArrayId,
    ty: TypeId,
    function: Map,
    touched: Map,
    written: bool,
    members: Vec<(usize, usize)>,
}

/// Finds the resident accesses of the statements that lie directly in the loop at `depth`.
pub(super) fn keep_in_registers(placed: &mut [Placed], depth: usize) -> Result<()> {
    let mut families: Vec<Family> = Vec::new();
    for (number, placed) in placed.iter().enumerate() {
        let Some(lanes) =
            placed.statement.lanes.as_ref().filter(|_| placed.statement.domain.dim(Dim::Set) == Ok(depth))
        else {
            continue;
        };
        for (position, access) in placed.statement.accesses.iter().enumerate() {
            let function = lanes.accesses[position].element.as_map().reset_tuple_id(Dim::In);
            let touched = placed.touched[position].project_out(Dim::In, depth - 1, 3).reset_tuple_id(Dim::In);
            let alike = |family: &Family| {
                (family.array, family.ty) == (access.array(), access.ty)
                    && family.function.is_equal(&function) == Ok(true)
            };
            let index = families.iter().position(alike).unwrap_or_else(|| {
                let (array, ty, touched) = (access.array(), access.ty, touched.clone());
                families.push(Family { array, ty, function, touched, written: false, members: Vec::new() });
                families.len() - 1
            });
            let family = &mut families[index];
            family.touched = family.touched.union(&touched);
            family.written |= access.is_write();
            family.members.push((number, position));
        }
    }
    for (index, family) in families.iter().enumerate() {
        let mut alone = is_sure(placed, family) && (!family.written || lanes_are_apart(placed, family)?);
        for (_, other) in
            families.iter().enumerate().filter(|(at, other)| *at != index && other.array == family.array)
        {
            alone = alone
                && (!(family.written || other.written)
                    || (family.ty == other.ty && family.touched.is_disjoint(&other.touched)?));
        }
        for (number, position) in &family.members {
            if let Some(lanes) = &mut placed[*number].statement.lanes {
                lanes.accesses[*position].resident = alone.then_some(index);
            }
        }
    }
    Ok(())
}

/// Whether each statement that may touch the elements is sure to, so that they may be loaded for all lanes.
fn is_sure(placed: &[Placed], family: &Family) -> bool {
    let surely_touches = |statement: usize| {
        let code = &placed[statement].statement;
        family.members.iter().any(|&(number, at)| number == statement && !code.may_skip(&code.accesses[at]))
    };
    family.members.iter().all(|&(number, _)| surely_touches(number))
}

/// Whether the element's steps by row and by column are linearly independent, so that no step by rows can be undone by
/// steps by columns. Rows may share an element, but columns may not, even if only one of them runs.
fn lanes_are_apart(placed: &[Placed], family: &Family) -> Result<bool> {
    let (number, position) = family.members[0];
    let Some(lanes) = &placed[number].statement.lanes else { return Ok(false) };
    let Some(rows) =
        lanes.accesses[position].element.affs()?.iter().map(coefficients).collect::<Option<Vec<_>>>()
    else {
        return Ok(false);
    };
    let step = |from_end: usize| rows.iter().map(|row| row[row.len() - from_end]).collect::<Vec<_>>();
    let (by_row, by_column) = (step(2), step(1));
    Ok(rank(&[&by_row, &by_column]) == rank(&[&by_row]) + usize::from(lanes.columns > 1))
}

//! Affine functions of the lanes of one tile.

use hedra_ast::Expr;
use hedra_isl::{Aff, Dim, MultiAff, Val};

use super::Tiled;
use super::part::{Corner, Part};
use crate::emitter::Emitter;
use crate::integer::Int;
use crate::{Error, Result};

/// `first + row * by_row + column * by_column`.
#[derive(Clone, Copy)]
pub(super) struct Linear {
    pub first: Int,
    pub by_row: i64,
    pub by_column: i64,
}

impl Linear {
    /// What it gains from the first lane to this one.
    pub fn offset(self, row: usize, column: usize) -> i128 {
        i128::from(self.by_row) * row as i128 + i128::from(self.by_column) * column as i128
    }
}

impl Emitter<'_> {
    /// A function of lane points in the tile at `coordinates`.
    pub(super) fn linear(&self, function: &Aff, coordinates: &[Int]) -> Result<Linear> {
        let number = |value: Val| value.to_i64().ok_or(Error::TooLarge);
        if function.involves_dims(Dim::Div, 0, function.dim(Dim::Div)?)? {
            return Err(Error::Unsupported(format!("the function {function} of lanes")));
        }
        let mut first = self.constant(number(function.constant())?.into())?;
        let mut add = |factor: i64, value: &dyn Fn() -> Result<Int>| -> Result<()> {
            if factor != 0 {
                first = self.add(first, self.mul(value()?, self.constant(factor.into())?)?)?;
            }
            Ok(())
        };
        for position in 0..function.dim(Dim::Param)? {
            let name = function.domain_space().dim_name(Dim::Param, position).unwrap_or_default();
            add(number(function.coefficient(Dim::Param, position))?, &|| {
                self.integer(&Expr::Parameter(name.clone()))
            })?;
        }
        let step = |position: usize| number(function.coefficient(Dim::In, position));
        for (position, coordinate) in coordinates.iter().enumerate() {
            add(step(position)?, &|| Ok(*coordinate))?;
        }
        Ok(Linear { first, by_row: step(coordinates.len())?, by_column: step(coordinates.len() + 1)? })
    }

    pub(super) fn linears(
        &self,
        tiled: Tiled,
        functions: &MultiAff,
        coordinates: &[Int],
    ) -> Result<Vec<Linear>> {
        let in_part = |function| self.moved_into(tiled.part, self.linear(function, coordinates)?);
        functions.affs()?.iter().map(in_part).collect()
    }

    pub(super) fn moved_into(&self, part: Part, linear: Linear) -> Result<Linear> {
        part.corner.map_or(Ok(linear), |corner| self.moved_to(linear, corner))
    }

    /// The same function in a tile that starts at `corner`.
    pub(super) fn moved_to(&self, linear: Linear, corner: Corner) -> Result<Linear> {
        let mut first = linear.first;
        for (step, count) in [(linear.by_row, corner.row), (linear.by_column, corner.column)] {
            if step != 0 {
                first = self.add(first, self.mul(count, self.constant(step.into())?)?)?;
            }
        }
        Ok(Linear { first, ..linear })
    }

    pub(super) fn in_lane(&self, linear: Linear, row: usize, column: usize) -> Result<Int> {
        let offset = linear.offset(row, column);
        if offset == 0 { Ok(linear.first) } else { self.add(linear.first, self.constant(offset)?) }
    }
}

//! Tiles on an edge are few, but under masks they would be most of the code. So parts of such a tile take turns in a
//! loop, which also skips the parts that have no lane.
//!
//! ```text
//! before:  for k: c[0..6][0..8] += ...              under masks
//! after:   for j in [0, 4]: for k: c[0..6][j..j + 4] += ...
//! ```
//!
//! That changes the order of the steps of different columns, so no element that a column writes may be touched by
//! another.

use hedra_isl::{Dim, Map};
use hedra_scop::{Access, LaneAccess, Lanes};

use super::cells::Cells;
use super::mask::Masks;
use super::nest::are_one_function;
use super::transfer::LEAST_STRIPS_IN_LOOP;
use super::{Strip, Tiled};
use crate::Result;
use crate::control::Steps;
use crate::emitter::Emitter;
use crate::growth::Growth;
use crate::integer::Int;

/// With fewer sums than this side by side, the arithmetic units would mostly wait.
const LEAST_STRIPS_IN_SWEEP: usize = 6;

/// Some rows of a tile, and some groups of columns in them.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub rows: usize,
    pub groups: usize,
    /// `None` if it is the whole tile.
    pub corner: Option<Corner>,
}

/// The first lane of a part.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    pub row: Int,
    pub column: Int,
}

impl Part {
    pub fn whole(lanes: &Lanes) -> Self {
        Self { rows: lanes.rows, groups: lanes.columns / lanes.vector_width, corner: None }
    }

    /// They count from its corner.
    pub fn strips(self) -> impl Iterator<Item = Strip> {
        (0..self.rows).flat_map(move |row| (0..self.groups).map(move |group| Strip { row, group }))
    }

    pub fn of(self, tiled: Tiled) -> Tiled {
        Tiled { part: self, ..tiled }
    }
}

impl<'a> Emitter<'a> {
    /// Runs one step of one statement. The strips keep their order, so this needs no condition.
    pub(super) fn strip_by_strip(&mut self, tiled: Tiled<'a>, coordinates: &[Int]) -> Result<()> {
        let Part { rows, groups, .. } = tiled.part;
        self.for_each_corner(rows, groups, tiled.lanes.vector_width, |this, _, corner| {
            let strip = Part { rows: 1, groups: 1, corner: Some(corner) }.of(tiled);
            this.under_masks(strip, coordinates, |this, masks| {
                this.step(&[strip], coordinates, Some(masks), &mut Cells::default())
            })
        })
    }

    /// Writes `body` once, for the narrowest parts that may run one after another. The first `depth` coordinates stay
    /// the same throughout `body`.
    pub(super) fn part_by_part(
        &mut self,
        statements: &[Tiled<'a>],
        coordinates: &[Int],
        depth: usize,
        mut body: impl FnMut(&mut Self, &[Tiled<'a>], Option<&Masks>) -> Result<()>,
    ) -> Result<()> {
        let mut write = |this: &mut Self, part: Part| {
            let statements = Vec::from_iter(statements.iter().map(|tiled| part.of(*tiled)));
            this.under_masks(statements[0], coordinates, |this, masks| body(this, &statements, Some(masks)))
        };
        let (whole, width) = (statements[0].part, statements[0].lanes.vector_width);
        let is_enough =
            |groups: &usize| whole.groups % groups == 0 && whole.rows * groups >= LEAST_STRIPS_IN_SWEEP;
        match (1..whole.groups).find(is_enough) {
            Some(groups) if columns_are_apart(statements, depth)? => {
                self.for_each_corner(1, whole.groups / groups, groups * width, |this, _, corner| {
                    write(this, Part { groups, corner: Some(corner), ..whole })
                })
            }
            _ => write(self, whole),
        }
    }

    fn under_masks(
        &mut self,
        tiled: Tiled,
        coordinates: &[Int],
        body: impl FnOnce(&mut Self, &Masks) -> Result<()>,
    ) -> Result<()> {
        let masks = self.masks(tiled, coordinates)?;
        self.only_if(self.any(masks.all)?, "polly.tile.masked", |this| body(this, &masks))
    }

    /// A loop over `rows` rows, each with `count` corners that lie `columns` apart. `body` also gets their number.
    pub(super) fn for_each_corner(
        &mut self,
        rows: usize,
        count: usize,
        columns: usize,
        body: impl FnOnce(&mut Self, Int, Corner) -> Result<()>,
    ) -> Result<()> {
        let [first, last, count, columns] =
            [0, rows * count - 1, count, columns].map(|number| self.constant(number as i128));
        let (steps, count, columns) = (Steps { first: first?, last: last?, step: 1 }, count?, columns?);
        self.counted_loop(steps, Growth::None, false, |this, number| {
            let (row, place) = match rows {
                1 => (steps.first, number),
                _ => (this.quotient(number, count)?, this.remainder(number, count)?),
            };
            body(this, number, Corner { row, column: this.mul(place, columns)? })
        })
    }
}

/// Whether the edges of a tile with no loop inside it run one strip at a time, which takes the least code. A result that
/// all rows update is better kept in a register, since a load must wait long for a masked store.
pub(super) fn goes_strip_by_strip(statements: &[Tiled], depth: usize) -> Result<bool> {
    let part = statements[0].part;
    if part.strips().count() < LEAST_STRIPS_IN_LOOP {
        return Ok(false);
    }
    let mut rows_share_result = false;
    for (access, in_lanes) in accesses(statements) {
        let is_shared = part.rows > 1 && !in_lanes.element.as_map().involves_dims(Dim::In, depth, 1)?;
        rows_share_result |= access.is_write() && is_shared;
    }
    Ok(!(rows_share_result && columns_are_apart(statements, depth)?))
}

/// Row by row, all vectors of an operand need registers at once, and column by column, a factor for each row does. Beside
/// the sums of a sweep there is room only for the fewer of these.
pub(super) fn strips_in_order(tiled: Tiled, depth: usize, is_in_sweep: bool) -> Result<Vec<Strip>> {
    let mut strips = Vec::from_iter(tiled.part.strips());
    if is_in_sweep && (2..tiled.part.groups).contains(&tiled.part.rows) && columns_are_apart(&[tiled], depth)?
    {
        strips.sort_by_key(|strip| strip.group);
    }
    Ok(strips)
}

fn accesses<'a>(statements: &[Tiled<'a>]) -> impl Iterator<Item = (&'a Access, &'a LaneAccess)> {
    statements.iter().flat_map(|it| it.statement.accesses.iter().zip(&it.lanes.accesses))
}

/// Whether each written array has a subscript that tells the column: the same in all its accesses, and changed by
/// nothing else after the first `depth` coordinates.
fn columns_are_apart(statements: &[Tiled], depth: usize) -> Result<bool> {
    for (written, in_lanes) in accesses(statements).filter(|(access, _)| access.is_write()) {
        let column = in_lanes.element.space().dim(Dim::In)? - 1;
        let mut is_told = false;
        for (position, subscript) in in_lanes.element.affs()?.iter().enumerate() {
            let of_array = accesses(statements).filter(|(access, _)| access.array() == written.array());
            is_told = is_told
                || (subscript.involves_dims(Dim::In, column, 1)?
                    && !subscript.involves_dims(Dim::In, depth, column - depth)?
                    && are_one_function(
                        of_array.map(|(_, it)| Map::from_aff(&it.element.at(position))),
                        depth,
                    )?);
        }
        if !is_told {
            return Ok(false);
        }
    }
    Ok(true)
}

//! A plane through the iteration space of a nest's deepest statement, sampled for drawing.

use std::collections::BTreeSet;

use hedra_deps::{DependenceOptions, Dependences};
use hedra_isl::{Dim, Map, Result, Set};
use hedra_plan::TileLoop;
use hedra_scop::{Key, Scop, StmtId};
use serde::{Deserialize, Serialize};

use crate::Subject;
use crate::names::Names;

/// The points along each side of the two views.
const CLOSE_SIDE: i32 = 16;
const WIDE_SIDE: i32 = 48;
/// Longer dependences are not drawn.
const REACH: i32 = 2;
/// The wide view shows about this many of the largest tiles along a side.
const TILES_ACROSS: i64 = 4;
const LEAST_SIZE: i64 = 48;
const MOST_SIZE: i64 = 1 << 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub statement: String,
    /// The counters that run down and across.
    pub axes: [String; 2],
    /// The parameter values that it is drawn for.
    pub sizes: Vec<String>,
    /// The first iterations, one by one, with the innermost tiles.
    pub close: View,
    /// All iterations, sampled, with the outermost tiles.
    pub wide: View,
    /// From an iteration to one that must come after it, as row and column in the close view.
    pub dependences: Vec<[[i32; 2]; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct View {
    /// The iteration at the top left, and the distances between samples.
    pub origin: [i64; 2],
    pub steps: [i64; 2],
    /// A character for each sample: `#` if that iteration runs, else `.`.
    pub rows: Vec<String>,
    pub tiles: Vec<Tiling>,
}

/// Cuts the plane wherever `coefficients · iteration + offset` is a multiple of `size`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tiling {
    pub along: String,
    pub coefficients: [i64; 2],
    pub offset: i64,
    pub size: i64,
}

impl Picture {
    /// None if the nest has no statement in two loops.
    pub fn of(subject: &Subject) -> Result<Option<Self>> {
        let Subject { scop, statements, names, .. } = subject;
        let weight =
            |id: &StmtId| (scop.statements[*id].loops.len(), scop.statements[*id].instructions.len());
        let Some(id) = statements.iter().copied().max_by_key(weight) else { return Ok(None) };
        let tiles = subject.optimized.map(|_| subject.report.tiles_around(id)).unwrap_or_default();
        let largest = tiles.iter().map(|tile| tile.size).max().unwrap_or(0);
        let (point, sizes) =
            sample_sizes(scop, id, (TILES_ACROSS * largest).clamp(LEAST_SIZE, MOST_SIZE), names)?;
        let domain =
            scop.statements[id].domain.intersect_params(&point).project_out_all_params().reset_tuple_id();
        let depth = domain.dim(Dim::Set)?;
        let dependences = dependences(scop, statements, &point, depth)?;

        let counters = names.counters(id);
        let mut best: Option<Self> = None;
        for axes in (0..depth).flat_map(|down| (down + 1..depth).map(move |across| [down, across])) {
            let Some((close, wide)) = views(&on_plane(&domain, axes)?, &tiles, axes)? else { continue };
            let picture = Self {
                statement: format!("S{}", id.index()),
                axes: axes.map(|axis| counters.get(axis).cloned().unwrap_or_default()),
                sizes: sizes.clone(),
                dependences: arrows(&dependences, axes, &close)?,
                close,
                wide,
            };
            if best.as_ref().is_none_or(|best| picture.interest() >= best.interest()) {
                best = Some(picture);
            }
        }
        Ok(best)
    }

    fn interest(&self) -> (bool, usize, usize) {
        let directions = self.dependences.iter().map(|[from, to]| [to[0] - from[0], to[1] - from[1]]);
        let directions = directions.collect::<BTreeSet<_>>().len();
        (directions > 0, self.wide.tiles.len() + self.close.tiles.len(), directions)
    }

    pub fn remove_tiles(&mut self) {
        self.close.tiles.clear();
        self.wide.tiles.clear();
    }
}

/// Parameter values near `wanted` at which the statement runs, with a phrase for each that its domain has.
fn sample_sizes(scop: &Scop, id: StmtId, wanted: i64, names: &Names) -> Result<(Set, Vec<String>)> {
    let (contexts, domain) = (&scop.contexts, &scop.statements[id].domain);
    let mut values =
        contexts.known.intersect(&contexts.assumed).subtract(&contexts.invalid).intersect(&domain.params());
    let (domain, mut phrases) = (domain.align_params(&values.space()), Vec::new());
    for position in 0..values.dim(Dim::Param)? {
        // A parameter that starts a loop has to stay below the one that ends it.
        for value in [wanted as i32, 0, 1] {
            let fixed = values.fix_si(Dim::Param, position, value);
            if !fixed.is_empty()? {
                values = fixed;
                break;
            }
        }
    }
    let point = values.sample_point();
    for position in 0..values.dim(Dim::Param)? {
        if domain.involves_dims(Dim::Param, position, 1)? {
            let name = names.translate(&values.dim_name(Dim::Param, position).unwrap_or_default());
            phrases.push(format!("{name} = {}", point.coordinate(Dim::Param, position)));
        }
    }
    Ok((Set::from_point(&point), phrases))
}

/// The dependences among those of the statements that have this depth, without their names.
fn dependences(scop: &Scop, statements: &[StmtId], point: &Set, depth: usize) -> Result<Vec<Map>> {
    let all = Dependences::compute(scop, &DependenceOptions::default())?.all().intersect_params(point);
    let mut kept = Vec::new();
    for map in all.maps()? {
        let is_shown = |end| {
            let statement = map.tuple_name(end).and_then(|name| scop.statement_named(&name));
            statement.is_some_and(|id| statements.contains(&id)) && map.dim(end) == Ok(depth)
        };
        if is_shown(Dim::In) && is_shown(Dim::Out) {
            let bare = map.project_out(Dim::Param, 0, map.dim(Dim::Param)?);
            kept.push(bare.reset_tuple_id(Dim::In).reset_tuple_id(Dim::Out));
        }
    }
    Ok(kept)
}

fn other_dimensions(depth: usize, axes: [usize; 2]) -> impl Iterator<Item = usize> {
    (0..depth).rev().filter(move |position| !axes.contains(position))
}

fn on_plane(set: &Set, axes: [usize; 2]) -> Result<Set> {
    let others = other_dimensions(set.dim(Dim::Set)?, axes);
    Ok(others.fold(set.clone(), |set, position| set.project_out(Dim::Set, position, 1)).coalesce())
}

fn views(plane: &Set, tiles: &[TileLoop], axes: [usize; 2]) -> Result<Option<(View, View)>> {
    let range = |axis| {
        let ends = plane.dim_min_val(axis).to_i64().zip(plane.dim_max_val(axis).to_i64());
        ends.filter(|&(first, last)| first.abs().max(last.abs()) <= 4 * MOST_SIZE)
    };
    let (Some(down), Some(across)) = (range(0), range(1)) else { return Ok(None) };
    let origin = [down.0, across.0];
    let lengths = [down.1 - down.0 + 1, across.1 - across.0 + 1];
    let view = |side: i32, steps: [i64; 2], tiles: Vec<Tiling>| -> Result<View> {
        let samples = |axis: usize| {
            let offsets = (0..i64::from(side)).map(move |index| index * steps[axis]);
            offsets
                .take_while(move |&offset| offset < lengths[axis])
                .map(move |offset| (origin[axis] + offset) as i32)
        };
        let row = |down| {
            let line = plane.fix_si(Dim::Set, 0, down);
            samples(1)
                .map(|across| Ok(if line.fix_si(Dim::Set, 1, across).is_empty()? { '.' } else { '#' }))
                .collect()
        };
        Ok(View { origin, steps, rows: samples(0).map(row).collect::<Result<_>>()?, tiles })
    };
    let (small, large): (Vec<_>, Vec<_>) =
        tilings(tiles, axes).into_iter().partition(|tiling| tiling.size < CLOSE_SIDE.into());
    let steps = lengths.map(|length| (length - 1) / i64::from(WIDE_SIDE) + 1);
    let large = if large.is_empty() && steps == [1, 1] { small.clone() } else { large };
    Ok(Some((view(CLOSE_SIDE, [1, 1], small)?, view(WIDE_SIDE, steps, large)?)))
}

/// The tile loops that cut the plane, where the other counters are 0.
fn tilings(tiles: &[TileLoop], axes: [usize; 2]) -> Vec<Tiling> {
    let tilings = tiles.iter().map(|tile| Tiling {
        along: tile.name.clone(),
        coefficients: axes.map(|axis| tile.coefficients.get(axis).copied().unwrap_or(0)),
        offset: tile.offset,
        size: tile.size,
    });
    tilings.filter(|tiling| tiling.coefficients != [0, 0]).collect()
}

/// The short dependences of every third iteration: all of them would hide each other.
fn arrows(dependences: &[Map], axes: [usize; 2], view: &View) -> Result<Vec<[[i32; 2]; 2]>> {
    let (rows, columns) = (view.rows.len() as i32, view.rows.first().map_or(0, String::len) as i32);
    let fixed = |set: &Set, cell: [i32; 2]| {
        (0..2)
            .fold(set.clone(), |set, axis| set.fix_si(Dim::Set, axis, view.origin[axis] as i32 + cell[axis]))
    };
    let near = |at: i32, end: i32| (at - REACH).max(0)..(at + REACH + 1).min(end);
    let mut arrows = BTreeSet::new();
    for dependence in dependences {
        let others = other_dimensions(dependence.dim(Dim::In)?, axes);
        let flat = others
            .fold(dependence.clone(), |map, at| map.project_out(Dim::In, at, 1).project_out(Dim::Out, at, 1));
        for from in
            (1..rows).step_by(3).flat_map(|row| (1..columns).step_by(3).map(move |column| [row, column]))
        {
            let targets = fixed(&flat.domain(), from).apply(&flat);
            for to in
                near(from[0], rows).flat_map(|row| near(from[1], columns).map(move |column| [row, column]))
            {
                if to != from && !fixed(&targets, to).is_empty()? {
                    arrows.insert([from, to]);
                }
            }
        }
    }
    Ok(arrows.into_iter().collect())
}

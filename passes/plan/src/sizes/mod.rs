//! The sizes at which plans are weighed. The real ones are unknown until the program runs.

mod bounds;
mod measure;

use std::collections::BTreeMap;

use hedra_isl::{Dim, Result, Set, Space, Val};
use hedra_scop::{Access, ArrayKind, Scop, Statement};

use super::linear::only_counter;
use bounds::{Bound, bounds, innermost_counter, opposite_bounds, parameters, windows};
pub(super) use measure::{Measure, Strip};

/// The largest array has this many elements: more than any cache holds, since that is when the order of
/// loops matters.
const TYPICAL_ELEMENTS: f64 = 4e6;
const TYPICAL_LONGEST_LOOP_OF_A_NEST: f64 = 1500.0;
const TYPICAL_SIDE_IN_A_BATCH: f64 = 800.0;
const TYPICAL_WINDOW: f64 = 7.0;
const TYPICAL_OFFSET: f64 = 1.0;

pub(super) struct Sizes {
    large: f64,
    /// The parameters that are not large, by name.
    small: BTreeMap<String, f64>,
    /// The values that the user or a profile gives. They overrule the guesses.
    known: BTreeMap<String, i64>,
}

impl Sizes {
    /// A parameter is small if it mostly bounds windows, or if it cuts iterations off as often as it adds any.
    pub fn of(scop: &Scop, known: &[(String, i64)]) -> Result<Self> {
        let rank = scop.largest_rank().max(1);
        let large = TYPICAL_ELEMENTS.powf(1.0 / rank as f64).round();
        let large =
            if rank == 3 && is_batch_of_matrices(scop) { large.max(TYPICAL_SIDE_IN_A_BATCH) } else { large };
        let large = if rank > 1 { large.min(TYPICAL_LONGEST_LOOP_OF_A_NEST) } else { large };

        let (mut growth, mut of_windows) = (Votes::default(), Votes::default());
        let (mut bodies, mut lengths) = (Vec::new(), Vec::new());
        for statement in scop.statements.values() {
            let bounds = bounds(statement)?;
            for (_, bound) in &bounds {
                growth.cast(parameters(bound, 1)?, 1);
                growth.cast(parameters(bound, -1)?, -1);
            }
            lengths.extend(lengths_of_loops(&bounds)?);
            // Borders follow their interior, and their windows are cut short by the large sizes.
            if !bodies.contains(&&statement.body) {
                bodies.push(&statement.body);
                vote_on_windows(statement, &bounds, &mut of_windows)?;
            }
        }
        // A parameter at which one loop ends and another starts, such as a pivot, is put in the middle.
        let offset = |name: &String| if lengths.contains(name) { large / 2.0 } else { TYPICAL_OFFSET };
        let offsets =
            growth.0.iter().filter(|(_, by)| **by <= 0).map(|(name, _)| (name.clone(), offset(name)));
        let windows =
            of_windows.0.into_iter().filter(|(_, by)| *by > 0).map(|(name, _)| (name, TYPICAL_WINDOW));
        Ok(Self { large, small: offsets.chain(windows).collect(), known: known.iter().cloned().collect() })
    }
}

/// The part of a parameter space in which some parameters have these values.
pub(super) fn point(space: &Space, values: &[(String, i64)]) -> Set {
    values.iter().fold(Set::universe(space), |point, (name, value)| {
        match point.find_dim_by_name(Dim::Param, name) {
            Some(at) => point.fix_val(Dim::Param, at, &Val::int(point.ctx(), *value)),
            None => point,
        }
    })
}

/// The parameters that alone say how long a loop is.
fn lengths_of_loops(bounds: &[Bound]) -> Result<Vec<String>> {
    let mut lengths = Vec::new();
    for (row, bound) in bounds {
        let Some(counter) = only_counter(row).filter(|counter| row[*counter] < 0) else { continue };
        let own = bounds.iter().filter(|(other, _)| other[counter] != 0);
        let is_only_bound = own.clone().count() == 2;
        let involved = own.map(|(_, it)| Ok(parameters(it, 1)?.len() + parameters(it, -1)?.len()));
        if is_only_bound && involved.sum::<Result<usize>>()? == 1 {
            lengths.extend(parameters(bound, 1)?);
        }
    }
    Ok(lengths)
}

/// Whether a statement in four loops uses a matrix. The other arrays then hold several matrices, each of which may
/// outgrow the caches alone.
fn is_batch_of_matrices(scop: &Scop) -> bool {
    let is_matrix = |access: &Access| {
        let array = &scop.arrays[access.array()];
        matches!(array.kind, ArrayKind::Memory(_)) && array.extents.len() == 2
    };
    scop.statements.values().any(|it| it.loops.len() > 3 && it.accesses.iter().any(is_matrix))
}

/// For each parameter, how many more bounds say one thing than the opposite.
#[derive(Default)]
struct Votes(BTreeMap<String, i32>);

impl Votes {
    fn cast(&mut self, names: Vec<String>, by: i32) {
        names.into_iter().for_each(|name| *self.0.entry(name).or_default() += by);
    }
}

/// Votes for the parameters that bound windows, and against those that bound the loops around them.
fn vote_on_windows(statement: &Statement, bounds: &[Bound], votes: &mut Votes) -> Result<()> {
    let windows = windows(statement, bounds)?;
    let mut has_windows = !windows.is_empty();
    // A window may also be a counter that follows an outer one.
    for ((row, _), width) in opposite_bounds(bounds) {
        if innermost_counter(row).is_some_and(|counter| !windows.contains(&counter)) {
            votes.cast(parameters(&width, 1)?, 1);
            has_windows = true;
        }
    }
    for (row, bound) in bounds.iter().filter(|_| has_windows) {
        let adding = parameters(bound, 1)?;
        match only_counter(row) {
            Some(counter) if windows.contains(&counter) => votes.cast(adding, 1),
            Some(_) if adding.len() == 1 => votes.cast(adding, -1),
            _ => {}
        }
    }
    Ok(())
}

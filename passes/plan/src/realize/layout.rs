//! Transposes a temporary that only register tiles use, so that the lanes of a vector are neighbours in it.
//!
//! ```text
//! sum[x][y], vectorized along x      →      sum[y][x]
//! ```
//!
//! Every access is changed alike, so each read keeps its producer.

use hedra_isl::{MultiAff, Result};
use hedra_scop::ArrayId;

use super::statement::Placed;
use crate::linear::coefficients;

pub(super) fn transpose_for_lanes(array: ArrayId, placed: &mut [Placed]) -> Result<()> {
    let mut sites = Vec::new();
    for (number, Placed { statement, .. }) in placed.iter().enumerate() {
        for (position, _) in statement.accesses.iter().enumerate().filter(|(_, it)| it.array() == array) {
            let Some(lanes) = statement.lanes.as_ref().filter(|it| it.vector_width > 1) else {
                return Ok(());
            };
            sites.push((number, position, lanes.accesses[position].element.clone()));
        }
    }
    let mut moved = Vec::new();
    for (.., element) in &sites {
        moved.extend(moved_by_columns(element)?);
    }
    let Some(&at) = moved.first().filter(|first| moved.iter().all(|other| other == *first)) else {
        return Ok(());
    };
    for (number, position, element) in sites {
        let last = element.affs()?.len() - 1;
        let swapped = element.set_at(at, &element.at(last)).set_at(last, &element.at(at));
        placed[number].redirect(position, array, swapped);
    }
    Ok(())
}

/// The positions of the subscripts that differ between the lanes of a vector.
fn moved_by_columns(element: &MultiAff) -> Result<Vec<usize>> {
    let is_moved = |row: Vec<i64>| row.last().is_some_and(|by_column| *by_column != 0);
    let subscripts = element.affs()?.into_iter().enumerate();
    Ok(subscripts.filter(|(_, it)| coefficients(it).is_some_and(is_moved)).map(|(at, _)| at).collect())
}

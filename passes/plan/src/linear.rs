//! The small integer matrices of subscripts and loops.

use hedra_isl::{Aff, Dim, Map, MultiAff, Result};
use smallvec::{SmallVec, smallvec};

/// A list with an entry for each loop or subscript. A search makes millions of them, and few need the heap.
pub(crate) type Few<T> = SmallVec<[T; 6]>;

/// The coefficients of the coordinates, if they are integers and nothing is rounded.
pub(crate) fn coefficients(function: &Aff) -> Option<Vec<i64>> {
    let divisions = function.dim(Dim::Div).ok()?;
    if !function.denominator().is_one().ok()? || function.involves_dims(Dim::Div, 0, divisions).ok()? {
        return None;
    }
    let small = |value: &i64| value.unsigned_abs() < 1 << 20;
    (0..function.dim(Dim::In).ok()?)
        .map(|dim| function.coefficient(Dim::In, dim).to_i64().filter(small))
        .collect()
}

/// The relation as one affine function, if it is one.
pub(crate) fn as_function(relation: &Map) -> Result<Option<MultiAff>> {
    if !relation.is_single_valued()? {
        return Ok(None);
    }
    let mut pieces = relation.as_pw_multi_aff().coalesce().pieces()?;
    Ok(pieces.pop().filter(|_| pieces.is_empty()).map(|(_, function)| function))
}

/// The position of the one coefficient that is not zero.
pub(crate) fn only_counter(row: &[i64]) -> Option<usize> {
    let mut counters = (0..row.len()).filter(|dim| row[*dim] != 0);
    counters.next().filter(|_| counters.next().is_none())
}

/// The sum of named counters with these factors, such as `2i+j`.
pub(crate) fn spell(factors: &[i64], name: impl Fn(usize) -> String) -> String {
    let term = |(level, factor): (usize, &i64)| match factor {
        0 => String::new(),
        1 => format!("+{}", name(level)),
        -1 => format!("-{}", name(level)),
        _ => format!("{factor:+}{}", name(level)),
    };
    let terms: String = factors.iter().enumerate().map(term).collect();
    if terms.is_empty() { "0".into() } else { terms.trim_start_matches('+').into() }
}

pub(crate) fn dot(row: &[i64], direction: &[f64]) -> f64 {
    row.iter().zip(direction).map(|(a, b)| *a as f64 * b).sum()
}

const ZERO: f64 = 1e-9;

pub(crate) fn is_zero(value: f64) -> bool {
    value.abs() < ZERO
}

/// How a loop moves through the coordinates of a statement.
#[derive(Clone, Debug)]
pub(crate) struct Axis {
    /// The change of the coordinates when this loop advances and no other does.
    pub direction: Few<f64>,
    /// The coordinate that this loop brings in.
    pub pivot: usize,
}

/// The axis of each row; `None` for a row that the earlier ones determine.
pub(crate) fn axes(rows: &[&[i64]]) -> Few<Option<Axis>> {
    let is_unit = |row: &[i64]| only_counter(row).filter(|&dim| row[dim] == 1);
    // Most loops are the source's, and need no elimination.
    if let Some(counters) = rows.iter().copied().map(is_unit).collect::<Option<Few<_>>>() {
        let axis = |(number, &pivot): (usize, &usize)| {
            let direction = (0..rows[number].len()).map(|dim| f64::from(dim == pivot));
            (!counters[..number].contains(&pivot)).then(|| Axis { direction: direction.collect(), pivot })
        };
        return counters.iter().enumerate().map(axis).collect();
    }
    // Gauss-Jordan elimination. Each reduced row carries, after its coefficients, how much of
    // every given row is in it.
    let dims = rows.first().map_or(0, |row| row.len());
    let mut reduced: Few<(usize, SmallVec<[f64; 12]>)> = Few::new();
    let mut pivots = Few::new();
    for (number, row) in rows.iter().enumerate() {
        let mut row: SmallVec<_> = row.iter().map(|value| *value as f64).collect();
        row.extend((0..rows.len()).map(|other| f64::from(other == number)));
        for (pivot, other) in &reduced {
            eliminate(&mut row, other, *pivot);
        }
        let pivot = (0..dims).rev().find(|dim| !is_zero(row[*dim]));
        pivots.push(pivot);
        if let Some(pivot) = pivot {
            let scale = row[pivot];
            row.iter_mut().for_each(|value| *value /= scale);
            reduced.iter_mut().for_each(|(_, other)| eliminate(other, &row, pivot));
            reduced.push((pivot, row));
        }
    }
    let axis = |(number, pivot): (usize, Option<usize>)| {
        let mut direction: Few<f64> = smallvec![0.0; dims];
        reduced.iter().for_each(|(dim, row)| direction[*dim] = row[dims + number]);
        Some(Axis { direction, pivot: pivot? })
    };
    pivots.into_iter().enumerate().map(axis).collect()
}

fn eliminate(row: &mut [f64], other: &[f64], pivot: usize) {
    let factor = row[pivot];
    row.iter_mut().zip(other).for_each(|(value, other)| *value -= factor * other);
}

pub(crate) fn rank(rows: &[&[i64]]) -> usize {
    axes(rows).iter().flatten().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_step_in_a_skewed_band_moves_back_in_space() {
        let axes = axes(&[&[1, 0], &[2, 1], &[3, 1]]);
        assert_eq!(axes[0].as_ref().unwrap().direction[..], [1.0, -2.0]);
        assert_eq!(axes[1].as_ref().unwrap().direction[..], [0.0, 1.0]);
        assert!(axes[2].is_none());
    }
}

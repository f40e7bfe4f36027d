//! The lengths of loops at which a plan still wins.
//!
//! What a plan pays for its set-up, packing and edges falls with each length, as `a/m + b/n + c/(mn)` does. The lengths
//! at which that is small enough form a convex region. So a few winning points span a polyhedron of winning points:
//! the smallest box that is about a cube, and for each size the point at which that size is least.
//!
//! ```text
//!   n │  ●  m is least
//!     │   ╲        wins
//!     │    ● the cube
//!     │      ╲──● n is least
//!     └────────────── m
//! ```

use std::collections::BTreeMap;

/// The model is rough, so the plan must promise this much at each of those points.
pub(super) const LEAST_SPEEDUP: f64 = 1.15;
/// Where some lengths are large, memory may hide the gain, so the plan need only break about even.
const LEAST_FAR_SPEEDUP: f64 = 0.93;
/// The lengths to try. Only those well below the typical length are used.
const LENGTHS: [i64; 19] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 1024, 4096, 16384];
const WELL_BELOW: f64 = 0.2;
/// A steeper bound would admit too few further points to be worth its test.
const LARGEST_FACTOR: i64 = 128;

/// A length for each size.
type Point = Vec<i64>;

/// The lengths, each times its factor, must add up to at least `least`.
#[derive(Debug, PartialEq)]
pub(super) struct Bound {
    pub factors: Vec<i64>,
    pub least: i64,
}

struct Search<F> {
    typical: Point,
    speedup: F,
    known: BTreeMap<Point, f64>,
}

/// The plan wins at the `typical` lengths. While one size is made least, the others are at most `around`.
pub(super) fn bounds(typical: Point, around: i64, speedup: impl FnMut(&[i64]) -> f64) -> Vec<Bound> {
    let mut search = Search { typical, speedup, known: BTreeMap::new() };
    let cube = search.cube();
    let (mut least, mut bounds) = (cube.clone(), Vec::new());
    for size in 0..cube.len() {
        // The point with this length for the size, and at least `others` for the others.
        let typical = search.typical.clone();
        let point = |length: i64, others: i64| {
            let raised: Point =
                cube.iter().zip(&typical).map(|(own, most)| others.min(*most).max(*own)).collect();
            with(&raised, size, length)
        };
        least[size] = first(shorter_than(cube[size]), cube[size], |length| {
            // Two sizes may be least at once, while only one other makes up for them.
            let lowest = with(&least, size, length);
            let mut raised = (0..cube.len()).filter(|other| *other != size);
            search.wins(&point(length, around))
                && search.holds_far_from(&lowest, Some(size))
                && raised.all(|other| {
                    search.at(&with(&lowest, other, point(length, around)[other])) >= LEAST_FAR_SPEEDUP
                })
        });
        if least[size] < cube[size] {
            let others =
                first(shorter_than(around), around, |others| search.wins(&point(least[size], others)));
            match through(&cube, &point(least[size], others), size) {
                Some(steep) if steep.factors[size] > LARGEST_FACTOR => least[size] = cube[size],
                slanted => bounds.extend(slanted),
            }
        }
        bounds.push(Bound { factors: with(&vec![0; cube.len()], size, 1), least: least[size] });
    }
    bounds
}

/// The bound that is tight at both points, or near that. `corner` is lower in `size` and no lower in the others.
fn through(cube: &Point, corner: &Point, size: usize) -> Option<Bound> {
    let fall = cube[size] - corner[size];
    let rise = corner.iter().zip(cube).map(|(own, other)| (own - other).max(0)).sum::<i64>();
    // Powers of two make a cheap test.
    let ratio = |a: i64, b: i64| ((a as u64).div_ceil(b as u64)).next_power_of_two() as i64;
    let factors = (rise > 0).then(|| with(&vec![1; cube.len()], size, ratio(rise, fall)))?;
    Some(Bound { least: factors.iter().zip(cube).map(|(factor, length)| factor * length).sum(), factors })
}

impl<F: FnMut(&[i64]) -> f64> Search<F> {
    /// The least cube that wins, and then each of its sides as short as it can be.
    fn cube(&mut self) -> Point {
        let longest = |typical: &i64| {
            shorter_than((WELL_BELOW * *typical as f64) as i64 + 1).last().map_or(1, |it| *it)
        };
        let longest: Point = self.typical.iter().map(longest).collect();
        let cube = |side: i64| longest.iter().map(|most| side.min(*most)).collect::<Point>();
        let most = longest.iter().copied().max().unwrap_or(1);
        let side = first(shorter_than(most), most, |side| self.wins(&cube(side)));
        let mut cube = cube(side);
        // A size that hardly matters, such as the number of time steps, must not be held to the others' length.
        for size in (0..cube.len()).filter(|_| side > LENGTHS[7]) {
            let enough = self.at(&cube).min(LEAST_SPEEDUP);
            cube[size] = first(shorter_than(cube[size] / 2), cube[size], |length| {
                let lower = with(&cube, size, length);
                self.at(&lower) >= enough && self.holds_far_from(&lower, None)
            });
        }
        cube
    }

    fn wins(&mut self, point: &Point) -> bool {
        self.at(point) >= LEAST_SPEEDUP && self.holds_far_from(point, None)
    }

    /// Whether the plan does not lose if any one length but the `kept` one is typical instead, or all but one are.
    fn holds_far_from(&mut self, point: &Point, kept: Option<usize>) -> bool {
        (0..point.len()).filter(|size| point.len() > 1 && Some(*size) != kept).all(|size| {
            let far = [with(point, size, self.typical[size]), with(&self.typical, size, point[size])];
            far.iter().all(|corner| *corner == self.typical || self.at(corner) >= LEAST_FAR_SPEEDUP)
        })
    }

    fn at(&mut self, point: &Point) -> f64 {
        *self.known.entry(point.clone()).or_insert_with(|| (self.speedup)(point))
    }
}

fn with(point: &[i64], size: usize, length: i64) -> Point {
    [&point[..size], &[length], &point[size + 1..]].concat()
}

fn shorter_than(length: i64) -> &'static [i64] {
    &LENGTHS[..LENGTHS.partition_point(|it| *it < length)]
}

/// The first of `lengths` from which on the test holds, or else `otherwise`.
fn first(lengths: &[i64], otherwise: i64, mut holds: impl FnMut(i64) -> bool) -> i64 {
    lengths.get(lengths.partition_point(|length| !holds(*length))).copied().unwrap_or(otherwise)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(bounds: &[Bound], point: &[i64]) -> bool {
        bounds.iter().all(|it| it.factors.iter().zip(point).map(|(a, b)| a * b).sum::<i64>() >= it.least)
    }

    #[test]
    fn no_admitted_point_loses_and_narrow_shapes_are_admitted() {
        let speedup = |at: &[i64]| {
            let [m, n, p] = [0, 1, 2].map(|size| at[size] as f64);
            1.0 / (0.2 + 2.0 / m + 4.0 / n + 1.0 / p + 500.0 / (m * n * p))
        };
        let bounds = bounds(vec![1500; 3], 128, speedup);
        let lengths = || (1..40).chain([64, 100, 300, 1500]);
        for point in lengths().flat_map(|m| lengths().flat_map(move |n| lengths().map(move |p| [m, n, p]))) {
            assert!(!admits(&bounds, &point) || speedup(&point) > 0.9, "{point:?} in {bounds:?}");
        }
        assert!(admits(&bounds, &[16, 16, 16]) && admits(&bounds, &[200, 200, 8]));
    }

    #[test]
    fn a_size_that_does_not_matter_is_free() {
        let bounds = bounds(vec![1500; 2], 1500, |at| if at[1] >= 256 { 2.0 } else { 0.9 });
        assert!(admits(&bounds, &[1, 256]) && !admits(&bounds, &[1500, 128]));
    }
}

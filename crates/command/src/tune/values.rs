//! Derives the typical inputs of a nest from samples of its calls.

use hedra_profile::Values;
use hedra_profile::counters::Counts;
use hedra_profile::round::Site;

/// The share of the time in which an input must have one value to count as a constant.
const LEAST_AGREEMENT: f64 = 0.8;
/// Only values up to this become constants: steps, flags, windows and channel counts, which other workloads share.
const LARGEST_SETTING: u64 = 32;
/// Larger numbers are likely to be addresses.
const LARGEST_SIZE: u64 = 1 << 28;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Observed {
    pub sizes: Values,
    /// The small values that hardly ever change, and then all that do not.
    pub constants: Vec<Values>,
}

impl Observed {
    pub fn new(site: &Site, counts: &Counts) -> Self {
        Self::of(&site.inputs, &counts.samples)
    }

    /// The sizes are those of one call, so that they fit together: the one that agrees most with the others, or else a
    /// middle one.
    fn of(paths: &[String], samples: &[Vec<Option<i64>>]) -> Self {
        let agreeing =
            |at: usize, value: i64| samples.iter().filter(|it| it.get(at) == Some(&Some(value))).count();
        let seen = |sample: &[Option<i64>]| {
            Vec::from_iter((0..paths.len()).filter_map(|at| Some((at, (*sample.get(at)?)?))))
        };
        let mut sorted = Vec::from_iter(samples.iter().map(|sample| seen(sample)));
        sorted.sort();
        let middle = sorted.len() / 2;
        let typical = sorted.into_iter().enumerate().max_by_key(|(rank, sample)| {
            (sample.iter().map(|&(at, value)| agreeing(at, value)).sum::<usize>(), !rank.abs_diff(middle))
        });
        let typical = typical.map(|(_, sample)| sample).unwrap_or_default();
        let named = |&(at, value): &(usize, i64)| (paths[at].clone(), value);
        let steady_up_to = |largest: u64| {
            let is_steady = |at, value| agreeing(at, value) as f64 >= LEAST_AGREEMENT * samples.len() as f64;
            let steady = typical
                .iter()
                .filter(|&&(at, value)| value.unsigned_abs() <= largest && is_steady(at, value));
            Values::from_iter(steady.map(named))
        };
        let mut constants = Vec::from([LARGEST_SETTING, LARGEST_SIZE].map(steady_up_to));
        constants.dedup();
        constants.retain(|set| !set.is_empty());
        Self { sizes: typical.iter().map(named).collect(), constants }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn observe(samples: &[[i64; 2]]) -> Observed {
        let samples = Vec::from_iter(samples.iter().map(|sample| sample.map(Some).to_vec()));
        Observed::of(&["n".into(), "step".into()], &samples)
    }

    #[test]
    fn a_size_that_varies_is_taken_from_the_middle() {
        let observed = observe(&[[50, 2], [10, 2], [40, 2], [20, 2], [30, 2]]);
        assert_eq!(observed.sizes, Values::from([("n".into(), 30), ("step".into(), 2)]));
        assert_eq!(observed.constants, [Values::from([("step".into(), 2)])]);
    }

    #[test]
    fn settings_are_constants_alone_and_with_the_sizes() {
        let (setting, size) = (("step".to_owned(), 3), ("n".to_owned(), 900));
        assert_eq!(
            observe(&[[900, 3]]).constants,
            [Values::from([setting.clone()]), Values::from([size, setting])]
        );
    }

    #[test]
    fn neither_an_address_nor_a_changing_value_is_a_constant() {
        assert_eq!(observe(&[[1 << 40, 1], [1 << 40, 1], [1 << 40, 3]]).constants, []);
    }
}

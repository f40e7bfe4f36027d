//! Times the versions of one nest against each other, and picks one.
//!
//! Noise only ever adds time, so a version is judged by its best runs. Each runs once, and the most promising run again.

use hedra_profile::counters::Counts;
use hedra_profile::round::{Reach, Site};
use hedra_profile::{Choice, Timing};

use super::bench::{ORIGINAL, UNTUNED};
use super::rounded;
use super::survey::Nest;

/// How many of the fastest versions run again, and how much slower than the best they may be.
const FINALISTS: usize = 3;
const MOST_BEHIND: f64 = 1.3;
/// To replace a version, another must have taken at most this share of its best time, in two runs.
const CLEAR_WIN: f64 = 0.97;
/// The original loops need a smaller lead, since they are also less code and quicker to build.
const WIN_OF_ORIGINAL: f64 = 0.985;
/// Original loops that were so much slower in the first run do not run again.
const HOPELESS: f64 = 2.0;

pub(super) struct Race {
    /// The first is the untuned code, which may be the original loops.
    contenders: Vec<Contender>,
    runs: usize,
    /// In one run.
    calls: u64,
}

pub(super) struct Contender {
    pub choice: Choice,
    pub versions: u64,
    pub remark: String,
    /// The nanoseconds for a call in each run, the least first. Infinite if the nest did not run.
    times: Vec<f64>,
}

impl Contender {
    fn new(choice: Choice, versions: u64, remark: &str) -> Self {
        Self { choice, versions, remark: remark.into(), times: Vec::new() }
    }

    fn best(&self) -> f64 {
        self.times.first().copied().unwrap_or(f64::INFINITY)
    }

    /// The second-best time, which one lucky run cannot set.
    fn second_best(&self) -> f64 {
        self.times.get(1).copied().unwrap_or(self.best())
    }

    fn has_constants(&self) -> bool {
        matches!(&self.choice, Choice::Tuned(recipe) if !recipe.constants.is_empty())
    }
}

/// LLVM may have turned the original loops into a call, and their timer with them.
fn time_of_a_call(counts: &Counts) -> f64 {
    let was_timed = counts.calls > 0 && counts.entries + counts.outcomes.iter().sum::<u64>() > 0;
    if was_timed { counts.nanoseconds as f64 / counts.calls as f64 } else { f64::INFINITY }
}

impl Race {
    /// `built` is the nest in the last build.
    pub fn new(nest: &Nest, built: Option<&Site>, runs: usize) -> Self {
        let mut contenders = vec![Contender::new(Choice::Untuned, UNTUNED, &nest.site.remark)];
        if built.is_some_and(|site| site.reach == Reach::Optimized) {
            let remark = "loop nest not optimized: its own loops were faster than the new code";
            let mut original = Contender::new(Choice::Original, ORIGINAL, remark);
            let first_time = time_of_a_call(&nest.original);
            original
                .times
                .extend((first_time > HOPELESS * time_of_a_call(&nest.untuned)).then_some(first_time));
            contenders.push(original);
        }
        for (number, variant) in (1..).zip(built.iter().flat_map(|site| &site.variants)) {
            let fallback = if variant.recipe.constants.is_empty() { ORIGINAL } else { UNTUNED };
            contenders.push(Contender::new(
                Choice::Tuned(variant.recipe.clone()),
                1 << number | fallback,
                &variant.remark,
            ));
        }
        Self { contenders, runs, calls: 0 }
    }

    /// The contenders that are to run again, each with how often.
    fn pending(&self) -> impl Iterator<Item = (usize, usize)> {
        let best = self.contenders.iter().map(Contender::best).fold(f64::INFINITY, f64::min);
        let is_finalist = move |it: &Contender| {
            let ahead = self.contenders.iter().filter(|other| other.best() < it.best()).count();
            let is_close = it.best() <= MOST_BEHIND * best;
            it.choice == Choice::Untuned || (is_close && (ahead < FINALISTS || it.choice == Choice::Original))
        };
        let wanted =
            move |it: &Contender| if !it.times.is_empty() && is_finalist(it) { self.runs } else { 1 };
        let all = self.contenders.iter().map(move |it| wanted(it).saturating_sub(it.times.len())).enumerate();
        all.filter(|&(_, runs)| runs > 0 && self.contenders.len() > 1)
    }

    pub fn runs_left(&self) -> usize {
        self.pending().map(|(_, runs)| runs).sum()
    }

    /// Contenders take turns. While other nests still race, so do the untuned code, the winner and the fastest.
    fn next(&self) -> usize {
        let runs = |at: &usize| self.contenders[*at].times.len();
        let pending = self.pending().map(|(at, _)| at).min_by_key(runs);
        let fastest = (0..self.contenders.len())
            .min_by(|&a, &b| self.contenders[a].best().total_cmp(&self.contenders[b].best()));
        pending.or([0, self.winning(), fastest.unwrap_or(0)].into_iter().min_by_key(runs)).unwrap_or(0)
    }

    pub fn next_versions(&self) -> u64 {
        self.contenders[self.next()].versions
    }

    /// Takes the counts of a run with [`Self::next_versions`].
    pub fn record(&mut self, counts: Option<&Counts>) {
        self.calls = self.calls.max(counts.map_or(0, |it| it.calls));
        let next = self.next();
        self.contenders[next].times.push(counts.map_or(f64::INFINITY, time_of_a_call));
        self.contenders[next].times.sort_by(f64::total_cmp);
    }

    /// Simpler code stays unless other code wins clearly: the untuned code or the original, then a plan, then a plan for
    /// constants, which needs the untuned code besides.
    fn winning(&self) -> usize {
        let all = || self.contenders.iter().enumerate();
        let untuned = self.contenders[0].best();
        let original =
            all().find(|(_, it)| it.choice == Choice::Original && it.best() < WIN_OF_ORIGINAL * untuned);
        let mut winner = original.map_or(0, |(at, _)| at);
        for with_constants in [false, true] {
            let is_in_class = |it: &Contender| {
                matches!(it.choice, Choice::Tuned(_)) && it.has_constants() == with_constants
            };
            let class = all().filter(|(_, it)| is_in_class(it) && it.times.len() >= self.runs);
            let fastest = class.min_by(|a, b| a.1.second_best().total_cmp(&b.1.second_best()));
            let to_beat = self.contenders[winner].best();
            let wins =
                |(_, it): &(usize, &Contender)| to_beat.is_finite() && it.second_best() < CLEAR_WIN * to_beat;
            winner = fastest.filter(wins).map_or(winner, |(at, _)| at);
        }
        winner
    }

    pub fn winner(&self) -> &Contender {
        &self.contenders[self.winning()]
    }

    /// The speed-up over the original loops, if both were timed.
    pub fn speedup_of(&self, choice: &Choice) -> Option<f64> {
        let of =
            |choice: &Choice| self.contenders.iter().find(|it| it.choice == *choice).map(Contender::best);
        let original = of(&Choice::Original).or(of(&Choice::Untuned))?;
        Some(original / of(choice)?).filter(|it| it.is_normal() && self.contenders.len() > 1)
    }

    pub fn timings(&self) -> Vec<Timing> {
        let timed = self.contenders.iter().filter(|it| it.best().is_finite());
        let seconds = |it: &Contender| rounded(it.best() * self.calls as f64 / 1e9);
        let mut timings =
            Vec::from_iter(timed.map(|it| Timing { code: it.choice.to_string(), seconds: seconds(it) }));
        timings.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        timings
    }
}

#[cfg(test)]
mod tests {
    use hedra_profile::Recipe;

    use super::*;

    fn plan(name: &str, constants: &[(String, i64)]) -> Choice {
        let constants = constants.iter().cloned().collect();
        Choice::Tuned(Recipe { plan: Some(name.into()), constants, ..Recipe::default() })
    }

    /// Each contender takes its times in turn, and then the last again. Returns the winner and the number of runs.
    fn race(field: &[(Choice, &[u64])]) -> (Choice, usize) {
        let contender =
            |(at, (choice, _)): (usize, &(Choice, _))| Contender::new(choice.clone(), at as u64, "");
        let mut race =
            Race { contenders: field.iter().enumerate().map(contender).collect(), runs: 3, calls: 0 };
        let mut runs = 0;
        while race.runs_left() > 0 {
            let at = race.next_versions() as usize;
            let nanoseconds = field[at].1[race.contenders[at].times.len().min(field[at].1.len() - 1)];
            race.record(Some(&Counts { calls: 1, entries: 1, nanoseconds, ..Counts::default() }));
            runs += 1;
        }
        (race.winner().choice.clone(), runs)
    }

    #[test]
    fn a_clear_winner_is_taken_and_losers_run_once() {
        let field: [(_, &[_]); 4] = [
            (Choice::Untuned, &[100]),
            (Choice::Original, &[400]),
            (plan("a", &[]), &[200]),
            (plan("b", &[]), &[80]),
        ];
        assert_eq!(race(&field), (plan("b", &[]), 8));
    }

    #[test]
    fn neither_a_fluke_nor_a_small_gain_wins() {
        assert_eq!(race(&[(Choice::Untuned, &[100]), (plan("a", &[]), &[70, 105])]).0, Choice::Untuned);
        assert_eq!(race(&[(Choice::Untuned, &[100]), (plan("a", &[]), &[99])]).0, Choice::Untuned);
    }

    #[test]
    fn a_disturbed_run_does_not_unseat_the_untuned_code() {
        assert_eq!(race(&[(Choice::Untuned, &[300, 300, 100]), (plan("a", &[]), &[120])]).0, Choice::Untuned);
    }

    #[test]
    fn the_original_wins_over_slower_code() {
        assert_eq!(race(&[(Choice::Untuned, &[110]), (Choice::Original, &[100])]).0, Choice::Original);
    }

    #[test]
    fn constants_must_beat_the_best_plan_without_them() {
        let special = plan("a", &[("arg0".into(), 3)]);
        let field = |time| [(Choice::Untuned, &[100][..]), (plan("a", &[]), &[80]), (special.clone(), time)];
        assert_eq!(race(&field(&[79])).0, plan("a", &[]));
        assert_eq!(race(&field(&[60])).0, special);
    }
}

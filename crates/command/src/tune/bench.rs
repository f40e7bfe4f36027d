//! Makes the instrumented builds and runs them, behind a progress bar.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use hedra_profile::Digest;
use hedra_profile::counters::{self, Clocks, Counts};
use hedra_profile::round::{Requests, Round, Site};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tempfile::TempDir;

use super::clocks::{self, Stopwatch};
use crate::{Error, say, shell};

/// Sets of versions of a nest, with a bit for each.
pub(super) const ORIGINAL: u64 = 0;
pub(super) const UNTUNED: u64 = 1;
/// The builds and runs of a usual session.
const USUAL_STEPS: u64 = 24;

pub(super) type Sites = BTreeMap<Digest, Site>;

pub(super) struct Bench<'a> {
    build: &'a str,
    workload: &'a str,
    folder: TempDir,
    builds: usize,
    /// The nests of the latest build.
    keys: Vec<Digest>,
    clocks: Clocks,
    progress: ProgressBar,
}

pub(super) struct Run {
    /// Of all threads and processes, without the timers' own.
    pub nanoseconds: u64,
    /// Of the nests that ran.
    pub counts: BTreeMap<Digest, Counts>,
}

impl Run {
    pub fn share(&self, nanoseconds: u64) -> f64 {
        nanoseconds as f64 / self.nanoseconds.max(1) as f64
    }
}

impl<'a> Bench<'a> {
    pub fn new(build: &'a str, workload: &'a str) -> Result<Self, Error> {
        let folder = TempDir::with_prefix("hedra-tune-")
            .map_err(|cause| Error::Write { path: env::temp_dir(), cause })?;
        let progress = ProgressBar::new(USUAL_STEPS).with_finish(ProgressFinish::AndClear);
        if let Ok(style) = ProgressStyle::with_template("[{bar:30}] {pos}/{len} {elapsed} {wide_msg}") {
            progress.set_style(style.progress_chars("=> "));
        }
        progress.enable_steady_tick(Duration::from_secs(1));
        Ok(Self { build, workload, folder, builds: 0, keys: Vec::new(), clocks: clocks::examine(), progress })
    }

    /// Says how many builds and runs are still to come.
    pub fn expect(&self, steps: usize) {
        self.progress.set_length(self.progress.position() + steps as u64);
    }

    fn step<T>(&self, message: String, work: impl FnOnce() -> T) -> T {
        self.progress.set_message(message);
        (work(), self.progress.inc(1)).0
    }

    /// A log has no progress bar, but a line for each build.
    fn build_with(&self, purpose: &str, option: String) -> Result<(), Error> {
        if self.progress.is_hidden() {
            say(format_args!("building {purpose}"));
        }
        self.step(format!("building {purpose}"), || shell::build(self.build, &[option]))
    }

    pub fn build(&mut self, purpose: &str, requests: Option<&Requests>) -> Result<Sites, Error> {
        self.builds += 1;
        let round = Round::create(self.folder.path().join(self.builds.to_string()), requests)?;
        self.build_with(purpose, shell::path_option("hedra-instrument", &round.0)?)?;
        let sites =
            Sites::from_iter(round.modules()?.into_iter().flatten().map(|site| (site.id.key(), site)));
        self.keys = sites.keys().copied().collect();
        match (sites.is_empty(), requests) {
            (false, _) => Ok(sites),
            (true, None) => Err(Error::NothingCompiled),
            (true, Some(_)) => Err(Error::NotRebuilt),
        }
    }

    pub fn build_for_good(&self, option: &str) -> Result<(), Error> {
        self.build_with("with the profile", option.into())
    }

    /// Runs the workload with the given versions of each nest.
    pub fn run(&self, purpose: &str, versions: impl Fn(Digest) -> u64) -> Result<Run, Error> {
        let path = self.folder.path().join("counters");
        let enabled = self.keys.iter().map(|&key| (key, versions(key))).collect();
        let unusable = |cause| Error::Write { path: path.clone(), cause };
        fs::write(&path, counters::blank(&enabled, &self.clocks)).map_err(unusable)?;
        let (start, mut shell) = (Stopwatch::start(), Command::new("sh"));
        shell.env(counters::VARIABLE, &path);
        self.step(format!("running {purpose}"), || shell::run("the workload", self.workload, &mut shell))?;
        let elapsed = start.nanoseconds(&self.clocks);
        let counts = counters::parse(&fs::read(&path).map_err(unusable)?);
        // A process that outlives its run keeps this file, and does not count in the next one.
        fs::remove_file(&path).map_err(unusable)?;

        let timers: u64 = counts.values().map(|it| it.entries + it.outcomes.iter().sum::<u64>()).sum();
        let in_nests = counts.values().map(|it| it.own_nanoseconds).sum();
        Ok(Run { nanoseconds: elapsed.saturating_sub(3 * timers * self.clocks.cost).max(in_nests), counts })
    }

    pub fn warn_of_leftovers(&self) {
        self.progress.finish_and_clear();
        if self.builds > 1 || !self.keys.is_empty() {
            say("warning: what was built is instrumented; build it again before you use it");
        }
    }
}

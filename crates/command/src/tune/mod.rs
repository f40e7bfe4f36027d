//! `hedra tune`: finds the nests that take the time, races versions of each, and writes the winners to a profile.
//!
//! 1. A build with timers runs once with the original loops and once with Hedra's usual code.
//! 2. If a hot nest has no new code, a build with a copy of it records its inputs. New code has done that in step 1.
//! 3. A build with variants of the hot nests runs once for each variant, and again for the best. A run times all nests.
//! 4. A last build follows the profile, so that no instrumented program is left.

mod bench;
mod clocks;
mod race;
mod survey;
mod table;
mod values;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueHint;
use hedra_profile::counters::Counts;
use hedra_profile::round::{Reach, Request, Requests, Site};
use hedra_profile::{Choice, Digest, Entry, Profile, Seen, file};

use crate::{Error, print, say, shell};
use bench::{Bench, ORIGINAL, Run, UNTUNED};
use race::Race;
use survey::{Nest, Survey};

/// A nest without new code must take this share of the time to be worth a build of its own.
const LEAST_SHARE_TO_OBSERVE: f64 = 0.03;

#[derive(clap::Args)]
pub(crate) struct TuneOptions {
    /// A shell command that compiles everything anew with the plugin, such as 'hedra exec -- make -B'
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    build: String,
    /// A shell command that runs a typical workload, the same each time
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    run: String,
    /// The profile to write
    #[arg(short, long, value_name = "FILE", default_value = "hedra-profile.json")]
    output: PathBuf,
    /// How many other versions of each hot nest to time
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u8).range(0..=60))]
    variants: u8,
    /// How often to time the best versions
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

pub(crate) fn run(options: &TuneOptions) -> Result<ExitCode, Error> {
    file::check_writable(&options.output)?;
    let mut bench = Bench::new(&options.build, &options.run)?;
    let profile = tune(&mut bench, options).inspect_err(|_| bench.warn_of_leftovers())?;
    file::write(&options.output, &file::to_json(&profile))?;
    let option = shell::path_option("hedra-profile", &options.output)?;
    let rebuilt = bench.build_for_good(&option);
    drop(bench);
    let status = print(table::table(&profile).as_bytes());
    say(format_args!("wrote '{}'; later builds follow it with {option}", options.output.display()));
    rebuilt.map(|()| status)
}

fn tune(bench: &mut Bench, options: &TuneOptions) -> Result<Profile, Error> {
    let mut sites = bench.build("with timers", None)?;
    let original = bench.run("the original loops", |_| ORIGINAL)?;
    let untuned = bench.run("Hedra's usual code", |_| UNTUNED)?;
    let mut survey = Survey::new(&sites, &original, &untuned)?;

    let hot = if options.variants > 0 { survey.hot() } else { Vec::new() };
    let requests = |survey: &Survey, of_hot: &dyn Fn(&Nest) -> Request| -> Requests {
        let request = |key, nest| if hot.contains(key) { of_hot(nest) } else { Request::None };
        survey.warm.iter().map(|(key, nest)| (*key, request(key, nest))).collect()
    };
    let lacks_values = |nest: &Nest| nest.site.reach != Reach::Optimized;
    if hot
        .iter()
        .map(|key| &survey.warm[key])
        .any(|it| lacks_values(it) && it.share >= LEAST_SHARE_TO_OBSERVE)
    {
        let observers =
            requests(&survey, &|it| if lacks_values(it) { Request::Observer } else { Request::None });
        sites = bench.build("to record sizes", Some(&observers))?;
        let run = bench.run("to record sizes", |_| !ORIGINAL)?;
        survey.take_values(&sites, &run);
    }
    if !hot.is_empty() {
        let variants = requests(&survey, &|nest| Request::Variants {
            most: options.variants.into(),
            sizes: nest.values.sizes.clone(),
            constants: nest.values.constants.clone(),
        });
        sites = bench.build("variants of the hot nests", Some(&variants))?;
    }

    let new_race =
        |(key, nest): (&Digest, &Nest)| (*key, Race::new(nest, sites.get(key), options.runs.into()));
    let mut races = BTreeMap::from_iter(survey.warm.iter().map(new_race));
    while let Some(left) = races.values().map(Race::runs_left).max().filter(|&left| left > 0) {
        bench.expect(left + 2);
        let run = bench.run("variants", |key| races.get(&key).map_or(UNTUNED, Race::next_versions))?;
        races.iter_mut().for_each(|(key, race)| race.record(run.counts.get(key)));
    }
    let last =
        bench.run("the winners", |key| races.get(&key).map_or(UNTUNED, |race| race.winner().versions))?;

    let mut nests = Vec::from_iter(survey.warm.iter().map(|(key, nest)| entry(nest, &races[key], &last)));
    nests.sort_by(|a, b| b.seen.share.total_cmp(&a.seen.share));
    Ok(Profile {
        seconds: rounded(last.nanoseconds as f64 / 1e9),
        nests,
        cold: survey.cold,
        ..Profile::default()
    })
}

fn entry(nest: &Nest, race: &Race, last: &Run) -> Entry {
    let (Site { id, name, place, checks, .. }, winner) = (nest.site.clone(), race.winner());
    let tuned = last.counts.get(&id.key());
    // If the usual code has lost, its checks may tell why.
    let counts: &Counts =
        tuned.filter(|_| matches!(winner.choice, Choice::Tuned(_))).unwrap_or(&nest.untuned);
    let failed = checks.into_iter().zip(counts.outcomes.iter().copied().skip(1));
    let seen = Seen {
        name,
        place,
        share: rounded(tuned.map_or(0.0, |counts| last.share(counts.own_nanoseconds))),
        calls: if counts.calls > 0 { counts.calls } else { counts.entries },
        trips: nest.original.trips.clone(),
        new_code: counts.outcomes.first().copied().unwrap_or(0),
        failed: failed.filter(|&(_, count)| count > 0).collect(),
        speedup: race.speedup_of(&winner.choice).map(rounded),
        untuned_speedup: race.speedup_of(&Choice::Untuned).map(rounded),
        remark: winner.remark.clone(),
        tried: race.timings(),
    };
    Entry { id, choice: winner.choice.clone(), seen }
}

/// To three digits, since the rest is noise.
fn rounded(number: f64) -> f64 {
    format!("{number:.2e}").parse().unwrap_or(number)
}

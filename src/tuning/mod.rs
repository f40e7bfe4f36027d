//! What one compilation knows of tuning: the profile that it follows, or the round of `hedra tune` that it serves.

mod trial;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hedra_profile::round::{Requests, Round, Site};
use hedra_profile::{Choice, Digest, NestId, Profile};

use crate::OptionError;
pub(crate) use trial::{Findings, Trials};

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct TuningOptions {
    /// Give each nest the code that `hedra tune` found fastest, and spend nothing on cold nests.
    #[arg(long = "hedra-profile", value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Add timers, and describe the nests in this folder. `hedra tune` sets it, and it overrides `-hedra-profile`.
    #[arg(long = "hedra-instrument", value_name = "FOLDER")]
    round: Option<PathBuf>,
}

pub(crate) struct Tuning {
    pub mode: Mode,
    pub trials: Trials,
}

pub(crate) enum Mode {
    Untuned,
    Following(Choices),
    Measuring(Measuring),
}

/// A profile, by the keys of its nests. A cold one has no choice.
pub(crate) struct Choices(BTreeMap<Digest, (NestId, Option<Choice>)>);

pub(crate) struct Measuring {
    pub round: Round,
    /// The first round has none, and instruments all nests.
    pub requests: Option<Requests>,
    /// The nests of the module so far.
    pub sites: RefCell<Vec<Site>>,
}

impl Tuning {
    pub fn new(options: &TuningOptions) -> Result<Self, OptionError> {
        let invalid = |name: &str, path: &Path, error: hedra_profile::Error| OptionError::InvalidValue {
            name: name.into(),
            value: path.display().to_string(),
            expected: error.to_string(),
        };
        let mode = match options {
            TuningOptions { round: Some(folder), .. } => {
                let round = Round(folder.clone());
                let requests =
                    round.requests().map_err(|error| invalid("hedra-instrument", folder, error))?;
                Mode::Measuring(Measuring { round, requests, sites: RefCell::default() })
            }
            TuningOptions { profile: Some(path), .. } => {
                let profile = Profile::read(path).map_err(|error| invalid("hedra-profile", path, error))?;
                Mode::Following(Choices::new(profile))
            }
            _ => Mode::Untuned,
        };
        Ok(Self { mode, trials: Trials::default() })
    }

    pub fn measuring(&self) -> Option<&Measuring> {
        if let Mode::Measuring(measuring) = &self.mode { Some(measuring) } else { None }
    }
}

impl Choices {
    fn new(profile: Profile) -> Self {
        let cold = profile.cold.into_iter().flat_map(|(function, nests)| {
            nests.into_iter().map(move |loops| (NestId { function: function.clone(), loops }, None))
        });
        let warm = profile.nests.into_iter().map(|entry| (entry.id, Some(entry.choice)));
        Self(cold.chain(warm).map(|(id, choice)| (id.key(), (id, choice))).collect())
    }

    /// `Some(None)` for a cold nest.
    pub fn of(&self, nest: &NestId) -> Option<Option<&Choice>> {
        self.0.get(&nest.key()).map(|(_, choice)| choice.as_ref())
    }

    /// The nests of a function that have this number.
    pub fn numbered<'a>(&'a self, nest: &'a NestId) -> impl Iterator<Item = &'a NestId> {
        let ids = self.0.values().map(|(id, _)| id);
        ids.filter(|id| id.function == nest.function && id.loops.number == nest.loops.number)
    }
}

//! The profile that `hedra tune` writes and `-hedra-profile` reads, and what the two exchange while tuning.
//!
//! A profile only chooses among versions of a nest that are each checked as any other. So none can cause wrong code.

pub mod counters;
pub mod file;
mod id;
pub mod round;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub use file::Error;
pub use id::{Digest, Loops, NestId};

const LONGEST_NAME: usize = 60;

/// Integers that a nest reads, by their paths. `arg2` is a parameter of the nest's private function, `arg0->16` is loaded
/// from 16 bytes after where `arg0` points, and `@n->0` is a global variable.
pub type Values = BTreeMap<String, i64>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a profile")]
pub struct Profile {
    pub version: Version,
    /// The time of one run of the tuned workload.
    #[serde(default)]
    pub seconds: f64,
    /// The hottest first.
    pub nests: Vec<Entry>,
    /// By function, the nests that took next to no time.
    #[serde(default)]
    pub cold: BTreeMap<String, Vec<Loops>>,
}

/// The one version of the format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Version;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the entry of a nest")]
pub struct Entry {
    pub id: NestId,
    pub choice: Choice,
    #[serde(default)]
    pub seen: Seen,
}

/// The code that a nest is to get.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    /// What it gets without a profile, which may be nothing.
    Untuned,
    /// None, since its own loops were faster.
    Original,
    Tuned(Recipe),
}

/// How to make one version of a nest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "a plan with sizes and constants")]
pub struct Recipe {
    /// As `print<hedra-cost>` names it, or [`Recipe::AS_WRITTEN`]. Without one, the cost model chooses.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<String>,
    /// What the cost model takes in place of its guesses.
    #[serde(skip_serializing_if = "Values::is_empty")]
    pub sizes: Values,
    /// What the version tests for and is then compiled with. For other values the untuned code runs.
    #[serde(skip_serializing_if = "Values::is_empty")]
    pub constants: Values,
}

/// What was measured. No compilation depends on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "the measurements of a nest")]
pub struct Seen {
    /// The function's name, as the source spells it.
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// Its share of the tuned run, from 0 to 1, without the nests that run inside this one.
    pub share: f64,
    pub calls: u64,
    /// The mean iterations of its deepest loops, outermost first.
    pub trips: Vec<u64>,
    /// The calls in which new code ran.
    pub new_code: u64,
    /// How often each check failed.
    pub failed: BTreeMap<String, u64>,
    /// The speed-up of the chosen code over the original loops.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speedup: Option<f64>,
    /// The speed-up of the untuned code over the original loops.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub untuned_speedup: Option<f64>,
    /// What was done, or what is in the way.
    pub remark: String,
    /// The fastest first.
    pub tried: Vec<Timing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timing {
    pub code: String,
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl Profile {
    pub fn read(path: &Path) -> Result<Self, Error> {
        /// The version is read first, so that a file of another version is not reported as damaged.
        #[derive(Deserialize)]
        #[serde(expecting = "a profile")]
        struct Head {
            #[serde(rename = "version")]
            _version: Version,
        }
        let text = file::read_text(path)?;
        file::parse::<Head>(path, &text)?;
        file::parse(path, &text)
    }

    pub fn share_in_nests(&self) -> f64 {
        self.nests.iter().fold(0.0, |sum, entry| sum + entry.seen.share).min(1.0)
    }
}

impl Version {
    const NUMBER: u64 = 1;
}

impl From<Version> for u64 {
    fn from(_: Version) -> Self {
        Version::NUMBER
    }
}

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(number: u64) -> Result<Self, String> {
        let own = Self::NUMBER;
        (number == own)
            .then_some(Self)
            .ok_or_else(|| format!("it has version {number}, and this Hedra reads version {own}; tune again"))
    }
}

impl Recipe {
    /// The plan that leaves the loops to LLVM, which may gain from the constants alone.
    pub const AS_WRITTEN: &str = "as written";

    pub fn is_as_written(&self) -> bool {
        self.plan.as_deref() == Some(Self::AS_WRITTEN)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Untuned => f.write_str("untuned"),
            Self::Original => f.write_str("original"),
            Self::Tuned(Recipe { plan, constants, .. }) => {
                f.write_str(plan.as_deref().unwrap_or("planned for the sizes seen"))?;
                constants.iter().try_for_each(|(path, value)| write!(f, ", {path} = {value}"))
            }
        }
    }
}

impl Entry {
    /// Such as `product, a.c:4`, or `product, loop 1` if the build had no line tables.
    pub fn title(&self) -> String {
        let name = if self.seen.name.is_empty() { &self.id.function } else { &self.seen.name };
        // The arguments of a generic function may fill lines.
        let name =
            match name.split_once('<').filter(|(stem, _)| !stem.is_empty() && name.len() > LONGEST_NAME) {
                Some((stem, _)) => format!("{stem}<..>"),
                None => name.clone(),
            };
        match &self.seen.place {
            Some(Place { file, line, .. }) => format!("{name}, {file}:{line}"),
            None => format!("{name}, loop {}", self.id.loops.number),
        }
    }
}

impl Seen {
    /// Such as `1000 x 3 x 500`.
    pub fn sizes(&self) -> String {
        Vec::from_iter(self.trips.iter().map(u64::to_string)).join(" x ")
    }

    /// The share of its calls in which new code ran. None if the nest has no new code.
    pub fn share_of_new_code(&self) -> Option<f64> {
        (self.new_code > 0 || !self.failed.is_empty())
            .then(|| self.new_code as f64 / self.calls.max(1) as f64)
    }

    /// A sentence for each check that failed.
    pub fn failures(&self) -> impl Iterator<Item = String> {
        self.failed.iter().map(|(check, count)| format!("in {count} of {} calls, {check}", self.calls))
    }
}

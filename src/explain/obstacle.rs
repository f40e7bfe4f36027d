//! What keeps a nest as it is, and what the programmer could change.

use hedra_lift::build::Dismissed;
use hedra_lift::detect::Reason;
use hedra_plan::Declined;
use hedra_prepare::isolate::Inseparable;

use super::advice::Language;
use super::causes::Cause;

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// The function has an attribute or annotation, for which this is the explanation.
    HandsOff(&'static str),
    Pragma {
        line: Option<u32>,
    },
    /// A loop that only copies is marked not to be vectorized.
    MarkedCopy {
        line: Option<u32>,
    },
    /// No region around the nest was tried.
    NotSearched,
    Rejected {
        reason: Reason,
        line: Option<u32>,
    },
    /// What lies behind a rejection.
    Caused {
        cause: Cause,
        line: Option<u32>,
    },
    Inseparable(Inseparable),
    Dismissed(Dismissed),
    /// The engine, or a pass after it, gave this reason.
    Declined(String),
    /// The planner expects no gain, for this reason.
    NoGain(String),
    /// Its strides promise little, and the module has nothing left to spend on such nests.
    Unpromising,
    Failure(String),
    /// The profile has next to no time in it.
    Cold,
    /// The profile has found no code that is faster than its own.
    MeasuredSlower,
}

impl Obstacle {
    /// The name of its remark in YAML records.
    pub fn name(&self) -> &'static str {
        match self {
            Self::HandsOff(_) | Self::NotSearched => "Excluded",
            Self::Pragma { .. } | Self::MarkedCopy { .. } => "Pragma",
            Self::Rejected { reason, .. } => reason.name(),
            Self::Caused { cause, .. } => cause.reason().name(),
            Self::Inseparable(_) => "Inseparable",
            Self::Dismissed(_) => "Dismissed",
            Self::Declined(_) | Self::NoGain(_) | Self::Unpromising => "Declined",
            Self::Failure(_) => "Failure",
            Self::Cold => "Cold",
            Self::MeasuredSlower => "MeasuredSlower",
        }
    }

    pub(super) fn told_in(&self, language: Language) -> String {
        let plain = |fault: &str| (fault.to_owned(), None);
        let ((fault, advice), line) = match self {
            Self::HandsOff(why) => (plain(why), None),
            Self::Pragma { line } => {
                let kind = if language == Language::Fortran { "directive" } else { "pragma" };
                (
                    (
                        format!("a {kind} says how to compile the loop@"),
                        Some("remove it to let Hedra choose"),
                    ),
                    Some(line),
                )
            }
            Self::MarkedCopy { line } => (plain(MARKED_COPY), Some(line)),
            Self::NotSearched => (plain(NOT_SEARCHED), None),
            Self::Rejected { reason, line } => (language.on_reason(reason), Some(line)),
            Self::Caused { cause, line } => (language.on_cause(cause), Some(line)),
            Self::Inseparable(why) => {
                (plain(&format!("it cannot be copied into a function of its own, since {why}")), None)
            }
            Self::Dismissed(why) => (language.on_dismissal(why), None),
            Self::Unpromising => ((UNPROMISING.into(), Some("raise -hedra-module-budget")), None),
            Self::Cold => (plain("it is cold in the profile"), None),
            Self::MeasuredSlower => (plain("in the profile, its own loops are faster than new code"), None),
            Self::NoGain(why) => (plain(&format!("{}: {why}", Declined::NoGain)), None),
            Self::Declined(why) | Self::Failure(why) => {
                ((why.clone(), why.ends_with(&hedra_isl::Error::Budget.to_string()).then_some(RAISE)), None)
            }
        };
        let at = |line: &Option<u32>| line.map(|line| format!(" at line {line}")).unwrap_or_default();
        let fault = line.map(|line| fault.replace('@', &at(line))).unwrap_or(fault);
        advice.map(|advice| format!("{fault}; {advice}")).unwrap_or(fault)
    }
}

pub(super) const RAISE: &str = "split the nest, or raise -hedra-module-budget and -hedra-scop-budget";
const UNPROMISING: &str =
    "it only copies, or walks its arrays in their order, and the module's budget for such nests is spent";
const MARKED_COPY: &str =
    "the copying loop@ is marked not to be vectorized, as flang marks those that copy an argument in or out";
const NOT_SEARCHED: &str =
    "it is not a region with one entry and one exit, or an option such as -polly-only-func excludes it";

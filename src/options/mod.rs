//! Options: typed structs that clap fills, from words in the style of LLVM's tools.

mod declared;
mod words;

use std::rc::Rc;
use std::sync::LazyLock;

use hedra_manager::Suggestion;

pub(crate) use declared::{Declared, Group, parse_group};
pub(crate) use words::{Setting, Words};

/// Defines [`Options`] from lines `/// Title`, `field: Type;` or `field: Type, refusing LIST;`.
macro_rules! groups {
    ($(#[doc = $title:literal] $field:ident: $group:ty $(, refusing $refused:expr)?;)*) => {
        use super::{Group, OptionError, Setting, parse_group};

        /// The options of all stages under one preset.
        pub(crate) struct Options {
            $(#[doc = $title] pub $field: $group,)*
        }

        impl Options {
            /// The defaults, changed by `settings` in order.
            pub fn new(settings: &[Setting]) -> Result<Self, OptionError> {
                Ok(Self { $($field: parse_group(settings)?,)* })
            }

            /// What each stage declares and refuses.
            pub fn groups() -> Vec<Group> {
                vec![$(Group::of::<$group>($title)$(.refusing($refused))?),*]
            }
        }
    };
}

mod groups;

pub(crate) use groups::Options;

/// The environment variable whose options come before those of the command line.
const VARIABLE: &str = "HEDRA_OPTIONS";

/// Each run of a compiler needs these several times, and clap is slow to describe the options.
pub(crate) static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(Options::groups);

/// What is wrong with an option.
#[derive(Clone, Debug, thiserror::Error)]
pub enum OptionError {
    #[error("unknown option '-{name}'{near}")]
    Unknown { name: String, near: Suggestion },
    #[error("option '-{name}' is not supported: {reason}")]
    Refused { name: String, reason: &'static str },
    #[error("unknown option '-{0}'; to run that pass, write -passes={0}")]
    IsAPass(String),
    #[error("option '-{0}' needs a value")]
    MissingValue(String),
    #[error("invalid value '{value}' for option '-{name}': {expected}")]
    InvalidValue { name: String, value: String, expected: String },
    #[error("'{0}' is not an option")]
    NotAnOption(String),
    #[error("a quote is never closed, or the text is not UTF-8")]
    Unreadable,
    #[error("in {VARIABLE}: {0}")]
    InVariable(Rc<OptionError>),
}

/// Reads words that must all be options of Hedra's stages.
pub(crate) fn stage_settings(words: &[impl AsRef<str>]) -> Result<Vec<Setting>, OptionError> {
    let words = Words::read(words, &GROUPS, &[])?;
    words.check_known()?;
    match words.operands.into_iter().next() {
        Some(operand) => Err(OptionError::NotAnOption(operand)),
        None => Ok(words.settings),
    }
}

/// The options of one stage, from words such as `-polly-tiling=false`. Those of other stages are passed over.
pub fn parse_options<T: clap::Args>(words: &[&str]) -> Result<T, OptionError> {
    parse_group(&stage_settings(words)?)
}

/// The options in `HEDRA_OPTIONS`, which is split as a shell would.
pub(crate) fn settings_from_environment() -> Result<Vec<Setting>, OptionError> {
    let Some(text) = std::env::var_os(VARIABLE) else {
        return Ok(Vec::new());
    };
    let read = || {
        let settings = stage_settings(&text.to_str().and_then(shlex::split).ok_or(OptionError::Unreadable)?)?;
        Options::new(&settings).map(|_| settings)
    };
    read().map_err(|error| OptionError::InVariable(Rc::new(error)))
}

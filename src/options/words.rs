//! Sorts the words of a command line. As in LLVM's tools, an option takes one dash or two, and its value
//! follows `=` or, unless it is a switch, comes as the next word.

use std::fmt;

use hedra_llvm::pipeline::LlvmOption;
use hedra_manager::Suggestion;

use super::{Declared, Group, OptionError};

/// A value for one of Hedra's options.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub name: String,
    pub value: String,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}={}", self.name, self.value)
    }
}

#[derive(Default)]
pub(crate) struct Words {
    pub settings: Vec<Setting>,
    /// Whole options, for LLVM's parser.
    pub for_llvm: Vec<String>,
    /// What is no option.
    pub operands: Vec<String>,
    unknown: Option<OptionError>,
}

impl Words {
    /// Unknown options are only noted, since a plugin that one of the others names may bring them.
    pub fn read(
        words: &[impl AsRef<str>],
        groups: &[Group],
        llvm: &[LlvmOption],
    ) -> Result<Self, OptionError> {
        // LLVM may have been built with Polly, whose options must not reach it.
        let llvm: Vec<_> = llvm.iter().filter(|option| !option.name.starts_with("polly")).collect();
        let mut sorted = Self::default();
        let mut rest = words.iter().map(AsRef::as_ref);
        while let Some(word) = rest.next() {
            if word == "--" {
                sorted.operands.extend(rest.by_ref().map(str::to_owned));
                break;
            }
            let Some((name, value)) = split(word) else {
                sorted.operands.push(word.to_owned());
                continue;
            };
            let mut required =
                || value.or_else(|| rest.next()).ok_or_else(|| OptionError::MissingValue(name.into()));
            if let Some(option) = find(groups, name) {
                let value = if option.may_stand_alone { value.unwrap_or("true") } else { required()? };
                sorted.settings.push(Setting { name: option.name.clone(), value: value.to_owned() });
            } else if let Some(option) = llvm.iter().find(|option| option.name == name) {
                sorted.for_llvm.push(if option.needs_value {
                    format!("-{name}={}", required()?)
                } else {
                    word.into()
                });
            } else if sorted.unknown.is_none() {
                sorted.unknown = Some(reject(name, groups, &llvm));
            }
        }
        Ok(sorted)
    }

    /// Fails for the first option that nothing declares.
    pub fn check_known(&self) -> Result<(), OptionError> {
        self.unknown.clone().map_or(Ok(()), Err)
    }
}

/// The name of an option, and the value that is attached to it.
fn split(word: &str) -> Option<(&str, Option<&str>)> {
    let option = word.strip_prefix("--").or(word.strip_prefix('-')).filter(|option| !option.is_empty())?;
    Some(match option.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None if option.len() == 2 && option.starts_with('O') => ("O", option.get(1..)),
        None => (option, None),
    })
}

fn find<'a>(groups: &'a [Group], name: &str) -> Option<&'a Declared> {
    let mut options = groups.iter().flat_map(|group| &group.options);
    options.find(|option| option.name == name || option.aliases.iter().any(|alias| alias == name))
}

fn reject(name: &str, groups: &[Group], llvm: &[&LlvmOption]) -> OptionError {
    if let Some(&(_, reason)) =
        groups.iter().flat_map(|group| &group.refused).find(|(refused, _)| *refused == name)
    {
        return OptionError::Refused { name: name.into(), reason };
    }
    let own = groups.iter().flat_map(|group| &group.options).map(|option| &option.name);
    let known = own.chain(llvm.iter().map(|option| &option.name)).map(|known| format!("-{known}"));
    OptionError::Unknown { name: name.into(), near: Suggestion::new(&format!("-{name}"), known) }
}

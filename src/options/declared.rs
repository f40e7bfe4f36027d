//! What a `clap::Args` struct declares, and how it is filled.

use std::any::TypeId;
use std::error::Error;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgAction, Args, Command};

use super::{OptionError, Setting};

/// The options of one struct.
pub(crate) struct Group {
    pub title: &'static str,
    pub options: Vec<Declared>,
    /// Options of Polly's or opt's that the stage does not have, each with the reason.
    pub refused: Vec<(&'static str, &'static str)>,
}

/// One option.
pub(crate) struct Declared {
    /// Without dashes.
    pub name: String,
    pub aliases: Vec<String>,
    /// What stands for the value in help; none for an option that is on or off.
    pub placeholder: Option<String>,
    /// Without a value it means `true`.
    pub may_stand_alone: bool,
    pub default: String,
    pub help: String,
}

impl Group {
    pub fn of<T: Args>(title: &'static str) -> Self {
        let options = command::<T>().get_arguments().map(Declared::new).collect();
        Self { title: title.trim(), options, refused: Vec::new() }
    }

    pub fn refusing(mut self, refused: &[(&'static str, &'static str)]) -> Self {
        self.refused.extend(refused.iter().map(|&(name, reason)| (name.trim_start_matches('-'), reason)));
        self
    }
}

impl Declared {
    fn new(arg: &Arg) -> Self {
        let choices: Vec<_> =
            arg.get_possible_values().iter().map(|choice| choice.get_name().to_owned()).collect();
        let placeholder = match arg.get_value_names() {
            _ if is_switch(arg) => None,
            Some([name, ..]) if choices.is_empty() => Some(name.to_uppercase()),
            _ => Some(choices.join("|")),
        };
        let defaults: Vec<_> = arg.get_default_values().iter().map(|value| value.to_string_lossy()).collect();
        let help = arg.get_long_help().or(arg.get_help()).map(ToString::to_string).unwrap_or_default();
        Self {
            name: arg.get_long().unwrap_or_default().to_owned(),
            aliases: arg.get_all_aliases().unwrap_or_default().into_iter().map(str::to_owned).collect(),
            may_stand_alone: is_switch(arg)
                || arg.get_num_args().is_some_and(|count| count.min_values() == 0),
            placeholder,
            default: defaults.join(","),
            help: help.split_whitespace().collect::<Vec<_>>().join(" ").trim_end_matches('.').to_owned(),
        }
    }

    /// What help says of the default, unless that is the plain one.
    pub fn default_note(&self) -> String {
        let is_plain = matches!(self.default.as_str(), "" | "false");
        if is_plain { String::new() } else { format!(" [default: {}]", self.default) }
    }

    /// The option as it is written, such as `-o=FILE`.
    pub fn usage(&self) -> String {
        match &self.placeholder {
            Some(placeholder) => format!("-{}={placeholder}", self.name),
            None => format!("-{}", self.name),
        }
    }
}

/// Fills a struct from those of the settings that it declares. The last value wins, and lists grow.
pub(crate) fn parse_group<T: Args>(settings: &[Setting]) -> Result<T, OptionError> {
    let command = command::<T>();
    let declares = |name: &str| command.get_arguments().any(|arg| arg.get_long() == Some(name));
    let own: Vec<_> =
        settings.iter().filter(|setting| declares(&setting.name)).map(Setting::to_string).collect();
    command
        .try_get_matches_from(own)
        .and_then(|matches| T::from_arg_matches(&matches))
        .map_err(|error| reword(&error))
}

fn command<T: Args>() -> Command {
    let bare = Command::new("hedra").no_binary_name(true).args_override_self(true).disable_help_flag(true);
    T::augment_args(bare).mut_args(|arg| if is_switch(&arg) { with_truth_value(arg) } else { arg })
}

fn is_switch(arg: &Arg) -> bool {
    arg.get_value_parser().type_id() == TypeId::of::<bool>()
}

/// Makes a switch take a value, as LLVM's do.
fn with_truth_value(arg: Arg) -> Arg {
    let is_off = matches!(arg.get_action(), ArgAction::SetTrue) && arg.get_default_values().is_empty();
    let truth = PossibleValuesParser::new(["true", "false", "1", "0"]);
    let truth = truth.map(|word| word.eq_ignore_ascii_case("true") || word == "1");
    let arg = arg.action(ArgAction::Set).ignore_case(true).value_parser(truth);
    if is_off { arg.default_value("false") } else { arg }
}

fn reword(error: &clap::Error) -> OptionError {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let usage = context(ContextKind::InvalidArg);
    let name = usage.split([' ', '=', '[']).next().unwrap_or_default().trim_start_matches('-').to_owned();
    let expected = match (error.get(ContextKind::ValidValue), error.source()) {
        (Some(ContextValue::Strings(choices)), _) if !choices.is_empty() => {
            format!("expected one of {}", choices.join(", "))
        }
        (_, Some(cause)) => cause.to_string(),
        _ => return OptionError::MissingValue(name),
    };
    OptionError::InvalidValue { name, value: context(ContextKind::InvalidValue), expected }
}

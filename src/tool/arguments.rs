//! The tool's command line: its own options, those of the stages, and those of LLVM.

use std::io::{self, IsTerminal};
use std::num::ParseIntError;

use hedra_llvm::pipeline::{Tool, load_library};

use super::as_opt::{self, OptOptions};
use super::reference::Page;
use super::{Error, PROGRAM, files};
use crate::options::{Group, Options, Setting, Words, parse_group};
use crate::{OptionError, Session, passes};

/// The options that both Hedra and LLVM declare and act on.
const ALSO_FOR_LLVM: [&str; 7] =
    ["mcpu", "mattr", "time-passes", "print-before", "print-before-all", "print-after", "print-after-all"];

#[derive(clap::Args, Clone, Debug)]
pub(super) struct ToolOptions {
    /// The output file; `-` is standard output.
    #[arg(long = "o", value_name = "FILE", default_value = "-")]
    pub output: String,
    /// Write LLVM assembly instead of bitcode.
    #[arg(long = "S")]
    pub text: bool,
    /// Write bitcode even to a terminal.
    #[arg(long = "f")]
    force: bool,
    /// Write no module.
    #[arg(long = "disable-output")]
    pub disable_output: bool,
    /// Verify neither the input nor the output.
    #[arg(long = "disable-verify")]
    pub disable_verify: bool,
    /// Run LLVM's default pipeline of this level, with Hedra in it. It is written `-O3`.
    #[arg(long = "O", value_parser = ["0", "1", "2", "3", "s", "z"])]
    level: Option<String>,
    /// The passes to run, Hedra's and LLVM's.
    #[arg(long = "passes", alias = "p", value_name = "PIPELINE")]
    passes: Option<String>,
    /// The alias analyses to ask, separated by commas.
    #[arg(long = "aa-pipeline", value_name = "LIST", default_value = "default")]
    pub aa_pipeline: String,
    /// Load a plugin with more passes for LLVM's pass builder.
    #[arg(long = "load-pass-plugin", value_name = "FILE")]
    plugins: Vec<String>,
    /// Load a shared library, which may bring options.
    #[arg(long = "load", value_name = "FILE")]
    libraries: Vec<String>,
    /// Replace the module's target triple.
    #[arg(long = "mtriple", value_name = "TRIPLE")]
    pub triple: Option<String>,
    /// The processor for functions that name none; `native` is this machine's.
    #[arg(long = "mcpu", value_name = "CPU")]
    cpu: Option<String>,
    /// Features to add to or take from every function, such as `+avx2,-fma`.
    #[arg(long = "mattr", value_name = "LIST")]
    features: Vec<String>,
    /// Replace the module's data layout.
    #[arg(long = "data-layout", value_name = "LAYOUT")]
    pub data_layout: Option<String>,
    /// Record all remarks in this file.
    #[arg(long = "pass-remarks-output", value_name = "FILE")]
    pub remarks_output: Option<String>,
    /// Record only the remarks of passes that match.
    #[arg(long = "pass-remarks-filter", value_name = "REGEX")]
    pub remarks_filter: Option<String>,
    /// The format of recorded remarks.
    #[arg(long = "pass-remarks-format", value_parser = ["yaml", "bitstream"], default_value = "yaml")]
    pub remarks_format: String,
    /// Have remarks say how often their code runs in the profile.
    #[arg(long = "pass-remarks-with-hotness")]
    pub remarks_with_hotness: bool,
    /// Drop the remarks about code that runs less often than this; `auto` takes the profile's threshold.
    #[arg(long = "pass-remarks-hotness-threshold", value_name = "COUNT", default_value = "0", value_parser = threshold)]
    pub hotness_threshold: i64,
    /// Record when each of LLVM's passes ran, as JSON for Chrome's trace viewer.
    #[arg(long = "time-trace")]
    pub time_trace: bool,
    /// Where that goes, instead of the output's name with `.time-trace`.
    #[arg(long = "time-trace-file", value_name = "FILE")]
    time_trace_file: Option<String>,
    /// Leave out of it what took less time than this.
    #[arg(long = "time-trace-granularity", value_name = "MICROSECONDS", default_value_t = 500)]
    pub time_trace_granularity: u32,
    /// Print the pipeline, with all adaptors and aliases spelled out, instead of running it.
    #[arg(long = "print-pipeline-passes")]
    pub print_pipeline: bool,
    /// List the passes.
    #[arg(long = "print-passes")]
    pub print_passes: bool,
    /// Print a page of the reference as Markdown, the man page, or a shell's completions.
    #[arg(long = "print-reference", value_enum)]
    pub reference: Option<Page>,
    /// List the options.
    #[arg(long = "help", aliases = ["h", "help-hidden", "help-list", "help-list-hidden"])]
    pub help: bool,
    /// Print the version.
    #[arg(long = "version")]
    pub version: bool,
}

/// LLVM takes -1 for `auto`.
fn threshold(text: &str) -> Result<i64, ParseIntError> {
    if text == "auto" { Ok(-1) } else { text.parse().map(|count: i64| count.max(0)) }
}

impl ToolOptions {
    pub fn time_trace_path(&self) -> String {
        let output = if self.output == "-" { "out" } else { &self.output };
        self.time_trace_file.clone().unwrap_or_else(|| format!("{output}.time-trace"))
    }

    pub fn pipeline(&self) -> Result<String, Error> {
        match (&self.level, &self.passes) {
            (Some(level), Some(_)) => Err(Error::LevelWithPasses(level.clone())),
            (Some(level), None) => Ok(format!("default<O{level}>")),
            (None, passes) => Ok(passes.clone().unwrap_or_default()),
        }
    }

    pub fn check_destination(&self) -> Result<(), Error> {
        let writes_bitcode = !(self.text || self.disable_output || self.print_pipeline);
        let garbles_screen = writes_bitcode && self.output == "-" && io::stdout().is_terminal();
        if garbles_screen && !self.force { Err(Error::Terminal) } else { Ok(()) }
    }
}

/// The tool's own options, then those of the stages.
pub(super) fn groups() -> Vec<Group> {
    let as_opt = Group::of::<OptOptions>("The tool, as opt").refusing(as_opt::REFUSED);
    [Group::of::<ToolOptions>("The tool"), as_opt].into_iter().chain(Options::groups()).collect()
}

pub(super) struct Arguments {
    pub options: ToolOptions,
    pub as_opt: OptOptions,
    /// A path, or `-`.
    pub input: String,
    pub session: Session,
}

impl Arguments {
    /// Reads the arguments of this process, loads the plugins that they name, and hands LLVM its options.
    pub fn read(llvm: &mut Tool) -> Result<Self, Error> {
        let words = std::env::args_os().skip(1).map(|word| word.into_string());
        let words: Vec<_> =
            words.collect::<Result<_, _>>().map_err(|word| Error::NotUnicode(word.display().to_string()))?;
        let words = files::expand_response_files(words)?;
        let groups = groups();

        let mut sorted = Words::read(&words, &groups, &llvm.options())?;
        let options: ToolOptions = parse_group(&sorted.settings)?;
        options.libraries.iter().try_for_each(|path| load_library(path))?;
        options.plugins.iter().try_for_each(|path| llvm.load_plugin(path))?;
        if !(options.libraries.is_empty() && options.plugins.is_empty()) {
            sorted = Words::read(&words, &groups, &llvm.options())?;
        }
        sorted.check_known().map_err(point_to_passes)?;
        if let [first, second, ..] = sorted.operands.as_slice() {
            return Err(Error::ManyInputs(first.clone(), second.clone()));
        }

        let session = Session::new(&sorted.settings)?;
        let shared = sorted.settings.iter().filter(|setting| ALSO_FOR_LLVM.contains(&setting.name.as_str()));
        sorted.for_llvm.extend(shared.map(Setting::to_string));
        if !llvm.set_options(PROGRAM, &sorted.for_llvm) {
            return Err(Error::Reported);
        }
        let as_opt = parse_group(&sorted.settings)?;
        Ok(Self { options, as_opt, input: sorted.operands.pop().unwrap_or_else(|| "-".into()), session })
    }
}

/// Old versions of `opt` took each pass as an option.
fn point_to_passes(error: OptionError) -> OptionError {
    match error {
        OptionError::Unknown { name, .. } if passes::table().any(|row| row.name == name) => {
            OptionError::IsAPass(name)
        }
        other => other,
    }
}

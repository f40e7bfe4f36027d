//! The commands `hedra` and `cargo hedra`, which switch the plugin on in other people's builds, tune those, and report
//! on them.
//!
//! They call no LLVM. What they need to know of a compiler or of a nest, they learn by running the compiler.

mod cargo;
mod compiler;
mod doctor;
mod exec;
mod installed;
mod plugin;
mod report;
mod shell;
mod tune;

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{self, ExitCode};

use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use compiler::Language;
use plugin::{Plugin, PluginOptions};

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("cannot find the plugin; it is looked for as {0}, and HEDRA_PLUGIN may name it")]
    NoPlugin(String),
    #[error("a quote in the options is never closed")]
    OpenQuote,
    #[error("'{}' is not UTF-8", .0.display())]
    NotUnicode(OsString),
    #[error("cannot run '{program}': {cause}")]
    Run { program: String, cause: io::Error },
    #[error("cannot write in '{}': {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("there is no folder for caches; set HOME or XDG_CACHE_HOME")]
    NoCache,
    #[error("{0}")]
    Unfit(#[from] compiler::Unfit),
    #[error("no compiler can load Hedra; `hedra doctor` says what to install")]
    NoCompiler,
    #[error("{compiler} fails with the plugin:\n{message}")]
    Refused { compiler: String, message: String },
    #[error("rustc takes Hedra's options only from HEDRA_OPTIONS; `cargo hedra --options` sets that")]
    OptionsForRust,
    #[error(transparent)]
    File(#[from] hedra_profile::Error),
    #[error("{what} `{script}` failed with {status}{output}")]
    Failed { what: &'static str, script: String, status: process::ExitStatus, output: String },
    #[error(
        "the build compiled no loop nest with Hedra. It must load the plugin, use -O2 or -O3, and compile everything \
         anew, as `hedra exec -- make -B` and `cargo hedra build` do"
    )]
    NothingCompiled,
    #[error("the build compiled nothing the second time. It must compile everything anew, as `make -B` does")]
    NotRebuilt,
    #[error(
        "no loop nest of the build ran. The workload must run what the build makes, and leave {} in its environment",
        hedra_profile::counters::VARIABLE
    )]
    NothingRan,
}

/// Switch on Hedra, a polyhedral loop optimizer for LLVM, in a build, see what ran, and tune it.
///
/// Hedra runs in clang, flang and rustc at -O2 and -O3. It gains most with -march=native or -Ctarget-cpu=native.
/// For Cargo there is `cargo hedra`. `hedra-opt -help` lists the options of the optimizer.
#[derive(Parser)]
#[command(name = "hedra", version)]
struct Hedra {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Print the flags that make a compiler load Hedra
    Flags {
        #[command(flatten)]
        language: LanguageChoice,
        #[command(flatten)]
        options: PluginOptions,
    },
    /// Run a build with Hedra in its C, C++ and Fortran compilers
    ///
    /// This sets CC, CXX, FC and the like, and puts cc, c++, clang and flang first in PATH. It serves Make, CMake,
    /// Meson, autotools and fpm. A build that is configured in this way keeps Hedra and its options.
    Exec {
        #[command(flatten)]
        options: PluginOptions,
        /// The build, such as `make -j8` or `cmake -B build`
        #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
        command: Vec<OsString>,
    },
    /// Time a workload's loop nests, try versions of the hot ones, and write the fastest to a profile
    ///
    /// This builds three or four times, with options in HEDRA_OPTIONS, and runs the workload about twenty times. The last
    /// build follows the profile, as later ones do with -hedra-profile=FILE. All versions of a nest give the same results.
    Tune(tune::TuneOptions),
    /// Write one web page about the loop nests of a whole build, sorted by time if there is a profile
    Report(report::ReportOptions),
    /// Say which compilers there are, whether they can load Hedra, and what to install
    Doctor,
    /// Print a shell's completions
    Completions { shell: Shell },
    /// Print the man page
    Man,
}

#[derive(clap::Args)]
#[group(multiple = false)]
struct LanguageChoice {
    /// For clang, in C and C++ (the default)
    #[arg(long)]
    c: bool,
    /// For flang
    #[arg(long)]
    fortran: bool,
    /// For rustc, which takes them on a nightly toolchain or with RUSTC_BOOTSTRAP=1
    #[arg(long)]
    rust: bool,
}

/// Runs `hedra` on the arguments of this process.
pub fn hedra() -> ExitCode {
    finish(match Hedra::parse().action {
        Action::Flags { language, options } => print_flags(&language, &options),
        Action::Exec { options, command } => exec::run(&options, &command),
        Action::Tune(options) => tune::run(&options),
        Action::Report(options) => report::run(&options),
        Action::Doctor => doctor::run(),
        Action::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Hedra::command(), "hedra", &mut script);
            Ok(print(&script))
        }
        Action::Man => Ok(print(&man_page())),
    })
}

/// Runs `cargo hedra` on the arguments of this process.
pub fn cargo_hedra() -> ExitCode {
    finish(cargo::run())
}

fn print_flags(choice: &LanguageChoice, options: &PluginOptions) -> Result<ExitCode, Error> {
    let language = match choice {
        LanguageChoice { rust: true, .. } if options.are_given() => return Err(Error::OptionsForRust),
        LanguageChoice { rust: true, .. } => Language::Rust,
        LanguageChoice { fortran: true, .. } => Language::Fortran,
        _ => Language::C,
    };
    let major = compiler::Compiler::find(language).map_or(installed::OWN_MAJOR, |it| it.major);
    let mut plugin = Plugin::find(major, options)?.lasting()?;
    // The flags must change with the profile, so that build caches notice it.
    if let Some(digest) = plugin::profile_digest(&plugin.options) {
        plugin = plugin.linked(digest)?;
    }
    Ok(print(format!("{}\n", quoted(plugin.flags(language))).as_bytes()))
}

/// One page, with a section for each subcommand.
fn man_page() -> Vec<u8> {
    let mut command = Hedra::command().disable_help_subcommand(true);
    command.build();
    let man = clap_mangen::Man::new(command.clone());
    let mut page = Vec::new();
    let mut write = || {
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_description_section(&mut page)?;
        for action in command.get_subcommands() {
            let (man, mut part) = (clap_mangen::Man::new(action.clone()), Vec::new());
            man.render_synopsis_section(&mut part)?;
            man.render_description_section(&mut part)?;
            man.render_options_section(&mut part)?;
            let part = String::from_utf8_lossy(&part).replace(".SH ", ".SS ");
            write!(page, ".SH HEDRA {}\n{part}", action.get_name().to_uppercase())?;
        }
        io::Result::Ok(())
    };
    // Writing to memory cannot fail.
    let _ = write();
    page
}

/// The words as a shell reads them. Most have no quotes, so that `$(hedra flags)` works.
fn quoted(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "+,-./:=@_".contains(letter);
    let quote = |word: &str| {
        if !word.is_empty() && word.chars().all(is_plain) {
            word.to_owned()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    };
    Vec::from_iter(words.into_iter().map(|word| quote(word.as_ref()))).join(" ")
}

fn print(bytes: &[u8]) -> ExitCode {
    match io::stdout().write_all(bytes) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            say(format_args!("error: cannot write the output: {cause}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn say(message: impl std::fmt::Display) {
    // There is nowhere to say that standard error is closed.
    let _ = writeln!(io::stderr(), "hedra: {message}");
}

/// Runs a command, and gives its status as a shell would.
fn wait_for(command: &mut process::Command) -> Result<u8, Error> {
    let program = command.get_program().display().to_string();
    let status = command.status().map_err(|cause| Error::Run { program, cause })?;
    Ok(status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8)
}

fn finish(outcome: Result<ExitCode, Error>) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        say(format_args!("error: {error}"));
        ExitCode::FAILURE
    })
}

//! What all passes of one compilation share: options under both presets, output and instruments.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::rc::Rc;

use hedra_isl::{Ctx, Memo};
use hedra_manager::{Instruments, Selection, Settings};

use crate::explain::{Explainer, Progress};
use crate::options::{self, OptionError, Options, Setting};
use crate::passes::{ModuleBudget, engine};
use crate::tuning::Tuning;

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct ManagerOptions {
    /// Name each pass and analysis as it runs; `quiet` leaves out analyses, and `verbose` adds LLVM's adaptors.
    #[arg(long = "debug-pass-manager", value_enum, ignore_case = true, default_value = "false", num_args = 0..=1)]
    pub trace: Trace,
    /// Report the time that each pass and analysis took.
    #[arg(long = "time-passes")]
    pub time: bool,
    /// Report the statistics of Hedra's passes.
    #[arg(long = "stats")]
    pub statistics: bool,
    /// Verify the IR or the SCoP after each pass that changes it.
    #[arg(long = "verify-each")]
    pub verify_each: bool,
    /// Print the IR or the SCoP before these passes.
    #[arg(long = "print-before", value_name = "LIST", value_delimiter = ',')]
    print_before: Vec<String>,
    /// Print the IR or the SCoP before each pass.
    #[arg(long = "print-before-all")]
    print_before_all: bool,
    /// Print the IR or the SCoP after these passes.
    #[arg(long = "print-after", value_name = "LIST", value_delimiter = ',')]
    print_after: Vec<String>,
    /// Print the IR or the SCoP after each pass.
    #[arg(long = "print-after-all")]
    print_after_all: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trace {
    #[value(alias = "0")]
    False,
    #[value(alias = "1")]
    True,
    Quiet,
    Verbose,
}

impl ManagerOptions {
    fn settings(self) -> Settings {
        Settings {
            trace: self.trace != Trace::False,
            skip_analyses: self.trace == Trace::Quiet,
            time: self.time,
            statistics: self.statistics,
            verify_each: self.verify_each,
            print_before: Selection { all: self.print_before_all, names: self.print_before },
            print_after: Selection { all: self.print_after_all, names: self.print_after },
        }
    }
}

/// What a pass finds in `cx.env`.
pub(crate) struct Env {
    pub options: Options,
    /// How many SCoPs have been counted against `-hedra-bisect-limit`.
    pub selected_scops: Cell<usize>,
    /// The names of the functions that `hedra<early>` has tried. A mark in the IR would be a change.
    pub tried_early: RefCell<BTreeSet<String>>,
    pub budget: ModuleBudget,
    memo: OnceCell<Memo>,
    pub tuning: Rc<Tuning>,
    pub explainer: Explainer,
    pub progress: Progress,
    out: RefCell<Box<dyn Write>>,
    err: RefCell<Box<dyn Write>>,
}

impl Env {
    fn new(options: Options, tuning: Rc<Tuning>) -> Self {
        Self {
            explainer: Explainer::new(&options.explain, tuning.measuring().is_some()),
            tuning,
            progress: Progress::new(options.explain.progress_after),
            options,
            selected_scops: Cell::new(0),
            budget: ModuleBudget::default(),
            memo: OnceCell::new(),
            tried_early: RefCell::default(),
            out: RefCell::new(Box::new(io::stdout())),
            err: RefCell::new(Box::new(io::stderr())),
        }
    }

    /// A context for one SCoP.
    pub fn new_isl_context(&self) -> Ctx {
        Ctx::with_memo(self.memo.get_or_init(|| Memo::new(self.options.limits.memo_megabytes << 20)))
    }

    /// Writes to standard output, adding no newline.
    pub fn print(&self, text: impl Display) {
        write_whole(&self.out, text);
    }

    /// Writes to standard error, adding no newline.
    pub fn eprint(&self, text: impl Display) {
        write_whole(&self.err, text);
    }
}

/// One write and a flush keep the two streams in order. A reader that has gone is no reason to stop.
fn write_whole(stream: &RefCell<Box<dyn Write>>, text: impl Display) {
    let mut whole = String::new();
    // A printer fails where isl does, and what it had printed by then is still of use.
    let _ = std::fmt::write(&mut whole, format_args!("{text}"));
    let mut stream = stream.borrow_mut();
    let _ = stream.write_all(whole.as_bytes()).and_then(|()| stream.flush());
}

/// Hedra's passes with their options, ready to be registered in LLVM's pass builder.
///
/// The reports of `-hedra-report`, `-stats` and `-time-passes` are written when the last copy is dropped.
#[derive(Clone)]
pub struct Session(Rc<Shared>);

struct Shared {
    polly: Env,
    hedra: Env,
    instruments: Instruments,
}

impl Session {
    /// A session with the options in `HEDRA_OPTIONS`, then those in `arguments`.
    pub fn with_arguments(arguments: &[String]) -> Result<Self, OptionError> {
        Self::new(&options::stage_settings(arguments)?)
    }

    pub(crate) fn new(settings: &[Setting]) -> Result<Self, OptionError> {
        let settings = [&options::settings_from_environment()?, settings].concat();
        let polly = Options::new(&settings)?;
        let hedra = Options::new(&[options::stage_settings(engine::PRESET)?, settings].concat())?;
        let tuning = Rc::new(Tuning::new(&hedra.tuning)?);
        let (polly, hedra) = (Env::new(polly, tuning.clone()), Env::new(hedra, tuning));
        let instruments = Instruments::new(polly.options.manager.clone().settings(), io::stderr());
        Ok(Self(Rc::new(Shared { polly, hedra, instruments })))
    }

    /// The user's options over Polly's defaults.
    pub(crate) fn env(&self) -> &Env {
        &self.0.polly
    }

    /// The user's options over Hedra's preset.
    pub(crate) fn preset_env(&self) -> &Env {
        &self.0.hedra
    }

    pub(crate) fn instruments(&self) -> &Instruments {
        &self.0.instruments
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        if let Err(error) = self.hedra.explainer.write_report() {
            self.hedra.eprint(format_args!("hedra: warning: {error}\n"));
        }
        // There is nowhere to say that standard error is closed.
        let _ = self.instruments.report();
    }
}

//! Tells the programmer what became of each loop nest, in one remark and in the report.
//!
//! The `hedra` pass opens a [`Journal`] for a function, the stages note in it what they found, and only
//! when the draft is kept or dropped are the notes turned into verdicts. Nothing here changes any code.

mod advice;
mod causes;
mod journal;
mod nests;
mod obstacle;
mod origins;
mod output;
mod progress;
mod span;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;

use hedra_explain::{Nest, Place, Report, SourceFiles, is_library_file};
use hedra_llvm::ir::Function;

pub(crate) use journal::Journal;
use journal::Verdict;
pub(crate) use obstacle::Obstacle;
pub(crate) use output::ReportError;
pub(crate) use progress::Progress;

const REMARK_PASS: &str = "hedra";

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct ExplainOptions {
    /// Write a page about each loop nest: JSON if FILE ends in `.json`, else HTML. In a directory, write both
    /// under the module's name. `%h` in the name stands for a hash of the contents.
    #[arg(long = "hedra-report", value_name = "FILE")]
    reports: Vec<PathBuf>,
    /// Also say why nests in system headers and in Cargo's dependencies are not optimized.
    #[arg(long = "hedra-library-remarks")]
    library_remarks: bool,
    /// Show progress if standard error is a terminal and the run has taken this long.
    #[arg(long = "hedra-progress-after", value_name = "SECONDS", default_value_t = 2)]
    pub progress_after: u64,
}

/// What has been said of the nests of one module.
pub(crate) struct Explainer {
    destinations: Vec<PathBuf>,
    library_remarks: bool,
    /// `hedra tune` wants the remarks.
    is_measuring: bool,
    files: Rc<SourceFiles>,
    /// The journal of the current function, if remarks or a report are wanted.
    journal: RefCell<Option<Journal>>,
    told: RefCell<BTreeMap<Place, Vec<Told>>>,
    /// There is none until a function has been seen, and none once it is written.
    report: RefCell<Option<Report>>,
}

struct Told {
    function: String,
    inlined: bool,
    optimized: bool,
    remark: String,
}

impl Told {
    /// Inlining and unswitching copy nests. A copy gets a remark if it is the first to be optimized, or if it is
    /// another instance of a template and fares differently.
    fn is_news(&self, earlier: &[Told]) -> bool {
        let is_other_instance = |other: &Told| {
            !self.inlined && !other.inlined && other.function != self.function && other.remark != self.remark
        };
        earlier.iter().all(is_other_instance)
            || (self.optimized && !earlier.iter().any(|other| other.optimized))
    }
}

impl Explainer {
    pub fn new(options: &ExplainOptions, is_measuring: bool) -> Self {
        let (files, journal, told, report) = Default::default();
        Self {
            destinations: options.reports.clone(),
            library_remarks: options.library_remarks,
            is_measuring,
            files,
            journal,
            told,
            report,
        }
    }

    /// Makes sure of a report on this module, though it may have no nest.
    pub fn expect_module(&self, name: impl FnOnce() -> String) {
        self.report.borrow_mut().get_or_insert_with(|| Report { module: name(), ..Report::default() });
    }

    /// Starts a journal for a function if remarks or a report are wanted, and returns whether it did. Nests have
    /// `least_depth` loops.
    pub fn open(&self, function: Function, least_depth: u32) -> bool {
        let wants_report = !self.destinations.is_empty();
        let is_wanted = wants_report || self.is_measuring || function.wants_remarks(REMARK_PASS);
        self.journal.replace(is_wanted.then(|| Journal::new(least_depth, wants_report, self.files.clone())));
        is_wanted
    }

    /// Lets `write` add to the open journal, and says whether there is one.
    pub fn note(&self, write: impl FnOnce(&mut Journal)) -> bool {
        self.journal.borrow_mut().as_mut().map(write).is_some()
    }

    /// Where the open journal's next note will go.
    pub fn bookmark(&self) -> usize {
        self.journal.borrow().as_ref().map_or(0, Journal::bookmark)
    }

    pub fn verdict_since(&self, bookmark: usize) -> (Option<Place>, String) {
        self.journal.borrow().as_ref().map(|journal| journal.verdict_since(bookmark)).unwrap_or_default()
    }

    /// Gives the verdicts of the open journal.
    pub fn close(&self, function: Function) {
        let Some(journal) = self.journal.take() else { return };
        for Verdict { span, name, remark, .. } in &journal.outdated {
            function.remark(false, REMARK_PASS, name, span.as_ref().map(|span| span.start), remark);
        }
        let mut verdicts = journal.verdicts();
        verdicts.sort_by_key(|verdict| (verdict.place(), !verdict.optimized));
        verdicts.into_iter().for_each(|verdict| self.tell(function, verdict));
    }

    fn tell(&self, function: Function, verdict: Verdict) {
        let place = verdict.place();
        let Verdict { span, optimized, name, remark, keys, models } = verdict;
        if let (Some(place), Some(span)) = (&place, &span) {
            let inlined = span.start.frames().len() > 1;
            let now = Told { function: function.name(), inlined, optimized, remark: remark.clone() };
            let mut told = self.told.borrow_mut();
            let earlier = told.entry(place.clone()).or_default();
            if !now.is_news(earlier) {
                let mut report = self.report.borrow_mut();
                let mut nests = report.iter_mut().flat_map(|report| &mut report.nests);
                nests
                    .rfind(|nest| nest.place.as_ref() == Some(place))
                    .into_iter()
                    .for_each(|it| it.keys.extend(&keys));
                return;
            }
            earlier.push(now);
        }
        let start = span.as_ref().map(|span| span.start);
        if optimized || self.library_remarks || !start.is_some_and(|it| is_library_file(&it.path())) {
            function.remark(optimized, REMARK_PASS, name, start, &remark);
        }
        if let Some(report) = self.report.borrow_mut().as_mut().filter(|_| !self.destinations.is_empty()) {
            let source =
                span.and_then(|span| self.files.nest(&span.start.path(), span.start.line()..=span.last_line));
            report.nests.push(Nest {
                function: function.source_name(),
                place,
                optimized,
                remark,
                source,
                models,
                keys,
                measured: Vec::new(),
            });
        }
    }

    /// Writes the report wherever it was asked for, once.
    pub fn write_report(&self) -> Result<(), ReportError> {
        let Some(mut report) = self.report.take() else { return Ok(()) };
        report.nests.sort_by(|a, b| a.place.cmp(&b.place));
        self.destinations.iter().try_for_each(|destination| output::write(&report, destination))
    }
}

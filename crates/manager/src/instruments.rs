//! Tracing, timing and statistics, so that no pass has to do them itself.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::Unit;

/// Which instruments are on.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Name each pass and analysis as it runs.
    pub trace: bool,
    /// Leave analyses out of the trace.
    pub skip_analyses: bool,
    /// Report the time of each pass and analysis.
    pub time: bool,
    /// Report the statistics.
    pub statistics: bool,
    /// Verify a unit after each pass that changed it.
    pub verify_each: bool,
    /// Print the unit before these passes.
    pub print_before: Selection,
    /// Print the unit after these passes.
    pub print_after: Selection,
}

/// Some passes, or all.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub all: bool,
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Moment {
    Before,
    After,
}

#[derive(Clone, Copy)]
pub(crate) enum Work {
    Pass,
    Analysis,
}

/// Observes the passes of one run of the compiler.
pub struct Instruments {
    settings: Settings,
    log: RefCell<Box<dyn Write>>,
    /// For each pass or analysis that is running, the time spent in those that it started.
    nested: RefCell<Vec<Duration>>,
    times: RefCell<BTreeMap<String, Duration>>,
    statistics: RefCell<BTreeMap<(&'static str, &'static str), usize>>,
}

/// Stops the clock of a pass or analysis when dropped, be it by an error or a panic.
pub(crate) struct Running<'a> {
    instruments: &'a Instruments,
    label: String,
    start: Instant,
}

impl Instruments {
    /// Instruments that write their traces and reports to `log`.
    pub fn new(settings: Settings, log: impl Write + 'static) -> Self {
        Self {
            settings,
            log: RefCell::new(Box::new(log)),
            nested: RefCell::default(),
            times: RefCell::default(),
            statistics: RefCell::default(),
        }
    }

    /// Writes the reports that were asked for.
    pub fn report(&self) -> io::Result<()> {
        self.report_times()?;
        self.report_statistics()
    }

    pub fn verifies_each(&self) -> bool {
        self.settings.verify_each
    }

    pub(crate) fn count(&self, group: &'static str, description: &'static str, amount: usize) {
        if self.settings.statistics && amount > 0 {
            *self.statistics.borrow_mut().entry((group, description)).or_default() += amount;
        }
    }

    pub(crate) fn trace(&self, event: &str, name: &str, unit: impl FnOnce() -> String) {
        if self.settings.trace && !(self.settings.skip_analyses && event.ends_with("analysis")) {
            // A closed log is no reason to stop compiling.
            let _ = writeln!(self.log.borrow_mut(), "{event}: {name} on {}", unit());
        }
    }

    pub(crate) fn print(&self, moment: Moment, pass: &str, unit: &impl Unit) {
        let Selection { all, names } = match moment {
            Moment::Before => &self.settings.print_before,
            Moment::After => &self.settings.print_after,
        };
        if *all || names.iter().any(|name| name == pass) {
            let text = format!("; *** IR Dump {moment:?} {pass} on {} ***\n{}", unit.name(), unit.text());
            // A closed log is no reason to stop compiling.
            let _ = self.log.borrow_mut().write_all(text.as_bytes());
        }
    }

    pub(crate) fn start(&self, work: Work, name: &str, unit: impl FnOnce() -> String) -> Option<Running<'_>> {
        let (event, suffix) = match work {
            Work::Pass => ("Running pass", ""),
            Work::Analysis => ("Running analysis", " (analysis)"),
        };
        self.trace(event, name, unit);
        self.settings.time.then(|| {
            self.nested.borrow_mut().push(Duration::ZERO);
            Running { instruments: self, label: format!("{name}{suffix}"), start: Instant::now() }
        })
    }

    fn report_times(&self) -> io::Result<()> {
        let mut times: Vec<_> = self.times.take().into_iter().collect();
        if times.is_empty() {
            return Ok(());
        }
        times.sort_by_key(|&(_, time)| std::cmp::Reverse(time));
        times.push(("Total".into(), times.iter().map(|(_, time)| time).sum()));
        let total = times.last().map_or(0.0, |(_, time)| time.as_secs_f64()).max(f64::MIN_POSITIVE);

        let mut log = self.log.borrow_mut();
        banner(&mut *log, "Hedra pass execution timing report")?;
        writeln!(log, "   ---Wall Time---  --- Name ---")?;
        for (label, time) in times {
            let seconds = time.as_secs_f64();
            writeln!(log, "{seconds:9.4} ({:5.1}%)  {label}", 100.0 * seconds / total)?;
        }
        writeln!(log)
    }

    fn report_statistics(&self) -> io::Result<()> {
        let statistics = self.statistics.take();
        let Some(group_width) = statistics.keys().map(|(group, _)| group.len()).max() else {
            return Ok(());
        };
        let width = statistics.values().max().map_or(0, |largest| largest.to_string().len());

        let mut log = self.log.borrow_mut();
        banner(&mut *log, "... Statistics Collected ...")?;
        for ((group, description), amount) in statistics {
            writeln!(log, "{amount:width$} {group:group_width$} - {description}")?;
        }
        writeln!(log)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let elapsed = self.start.elapsed();
        let mut nested = self.instruments.nested.borrow_mut();
        let own = elapsed.saturating_sub(nested.pop().unwrap_or_default());
        if let Some(of_parent) = nested.last_mut() {
            *of_parent += elapsed;
        }
        *self.instruments.times.borrow_mut().entry(std::mem::take(&mut self.label)).or_default() += own;
    }
}

fn banner(log: &mut dyn Write, title: &str) -> io::Result<()> {
    let rule = format!("==={}===", "-".repeat(73));
    writeln!(log, "{rule}\n{}\n{rule}\n", format!("{title:^79}").trim_end())
}

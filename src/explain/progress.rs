//! A line on the terminal that shows where a long run is. The clock decides nothing else.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use hedra_ir::private::user_of;
use hedra_llvm::ir::Function;

const ERASE_LINE: &str = "\r\x1b[K";
/// A line that wraps could not be erased.
const MOST_NAME_LETTERS: usize = 40;

pub(crate) struct Progress {
    /// None if standard error is no terminal that can erase a line.
    start: Option<Instant>,
    quiet_seconds: u64,
    scops: Cell<usize>,
}

/// Erases the line when it is dropped.
pub(crate) struct Line;

impl Progress {
    pub fn new(quiet_seconds: u64) -> Self {
        let is_shown =
            io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb");
        Self { start: is_shown.then(Instant::now), quiet_seconds, scops: Cell::new(0) }
    }

    /// Says that work starts on another SCoP.
    pub fn show(&self, function: Function) -> Option<Line> {
        self.scops.set(self.scops.get() + 1);
        let seconds =
            Some(self.start?.elapsed().as_secs()).filter(|&seconds| seconds >= self.quiet_seconds)?;
        let user = user_of(function);
        let name: String =
            user.source_name().chars().filter(|it| !it.is_control()).take(MOST_NAME_LETTERS).collect();
        write(&format!("{ERASE_LINE}hedra: {seconds} s, region {} in {name}\r", self.scops.get()));
        Some(Line)
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        write(ERASE_LINE);
    }
}

fn write(text: &str) {
    // There is nowhere to say that standard error is closed.
    let _ = io::stderr().write_all(text.as_bytes());
}

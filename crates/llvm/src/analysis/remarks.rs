//! Source locations, and remarks for `-pass-remarks*`, `-Rpass*` and YAML records.

use std::fmt;

use super::Analyses;
use crate::ir::{Block, Value};

analysis_handle! {
    /// A place in the source. It lives as long as the module, and displays as `file:line:column`.
    pub struct Location;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Passed,
    Missed,
    Analysis,
    /// A warning that a transformation which the source asked for did not happen.
    Failure,
}

impl Analyses {
    bridged! { &self;
        /// The debug location of an instruction.
        pub fn location_of(value: Value) -> Option<Location> = hedra_location_of;
        fn emit(kind: u32, pass: &str, name: &str, at: Option<Location>, block: Block, message: &str) -> () = hedra_remark;
    }

    /// Emits a remark about `block`. Users filter by `pass`; `name` identifies the remark in YAML records.
    pub fn remark(
        &self,
        kind: RemarkKind,
        pass: &str,
        name: &str,
        at: Option<Location>,
        block: Block,
        message: &str,
    ) {
        self.emit(kind as u32, pass, name, at, block, message);
    }
}

impl Location {
    bridged! { self;
        pub fn file() -> String = hedra_location_file;
        pub fn line() -> u32 = hedra_location_line;
        pub fn column() -> u32 = hedra_location_column;
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

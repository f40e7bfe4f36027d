//! What the IR says of the source program: names, annotations and inlining. None of it needs analyses.

use std::iter;
use std::path::PathBuf;

use super::Location;
use crate::ir::{Function, Value};

bridged! {
    fn inlined_at(at: Location) -> Option<Location> = hedra_location_inlined_at;
    fn directory(at: Location) -> String = hedra_location_directory;
    fn source_name(function: Function) -> String = hedra_source_name;
    fn variable_name(value: Value) -> String = hedra_variable_name;
    fn is_annotated(function: Function, text: &str) -> bool = hedra_is_annotated;
    fn wants_remarks(function: Function, pass: &str) -> bool = hedra_wants_remarks;
    fn remark(function: Function, passed: bool, pass: &str, name: &str, at: Option<Location>, message: &str) -> ()
        = hedra_function_remark;
}

impl Location {
    /// The calls through which this place was inlined, outermost first, and then the place itself.
    pub fn frames(self) -> Vec<Location> {
        let mut frames: Vec<_> = iter::successors(Some(self), |&inner| inlined_at(inner)).collect();
        frames.reverse();
        frames
    }

    /// Where the file was when it was compiled.
    pub fn path(self) -> PathBuf {
        PathBuf::from(directory(self)).join(self.file())
    }
}

impl Value {
    /// The source variable that holds this value, if there is debug information for variables.
    pub fn variable_name(self) -> Option<String> {
        Some(variable_name(self)).filter(|name| !name.is_empty())
    }
}

impl Function {
    /// Its name as the programmer knows it.
    pub fn source_name(self) -> String {
        source_name(self)
    }

    /// Whether the source gives it `__attribute__((annotate(text)))`.
    pub fn is_annotated(self, text: &str) -> bool {
        is_annotated(self, text)
    }

    /// Whether any remark of this pass would be shown or recorded.
    pub fn wants_remarks(self, pass: &str) -> bool {
        wants_remarks(self, pass)
    }

    /// Emits a passed or a missed remark. It leaves no analysis in a cache, where it could sway later passes.
    pub fn remark(self, passed: bool, pass: &str, name: &str, at: Option<Location>, message: &str) {
        if !self.is_declaration() {
            remark(self, passed, pass, name, at, message);
        }
    }
}

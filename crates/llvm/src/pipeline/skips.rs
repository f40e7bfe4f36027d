//! Lets a function or a loop name the passes of LLVM that are to leave it alone, by the names of their classes.
//! `bridge/pipeline_skips.cpp` honours that in each pipeline whose builder has an [`Extension`](super::Extension).

use crate::ir::{Context, Function, Metadata};

impl Function {
    pub fn skip_passes(self, passes: &[&str]) {
        self.set_string_attribute("hedra-skips", &passes.join(","));
    }
}

impl Context {
    /// A property for `llvm.loop`. It counts only in a function that skips passes itself.
    pub fn loop_skips(self, pass: &str) -> Metadata {
        self.metadata_node(&["hedra.loop.skips", pass].map(|text| self.metadata_string(text)))
    }
}

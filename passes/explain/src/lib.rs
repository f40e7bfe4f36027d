//! Describes loop nests and what became of them, as plain data that is written as a web page or as JSON.
//!
//! It decides nothing, and must not know LLVM: names and source lines are handed to it.

mod checks;
mod html;
mod loops;
mod mentions;
mod model;
mod names;
mod picture;
mod source;
mod subject;
mod svg;

use serde::Serialize;

pub use loops::loops;
pub use model::Model;
pub use names::Origins;
pub use source::{Source, SourceFiles};
pub use subject::Subject;

/// The nests of one module.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub module: String,
    pub nests: Vec<Nest>,
}

/// An outermost loop with the loops in it.
#[derive(Clone, Debug, Serialize)]
pub struct Nest {
    pub function: String,
    pub place: Option<Place>,
    pub optimized: bool,
    /// What was done, or what is in the way.
    pub remark: String,
    pub source: Option<Source>,
    /// One for the whole nest, or one for each part of it that could be modelled.
    pub models: Vec<Model>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub column: u32,
}

impl Report {
    pub fn to_json(&self) -> String {
        // Only a map with keys other than strings could fail, and there is none.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// One page that needs no other file and runs no script. It holds the JSON too.
    pub fn to_html(&self) -> String {
        html::Page(self).to_string()
    }
}

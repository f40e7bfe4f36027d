//! Describes loop nests and what became of them, as plain data that is written as a web page or as JSON.
//!
//! It decides nothing, and must not know LLVM: names and source lines are handed to it.

mod checks;
mod counters;
mod html;
mod loops;
mod mentions;
mod model;
mod names;
mod picture;
mod source;
mod subject;
mod svg;
mod times;
mod whole_build;

use std::path::Path;

use hedra_profile::{Digest, Entry};
use serde::{Deserialize, Serialize};

pub use hedra_profile::Place;
pub use loops::loops;
pub use model::Model;
pub use names::Origins;
pub use source::{Source, SourceFiles};
pub use subject::Subject;
pub use whole_build::is_library_file;

/// The nests of one module, or of a whole build.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub module: String,
    /// The time of the profile's workload, if there is a profile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<f64>,
    pub nests: Vec<Nest>,
}

/// An outermost loop with the loops in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Nest {
    pub function: String,
    pub place: Option<Place>,
    pub optimized: bool,
    /// What was done, or what is in the way.
    pub remark: String,
    pub source: Option<Source>,
    /// One for the whole nest, or one for each part of it that could be modelled.
    pub models: Vec<Model>,
    /// Its key in a profile, and the keys of inner nests that were tried on their own.
    #[serde(default)]
    pub keys: Vec<Digest>,
    /// A profile's entries for those keys.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub measured: Vec<Entry>,
}

impl Report {
    /// JSON for a path that ends in `.json`. Otherwise one page that needs no other file, runs no script, and holds the
    /// JSON too.
    pub fn to_text_for(&self, path: &Path) -> String {
        match path.extension().is_some_and(|extension| extension == "json") {
            true => hedra_profile::file::to_json(self),
            false => html::Page(self).to_string(),
        }
    }
}

//! What can be wrong with a JSCoP file.

use std::path::PathBuf;

use crate::files::MAX_MEBIBYTES;

/// A fault in the contents of a file.
#[derive(Debug, thiserror::Error)]
#[error("{summary} ({place}: expected {expected}, found {found})")]
pub struct Fault {
    /// In Polly's words, where Polly has any.
    pub summary: String,
    /// A JSON path, or a line and column.
    pub place: String,
    pub expected: String,
    pub found: String,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("File could not be read: {cause}\n  {}", .path.display())]
    Read { path: PathBuf, cause: std::io::Error },
    #[error("JScop file is larger than {MAX_MEBIBYTES} MiB.\n  {}", .path.display())]
    TooLarge { path: PathBuf },
    #[error("File could not be written: {cause}\n  {}", .path.display())]
    Write { path: PathBuf, cause: std::io::Error },
    #[error("{}\n  {}: {}\n  expected: {}\n  found: {}", .fault.summary, .path.display(), .fault.place, .fault.expected, .fault.found)]
    Contents { path: PathBuf, fault: Box<Fault> },
}

pub(crate) type Result<T> = std::result::Result<T, Box<Fault>>;

impl From<hedra_isl::Error> for Box<Fault> {
    fn from(error: hedra_isl::Error) -> Self {
        Box::new(Fault {
            summary: "JScop file could not be processed.".into(),
            place: "$".into(),
            expected: "sets and relations that isl can work with".into(),
            found: error.to_string(),
        })
    }
}

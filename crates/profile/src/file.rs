//! Reads and writes JSON files.

use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

const MAX_MEBIBYTES: u64 = 64;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read '{}': {cause}", .path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("'{}' is larger than {MAX_MEBIBYTES} MiB", .0.display())]
    TooLarge(PathBuf),
    #[error("{}:{line}:{column}: {fault}", .path.display())]
    Damaged { path: PathBuf, line: usize, column: usize, fault: String },
    #[error("cannot write '{}': {cause}", .path.display())]
    Write { path: PathBuf, cause: io::Error },
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    parse(path, &read_text(path)?)
}

/// The `.json` files of a folder, in the order of their names.
pub fn read_folder<T: DeserializeOwned>(folder: &Path) -> Result<Vec<T>, Error> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = list().map_err(|cause| Error::Read { path: folder.into(), cause })?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "json"));
    paths.sort();
    paths.iter().map(|path| read(path)).collect()
}

/// UTF-8, or what its byte order mark says.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let (mut bytes, most) = (Vec::new(), MAX_MEBIBYTES << 20);
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| Error::Read { path: path.into(), cause })? as u64 > most {
        return Err(Error::TooLarge(path.into()));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub(crate) fn parse<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let fault = message.trim_end_matches(&format!(" at line {line} column {column}")).to_owned();
        Error::Damaged { path: path.into(), line, column, fault }
    })
}

pub fn to_json(value: &impl Serialize) -> String {
    // Only a map with keys other than strings could fail, and there is none.
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}

/// Replaces the file in one step, so that a reader or a failure never finds half of it.
pub fn write(path: &Path, text: &str) -> Result<(), Error> {
    let replace = || match draft_of(path)? {
        Some((mut draft, target)) => {
            draft.write_all(text.as_bytes())?;
            draft.persist(target).map(drop).map_err(|error| error.error)
        }
        None => fs::write(path, text),
    };
    replace().map_err(|cause| Error::Write { path: path.into(), cause })
}

/// Fails as [`write`] would, before long work is done for nothing.
pub fn check_writable(path: &Path) -> Result<(), Error> {
    draft_of(path).map(drop).map_err(|cause| Error::Write { path: path.into(), cause })
}

/// A new file beside the one that the path leads to, and that one. None for a device or a pipe.
fn draft_of(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if path.exists() && !path.is_file() {
        return Ok(None);
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let draft = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder);
    // The error of `tempfile` would name a file that the user has never heard of.
    Ok(Some((draft.map_err(|error| error.kind())?, target)))
}

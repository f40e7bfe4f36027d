//! Reading the input and writing the output. `-` is the standard stream.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use hedra_llvm::pipeline::split_response_file;

use super::Error;

/// Stops a response file that names itself.
const MAX_RESPONSE_FILES: usize = 1000;

/// Replaces each word `@FILE` by the words in that file. As in `opt`, it stays if there is no such file.
pub(super) fn expand_response_files(mut pending: Vec<String>) -> Result<Vec<String>, Error> {
    let (mut words, mut files) = (Vec::new(), 0);
    pending.reverse();
    while let Some(word) = pending.pop() {
        let Some(path) = word.strip_prefix('@').filter(|path| Path::new(path).exists()) else {
            words.push(word);
            continue;
        };
        files += 1;
        if files > MAX_RESPONSE_FILES {
            return Err(Error::EndlessResponseFile(path.into()));
        }
        let contents = fs::read_to_string(path).map_err(|cause| Error::Read { path: path.into(), cause })?;
        pending.extend(split_response_file(&contents).into_iter().rev());
    }
    Ok(words)
}

pub(super) fn read(path: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let done = if path == "-" {
        io::stdin().read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
    };
    done.map(|_| bytes).map_err(|cause| Error::Read { path: path.into(), cause })
}

pub(super) fn write(path: &str, bytes: &[u8]) -> Result<(), Error> {
    let done = if path == "-" {
        io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
    } else {
        replace(Path::new(path), bytes)
    };
    match done {
        // A reader such as `head` has seen enough.
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        done => done.map_err(|cause| Error::Write { path: path.into(), cause }),
    }
}

/// Writes beside an existing file and renames, so that it stays whole if the disk fills up.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Devices and pipes cannot be replaced, and what a link under /dev leads to is an open stream.
    let existing = fs::metadata(path).ok().filter(|found| found.is_file() && !path.starts_with("/dev"));
    let Some(existing) = existing else {
        return fs::write(path, bytes);
    };
    // Renaming would get round a file's being read-only.
    File::options().append(true).open(path)?;
    let target: PathBuf = fs::canonicalize(path)?;
    let mut draft = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(existing.permissions())?;
    draft.persist(target).map(drop).map_err(|error| error.error)
}

//! Writes the report to files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use hedra_explain::Report;
use hedra_profile::Digest;

#[derive(Debug, thiserror::Error)]
#[error("cannot write the report '{}': {cause}", path.display())]
pub(crate) struct ReportError {
    path: PathBuf,
    cause: io::Error,
}

pub(super) fn write(report: &Report, destination: &Path) -> Result<(), ReportError> {
    if destination.is_dir() {
        // The whole path, so that files of one name in different folders stay apart.
        let stem = report.module.trim_start_matches(['.', '/']).replace('/', "_");
        return ["html", "json"]
            .iter()
            .try_for_each(|kind| write_file(report, destination.join(format!("{stem}.{kind}"))));
    }
    let name = destination.file_name().and_then(|it| it.to_str()).filter(|it| it.contains("%h"));
    let hashed = name.map(|it| it.replace("%h", &Digest::of(report.to_text_for(destination)).to_string()));
    write_file(report, hashed.map_or(destination.into(), |name| destination.with_file_name(name)))
}

fn write_file(report: &Report, path: PathBuf) -> Result<(), ReportError> {
    fs::write(&path, report.to_text_for(&path)).map_err(|cause| ReportError { path, cause })
}

//! Writes the report to files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use hedra_explain::Report;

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
    write_file(report, destination.to_owned())
}

fn write_file(report: &Report, path: PathBuf) -> Result<(), ReportError> {
    let is_json = path.extension().is_some_and(|extension| extension == "json");
    let text = if is_json { report.to_json() } else { report.to_html() };
    fs::write(&path, text).map_err(|cause| ReportError { path, cause })
}

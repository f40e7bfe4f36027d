//! `hedra report`: one page for the nests of a whole build.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueHint;
use hedra_explain::Report;
use hedra_profile::{Profile, file};

use crate::{Error, say, shell};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true).multiple(true))]
pub(crate) struct ReportOptions {
    /// A shell command that compiles everything anew with the plugin, such as 'hedra exec -- make -B'
    #[arg(long, value_name = "COMMAND", group = "source", value_hint = ValueHint::CommandString)]
    build: Option<String>,
    /// Sort the nests by their time in this profile, which the build then follows
    #[arg(long, value_name = "FILE", group = "source")]
    profile: Option<PathBuf>,
    /// What -hedra-report wrote in an earlier build: folders, or JSON files
    #[arg(group = "source")]
    reports: Vec<PathBuf>,
    /// The page to write, or its data if the name ends in .json
    #[arg(short, long, value_name = "FILE", default_value = "hedra-report.html")]
    output: PathBuf,
}

pub(crate) fn run(options: &ReportOptions) -> Result<ExitCode, Error> {
    file::check_writable(&options.output)?;
    let profile = options.profile.as_deref().map(Profile::read).transpose()?;
    let mut modules: Vec<Report> = Vec::new();
    for path in &options.reports {
        modules.extend(if path.is_dir() { file::read_folder(path)? } else { vec![file::read(path)?] });
    }
    if let Some(script) = &options.build {
        let folder = tempfile::tempdir().map_err(|cause| Error::Write { path: env::temp_dir(), cause })?;
        let mut added = vec![shell::path_option("hedra-report", &folder.path().join("%h.json"))?];
        added.extend(
            options.profile.as_deref().map(|it| shell::path_option("hedra-profile", it)).transpose()?,
        );
        shell::build(script, &added)?;
        let built: Vec<Report> = file::read_folder(folder.path())?;
        if built.iter().all(|module| module.nests.is_empty()) {
            return Err(Error::NothingCompiled);
        }
        modules.extend(built);
    }

    let folder = env::current_dir().unwrap_or_default();
    let report =
        Report::of_build(folder.file_name().unwrap_or_default().display().to_string(), modules, profile);
    file::write(&options.output, &report.to_text_for(&options.output))?;
    say(format_args!("wrote '{}'", options.output.display()));
    Ok(ExitCode::SUCCESS)
}

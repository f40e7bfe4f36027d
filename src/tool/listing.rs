//! `--help`, `--version` and `--print-passes`.

use hedra_llvm::pipeline::Tool;

use super::arguments::{ToolOptions, groups};
use super::reference::Page;
use super::{Error, PROGRAM};
use crate::options::Declared;
use crate::passes::{Kind, Row, table};

pub(super) const ABOUT: &str = "Hedra, a polyhedral loop optimizer for LLVM IR";

pub(super) const DESCRIPTION: &str = "\
FILE is LLVM assembly or bitcode; without it standard input is read. Options take one dash or two, and the
last value wins. A switch is turned off by `=false`. Options of the stages may also be in HEDRA_OPTIONS.
Any other option, such as -pass-remarks-missed=REGEX, goes to LLVM. @FILE stands for the words in FILE.
";

/// The listing that the options ask for instead of a run.
pub(super) fn requested(options: &ToolOptions, llvm: &mut Tool) -> Result<Option<String>, Error> {
    Ok(if options.help {
        Some(help())
    } else if options.version {
        Some(format!(
            "{PROGRAM} {}\nLLVM version {}\n",
            env!("CARGO_PKG_VERSION"),
            hedra_llvm::pipeline::version()
        ))
    } else if options.print_passes {
        Some(passes() + &llvm.builder("default", false, false)?.0.pass_names())
    } else {
        options.reference.map(Page::text)
    })
}

fn help() -> String {
    let line =
        |option: &Declared| format!("  {:44} {}{}\n", option.usage(), option.help, option.default_note());
    let sections = groups()
        .into_iter()
        .map(|group| format!("\n{}:\n{}", group.title, group.options.iter().map(line).collect::<String>()));
    std::iter::once(format!("{ABOUT}.\n\nUsage: {PROGRAM} [OPTIONS] [FILE]\n\n{DESCRIPTION}"))
        .chain(sections)
        .collect()
}

/// The rows of the pass table, under headings.
pub(super) fn rows_by_kind() -> impl Iterator<Item = (&'static str, Vec<&'static Row>)> {
    const HEADINGS: [&str; 6] = [
        "Pipelines and adaptors",
        "Module passes",
        "Function passes",
        "Function analyses",
        "SCoP passes",
        "SCoP analyses",
    ];
    let section = |row: &Row| match row.kind {
        Kind::Adaptor(_) | Kind::Phases { .. } => 0,
        Kind::Module(_) => 1,
        Kind::Function(_) => 2,
        Kind::FunctionAnalysis { .. } => 3,
        Kind::Scop(_) => 4,
        Kind::ScopAnalysis { .. } => 5,
    };
    let rows = move |index| table().filter(|row| section(row) == index).collect();
    HEADINGS.into_iter().enumerate().map(move |(index, heading)| (heading, rows(index)))
}

fn passes() -> String {
    let line = |row: &&Row| format!("  {:32} {}\n", row.name, row.help);
    rows_by_kind()
        .map(|(heading, rows)| format!("{heading} of Hedra:\n{}", rows.iter().map(line).collect::<String>()))
        .collect()
}

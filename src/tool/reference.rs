//! The pages of the docs, and the files for installing, that are made from the tables of options and of passes.

use clap_complete::Shell;

use super::arguments::groups;
use super::listing::rows_by_kind;
use super::manual;
use crate::options::Declared;
use crate::passes::engine;

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
pub(super) enum Page {
    Options,
    Passes,
    Man,
    Bash,
    Zsh,
    Fish,
}

impl Page {
    pub fn text(self) -> String {
        match self {
            Self::Options => options(),
            Self::Passes => passes(),
            Self::Man => manual::man_page(),
            Self::Bash => manual::completions(Shell::Bash),
            Self::Zsh => manual::completions(Shell::Zsh),
            Self::Fish => manual::completions(Shell::Fish),
        }
    }
}

fn options() -> String {
    let mut page = format!(
        "# Options\n\n{}\n\n[Usage](usage.md#options) says how options are written and where they can be given. The defaults are \
         Polly 22's.\nThe `hedra` pass puts these before yours:\n\n```\n{}\n```\n",
        origin("options"),
        engine::PRESET.join("\n"),
    );
    let groups = groups();
    for group in groups.iter().filter(|group| !group.options.is_empty()) {
        let row = |option: &Declared| [code(&option.usage()), code(&option.default), prose(&option.help)];
        page += &table(group.title, ["Option", "Default", "Meaning"], group.options.iter().map(row));
    }
    let refused = groups.iter().flat_map(|group| &group.refused);
    let rows = refused.map(|(name, reason)| [code(&format!("-{name}")), prose(reason)]);
    page + &table("Options of Polly 22 and of opt that are refused", ["Option", "Reason"], rows)
}

fn passes() -> String {
    let mut page = format!(
        "# Passes\n\n{}\n\n[Usage](usage.md#pipelines) says how pipelines are written. An analysis `NAME` is computed by \
         `require<NAME>`\nor its bare name, and dropped by `invalidate<NAME>`.\n",
        origin("passes"),
    );
    for (heading, rows) in rows_by_kind() {
        page += &table(
            heading,
            ["Name", "What it does"],
            rows.iter().map(|row| [code(row.name), prose(row.help)]),
        );
    }
    page
}

fn origin(page: &str) -> String {
    format!("This page is the output of `hedra-opt -print-reference={page}`; `make refresh` rewrites it.")
}

fn table<const N: usize>(title: &str, columns: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let body: String = rows
        .map(|cells| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | ")))
        .collect();
    format!("\n## {title}\n\n| {} |\n|{}\n{body}", columns.join(" | "), "---|".repeat(N))
}

fn code(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("`{text}`") }
}

/// Outside backquotes, `<` would open an HTML tag.
fn prose(text: &str) -> String {
    let parts = text.split('`').enumerate();
    let parts =
        parts.map(|(index, part)| if index % 2 == 0 { part.replace('<', "\\<") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join("`")
}

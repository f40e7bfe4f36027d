//! The man page and the shell completions, made from the table of options.

use std::collections::BTreeSet;
use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, ValueHint};
use clap_complete::Shell;

use super::PROGRAM;
use super::arguments::groups;
use super::listing::{ABOUT, DESCRIPTION};
use crate::options::Declared;

pub(super) fn man_page() -> String {
    let mut page = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_man_page(&mut page);
    String::from_utf8_lossy(&page).into_owned()
}

/// The synopsis is written here, since clap_mangen's would list every option.
fn write_man_page(page: &mut Vec<u8>) -> io::Result<()> {
    let man = clap_mangen::Man::new(command());
    man.render_title(page)?;
    man.render_name_section(page)?;
    writeln!(page, ".SH SYNOPSIS\n.B {PROGRAM}\n[OPTIONS] [FILE]")?;
    man.render_description_section(page)?;
    man.render_options_section(page)
}

pub(super) fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), PROGRAM, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// All options as one command. An option that two stages declare stands with the first.
fn command() -> Command {
    let input = Arg::new("FILE").help("LLVM assembly or bitcode").value_hint(ValueHint::FilePath);
    let bare = Command::new(PROGRAM)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true);
    let mut command = bare.about(ABOUT).long_about(DESCRIPTION).arg(input);
    let mut seen = BTreeSet::new();
    for group in groups() {
        let options = group.options.iter().filter(|option| seen.insert(option.name.clone()));
        command = command.args(options.map(|option| argument(option).help_heading(group.title)));
    }
    command
}

fn argument(option: &Declared) -> Arg {
    let arg = Arg::new(option.name.clone()).help(option.help.clone() + &option.default_note());
    let arg = match option.name.parse::<char>() {
        Ok(letter) => arg.short(letter),
        Err(_) => arg.long(option.name.clone()),
    };
    match option.placeholder.clone() {
        None => arg.action(ArgAction::SetTrue),
        Some(choices) if choices.contains('|') => arg
            .value_name("CHOICE")
            .value_parser(PossibleValuesParser::new(choices.split('|').map(str::to_owned))),
        Some(name) => arg
            .value_hint(if name == "FILE" { ValueHint::FilePath } else { ValueHint::Other })
            .value_name(name),
    }
}

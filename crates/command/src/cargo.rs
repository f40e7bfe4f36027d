//! `cargo hedra`: runs Cargo with the plugin in rustc.

use std::env;
use std::process::{Command, ExitCode};

use clap::{Parser, ValueEnum};

use crate::compiler::{Compiler, Language};
use crate::plugin::{OPTIONS_VARIABLE, Plugin, PluginOptions, profile_digest};
use crate::{Error, quoted, wait_for};

#[derive(Parser)]
#[command(name = "cargo", bin_name = "cargo")]
enum Cargo {
    /// Run Cargo with Hedra in rustc
    ///
    /// It builds with the release profile unless another is named, and in one codegen unit. RUSTFLAGS and Cargo's
    /// configuration still count; Hedra gains most with -Ctarget-cpu=native.
    #[command(version)]
    Hedra {
        #[command(flatten)]
        options: PluginOptions,
        action: Action,
        /// For Cargo
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Build,
    Run,
    Test,
    Bench,
}

pub(crate) fn run() -> Result<ExitCode, Error> {
    let Cargo::Hedra { options, action, mut arguments } = Cargo::parse();
    // clap drops a `--` that comes first, and Cargo needs it.
    if env::args_os().rev().nth(arguments.len()).is_some_and(|word| word == "--") {
        arguments.insert(0, "--".into());
    }
    let rustc = Compiler::find(Language::Rust)?;
    // Cargo watches the flags, but neither HEDRA_OPTIONS nor a profile of Hedra's.
    let plugin = Plugin::find(rustc.major, &options)?;
    let plugin = plugin.linked((&rustc, profile_digest(&plugin.options)))?;

    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(format!("{action:?}").to_lowercase());
    let profile = chosen_profile(&arguments).unwrap_or_else(|| {
        let usual = if action == Action::Bench { "bench" } else { "release" };
        cargo.args(["--profile", usual]);
        usual
    });
    // A profile's flags add to the user's. RUSTFLAGS would replace those in Cargo's configuration.
    let flags = format!("profile.{profile}.rustflags={:?}", plugin.flags(Language::Rust));
    if plugin.wants_lines() {
        cargo.args(["--config", &format!("profile.{profile}.debug='line-tables-only'")]);
    }
    cargo.args(["-Zprofile-rustflags", "--config", &flags]).args(&arguments);
    cargo.env("RUSTC_BOOTSTRAP", "1").env(OPTIONS_VARIABLE, quoted(&plugin.options));
    Ok(wait_for(&mut cargo)?.into())
}

fn chosen_profile(arguments: &[String]) -> Option<&str> {
    let mut words = arguments.iter().map(String::as_str).take_while(|&word| word != "--");
    while let Some(word) = words.next() {
        match word {
            "--release" | "-r" => return Some("release"),
            "--profile" => return words.next(),
            _ if word.starts_with("--profile=") => return word.strip_prefix("--profile="),
            _ => {}
        }
    }
    None
}

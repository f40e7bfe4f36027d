//! `hedra exec`: runs a build with scripts in place of its compilers.
//!
//! Builds replace `CFLAGS` at will, but they keep the compiler that they are given. The scripts stay in the cache, since
//! CMake, Meson and `configure` remember their paths.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use tempfile::NamedTempFile;

use crate::compiler::{Compiler, Language, Unfit, path_without_wrappers};
use crate::plugin::{
    OPTIONS_VARIABLE, Plugin, PluginOptions, TRACK_LINES, for_sources_only, profile_digest, profile_path,
    unicode,
};
use crate::shell::{BUILD_KEY, CACHE_KEYS, is_in_own_build};
use crate::{Error, quoted, say, wait_for};

/// Names a file to which each script adds a line: its folder, a tab and its arguments.
const LOG_VARIABLE: &str = "HEDRA_EXEC_LOG";

pub(crate) fn run(options: &PluginOptions, words: &[OsString]) -> Result<ExitCode, Error> {
    let compilers = compilers()?;
    let plugins = compilers.iter().map(|it| Plugin::find(it.major, options)?.lasting()?.linked(&compilers));
    let plugins: Vec<_> = plugins.collect::<Result<_, _>>()?;
    let (first, plugin) = compilers.first().zip(plugins.first()).ok_or(Error::NoCompiler)?;
    // The profile that the options name may be the one that `hedra tune` is about to write.
    if !is_in_own_build() {
        first.try_plugin(plugin, "")?;
    }

    let folder = plugin.folder();
    let log = NamedTempFile::new().map_err(|cause| Error::Write { path: env::temp_dir(), cause })?;
    let mut path = folder.as_os_str().to_owned();
    path.extend([":".into(), path_without_wrappers()]);
    let mut build = Command::new(words.first().cloned().unwrap_or_default());
    build.args(words.iter().skip(1)).env("PATH", path).env(LOG_VARIABLE, log.path());
    if !is_in_own_build() {
        build.env_remove(OPTIONS_VARIABLE);
    }
    for (compiler, plugin) in compilers.iter().zip(&plugins) {
        let (habits, text) = (compiler.language.habits(), script(folder, compiler, plugin)?);
        for name in compiler.language.commands(std::iter::once(compiler.major)) {
            install(&folder.join(name), &text)
                .map_err(|cause| Error::Write { path: folder.into(), cause })?;
        }
        // fpm tells compilers apart by their names, and knows flang by its old one.
        let name = habits.commands[if compiler.language == Language::Fortran { 1 } else { 0 }];
        build.envs(habits.variables.iter().map(|variable| (variable, folder.join(name))));
    }

    let status = wait_for(&mut build)?;
    let log = fs::read(log.path()).unwrap_or_default();
    if let Some(warning) = warning(&String::from_utf8_lossy(&log), folder).filter(|_| status == 0) {
        say(format_args!("warning: {warning}"));
    }
    Ok(status.into())
}

/// A language without a compiler is no fault, since the build may not use it.
fn compilers() -> Result<Vec<Compiler>, Error> {
    let mut found = Vec::new();
    for language in [Language::C, Language::Cxx, Language::Fortran] {
        match Compiler::find(language) {
            Ok(compiler) => found.push(compiler),
            Err(unfit @ Unfit::Chosen { .. }) => {
                say(format_args!("warning: {} is built without Hedra: {unfit}", language.habits().title))
            }
            Err(_) => {}
        }
    }
    Ok(found)
}

/// It takes its folder out of PATH, where the compiler's name or ccache would find the script again.
fn script(folder: &Path, compiler: &Compiler, plugin: &Plugin) -> Result<String, Error> {
    let (folder, flags) = (quoted([unicode(folder)?]), quoted(plugin.flags(compiler.language)));
    let lines = quoted(for_sources_only(compiler.language, vec![TRACK_LINES.into()]));
    let for_caches = profile_for_caches(plugin).unwrap_or_default();
    Ok(format!(
        r#"#!/bin/sh
# Written by `hedra exec`.
here={folder}
case $PATH in *"$here:"*) PATH=${{PATH%%"$here:"*}}${{PATH#*"$here:"}} ;; esac
[ ! -w "${LOG_VARIABLE}" ] || printf '%s\t%s\n' "$here" "$*" >>"${LOG_VARIABLE}"
{for_caches}exec {compiler} ${{{BUILD_KEY}:+{lines}}} {flags} "$@"
"#
    ))
}

/// Lines that make ccache notice a new profile, whether it calls the script (whose text changes) or is called by it
/// (and hashes the checksum).
fn profile_for_caches(plugin: &Plugin) -> Option<String> {
    let (path, digest) = (quoted([profile_path(&plugin.options)?]), profile_digest(&plugin.options)?);
    let keys = CACHE_KEYS[..2].iter().map(|key| format!(r#" {key}="${key}$sum""#));
    Some(format!(
        "sum=$(cksum 2>/dev/null <{path}) # The profile's hash was {digest}.\nexport{}\n",
        String::from_iter(keys)
    ))
}

/// Leaves a script that is there already, since build tools and caches watch its time.
fn install(path: &Path, text: &str) -> io::Result<()> {
    if fs::read(path).is_ok_and(|present| present == text.as_bytes()) {
        return Ok(());
    }
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().set_permissions(PermissionsExt::from_mode(0o755))?;
    draft.into_temp_path().persist(path).map_err(|error| error.error)
}

/// Why the build may not have got what the user asked for.
fn warning(log: &str, folder: &Path) -> Option<&'static str> {
    let runs = Vec::from_iter(log.lines().filter_map(|line| line.split_once('\t')));
    let optimizes = |word: &str| ["-O2", "-O3", "-O4", "-Ofast"].contains(&word) || word.starts_with('@');
    let builds_objects = |words: &str| words.split(' ').any(|word| word == "-c") && !is_a_trial(words);
    if runs.is_empty() {
        Some(
            "no compiler ran with Hedra. The build was up to date, was configured without `hedra exec`, or names its own compiler; for Make, add CC=cc",
        )
    } else if runs.iter().any(|&(from, _)| Path::new(from) != folder) {
        Some(
            "the build was configured with other options or another Hedra, and keeps those; configure it afresh",
        )
    } else if runs.iter().any(|(_, words)| builds_objects(words))
        && !runs.iter().any(|(_, words)| words.split(' ').any(optimizes))
    {
        Some("Hedra did not run, since nothing was compiled with -O2 or -O3")
    } else {
        None
    }
}

/// Whether CMake, Meson or `configure` is only trying the compiler.
fn is_a_trial(words: &str) -> bool {
    ["CMakeTmp", "cmTC_", "CompilerId", "meson-private", "conftest"].iter().any(|mark| words.contains(mark))
}

//! Finds isl's sources.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::Result;

/// Names a folder with the sources of the crate isl-rs, for builds that keep them somewhere else.
const SOURCES: &str = "HEDRA_ISL_RS";
const VERSIONED_NAME: &str = "isl-rs-0.3.1";

pub fn folder() -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed={SOURCES}");
    Ok(find_sources().map_or_else(fetch_sources, Ok)?.join("isl"))
}

/// The crate isl-rs, if it is at hand: beside this one after `cargo vendor`, or in Cargo's cache after `cargo fetch`.
fn find_sources() -> Option<PathBuf> {
    if let Some(folder) = env::var_os(SOURCES) {
        return Some(folder.into());
    }
    let here = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
    let vendored = [VERSIONED_NAME, "isl-rs"].map(|name| here.with_file_name(name));
    let home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")))?;
    let registries = fs::read_dir(home.join("registry/src")).into_iter().flatten().flatten();
    let cached = registries.map(|registry| registry.path().join(VERSIONED_NAME));
    // Cargo writes this file last.
    let mut folders = vendored.into_iter().chain(cached.filter(|folder| folder.join(".cargo-ok").exists()));
    folders.find(|folder| folder.join("isl/Makefile.am").exists())
}

/// Has Cargo download the locked version of the crate.
fn fetch_sources() -> Result<PathBuf> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version=1", "--locked", "--features=isl-rs"])
        .args(["--filter-platform", &env::var("HOST")?])
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        let advice = format!("for an offline build, run `cargo fetch` first or set {SOURCES} to its folder");
        return Err(format!("cannot get the crate {VERSIONED_NAME}; {advice}").into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages.find(|it| it["name"] == "isl-rs").and_then(|it| it["manifest_path"].as_str());
    Ok(Path::new(manifest.ok_or("Cargo does not list the crate isl-rs")?).with_file_name(""))
}

//! Compiles the isl whose sources come in the crate isl-rs.
//!
//! That crate's own build script is never run. It picks the slow integers and guesses an `-march`, and
//! only Cargo's configuration could overrule it, which `cargo install` and dependent crates ignore.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What `Makefile.am` adds for `--with-int=imath-32`.
const INTEGERS: [&str; 6] = [
    "isl_imath.c",
    "isl_int_sioimath.c",
    "isl_val_sioimath.c",
    "imath_wrap/gmp_compat.c",
    "imath_wrap/imath.c",
    "imath_wrap/imrat.c",
];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=config");
    let isl = fetch_sources()?;
    let makefile = fs::read_to_string(isl.join("Makefile.am"))?.replace("\\\n", " ");
    let listed = makefile.lines().find_map(|line| line.strip_prefix("libisl_la_SOURCES ="));
    let sources = listed.ok_or("isl's Makefile.am lists no sources")?.split_whitespace();

    cc::Build::new()
        .std("gnu99")
        .opt_level(3)
        .warnings(false)
        // A host's LLVM may hold an isl of its own. This also lets isl's functions be inlined in each other.
        .flag("-fvisibility=hidden")
        .include("config")
        .includes([isl.clone(), isl.join("include"), isl.join("imath_wrap")])
        .files(sources.filter(|name| name.ends_with(".c")).chain(INTEGERS).map(|name| isl.join(name)))
        .try_compile("isl")?;
    Ok(())
}

/// Has Cargo unpack the locked version of the optional dependency, and says where its isl is.
fn fetch_sources() -> Result<PathBuf> {
    let output = Command::new(env::var("CARGO")?)
        .args(["metadata", "--format-version=1", "--locked", "--features=isl-rs"])
        .args(["--filter-platform", &env::var("HOST")?])
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err("cannot get the crate isl-rs; for an offline build, run `cargo fetch` first".into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages.find(|it| it["name"] == "isl-rs").and_then(|it| it["manifest_path"].as_str());
    Ok(Path::new(manifest.ok_or("Cargo does not list the crate isl-rs")?).with_file_name("isl"))
}

//! Compiles the isl whose sources come in the crate isl-rs.
//!
//! That crate's own build script is never run. It picks the slow integers and guesses an `-march`, and
//! only Cargo's configuration could overrule it, which `cargo install` and dependent crates ignore.

mod patches;
mod sources;

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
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

const ADDED: [&str; 5] =
    ["quick/shortcuts.c", "quick/shifts.c", "memo/operations.c", "memo/table.c", "memo/tape.c"];

fn main() -> Result<()> {
    for folder in ["config", "memo", "quick", "training"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let isl = sources::folder()?;
    let makefile = fs::read_to_string(isl.join("Makefile.am"))?.replace("\\\n", " ");
    let listed = makefile.lines().find_map(|line| line.strip_prefix("libisl_la_SOURCES ="));
    let sources = listed.ok_or("isl's Makefile.am lists no sources")?.split_whitespace();
    let files = patches::patch_all(&isl, sources.filter(|name| name.ends_with(".c")).chain(INTEGERS))?;

    let mut build = cc::Build::new();
    build
        .std("gnu99")
        .opt_level(3)
        .warnings(false)
        // A host's LLVM may hold an isl of its own. This also lets isl's functions be inlined in each other.
        .flag("-fvisibility=hidden");
    let memory = build.clone().file("quick/memory.c").try_compile_intermediates()?;
    let mut library = build.clone();
    library
        .flags(["-include", "quick/memory.h"])
        .includes(["config", "quick"])
        .includes([out_dir()?, isl.clone(), isl.join("include"), isl.join("imath_wrap")])
        .files(files)
        .files(ADDED);
    let objects = if build.try_get_compiler()?.is_like_gnu() {
        library.flag("-flto");
        if env::var("HOST")? == env::var("TARGET")? {
            train(&library, &memory)?;
            library.flag("-fprofile-use");
        }
        vec![optimized_together(&build, &library.try_compile_intermediates()?)?]
    } else {
        library.try_compile_intermediates()?
    };
    build.objects(objects).objects(memory).try_compile("isl")?;
    Ok(())
}

fn out_dir() -> Result<PathBuf> {
    Ok(env::var("OUT_DIR")?.into())
}

fn run(command: &mut Command, failure: &str) -> Result<()> {
    if command.status()?.success() { Ok(()) } else { Err(failure.into()) }
}

/// Leaves a profile of `training/main.c` beside each of the library's objects, where GCC looks for it.
fn train(library: &cc::Build, memory: &[PathBuf]) -> Result<()> {
    let (mut library, program) = (library.clone(), out_dir()?.join("training"));
    let objects = library.flag("-fprofile-generate").file("training/main.c").try_compile_intermediates()?;
    for object in &objects {
        // A run adds to the counts that it finds.
        let _ = fs::remove_file(object.with_extension("gcda"));
    }
    let mut link = library.try_get_compiler()?.to_command();
    // The memo hashes addresses of functions. Fixed ones give each build the same counts.
    link.args(["-O0", "-flto=auto", "-no-pie", "-o"]).arg(&program).args(objects).args(memory);
    run(&mut link, "GCC could not link isl's training program")?;
    run(&mut Command::new(program), "isl's training program failed")
}

/// Has GCC optimize all of isl at once, since most of isl's calls are of tiny functions in its other files. Rust's
/// linker could not do that with GCC's objects.
fn optimized_together(build: &cc::Build, objects: &[PathBuf]) -> Result<PathBuf> {
    let joined = out_dir()?.join("isl.o");
    let mut link = build.try_get_compiler()?.to_command();
    link.args(["-r", "-nostdlib", "-flto=auto", "-flinker-output=nolto-rel", "-o"])
        .arg(&joined)
        .args(objects);
    run(&mut link, "GCC could not link isl's files")?;
    Ok(joined)
}

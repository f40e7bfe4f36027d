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

/// Where isl is made to tell `src/meter.rs` how many numbers it handles: the file, a line in it, and what to put first.
const METERED: [(&str, &str, &str); 3] = [
    // A large block is fresh memory, which is slow, and of which a budget must not allow gigabytes.
    ("isl_blk.c", "if (n && ctx->n_cached) {", "hedra_meter(ctx, n < 16384 ? n : 16 * n);"),
    (
        "isl_tab.c",
        "if (isl_ctx_next_operation(ctx) < 0)",
        "hedra_meter(ctx, (size_t) tab->n_row * tab->n_col);",
    ),
    // This search through all rows follows each new constraint, and counts no operation unless it pivots.
    (
        "isl_tab_pip.c",
        "while ((row = first_neg(tab)) != -1) {",
        "if (hedra_meter(tab->mat->ctx, (size_t) tab->n_row * 8) < 0) return -1;",
    ),
];
const METER_DECLARATION: &str = "#include <isl/ctx.h>\nint hedra_meter(isl_ctx *, size_t);\n";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=config");
    let isl = fetch_sources()?;
    let makefile = fs::read_to_string(isl.join("Makefile.am"))?.replace("\\\n", " ");
    let listed = makefile.lines().find_map(|line| line.strip_prefix("libisl_la_SOURCES ="));
    let sources = listed.ok_or("isl's Makefile.am lists no sources")?.split_whitespace();
    let names = sources.filter(|name| name.ends_with(".c")).chain(INTEGERS);
    let files = names.map(|name| metered(&isl, name)).collect::<Result<Vec<_>>>()?;

    cc::Build::new()
        .std("gnu99")
        .opt_level(3)
        .warnings(false)
        // A host's LLVM may hold an isl of its own. This also lets isl's functions be inlined in each other.
        .flag("-fvisibility=hidden")
        .include("config")
        .includes([isl.clone(), isl.join("include"), isl.join("imath_wrap")])
        .files(files)
        .try_compile("isl")?;
    Ok(())
}

/// The file to compile for one of isl's: itself, or a copy that calls the meter.
fn metered(isl: &Path, name: &str) -> Result<PathBuf> {
    let Some((_, line, call)) = METERED.iter().find(|(file, ..)| *file == name) else {
        return Ok(isl.join(name));
    };
    let text = fs::read_to_string(isl.join(name))?;
    let (before, after) = text.split_once(line).ok_or(format!("{name} has no line '{line}'"))?;
    let copy = Path::new(&env::var("OUT_DIR")?).join(name);
    fs::write(&copy, [METER_DECLARATION, before, call, line, after].concat())?;
    Ok(copy)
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

//! Compiles the isl whose sources come in the crate isl-rs.
//!
//! That crate's own build script is never run. It picks the slow integers and guesses an `-march`, and
//! only Cargo's configuration could overrule it, which `cargo install` and dependent crates ignore.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use regex::Regex;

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

/// A change to isl: the file, a line in it, and what to put before that line.
type Patch = (&'static str, &'static str, &'static str);

/// Where isl is made to tell `src/meter.rs` how many numbers it handles.
const METERED: [Patch; 3] = [
    // A large block is fresh memory, which is slow, and of which a budget must not allow gigabytes.
    (
        "isl_blk.c",
        "if (n && ctx->n_cached) {",
        "if (hedra_meter(ctx, n < 16384 ? n : 16 * n) < 0) return isl_blk_error();",
    ),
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

/// isl only prints where a syntax error is. This tells `src/text.rs`.
const SYNTAX_ERROR: Patch = (
    "isl_stream.c",
    "isl_ctx_set_full_error(s->ctx, isl_error_invalid, \"syntax error\"",
    "hedra_syntax_error(col, msg);",
);

/// Quicker ways to the same answers. The folder `quick` has what they call.
const SHORTCUTS: [Patch; 11] = [
    // To search isl's cache of blocks takes longer than to fill a new one.
    ("isl_blk.c", "return extend(ctx, block, n);", "if (n) return hedra_new_block(n); else "),
    (
        "isl_blk.c",
        "if (ctx->n_cached < ISL_BLK_CACHE_SIZE)",
        "if (hedra_are_small(block)) free(block.data); else isl_blk_free_force(ctx, block); return;",
    ),
    // Every new space copies the names of the parameters, and every operation compares them.
    (
        "isl_space.c",
        "for (i = 0; i < n(src, src_type); ++i) {",
        "if (src && src_type == isl_dim_param && dst_type == isl_dim_param && offset == 0 && dst->ref == 1
            && !dst->ids && src->nparam && src->nparam <= src->n_id && src->nparam <= dst->nparam) {
            for (i = 0, dst = extend_ids(dst); dst && i < src->nparam; ++i) dst->ids[i] = isl_id_copy(src->ids[i]);
        } else ",
    ),
    (
        "isl_space.c",
        "for (i = 0; i < n(space1, type1); ++i) {",
        "if (type1 == isl_dim_param && type2 == isl_dim_param && space1->nparam <= space1->n_id
            && space2->nparam <= space2->n_id && space1->nparam)
            return isl_bool_ok(!memcmp(space1->ids, space2->ids, space1->nparam * sizeof *space1->ids));",
    ),
    (
        "isl_seq.c",
        "int i, min = isl_seq_abs_min_non_zero(p, len);",
        "if (hedra_has_unit(p, len)) { isl_int_set_si(*gcd, 1); return; }",
    ),
    ("isl_seq.c", "uint32_t hash = isl_hash_init();", "return hedra_row_hash(p, len);"),
    (
        "isl_tab.c",
        "if (tab->var[i].is_zero)\n\t\t\tcontinue;\n\t\tif (tab->var[i].is_row) {",
        "if (isl_int_is_zero(line[1 + i])) continue;",
    ),
    (
        "isl_map.c",
        "sample = isl_basic_set_sample_vec(bset);\n\tif (!sample)\n\t\treturn isl_bool_error;",
        "if ((sample = hedra_obvious_sample(bset))) isl_basic_set_free(bset); else ",
    ),
    // To see whether two maps are the same takes linear programs, and pays only if both have several pieces.
    (
        "isl_map.c",
        "equal = isl_map_plain_is_equal(map1, map2);\n\tif (equal < 0)\n\t\tgoto error;\n\tif (equal) {\n\t\tisl_map_free(map2);\n\t\treturn map1;\n\t}\n\n\tdim2",
        "if (map1->n == 1 || map2->n == 1) equal = map1 == map2; else ",
    ),
    // Dataflow analysis searches a second time for the sinks that a may-source has reached, even if there are none.
    (
        "isl_flow.c",
        "T = last_source(acc, maydo, j, level, &rest);",
        "if (maydo && maydo->n == 0) { T = isl_map_empty(isl_map_get_space(may_rel[j])); rest = maydo; } else ",
    ),
    (
        "isl_flow.c",
        "data->node = node;\n\n\tprefix =",
        "if (hedra_has_no_access(node, data->access->access, isl_access_end)) return isl_bool_false;",
    ),
];

/// Gives each context the field that `memo/table.c` sets.
const MEMO_FIELD: Patch = ("isl_ctx_private.h", "unsigned long\t\toperations;", "struct Memo *memo;");
/// The functions of isl's that this file has a `plain_NAME` for are renamed so, and it takes their place.
const REMEMBERED: &str = include_str!("memo/operations.c");

/// Faults of isl 0.27.
const MENDED: [Patch; 4] = [
    // Gaussian elimination may find the map empty and drop its local variables, which the next step takes for an error.
    (
        "isl_map_simplify.c",
        "bmap = reduce_coefficients(bmap, &data);\n\t\t\tbmap = eliminate_divs_eq",
        "if (isl_basic_map_plain_is_empty(bmap) == isl_bool_false) ",
    ),
    // In search of `g <= x <= g + d`, the second constraint is compared only up to x. Where constraints are not sorted,
    // `y < x` so pairs with `x <= 2`, and a lexicographic optimum fails or takes the lower bound for 1.
    (
        "isl_map.c",
        "isl_int_clear(tmp);\n\t\tif (j < 0)\n\t\t\treturn j;",
        "if (j >= 0 && isl_seq_any_non_zero(bmap->ineq[j] + 2 + v_out + pos, n_out - pos - 1 + n_div)) continue;",
    ),
    // From `f(x) + m i + m n h(y) = 0`, an output becomes a remainder of `f(x)/m`, which is no integer for some x. A
    // partial optimum then loses those x, and dataflow analysis misses their dependences.
    ("isl_map.c", "mod = isl_aff_sub(f, isl_aff_copy(g));", "f = isl_aff_floor(f);"),
    // The shifts come from each statement's distance to one of them. Where that one does not run, they may reorder the
    // others.
    (
        "isl_ast_codegen.c",
        "if (res < 0 || !gcd) {",
        "for (int a = 0; i == n && a < n; ++a) for (int b = 0; !fixed && b < a; ++b)
            fixed = !hedra_keep_in_step(domain[order[a]].set, domain[order[b]].set, depth, gcd,
                isl_val_sub(isl_multi_val_get_val(mv, b), isl_multi_val_get_val(mv, a)));",
    ),
];

/// Names a folder with the sources of the crate isl-rs, for builds that keep them somewhere else.
const SOURCES: &str = "HEDRA_ISL_RS";
const VERSIONED_NAME: &str = "isl-rs-0.3.1";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=config");
    println!("cargo::rerun-if-changed=memo");
    println!("cargo::rerun-if-changed=quick");
    println!("cargo::rerun-if-env-changed={SOURCES}");
    let isl = find_sources().map_or_else(fetch_sources, Ok)?.join("isl");
    let makefile = fs::read_to_string(isl.join("Makefile.am"))?.replace("\\\n", " ");
    let listed = makefile.lines().find_map(|line| line.strip_prefix("libisl_la_SOURCES ="));
    let sources = listed.ok_or("isl's Makefile.am lists no sources")?.split_whitespace();
    let names = sources.filter(|name| name.ends_with(".c")).chain(INTEGERS);
    let remembered = remembered_definition()?;
    let files = names.map(|name| patched(&isl, name, &remembered)).collect::<Result<Vec<_>>>()?;
    patched(&isl, MEMO_FIELD.0, &remembered)?;

    let mut build = cc::Build::new();
    build
        .std("gnu99")
        .opt_level(3)
        .warnings(false)
        // A host's LLVM may hold an isl of its own. This also lets isl's functions be inlined in each other.
        .flag("-fvisibility=hidden");
    let is_gcc = build.try_get_compiler()?.is_like_gnu();
    let memory = build.clone().file("quick/memory.c").try_compile_intermediates()?;
    let mut objects = build
        .clone()
        .flags(is_gcc.then_some("-flto"))
        .flags(["-include", "quick/memory.h"])
        .includes(["config", "quick"])
        .includes([env::var("OUT_DIR")?.into(), isl.clone(), isl.join("include"), isl.join("imath_wrap")])
        .files(files)
        .files(["quick/shortcuts.c", "quick/shifts.c", "memo/operations.c", "memo/table.c", "memo/tape.c"])
        .try_compile_intermediates()?;
    if is_gcc {
        objects = vec![optimized_together(&build, &objects)?];
    }
    build.objects(objects).objects(memory).try_compile("isl")?;
    Ok(())
}

/// Has GCC optimize all of isl at once, since most of isl's calls are of tiny functions in its other files. Rust's
/// linker could not do that with GCC's objects.
fn optimized_together(build: &cc::Build, objects: &[PathBuf]) -> Result<PathBuf> {
    let joined = Path::new(&env::var("OUT_DIR")?).join("isl.o");
    let mut link = build.try_get_compiler()?.to_command();
    link.args(["-r", "-nostdlib", "-flto=auto", "-flinker-output=nolto-rel", "-o"])
        .arg(&joined)
        .args(objects);
    if link.status()?.success() { Ok(joined) } else { Err("GCC could not link isl's files".into()) }
}

/// The file to compile for one of isl's: itself, or a patched copy.
fn patched(isl: &Path, name: &str, remembered: &Regex) -> Result<PathBuf> {
    let original = fs::read_to_string(isl.join(name))?;
    let mut text = remembered.replace_all(&original, "$1$2$3;\n${1}plain_$2$3\n{").into_owned();
    let all = METERED.iter().chain(&MENDED).chain(&SHORTCUTS).chain([&SYNTAX_ERROR, &MEMO_FIELD]);
    for (_, line, added) in all.filter(|(file, ..)| *file == name) {
        text.insert_str(text.find(line).ok_or(format!("{name} has no line '{line}'"))?, added);
    }
    if text == original {
        return Ok(isl.join(name));
    }
    let copy = Path::new(&env::var("OUT_DIR")?).join(name);
    let header = if name.ends_with(".c") { "#include <shortcuts.h>\n" } else { "" };
    fs::write(&copy, format!("{header}{text}"))?;
    Ok(copy)
}

/// Finds the result, the name and the parameters in the definition of a [`REMEMBERED`] function.
fn remembered_definition() -> Result<Regex> {
    let declared = Regex::new(r"plain_(\w+)")?;
    let names: Vec<_> = declared.captures_iter(REMEMBERED).map(|found| found.extract::<1>().1[0]).collect();
    let definition =
        format!(r"(?m)^(?:static )?((?:__isl_give )?\w+ \*?)({})(\([^;{{}}]*\))\n\{{", names.join("|"));
    Ok(Regex::new(&definition)?)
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

//! The changes to isl's sources. They are made in copies.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::{Result, out_dir};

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
const REMEMBERED: &str = include_str!("../memo/operations.c");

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

/// The files to compile for these of isl's. Patched headers are in the output folder.
pub fn patch_all<'a>(isl: &Path, names: impl Iterator<Item = &'a str>) -> Result<Vec<PathBuf>> {
    let remembered = remembered_definition()?;
    patched(isl, MEMO_FIELD.0, &remembered)?;
    names.map(|name| patched(isl, name, &remembered)).collect()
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
    let copy = out_dir()?.join(name);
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

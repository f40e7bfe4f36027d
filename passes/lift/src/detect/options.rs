//! What detection accepts.

use regex::Regex;

/// The options of detection. The model must be built with the ones that its region was detected with.
#[derive(clap::Args, Clone, Debug)]
pub struct DetectOptions {
    /// Also take regions that are unlikely to gain from loop optimization
    #[arg(long = "polly-process-unprofitable")]
    pub process_unprofitable: bool,
    /// The instructions that a lone loop needs to count as profitable
    #[arg(long = "polly-detect-profitability-min-per-loop-insts", default_value_t = 100_000_000)]
    pub min_instructions_per_loop: usize,
    /// Look only at functions whose names match one of these regular expressions
    #[arg(long = "polly-only-func", value_delimiter = ',', action = clap::ArgAction::Append)]
    pub only_functions: Vec<Regex>,
    /// Skip functions whose names match one of these regular expressions
    #[arg(long = "polly-ignore-func", value_delimiter = ',', action = clap::ArgAction::Append)]
    pub ignored_functions: Vec<Regex>,
    /// Take only regions whose entry block has this text in its name
    #[arg(long = "polly-only-region", default_value = "")]
    pub only_region: String,
    /// Let a region be a whole function, or start at a function's entry
    #[arg(long = "polly-detect-full-functions")]
    pub full_functions: bool,
    /// Allow accesses with non-affine subscripts, as accesses to any element
    #[arg(long = "polly-allow-nonaffine")]
    pub allow_non_affine_accesses: bool,
    /// Allow non-affine conditions, by making one statement of all that they control
    #[arg(long = "polly-allow-nonaffine-branches", default_value_t = true)]
    pub allow_non_affine_branches: bool,
    /// Allow loops with non-affine bounds, by making one statement of each
    #[arg(long = "polly-allow-nonaffine-loops")]
    pub allow_non_affine_loops: bool,
    /// Allow calls that only read, or touch only what their arguments point to
    #[arg(long = "polly-allow-modref-calls")]
    pub allow_modref_calls: bool,
    /// Allow accesses of several sizes to one array
    #[arg(long = "polly-allow-differing-element-types", default_value_t = true)]
    pub allow_differing_element_types: bool,
    /// Allow unsigned comparisons, divisions and extensions
    #[arg(long = "polly-allow-unsigned-operations", default_value_t = true)]
    pub allow_unsigned_operations: bool,
    /// Assume, under a run-time check, that conditional blocks with unknown calls do not run
    #[arg(long = "polly-allow-error-blocks", default_value_t = true)]
    pub allow_error_blocks: bool,
    /// Allow calls of these functions, whatever they do, for debugging
    #[arg(long = "polly-debug-func", value_delimiter = ',', action = clap::ArgAction::Append)]
    pub debug_functions: Vec<String>,
    /// Recover the dimensions of arrays of run-time size
    #[arg(long = "polly-delinearize", default_value_t = true)]
    pub delinearize: bool,
    /// Load values that do not change once, before the SCoP
    #[arg(long = "polly-invariant-load-hoisting")]
    pub invariant_load_hoisting: bool,
    /// Trust that different arrays never overlap
    #[arg(long = "polly-ignore-aliasing")]
    pub ignore_aliasing: bool,
    /// Check at run time that arrays which may overlap do not
    #[arg(long = "polly-use-runtime-alias-checks", default_value_t = true)]
    pub runtime_alias_checks: bool,
    /// Report all that is wrong with a region, not just the first fault
    #[arg(long = "polly-detect-keep-going")]
    pub keep_going: bool,
    /// Emit a remark for each rejected region
    #[arg(long = "polly-detect-track-failures", default_value_t = true)]
    pub track_failures: bool,
    /// Print the source lines of each SCoP
    #[arg(long = "polly-report")]
    pub report: bool,
    /// See through the `select`, `xor` and `freeze` that LLVM's passes make of conditions
    #[arg(long = "hedra-boolean-conditions")]
    pub boolean_conditions: bool,
    /// Take the dimensions of arrays from the strides in their address arithmetic
    #[arg(long = "hedra-stride-shapes")]
    pub stride_shapes: bool,
    /// Take a table of row pointers, such as `double **`, for an array of two dimensions
    #[arg(long = "hedra-row-tables")]
    pub row_tables: bool,
    /// Have hedra-specialize-index take only the indices that an innermost loop computes from data
    #[arg(long = "hedra-specialize-sparingly")]
    pub specialize_sparingly: bool,
    /// Allow unsigned minima and maxima of loop counters
    #[arg(long = "hedra-unsigned-extrema")]
    pub unsigned_extrema: bool,
    /// Allow selects by affine conditions in subscripts and bounds
    #[arg(long = "hedra-affine-selects")]
    pub affine_selects: bool,
    /// Do not look into invariant quotients, unsigned extrema and integers that are cast to pointers
    #[arg(long = "hedra-opaque-parameters")]
    pub opaque_parameters: bool,
    /// Allow calls of the math library that may set errno, where their order cannot matter
    #[arg(long = "hedra-math-calls")]
    pub math_calls: bool,
    /// Allow loads at any subscript from small tables that the region does not write
    #[arg(long = "hedra-table-lookups")]
    pub table_lookups: bool,
    /// Reject at once what would spoil a region later, so that the regions inside it get their turn
    #[arg(long = "hedra-strict-detection")]
    pub strict: bool,
}

/// Polly's options about detection that Hedra does not take, each with the reason.
pub const REFUSED: &[(&str, &str)] = &[
    ("polly-show", NO_VIEWER),
    ("polly-show-only", NO_VIEWER),
    ("polly-view-all", NO_VIEWER),
    ("polly-view-only", NO_VIEWER),
    (
        "polly-detect-verify",
        "a SCoP that a lowering has touched is detected again, with or without this option",
    ),
];

const NO_VIEWER: &str = "Hedra starts no viewer; write the graph with -passes=polly-scop-printer";

impl DetectOptions {
    /// Whether the function filters let a function of this name through.
    pub fn selects_function(&self, name: &str) -> bool {
        let any_matches = |patterns: &[Regex]| patterns.iter().any(|pattern| pattern.is_match(name));
        (self.only_functions.is_empty() || any_matches(&self.only_functions))
            && !any_matches(&self.ignored_functions)
    }
}

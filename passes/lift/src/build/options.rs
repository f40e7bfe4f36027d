//! How a region is modelled.

/// The options of the model builder.
#[derive(clap::Args, Clone, Debug)]
pub struct BuildOptions {
    /// How basic blocks are split into statements
    #[arg(long = "polly-stmt-granularity", value_enum, default_value_t = Granularity::ScalarIndep)]
    pub granularity: Granularity,
    /// Name statements, arrays and parameters after the IR, not by number
    #[arg(long = "polly-use-llvm-names")]
    pub llvm_names: bool,
    /// List each statement's instructions in printouts of the model
    #[arg(long = "polly-print-instructions")]
    pub print_instructions: bool,
    /// Model the use of a value from before the SCoP as a read
    #[arg(long = "polly-analyze-read-only-scalars", default_value_t = true)]
    pub read_only_scalars: bool,
    /// Mark the loads and stores of reductions
    #[arg(long = "polly-detect-reductions", default_value_t = true)]
    pub detect_reductions: bool,
    /// Do not mark products as reductions
    #[arg(long = "polly-disable-multiplicative-reductions")]
    pub no_multiplicative_reductions: bool,
    /// An isl set of the parameter values that can occur
    #[arg(long = "polly-context")]
    pub context: Option<String>,
    /// Emit no remark for an assumption that earlier ones imply
    #[arg(long = "polly-remarks-minimal")]
    pub minimal_remarks: bool,
    /// Trust that subscripts stay within their dimensions
    #[arg(long = "polly-ignore-inbounds")]
    pub ignore_inbounds: bool,
    /// Trust that integer arithmetic does not wrap
    #[arg(long = "polly-ignore-integer-wrapping")]
    pub ignore_wrapping: bool,
    /// Leave the ranges of the parameters' types out of the context
    #[arg(long = "polly-ignore-parameter-bounds")]
    pub ignore_parameter_bounds: bool,
    /// Assume subscripts to be in bounds only where their statement runs
    #[arg(long = "polly-precise-inbounds")]
    pub precise_inbounds: bool,
    /// Move a negative subscript into the row before, even if that splits the access into pieces
    #[arg(long = "polly-precise-fold-accesses")]
    pub precise_folding: bool,
    /// Trust that every pointer argument may be loaded from
    #[arg(long = "polly-allow-dereference-of-all-function-parameters")]
    pub dereferenceable_arguments: bool,
    /// Count statements that write scalars as not worth optimizing
    #[arg(long = "polly-unprofitable-scalar-accs")]
    pub unprofitable_scalars: bool,
    /// The isl operations that alias checks may take; each other phase gets ten times as many (0: no limit)
    #[arg(long = "polly-analysis-computeout", default_value_t = 800_000)]
    pub budget: u64,
    /// The most parameters in the range of one array of an alias check
    #[arg(long = "polly-rtc-max-parameters", default_value_t = 8)]
    pub max_check_parameters: usize,
    /// The most arrays in one alias check
    #[arg(long = "polly-rtc-max-arrays-per-group", default_value_t = 20)]
    pub max_check_arrays: usize,
    /// The most pieces in the range of one array of an alias check
    #[arg(long = "polly-rtc-max-array-disjuncts", default_value_t = 8)]
    pub max_check_pieces: usize,
    /// Build the simplest model that holds wherever the run-time checks pass, not the one that Polly prints
    #[arg(long = "hedra-tidy-model")]
    pub tidy: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Granularity {
    /// One statement for each block
    Bb,
    /// As many statements as need no scalars passed between them
    ScalarIndep,
    /// A statement ends at each store
    Store,
}

/// Polly's options about the model that Hedra does not take, each with the reason.
pub const REFUSED: &[(&str, &str)] = &[
    ("polly-isl-arg", "isl's own options are not exposed; the scheduler has -polly-opt-* options"),
    ("polly-on-isl-error-abort", "an isl error never aborts; it leaves the SCoP as it was, with a remark"),
];

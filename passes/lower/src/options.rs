//! The options of code generation.

use clap::{Args, ValueEnum};
use hedra_ir::Environment;
use hedra_llvm::ir::Block;

#[derive(Args, Clone, Debug)]
pub struct LowerOptions {
    /// Verify each function after generating code in it
    #[arg(long = "polly-codegen-verify")]
    pub verify: bool,

    /// Whether generated checks and bounds guard against overflow
    #[arg(long = "polly-overflow-tracking", value_enum, default_value_t = OverflowTracking::Request)]
    pub overflow_tracking: OverflowTracking,

    /// The OpenMP run time that parallel loops call
    #[arg(long = "polly-omp-backend", value_enum, default_value_t = Backend::Gnu)]
    pub backend: Backend,

    /// The number of threads of a parallel loop; 0 leaves it to the run time
    #[arg(long = "polly-num-threads", default_value_t = 0)]
    pub threads: u16,

    /// How the iterations of a parallel loop are dealt to threads
    #[arg(long = "polly-scheduling", value_enum, default_value_t = Scheduling::Runtime)]
    pub scheduling: Scheduling,

    /// How many iterations a thread takes at once; with static scheduling, 0 gives each one equal share
    #[arg(long = "polly-scheduling-chunksize", default_value_t = 1)]
    pub chunk_size: u32,

    /// A threaded loop that is estimated to run fewer statement instances starts no thread. A slow instance counts once
    /// for each of its cycles
    #[arg(long = "hedra-parallel-threshold", default_value_t = 200_000)]
    pub parallel_threshold: u32,

    /// The original code runs where new arrays would take more of the heap than this (0: no limit)
    #[arg(long = "hedra-max-scratch", value_name = "BYTES", default_value_t = 0)]
    pub max_scratch: u64,

    /// The original code runs where new arrays would take 16 MiB more than this many times the nest's data (0: no limit)
    #[arg(long = "hedra-max-scratch-ratio", default_value_t = 0)]
    pub max_scratch_ratio: u16,

    /// Let generated code call malloc; without it, plans that need no scratch memory are chosen
    #[arg(long = "hedra-use-heap", default_value_t = true)]
    pub use_heap: bool,

    /// Make the program run both versions of each nest, and abort at the first element that differs
    #[arg(long = "hedra-verify-runtime")]
    pub compare_versions: bool,

    /// Make generated code print each value that it loads or stores
    #[arg(long = "polly-codegen-add-debug-printing")]
    pub trace_accesses: bool,

    /// Make generated code print each statement instance that it runs
    #[arg(long = "polly-codegen-trace-stmts")]
    pub trace_statements: bool,

    /// With -polly-codegen-trace-stmts, also print the scalars that each instance reads
    #[arg(long = "polly-codegen-trace-scalars")]
    pub trace_scalars: bool,

    /// Make generated code print whether its run-time checks passed
    #[arg(long = "polly-codegen-emit-rtc-print")]
    pub trace_checks: bool,

    /// Make the program print, when it exits, the cycles spent in each SCoP
    #[arg(long = "polly-codegen-perf-monitoring")]
    pub count_cycles: bool,
}

impl LowerOptions {
    /// What code that is generated in front of `block` may use.
    pub fn environment_at(&self, block: Block) -> Environment {
        let environment = Environment::at(block);
        Environment { has_heap: environment.has_heap && self.use_heap, ..environment }
    }
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverflowTracking {
    /// Compute in 64 bits, and trust that nothing overflows
    Never,
    /// Compute every check and bound exactly
    #[value(alias = "always")]
    Request,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// libgomp
    #[value(name = "GNU")]
    Gnu,
    /// libomp
    #[value(name = "LLVM")]
    Llvm,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheduling {
    /// Chunks in turn
    Static,
    /// The next chunk to the next idle thread
    Dynamic,
    /// As dynamic, with chunks that shrink
    Guided,
    /// As OMP_SCHEDULE says
    Runtime,
}

/// Polly's options for code generation that Hedra refuses, each with the reason.
pub const REFUSED: &[(&str, &str)] = &[
    (
        "polly-annotate-metadata-vectorize",
        "forcing LLVM's vectorizer lets it reorder floating-point operations",
    ),
    ("polly-view-cfg", "Hedra starts no viewer; run the pass dot-cfg after polly-codegen"),
];

//! The options of AST generation.

#[derive(clap::Args, Clone, Debug)]
pub struct AstOptions {
    /// Run outermost parallel loops on OpenMP threads
    #[arg(long = "polly-parallel", default_value_t = false)]
    pub parallel: bool,
    /// Use threads for innermost loops too
    #[arg(long = "polly-parallel-force", default_value_t = false)]
    pub force_parallel: bool,
    /// Find the parallel loops
    #[arg(long = "polly-ast-detect-parallel", default_value_t = false)]
    pub detect_parallel: bool,
    /// Print the accesses of each statement in place of its coordinates
    #[arg(long = "polly-ast-print-accesses", default_value_t = false)]
    pub print_accesses: bool,
    /// Simplify the AST with what is known of the parameters
    #[arg(long = "polly-ast-use-context", default_value_t = true)]
    pub use_context: bool,
    /// Compute the addresses of unchanged accesses from their relations too
    #[arg(long = "polly-codegen-generate-expressions", default_value_t = false)]
    pub generate_expressions: bool,
    /// How loops are prepared for LLVM's vectorizer
    #[arg(long = "polly-vectorizer", value_enum, default_value_t = Vectorizer::None)]
    pub vectorizer: Vectorizer,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectorizer {
    /// Not at all
    None,
    /// A strip of a parallel loop becomes the innermost loop
    Stripmine,
}

impl AstOptions {
    /// Whether they ask for something that only dependences can tell.
    pub fn need_dependences(&self) -> bool {
        self.parallel || self.detect_parallel || self.vectorizer != Vectorizer::None
    }
}

//! The options of dependence analysis.

#[derive(clap::Args, Clone, Debug)]
pub struct DependenceOptions {
    /// The kind of dependence analysis
    #[arg(long = "polly-dependences-analysis-type", value_enum, default_value_t = AnalysisType::ValueBased)]
    pub analysis: AnalysisType,
    /// What the two ends of a printed dependence name
    #[arg(long = "polly-dependences-analysis-level", value_enum, default_value_t = Level::Statement)]
    pub level: Level,
    /// The isl operations that dependence analysis may spend (0: no limit)
    #[arg(long = "polly-dependences-computeout", default_value_t = BUDGET)]
    pub budget: u64,
    /// Let the updates of a reduction run in any order
    #[arg(long = "polly-dependences-use-reductions", default_value_t = true)]
    pub use_reductions: bool,
}

const BUDGET: u64 = 500_000;

impl Default for DependenceOptions {
    fn default() -> Self {
        Self {
            analysis: AnalysisType::ValueBased,
            level: Level::Statement,
            budget: BUDGET,
            use_reductions: true,
        }
    }
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisType {
    /// Only from the last write of an element, and to the next
    ValueBased,
    /// Between all accesses of an element
    MemoryBased,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Statement instances
    #[value(name = "statement-wise")]
    Statement,
    /// Also the array
    #[value(name = "reference-wise")]
    Reference,
    /// Also the access
    #[value(name = "access-wise")]
    Access,
}

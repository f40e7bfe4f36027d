//! The options of `polly-opt-isl`.

use clap::value_parser;

#[derive(clap::Args, Clone, Debug)]
pub struct SchedulerOptions {
    /// Let isl's scheduler choose a new order
    #[arg(long = "polly-reschedule", default_value_t = true)]
    pub reschedule: bool,
    /// The isl operations that the scheduler may spend (0: no limit)
    #[arg(long = "polly-schedule-computeout", default_value_t = 300_000)]
    pub budget: u64,
    /// The dependences whose distances the scheduler keeps short
    #[arg(long = "polly-opt-optimize-only", value_enum, default_value_t = Proximity::All)]
    pub proximity: Proximity,
    /// Drop the bounds of the domains from the dependences that the scheduler sees
    #[arg(long = "polly-opt-simplify-deps", value_enum, default_value_t = Choice::Yes)]
    pub simplify_dependences: Choice,
    /// The largest constant term of a schedule (-1: no limit)
    #[arg(long = "polly-opt-max-constant-term", default_value_t = 20, value_parser = value_parser!(i32).range(-1..))]
    pub max_constant_term: i32,
    /// The largest coefficient of a schedule (-1: no limit)
    #[arg(long = "polly-opt-max-coefficient", default_value_t = 20, value_parser = value_parser!(i32).range(-1..))]
    pub max_coefficient: i32,
    /// Prefer deep bands to fused ones
    #[arg(long = "polly-opt-maximize-bands", value_enum, default_value_t = Choice::Yes)]
    pub maximize_bands: Choice,
    /// Try to make the outer loop of each band parallel
    #[arg(long = "polly-opt-outer-coincidence", value_enum, default_value_t = Choice::No)]
    pub outer_coincidence: Choice,
    /// Fuse neighbouring loops wherever that is legal
    #[arg(long = "polly-loopfusion-greedy", default_value_t = false)]
    pub greedy_fusion: bool,

    /// Tile the scheduler's bands
    #[arg(long = "polly-postopts", default_value_t = true)]
    pub post_optimize: bool,
    /// Tile innermost permutable bands
    #[arg(long = "polly-tiling", default_value_t = true)]
    pub tiling: bool,
    /// The tile size of each loop, outermost first
    #[arg(long = "polly-tile-sizes", value_delimiter = ',', value_parser = size())]
    pub tile_sizes: Vec<u32>,
    /// The tile size of the loops that -polly-tile-sizes leaves out
    #[arg(long = "polly-default-tile-size", default_value_t = 32, value_parser = size())]
    pub default_tile_size: u32,
    /// Tile the tiles again
    #[arg(long = "polly-2nd-level-tiling", default_value_t = false)]
    pub second_tiling: bool,
    /// The second-level tile size of each loop, outermost first
    #[arg(long = "polly-2nd-level-tile-sizes", value_delimiter = ',', value_parser = size())]
    pub second_tile_sizes: Vec<u32>,
    /// The tile size of the loops that -polly-2nd-level-tile-sizes leaves out
    #[arg(long = "polly-2nd-level-default-tile-size", default_value_t = 16, value_parser = size())]
    pub default_second_tile_size: u32,
    /// Tile once more, and unroll those tiles
    #[arg(long = "polly-register-tiling", default_value_t = false)]
    pub register_tiling: bool,
    /// The register tile size of each loop, outermost first
    #[arg(long = "polly-register-tile-sizes", value_delimiter = ',', value_parser = size())]
    pub register_tile_sizes: Vec<u32>,
    /// The tile size of the loops that -polly-register-tile-sizes leaves out
    #[arg(long = "polly-register-tiling-default-tile-size", default_value_t = 2, value_parser = size())]
    pub default_register_tile_size: u32,
    /// How loops are prepared for LLVM's vectorizer
    #[arg(long = "polly-vectorizer", value_enum, default_value_t = hedra_ast::Vectorizer::None)]
    pub vectorizer: hedra_ast::Vectorizer,
    /// The iterations in a strip of -polly-vectorizer=stripmine
    #[arg(long = "polly-prevect-width", default_value_t = 4, value_parser = size())]
    pub strip_width: u32,

    /// Obey the unroll and distribute metadata of loops
    #[arg(long = "polly-pragma-based-opts", default_value_t = true)]
    pub pragmas: bool,
    /// Obey that metadata even where it breaks a dependence
    #[arg(long = "polly-pragma-ignore-depcheck", default_value_t = false)]
    pub trust_pragmas: bool,
    /// Print each SCoP that gets a new schedule
    #[arg(long = "polly-optimized-scops", default_value_t = false)]
    pub print_optimized: bool,
}

fn size() -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(1..=i64::from(i32::MAX))
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Yes,
    No,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proximity {
    All,
    Raw,
}

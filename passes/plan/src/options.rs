//! The engine's options.

use crate::MachineOptions;
use crate::machine::Machine;
use crate::plan::Plan;

#[derive(clap::Args, Clone, Debug)]
pub struct EngineOptions {
    /// The SCoP is a version that LLVM compiles much better than the original, so any plan for it is a gain.
    #[arg(skip)]
    pub is_specialized: bool,
    /// Transform even where no gain is expected, and at all sizes
    #[arg(long = "polly-process-unprofitable")]
    pub forced: bool,
    /// The size of all cache tiles
    #[arg(long = "polly-default-tile-size", value_parser = clap::value_parser!(i64).range(1..=1 << 20))]
    pub tile_size: Option<i64>,
    /// Prefer the plans that have this text as print<hedra-cost> shows them, whatever their cost
    #[arg(long = "hedra-prefer")]
    pub preferred: Option<String>,
    /// Take the plan of this name, as -hedra-variants lists it, whatever its cost
    #[arg(long = "hedra-plan", value_name = "NAME")]
    pub plan: Option<String>,
    /// List this many whole plans in print<hedra-cost>, to be timed with -hedra-plan
    #[arg(long = "hedra-variants", default_value_t = 0)]
    pub variants: usize,
    /// Weigh plans at these values of the SCoP's parameters, as in m=8,n=1000, instead of guessed ones
    #[arg(long = "hedra-sizes", value_name = "LIST", value_delimiter = ',', value_parser = size)]
    pub sizes: Vec<(String, i64)>,
    /// Also print what the original and each variant do at these sizes, event by event; may be repeated
    #[arg(long = "hedra-count-at", value_name = "LIST", value_parser = sizes, action = clap::ArgAction::Append)]
    pub count_at: Vec<Values>,
    /// Print what print<hedra-cost> would, wherever the engine runs
    #[arg(long = "hedra-print-cost")]
    pub print_cost: bool,
    /// Run outer tiles or wavefronts on OpenMP threads; link with an OpenMP run time
    #[arg(long = "hedra-parallel")]
    pub parallel: bool,
    #[command(flatten)]
    pub products: ProductOptions,
    #[command(flatten)]
    pub machine: MachineOptions,
}

impl EngineOptions {
    /// Whether the search may skip what looks slow. A plan that the user prefers may be found anywhere.
    pub(crate) fn may_prune(&self) -> bool {
        self.preferred.is_none()
    }

    pub(crate) fn uses_threads(&self, machine: &Machine) -> bool {
        self.parallel && machine.allows.threads
    }

    pub(crate) fn prefers(&self, plan: &Plan) -> bool {
        self.preferred.as_ref().is_some_and(|wanted| plan.to_string().contains(wanted))
    }
}

/// Parameters by name.
pub(crate) type Values = Vec<(String, i64)>;

fn sizes(text: &str) -> Result<Values, &'static str> {
    text.split(',').map(size).collect()
}

fn size(text: &str) -> Result<(String, i64), &'static str> {
    let size = text.split_once('=').and_then(|(name, value)| Some((name.to_owned(), value.parse().ok()?)));
    size.ok_or("expected a parameter's name, '=' and an integer")
}

/// Which nests `polly-opt-isl` hands to the engine.
#[derive(clap::Args, Clone, Debug)]
pub struct ProductOptions {
    /// Give products register tiles and packed operands in polly-opt-isl
    #[arg(long = "polly-pattern-matching-based-opts", default_value_t = true)]
    pub any: bool,
    /// Do so for products of three loops, such as those of matrices
    #[arg(long = "polly-matmul-opt", default_value_t = true)]
    pub matrices: bool,
    /// Do so for products of more loops, such as tensor contractions
    #[arg(long = "polly-tc-opt", default_value_t = false)]
    pub tensors: bool,
    /// The isl operations that the engine's dependences may take; 0 is no limit
    #[arg(long = "polly-tc-dependences-computeout", default_value_t = 2_000_000)]
    pub dependence_budget: u64,
}

impl ProductOptions {
    pub fn take_depth(&self, loops: usize) -> bool {
        self.any && if loops > 3 { self.tensors } else { loops == 3 && self.matrices }
    }
}

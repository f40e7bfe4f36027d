//! How large a model may be, and how much work it may cost.

use hedra_scop::Scop;

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct LimitOptions {
    /// The isl operations that all phases together may spend on one SCoP (0: no limit).
    #[arg(long = "hedra-scop-budget", value_name = "N", default_value_t = 6_000_000)]
    pub scop_budget: u64,
    /// The isl operations, for each instruction of a module, that SCoPs which get no code may cost. Later SCoPs then
    /// get a smaller budget (0: no limit).
    #[arg(long = "hedra-module-budget", value_name = "N", default_value_t = 0)]
    pub module_budget: u64,
    /// The megabytes in which isl remembers its answers, for all SCoPs of a compilation (0: none).
    #[arg(long = "hedra-memo-size", value_name = "N", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..4096))]
    pub memo_megabytes: u32,
    /// The most statements in a SCoP.
    #[arg(long = "hedra-max-statements", value_name = "N", default_value_t = 256)]
    max_statements: usize,
    /// The most parameters in a SCoP.
    #[arg(long = "hedra-max-parameters", value_name = "N", default_value_t = 64)]
    max_parameters: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("it has {count} {parts}, and -hedra-max-{parts} is {limit}")]
pub(super) struct TooLarge {
    parts: &'static str,
    count: usize,
    limit: usize,
}

impl LimitOptions {
    pub(super) fn admit(&self, scop: &Scop) -> Result<(), TooLarge> {
        let within =
            |parts, count, limit| if count <= limit { Ok(()) } else { Err(TooLarge { parts, count, limit }) };
        within("statements", scop.statements.len(), self.max_statements)?;
        within("parameters", scop.parameters.len(), self.max_parameters)
    }
}

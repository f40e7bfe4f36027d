//! The model of a SCoP, and the stages that work on it without LLVM.

mod source_loops;

pub use hedra_deps::{DependenceOptions, Dependences};
pub use hedra_explain::loops;
pub use hedra_isl as isl;
use hedra_plan::{Declined, EngineOptions, Machine};
pub use hedra_polly::schedule::{Kept, SchedulerOptions, optimize as schedule};
pub use hedra_scop::{Scop, ScopBuilder};

use crate::{OptionError, parse_options};

/// The vector unit of AVX2, which serves where no option describes another.
const VECTOR_BITS: u32 = 256;
const VECTOR_REGISTERS: u32 = 16;

/// What [`optimize`] has made of a SCoP.
#[derive(Debug)]
#[non_exhaustive]
pub struct Optimized {
    /// The SCoP in its new order. One instance of a statement may now stand for a whole register tile, and there may
    /// be new statements that pack operands.
    pub scop: Scop,
    /// What was done, such as "tiled 64x256, 6x8 register tile vectorized along j".
    pub summary: String,
    /// The plans that were weighed, as `-hedra-print-cost` shows them.
    pub report: String,
}

/// Why [`optimize`] gives no new order.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// An option is unknown, or has a bad value.
    #[error(transparent)]
    Options(#[from] OptionError),
    /// The SCoP's order is not one that loops in a source file could have.
    #[error(
        "the time of {0} must be its counters in order, with constants that set it apart from other statements"
    )]
    NotSourceOrder(String),
    /// The order that the SCoP has is as good as any.
    #[error("{}", Declined::NoGain)]
    NoGain,
    /// The SCoP is beyond a limit of the engine, or its plans were refused. The text says which.
    #[error("{0}")]
    Declined(String),
    /// isl failed, or its budget was spent.
    #[error(transparent)]
    Isl(#[from] isl::Error),
}

impl From<Declined> for EngineError {
    fn from(declined: Declined) -> Self {
        match declined {
            Declined::NoGain => Self::NoGain,
            Declined::Isl(error) => Self::Isl(error),
            other => Self::Declined(other.to_string()),
        }
    }
}

/// Lets Hedra's engine choose loops, cache tiles, register tiles and packing for a SCoP from [`ScopBuilder`].
///
/// The SCoP's order must be that of loops in a source file. So the time of each statement lists its counters from the
/// outside in, with constants between them that put statements in sequence. Since such a statement has no code, the
/// cost model weighs its loads and stores alone.
///
/// `cpu` is LLVM's name of the processor, which gives the caches. `options` are words as the tool takes them. There
/// are 16 vector registers of 256 bits, unless `-hedra-target-vector-registers` and
/// `-polly-target-vector-register-bitwidth` say otherwise.
///
/// ```
/// use hedra::model::{ScopBuilder, loops, optimize};
///
/// let mut builder = ScopBuilder::new("multiply");
/// builder.statement("[n] -> { Clear[i, j] : 0 <= i, j < n }")?.write("{ Clear[i, j] -> C[i, j] }")?;
/// builder
///     .statement("[n] -> { Add[i, j, k] : 0 <= i, j, k < n }")?
///     .read("{ Add[i, j, k] -> A[i, k] }")?
///     .read("{ Add[i, j, k] -> B[k, j] }")?
///     .read("{ Add[i, j, k] -> C[i, j] }")?
///     .write("{ Add[i, j, k] -> C[i, j] }")?;
/// let scop = builder.finish("{ Clear[i, j] -> [i, j, 0, 0]; Add[i, j, k] -> [i, j, 1, k] }")?;
///
/// let optimized = optimize(&scop, "znver3", &["-hedra-sizes=n=2000"])?;
/// assert!(optimized.summary.contains("register tile"));
/// assert!(loops(&optimized.scop)?.contains("iterations at once"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn optimize(scop: &Scop, cpu: &str, options: &[&str]) -> Result<Optimized, EngineError> {
    let options: EngineOptions = parse_options(options)?;
    let machine = Machine::new(cpu, VECTOR_BITS, VECTOR_REGISTERS, true, &options.machine);
    let decision = hedra_plan::optimize(&source_loops::with_source_loops(scop)?, &machine, &options)?;
    let (summary, report) = (decision.report.summary(), decision.report.to_string());
    Ok(Optimized { scop: decision.optimized?, summary, report })
}

#[cfg(test)]
mod tests {
    use super::{EngineError, Optimized, ScopBuilder, loops, optimize};

    /// Two sweeps of a stencil in a time loop, added in the reverse of their order.
    fn stencil(times: &str, options: &[&str]) -> Result<Optimized, EngineError> {
        let mut builder = ScopBuilder::new("stencil");
        for (name, to, from) in [("Back", "A", "B"), ("Forth", "B", "A")] {
            builder
                .statement(&format!("[s, n] -> {{ {name}[t, i] : 0 <= t < s and 0 < i < n }}"))?
                .read(&format!("{{ {name}[t, i] -> {from}[i - 1] }}"))?
                .read(&format!("{{ {name}[t, i] -> {from}[i + 1] }}"))?
                .write(&format!("{{ {name}[t, i] -> {to}[i] }}"))?;
        }
        optimize(&builder.finish(times)?, "znver3", options)
    }

    const AS_WRITTEN: &str = "{ Forth[t, i] -> [t, 0, i]; Back[t, i] -> [t, 1, i] }";

    #[test]
    fn the_loops_come_from_the_times() -> Result<(), EngineError> {
        let optimized = stencil(AS_WRITTEN, &["-polly-process-unprofitable"])?;
        assert!(optimized.report.contains("S0 = Forth"), "{}", optimized.report);
        assert!(optimized.report.contains("i { j S0; j S1 }"), "{}", optimized.report);
        assert!(loops(&optimized.scop)?.contains("Back"));
        Ok(())
    }

    #[test]
    fn other_orders_are_refused() {
        for times in [
            "{ Forth[t, i] -> [i, 0, t]; Back[t, i] -> [t, 1, i] }",
            "{ Forth[t, i] -> [t, 0, -i]; Back[t, i] -> [t, 1, i] }",
            "{ Forth[t, i] -> [t, i, 0]; Back[t, i] -> [t, 1, i] }",
            "{ Forth[t, i] -> [t, i]; Back[t, i] -> [t, i] }",
            "{ Forth[t, i] -> [t, 0]; Back[t, i] -> [t, 1] }",
        ] {
            assert!(matches!(stencil(times, &[]), Err(EngineError::NotSourceOrder(_))), "{times}");
        }
    }

    #[test]
    fn a_bad_option_is_an_error() {
        assert!(matches!(stencil(AS_WRITTEN, &["-hedra-siezs=n=1"]), Err(EngineError::Options(_))));
    }

    #[test]
    fn a_plain_copy_has_no_gain() -> Result<(), EngineError> {
        let mut builder = ScopBuilder::new("copy");
        builder
            .statement("[n] -> { S[i] : 0 <= i < n }")?
            .read("{ S[i] -> A[i] }")?
            .write("{ S[i] -> B[i] }")?;
        let scop = builder.finish("{ S[i] -> [i] }")?;
        assert!(matches!(optimize(&scop, "znver3", &[]), Err(EngineError::NoGain)));
        Ok(())
    }
}

//! The one table of passes. Each file here wraps the functions of a stage as passes, and lists them.

mod budget;
pub(crate) mod buffers;
pub(crate) mod detect;
pub(crate) mod engine;
mod failure;
mod footprint;
pub(crate) mod general;
mod limits;
pub(crate) mod lower;
mod middle;
mod model;
pub(crate) mod nests;
mod rewrite;
mod row;
mod scops;
mod simplify;
pub(crate) mod tuning;
mod units;
pub(crate) mod wishes;

pub(crate) use budget::ModuleBudget;
pub(crate) use failure::{Failure, Outcome, guarded};
pub(crate) use hedra_manager::{Analysis, Context, Preserved};
pub(crate) use limits::LimitOptions;
pub(crate) use row::{Adaptor, Kind, Row, Turn};
pub(crate) use scops::for_each_scop;
pub(crate) use units::{FunctionUnit, LlvmAnalyses, ModuleUnit, ScopUnit, Wanted};

/// Every row, in the order of the stages.
pub(crate) fn table() -> impl Iterator<Item = &'static Row> {
    let stages = [
        general::PASSES,
        wishes::PASSES,
        buffers::PASSES,
        nests::PASSES,
        detect::PASSES,
        model::PASSES,
        rewrite::PASSES,
        middle::PASSES,
        engine::PASSES,
        lower::PASSES,
        simplify::PASSES,
        tuning::PASSES,
    ];
    stages.into_iter().flatten()
}

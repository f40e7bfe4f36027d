//! From the text of a pipeline to passes that run: Hedra's in its own manager, the rest in LLVM's.

mod adaptors;
mod builder;
mod eligibility;
mod error;
mod isolation;
mod lookup;
mod phases;
mod placement;
mod stages;
mod transaction;

pub(crate) use builder::Builder;
pub(crate) use eligibility::objection;
pub(crate) use error::PipelineError;
pub(crate) use phases::PhaseOptions;
pub(crate) use placement::{PlacementOptions, starts_with_hedra};
pub(crate) use stages::run_llvm;

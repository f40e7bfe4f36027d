//! A pass manager in the style of LLVM's: passes, cached analyses, pipelines and instrumentation.
//!
//! It is generic over the [`Unit`] that passes work on, and knows nothing of LLVM or of polyhedra. An adaptor
//! between two levels is an ordinary [`Pass`] that runs a [`Pipeline`] on each inner unit.

mod context;
mod instruments;
mod pipeline;
mod preserved;
mod suggestion;
pub mod syntax;

pub use context::{Analysis, Context};
pub use instruments::{Instruments, Selection, Settings};
pub use pipeline::{Pass, Pipeline, Unit, invalidate, require};
pub use preserved::Preserved;
pub use suggestion::Suggestion;

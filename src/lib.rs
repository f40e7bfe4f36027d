//! Hedra: a polyhedral loop optimizer for LLVM IR.
//!
//! This crate joins the stages into passes and pipelines. It holds no algorithm of its own, and does not link
//! LLVM: an executable says `use hedra_link_llvm as _;`, and the plugin takes its host's.
//!
//! # Without IR
//!
//! [`model`] has the stages that need no LLVM. This builds a SCoP from isl text, tiles it, and prints its loops:
//!
//! ```
#![doc = include_str!("../examples/schedule.rs")]
//! ```
//!
//! That is Polly's way to schedule. [`model::optimize`] runs Hedra's own engine instead.
//!
//! # In LLVM's pass builder
//!
//! A program with a pass builder of its own registers a [`Session`] in it:
//!
//! ```no_run
//! # use hedra_link_llvm as _;
//! # fn add_hedra(builder: hedra_llvm::pipeline::PassBuilder) -> Result<(), hedra::OptionError> {
//! builder.register(hedra::Session::with_arguments(&["-hedra-bisect-limit=3".into()])?);
//! # Ok(())
//! # }
//! ```

mod explain;
pub mod hosted;
pub mod model;
mod options;
mod passes;
mod pipeline;
mod session;
pub mod tool;
mod tuning;

pub use options::{OptionError, parse_options};
pub use session::Session;

#[cfg(doctest)]
#[doc = include_str!("../docs/adding-a-pass.md")]
struct AddingAPass;

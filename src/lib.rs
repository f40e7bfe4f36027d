//! Hedra: a polyhedral loop optimizer for LLVM IR.
//!
//! This crate joins the stages into passes and pipelines. It holds no algorithm of its own, and does not link
//! LLVM: an executable says `use hedra_link_llvm as _;`, and the plugin takes its host's.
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

pub mod hosted;
mod options;
mod passes;
mod pipeline;
mod session;
pub mod tool;

pub use options::OptionError;
pub use session::Session;

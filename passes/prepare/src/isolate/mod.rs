//! Copies a nest into a private function, and has the user's function call that.
//!
//! ```text
//! before:  nest; rest
//! after:   if (large enough && f.hedra.1(inputs) != declined) goto rest;
//!          nest; rest
//! ```
//!
//! This is sound because the private function starts as an exact copy, and declines only before it has had any effect.
//! Making a copy leaves the user's function as it is, so one set of its analyses serves all of its nests. Only
//! [`install`] changes it, and only for the copies that got new code.

mod aliasing;
mod call;
mod copy;
mod inputs;
mod levels;
mod locals;
mod neighbours;
mod prune;
mod returns;
mod site;
mod size_test;

pub use call::install;
pub use copy::Isolated;
pub use levels::{Level, LevelOptions, Levels};
pub use neighbours::runs_of_neighbours;
pub(crate) use prune::is_cold_exit;

/// Why a nest cannot run in a function of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Inseparable {
    #[error("it has no one entry, or is entered by an exception or a computed jump")]
    Entry,
    #[error("it may throw an exception or jump to a computed address")]
    Exit,
    #[error("it makes a call under a condition that cannot be tested before it")]
    ColdCall,
    #[error("it works on its function's own frame")]
    Frame,
    #[error("a variable that lives in it is used outside it, or is too large to be copied")]
    Lifetime,
    #[error("it may reach a static array both by its name and through a pointer")]
    StaticArray,
    #[error("it uses more than {} values from before it", inputs::MAX_ARGUMENTS)]
    Inputs,
}

/// Why a private function cannot be called. Only a fault in a pass can cause that.
#[derive(Debug, thiserror::Error)]
#[error("internal error: {0}")]
pub struct BrokenCopy(&'static str);

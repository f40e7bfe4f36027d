//! How a pass fails.

use std::error::Error;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use hedra_manager::Preserved;

/// What a pass returns.
pub(crate) type Outcome = Result<Preserved, Failure>;

/// A stage's error, and what follows from it. `?` makes any error a `Skip`.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The SCoP or function is left alone, and a remark says why.
    Skip(Box<dyn Error>),
    /// The compilation fails, as for a file that the user named and that cannot be used.
    Fatal(Box<dyn Error>),
}

impl Failure {
    pub fn fatal(error: impl Error + 'static) -> Self {
        Self::Fatal(Box::new(error))
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Skip(Box::new(error))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Skip(error) | Self::Fatal(error)) = self;
        error.fmt(f)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("internal error: {0}")]
struct Panic(String);

/// Runs `work`, turning a panic into a [`Failure::Skip`].
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let message =
            payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        Err(Panic(message.unwrap_or("a panic").to_owned()).into())
    })
}

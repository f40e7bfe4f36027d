//! Turns the schedule of a SCoP into loops, guards and statement calls, finds the parallel loops,
//! and spells sets and functions as expressions. It must not know LLVM.

mod expr;
mod generate;
mod options;
mod parallel;
mod report;
mod translate;
mod tree;

pub use expr::{Expr, Op};
pub use generate::build;
pub use options::{AstOptions, Vectorizer};
pub use parallel::SIMD_MARK;
pub use report::{report, skipped_report};
pub use translate::{condition, value};
pub use tree::{Ast, Call, Element, For, LoopFacts, Node};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
    #[error("the AST holds `{0}`, which cannot be lowered")]
    Unsupported(String),
    #[error("a loop with a stride starts at `{0}`, which may be off the stride")]
    UnsureStride(String),
}

pub type Result<T> = std::result::Result<T, Error>;

//! Turns the schedule of a SCoP into loops, guards and statement calls, finds the parallel loops,
//! and spells the run-time checks as expressions. It must not know LLVM.

mod expr;
mod tree;

pub use expr::{Expr, Op};
pub use tree::{Ast, Call, Element, For, LoopFacts, Node, Range, RunCheck};

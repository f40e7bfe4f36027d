//! Safe bindings to isl, the integer set library. All of Hedra's isl `unsafe` is here, and nothing
//! here knows of SCoPs or LLVM.
//!
//! Values are reference counted and keep their [`Ctx`] alive, so methods take `&self`. As in isl
//! itself, a failed operation or a spent budget gives a *poisoned* value that spreads through all
//! that is computed from it. Only queries return a [`Result`], and they fail on poisoned values.

#[macro_use]
mod bind;

mod aff;
mod ast;
mod budget;
mod ctx;
mod map;
mod memo;
mod meter;
mod schedule;
mod set;
mod space;
mod text;
mod tree;

pub use aff::{Aff, MultiAff, MultiPwAff, MultiUnionPwAff, PwAff, PwMultiAff, UnionPwAff, UnionPwMultiAff};
pub use ast::{AstBuild, AstExpr, AstExprKind, AstNode, AstNodeKind, AstOp, GeneratedAst};
pub use ctx::{Ctx, Error, Result};
pub use map::{BasicMap, Map, UnionAccessInfo, UnionFlow, UnionMap};
pub use memo::Memo;
pub use schedule::{LoopType, NodeKind, Schedule, ScheduleConstraints, ScheduleNode};
pub use set::{BasicSet, Constraint, Point, Set, UnionSet};
pub use space::{Dim, Id, LocalSpace, MultiVal, Space, Val};
pub use tree::{Band, Tree};

//! The polyhedral model of a static control part (SCoP): its statements, arrays, accesses,
//! contexts and schedule, with a printer and a verifier.
//!
//! A [`Scop`] is plain data and isl values. It must not know LLVM: it names IR by typed ids, which
//! the lifter's side table resolves, and carries the few facts about the IR that passes need.

mod access;
mod added;
mod array;
mod builder;
mod context;
mod expr;
mod lanes;
mod print;
mod rows;
mod scop;
mod statement;
mod table;
mod value;
mod verify;

pub use access::{Access, AccessKind, Reduction, Role, Target};
pub use added::MOST_ELEMENTS_ON_STACK;
pub use array::{Array, ArrayKind, Extent, Storage};
pub use builder::ScopBuilder;
pub use context::{AliasGroup, AliasRange, AssumptionKind, Contexts, InvariantLoad, Parameter};
pub use expr::{Cast, Expr, Fold};
pub use lanes::{LARGEST_INTERLEAVING, LARGEST_TABLE_BYTES, LEAST_MASKED_BYTES, LaneAccess, LaneForm, Lanes};
pub use rows::{RowTable, Rows};
pub use scop::Scop;
pub use statement::{Body, Statement};
pub use table::{ArrayId, BlockId, Key, LoopId, StmtId, Table, TypeId, ValueId};
pub use value::{Instruction, Loop, LoopHints, Opcode, Operand, Type, TypeKind, Value, ValueKind};
pub use verify::Malformed;

//! What the model knows of the IR's types, values and loops.

use crate::{BlockId, Expr, LoopId, TypeId, ValueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    Integer,
    Float,
    Pointer,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Type {
    pub kind: TypeKind,
    /// As LLVM prints it.
    pub text: String,
    pub bits: u64,
    /// The distance between the elements of an array of this type.
    pub bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub ty: TypeId,
    /// As LLVM prints it as an operand, without the type.
    pub name: String,
    pub kind: ValueKind,
}

#[derive(Clone, Debug)]
pub enum ValueKind {
    Constant,
    /// An argument, or an instruction that runs before the SCoP.
    Outside,
    Instruction(Instruction),
    /// Made by a pass. It has no IR, and is only ever defined by a [`Role::Defines`](crate::Role) read.
    Temporary,
}

/// An instruction inside the SCoP.
#[derive(Clone, Debug)]
pub struct Instruction {
    pub opcode: Opcode,
    /// In LLVM's order: a store has its value, then its address; a call has its callee last.
    pub operands: Vec<Operand>,
    /// For a phi, the block that each operand comes from.
    pub incoming: Vec<BlockId>,
    pub block: BlockId,
    /// The innermost loop of the SCoP around it.
    pub scope: Option<LoopId>,
    /// As LLVM prints the whole instruction.
    pub text: String,
    /// It touches no memory and cannot trap, whatever its operands.
    pub speculatable: bool,
    pub has_side_effects: bool,
    /// Its operator is associative: on integers, or under the `reassoc` flag.
    pub associative: bool,
    /// Its fast-math flags as LLVM numbers them, if it has any.
    pub fast_math: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opcode {
    Load,
    /// A load from a small table that nothing writes. It has no access.
    Lookup {
        /// An instance that a branch keeps from it may have an address outside the table.
        needs_mask: bool,
    },
    Store,
    Phi,
    Select,
    Compare,
    Cast,
    Freeze,
    Address,
    Add,
    Sub,
    Mul,
    /// Integer division or remainder.
    Div,
    Shift,
    And,
    Or,
    Xor,
    FNeg,
    FAdd,
    FSub,
    FMul,
    FDiv,
    /// A call of an intrinsic, by its name without `llvm.` and types: `fmuladd`, `smin`, `memset`.
    Intrinsic(String),
    Call,
    Terminator,
    Other,
}

/// One use of a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Operand {
    pub value: ValueId,
    /// Set where the value of an instruction inside the SCoP follows, at this use, from loop
    /// counters and outside values. It is then computed anew and needs no access.
    pub computed: Option<Expr>,
}

impl From<ValueId> for Operand {
    fn from(value: ValueId) -> Self {
        Self { value, computed: None }
    }
}

/// A loop of the input that is a dimension of statements.
#[derive(Clone, Debug)]
pub struct Loop {
    /// The name of its header block.
    pub name: String,
    pub parent: Option<LoopId>,
    pub hints: LoopHints,
}

/// The loop's `llvm.loop.*` metadata: each name with its integer, where it has one.
pub type LoopHints = Vec<(String, Option<i64>)>;

impl Loop {
    /// Whether the source has gathers where the model has loads behind branches.
    pub fn had_gathers(&self) -> bool {
        self.hints.iter().any(|(name, _)| name == "hedra.loop.gathers")
    }
}

impl Value {
    pub fn instruction(&self) -> Option<&Instruction> {
        match &self.kind {
            ValueKind::Instruction(instruction) => Some(instruction),
            _ => None,
        }
    }
}

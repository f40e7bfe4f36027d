//! Why a region is not a SCoP.

use hedra_llvm::analysis::Location;
use hedra_llvm::ir::Value;
use thiserror::Error;

/// A reason, and the place in the source that it is about.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub reason: Reason,
    pub location: Option<Location>,
}

/// Why a region is not a SCoP. It displays as the text of its remark.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum Reason {
    #[error("Scop contains function entry (not yet supported).")]
    FunctionEntry,
    #[error("Unreachable in exit block.")]
    UnreachableInExit,
    #[error("The region is entered by an indirect branch or an exception.")]
    IndirectPredecessor,
    #[error("Irreducible region encountered in control flow.")]
    IrreducibleRegion,
    #[error("Control flow other than a branch or a switch cannot be handled.")]
    InvalidTerminator,
    #[error("The condition of this branch is undefined.")]
    UndefinedCondition,
    #[error("An operand of this comparison is undefined.")]
    UndefinedOperand,
    #[error("The condition of this branch is not a comparison of integers.")]
    OpaqueCondition,
    #[error("The condition of this branch is not affine.")]
    NonAffineBranch,
    #[error("This condition compares pointers into different arrays.")]
    PointerComparison,
    #[error("Failed to derive an affine function from the loop bounds.")]
    LoopBound,
    #[error("Loop cannot be handled because it has no exit.")]
    LoopHasNoExit,
    #[error("Loop cannot be handled because it has multiple exits.")]
    LoopHasMultipleExits,
    #[error("Loop cannot be handled because not all latches are part of loop region.")]
    LoopPartlyInside,
    #[error("This loop has already been optimized.")]
    LoopIsDone,
    #[error("This function call cannot be handled. Try to inline it.")]
    Call,
    #[error("This call may set errno, and the order in which it does so may matter.")]
    Errno,
    #[error("Stack memory is allocated inside the region.")]
    Alloca,
    #[error("This instruction cannot be handled.")]
    UnknownInstruction,
    #[error("This uses a value from a block that is assumed not to run.")]
    ValueFromErrorBlock,
    #[error("Volatile memory accesses or memory accesses for atomic types are not supported.")]
    VolatileOrAtomic,
    #[error("The array that this accesses is not known.")]
    NoBasePointer,
    #[error("The base address of this array is undefined.")]
    UndefinedBasePointer,
    #[error("The base address of this array is made from an integer.")]
    IntToPointer,
    #[error("The base address of this array is not invariant inside the loop")]
    VariantBasePointer,
    #[error("The array subscript of \"{0}\" is not affine")]
    NonAffineAccess(String),
    #[error("The array \"{0}\" is accessed through elements that differ in size")]
    DifferentElementSizes(String),
    #[error("Accesses to the arrays \"{}\" may access the same memory.", .0.join("\", \""))]
    Alias(Vec<String>),
    #[error("The region has more than {limit} {parts}.")]
    TooLarge { parts: &'static str, limit: usize },
    #[error("No profitable polyhedral optimization found")]
    Unprofitable,
}

impl Reason {
    /// The name of its remark in YAML records.
    pub fn name(&self) -> &'static str {
        match self {
            Self::FunctionEntry => "Entry",
            Self::UnreachableInExit => "UnreachableInExit",
            Self::IndirectPredecessor => "IndirectPredecessor",
            Self::IrreducibleRegion => "IrreducibleRegion",
            Self::InvalidTerminator => "InvalidTerminator",
            Self::UndefinedCondition => "UndefCond",
            Self::UndefinedOperand => "UndefOperand",
            Self::OpaqueCondition => "InvalidCond",
            Self::NonAffineBranch => "NonAffBranch",
            Self::PointerComparison => "PointerComparison",
            Self::LoopBound => "LoopBound",
            Self::LoopHasNoExit | Self::LoopPartlyInside => "LoopHasNoExit",
            Self::LoopHasMultipleExits => "ReportLoopHasMultipleExits",
            Self::LoopIsDone => "LoopIsDone",
            Self::Call => "FuncCall",
            Self::Errno => "Errno",
            Self::Alloca => "Alloca",
            Self::UnknownInstruction => "UnknownInst",
            Self::ValueFromErrorBlock => "ValueFromErrorBlock",
            Self::VolatileOrAtomic => "NonSimpleMemoryAccess",
            Self::NoBasePointer => "NoBasePtr",
            Self::UndefinedBasePointer => "UndefBasePtr",
            Self::IntToPointer => "IntToPtr",
            Self::VariantBasePointer => "VariantBasePtr",
            Self::NonAffineAccess(_) => "NonAffineAccess",
            Self::DifferentElementSizes(_) => "DifferentArrayElementSize",
            Self::Alias(_) => "Alias",
            Self::TooLarge { .. } => "TooLarge",
            Self::Unprofitable => "Unprofitable",
        }
    }
}

/// How remarks call the array at `base`.
pub(super) fn array_name(base: Value) -> String {
    Some(base.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| " <unknown> ".into())
}

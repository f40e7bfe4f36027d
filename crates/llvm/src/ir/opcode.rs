//! The operations of instructions, and the predicates of integer comparisons.

use llvm_sys::{LLVMIntPredicate, LLVMOpcode};

/// Defines an enum that mirrors one of llvm-sys's, with conversions both ways.
macro_rules! mirror {
    ($(#[$doc:meta])* $name:ident = $raw:ident { $($ours:ident = $theirs:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum $name { $($ours),* }

        impl $name {
            pub(crate) fn from_raw(raw: $raw) -> Self {
                match raw { $($raw::$theirs => Self::$ours),* }
            }

            pub(crate) fn raw(self) -> $raw {
                match self { $(Self::$ours => $raw::$theirs),* }
            }
        }
    };
}

mirror! {
    /// What an instruction does.
    Opcode = LLVMOpcode {
        Ret = LLVMRet, Br = LLVMBr, Switch = LLVMSwitch, IndirectBr = LLVMIndirectBr, Invoke = LLVMInvoke,
        Unreachable = LLVMUnreachable, CallBr = LLVMCallBr, FNeg = LLVMFNeg, Add = LLVMAdd, FAdd = LLVMFAdd,
        Sub = LLVMSub, FSub = LLVMFSub, Mul = LLVMMul, FMul = LLVMFMul, UDiv = LLVMUDiv, SDiv = LLVMSDiv,
        FDiv = LLVMFDiv, URem = LLVMURem, SRem = LLVMSRem, FRem = LLVMFRem, Shl = LLVMShl, LShr = LLVMLShr,
        AShr = LLVMAShr, And = LLVMAnd, Or = LLVMOr, Xor = LLVMXor, Alloca = LLVMAlloca, Load = LLVMLoad,
        Store = LLVMStore, GetElementPtr = LLVMGetElementPtr, Trunc = LLVMTrunc, ZExt = LLVMZExt,
        SExt = LLVMSExt, FPToUI = LLVMFPToUI, FPToSI = LLVMFPToSI, UIToFP = LLVMUIToFP, SIToFP = LLVMSIToFP,
        FPTrunc = LLVMFPTrunc, FPExt = LLVMFPExt, PtrToInt = LLVMPtrToInt, PtrToAddr = LLVMPtrToAddr,
        IntToPtr = LLVMIntToPtr, BitCast = LLVMBitCast, AddrSpaceCast = LLVMAddrSpaceCast, ICmp = LLVMICmp,
        FCmp = LLVMFCmp, Phi = LLVMPHI, Call = LLVMCall, Select = LLVMSelect, UserOp1 = LLVMUserOp1,
        UserOp2 = LLVMUserOp2, VAArg = LLVMVAArg, ExtractElement = LLVMExtractElement,
        InsertElement = LLVMInsertElement, ShuffleVector = LLVMShuffleVector, ExtractValue = LLVMExtractValue,
        InsertValue = LLVMInsertValue, Freeze = LLVMFreeze, Fence = LLVMFence,
        AtomicCmpXchg = LLVMAtomicCmpXchg, AtomicRMW = LLVMAtomicRMW, Resume = LLVMResume,
        LandingPad = LLVMLandingPad, CleanupRet = LLVMCleanupRet, CatchRet = LLVMCatchRet,
        CatchPad = LLVMCatchPad, CleanupPad = LLVMCleanupPad, CatchSwitch = LLVMCatchSwitch,
    }
}

mirror! {
    /// How an `icmp` compares.
    Predicate = LLVMIntPredicate {
        Eq = LLVMIntEQ, Ne = LLVMIntNE, Ugt = LLVMIntUGT, Uge = LLVMIntUGE, Ult = LLVMIntULT,
        Ule = LLVMIntULE, Sgt = LLVMIntSGT, Sge = LLVMIntSGE, Slt = LLVMIntSLT, Sle = LLVMIntSLE,
    }
}

impl Opcode {
    /// Whether this is an arithmetic or bitwise operation on two operands.
    pub fn is_binary(self) -> bool {
        use Opcode::*;
        matches!(self, Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor)
            || matches!(self, FAdd | FSub | FMul | FDiv | FRem)
    }

    /// Whether this converts its one operand to another type.
    pub fn is_cast(self) -> bool {
        use Opcode::*;
        matches!(self, Trunc | ZExt | SExt | FPToUI | FPToSI | UIToFP | SIToFP | FPTrunc | FPExt)
            || matches!(self, PtrToInt | PtrToAddr | IntToPtr | BitCast | AddrSpaceCast)
    }
}

impl Predicate {
    /// Whether the operands are ordered as unsigned numbers.
    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::Ugt | Self::Uge | Self::Ult | Self::Ule)
    }
}

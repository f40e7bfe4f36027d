//! Types, and the constants of a type.

use std::fmt;

use llvm_sys::LLVMTypeKind::*;
use llvm_sys::core::*;
use llvm_sys::prelude::*;

use super::bridge::hedra_ir_print_type;
use super::{Context, Value, raw_slice, take_message};

handle! {
    /// A type. Its size is the [`Module`](super::Module)'s to tell.
    Type(LLVMTypeRef)
}

/// The shape of a type.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TypeKind {
    Void,
    Int {
        bits: u32,
    },
    /// Any floating-point type.
    Float,
    Pointer {
        address_space: u32,
    },
    Array {
        element: Type,
        length: u64,
    },
    Vector {
        element: Type,
        lanes: u32,
    },
    ScalableVector,
    Struct,
    Function,
    Label,
    Metadata,
    Token,
    /// A type of one target only.
    Target,
}

// SAFETY, for this file: handles name live types, and `kind` is asked before anything that depends on it.
impl Type {
    pub fn kind(self) -> TypeKind {
        unsafe {
            let element = || Type(LLVMGetElementType(self.raw()));
            match LLVMGetTypeKind(self.raw()) {
                LLVMVoidTypeKind => TypeKind::Void,
                LLVMIntegerTypeKind => TypeKind::Int { bits: LLVMGetIntTypeWidth(self.raw()) },
                LLVMHalfTypeKind
                | LLVMBFloatTypeKind
                | LLVMFloatTypeKind
                | LLVMDoubleTypeKind
                | LLVMX86_FP80TypeKind
                | LLVMFP128TypeKind
                | LLVMPPC_FP128TypeKind => TypeKind::Float,
                LLVMPointerTypeKind => {
                    TypeKind::Pointer { address_space: LLVMGetPointerAddressSpace(self.raw()) }
                }
                LLVMArrayTypeKind => {
                    TypeKind::Array { element: element(), length: LLVMGetArrayLength2(self.raw()) }
                }
                LLVMVectorTypeKind => {
                    TypeKind::Vector { element: element(), lanes: LLVMGetVectorSize(self.raw()) }
                }
                LLVMScalableVectorTypeKind => TypeKind::ScalableVector,
                LLVMStructTypeKind => TypeKind::Struct,
                LLVMFunctionTypeKind => TypeKind::Function,
                LLVMLabelTypeKind => TypeKind::Label,
                LLVMMetadataTypeKind => TypeKind::Metadata,
                LLVMTokenTypeKind => TypeKind::Token,
                LLVMX86_AMXTypeKind | LLVMTargetExtTypeKind => TypeKind::Target,
            }
        }
    }

    pub fn context(self) -> Context {
        Context(unsafe { LLVMGetTypeContext(self.raw()) })
    }

    /// The width of an integer type.
    pub fn int_bits(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Int { bits } => Some(bits),
            _ => None,
        }
    }

    pub fn is_int(self) -> bool {
        self.int_bits().is_some()
    }

    pub fn is_float(self) -> bool {
        self.kind() == TypeKind::Float
    }

    pub fn is_pointer(self) -> bool {
        matches!(self.kind(), TypeKind::Pointer { .. })
    }

    pub fn is_void(self) -> bool {
        self.kind() == TypeKind::Void
    }

    pub fn array(self, length: u64) -> Type {
        Type(unsafe { LLVMArrayType2(self.raw(), length) })
    }

    pub fn vector(self, lanes: u32) -> Type {
        Type(unsafe { LLVMVectorType(self.raw(), lanes) })
    }

    /// The type of functions that return `self`.
    pub fn function(self, parameters: &[Type], variadic: bool) -> Type {
        Type(unsafe {
            LLVMFunctionType(self.raw(), raw_slice(parameters), parameters.len() as u32, variadic.into())
        })
    }

    /// `value`, wrapped to this integer type. Any other type gives poison.
    pub fn const_int(self, value: i128) -> Value {
        let Some(bits) = self.int_bits() else { return self.poison() };
        let words: Vec<u64> =
            (0..bits.div_ceil(64)).map(|word| (value >> (64 * word).min(127)) as u64).collect();
        Value(unsafe { LLVMConstIntOfArbitraryPrecision(self.raw(), words.len() as u32, words.as_ptr()) })
    }

    /// Zero, or the null pointer.
    pub fn zero(self) -> Value {
        Value(unsafe { LLVMConstNull(self.raw()) })
    }

    pub fn poison(self) -> Value {
        Value(unsafe { LLVMGetPoison(self.raw()) })
    }
}

/// As in IR text; a named struct shows only its name.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&unsafe { take_message(hedra_ir_print_type(self.raw())) })
    }
}

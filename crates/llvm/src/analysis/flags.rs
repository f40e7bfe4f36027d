//! Flags that make an instruction mean the same as a simpler one.

use llvm_sys::LLVMAttributeFunctionIndex;
use llvm_sys::core::{
    LLVMAddCallSiteAttribute, LLVMConstRealGetDouble, LLVMCreateEnumAttribute,
    LLVMGetEnumAttributeKindForName, LLVMGetIsDisjoint, LLVMGetNNeg, LLVMIsAConstantFP, LLVMIsInBounds,
    LLVMSetNNeg, LLVMSetNSW,
};

use crate::ir::{Opcode, Value};

impl Value {
    /// Whether this is an `or disjoint`, which is an `add` that cannot wrap.
    pub fn is_disjoint_or(self) -> bool {
        self.is_a(Opcode::Or) && unsafe { LLVMGetIsDisjoint(self.raw()) } != 0
    }

    /// Whether this is a `zext nneg`, which is also a `sext`.
    pub fn is_non_negative_zext(self) -> bool {
        self.is_a(Opcode::ZExt) && unsafe { LLVMGetNNeg(self.raw()) } != 0
    }

    pub fn is_in_bounds_gep(self) -> bool {
        self.is_a(Opcode::GetElementPtr) && unsafe { LLVMIsInBounds(self.raw()) } != 0
    }

    /// A floating-point constant, if a double holds it exactly.
    pub fn as_float(self) -> Option<f64> {
        let mut is_rounded = 0;
        let is_scalar = self.ty().is_float() && !unsafe { LLVMIsAConstantFP(self.raw()) }.is_null();
        is_scalar
            .then(|| unsafe { LLVMConstRealGetDouble(self.raw(), &mut is_rounded) })
            .filter(|_| is_rounded == 0)
    }

    /// Claims that this call touches no memory, and returns.
    pub fn mark_pure(self) {
        // A `memory` attribute of zero means `memory(none)`.
        for attribute in ["memory", "nounwind", "willreturn"].into_iter().filter(|_| self.is_call()) {
            unsafe {
                let kind = LLVMGetEnumAttributeKindForName(attribute.as_ptr().cast(), attribute.len());
                let attribute = LLVMCreateEnumAttribute(self.ty().context().raw(), kind, 0);
                LLVMAddCallSiteAttribute(self.raw(), LLVMAttributeFunctionIndex, attribute);
            }
        }
    }

    /// Claims that this arithmetic does not wrap as signed, or that this `zext` extends no negative number.
    pub fn mark_exact(self) {
        match self.opcode() {
            Some(Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::Shl) => unsafe {
                LLVMSetNSW(self.raw(), 1)
            },
            Some(Opcode::ZExt) => unsafe { LLVMSetNNeg(self.raw(), 1) },
            _ => {}
        }
    }
}

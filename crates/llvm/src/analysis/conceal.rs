//! Hides from LLVM's analyses where a value came from.

use llvm_sys::LLVMInlineAsmDialect::LLVMInlineAsmDialectATT;
use llvm_sys::core::LLVMGetInlineAsm;

use crate::ir::{Builder, Function, Value};

impl Builder {
    /// The same pointer or integer, passed through an empty piece of assembly. Scalar evolution takes it for
    /// an unknown, and alias analysis for a pointer into any allocation.
    pub fn conceal(&self, value: Value, name: &str) -> Value {
        const SAME_REGISTER: &str = "=r,0";
        let ty = value.ty().function(&[value.ty()], false);
        let (constraints, length) = (SAME_REGISTER.as_ptr().cast(), SAME_REGISTER.len());
        let identity = unsafe {
            LLVMGetInlineAsm(ty.raw(), c"".as_ptr(), 0, constraints, length, 0, 0, LLVMInlineAsmDialectATT, 0)
        };
        let call = self.call_as(ty, Function(identity), &[value], name);
        call.mark_pure();
        call
    }
}

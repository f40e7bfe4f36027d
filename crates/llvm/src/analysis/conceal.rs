//! Hides from LLVM's analyses where a pointer came from.

use llvm_sys::LLVMInlineAsmDialect::LLVMInlineAsmDialectATT;
use llvm_sys::core::LLVMGetInlineAsm;

use crate::ir::{Builder, Function, Value};

impl Builder {
    /// The same address, as a pointer that may reach any allocation. It is an empty piece of assembly.
    pub fn conceal(&self, pointer: Value, name: &str) -> Value {
        const SAME_REGISTER: &str = "=r,0";
        let ty = pointer.ty().function(&[pointer.ty()], false);
        let (constraints, length) = (SAME_REGISTER.as_ptr().cast(), SAME_REGISTER.len());
        let identity = unsafe {
            LLVMGetInlineAsm(ty.0, c"".as_ptr(), 0, constraints, length, 0, 0, LLVMInlineAsmDialectATT, 0)
        };
        self.call_as(ty, Function(identity), &[pointer], name)
    }
}

//! The members of structs, as types and as values.

use llvm_sys::core::*;
use llvm_sys::target::{LLVMGetModuleDataLayout, LLVMOffsetOfElement};

use super::{Module, Type, TypeKind, Value};

// SAFETY, for this file: handles name live objects, and each method first checks the kind that it needs.
impl Type {
    /// The members of a struct. One that is opaque has no answer, as other types have none.
    pub fn members(self) -> Option<Vec<Type>> {
        let has_body = self.kind() == TypeKind::Struct && unsafe { LLVMIsOpaqueStruct(self.raw()) } == 0;
        let member = |index| Type(unsafe { LLVMStructGetTypeAtIndex(self.raw(), index) });
        has_body.then(|| (0..unsafe { LLVMCountStructElementTypes(self.raw()) }).map(member).collect())
    }
}

impl Module {
    /// Where each member of a struct starts, in bytes, if the struct has a fixed size.
    pub fn member_offsets(self, ty: Type) -> Option<Vec<u64>> {
        let count = self.alloc_size(ty).and_then(|_| ty.members())?.len() as u32;
        let offset =
            |index| unsafe { LLVMOffsetOfElement(LLVMGetModuleDataLayout(self.raw()), ty.raw(), index) };
        Some((0..count).map(offset).collect())
    }
}

impl Value {
    /// The type of a global variable's contents.
    pub fn global_type(self) -> Option<Type> {
        unsafe {
            (!LLVMIsAGlobalVariable(self.raw()).is_null()).then(|| Type(LLVMGlobalGetValueType(self.raw())))
        }
    }
}

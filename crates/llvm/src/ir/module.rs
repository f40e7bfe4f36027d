//! Contexts and modules.

use std::iter::successors;

use llvm_sys::LLVMLinkage;
use llvm_sys::core::*;
use llvm_sys::prelude::*;
use llvm_sys::target::*;

use super::bridge::hedra_ir_has_fixed_size;
use super::{Function, Type, Value, c_string, copy_text, raw_slice};

handle! {
    /// What types, constants and metadata belong to.
    Context(LLVMContextRef)
}

handle! {
    /// A translation unit. It also answers for its data layout.
    Module(LLVMModuleRef)
}

// SAFETY, for this file: handles name live objects, and types are checked before they are measured.
impl Context {
    pub fn void_type(self) -> Type {
        Type(unsafe { LLVMVoidTypeInContext(self.raw()) })
    }

    pub fn int_type(self, bits: u32) -> Type {
        Type(unsafe { LLVMIntTypeInContext(self.raw(), bits) })
    }

    pub fn double_type(self) -> Type {
        Type(unsafe { LLVMDoubleTypeInContext(self.raw()) })
    }

    /// `ptr`, in the default address space.
    pub fn pointer_type(self) -> Type {
        Type(unsafe { LLVMPointerTypeInContext(self.raw(), 0) })
    }

    pub fn struct_type(self, fields: &[Type]) -> Type {
        Type(unsafe { LLVMStructTypeInContext(self.raw(), raw_slice(fields), fields.len() as u32, 0) })
    }

    pub fn const_bool(self, value: bool) -> Value {
        self.int_type(1).const_int(value.into())
    }

    pub fn const_struct(self, fields: &[Value]) -> Value {
        Value(unsafe { LLVMConstStructInContext(self.raw(), raw_slice(fields), fields.len() as u32, 0) })
    }

    /// A NUL-terminated array of bytes.
    pub fn const_string(self, text: &str) -> Value {
        Value(unsafe { LLVMConstStringInContext2(self.raw(), text.as_ptr().cast(), text.len(), 0) })
    }
}

impl Module {
    pub fn context(self) -> Context {
        Context(unsafe { LLVMGetModuleContext(self.raw()) })
    }

    /// The module's identifier, usually the path it was read from.
    pub fn name(self) -> String {
        let mut length = 0;
        unsafe { copy_text(LLVMGetModuleIdentifier(self.raw(), &mut length), length) }
    }

    pub fn target_triple(self) -> String {
        unsafe { std::ffi::CStr::from_ptr(LLVMGetTarget(self.raw())) }.to_string_lossy().into_owned()
    }

    /// Definitions and declarations, in order.
    pub fn functions(self) -> Vec<Function> {
        let first = Function::from_raw(unsafe { LLVMGetFirstFunction(self.raw()) });
        successors(first, |function| Function::from_raw(unsafe { LLVMGetNextFunction(function.raw()) }))
            .collect()
    }

    pub fn function(self, name: &str) -> Option<Function> {
        Function::from_raw(unsafe { LLVMGetNamedFunction(self.raw(), c_string(name).as_ptr()) })
    }

    /// Adds a function without a body. LLVM changes the name if it is taken.
    pub fn add_function(self, name: &str, result: Type, parameters: &[Type]) -> Function {
        let ty = result.function(parameters, false);
        Function(unsafe { LLVMAddFunction(self.raw(), c_string(name).as_ptr(), ty.raw()) })
    }

    /// The function of this name, declared with the function type `ty` if the module lacks it.
    pub fn declare(self, name: &str, ty: Type) -> Function {
        self.function(name).unwrap_or_else(|| {
            Function(unsafe { LLVMAddFunction(self.raw(), c_string(name).as_ptr(), ty.raw()) })
        })
    }

    /// Declares an intrinsic such as `llvm.smax`, given the types that it is overloaded on.
    pub fn intrinsic(self, name: &str, overloads: &[Type]) -> Option<Function> {
        let id = unsafe { LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()) };
        (id != 0).then(|| {
            Function(unsafe {
                LLVMGetIntrinsicDeclaration(self.raw(), id, raw_slice(overloads), overloads.len())
            })
        })
    }

    pub fn global(self, name: &str) -> Option<Value> {
        Value::from_raw(unsafe { LLVMGetNamedGlobal(self.raw(), c_string(name).as_ptr()) })
    }

    /// Adds a constant that only this module sees, and returns its address.
    pub fn add_private_constant(self, name: &str, contents: Value) -> Value {
        let global = self.add_global(name, contents, LLVMLinkage::LLVMPrivateLinkage);
        unsafe { LLVMSetGlobalConstant(global.raw(), 1) };
        global
    }

    pub(super) fn add_global(self, name: &str, contents: Value, linkage: LLVMLinkage) -> Value {
        unsafe {
            let global = LLVMAddGlobal(self.raw(), contents.ty().raw(), c_string(name).as_ptr());
            LLVMSetInitializer(global, contents.raw());
            LLVMSetLinkage(global, linkage);
            Value(global)
        }
    }

    fn layout(self) -> LLVMTargetDataRef {
        unsafe { LLVMGetModuleDataLayout(self.raw()) }
    }

    /// The bytes between two elements of an array of `ty`. Unsized and scalable types have none.
    pub fn alloc_size(self, ty: Type) -> Option<u64> {
        unsafe { hedra_ir_has_fixed_size(ty.raw()).then(|| LLVMABISizeOfType(self.layout(), ty.raw())) }
    }

    pub fn size_in_bits(self, ty: Type) -> Option<u64> {
        unsafe { hedra_ir_has_fixed_size(ty.raw()).then(|| LLVMSizeOfTypeInBits(self.layout(), ty.raw())) }
    }

    /// The integer as wide as a pointer of the default address space.
    pub fn pointer_sized_int(self) -> Type {
        Type(unsafe { LLVMIntPtrTypeInContext(self.context().raw(), self.layout()) })
    }
}

//! Edits of whole functions and modules that generated code needs.

use llvm_sys::core::*;
use llvm_sys::prelude::*;
use llvm_sys::{LLVMAttributeFunctionIndex, LLVMLinkage};

use super::{Function, Module, Value, raw_slice};

unsafe extern "C" {
    fn hedra_ir_promote(function: LLVMValueRef, slots: *mut LLVMValueRef, count: usize);
    fn hedra_ir_hide_memory_effects(call: LLVMValueRef);
    fn hedra_ir_run_at_start(function: LLVMValueRef);
    fn hedra_ir_run_at_exit(function: LLVMValueRef);
    fn hedra_ir_adopt_debug_locations(function: LLVMValueRef, parent: LLVMValueRef);
}

// SAFETY, for this file: handles name live objects, and kinds are checked here or in the bridge.
impl Function {
    /// Turns those of `slots` that are this function's and are only loaded and stored into SSA values.
    /// Their handles, and those of their loads and stores, must not be used again.
    pub fn promote_to_registers(self, slots: &[Value]) {
        unsafe { hedra_ir_promote(self.raw(), raw_slice(slots), slots.len()) }
    }

    /// Has the program call this function before `main`.
    pub fn run_at_start(self) {
        unsafe { hedra_ir_run_at_start(self.raw()) }
    }

    /// Has the program call this function when it exits.
    pub fn run_at_exit(self) {
        unsafe { hedra_ir_run_at_exit(self.raw()) }
    }

    /// Gives code that was written with `parent`'s debug locations a subprogram of its own.
    pub fn adopt_debug_locations(self, parent: Function) {
        unsafe { hedra_ir_adopt_debug_locations(self.raw(), parent.raw()) }
    }

    /// Deletes a function that nothing uses. Its handles must not be used again.
    pub fn erase(self) {
        if self.as_value().users().is_empty() {
            unsafe { super::erased::erase(self.raw()) }
        }
    }
}

impl Value {
    /// Says of a call that it touches no memory that the program can see.
    pub fn hide_memory_effects(self) {
        if self.is_call() {
            unsafe { hedra_ir_hide_memory_effects(self.0) }
        }
    }

    /// Takes one of LLVM's own attributes off a function or a call. Returns whether it was there.
    pub fn remove_attribute(self, name: &str) -> bool {
        self.remove_attribute_at(LLVMAttributeFunctionIndex, name)
    }

    /// Takes one of LLVM's own attributes off all parameters of a function or a call. Returns whether any had it.
    pub fn remove_parameter_attribute(self, name: &str) -> bool {
        let count = self.as_function().map_or_else(|| self.arguments(), Function::arguments).len() as u32;
        (1..=count).filter(|&index| self.remove_attribute_at(index, name)).count() > 0
    }

    /// Whether this is a call that has one of LLVM's own attributes itself, whatever its callee has.
    pub fn has_call_attribute(self, name: &str) -> bool {
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
            self.is_call()
                && !LLVMGetCallSiteEnumAttribute(self.0, LLVMAttributeFunctionIndex, kind).is_null()
        }
    }

    fn remove_attribute_at(self, index: u32, name: &str) -> bool {
        let name = crate::version::attribute_name(name);
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
            if self.as_function().is_some() && !LLVMGetEnumAttributeAtIndex(self.raw(), index, kind).is_null()
            {
                LLVMRemoveEnumAttributeAtIndex(self.raw(), index, kind);
                true
            } else if self.is_call() && !LLVMGetCallSiteEnumAttribute(self.raw(), index, kind).is_null() {
                LLVMRemoveCallSiteEnumAttribute(self.raw(), index, kind);
                true
            } else {
                false
            }
        }
    }
}

impl Module {
    /// Adds a variable that only this module sees, and returns its address.
    pub fn add_internal_variable(self, name: &str, initial: Value) -> Value {
        self.add_global(name, initial, LLVMLinkage::LLVMInternalLinkage)
    }

    /// The address of a variable that all modules of a program share, which is added if this one lacks it.
    pub fn shared_variable(self, name: &str, initial: Value) -> Value {
        self.global(name).unwrap_or_else(|| self.add_global(name, initial, LLVMLinkage::LLVMWeakAnyLinkage))
    }
}

//! Functions and their attributes.

use std::iter::successors;

use llvm_sys::core::*;
use llvm_sys::prelude::*;
use llvm_sys::{LLVMAttributeFunctionIndex as ON_FUNCTION, LLVMLinkage};

use super::bridge::hedra_ir_verify;
use super::{Block, Context, Module, Type, Value, c_string, copy_text, take_message};

handle! {
    /// A function of some module, with or without a body.
    Function(LLVMValueRef)
}

// SAFETY, for this file: handles name live functions, and every function is in a module.
impl Function {
    pub fn as_value(self) -> Value {
        Value(self.raw())
    }

    pub fn name(self) -> String {
        self.as_value().name()
    }

    pub fn module(self) -> Module {
        Module(unsafe { LLVMGetGlobalParent(self.raw()) })
    }

    pub fn context(self) -> Context {
        self.module().context()
    }

    pub fn function_type(self) -> Type {
        Type(unsafe { LLVMGlobalGetValueType(self.raw()) })
    }

    pub fn is_declaration(self) -> bool {
        unsafe { LLVMIsDeclaration(self.raw()) != 0 }
    }

    pub fn arguments(self) -> Vec<Value> {
        unsafe {
            (0..LLVMCountParams(self.raw())).map(|index| Value(LLVMGetParam(self.raw(), index))).collect()
        }
    }

    pub fn entry(self) -> Option<Block> {
        Block::from_raw(unsafe { LLVMGetFirstBasicBlock(self.raw()) })
    }

    /// The blocks in the order of their layout.
    pub fn blocks(self) -> Vec<Block> {
        successors(self.entry(), |block| Block::from_raw(unsafe { LLVMGetNextBasicBlock(block.raw()) }))
            .collect()
    }

    pub fn append_block(self, name: &str) -> Block {
        Block(unsafe {
            LLVMAppendBasicBlockInContext(self.context().raw(), self.raw(), c_string(name).as_ptr())
        })
    }

    /// Whether the function has an attribute, one of LLVM's own (`optnone`) or a quoted one.
    pub fn has_attribute(self, name: &str) -> bool {
        let kind = unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) };
        let built_in =
            kind != 0 && !unsafe { LLVMGetEnumAttributeAtIndex(self.raw(), ON_FUNCTION, kind) }.is_null();
        built_in || self.string_attribute(name).is_some()
    }

    /// The value of a quoted attribute such as `"target-cpu"`.
    pub fn string_attribute(self, name: &str) -> Option<String> {
        let mut length = 0;
        unsafe {
            let found = LLVMGetStringAttributeAtIndex(
                self.raw(),
                ON_FUNCTION,
                name.as_ptr().cast(),
                name.len() as u32,
            );
            (!found.is_null())
                .then(|| copy_text(LLVMGetStringAttributeValue(found, &mut length), length as usize))
        }
    }

    pub fn set_string_attribute(self, name: &str, value: &str) {
        unsafe {
            let attribute = LLVMCreateStringAttribute(
                self.context().raw(),
                name.as_ptr().cast(),
                name.len() as u32,
                value.as_ptr().cast(),
                value.len() as u32,
            );
            LLVMAddAttributeAtIndex(self.raw(), ON_FUNCTION, attribute);
        }
    }

    /// Hides the function from other modules.
    pub fn make_internal(self) {
        unsafe { LLVMSetLinkage(self.raw(), LLVMLinkage::LLVMInternalLinkage) }
    }

    /// What LLVM's verifier finds wrong with the body, if anything.
    pub fn verify(self) -> Result<(), String> {
        if self.is_declaration() {
            return Ok(());
        }
        let complaints = unsafe { take_message(hedra_ir_verify(self.raw())) };
        if complaints.is_empty() { Ok(()) } else { Err(complaints) }
    }
}

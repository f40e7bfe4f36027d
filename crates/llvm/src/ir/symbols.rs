//! How a function or a name meets the linker and the back end: linkage, sections and attributes.

use llvm_sys::core::*;
use llvm_sys::{LLVMAttributeFunctionIndex as ON_FUNCTION, LLVMLinkage};

use super::{Function, Module, Type, Value, c_string, copy_text};

// SAFETY, for this file: handles name live objects, and the list of attributes has the length that LLVM gave.
impl Function {
    /// The names of its quoted attributes, such as `target-cpu`.
    pub fn string_attribute_names(self) -> Vec<String> {
        unsafe {
            let mut all =
                vec![std::ptr::null_mut(); LLVMGetAttributeCountAtIndex(self.raw(), ON_FUNCTION) as usize];
            LLVMGetAttributesAtIndex(self.raw(), ON_FUNCTION, all.as_mut_ptr());
            let name = |attribute| {
                let mut length = 0;
                copy_text(LLVMGetStringAttributeKind(attribute, &mut length), length as usize)
            };
            all.into_iter().filter(|&attribute| LLVMIsStringAttribute(attribute) != 0).map(name).collect()
        }
    }

    /// Takes over one of LLVM's own attributes, with its argument, if `other` has it.
    pub fn copy_attribute_from(self, other: Function, name: &str) {
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len());
            let attribute = LLVMGetEnumAttributeAtIndex(other.raw(), ON_FUNCTION, kind);
            if kind != 0 && !attribute.is_null() {
                LLVMAddAttributeAtIndex(self.raw(), ON_FUNCTION, attribute);
            }
        }
    }

    /// Gives the function an unwind table that is exact at every instruction, unless it has some table already.
    pub fn ask_for_unwind_table(self) {
        const NAME: &str = "uwtable";
        const ASYNCHRONOUS: u64 = 2;
        if !self.has_attribute(NAME) {
            unsafe {
                let kind = LLVMGetEnumAttributeKindForName(NAME.as_ptr().cast(), NAME.len());
                let attribute = LLVMCreateEnumAttribute(self.context().raw(), kind, ASYNCHRONOUS);
                LLVMAddAttributeAtIndex(self.raw(), ON_FUNCTION, attribute);
            }
        }
    }

    pub fn copy_section_from(self, other: Function) {
        unsafe {
            let section = LLVMGetSection(other.raw());
            if !section.is_null() {
                LLVMSetSection(self.raw(), section);
            }
        }
    }

    /// Lets the program link without this declared function, whose address is then null.
    pub fn make_weak_reference(self) {
        if self.is_declaration() {
            unsafe { LLVMSetLinkage(self.raw(), LLVMLinkage::LLVMExternalWeakLinkage) }
        }
    }

    pub fn is_weak_reference(self) -> bool {
        unsafe { LLVMGetLinkage(self.raw()) == LLVMLinkage::LLVMExternalWeakLinkage }
    }
}

impl Module {
    /// The function, variable, alias or indirect function of this name.
    pub fn symbol(self, name: &str) -> Option<Value> {
        let text = c_string(name);
        let alias =
            || Value::from_raw(unsafe { LLVMGetNamedGlobalAlias(self.raw(), text.as_ptr(), name.len()) });
        let resolved =
            || Value::from_raw(unsafe { LLVMGetNamedGlobalIFunc(self.raw(), text.as_ptr(), name.len()) });
        self.function(name).map(Function::as_value).or(self.global(name)).or_else(alias).or_else(resolved)
    }
}

impl Type {
    /// The address space of a pointer type.
    pub fn address_space(self) -> Option<u32> {
        self.is_pointer().then(|| unsafe { LLVMGetPointerAddressSpace(self.raw()) })
    }
}

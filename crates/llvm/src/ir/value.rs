//! What all values share: a type, a name, operands and users.

use std::fmt;
use std::iter::successors;

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use super::bridge::*;
use super::{Function, Type, copy_text, raw_slice, take_message};

handle! {
    /// An instruction, an argument, a constant or a global.
    Value(LLVMValueRef)
}

// SAFETY, for this file: handles name live values, and `is` is asked before anything that depends on a class.
impl Value {
    pub(super) fn is(self, class: unsafe extern "C" fn(LLVMValueRef) -> LLVMValueRef) -> bool {
        !unsafe { class(self.raw()) }.is_null()
    }

    pub fn ty(self) -> Type {
        Type(unsafe { LLVMTypeOf(self.raw()) })
    }

    /// The name without `%` or `@`; empty for a numbered value.
    pub fn name(self) -> String {
        let mut length = 0;
        unsafe { copy_text(LLVMGetValueName2(self.raw(), &mut length), length) }
    }

    /// Names an instruction with a result, an argument or a global.
    pub fn set_name(self, name: &str) {
        if !self.ty().is_void() {
            unsafe { LLVMSetValueName2(self.raw(), name.as_ptr().cast(), name.len()) }
        }
    }

    /// As an operand is written, without its type: `%x`, `@g`, `3`.
    pub fn operand_text(self) -> String {
        unsafe { take_message(hedra_ir_print_operand(self.raw())) }
    }

    pub fn is_instruction(self) -> bool {
        self.is(LLVMIsAInstruction)
    }

    pub fn is_argument(self) -> bool {
        self.is(LLVMIsAArgument)
    }

    /// Globals and functions are constants too.
    pub fn is_constant(self) -> bool {
        self.is(LLVMIsAConstant)
    }

    pub fn is_constant_expression(self) -> bool {
        self.is(LLVMIsAConstantExpr)
    }

    /// `undef` or `poison`.
    pub fn is_undef(self) -> bool {
        self.is(LLVMIsAUndefValue)
    }

    /// Zero of any type, or the null pointer.
    pub fn is_null(self) -> bool {
        unsafe { LLVMIsNull(self.raw()) != 0 }
    }

    pub fn is_const_int(self) -> bool {
        self.is(LLVMIsAConstantInt) && self.ty().is_int()
    }

    /// An integer constant read as signed (`i1 true` is -1), if it fits.
    pub fn as_int(self) -> Option<i64> {
        let mut value = 0;
        (self.is_const_int() && unsafe { hedra_ir_int_value(self.raw(), &mut value) }).then_some(value)
    }

    pub fn as_function(self) -> Option<Function> {
        self.is(LLVMIsAFunction).then_some(Function(self.raw()))
    }

    /// A vector of these constants.
    pub fn const_vector(lanes: &[Value]) -> Option<Value> {
        let ty = lanes.first()?.ty();
        let uniform = lanes.iter().all(|lane| lane.is_constant() && lane.ty() == ty);
        uniform.then(|| Value(unsafe { LLVMConstVector(raw_slice(lanes), lanes.len() as u32) }))
    }

    pub fn operand_count(self) -> usize {
        if self.is(LLVMIsAUser) { unsafe { LLVMGetNumOperands(self.raw()) as usize } } else { 0 }
    }

    pub fn operand(self, index: usize) -> Option<Value> {
        (index < self.operand_count())
            .then(|| Value::from_raw(unsafe { LLVMGetOperand(self.raw(), index as u32) }))?
    }

    /// All operands, which for a call end with the callee and for a branch include its targets.
    pub fn operands(self) -> Vec<Value> {
        let operand = |index| Value::from_raw(unsafe { LLVMGetOperand(self.raw(), index) });
        (0..self.operand_count() as u32).filter_map(operand).collect()
    }

    /// Changes an operand of an instruction.
    pub fn set_operand(self, index: usize, operand: Value) {
        if self.is_instruction() && index < self.operand_count() {
            unsafe { LLVMSetOperand(self.raw(), index as u32, operand.raw()) }
        }
    }

    /// Changes every operand of an instruction that is `from`.
    pub fn replace_operand(self, from: Value, to: Value) {
        for index in (0..self.operand_count()).filter(|&index| self.operand(index) == Some(from)) {
            self.set_operand(index, to);
        }
    }

    /// The user of each use, so one that uses the value twice comes twice. Plain constants have none.
    pub fn users(self) -> Vec<Value> {
        if !unsafe { hedra_ir_has_use_list(self.raw()) } {
            return Vec::new();
        }
        let present = |raw: LLVMUseRef| (!raw.is_null()).then_some(raw);
        successors(present(unsafe { LLVMGetFirstUse(self.raw()) }), |&raw| {
            present(unsafe { LLVMGetNextUse(raw) })
        })
        .map(|raw| Value(unsafe { LLVMGetUser(raw) }))
        .collect()
    }

    /// Replaces every use of an instruction or an argument by another value of its type.
    pub fn replace_all_uses_with(self, other: Value) {
        if (self.is_instruction() || self.is_argument()) && self != other && self.ty() == other.ty() {
            unsafe { LLVMReplaceAllUsesWith(self.raw(), other.raw()) }
        }
    }
}

/// The whole value as in IR text; an instruction is indented by two spaces.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&unsafe { take_message(LLVMPrintValueToString(self.raw())) })
    }
}

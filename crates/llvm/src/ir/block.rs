//! Basic blocks and the edges between them.

use std::iter::successors;

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use super::{Function, Value, c_string};

handle! {
    /// A basic block of some function.
    Block(LLVMBasicBlockRef)
}

// SAFETY, for this file: handles name live blocks, and every block is in a function.
impl Block {
    pub fn as_value(self) -> Value {
        Value(unsafe { LLVMBasicBlockAsValue(self.raw()) })
    }

    /// The name without `%`; empty for a numbered block.
    pub fn name(self) -> String {
        self.as_value().name()
    }

    pub fn set_name(self, name: &str) {
        self.as_value().set_name(name);
    }

    /// As a branch names it: `%for.body`, `%3`.
    pub fn operand_text(self) -> String {
        self.as_value().operand_text()
    }

    pub fn function(self) -> Function {
        Function(unsafe { LLVMGetBasicBlockParent(self.raw()) })
    }

    pub fn first_instruction(self) -> Option<Value> {
        Value::from_raw(unsafe { LLVMGetFirstInstruction(self.raw()) })
    }

    pub fn instructions(self) -> Vec<Value> {
        self.walk().collect()
    }

    pub fn phis(self) -> Vec<Value> {
        self.walk().take_while(|inst| inst.is_phi()).collect()
    }

    pub fn first_non_phi(self) -> Option<Value> {
        self.walk().find(|inst| !inst.is_phi())
    }

    fn walk(self) -> impl Iterator<Item = Value> {
        successors(self.first_instruction(), |inst| {
            Value::from_raw(unsafe { LLVMGetNextInstruction(inst.raw()) })
        })
    }

    pub fn terminator(self) -> Option<Value> {
        Value::from_raw(unsafe { LLVMGetBasicBlockTerminator(self.raw()) })
    }

    /// The target of each edge that leaves.
    pub fn successors(self) -> Vec<Block> {
        self.terminator().map(Value::successors).unwrap_or_default()
    }

    /// The source of each edge that enters, in LLVM's order.
    pub fn predecessors(self) -> Vec<Block> {
        self.as_value()
            .users()
            .into_iter()
            .filter(|user| user.is_terminator())
            .filter_map(Value::block)
            .collect()
    }

    /// Sends this block's edges to `from` to `to` instead. No phi changes.
    pub fn replace_successor(self, from: Block, to: Block) {
        if let Some(terminator) = self.terminator() {
            terminator.replace_operand(from.as_value(), to.as_value());
        }
    }

    /// A new empty block, laid out before this one.
    pub fn insert_before(self, name: &str) -> Block {
        let context = self.function().context();
        Block(unsafe { LLVMInsertBasicBlockInContext(context.raw(), self.raw(), c_string(name).as_ptr()) })
    }

    /// Lays this block out after `other`.
    pub fn move_after(self, other: Block) {
        unsafe { LLVMMoveBasicBlockAfter(self.raw(), other.raw()) }
    }

    /// Deletes a block that nothing outside it branches to. Its handles must not be used again.
    pub fn erase(self) {
        self.instructions().into_iter().rev().for_each(Value::erase);
        if self.as_value().users().is_empty() {
            unsafe { super::erased::erase(self.as_value().raw()) }
        }
    }
}

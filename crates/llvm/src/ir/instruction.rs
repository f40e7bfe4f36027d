//! What only instructions have.

use llvm_sys::core::*;
use llvm_sys::prelude::*;

use super::bridge::*;
use super::{Block, Function, Metadata, Opcode, Predicate, Type, Value, c_string, copy_text};

/// Defines yes-or-no questions that the bridge answers for instructions. Other values answer no.
macro_rules! questions {
    ($($(#[$doc:meta])* $name:ident = $raw:ident;)*) => {$(
        $(#[$doc])*
        pub fn $name(self) -> bool {
            self.is_instruction() && unsafe { $raw(self.raw()) }
        }
    )*};
}

// SAFETY, for this file: handles name live values, and each method first checks the kind that it needs.
impl Value {
    /// Tells which successors of a terminator are likely, as `__builtin_expect` does.
    pub fn expect_successors(self, is_likely: impl IntoIterator<Item = bool>) {
        let context = self.ty().context();
        let weight =
            |is_likely| Metadata::constant(context.int_type(32).const_int(if is_likely { 2000 } else { 1 }));
        let operands =
            [context.metadata_string("branch_weights")].into_iter().chain(is_likely.into_iter().map(weight));
        self.set_metadata("prof", Some(context.metadata_node(&Vec::from_iter(operands))));
    }

    questions! {
        may_read_memory = hedra_ir_may_read;
        may_write_memory = hedra_ir_may_write;
        /// Whether it may write memory, throw or not return.
        has_side_effects = hedra_ir_has_side_effects;
        is_volatile = hedra_ir_is_volatile;
        is_atomic = hedra_ir_is_atomic;
        is_eh_pad = hedra_ir_is_eh_pad;
        /// Whether it may run where the program would not have run it.
        is_speculatable = hedra_ir_is_speculatable;
        /// Whether its result is known to be neither `undef` nor poison.
        is_well_defined = hedra_ir_is_well_defined;
        has_nsw = hedra_ir_has_nsw;
        has_nuw = hedra_ir_has_nuw;
    }

    pub fn opcode(self) -> Option<Opcode> {
        self.is_instruction().then(|| Opcode::from_raw(unsafe { LLVMGetInstructionOpcode(self.raw()) }))
    }

    /// Whether this is an instruction that does `opcode`.
    pub fn is_a(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    pub fn is_phi(self) -> bool {
        self.is_a(Opcode::Phi)
    }

    pub fn is_terminator(self) -> bool {
        self.is(LLVMIsATerminatorInst)
    }

    /// The block that holds an instruction.
    pub fn block(self) -> Option<Block> {
        self.is_instruction().then(|| Block::from_raw(unsafe { LLVMGetInstructionParent(self.raw()) }))?
    }

    /// The instruction after this one in its block.
    pub fn next(self) -> Option<Value> {
        self.block().and_then(|_| Value::from_raw(unsafe { LLVMGetNextInstruction(self.raw()) }))
    }

    pub fn predicate(self) -> Option<Predicate> {
        self.is_a(Opcode::ICmp).then(|| Predicate::from_raw(unsafe { LLVMGetICmpPredicate(self.raw()) }))
    }

    /// Whether the instruction's fast-math flags allow it to be reassociated.
    pub fn allows_reassociation(self) -> bool {
        self.fast_math_flags() & llvm_sys::LLVMFastMathAllowReassoc != 0
    }

    /// Whether they allow it to be fused into a multiply-add.
    pub fn allows_contraction(self) -> bool {
        self.fast_math_flags() & llvm_sys::LLVMFastMathAllowContract != 0
    }

    pub fn forbid_contraction(self) {
        if self.allows_contraction() {
            self.edit(hedra_ir_forbid_contraction);
        }
    }

    pub fn fast_math_flags(self) -> llvm_sys::LLVMFastMathFlags {
        let has_flags = self.is_instruction() && unsafe { LLVMCanValueUseFastMathFlags(self.raw()) != 0 };
        if has_flags { unsafe { LLVMGetFastMathFlags(self.raw()) } } else { 0 }
    }

    /// The address of a load or a store, or the base of a `getelementptr`.
    pub fn pointer_operand(self) -> Option<Value> {
        match self.opcode()? {
            Opcode::Load | Opcode::GetElementPtr => self.operand(0),
            Opcode::Store => self.operand(1),
            _ => None,
        }
    }

    /// The value that a store writes.
    pub fn stored_value(self) -> Option<Value> {
        self.is_a(Opcode::Store).then(|| self.operand(0))?
    }

    /// The type that a load reads or a store writes.
    pub fn accessed_type(self) -> Option<Type> {
        if self.is_a(Opcode::Load) { Some(self.ty()) } else { self.stored_value().map(Value::ty) }
    }

    /// The type that a `getelementptr` indexes into.
    pub fn gep_source_type(self) -> Option<Type> {
        self.is_a(Opcode::GetElementPtr).then(|| Type(unsafe { LLVMGetGEPSourceElementType(self.raw()) }))
    }

    pub fn allocated_type(self) -> Option<Type> {
        self.is_a(Opcode::Alloca).then(|| Type(unsafe { LLVMGetAllocatedType(self.raw()) }))
    }

    /// The alignment of a load, a store or an `alloca`.
    pub fn alignment(self) -> Option<u32> {
        matches!(self.opcode()?, Opcode::Load | Opcode::Store | Opcode::Alloca)
            .then(|| unsafe { LLVMGetAlignment(self.raw()) })
    }

    pub fn set_alignment(self, bytes: u32) {
        if self.alignment().is_some() && bytes.is_power_of_two() {
            unsafe { LLVMSetAlignment(self.raw(), bytes) }
        }
    }

    /// Whether this is a `call`, an `invoke` or a `callbr`.
    pub fn is_call(self) -> bool {
        matches!(self.opcode(), Some(Opcode::Call | Opcode::Invoke | Opcode::CallBr))
    }

    /// The function that a direct call names.
    pub fn called_function(self) -> Option<Function> {
        self.is_call().then(|| Value(unsafe { LLVMGetCalledValue(self.raw()) }).as_function())?
    }

    pub fn arguments(self) -> Vec<Value> {
        let count = if self.is_call() { unsafe { LLVMGetNumArgOperands(self.raw()) } } else { 0 };
        (0..count as usize).filter_map(|index| self.operand(index)).collect()
    }

    /// The intrinsic that is called, without its types: `llvm.memcpy`.
    pub fn intrinsic_name(self) -> Option<String> {
        let mut length = 0;
        self.is(LLVMIsAIntrinsicInst)
            .then(|| unsafe { copy_text(hedra_ir_intrinsic_name(self.raw(), &mut length), length) })
    }

    /// The value that a phi takes from each predecessor.
    pub fn incoming(self) -> Vec<(Value, Block)> {
        let count = if self.is_phi() { unsafe { LLVMCountIncoming(self.raw()) } } else { 0 };
        let edge = |i| unsafe {
            (Value(LLVMGetIncomingValue(self.raw(), i)), Block(LLVMGetIncomingBlock(self.raw(), i)))
        };
        (0..count).map(edge).collect()
    }

    pub fn incoming_from(self, block: Block) -> Option<Value> {
        self.incoming().into_iter().find(|&(_, from)| from == block).map(|(value, _)| value)
    }

    pub fn add_incoming(self, value: Value, block: Block) {
        if self.is_phi() {
            unsafe { LLVMAddIncoming(self.raw(), &mut value.raw(), &mut block.raw(), 1) }
        }
    }

    /// Removes all of a phi's entries for `block`.
    pub fn remove_incoming(self, block: Block) {
        if self.is_phi() {
            unsafe { hedra_ir_remove_incoming(self.raw(), block.raw()) }
        }
    }

    /// What a conditional branch, a `switch` or a `select` tests.
    pub fn condition(self) -> Option<Value> {
        match self.opcode()? {
            Opcode::Br if self.operand_count() == 3 => Some(Value(unsafe { LLVMGetCondition(self.raw()) })),
            Opcode::Switch | Opcode::Select => self.operand(0),
            _ => None,
        }
    }

    /// A terminator's targets: for a branch true then false, for a `switch` the default first.
    pub fn successors(self) -> Vec<Block> {
        let count = if self.is_terminator() { unsafe { LLVMGetNumSuccessors(self.raw()) } } else { 0 };
        (0..count).map(|index| Block(unsafe { LLVMGetSuccessor(self.raw(), index) })).collect()
    }

    /// The constant and the target of each case of a `switch`, without the default.
    pub fn switch_cases(self) -> Vec<(Value, Block)> {
        let targets = if self.is_a(Opcode::Switch) { self.successors() } else { Vec::new() };
        let case = |(index, block)| (Value(unsafe { hedra_ir_case_value(self.raw(), index as u32) }), block);
        targets.into_iter().skip(1).enumerate().map(case).collect()
    }

    /// A copy of an instruction that is in no block yet; see [`Builder::insert`](super::Builder::insert).
    pub fn clone_instruction(self) -> Option<Value> {
        self.is_instruction().then(|| Value(unsafe { LLVMInstructionClone(self.raw()) }))
    }

    /// Deletes an instruction, leaving poison to any user. Its handle must not be used again.
    pub fn erase(self) {
        if self.block().is_some() {
            if !self.users().is_empty() {
                self.replace_all_uses_with(self.ty().poison());
            }
            unsafe { super::erased::erase(self.raw()) }
        }
    }

    pub fn move_before(self, next: Value) {
        if self.block().is_some() && next.block().is_some() {
            unsafe { hedra_ir_move_before(self.raw(), next.raw()) }
        }
    }

    /// Moves this instruction and those after it to a new block, which the old one branches to.
    pub fn split_block_before(self, name: &str) -> Option<Block> {
        self.block()?.terminator()?;
        (!self.is_phi() && !self.is_eh_pad())
            .then(|| Block(unsafe { hedra_ir_split_before(self.raw(), c_string(name).as_ptr()) }))
    }

    /// Drops `nsw`, `inbounds`, `!range` and whatever else can make the result poison.
    pub fn drop_poison_flags(self) {
        self.edit(hedra_ir_drop_poison_flags);
    }

    /// Drops `!noundef`, `!tbaa` and whatever else held only where the instruction first stood.
    pub fn drop_position_facts(self) {
        self.edit(hedra_ir_drop_ub_hints);
    }

    /// Takes over the wrapping, exactness and fast-math flags of `other`.
    pub fn copy_flags_from(self, other: Value) {
        if self.is_instruction() && other.is_instruction() {
            unsafe { hedra_ir_copy_flags(self.raw(), other.raw()) }
        }
    }

    fn edit(self, edit: unsafe extern "C" fn(LLVMValueRef)) {
        if self.is_instruction() {
            unsafe { edit(self.raw()) }
        }
    }
}

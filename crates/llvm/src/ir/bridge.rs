//! Declarations of `bridge/ir.cpp`.

use std::ffi::c_char;

use llvm_sys::prelude::*;

unsafe extern "C" {
    pub fn hedra_ir_print_operand(value: LLVMValueRef) -> *mut c_char;
    pub fn hedra_ir_print_type(ty: LLVMTypeRef) -> *mut c_char;
    pub fn hedra_ir_verify(function: LLVMValueRef) -> *mut c_char;
    pub fn hedra_ir_has_fixed_size(ty: LLVMTypeRef) -> bool;
    pub fn hedra_ir_int_value(constant: LLVMValueRef, value: &mut i64) -> bool;
    pub fn hedra_ir_has_use_list(value: LLVMValueRef) -> bool;
    pub fn hedra_ir_may_read(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_may_write(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_has_side_effects(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_is_volatile(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_is_atomic(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_is_eh_pad(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_is_speculatable(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_is_well_defined(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_has_nsw(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_has_nuw(inst: LLVMValueRef) -> bool;
    pub fn hedra_ir_drop_poison_flags(inst: LLVMValueRef);
    pub fn hedra_ir_drop_ub_hints(inst: LLVMValueRef);
    pub fn hedra_ir_forbid_contraction(inst: LLVMValueRef);
    pub fn hedra_ir_copy_flags(to: LLVMValueRef, from: LLVMValueRef);
    pub fn hedra_ir_move_before(inst: LLVMValueRef, next: LLVMValueRef);
    pub fn hedra_ir_intrinsic_name(call: LLVMValueRef, length: &mut usize) -> *const c_char;
    pub fn hedra_ir_remove_incoming(phi: LLVMValueRef, block: LLVMBasicBlockRef);
    pub fn hedra_ir_case_value(switch: LLVMValueRef, index: u32) -> LLVMValueRef;
    pub fn hedra_ir_split_before(inst: LLVMValueRef, name: *const c_char) -> LLVMBasicBlockRef;
    pub fn hedra_ir_distinct_node(
        context: LLVMContextRef,
        operands: *mut LLVMMetadataRef,
        count: usize,
        names_itself: bool,
    ) -> LLVMMetadataRef;
}

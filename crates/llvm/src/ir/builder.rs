//! Writing instructions.

use llvm_sys::core::*;
use llvm_sys::prelude::*;
use llvm_sys::{LLVMAtomicOrdering, LLVMAtomicRMWBinOp};

use super::{Block, Context, Function, Metadata, Opcode, Predicate, Type, Value, c_string, raw_slice};

/// Writes instructions at one place, folding those whose operands are constants.
///
/// Operands must have the types that the instruction asks for, as LLVM's verifier would check.
pub struct Builder {
    raw: LLVMBuilderRef,
    context: Context,
}

/// Calls one of the C API's `LLVMBuild*` functions that end with a name.
macro_rules! build {
    ($builder:ident.$function:ident($($argument:expr),*; $name:expr)) => {
        Value(unsafe { $function($builder.raw, $($argument,)* c_string($name).as_ptr()) })
    };
}

// SAFETY, for this file: handles name live objects, and a builder has a place from its creation on.
impl Builder {
    /// A builder that appends to `block`.
    pub fn at_end(block: Block) -> Builder {
        let context = block.function().context();
        let builder = Builder { raw: unsafe { LLVMCreateBuilderInContext(context.raw()) }, context };
        builder.move_to_end(block);
        builder
    }

    /// A builder that inserts before an instruction, with its debug location.
    pub fn before(next: Value) -> Option<Builder> {
        let builder = Builder::at_end(next.block()?);
        builder.move_before(next);
        Some(builder)
    }

    pub fn move_to_end(&self, block: Block) {
        unsafe { LLVMPositionBuilderAtEnd(self.raw, block.raw()) }
    }

    /// Inserts before an instruction from now on, with its debug location.
    pub fn move_before(&self, next: Value) {
        if next.block().is_some() {
            unsafe { LLVMPositionBuilderBeforeInstrAndDbgRecords(self.raw, next.raw()) };
            self.set_debug_location(next.debug_location());
        }
    }

    pub fn context(&self) -> Context {
        self.context
    }

    pub fn block(&self) -> Block {
        Block(unsafe { LLVMGetInsertBlock(self.raw) })
    }

    pub fn debug_location(&self) -> Option<Metadata> {
        Metadata::from_raw(unsafe { LLVMGetCurrentDebugLocation2(self.raw) })
    }

    pub fn set_debug_location(&self, location: Option<Metadata>) {
        unsafe {
            LLVMSetCurrentDebugLocation2(self.raw, location.map_or(std::ptr::null_mut(), |node| node.raw()))
        }
    }

    /// Places an instruction that is in no block. It keeps its own debug location.
    pub fn insert(&self, inst: Value, name: &str) -> Value {
        if inst.is_instruction() && inst.block().is_none() {
            let location = inst.debug_location();
            unsafe { LLVMInsertIntoBuilder(self.raw, inst.raw()) };
            inst.set_name(name);
            inst.set_debug_location(location);
        }
        inst
    }

    /// An operation for which [`Opcode::is_binary`] holds, without flags.
    pub fn binary(&self, opcode: Opcode, left: Value, right: Value, name: &str) -> Value {
        build!(self.LLVMBuildBinOp(opcode.raw(), left.raw(), right.raw(); name))
    }

    pub fn add_nsw(&self, left: Value, right: Value, name: &str) -> Value {
        build!(self.LLVMBuildNSWAdd(left.raw(), right.raw(); name))
    }

    pub fn sub_nsw(&self, left: Value, right: Value, name: &str) -> Value {
        build!(self.LLVMBuildNSWSub(left.raw(), right.raw(); name))
    }

    pub fn mul_nsw(&self, left: Value, right: Value, name: &str) -> Value {
        build!(self.LLVMBuildNSWMul(left.raw(), right.raw(); name))
    }

    pub fn exact_sdiv(&self, left: Value, right: Value, name: &str) -> Value {
        build!(self.LLVMBuildExactSDiv(left.raw(), right.raw(); name))
    }

    pub fn not(&self, value: Value, name: &str) -> Value {
        build!(self.LLVMBuildNot(value.raw(); name))
    }

    pub fn fneg(&self, value: Value, name: &str) -> Value {
        build!(self.LLVMBuildFNeg(value.raw(); name))
    }

    pub fn freeze(&self, value: Value, name: &str) -> Value {
        build!(self.LLVMBuildFreeze(value.raw(); name))
    }

    /// An operation for which [`Opcode::is_cast`] holds. A value that has the type already is returned.
    pub fn cast(&self, opcode: Opcode, value: Value, ty: Type, name: &str) -> Value {
        build!(self.LLVMBuildCast(opcode.raw(), value.raw(), ty.raw(); name))
    }

    pub fn sext_or_trunc(&self, value: Value, ty: Type, name: &str) -> Value {
        build!(self.LLVMBuildIntCast2(value.raw(), ty.raw(), 1; name))
    }

    pub fn zext_or_trunc(&self, value: Value, ty: Type, name: &str) -> Value {
        build!(self.LLVMBuildIntCast2(value.raw(), ty.raw(), 0; name))
    }

    pub fn icmp(&self, predicate: Predicate, left: Value, right: Value, name: &str) -> Value {
        build!(self.LLVMBuildICmp(predicate.raw(), left.raw(), right.raw(); name))
    }

    /// An `fcmp` with the predicate of the `fcmp` instruction `model`.
    pub fn fcmp_like(&self, model: Value, left: Value, right: Value, name: &str) -> Option<Value> {
        model.is_a(Opcode::FCmp).then(
            || build!(self.LLVMBuildFCmp(LLVMGetFCmpPredicate(model.raw()), left.raw(), right.raw(); name)),
        )
    }

    pub fn select(&self, condition: Value, then: Value, otherwise: Value, name: &str) -> Value {
        build!(self.LLVMBuildSelect(condition.raw(), then.raw(), otherwise.raw(); name))
    }

    pub fn phi(&self, ty: Type, name: &str) -> Value {
        build!(self.LLVMBuildPhi(ty.raw(); name))
    }

    pub fn alloca(&self, ty: Type, name: &str) -> Value {
        build!(self.LLVMBuildAlloca(ty.raw(); name))
    }

    /// A load with the type's natural alignment.
    pub fn load(&self, ty: Type, address: Value, name: &str) -> Value {
        build!(self.LLVMBuildLoad2(ty.raw(), address.raw(); name))
    }

    /// A store with the type's natural alignment.
    pub fn store(&self, value: Value, address: Value) -> Value {
        Value(unsafe { LLVMBuildStore(self.raw, value.raw(), address.raw()) })
    }

    /// A store that may race with others, and orders no access.
    pub fn atomic_store(&self, value: Value, address: Value) -> Value {
        let store = self.store(value, address);
        unsafe { LLVMSetOrdering(store.raw(), LLVMAtomicOrdering::LLVMAtomicOrderingMonotonic) };
        store
    }

    /// Adds to an integer in memory in one step, without ordering other accesses.
    pub fn atomic_add(&self, address: Value, amount: Value) -> Value {
        let (add, relaxed) =
            (LLVMAtomicRMWBinOp::LLVMAtomicRMWBinOpAdd, LLVMAtomicOrdering::LLVMAtomicOrderingMonotonic);
        Value(unsafe { LLVMBuildAtomicRMW(self.raw, add, address.raw(), amount.raw(), relaxed, 0) })
    }

    /// A `getelementptr` without `inbounds`.
    pub fn gep(&self, ty: Type, base: Value, indices: &[Value], name: &str) -> Value {
        build!(self.LLVMBuildGEP2(ty.raw(), base.raw(), raw_slice(indices), indices.len() as u32; name))
    }

    pub fn extract_value(&self, aggregate: Value, index: u32) -> Value {
        build!(self.LLVMBuildExtractValue(aggregate.raw(), index; ""))
    }

    pub fn insert_value(&self, aggregate: Value, member: Value, index: u32) -> Value {
        build!(self.LLVMBuildInsertValue(aggregate.raw(), member.raw(), index; ""))
    }

    pub fn extract_element(&self, vector: Value, lane: u32, name: &str) -> Value {
        build!(self.LLVMBuildExtractElement(vector.raw(), self.lane(lane).raw(); name))
    }

    pub fn insert_element(&self, vector: Value, element: Value, lane: u32, name: &str) -> Value {
        build!(self.LLVMBuildInsertElement(vector.raw(), element.raw(), self.lane(lane).raw(); name))
    }

    /// The element of a lane that is known only at run time.
    pub fn element_at(&self, vector: Value, lane: Value) -> Value {
        build!(self.LLVMBuildExtractElement(vector.raw(), lane.raw(); ""))
    }

    pub fn with_element_at(&self, vector: Value, element: Value, lane: Value) -> Value {
        build!(self.LLVMBuildInsertElement(vector.raw(), element.raw(), lane.raw(); ""))
    }

    /// Picks lanes from two vectors of one type, numbered through both.
    pub fn shuffle(&self, first: Value, second: Value, lanes: &[u32], name: &str) -> Value {
        let mask: Vec<Value> = lanes.iter().map(|&lane| self.lane(lane)).collect();
        build!(self.LLVMBuildShuffleVector(first.raw(), second.raw(), LLVMConstVector(raw_slice(&mask), mask.len() as u32); name))
    }

    /// A vector with `element` in every lane.
    pub fn splat(&self, element: Value, lanes: u32, name: &str) -> Value {
        let empty = element.ty().vector(lanes).poison();
        self.shuffle(self.insert_element(empty, element, 0, ""), empty, &vec![0; lanes as usize], name)
    }

    fn lane(&self, lane: u32) -> Value {
        self.context.int_type(32).const_int(lane.into())
    }

    pub fn call(&self, callee: Function, arguments: &[Value], name: &str) -> Value {
        self.call_as(callee.function_type(), callee, arguments, name)
    }

    /// Calls `callee` as a function of type `ty`, however the module declares it.
    pub fn call_as(&self, ty: Type, callee: Function, arguments: &[Value], name: &str) -> Value {
        let call = build!(self.LLVMBuildCall2(ty.raw(), callee.raw(), raw_slice(arguments), arguments.len() as u32; ""));
        call.set_name(name);
        call
    }

    /// Calls an intrinsic such as `llvm.smax`, given the types that it is overloaded on.
    pub fn intrinsic(
        &self,
        intrinsic: &str,
        overloads: &[Type],
        arguments: &[Value],
        name: &str,
    ) -> Option<Value> {
        let callee = self.block().function().module().intrinsic(intrinsic, overloads)?;
        Some(self.call(
            callee,
            &crate::version::intrinsic_arguments(self.context, intrinsic, arguments),
            name,
        ))
    }

    pub fn branch(&self, target: Block) -> Value {
        Value(unsafe { LLVMBuildBr(self.raw, target.raw()) })
    }

    pub fn branch_if(&self, condition: Value, then: Block, otherwise: Block) -> Value {
        Value(unsafe { LLVMBuildCondBr(self.raw, condition.raw(), then.raw(), otherwise.raw()) })
    }

    /// `cases` are constants with their targets.
    pub fn switch(&self, value: Value, default: Block, cases: &[(Value, Block)]) -> Value {
        let switch = unsafe { LLVMBuildSwitch(self.raw, value.raw(), default.raw(), cases.len() as u32) };
        cases
            .iter()
            .for_each(|(constant, target)| unsafe { LLVMAddCase(switch, constant.raw(), target.raw()) });
        Value(switch)
    }

    pub fn unreachable(&self) -> Value {
        Value(unsafe { LLVMBuildUnreachable(self.raw) })
    }

    pub fn return_value(&self, value: Value) -> Value {
        Value(unsafe { LLVMBuildRet(self.raw, value.raw()) })
    }

    pub fn return_void(&self) -> Value {
        Value(unsafe { LLVMBuildRetVoid(self.raw) })
    }
}

impl Drop for Builder {
    fn drop(&mut self) {
        unsafe { LLVMDisposeBuilder(self.raw) }
    }
}

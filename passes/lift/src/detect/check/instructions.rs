//! Checks the instructions between a block's start and its terminator.

use hedra_ir::{is_ignored_intrinsic, is_memory_intrinsic};
use hedra_llvm::ir::{Block, Opcode, Value};

use super::{Checked, Checker};
use crate::detect::Reason;
use crate::detect::errno::ErrorNumber;

impl Checker<'_> {
    pub(super) fn check_instruction(&mut self, instruction: Value) -> Checked {
        if self.needs_error_block(instruction) {
            return self.reject(Reason::ValueFromErrorBlock, instruction);
        }
        match instruction.opcode() {
            Some(Opcode::Call) => self.check_call(instruction),
            Some(Opcode::Alloca) => self.reject(Reason::Alloca, instruction),
            Some(Opcode::Load | Opcode::Store) if instruction.is_volatile() || instruction.is_atomic() => {
                self.reject(Reason::VolatileOrAtomic, instruction)
            }
            Some(Opcode::Load | Opcode::Store) => self.check_load_or_store(instruction),
            _ if instruction.is_eh_pad()
                || instruction.may_read_memory()
                || instruction.may_write_memory() =>
            {
                self.reject(Reason::UnknownInstruction, instruction)
            }
            _ => Ok(()),
        }
    }

    /// Error blocks are not modelled, so their values may reach only branches, by way of a phi.
    fn needs_error_block(&self, instruction: Value) -> bool {
        let mut sources = instruction.operands().into_iter().filter_map(Value::block);
        sources.any(|block| self.scope.is_error_block(block))
            && !(instruction.is_phi() && instruction.users().into_iter().all(Value::is_terminator))
    }

    fn check_call(&mut self, call: Value) -> Checked {
        let (analyses, options) = (self.scope.analyses, self.scope.options);
        if is_ignored_intrinsic(call) || self.scope.is_debug_call(call) || self.scope.only_sets_errno(call) {
            return Ok(());
        }
        if is_memory_intrinsic(call) {
            return self.check_memory_intrinsic(call);
        }
        // Moving a call that throws or hangs changes which stores are seen to have happened.
        if analyses.never_returns(call) || (options.strict && !analyses.always_continues(call)) {
            return self.reject(Reason::Call, call);
        }
        let effects = analyses.call_effects(call);
        if !effects.reads && !effects.writes {
            return Ok(());
        }
        let is_bounded = if effects.only_arguments { self.has_known_arrays(call) } else { !effects.writes };
        if !(options.allow_modref_calls && call.called_function().is_some() && is_bounded) {
            return self.reject(Reason::Call, call);
        }
        self.found.has_unknown_access = true;
        self.alias_sets.add_unknown(call);
        Ok(())
    }

    /// Calls that set `errno` may move if they all set it to one value, and nothing else can see or change it.
    pub(super) fn check_errno(&self, blocks: &[Block]) -> Checked {
        let instructions = blocks.iter().flat_map(|block| block.instructions());
        let (calls, others): (Vec<_>, Vec<_>) = instructions
            .filter(|&it| (it.may_read_memory() || it.may_write_memory()) && !is_ignored_intrinsic(it))
            .partition(|&it| self.scope.only_sets_errno(it));
        let mut so_far = ErrorNumber::Nothing;
        for call in calls {
            let Some(own) = self.scope.error_number(call).filter(|&it| it != ErrorNumber::Nothing) else {
                continue;
            };
            so_far = so_far.or(own);
            if so_far == ErrorNumber::Either
                || others.iter().any(|&access| self.scope.analyses.may_clobber(call, access))
            {
                return self.reject(Reason::Errno, call);
            }
        }
        Ok(())
    }

    /// Whether each pointer argument is null, or points into an array that is the same throughout the region.
    fn has_known_arrays(&self, call: Value) -> bool {
        let analyses = self.scope.analyses;
        call.arguments().into_iter().filter(|argument| argument.ty().is_pointer()).all(|pointer| {
            let address = analyses.scev_at(pointer, self.loop_of(call));
            let base = address.and_then(|address| analyses.pointer_base(address).as_unknown());
            base.is_some_and(|base| !self.scope.region.contains_value(base) || base.is_a(Opcode::Load))
        })
    }

    fn check_memory_intrinsic(&mut self, call: Value) -> Checked {
        if call.is_volatile() {
            return self.reject(Reason::VolatileOrAtomic, call);
        }
        let arguments = call.arguments();
        let pointers =
            arguments.iter().take(2).rev().filter(|pointer| pointer.ty().is_pointer() && !pointer.is_null());
        for &pointer in pointers {
            self.check_range_access(call, pointer)?;
        }
        let at = self.loop_of(call);
        let length = arguments.get(2).and_then(|&length| self.scope.analyses.scev_at(length, at));
        if length.is_some_and(|length| self.accept_affine(length, at)) {
            Ok(())
        } else {
            self.reject(Reason::Call, call)
        }
    }
}

//! What `std::copy` and `std::fill` leave in a nest: a `memmove`, or a length in bytes that need not be one of whole
//! elements. Under the guard they become calls that can be turned into loops.

use hedra_ir::is_memory_intrinsic;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Predicate, Value};

use crate::conceal::conceal;
use crate::guard::Guard;
use crate::guard::facts::entry_condition;
use crate::instructions_in;
use crate::runs::{Peers, array_of};

#[derive(Clone, Copy)]
pub(crate) struct ByteRun {
    call: Value,
    element_bytes: u64,
}

impl ByteRun {
    pub fn all_in(analyses: &Analyses, nest: Loop) -> Vec<Self> {
        let calls =
            instructions_in(nest).into_iter().filter(|&it| is_memory_intrinsic(it) && !it.is_volatile());
        calls.filter_map(|call| Self::of(analyses, nest, call)).collect()
    }

    fn of(analyses: &Analyses, nest: Loop, call: Value) -> Option<Self> {
        let [to, from, length, _] = call.arguments().try_into().ok()?;
        let is_plain = length.ty().int_bits() == Some(64) && (from.ty().is_pointer() || from.is_constant());
        (is_plain && array_of(analyses, to) != array_of(analyses, from)).then_some(())?;
        let element_bytes = Peers::of(analyses, nest, &[to, from])?.element_bytes;
        length
            .as_int()
            .is_none_or(|it| it.unsigned_abs() % element_bytes == 0)
            .then_some(Self { call, element_bytes })
    }
}

impl Guard<'_> {
    pub(crate) fn copy_whole_elements(&mut self, &ByteRun { call, element_bytes }: &ByteRun) -> Option<()> {
        let [to, from, length, _] = call.arguments().try_into().ok()?;
        self.facts_at(call.block()?)?;
        let (length, int) = (self.invariant(length)?, length.ty());
        // The library skips a copy of nothing.
        if let Some((branch, truth)) = entry_condition(call.block()?)
            && self.require_invariant(branch.condition()?, truth).is_some()
        {
            self.decide(branch, truth);
        }
        let (bytes, shift) = (self.builder.freeze(length, ""), int.const_int(element_bytes.ilog2().into()));
        let count =
            conceal(&self.builder, self.builder.binary(Opcode::LShr, bytes, shift, ""), "hedra.count");
        let whole = self.builder.binary(Opcode::Shl, count, shift, "");
        self.require_that(whole, Predicate::Eq, bytes);
        let mut callee = call.called_function()?;
        if call.intrinsic_name()? == "llvm.memmove" {
            self.require_apart([to, from], bytes, call.block()?)?;
            callee = callee.module().intrinsic("llvm.memcpy", &[to.ty(), from.ty(), int])?;
        }
        self.edit(call, move |_| {
            call.set_operand(2, whole);
            call.set_operand(call.operand_count() - 1, callee.as_value());
        });
        Some(())
    }
}

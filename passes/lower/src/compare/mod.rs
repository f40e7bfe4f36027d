//! `-hedra-verify-runtime`: the program runs both versions, and stops at the first result that differs.
//!
//! Before the new code, each element that may be written is entered in a log with its address and its contents.
//! After it, memory and the log swap contents, so the original starts from the same memory. After the original,
//! the two must agree. Where a check fails the log is empty, and nothing is compared.

mod log;
mod untouched;

use hedra_llvm::ir::{Block, Opcode, Predicate, Type, TypeKind, Value};
use hedra_scop::{ArrayId, Scop};

use crate::Result;
use crate::emitter::Emitter;
use crate::trace::Message;
use crate::versioning::before_terminator;
use log::{Log, NEW, SUBSCRIPTS};

/// The code that the generated code is compared with.
pub struct Original<'a> {
    /// The model before any pass changed it.
    pub scop: &'a Scop,
    /// Its file and lines, if they are known.
    pub lines: Option<String>,
}

/// The comparison of the arrays, in blocks that nothing reaches yet. The last has no terminator.
pub(crate) struct Comparison {
    log: Log,
    first: Block,
    last: Block,
}

impl Emitter<'_> {
    /// Writes, aside, the comparison of memory with what the log has kept.
    pub fn compare_with_log(&mut self, log: Log) -> Result<Comparison> {
        let (resumed, first) = (self.builder.block(), self.block("polly.compare"));
        self.enter(first);
        self.for_each_entry(&log, |this, section, position, address| {
            let array = &this.scop.arrays[section.array];
            let ty = this.ty(array.element)?;
            let mut name = Message::default().text(&log.heading).text(&this.array_name(section.array)?);
            for field in SUBSCRIPTS..SUBSCRIPTS + array.extents.len() {
                let subscript = this.load_anywhere(position.ty(), this.field(section, position, field));
                name = name.text("[").value(&this.builder, subscript).text("]");
            }
            let values = [address, this.field(section, position, NEW)].map(|at| this.load_anywhere(ty, at));
            this.expect_same(name, values, this.context.const_bool(true));
            Ok(())
        })?;
        let last = self.builder.block();
        self.builder.move_to_end(resumed);
        Ok(Comparison { log, first, last })
    }

    /// Sends the new code on to the original, and compares after that. `merge` joins the two versions.
    pub fn link_comparison(&mut self, comparison: &Comparison, exiting: Block, merge: Block) {
        let Comparison { log, first, last } = comparison;
        let Some(after) = merge.terminator().and_then(|end| end.split_block_before("polly.compared")) else {
            return;
        };
        merge.replace_successor(after, *first);
        self.builder.move_to_end(*last);
        for phi in merge.phis() {
            let Some((result, _)) = phi.incoming().into_iter().find(|&(_, from)| from == exiting) else {
                continue;
            };
            // A value that only passes through may be undefined, and would then differ from itself.
            if phi.incoming().into_iter().all(|(value, _)| value == result) {
                continue;
            }
            let slot = self.slot(phi.ty(), "polly.result");
            // In a loop, the slot's old value passes through other SCoPs, which may compare it in their turn.
            before_terminator(slot.block().unwrap_or(exiting)).store(phi.ty().zero(), slot);
            before_terminator(exiting).store(result, slot);
            let name =
                Message::default().text(&log.heading).text("a value that the loops leave in a variable");
            self.expect_same(name, [phi, self.reload(slot)], self.reload(log.is_filled));
        }
        self.release(Some(self.reload(log.block)));
        self.builder.branch(after);

        exiting.terminator().into_iter().for_each(Value::erase);
        self.builder.move_to_end(exiting);
        self.builder.branch_if(self.context.const_bool(true), self.fallback, merge);
    }

    /// Reports and aborts where it `matters` and the values differ. All NaNs are alike.
    fn expect_same(&self, name: Message, values: [Value; 2], matters: Value) {
        let (builder, [original, generated]) = (&self.builder, values.map(|value| self.frozen(value)));
        let mut is_wrong = builder.binary(Opcode::And, matters, self.differ(original, generated), "");
        if original.ty().is_float() {
            let is_number = |value: Value| {
                let every_class_but_nan = self.context.int_type(32).const_int(0x3fc);
                builder.intrinsic("llvm.is.fpclass", &[value.ty()], &[value, every_class_but_nan], "")
            };
            if let Some((one, other)) = is_number(original).zip(is_number(generated)) {
                is_wrong =
                    builder.binary(Opcode::And, is_wrong, builder.binary(Opcode::Or, one, other, ""), "");
            }
        }
        let [report, next] = ["polly.differs", "polly.agrees"].map(|name| self.block(name));
        builder.branch_if(is_wrong, report, next);
        self.enter(report);
        let message = name.text(" is ").exact_value(builder, original).text(" after the original code, but ");
        self.abort_with(message.exact_value(builder, generated).text(" after the generated code"));
        builder.branch(next);
        self.enter(next);
    }

    /// Compares bits. Values that cannot be cast to an integer, such as aggregates, pass.
    fn differ(&self, one: Value, other: Value) -> Value {
        let ty = one.ty();
        let is_number = |ty: Type| ty.is_int() || ty.is_float();
        let is_plain = ty.is_pointer()
            || is_number(ty)
            || matches!(ty.kind(), TypeKind::Vector { element, .. } if is_number(element));
        let Some(bits) = self.module.size_in_bits(ty).filter(|_| is_plain) else {
            return self.context.const_bool(false);
        };
        let opcode = if ty.is_pointer() { Opcode::PtrToInt } else { Opcode::BitCast };
        let [one, other] =
            [one, other].map(|it| self.builder.cast(opcode, it, self.context.int_type(bits as u32), ""));
        self.builder.icmp(Predicate::Ne, one, other, "")
    }

    fn array_name(&self, array: ArrayId) -> Result<String> {
        let base = self.base_of(array)?;
        let in_ir = Some(base.name()).filter(|name| !name.is_empty());
        Ok(base.variable_name().or(in_ir).unwrap_or_else(|| self.scop.arrays[array].name.clone()))
    }
}

//! Checks at run time that, of any number of spans of bytes, none that is written overlaps another.
//!
//! Each span is one 128-bit key, `start << 64 | length << 1 | is_written`. The keys are sorted, then swept once.

use hedra_llvm::ir::{Opcode, Predicate, Type, Value};

use crate::Result;
use crate::emitter::Emitter;
use crate::growth::Growth;
use crate::integer::{Int, Interval};
use crate::overlap::Span;

const KEY_BYTES: i128 = 16;

/// A list that generated code fills.
#[derive(Clone, Copy)]
pub(crate) struct Spans {
    keys: Value,
    /// Slots: how many keys there are, and whether all is well so far.
    count: Value,
    are_apart: Value,
}

impl Emitter<'_> {
    pub fn start_spans(&mut self, capacity: Int) -> Result<Spans> {
        let keys = self.allocate(self.mul(capacity, self.constant(KEY_BYTES)?)?)?;
        let count = self.variable(self.context.int_type(64).zero(), "polly.spans");
        Ok(Spans { keys, count, are_apart: self.variable(self.context.const_bool(true), "polly.apart") })
    }

    /// If the span wraps, the check fails.
    pub fn add_span(&self, spans: Spans, Span { base, first, end }: Span, is_written: bool) -> Result<()> {
        let (builder, key) = (&self.builder, self.key_type());
        let address = self.frozen(builder.cast(Opcode::PtrToInt, base, key, ""));
        let bits = self.module.size_in_bits(base.ty()).unwrap_or(0).min(64);
        let start = self.add(self.int_in(address, Interval::between(0.0, 2f64.powi(64)))?, first)?;
        let length = self.max(self.sub(end, first)?, self.constant(0)?)?;
        let [start, length] = [start, length].map(|it| builder.sext_or_trunc(it.value, key, ""));
        let end = builder.binary(Opcode::Add, start, length, "");
        self.expect(spans, self.context.const_bool(base.ty() == self.context.pointer_type()));
        for (value, limit) in [(start, 1 << bits), (end, 1 << bits), (length, 1 << 62)] {
            self.expect(spans, builder.icmp(Predicate::Ult, value, key.const_int(limit), ""));
        }

        let shifted = |value, by| builder.binary(Opcode::Shl, value, key.const_int(by), "");
        let span = builder.binary(Opcode::Or, shifted(start, 64), shifted(length, 1), "");
        let span = builder.binary(Opcode::Or, span, key.const_int(is_written.into()), "");
        let is_empty = builder.icmp(Predicate::Eq, length, key.zero(), "");
        let position = self.reload(spans.count);
        self.set_key(spans, position, builder.select(is_empty, key.zero(), span, ""));
        self.advance(spans.count);
        Ok(())
    }

    /// Frees the list, and goes on only if its spans pass.
    pub fn require_spans_apart(&mut self, spans: Spans) -> Result<()> {
        self.sort_spans(spans)?;
        self.sweep_spans(spans)?;
        self.release(Some(spans.keys));
        self.require(self.reload(spans.are_apart));
        Ok(())
    }

    /// Shell's sort, which needs no call, and moves little in rows that were allocated in order.
    fn sort_spans(&mut self, spans: Spans) -> Result<()> {
        let count = self.reload(spans.count);
        let number = |value| count.ty().const_int(value);
        let gap = self.variable(count, "polly.gap");
        let is_wide = |this: &Self| this.builder.icmp(Predicate::Ugt, this.reload(gap), number(1), "");
        self.while_loop(is_wide, |this| {
            let third = this.builder.binary(Opcode::UDiv, this.reload(gap), number(3), "");
            let step = this.builder.binary(Opcode::Or, third, number(1), "");
            this.builder.store(step, gap);
            this.for_each(step, count, |this, position| this.insert_key(spans, position, step))
        })
    }

    /// Moves the key at `position` down, `step` places at a time, until the one before is no greater.
    fn insert_key(&mut self, spans: Spans, position: Value, step: Value) -> Result<()> {
        let (key, hole) = (self.key(spans, position), self.variable(position, "polly.hole"));
        let below = |this: &Self| this.builder.binary(Opcode::Sub, this.reload(hole), step, "");
        let is_out_of_order = |this: &Self| {
            let has_room = this.builder.icmp(Predicate::Uge, this.reload(hole), step, "");
            let before = this.key(spans, this.builder.select(has_room, below(this), position, ""));
            this.builder.binary(Opcode::And, has_room, this.builder.icmp(Predicate::Ugt, before, key, ""), "")
        };
        self.while_loop(is_out_of_order, |this| {
            let lower = below(this);
            this.set_key(spans, this.reload(hole), this.key(spans, lower));
            this.builder.store(lower, hole);
            Ok(())
        })?;
        self.set_key(spans, self.reload(hole), key);
        Ok(())
    }

    /// A span must start beyond all written ones before it, and beyond all others too if it is written itself.
    fn sweep_spans(&mut self, spans: Spans) -> Result<()> {
        let (word, flag) = (self.context.int_type(64), self.context.int_type(1));
        let [any_reach, written_reach] = [(); 2].map(|()| self.variable(word.zero(), "polly.reach"));
        self.for_each(word.zero(), self.reload(spans.count), |this, position| {
            let (builder, key) = (&this.builder, this.key(spans, position));
            let lowered =
                |value: Value, by| builder.binary(Opcode::LShr, value, value.ty().const_int(by), "");
            let start = builder.zext_or_trunc(lowered(key, 64), word, "");
            let end =
                builder.binary(Opcode::Add, start, lowered(builder.zext_or_trunc(key, word, ""), 1), "");
            let is_written = builder.zext_or_trunc(key, flag, "");
            let (any, written) = (this.reload(any_reach), this.reload(written_reach));
            let reach = builder.select(is_written, any, written, "");
            this.expect(spans, builder.icmp(Predicate::Uge, start, reach, ""));
            builder.store(this.pick(Predicate::Ugt, any, end), any_reach);
            builder.store(builder.select(is_written, end, written, ""), written_reach);
            Ok(())
        })
    }

    /// A loop of the check, from `first` up to but without `end`.
    pub fn for_each(
        &mut self,
        first: Value,
        end: Value,
        body: impl FnOnce(&mut Self, Value) -> Result<()>,
    ) -> Result<()> {
        let position = self.variable(first, "polly.span");
        let has_next = |this: &Self| this.builder.icmp(Predicate::Ult, this.reload(position), end, "");
        self.while_loop(has_next, |this| {
            body(this, this.reload(position))?;
            this.advance(position);
            Ok(())
        })
    }

    fn while_loop(
        &mut self,
        goes_on: impl FnOnce(&Self) -> Value,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let test = self.continue_in("polly.inspect.test");
        let [again, after] = ["polly.inspect.step", "polly.inspect.done"].map(|name| self.block(name));
        self.builder.branch_if(goes_on(self), again, after);
        self.enter(again);
        body(self)?;
        self.mark_loop(self.builder.branch(test), Growth::None, None);
        self.enter(after);
        Ok(())
    }

    pub fn variable(&mut self, initial: Value, name: &str) -> Value {
        let slot = self.slot(initial.ty(), name);
        self.builder.store(initial, slot);
        slot
    }

    pub fn advance(&self, counter: Value) {
        let old = self.reload(counter);
        self.builder.store(self.builder.binary(Opcode::Add, old, old.ty().const_int(1), ""), counter);
    }

    fn expect(&self, spans: Spans, condition: Value) {
        let all = self.builder.binary(Opcode::And, self.reload(spans.are_apart), condition, "");
        self.builder.store(all, spans.are_apart);
    }

    fn key_type(&self) -> Type {
        self.context.int_type(8 * KEY_BYTES as u32)
    }

    /// `malloc` need not align its blocks for so wide an integer.
    fn key(&self, spans: Spans, position: Value) -> Value {
        let load = self.builder.load(self.key_type(), self.key_address(spans, position), "");
        load.set_alignment(1);
        load
    }

    fn set_key(&self, spans: Spans, position: Value, key: Value) {
        self.builder.store(key, self.key_address(spans, position)).set_alignment(1);
    }

    fn key_address(&self, spans: Spans, position: Value) -> Value {
        self.builder.gep(self.key_type(), spans.keys, &[position], "")
    }
}

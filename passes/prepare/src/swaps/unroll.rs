//! Writes the loop of whole rounds.
//!
//! ```text
//!   preheader ── hedra.rounds.enter ── hedra.round ── copy 0 ── copy 1 ─┐
//!       │                                │    └─────────────────────────┘
//!       └────────── hedra.rest ──────────┘
//!                       │
//!                 the original loop
//! ```

use hedra_ir::{Bytes, mark};
use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Type, Value};
use indexmap::IndexMap;

use super::cells::{Holder, Place};
use super::turns::evaluate;
use super::{TimeLoop, UNROLLED, side_exits};
use crate::conceal::conceal;
use crate::exits::step_of;

/// For each instruction of the original loop, its counterpart in one copy.
struct Body {
    entry: Block,
    values: IndexMap<Value, Value>,
}

/// What is computed once, before the first round.
struct Prologue {
    builder: Builder,
    /// The first contents of cells, in each type in which they are read.
    contents: IndexMap<(Holder, Type), Value>,
    /// What the phis of the header start from.
    starts: IndexMap<Value, Value>,
}

/// The new blocks around the copies, and what the old loop's phis are in them.
struct Frame {
    /// The old preheader.
    fork: Block,
    enter: Block,
    head: Block,
    rest: Block,
    rounds: Value,
    /// The counter's first value.
    first: Value,
    phis: Vec<Carried>,
}

/// A phi of the old loop's header.
struct Carried {
    original: Value,
    start: Value,
    /// What it is when a round begins: a new phi, or `start` if it comes round again.
    in_head: Value,
    step: Option<i64>,
}

impl TimeLoop {
    pub(super) fn unroll(&self, analyses: &Analyses) -> Option<()> {
        let (header, latch) = (self.original.header(), *self.original.latches().first()?);
        let fork = self.original.preheader()?;
        let describe = |original: Value| {
            let start = original.incoming_from(fork)?;
            Some(Carried { original, start, in_head: start, step: step_of(analyses, original) })
        };
        let phis = header.phis().into_iter().map(describe).collect::<Option<_>>()?;
        let first = self.test.counter.incoming_from(fork)?;
        mark(&[latch], UNROLLED);
        let copies = self.copies(analyses);
        let frame = self.frame(fork, first, phis, copies.first()?.entry)?;
        let starts = frame.phis.iter().map(|phi| (phi.original, phi.start)).collect();
        let mut prologue = Prologue {
            builder: Builder::before(frame.enter.terminator()?)?,
            contents: IndexMap::new(),
            starts,
        };

        let mut current: Vec<_> = frame.phis.iter().map(|phi| phi.in_head).collect();
        for (iteration, copy) in copies.iter().enumerate() {
            let leaving = copy.take_over(&frame.phis, &current, latch)?;
            self.specialize(copy, iteration, frame.first, &mut prologue)?;
            current = leaving.iter().filter_map(|holder| holder.operand(0)).collect();
            leaving.into_iter().for_each(Value::erase);

            let (end, next) = (copy.block(latch)?, copies.get(iteration + 1));
            end.replace_successor(copy.block(header)?, next.map_or(frame.head, |next| next.entry));
            if next.is_some() {
                end.terminator()?.set_metadata("llvm.loop", None);
            }
        }
        self.close(&frame, copies.last()?.block(latch)?, &current, &prologue.builder)
    }

    /// Writes the blocks that count the rounds, each of which goes to `body`. Their phis are left empty.
    fn frame(&self, fork: Block, first: Value, mut phis: Vec<Carried>, body: Block) -> Option<Frame> {
        let [enter, head, rest] = ["hedra.rounds.enter", "hedra.round", "hedra.rest"]
            .map(|name| self.original.header().insert_before(name));
        let onward = fork.terminator()?;
        Builder::at_end(rest).branch(*onward.successors().first()?);
        onward.erase();
        let builder = Builder::at_end(fork);
        let rounds = self.count_rounds(&builder, first);
        builder.branch_if(builder.icmp(Predicate::Sgt, rounds, rounds.ty().zero(), ""), enter, rest);
        builder.move_to_end(enter);
        builder.branch(head);

        builder.move_to_end(head);
        let round = builder.phi(rounds.ty(), "hedra.round.number");
        for phi in phis.iter_mut().filter(|phi| !self.turns.phis.contains_key(&phi.original)) {
            phi.in_head = builder.phi(phi.original.ty(), &phi.original.name());
        }
        builder.branch_if(builder.icmp(Predicate::Slt, round, rounds, ""), body, rest);
        Some(Frame { fork, enter, head, rest, rounds, first, phis })
    }

    /// Fills the frame's phis, given the block that ends a round and the values that it hands on.
    fn close(&self, frame: &Frame, last: Block, leaving: &[Value], before: &Builder) -> Option<()> {
        let (round, int) = (frame.head.first_instruction()?, frame.rounds.ty());
        round.add_incoming(int.zero(), frame.enter);
        round.add_incoming(Builder::before(last.terminator()?)?.add_nsw(round, int.const_int(1), ""), last);
        let (in_rest, latch) =
            (Builder::before(frame.rest.terminator()?)?, *self.original.latches().first()?);
        let changing = frame.phis.iter().zip(leaving).filter(|(phi, _)| phi.in_head != phi.start);
        for (&Carried { original, start, in_head, step }, &next) in changing {
            in_head.add_incoming(start, frame.enter);
            in_head.add_incoming(next, last);
            // A counter's last value is computed, so that the rounds need not hand it on.
            let after = step.map_or(in_head, |step| {
                let count = before.zext_or_trunc(frame.rounds, start.ty(), "");
                let stride = start.ty().const_int(i128::from(step) * self.period as i128);
                before.binary(Opcode::Add, start, before.binary(Opcode::Mul, count, stride, ""), "")
            });
            let resumed = in_rest.phi(start.ty(), &format!("{}.resumed", original.name()));
            resumed.add_incoming(start, frame.fork);
            resumed.add_incoming(after, frame.head);
            original.set_operand(original.incoming().iter().position(|&(_, from)| from != latch)?, resumed);
        }
        Some(())
    }

    fn copies(&self, analyses: &Analyses) -> Vec<Body> {
        let copy = |_| {
            let blocks = analyses.copy_loop(self.original);
            let originals = self.original.blocks().into_iter().flat_map(Block::instructions);
            Body {
                entry: blocks[0],
                values: originals.zip(blocks[1..].iter().copied().flat_map(Block::instructions)).collect(),
            }
        };
        (0..self.period).map(copy).collect()
    }

    /// How many whole rounds are sure to pass the loop's test. It is 0 if they would not all be alike.
    fn count_rounds(&self, builder: &Builder, first: Value) -> Value {
        let (test, int) = (&self.test, first.ty());
        let plus = |value, constant: i128| builder.binary(Opcode::Add, value, int.const_int(constant), "");
        let (first, limit) = (builder.freeze(first, ""), builder.freeze(test.limit, ""));
        let tested = plus(first, test.offset.into());
        let (low, high) = if test.step > 0 { (tested, limit) } else { (limit, tested) };
        let stride = i128::from(test.step).abs() * self.period as i128;
        let fits = int.int_bits().is_some_and(|bits| bits > 66 || stride < 1 << (bits - 1));
        let divisor = int.const_int(if fits { stride } else { 1 });
        let rounds = builder.binary(Opcode::UDiv, builder.binary(Opcode::Sub, high, low, ""), divisor, "");

        let mut conditions =
            vec![int.context().const_bool(fits), builder.icmp(test.predicate, tested, limit, "")];
        for offset in self.turns.remainders.iter().filter_map(|it| it.must_not_wrap).map(i128::from) {
            let ends =
                [first, tested, limit, plus(first, offset), plus(limit, offset - i128::from(test.offset))];
            conditions.extend(ends.map(|end| builder.icmp(Predicate::Sge, end, int.zero(), "")));
            conditions.push(builder.icmp(Predicate::Sle, tested, limit, ""));
        }
        conditions.extend(self.cells.rivals.iter().map(|&(one, other)| are_apart(builder, one, other)));
        let all =
            conditions.into_iter().fold(rounds, |count, holds| builder.select(holds, count, int.zero(), ""));
        // If scalar evolution saw the division, it would become part of every constraint of the model.
        if all.is_constant() { all } else { conceal(builder, all, "hedra.rounds") }
    }

    /// Puts into one copy what is known of its iteration of the round.
    fn specialize(&self, copy: &Body, iteration: usize, first: Value, prologue: &mut Prologue) -> Option<()> {
        let (test, context) = (copy.of(self.test.block.terminator()?), first.ty().context());
        let stays_if = self.original.contains(*self.test.block.terminator()?.successors().first()?);
        test.set_operand(0, context.const_bool(stays_if));

        let travel = i128::from(self.test.step) * iteration as i128;
        let least_offset = self.turns.remainders.iter().filter_map(|it| it.must_not_wrap).min().unwrap_or(0);
        for remainder in &self.turns.remainders {
            let travel = first.ty().const_int(remainder.within_one_period(travel, least_offset));
            let counter = prologue.builder.binary(Opcode::Add, first, travel, "");
            let known = evaluate(&prologue.builder, remainder.value, (self.test.counter, counter))?;
            copy.of(remainder.value).replace_all_uses_with(known);
        }
        for (&place, cell) in &self.cells.all {
            for (&load, part) in &cell.loads {
                let origin = match self.cells.origin(place, load, iteration) {
                    Holder::Place(whole) => Holder::Place(Place {
                        base: whole.base,
                        offset: whole.offset + (part.offset - place.offset),
                        ..*part
                    }),
                    phi => phi,
                };
                let known = prologue.contents(origin, load.ty());
                copy.of(load).replace_all_uses_with(known);
            }
            copy.of(cell.store).erase();
        }
        side_exits(self.original).try_for_each(|exit| {
            let target = *exit.branch.successors().get(usize::from(exit.stays_if))?;
            self.write_back(copy.of(exit.branch).block()?, target, (exit.branch, iteration), prologue)
        })
    }

    /// The rounds leave the cells alone, so a side exit must first make the exchanges that are due.
    fn write_back(
        &self,
        from: Block,
        target: Block,
        (exit, iteration): (Value, usize),
        prologue: &mut Prologue,
    ) -> Option<()> {
        let edge = target.insert_before("hedra.round.failed");
        from.replace_successor(target, edge);
        for phi in target.phis() {
            phi.add_incoming(phi.incoming_from(from)?, edge);
            phi.remove_incoming(from);
        }
        let builder = Builder::at_end(edge);
        for (&place, cell) in &self.cells.all {
            let origin = self.cells.origin(place, exit, iteration);
            if origin != Holder::Place(place) {
                let contents = prologue.contents(origin, cell.store.accessed_type()?);
                builder.store(contents, address(&builder, place)).set_alignment(1);
            }
        }
        builder.branch(target);
        Some(())
    }
}

impl Body {
    /// Replaces the header's phis by `entering`. Returns their next values, each wrapped in a phi that follows any
    /// later replacement of the value. The caller must erase those phis.
    fn take_over(&self, phis: &[Carried], entering: &[Value], latch: Block) -> Option<Vec<Value>> {
        let hold = |phi: &Carried| {
            let holder = Builder::before(self.of(phi.original))?.phi(phi.start.ty(), "");
            holder.add_incoming(self.of(phi.original.incoming_from(latch)?), self.entry);
            Some(holder)
        };
        let holders = phis.iter().map(hold).collect::<Option<_>>()?;
        for (phi, &value) in phis.iter().zip(entering) {
            self.of(phi.original).replace_all_uses_with(value);
            self.of(phi.original).erase();
        }
        Some(holders)
    }

    fn of(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    fn block(&self, block: Block) -> Option<Block> {
        self.of(block.terminator()?).block()
    }
}

impl Prologue {
    fn contents(&mut self, holder: Holder, ty: Type) -> Value {
        *self.contents.entry((holder, ty)).or_insert_with(|| match holder {
            Holder::Place(place) => {
                let load = self.builder.load(ty, address(&self.builder, place), "hedra.swapped");
                load.set_alignment(1);
                load
            }
            Holder::Phi(phi) if phi.ty() == ty => self.starts[&phi],
            Holder::Phi(phi) => {
                let cast = if ty.is_pointer() { Opcode::IntToPtr } else { Opcode::PtrToInt };
                self.builder.cast(cast, self.starts[&phi], ty, "hedra.swapped")
            }
        })
    }
}

fn address(builder: &Builder, place: Place) -> Value {
    let context = builder.context();
    let offset = context.int_type(64).const_int(place.offset.into());
    builder.gep(context.int_type(8), place.base, &[offset], "")
}

fn are_apart(builder: &Builder, one: Place, other: Place) -> Value {
    let int = builder.context().int_type(128);
    let bytes = |Place { base, offset, bytes }| {
        Bytes::between(
            builder,
            base,
            [0, bytes].map(|more| int.const_int(i128::from(offset) + i128::from(more))),
        )
    };
    let Some(((one, fits), (other, fits_too))) = bytes(one).zip(bytes(other)) else {
        return builder.context().const_bool(false);
    };
    builder.binary(
        Opcode::And,
        builder.binary(Opcode::And, fits, fits_too, ""),
        one.are_apart(builder, other),
        "",
    )
}

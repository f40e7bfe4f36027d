//! Writes the loop of whole rounds.
//!
//! ```text
//!   preheader ── hedra.rounds.enter ── hedra.round ── copy 0 ── copy 1 ─┐
//!       │                                │    └─────────────────────────┘
//!       └────────── hedra.rest ──────────┘
//!                       │
//!                 the original loop
//! ```

use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Type, Value};
use indexmap::IndexMap;

use super::cells::Place;
use super::turns::evaluate;
use super::{TimeLoop, UNROLLED, side_exits};
use crate::detect::mark;
use crate::nests::exits::step_of;

/// For each instruction of the original loop, its counterpart in one copy.
struct Copy {
    entry: Block,
    values: IndexMap<Value, Value>,
}

/// What is computed once, before the first round.
struct Prologue {
    builder: Builder,
    /// The first contents of cells, in each type in which they are read.
    contents: IndexMap<(Place, Type), Value>,
}

impl TimeLoop {
    pub(super) fn unroll(&self, analyses: &Analyses) -> Option<()> {
        let (header, latch) = (self.original.header(), *self.original.latches().first()?);
        let (fork, phis) = (self.original.preheader()?, header.phis());
        let starts: Vec<_> = phis.iter().map(|phi| phi.incoming_from(fork)).collect::<Option<_>>()?;
        let steps: Vec<_> = phis.iter().map(|&phi| step_of(analyses, phi)).collect();
        let first = self.test.counter.incoming_from(fork)?;
        let nexts = || phis.iter().filter_map(|phi| phi.incoming_from(latch));
        mark(&[latch], UNROLLED);
        let copies = self.copies(analyses);

        let [enter, head, rest] =
            ["hedra.rounds.enter", "hedra.round", "hedra.rest"].map(|name| header.insert_before(name));
        let builder = Builder::at_end(rest);
        let onward = fork.terminator()?;
        let remainder = *onward.successors().first()?;
        onward.erase();
        builder.move_to_end(fork);
        let rounds = self.count_rounds(&builder, first);
        let zero = rounds.ty().zero();
        builder.branch_if(builder.icmp(Predicate::Sgt, rounds, zero, ""), enter, rest);
        builder.move_to_end(enter);
        let mut prologue =
            Prologue { builder: Builder::before(builder.branch(head))?, contents: IndexMap::new() };

        builder.move_to_end(head);
        let round = builder.phi(zero.ty(), "hedra.round.number");
        let carry = |(phi, &start): (&Value, &Value)| {
            if self.turns.phis.contains_key(phi) { start } else { builder.phi(phi.ty(), &phi.name()) }
        };
        let carried: Vec<_> = phis.iter().zip(&starts).map(carry).collect();
        builder.branch_if(builder.icmp(Predicate::Slt, round, rounds, ""), copies[0].entry, rest);

        let mut current = carried.clone();
        for (iteration, copy) in copies.iter().enumerate() {
            let next = copies.get(iteration + 1).map_or(head, |next| next.entry);
            let own: Vec<_> = phis.iter().map(|phi| copy.values[phi]).collect();
            let entering = std::mem::take(&mut current);
            // Each stands in a phi, so that it follows when the values that it names are replaced.
            let holder = |value| {
                let holder = Builder::before(own[0]).map(|at| at.phi(Value::ty(value), ""))?;
                holder.add_incoming(copy.of(value), copy.entry);
                Some(holder)
            };
            let holders: Vec<_> = nexts().map(holder).collect::<Option<_>>()?;
            own.iter().zip(entering).for_each(|(phi, value)| phi.replace_all_uses_with(value));
            self.specialize(copy, iteration, first, &mut prologue)?;
            current = holders.iter().filter_map(|holder| holder.operand(0)).collect();
            holders.into_iter().chain(own).for_each(Value::erase);

            let end = copy.block(latch)?;
            end.replace_successor(copy.block(header)?, next);
            if next != head {
                end.terminator()?.set_metadata("llvm.loop", None);
            }
        }

        let last = copies.last()?.block(latch)?;
        let next_round = Builder::before(last.terminator()?)?.add_nsw(round, zero.ty().const_int(1), "");
        round.add_incoming(zero, enter);
        round.add_incoming(next_round, last);
        builder.move_to_end(rest);
        for (position, phi) in phis.iter().enumerate().filter(|(_, phi)| !self.turns.phis.contains_key(*phi))
        {
            let (start, carried) = (starts[position], carried[position]);
            carried.add_incoming(start, enter);
            carried.add_incoming(current[position], last);
            // A counter's last value is computed, so that the rounds need not hand it on.
            let after = steps[position].map_or(carried, |step| {
                let count = prologue.builder.zext_or_trunc(rounds, phi.ty(), "");
                let stride = phi.ty().const_int(i128::from(step) * self.period as i128);
                let travel = prologue.builder.binary(Opcode::Mul, count, stride, "");
                prologue.builder.binary(Opcode::Add, start, travel, "")
            });
            let resumed = builder.phi(phi.ty(), &format!("{}.resumed", phi.name()));
            resumed.add_incoming(start, fork);
            resumed.add_incoming(after, head);
            phi.set_operand(phi.incoming().iter().position(|&(_, from)| from != latch)?, resumed);
        }
        builder.branch(remainder);
        Some(())
    }

    fn copies(&self, analyses: &Analyses) -> Vec<Copy> {
        let copy = |_| {
            let blocks = analyses.copy_loop(self.original);
            let originals = self.original.blocks().into_iter().flat_map(Block::instructions);
            Copy {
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
        // Seen through, the division would be a part of every constraint of the model.
        if all.is_constant() { all } else { builder.conceal(all, "hedra.rounds") }
    }

    /// Puts into one copy what is known of its iteration of the round.
    fn specialize(&self, copy: &Copy, iteration: usize, first: Value, prologue: &mut Prologue) -> Option<()> {
        let (test, context) = (copy.of(self.test.block.terminator()?), first.ty().context());
        let stays_if = self.original.contains(*self.test.block.terminator()?.successors().first()?);
        test.set_operand(0, context.const_bool(stays_if));

        let travel = first.ty().const_int(i128::from(self.test.step) * iteration as i128);
        let counter = prologue.builder.binary(Opcode::Add, first, travel, "");
        for remainder in &self.turns.remainders {
            let known = evaluate(&prologue.builder, remainder.value, (self.test.counter, counter))?;
            copy.of(remainder.value).replace_all_uses_with(known);
        }
        for (&place, cell) in &self.cells.all {
            for &load in &cell.loads {
                let known = prologue.contents(self.cells.origin(place, load, iteration), load.ty());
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
            if origin != place {
                let contents = prologue.contents(origin, cell.store.accessed_type()?);
                builder.store(contents, address(&builder, place, 0)).set_alignment(1);
            }
        }
        builder.branch(target);
        Some(())
    }
}

impl Copy {
    fn of(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    fn block(&self, block: Block) -> Option<Block> {
        self.of(block.terminator()?).block()
    }
}

impl Prologue {
    fn contents(&mut self, place: Place, ty: Type) -> Value {
        *self.contents.entry((place, ty)).or_insert_with(|| {
            let load = self.builder.load(ty, address(&self.builder, place, 0), "hedra.swapped");
            load.set_alignment(1);
            load
        })
    }
}

fn address(builder: &Builder, place: Place, further: i64) -> Value {
    let context = builder.context();
    let offset = context.int_type(64).const_int(i128::from(place.offset) + i128::from(further));
    builder.gep(context.int_type(8), place.base, &[offset], "")
}

fn are_apart(builder: &Builder, one: Place, other: Place) -> Value {
    let precedes = |first: Place, second| {
        builder.icmp(Predicate::Ule, address(builder, first, first.bytes), address(builder, second, 0), "")
    };
    builder.freeze(builder.binary(Opcode::Or, precedes(one, other), precedes(other, one), ""), "")
}

//! The instructions that compute where a row starts, and a loop before the nest that runs only those.

use hashbrown::HashMap;
use hedra_ir::mark_done;
use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Block, Opcode, Predicate, Type, Value};
use indexmap::IndexSet;

use super::split::NARROW_BITS;
use crate::guard::Guard;
use crate::{is_inside, is_pure, is_unchanged_by, writers_in};

const MAX_INSTRUCTIONS: usize = 48;

pub(super) struct Slice {
    /// The loop that has a row for each iteration.
    pub over: Loop,
    start: Value,
    /// See [`Address::narrow_ends`](super::Address::narrow_ends).
    narrow_ends: Vec<Value>,
    /// In the order in which they run. The phis are those of the header of `over`.
    instructions: Vec<Value>,
    /// Whether the header tests whether the iteration is to run. If not, the latch tests whether the next is.
    tests_first: bool,
}

impl Slice {
    pub fn of(analyses: &Analyses, nest: Loop, start: Value, narrow_ends: Vec<Value>) -> Option<Self> {
        let (mut found, mut loops) = (IndexSet::new(), IndexSet::new());
        let mut pending = [&[start], &narrow_ends[..]].concat();
        let writers = writers_in(nest);
        while let Some(value) = pending.pop() {
            if !is_inside(value, nest) || !found.insert(value) {
                continue;
            }
            let can_repeat = match value.opcode()? {
                Opcode::Phi => {
                    let own = analyses.loop_headed_by(value.block()?)?;
                    loops.insert(own);
                    close_inner_steps(analyses, value, own);
                    value.incoming().len() == 2 && !is_inside(value.incoming_from(own.preheader()?)?, nest)
                }
                Opcode::Load => is_unchanged_by(analyses, value, &writers),
                // Two copies of a `freeze` need not agree.
                opcode => is_pure(value) && opcode != Opcode::Freeze,
            };
            (can_repeat && loops.len() < 2 && found.len() <= MAX_INSTRUCTIONS).then_some(())?;
            pending.extend(value.operands());
        }
        let over = *loops.first()?;
        let [exiting] = over.exiting_blocks().try_into().ok()?;
        let tests_first = over.latches() != [exiting];
        let code = analyses.blocks_in_order(nest).into_iter().flat_map(Block::instructions);
        let slice = Self {
            over,
            start,
            narrow_ends,
            instructions: code.filter(|it| found.contains(it)).collect(),
            tests_first,
        };
        let is_plain = !tests_first || exiting == over.header();
        (is_plain && slice.loads().all(|load| slice.covers(load))).then_some(slice)
    }

    pub fn loads(&self) -> impl Iterator<Item = Value> {
        self.instructions.iter().copied().filter(|it| it.is_a(Opcode::Load))
    }

    /// Whether an instruction runs only in the iterations that have a row.
    pub fn covers(&self, instruction: Value) -> bool {
        is_inside(instruction, self.over)
            && !(self.tests_first && instruction.block() == Some(self.over.header()))
    }

    /// The number of rows, if it is invariant.
    pub fn iterations(&self, analyses: &Analyses, nest: Loop, int: Type) -> Option<Scev> {
        let count = analyses.backedge_count(self.over).filter(|&it| analyses.is_loop_invariant(it, nest))?;
        (analyses.scev_bits(count) <= int.int_bits()?).then_some(())?;
        let last = analyses.scev_constant(int, (!self.tests_first).into());
        Some(analyses.scev_add(analyses.scev_zero_extend(count, int), last))
    }

    /// Writes the loop that fills a table at the end of the guard's chain, and returns the table.
    pub fn fill(&self, guard: &mut Guard, size: &[Value]) -> Option<Value> {
        let (rows, pointer) = (guard.product_of(&size[..1])?, self.start.ty());
        guard.require_that(rows, Predicate::Ne, rows.ty().zero());
        guard.test_requirements();
        let body = guard.new_block("hedra.rows");
        let (builder, before) = (&guard.builder, guard.builder.block());
        let table = builder.alloca(pointer, "hedra.starts");
        table.set_operand(0, rows);
        builder.branch(body);
        builder.move_to_end(body);

        let row = builder.phi(rows.ty(), "");
        let (phis, others): (Vec<Value>, Vec<Value>) = self.instructions.iter().partition(|it| it.is_phi());
        let mut copies: HashMap<_, _> = phis.iter().map(|&phi| (phi, builder.phi(phi.ty(), ""))).collect();
        let copy_of = |copies: &HashMap<Value, Value>, value| copies.get(&value).copied().unwrap_or(value);
        for original in others {
            let operands: Vec<_> = original.operands().into_iter().map(|it| copy_of(&copies, it)).collect();
            copies.insert(original, guard.copy_with(original, &operands)?);
        }
        builder
            .store(builder.freeze(copy_of(&copies, self.start), ""), builder.gep(pointer, table, &[row], ""));
        for end in self.narrow_ends.iter().map(|&it| copy_of(&copies, it)) {
            let (builder, end) = (&guard.builder, guard.builder.freeze(end, ""));
            let narrow = builder.sext_or_trunc(end, end.ty().context().int_type(NARROW_BITS), "");
            guard.require_that(builder.sext_or_trunc(narrow, end.ty(), ""), Predicate::Eq, end);
        }
        guard.test_requirements();
        let after = guard.new_block("hedra.guard");
        let (builder, latch) = (&guard.builder, guard.builder.block());
        let next = builder.binary(Opcode::Add, row, rows.ty().const_int(1), "");
        builder.branch_if(builder.icmp(Predicate::Eq, next, rows, ""), after, body);

        row.add_incoming(rows.ty().zero(), before);
        row.add_incoming(next, latch);
        for (phi, (value, from)) in
            phis.into_iter().flat_map(|phi| phi.incoming().into_iter().map(move |it| (phi, it)))
        {
            copies[&phi]
                .add_incoming(copy_of(&copies, value), if self.over.contains(from) { latch } else { before });
        }
        mark_done(&[latch]);
        builder.move_to_end(after);
        Some(table)
    }
}

/// Replaces the final value of a running index by its closed form, so that the slice needs no inner loop.
fn close_inner_steps(analyses: &Analyses, phi: Value, own: Loop) -> Option<()> {
    let [latch] = own.latches().try_into().ok()?;
    let next =
        phi.incoming_from(latch).filter(|it| it.block().and_then(|it| analyses.loop_of(it)) != Some(own))?;
    phi.replace_operand(next, analyses.expand(analyses.scev_at(next, Some(own))?, latch.terminator()?)?);
    Some(())
}

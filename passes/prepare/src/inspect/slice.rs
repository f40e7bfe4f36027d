//! What the inspector must run: all that the branches outside the innermost loops need.

use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Block, Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use super::Test;
use super::address::{address, first_and_step};
use crate::motion::MAX_WRITERS;
use crate::runs::array_of;
use crate::{is_inside, loops_in, writers_in};

/// A larger inspector would cost as much as short inner loops do.
const MAX_INSTRUCTIONS: usize = 256;

#[derive(Default)]
pub(super) struct Slice {
    pub instructions: IndexSet<Value>,
    /// The stores that may change what those instructions load.
    pub stores: IndexMap<Value, Reach>,
    /// The innermost loops, each with the block that follows it.
    pub omitted: IndexMap<Loop, Block>,
    /// Those that are run twice in place of being left out.
    pub repeated: IndexMap<Loop, Block>,
}

/// Where a store writes: once, or in one run of its innermost loop.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The first and the last address, in either order.
    pub ends: [Value; 2],
    /// Stores to one array share one range of written bytes.
    pub array: (Scev, bool),
}

impl Slice {
    pub fn of(analyses: &Analyses, nest: Loop, tests: &[Test]) -> Option<Self> {
        let mut slice = Self::default();
        for inner in loops_in(analyses, nest).filter(|it| it.children().is_empty()) {
            let onward: IndexSet<_> =
                inner.exit_blocks().into_iter().filter(|&it| nest.contains(it)).collect();
            let exit = *inner.preheader().and(onward.first()).filter(|_| onward.len() == 1)?;
            let is_counted = inner.exit_blocks().len() == 1 && analyses.backedge_count(inner).is_some();
            let has_test = tests.iter().any(|test| is_inside(test.branch, inner));
            if is_counted && !has_test { &mut slice.omitted } else { &mut slice.repeated }
                .insert(inner, exit);
        }
        let writers = writers_in(nest);
        (writers.len() <= MAX_WRITERS && !is_sure_to_fail(analyses, nest, tests, &writers)).then_some(())?;

        let kept = nest.blocks().into_iter().filter(|&block| slice.omitted_around(block).is_none());
        let mut pending: Vec<_> = kept.filter_map(|block| block.terminator()?.condition()).collect();
        while let Some(value) = pending.pop() {
            if !is_inside(value, nest) || !slice.instructions.insert(value) {
                continue;
            }
            let can_repeat = value.is_a(Opcode::Load)
                || !(value.may_read_memory() || value.has_side_effects() || value.is_a(Opcode::Alloca));
            // Two copies of a `freeze` need not agree.
            let is_kept = slice.omitted_around(value.block()?).is_none() && !value.is_a(Opcode::Freeze);
            (can_repeat && is_kept && slice.instructions.len() <= MAX_INSTRUCTIONS).then_some(())?;
            pending.extend(value.operands());
            for &writer in writers.iter().filter(|_| value.is_a(Opcode::Load)) {
                if !slice.stores.contains_key(&writer) && analyses.may_clobber(writer, value) {
                    let reach = slice.reach(analyses, writer)?;
                    pending.extend(reach.ends);
                    slice.stores.insert(writer, reach);
                }
            }
        }
        slice.repeated.iter().all(|(&inner, &exit)| slice.runs_alike(nest, inner, exit)).then_some(())?;
        let mut accesses = slice.instructions.iter().chain(slice.stores.keys());
        let is_flat = |pointer: Value| pointer.ty() == pointer.ty().context().pointer_type();
        let is_access = |it: &Value| it.accessed_type().is_some();
        accesses.all(|it| !is_access(it) || it.pointer_operand().is_some_and(is_flat)).then_some(slice)
    }

    /// Whether `inner` runs the same way each time: what the inspector needs of it shares no values with the rest of
    /// the nest, and it holds all the stores that matter.
    fn runs_alike(&self, nest: Loop, inner: Loop, exit: Block) -> bool {
        let is_own = |it: Value| is_inside(it, inner);
        let branches = nest.blocks().into_iter().filter(|&it| self.omitted_around(it).is_none());
        let branches = branches.filter_map(|block| block.terminator());
        let uses = self.instructions.iter().copied().chain(branches);
        let uses = uses.flat_map(|user| user.operands().into_iter().map(move |used| (user, used)));
        let addresses = self.stores.iter().map(|(&store, reach)| (store, reach.ends[0]));
        uses.chain(addresses).all(|(user, used)| !is_inside(used, nest) || is_own(user) == is_own(used))
            && self.stores.keys().copied().all(is_own)
            && !exit.phis().iter().any(|phi| self.instructions.contains(phi))
    }

    pub fn omitted_around(&self, block: Block) -> Option<Loop> {
        self.omitted.keys().copied().find(|inner| inner.contains(block))
    }

    /// Computes the ends before the store's loop. A store behind a branch may have any address where it is skipped.
    fn reach(&self, analyses: &Analyses, store: Value) -> Option<Reach> {
        let (pointer, block) =
            (store.pointer_operand().filter(|_| store.is_a(Opcode::Store))?, store.block()?);
        let array = array_of(analyses, pointer)?;
        let Some(inner) = self.omitted_around(block) else {
            return Some(Reach { ends: [pointer; 2], array });
        };
        let (first, step) = first_and_step(analyses, pointer, inner)?;
        inner.latches().into_iter().all(|latch| analyses.dominates(block, latch)).then_some(())?;

        let count = analyses.backedge_count(inner)?;
        (analyses.scev_bits(count) <= analyses.scev_bits(step)).then_some(())?;
        let mut steps = analyses.scev_zero_extend(count, step.ty());
        if !analyses.dominates(block, *inner.exiting_blocks().first()?) {
            steps = analyses.scev_add(steps, analyses.scev_constant(step.ty(), -1));
        }
        let last = analyses.scev_add(first, analyses.scev_mul(step, steps));
        let before = inner.preheader()?.terminator()?;
        Some(Reach { ends: [analyses.expand(first, before)?, analyses.expand(last, before)?], array })
    }
}

/// The loads, at addresses that change in the nest, from which `condition` is computed within an iteration.
pub(super) fn moving_loads(analyses: &Analyses, nest: Loop, condition: Value) -> Vec<Value> {
    let (mut seen, mut pending) = (IndexSet::new(), vec![condition]);
    while let Some(value) = pending.pop().filter(|_| seen.len() < MAX_INSTRUCTIONS) {
        let is_carried = value.is_phi() && value.block().and_then(|it| analyses.loop_headed_by(it)).is_some();
        if is_inside(value, nest) && seen.insert(value) && !value.is_a(Opcode::Load) && !is_carried {
            pending.extend(value.operands());
        }
    }
    let moves = |load: &Value| {
        let address = load.pointer_operand().and_then(|it| analyses.scev(it));
        load.is_a(Opcode::Load) && address.is_some_and(|it| !analyses.is_loop_invariant(it, nest))
    };
    seen.into_iter().filter(moves).collect()
}

/// Whether the nest writes the tested array anywhere but behind the tests, as a triangular solve does.
fn is_sure_to_fail(analyses: &Analyses, nest: Loop, tests: &[Test], writers: &[Value]) -> bool {
    let is_behind = |store: Value, load: Value| {
        let (pointer, around) = (store.pointer_operand()?, analyses.loop_of(load.block()?)?);
        let (_, step) = first_and_step(analyses, load.pointer_operand()?, around)?;
        let first = match analyses.loop_of(store.block()?).filter(|it| it.children().is_empty()) {
            Some(inner) => first_and_step(analyses, pointer, inner)?.0,
            None => address(analyses, pointer)?,
        };
        let lead = analyses.scev_minus(first, address(analyses, load.pointer_operand()?)?)?;
        let parts = if lead.recurrence_loop() == Some(around) { lead.operands() } else { vec![lead] };
        Some(step.as_i64()? > 0 && parts.iter().all(|it| it.as_i64().is_some_and(|it| it <= 0)))
    };
    let array = |access: Value| array_of(analyses, access.pointer_operand()?);
    let conditions = tests.iter().filter_map(|test| test.branch.condition());
    conditions.flat_map(|it| moving_loads(analyses, nest, it)).any(|load| {
        let mut same = writers.iter().filter(|&&writer| array(writer) == array(load));
        same.any(|&writer| is_behind(writer, load) != Some(true))
    })
}

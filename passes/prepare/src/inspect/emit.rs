//! Writes the inspector's loops.

use hashbrown::HashMap;
use hedra_ir::mark_done;
use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Type, Value};
use indexmap::{IndexMap, IndexSet};

use super::Test;
use super::slice::{Reach, Slice};
use crate::loops_in;

struct Inspector<'a> {
    analyses: &'a Analyses,
    slice: &'a Slice,
    builder: Builder,
    address_type: Type,
    values: HashMap<Value, Value>,
    /// For each array, the variables that hold the lowest byte written so far, and the one after the highest.
    written: IndexMap<(Scev, bool), [Value; 2]>,
    failed: Block,
}

/// Returns the first block of an inspector that ends in `passed` or in `failed`.
pub(super) fn inspector(
    analyses: &Analyses,
    nest: Loop,
    slice: &Slice,
    tests: &[Test],
    [passed, failed]: [Block; 2],
) -> Option<Block> {
    let start = passed.insert_before("inspect");
    let mut this = Inspector::new(analyses, slice, start, failed)?;
    // An omitted loop is one block, in the place of its header.
    let leader = |block: Block| slice.omitted_around(block).map_or(block, Loop::header);
    let blocks = analyses.blocks_in_order(nest).into_iter().filter(|&block| leader(block) == block);
    let firsts: IndexMap<_, _> =
        blocks.map(|block| (block, passed.insert_before(&format!("inspect.{}", block.name())))).collect();
    let first_of = |block: Block| firsts.get(&block).copied().unwrap_or(passed);
    this.builder.branch(first_of(nest.header()));

    let mut lasts = HashMap::<_, _>::from([(nest.preheader()?, start)]);
    for (&block, &first) in &firsts {
        this.builder.move_to_end(first);
        if let Some(inner) = slice.omitted_around(block) {
            let mut stores =
                slice.stores.iter().filter(|(it, _)| it.block().is_some_and(|it| inner.contains(it)));
            stores.try_for_each(|(&store, reach)| this.note_store(store, reach))?;
            this.builder.branch(first_of(slice.omitted[&inner]));
        } else {
            block.instructions().into_iter().try_for_each(|it| this.repeat(it))?;
            if let Some((_, &exit)) = slice.repeated.iter().find(|(it, _)| it.preheader() == Some(block)) {
                this.leave_after_two_runs(start, first_of(exit))?;
            }
            let (end, copy) = (block.terminator()?, this.copy(block.terminator()?)?);
            let skipping = tests.iter().find(|test| test.branch == end).map(|test| test.skipping);
            for next in block.successors() {
                let target = if Some(next) == skipping { failed } else { first_of(next) };
                copy.replace_operand(next.as_value(), target.as_value());
            }
        }
        lasts.insert(block, this.builder.block());
    }

    for &phi in slice.instructions.iter().filter(|it| it.is_phi()) {
        let copy = this.value(phi);
        for (value, from) in phi.incoming() {
            let from = *lasts.get(&leader(from))?;
            if from.successors().contains(&copy.block()?) {
                copy.add_incoming(this.value(value), from);
            }
        }
    }
    for kept in loops_in(analyses, nest).filter(|it| !slice.omitted.contains_key(it)) {
        mark_done(&kept.latches().into_iter().map(|latch| lasts[&leader(latch)]).collect::<Vec<_>>());
    }
    Some(start)
}

impl<'a> Inspector<'a> {
    fn new(analyses: &'a Analyses, slice: &'a Slice, start: Block, failed: Block) -> Option<Self> {
        let (function, builder) = (start.function(), Builder::at_end(start));
        let address_type = function.module().pointer_sized_int();
        let frame = Builder::before(function.entry()?.first_instruction()?)?;
        let variable = |initial: i128| {
            let slot = frame.alloca(address_type, "inspect.written");
            builder.store(address_type.const_int(initial), slot);
            slot
        };
        let arrays: IndexSet<_> = slice.stores.values().map(|reach| reach.array).collect();
        let written = arrays.into_iter().map(|array| (array, [variable(-1), variable(0)])).collect();
        Some(Self { analyses, slice, builder, address_type, values: HashMap::new(), written, failed })
    }

    /// Counts how often control comes here, and sends it to `exit` from the third time on.
    fn leave_after_two_runs(&self, start: Block, exit: Block) -> Option<()> {
        let (int, frame) =
            (self.address_type, Builder::before(start.function().entry()?.first_instruction()?)?);
        let runs = frame.alloca(int, "inspect.runs");
        Builder::before(start.terminator()?)?.store(int.zero(), runs);
        let so_far = self.builder.load(int, runs, "");
        let next = self.failed.insert_before("inspect.run");
        self.builder.branch_if(self.builder.icmp(Predicate::Eq, so_far, int.const_int(2), ""), exit, next);
        self.builder.move_to_end(next);
        self.builder.store(self.builder.binary(Opcode::Add, so_far, int.const_int(1), ""), runs);
        Some(())
    }

    fn value(&self, original: Value) -> Value {
        self.values.get(&original).copied().unwrap_or(original)
    }

    fn repeat(&mut self, instruction: Value) -> Option<()> {
        if let Some(reach) = self.slice.stores.get(&instruction) {
            return self.note_store(instruction, reach);
        }
        if self.slice.instructions.contains(&instruction) {
            if instruction.is_a(Opcode::Load) {
                self.fail_if_written(instruction)?;
            }
            let copy = match instruction.is_phi() {
                true => self.builder.phi(instruction.ty(), &instruction.name()),
                false => self.copy(instruction)?,
            };
            self.values.insert(instruction, copy);
        }
        Some(())
    }

    fn copy(&self, instruction: Value) -> Option<Value> {
        let copy = instruction.clone_instruction()?;
        for (position, operand) in instruction.operands().into_iter().enumerate() {
            copy.set_operand(position, self.value(operand));
        }
        copy.set_metadata("llvm.loop", None);
        self.builder.set_debug_location(instruction.debug_location());
        Some(self.builder.insert(copy, &instruction.name()))
    }

    /// The addresses of the first byte that `access` would touch at `pointer`, and of the one after its last.
    fn bytes(&self, access: Value, pointer: Value) -> Option<[Value; 2]> {
        let size = self.failed.function().module().alloc_size(access.accessed_type()?)?;
        // A loop that does not run may have any first address.
        let first = self.builder.cast(Opcode::PtrToInt, self.value(pointer), self.address_type, "");
        let first = self.builder.freeze(first, "");
        Some([first, self.builder.binary(Opcode::Add, first, self.address_type.const_int(size.into()), "")])
    }

    fn note_store(&self, store: Value, reach: &Reach) -> Option<()> {
        let ends = [self.bytes(store, reach.ends[0])?, self.bytes(store, reach.ends[1])?];
        for (side, extremum) in ["llvm.umin", "llvm.umax"].into_iter().enumerate() {
            let join = |a, b| self.builder.intrinsic(extremum, &[self.address_type], &[a, b], "");
            let slot = self.written[&reach.array][side];
            let so_far = self.builder.load(self.address_type, slot, "");
            self.builder.store(join(so_far, join(ends[0][side], ends[1][side])?)?, slot);
        }
        Some(())
    }

    fn fail_if_written(&self, load: Value) -> Option<()> {
        let rivals = self.slice.stores.iter().filter(|(store, _)| self.analyses.may_clobber(**store, load));
        for array in rivals.map(|(_, reach)| reach.array).collect::<IndexSet<_>>() {
            let [first, end] = self.bytes(load, load.pointer_operand()?)?;
            let [low, high] = self.written[&array].map(|slot| self.builder.load(self.address_type, slot, ""));
            let sides = [(first, high), (low, end)].map(|(a, b)| self.builder.icmp(Predicate::Ult, a, b, ""));
            let overlaps = self.builder.binary(Opcode::And, sides[0], sides[1], "inspect.overlaps");
            let next = self.failed.insert_before("inspect.apart");
            self.builder.branch_if(overlaps, self.failed, next);
            self.builder.move_to_end(next);
        }
        Some(())
    }
}

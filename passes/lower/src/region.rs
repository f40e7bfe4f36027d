//! Region statements: control flow that is not affine, copied whole.
//!
//! Whatever depends on the edge that was taken passes through a slot, which each source block writes before
//! it branches. That covers phis, the counters of loops inside the region and values sent to phis after it.

use hashbrown::{HashMap, HashSet};
use hedra_llvm::ir::{Block, Value};
use hedra_scop::{BlockId, LoopId, Operand, Role, ValueId};
use indexmap::IndexMap;

use crate::emitter::Emitter;
use crate::statement::Instance;
use crate::{Error, Result};

/// A value that depends on the edge that was taken.
struct Edges<'a> {
    slot: Value,
    sources: Vec<(BlockId, &'a Operand)>,
}

/// The copy of a region while it is written.
struct RegionCopy<'a> {
    /// The copy of each block, in an order in which definitions come before their uses.
    blocks: IndexMap<Block, Block>,
    exit: Block,
    needed: HashSet<ValueId>,
    phis: IndexMap<ValueId, Edges<'a>>,
    /// The values for phis after the region, by the position of their access.
    outgoing: IndexMap<usize, Edges<'a>>,
    /// For the header of each loop inside the region, the slot of its next iteration's number.
    loops: IndexMap<Block, (LoopId, Value)>,
}

impl<'a> Emitter<'a> {
    /// Writes the region's blocks, then the scalar writes.
    pub fn region<'i>(&mut self, instance: &mut Instance<'i>, blocks: &[BlockId]) -> Result<()>
    where
        'a: 'i,
    {
        let blocks: Vec<Block> = blocks.iter().filter_map(|&id| self.table.blocks.get(id)).collect();
        let order = reverse_postorder(&blocks);
        let entry = *order.first().ok_or_else(|| Error::Unsupported("an empty region".into()))?;
        let code: Vec<Vec<ValueId>> =
            order.iter().map(|&block| self.code_of(instance, block, block == entry)).collect();
        let mut copy = RegionCopy {
            blocks: order
                .iter()
                .map(|&block| (block, self.block(&format!("polly.stmt.{}", block.name()))))
                .collect(),
            exit: self.block(&format!("polly.stmt.{}.exit", entry.name())),
            needed: self.needed(instance, &code.concat()),
            phis: IndexMap::new(),
            outgoing: IndexMap::new(),
            loops: IndexMap::new(),
        };
        self.make_slots(instance, &mut copy, &code.concat())?;

        self.builder.branch(copy.blocks[0]);
        for (&block, code) in order.iter().zip(&code) {
            self.enter(copy.blocks[&block]);
            self.copy_block(instance, &copy, block, code)?;
        }
        self.enter(copy.exit);
        let chosen: HashMap<usize, Value> =
            copy.outgoing.iter().map(|(&at, edges)| (at, self.reload(edges.slot))).collect();
        self.write_scalars(instance, &chosen)
    }

    /// The phis of a block, what else it runs, and its terminator. Passes may have changed the entry's code.
    pub fn code_of(&self, instance: &Instance, block: Block, is_entry: bool) -> Vec<ValueId> {
        let ids = |values: Vec<Value>| values.into_iter().filter_map(|value| self.table.values.id(value));
        if !is_entry {
            return ids(block.instructions()).collect();
        }
        let listed = instance.statement.instructions.iter().copied();
        let listed = listed.filter(|&id| !self.table.values.get(id).is_some_and(Value::is_phi));
        ids(block.phis()).chain(listed).chain(ids(block.terminator().into_iter().collect())).collect()
    }

    fn make_slots<'i>(
        &mut self,
        instance: &Instance<'i>,
        copy: &mut RegionCopy<'i>,
        code: &[ValueId],
    ) -> Result<()>
    where
        'a: 'i,
    {
        let table = self.table;
        let is_inside =
            |id: BlockId| table.blocks.get(id).is_some_and(|block| copy.blocks.contains_key(&block));
        for &id in code.iter().filter(|&id| copy.needed.contains(id)) {
            let Some(phi) = self.scop.values[id].instruction() else { continue };
            let sources =
                phi.incoming.iter().copied().zip(&phi.operands).filter(|&(block, _)| is_inside(block));
            let sources: Vec<_> = sources.collect();
            if !sources.is_empty() {
                let ty = self.ty(self.scop.values[id].ty)?;
                let slot = self.slot(ty, &format!("{}.phiops", self.name_of(id)));
                self.builder.store(instance.values.get(&id).copied().unwrap_or(ty.poison()), slot);
                copy.phis.insert(id, Edges { slot, sources });
            }
        }
        for (position, (access, _)) in instance.accesses().enumerate() {
            let Role::Incoming { values, .. } = &access.role else { continue };
            if values.iter().all(|&(block, _)| is_inside(block)) {
                let ty = self.ty(access.ty)?;
                let slot = self.slot(ty, "polly.outgoing");
                self.builder.store(ty.poison(), slot);
                let sources = values.iter().map(|(block, operand)| (*block, operand)).collect();
                copy.outgoing.insert(position, Edges { slot, sources });
            }
        }
        for (position, &header) in copy.blocks.keys().enumerate() {
            let is_latch =
                |block: &Block| copy.blocks.get_index_of(block).is_some_and(|source| source >= position);
            if let Some(id) = table.loops.id(header).filter(|_| header.predecessors().iter().any(is_latch)) {
                let slot = self.slot(self.context.int_type(64), "polly.subregion.iv");
                self.builder.store(self.context.int_type(64).zero(), slot);
                copy.loops.insert(header, (id, slot));
            }
        }
        Ok(())
    }

    fn copy_block(
        &mut self,
        instance: &mut Instance,
        copy: &RegionCopy,
        block: Block,
        code: &[ValueId],
    ) -> Result<()> {
        if let Some(&(id, slot)) = copy.loops.get(&block) {
            let iteration = self.reload(slot);
            self.builder.store(self.wrapping_add(iteration, iteration.ty().const_int(1)), slot);
            instance.iterations.push((id, iteration));
        }
        let (&terminator, code) =
            code.split_last().ok_or_else(|| Error::Unsupported("an empty block".into()))?;
        for &id in code.iter().filter(|&id| copy.needed.contains(id)) {
            match copy.phis.get(&id) {
                Some(edges) => drop(instance.values.insert(id, self.reload(edges.slot))),
                None => self.instruction(instance, id)?,
            }
        }
        self.leave_block(instance, copy, block)?;
        let terminator = self.copy(instance, terminator, "")?;
        for target in block.successors() {
            let new_target = copy.blocks.get(&target).unwrap_or(&copy.exit);
            terminator.replace_operand(target.as_value(), new_target.as_value());
        }
        Ok(())
    }

    /// Writes the slots that the edges out of `block` decide.
    fn leave_block(&mut self, instance: &Instance, copy: &RegionCopy, block: Block) -> Result<()> {
        for edges in copy.phis.values().chain(copy.outgoing.values()) {
            let source = edges.sources.iter().find(|&&(id, _)| self.table.blocks.get(id) == Some(block));
            if let Some((_, operand)) = source {
                let value = self.operand(instance, operand)?;
                self.builder.store(value, edges.slot);
            }
        }
        for target in block.successors() {
            let enters = copy.blocks.get_index_of(&block) < copy.blocks.get_index_of(&target);
            if let Some(&(_, slot)) = copy.loops.get(&target).filter(|_| enters) {
                self.builder.store(self.context.int_type(64).zero(), slot);
            }
        }
        Ok(())
    }

    /// The contents of a slot.
    pub fn reload(&self, slot: Value) -> Value {
        self.builder.load(slot.allocated_type().unwrap_or(slot.ty()), slot, "")
    }
}

/// The blocks that the first of `blocks` reaches without leaving them.
pub(crate) fn reverse_postorder(blocks: &[Block]) -> Vec<Block> {
    let mut unseen: HashSet<Block> = blocks.iter().skip(1).copied().collect();
    let mut path: Vec<(Block, Vec<Block>)> =
        blocks.iter().take(1).map(|&entry| (entry, entry.successors())).collect();
    let mut order = Vec::new();
    while let Some((block, targets)) = path.last_mut() {
        match targets.pop() {
            Some(target) if unseen.remove(&target) => path.push((target, target.successors())),
            Some(_) => {}
            None => {
                order.push(*block);
                path.pop();
            }
        }
    }
    order.reverse();
    order
}

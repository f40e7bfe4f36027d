//! The blocks that are copied for a nest or a run of neighbours, with their one entry and their exits.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use super::Inseparable;
use crate::exits::is_dead_end;
use crate::flags::ColdCode;
use crate::heap::is_caught_allocation;

/// How many blocks a site may have outside its loops.
const MAX_PLAIN_BLOCKS: usize = 48;

/// The code that a private function stands for.
#[derive(Clone)]
pub(super) struct Site {
    pub start: Start,
    /// Without the block of a [`Start::Branch`].
    pub blocks: IndexSet<Block>,
    /// The blocks outside that it branches to, and whether each reports a failure. Those that do come last.
    pub exits: IndexMap<Block, bool>,
    /// What the copy leaves out.
    pub cold: ColdCode,
}

#[derive(Clone, Copy)]
pub(super) enum Start {
    /// The header of the first loop.
    Header(Block),
    /// The terminator of this block, which may skip the first loop.
    Branch(Block),
}

impl Site {
    /// `loops` have one parent, and are in the order in which they run.
    pub fn of(analyses: &Analyses, loops: &[Loop]) -> Result<Self, Inseparable> {
        let (first, last) = loops.first().zip(loops.last()).ok_or(Inseparable::Entry)?;
        let mut dominators =
            std::iter::successors(Some(first.header()), |&it| analyses.immediate_dominator(it));
        let top = dominators
            .find(|&top| loops.iter().all(|each| analyses.dominates(top, each.header())))
            .ok_or(Inseparable::Entry)?;
        let start = if top == first.header() { Start::Header(top) } else { Start::Branch(top) };
        let blocks = loops.iter().flat_map(|each| each.blocks()).collect();
        let mut cold = ColdCode::default();
        for ColdCode { edges, blocks } in loops.iter().map(|&each| ColdCode::of(each)) {
            cold.edges.extend(edges);
            cold.blocks.extend(blocks);
        }
        let mut site = Self { start, blocks, exits: IndexMap::new(), cold };
        site.add_blocks_between(analyses, loops, top)?;
        site.find_exits(*last);
        while let Some(tail) = site.joining_tail(analyses, first.parent()) {
            site.blocks.insert(tail);
            site.find_exits(*last);
        }

        let branches = |block: Block| {
            block.terminator().is_some_and(|end| end.is_a(Opcode::Br) || end.is_a(Opcode::Switch))
        };
        let goes_on = |block: Block| branches(block) || block.terminator().is_some_and(is_caught_allocation);
        let is_entered_plainly = match start {
            Start::Header(header) => header.predecessors().into_iter().all(branches),
            Start::Branch(block) => branches(block) && analyses.loop_of(block) == first.parent(),
        };
        if !site.blocks.iter().all(|&block| goes_on(block) || site.cold.blocks.contains(&block)) {
            return Err(Inseparable::Exit);
        }
        is_entered_plainly.then_some(site).ok_or(Inseparable::Entry)
    }

    pub fn contains(&self, value: Value) -> bool {
        value.block().is_some_and(|block| self.blocks.contains(&block))
    }

    /// The blocks whose terminators belong to the site.
    pub fn sources(&self) -> impl Iterator<Item = Block> {
        let branch = match self.start {
            Start::Header(_) => None,
            Start::Branch(block) => Some(block),
        };
        branch.into_iter().chain(self.blocks.iter().copied())
    }

    pub fn has_source(&self, block: Block) -> bool {
        self.blocks.contains(&block) || matches!(self.start, Start::Branch(own) if own == block)
    }

    pub fn instructions(&self) -> impl Iterator<Item = Value> {
        self.blocks.iter().flat_map(|block| block.instructions())
    }

    /// The values that a phi takes on the edges from the site.
    pub fn incoming(&self, phi: Value) -> Vec<(Value, Block)> {
        phi.incoming().into_iter().filter(|&(_, source)| self.has_source(source)).collect()
    }

    fn add_blocks_between(
        &mut self,
        analyses: &Analyses,
        loops: &[Loop],
        top: Block,
    ) -> Result<(), Inseparable> {
        let most = self.blocks.len() + MAX_PLAIN_BLOCKS;
        let mut pending: Vec<_> = loops.iter().map(|each| each.header()).filter(|&it| it != top).collect();
        while let Some(block) = pending.pop() {
            for before in block.predecessors() {
                if before == top || !analyses.is_reachable(before) || !self.blocks.insert(before) {
                    continue;
                }
                if self.blocks.len() > most || analyses.loop_of(before) != loops[0].parent() {
                    return Err(Inseparable::Entry);
                }
                pending.push(before);
            }
        }
        Ok(())
    }

    fn find_exits(&mut self, last: Loop) {
        let targets = self.sources().flat_map(successors_in_copy).filter(|it| !self.blocks.contains(it));
        let mut exits: IndexMap<_, _> = targets.map(|target| (target, is_dead_end(target))).collect();
        // A program that calls `exit` after the nest seems to fail on every way out.
        if exits.values().all(|&fails| fails) {
            let tests = last.latches().into_iter().chain([last.header()]);
            if let Some(end) = tests.flat_map(Block::successors).find(|it| exits.contains_key(it)) {
                exits.insert(end, false);
            }
        }
        exits.sort_by_cached_key(|_, &fails| fails);
        self.exits = exits;
    }

    /// A block on the way from one ordinary exit to another, such as that from a loop to where its guard would go.
    fn joining_tail(&self, analyses: &Analyses, parent: Option<Loop>) -> Option<Block> {
        let ordinary: Vec<_> = self.exits.iter().filter(|&(_, &fails)| !fails).map(|(&it, _)| it).collect();
        ordinary.iter().copied().find(|&tail| {
            matches!(tail.successors()[..], [next] if next != tail && ordinary.contains(&next))
                && analyses.loop_of(tail) == parent
                && tail.predecessors().into_iter().all(|it| self.has_source(it))
                && !tail.instructions().into_iter().any(Value::has_side_effects)
        })
    }
}

/// The copy is used only if it allocates nothing in the end, so it needs no handler for a `new` that throws.
fn successors_in_copy(block: Block) -> Vec<Block> {
    let mut successors = block.successors();
    if block.terminator().is_some_and(is_caught_allocation) {
        successors.truncate(1);
    }
    successors
}

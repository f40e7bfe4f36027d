//! Which blocks of a nest its header leads to, if some edges are not taken.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::Block;

/// A copy of a nest's control flow, which is far quicker to walk many times than the IR.
pub(crate) struct Flow {
    /// The header first.
    blocks: Vec<Block>,
    /// For each block, the positions of its successors within the nest.
    successors: Vec<Vec<usize>>,
}

impl Flow {
    pub fn of(nest: Loop) -> Self {
        let blocks = nest.blocks();
        let positions: HashMap<_, _> = blocks.iter().copied().zip(0..).collect();
        let inside =
            |from: &Block| from.successors().iter().filter_map(|to| positions.get(to).copied()).collect();
        Self { successors: blocks.iter().map(inside).collect(), blocks }
    }

    pub fn edges(&self) -> impl Iterator<Item = (Block, Block)> {
        let each = self.blocks.iter().zip(&self.successors);
        each.flat_map(move |(&from, all)| all.iter().map(move |&to| (from, self.blocks[to])))
    }

    /// The blocks that are not reached without these edges.
    pub fn unreached(&self, edges: &[(Block, Block)]) -> HashSet<Block> {
        let (mut is_reached, mut pending) = (vec![false; self.blocks.len()], vec![0]);
        while let Some(from) = pending.pop() {
            if !std::mem::replace(&mut is_reached[from], true) {
                let is_taken = |&&to: &&usize| !edges.contains(&(self.blocks[from], self.blocks[to]));
                pending.extend(self.successors[from].iter().filter(is_taken));
            }
        }
        self.blocks
            .iter()
            .zip(is_reached)
            .filter(|(_, is_reached)| !is_reached)
            .map(|(&block, _)| block)
            .collect()
    }
}

/// The blocks of the nest to which its header leads by edges that it `may_take`, nearest first. It looks no further
/// than the caller does.
pub(crate) fn reached(nest: Loop, may_take: impl Fn((Block, Block)) -> bool) -> impl Iterator<Item = Block> {
    let (mut seen, mut pending) = (HashSet::<_>::from([nest.header()]), VecDeque::new());
    std::iter::successors(Some(nest.header()), move |&block| {
        for next in block.successors() {
            if nest.contains(next) && !seen.contains(&next) && may_take((block, next)) {
                seen.insert(next);
                pending.push_back(next);
            }
        }
        pending.pop_front()
    })
}

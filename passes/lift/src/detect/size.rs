//! How large a SCoP, and the function around it, may be.

use hashbrown::HashMap;
use hedra_llvm::analysis::{Analyses, Region};
use hedra_llvm::ir::{Block, Function, Value};

use super::Reason;
use super::profit::loops_in;

/// The size of a region, or the most that it may have.
#[derive(Clone, Copy)]
pub(super) struct Size {
    instructions: usize,
    blocks: usize,
    loops: usize,
    depth: usize,
}

/// A larger region is not even checked, and those inside it get their turn.
pub(super) const LARGEST_SCOP: Size = Size { instructions: 10_000, blocks: 512, loops: 64, depth: 12 };
/// Merging neighbours lets their loops be fused, but the work on a SCoP grows faster than its size.
pub(super) const LARGEST_STRICT_MERGER: Size = Size { blocks: 128, loops: 16, ..LARGEST_SCOP };

impl Size {
    pub fn of(analyses: &Analyses, region: Region) -> Self {
        let (blocks, depths) =
            (region.blocks(), loops_in(analyses, region).map(|inner| inner.depth() as usize));
        let depths: Vec<_> = depths.collect();
        Self {
            instructions: blocks.iter().map(|block| block.instructions().len()).sum(),
            blocks: blocks.len(),
            loops: depths.len(),
            depth: depths.iter().max().zip(depths.iter().min()).map_or(0, |(most, least)| most - least + 1),
        }
    }

    pub fn excess_over(self, limit: Self) -> Option<Reason> {
        let measures = [
            ("levels of loops", self.depth, limit.depth),
            ("loops", self.loops, limit.loops),
            ("basic blocks", self.blocks, limit.blocks),
            ("instructions", self.instructions, limit.instructions),
        ];
        let (parts, _, limit) = measures.into_iter().find(|(_, count, limit)| count > limit)?;
        Some(Reason::TooLarge { parts, limit })
    }
}

/// LLVM's tree of regions takes quadratic time on long control flow.
const MAX_FUNCTION_BLOCKS: usize = 20_000;
/// LLVM's scalar evolution follows a chain of operations by recursion, and from each of its links anew.
const MAX_CHAIN: usize = 2_000;

/// Why nothing in a function should be analyzed.
pub fn excess_of_function(function: Function) -> Option<Reason> {
    let blocks = function.blocks();
    if blocks.len() > MAX_FUNCTION_BLOCKS {
        return Some(Reason::TooLarge { parts: "basic blocks in its function", limit: MAX_FUNCTION_BLOCKS });
    }
    let parts = "chained integer operations in its function";
    (longest_chain(blocks) > MAX_CHAIN).then_some(Reason::TooLarge { parts, limit: MAX_CHAIN })
}

/// The length of the longest chain of integer and address arithmetic in which each step uses the one before.
fn longest_chain(blocks: Vec<Block>) -> usize {
    let is_link =
        |it: &Value| (it.ty().is_int() || it.ty().is_pointer()) && !it.is_phi() && !it.may_read_memory();
    let mut lengths = HashMap::new();
    for link in blocks.into_iter().flat_map(Block::instructions).filter(is_link) {
        let before = link.operands().iter().filter_map(|operand| lengths.get(operand).copied()).max();
        lengths.insert(link, before.unwrap_or(0) + 1);
    }
    lengths.into_values().max().unwrap_or(0)
}

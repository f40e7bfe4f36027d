//! How large a SCoP may be.

use hedra_llvm::analysis::{Analyses, Region};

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

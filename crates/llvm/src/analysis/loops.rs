//! Natural loops.

use std::{fmt, iter};

use super::{Analyses, Location};
use crate::ir::{Block, Value};

analysis_handle! {
    /// A natural loop.
    pub struct Loop;
}

impl Analyses {
    bridged! { &self;
        /// The innermost loop around a block.
        pub fn loop_of(block: Block) -> Option<Loop> = hedra_loop_of;
        /// The outermost loops, in program order.
        pub fn top_level_loops() -> Vec<Loop> = hedra_top_level_loops;
        /// A loop's blocks in reverse post-order.
        pub fn blocks_in_order(of: Loop) -> Vec<Block> = hedra_loop_blocks_in_order;
        /// Gives a loop that has a preheader a new, empty one after it, and copies both. Returns the copy's
        /// blocks, its preheader first, which nothing branches to yet. The analyses are then stale.
        pub fn copy_loop(original: Loop) -> Vec<Block> = hedra_copy_loop;
        /// Replaces a loop whose header runs `trips` times by as many copies of its body, and says whether it could.
        /// That loop is then gone, and regions are stale; other loops, dominators and closed forms stay valid.
        pub fn unroll_whole(short: Loop, trips: u32) -> bool = hedra_unroll_whole;
    }

    /// The loop whose header is `block`.
    pub fn loop_headed_by(&self, block: Block) -> Option<Loop> {
        self.loop_of(block).filter(|found| found.header() == block)
    }
}

impl Loop {
    bridged! { self;
        pub fn header() -> Block = hedra_loop_header;
        pub fn preheader() -> Option<Block> = hedra_loop_preheader;
        pub fn parent() -> Option<Loop> = hedra_loop_parent;
        /// 1 for an outermost loop.
        pub fn depth() -> u32 = hedra_loop_depth;
        pub fn children() -> Vec<Loop> = hedra_loop_children;
        /// The header first; those of inner loops too.
        pub fn blocks() -> Vec<Block> = hedra_loop_blocks;
        /// The blocks that branch back to the header.
        pub fn latches() -> Vec<Block> = hedra_loop_latches;
        /// The blocks inside that branch out.
        pub fn exiting_blocks() -> Vec<Block> = hedra_loop_exiting_blocks;
        /// The blocks outside that are branched to, once for each edge.
        pub fn exit_blocks() -> Vec<Block> = hedra_loop_exit_blocks;
        pub fn contains(block: Block) -> bool = hedra_loop_contains;
        /// Whether `inner` is this loop or lies in it.
        pub fn contains_loop(inner: Loop) -> bool = hedra_loop_contains_loop;
        /// Where the loop starts in the source.
        pub fn location() -> Option<Location> = hedra_loop_location;
        /// The `!llvm.loop` node, as a value.
        pub fn id() -> Option<Value> = hedra_loop_id;
    }

    /// This loop and those around it, from the inside out.
    pub fn and_parents(self) -> impl Iterator<Item = Loop> {
        iter::successors(Some(self), |inner| inner.parent())
    }
}

impl fmt::Debug for Loop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Loop({:?})", self.header())
    }
}

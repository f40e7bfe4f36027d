//! Single-entry, single-exit regions of the control-flow graph.

use std::fmt;

use super::{Analyses, Loop};
use crate::ir::{Block, Value};

analysis_handle! {
    /// The blocks from an entry up to, but without, an exit. It displays as `entry => exit`.
    ///
    /// A region is in the function's tree of regions, or *loose*. A loose one has no parent, children or nodes.
    pub struct Region;
}

analysis_handle! {
    struct Node;
}

/// A direct part of a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RegionNode {
    Block(Block),
    Region(Region),
}

impl Analyses {
    bridged! { &self;
        /// The whole function.
        pub fn top_level_region() -> Region = hedra_top_level_region;
        /// The smallest region of the tree around a block, if the block is reachable.
        pub fn region_of(block: Block) -> Option<Region> = hedra_region_of;
        /// The next larger region with the same entry, as a loose region.
        pub fn expanded_region(region: Region) -> Option<Region> = hedra_region_expanded;
        /// A loose region. The caller knows that no other edge enters or leaves it.
        pub fn region_between(entry: Block, exit: Block) -> Region = hedra_region_between;
        fn adopt_region(parent: Region, loose: Region) -> () = hedra_region_adopt;
    }

    /// Puts a loose region into the tree, and returns it, or its equal if the tree has one.
    pub fn insert_region(&self, loose: Region) -> Region {
        let around = std::iter::successors(self.region_of(loose.entry()), |inner| inner.parent())
            .find(|around| around.contains_region(loose))
            .unwrap_or_else(|| self.top_level_region());
        if (around.entry(), around.exit()) == (loose.entry(), loose.exit()) {
            return around;
        }
        self.adopt_region(around, loose);
        loose
    }
}

impl Region {
    bridged! { self;
        pub fn entry() -> Block = hedra_region_entry;
        /// The first block after the region. Only the top-level region has none.
        pub fn exit() -> Option<Block> = hedra_region_exit;
        /// The block inside that branches to the exit, if there is just one.
        pub fn exiting_block() -> Option<Block> = hedra_region_exiting_block;
        pub fn parent() -> Option<Region> = hedra_region_parent;
        /// 0 for the top-level region.
        pub fn depth() -> u32 = hedra_region_depth;
        pub fn children() -> Vec<Region> = hedra_region_children;
        /// All blocks, those of subregions too, depth first from the entry.
        pub fn blocks() -> Vec<Block> = hedra_region_blocks;
        pub fn contains(block: Block) -> bool = hedra_region_contains;
        /// Whether `inner` is this region or lies in it.
        pub fn contains_region(inner: Region) -> bool = hedra_region_contains_region;
        /// Whether the loop's header and all its exiting blocks are inside.
        pub fn contains_loop(inner: Loop) -> bool = hedra_region_contains_loop;
        /// Whether `value` is an instruction inside.
        pub fn contains_value(value: Value) -> bool = hedra_region_contains_value;
        fn name() -> String = hedra_region_name;
        fn depth_first_nodes() -> Vec<Node> = hedra_region_nodes;
        fn ordered_nodes() -> Vec<Node> = hedra_region_nodes_in_order;
    }

    /// The blocks and subregions directly inside, depth first from the entry.
    pub fn nodes(self) -> Vec<RegionNode> {
        self.depth_first_nodes().into_iter().map(Node::view).collect()
    }

    /// The blocks and subregions directly inside, in reverse post-order.
    pub fn nodes_in_order(self) -> Vec<RegionNode> {
        self.ordered_nodes().into_iter().map(Node::view).collect()
    }
}

impl Node {
    bridged! { self;
        fn entry() -> Block = hedra_node_entry;
        fn region() -> Option<Region> = hedra_node_region;
    }

    fn view(self) -> RegionNode {
        self.region().map_or_else(|| RegionNode::Block(self.entry()), RegionNode::Region)
    }
}

impl RegionNode {
    /// The block itself, or the subregion's entry.
    pub fn entry(self) -> Block {
        match self {
            Self::Block(block) => block,
            Self::Region(region) => region.entry(),
        }
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl fmt::Debug for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Region({self})")
    }
}

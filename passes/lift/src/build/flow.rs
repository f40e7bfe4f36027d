//! The region's control flow: blocks and non-affine subregions, nested in the loops of the model.

use hedra_llvm::analysis::{Loop, Region, RegionNode};
use hedra_llvm::ir::{Block, Opcode};
use indexmap::IndexMap;

use super::input::Input;

/// A block, or a subregion whose inner control flow is not modelled.
pub(super) struct Node {
    pub entry: Block,
    pub region: Option<Region>,
    /// The entry first.
    pub blocks: Vec<Block>,
    /// Outermost first.
    pub loops: Vec<Loop>,
    /// The model assumes that it never runs.
    pub is_error: bool,
}

/// The index of a [`Node`].
pub(super) type NodeId = usize;

/// In a list of steps, control only moves forward, leaves the list, or starts it again.
pub(super) enum Step {
    Node(NodeId),
    Loop(Loop, Vec<Step>),
}

pub(super) struct Flow {
    /// Depth first from the entry, which is the order in which statements are numbered.
    pub nodes: Vec<Node>,
    pub steps: Vec<Step>,
    /// The nodes as `steps` has them.
    pub order: Vec<NodeId>,
    owners: IndexMap<Block, NodeId>,
}

impl Flow {
    pub fn new(input: &Input) -> Self {
        let whole = input.scope.region;
        let nodes: Vec<_> =
            leaves(input, whole, Region::nodes).into_iter().map(|it| Node::new(input, it)).collect();
        let owners: IndexMap<_, _> = (nodes.iter().enumerate())
            .flat_map(|(id, node)| node.blocks.iter().map(move |&block| (block, id)))
            .collect();
        let forward = leaves(input, whole, Region::nodes_in_order);
        let forward: Vec<_> = forward.iter().filter_map(|leaf| owners.get(&leaf.entry()).copied()).collect();
        let mut order = Vec::new();
        let steps = nest(&nodes, &forward, 0, &mut order);
        Self { nodes, steps, order, owners }
    }

    /// The node that holds a block of the region.
    pub fn node_of(&self, block: Block) -> Option<NodeId> {
        self.owners.get(&block).copied()
    }
}

impl Node {
    fn new(input: &Input, leaf: RegionNode) -> Self {
        let entry = leaf.entry();
        let (region, blocks) = match leaf {
            RegionNode::Block(block) => (None, vec![block]),
            RegionNode::Region(region) => (Some(region), region.blocks()),
        };
        let is_error = blocks.iter().any(|&block| {
            input.scope.is_error_block(block)
                || block.terminator().is_some_and(|it| it.is_a(Opcode::Unreachable))
        });
        Self { entry, region, blocks, loops: input.loops_of(entry), is_error }
    }

    pub fn successors(&self) -> Vec<Block> {
        match self.region {
            Some(region) => region.exit().into_iter().collect(),
            None => self.entry.successors(),
        }
    }
}

/// The blocks and outermost non-affine subregions of `region`, in the order that `parts` gives at each level.
fn leaves(input: &Input, region: Region, parts: fn(Region) -> Vec<RegionNode>) -> Vec<RegionNode> {
    if input.detection.non_affine_regions.contains(&region) {
        return vec![RegionNode::Region(region)];
    }
    let flatten = |part| match part {
        RegionNode::Block(_) => vec![part],
        RegionNode::Region(inner) => leaves(input, inner, parts),
    };
    parts(region).into_iter().flat_map(flatten).collect()
}

/// Gathers the nodes of each loop at `depth` at the place of its header.
fn nest(nodes: &[Node], forward: &[NodeId], depth: usize, order: &mut Vec<NodeId>) -> Vec<Step> {
    let mut groups: IndexMap<(Option<Loop>, NodeId), Vec<NodeId>> = IndexMap::new();
    for &id in forward {
        let key = nodes[id].loops.get(depth).map_or((None, id), |&around| (Some(around), 0));
        groups.entry(key).or_default().push(id);
    }
    let step = |(key, members): ((Option<Loop>, NodeId), Vec<NodeId>)| match key {
        (Some(around), _) => Step::Loop(around, nest(nodes, &members, depth + 1, order)),
        (None, id) => {
            order.push(id);
            Step::Node(id)
        }
    };
    groups.into_iter().map(step).collect()
}

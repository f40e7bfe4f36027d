//! The forward edges among the steps of one list, and which steps always run together.

use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::Block;
use indexmap::{IndexMap, IndexSet};

use super::flow::{Flow, Node, Step};
use super::input::Input;

pub(super) struct StepGraph {
    /// The position of the step that starts at each block. An edge to the first step restarts the list.
    positions: IndexMap<Block, usize>,
    dominators: Vec<Option<usize>>,
    /// The nearest step on all paths on from each step, or the length of the list.
    post_dominators: Vec<usize>,
}

impl StepGraph {
    pub fn new(input: &Input, flow: &Flow, steps: &[Step]) -> Self {
        let entry = |step: &Step| match step {
            Step::Node(id) => flow.nodes[*id].entry,
            Step::Loop(repeated, _) => repeated.header(),
        };
        let positions: IndexMap<_, _> = steps.iter().map(entry).zip(0..).skip(1).collect();
        let successors = |step: &Step| {
            let targets = match step {
                Step::Node(id) => Self::live_successors(input, flow, &flow.nodes[*id]),
                Step::Loop(repeated, _) => Self::live_exits(input, flow, *repeated),
            };
            targets.iter().map(|target| positions.get(target).copied().unwrap_or(steps.len())).collect()
        };
        let successors: Vec<Vec<usize>> = steps.iter().map(successors).collect();
        Self { dominators: dominators(&successors), post_dominators: post_dominators(&successors), positions }
    }

    pub fn position_of(&self, target: Block) -> Option<usize> {
        self.positions.get(&target).copied()
    }

    /// An earlier step that runs exactly when this one does. Its domain is simpler than a union of edges.
    pub fn runs_with(&self, position: usize) -> Option<usize> {
        self.dominators[position].filter(|&dominator| self.post_dominators[dominator] == position)
    }

    /// The distinct targets of a node. A tidy model has no edges into or out of error blocks.
    pub fn live_successors(input: &Input, flow: &Flow, node: &Node) -> Vec<Block> {
        if input.options.tidy && node.is_error { Vec::new() } else { live(input, flow, node.successors()) }
    }

    pub fn live_exits(input: &Input, flow: &Flow, left: Loop) -> Vec<Block> {
        live(input, flow, left.exit_blocks())
    }
}

fn live(input: &Input, flow: &Flow, targets: Vec<Block>) -> Vec<Block> {
    let is_error = |target| flow.node_of(target).is_some_and(|id| flow.nodes[id].is_error);
    let distinct: IndexSet<_> = targets.into_iter().collect();
    distinct.into_iter().filter(|&target| !(input.options.tidy && is_error(target))).collect()
}

fn dominators(successors: &[Vec<usize>]) -> Vec<Option<usize>> {
    let mut dominators: Vec<Option<usize>> = vec![None; successors.len() + 1];
    for (from, targets) in successors.iter().enumerate() {
        if from > 0 && dominators[from].is_none() {
            continue;
        }
        for &target in targets {
            let (mut left, mut right) = (dominators[target].unwrap_or(from), from);
            while left != right {
                let later = if left > right { &mut left } else { &mut right };
                *later = dominators[*later].unwrap_or(0);
            }
            dominators[target] = Some(left);
        }
    }
    dominators
}

fn post_dominators(successors: &[Vec<usize>]) -> Vec<usize> {
    let end = successors.len();
    let mut post_dominators = vec![end; end];
    for (from, targets) in successors.iter().enumerate().rev() {
        let meet = |mut left: usize, mut right: usize| {
            while left != right {
                let earlier = if left < right { &mut left } else { &mut right };
                *earlier = post_dominators[*earlier];
            }
            left
        };
        post_dominators[from] = targets.iter().copied().reduce(meet).unwrap_or(end);
    }
    post_dominators
}

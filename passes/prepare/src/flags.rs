//! The code of a nest that a flag switches off, as in `if (verbose) printf(..)`.
//!
//! Where that code makes an unknown call, the copy of the nest is made without it. The branch to it becomes a side
//! exit, which a guard must rule out.

use hashbrown::HashSet;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Value};

use crate::flow::{Flow, reached};
use crate::heap::is_caught_allocation;
use crate::predicates::{conjuncts, direction};
use crate::screen::{is_opaque, sources};
use crate::{instructions_in, is_inside};

/// Each edge takes a walk through the nest.
const MAX_EDGES: usize = 32;

/// Edges that a nest is assumed not to take, and the blocks that only they lead to.
#[derive(Clone, Default)]
pub(crate) struct ColdCode {
    pub edges: Vec<(Block, Block)>,
    pub blocks: HashSet<Block>,
}

impl ColdCode {
    pub fn of(nest: Loop) -> Self {
        let mut cold = Self::default();
        let blocks = nest.blocks().into_iter();
        let mut spoiled: Vec<_> =
            blocks.filter(|it| it.instructions().into_iter().any(is_obstacle)).collect();
        if spoiled.is_empty() {
            return cold;
        }
        let flow = Flow::of(nest);
        let mut edges = Vec::from_iter(flow.edges().filter(|&edge| needs_flag(edge, nest)).take(MAX_EDGES));
        // An arm is not given up for what a flag inside it can switch off.
        edges.sort_by_cached_key(|&edge| flow.unreached(&[edge]).len());
        for edge in edges {
            let lost = flow.unreached(&[&cold.edges[..], &[edge]].concat());
            let is_useful = spoiled.iter().any(|it| lost.contains(it) && !cold.blocks.contains(it));
            let still_loops = || nest.latches().iter().any(|it| !lost.contains(it));
            if is_useful
                && still_loops()
                && still_stores(nest, &lost)
                && !guards_loop(nest, edge.0, &lost)
                && !has_other_nest(nest, &lost, &cold.blocks)
            {
                cold.edges.push(edge);
                cold.blocks = lost;
                // If every case of a switch is cold, only a flag further out can keep the nest away from them.
                let is_dead_end = edge.0.successors().iter().all(|&to| cold.edges.contains(&(edge.0, to)));
                spoiled.extend(is_dead_end.then_some(edge.0));
            }
        }
        cold
    }
}

/// A quick test that the nest makes an unknown call whatever its flags are: each iteration makes one, or no flag stands
/// before one.
pub(crate) fn always_has_call(nest: Loop) -> bool {
    let has_call = |block: Block| block.instructions().into_iter().any(is_opaque);
    let latches = nest.latches();
    let is_quiet_latch = |block| latches.contains(&block) && !has_call(block);
    !reached(nest, |(from, _)| !has_call(from)).any(is_quiet_latch)
        || reached(nest, |edge| !needs_flag(edge, nest)).any(has_call)
}

fn is_obstacle(instruction: Value) -> bool {
    is_opaque(instruction) || (instruction.is_a(Opcode::Invoke) && !is_caught_allocation(instruction))
}

/// Whether the block tests a size, to skip a loop that would not run.
fn guards_loop(nest: Loop, block: Block, lost: &HashSet<Block>) -> bool {
    let predicate = block.terminator().and_then(|branch| branch.condition()?.predicate());
    let is_lost = |inner: &Loop| lost.contains(&inner.header());
    let inner = std::iter::successors(Some(nest.children()), |level| {
        Some(level.iter().flat_map(|it| it.children()).collect::<Vec<_>>()).filter(|it| !it.is_empty())
    });
    predicate.is_some_and(|it| direction(it) != 0) && inner.flatten().any(|it| is_lost(&it))
}

/// Whether the block ends in a choice that seems to be the same throughout the nest.
pub(crate) fn tests_flag(block: Block, nest: Loop) -> bool {
    block.terminator().and_then(Value::condition).is_some_and(|it| is_flag(it, nest))
}

/// Whether a flag can keep the nest off this edge, alone or as in `if (pivot && norm[k] != 0)`.
fn needs_flag((from, to): (Block, Block), nest: Loop) -> bool {
    match from.terminator().filter(|it| it.is_a(Opcode::Br)).and_then(Value::condition) {
        Some(all) => {
            conjuncts(all, from.successors()[0] == to).into_iter().any(|(part, _)| is_flag(part, nest))
        }
        None => tests_flag(from, nest),
    }
}

fn is_flag(condition: Value, nest: Loop) -> bool {
    !sources(Some(condition), nest).any(|it| it.is_phi() || it.is_call() || is_counter_in_memory(it, nest))
}

/// Whether the nest adds to what this loads and stores it back, as to the length of a vector that it pushes on.
fn is_counter_in_memory(load: Value, nest: Loop) -> bool {
    let stores_back = |it: Value| it.is_a(Opcode::Store) && it.pointer_operand() == load.pointer_operand();
    let steps = |sum: Value| {
        sum.is_a(Opcode::Add) && sum.users().into_iter().any(|it| stores_back(it) && is_inside(it, nest))
    };
    load.is_a(Opcode::Load) && load.users().into_iter().any(steps)
}

pub(crate) fn still_stores(nest: Loop, lost: &HashSet<Block>) -> bool {
    let left = nest.blocks().into_iter().filter(|it| !lost.contains(it));
    left.flat_map(Block::instructions).any(|it| it.is_a(Opcode::Store))
}

/// Whether a nest inside could have new code whatever the flag is. That would be lost where the flag is set.
pub(crate) fn has_other_nest(around: Loop, lost: &HashSet<Block>, lost_before: &HashSet<Block>) -> bool {
    around.children().into_iter().any(|inner| {
        let is_concerned = inner.blocks().iter().any(|it| lost.contains(it) && !lost_before.contains(it));
        let stores = || instructions_in(inner).into_iter().any(|it| it.is_a(Opcode::Store));
        match is_concerned {
            true => !lost.contains(&inner.header()) && has_other_nest(inner, lost, lost_before),
            false => !inner.children().is_empty() && !lost.contains(&inner.header()) && stores(),
        }
    })
}

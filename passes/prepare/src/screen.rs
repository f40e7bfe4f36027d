//! Tells, before any copy or analysis is made, whether a function could have a nest to optimize.
//!
//! It looks at unprepared IR, so it holds against a loop only what no preparation would remove.

use std::collections::HashSet;

use hedra_ir::is_ignored_intrinsic;
use hedra_lift::detect::DetectOptions;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Function, Opcode, Value};
use hedra_llvm::pipeline::LoopTree;

use crate::exits::SideExit;
use crate::is_inside;
use crate::temporaries::manages_heap;

/// How many values are followed back from the condition of an exit.
const MAX_SOURCES: usize = 64;

/// What a function holds, at the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    NoNest,
    /// Each nest makes an opaque call, ends when its data say so, or writes nothing.
    HopelessNests,
    Candidate,
}

/// How many loops, one in the other, make a nest.
pub fn least_depth(options: &DetectOptions) -> u32 {
    if options.process_unprofitable { 1 } else { 2 }
}

pub fn screen(function: Function, options: &DetectOptions) -> Prospect {
    let Some(tree) = LoopTree::of(function) else { return Prospect::NoNest };
    let loops = tree.loops();
    if !loops.iter().any(|each| each.depth() >= least_depth(options)) {
        Prospect::NoNest
    } else if takes_odd_loops(options) || has_candidate(&loops) {
        Prospect::Candidate
    } else {
        Prospect::HopelessNests
    }
}

fn takes_odd_loops(options: &DetectOptions) -> bool {
    options.process_unprofitable
        || options.allow_modref_calls
        || options.allow_error_blocks
        || options.allow_non_affine_loops
        || !options.debug_functions.is_empty()
}

/// `loops` has each loop before those inside it. Whatever spoils a loop spoils those around it.
fn has_candidate(loops: &[Loop]) -> bool {
    let mut spoiled = HashSet::new();
    for &each in loops.iter().rev() {
        let instructions = || each.blocks().into_iter().flat_map(Block::instructions);
        let writes = |it: Value| it.may_write_memory() && !is_ignored_intrinsic(it);
        if spoiled.contains(&each) || ends_on_data(each) || instructions().any(is_opaque) {
            spoiled.extend(each.parent());
        } else if !each.children().is_empty() && instructions().any(writes) {
            return true;
        }
    }
    false
}

fn is_opaque(instruction: Value) -> bool {
    if !instruction.is_call() {
        return instruction.is_volatile() || instruction.is_atomic();
    }
    let is_math = || instruction.arguments().first().is_some_and(|first| first.ty().is_float());
    (instruction.may_read_memory() || instruction.may_write_memory())
        && instruction.intrinsic_name().is_none()
        && !(is_math() || manages_heap(instruction))
}

/// Whether it is a search: an exit, other than a failed check, tests what the loop reads as it moves on.
fn ends_on_data(search: Loop) -> bool {
    let exiting = search.exiting_blocks().into_iter().filter(|&block| SideExit::of(block).is_none());
    let conditions = exiting.filter_map(|block| block.terminator()?.condition());
    let moves_on = |load: Value| {
        let address = sources(load.pointer_operand(), search);
        address.into_iter().any(|it| it.is_phi() && it.block() == Some(search.header()))
    };
    conditions.flat_map(|it| sources(Some(it), search)).any(|it| it.is_a(Opcode::Load) && moves_on(it))
}

/// Some of the instructions of a loop that `value` is computed from, itself included.
fn sources(value: Option<Value>, within: Loop) -> HashSet<Value> {
    let (mut found, mut pending) = (HashSet::new(), Vec::from_iter(value));
    while let Some(next) = pending.pop().filter(|_| found.len() < MAX_SOURCES) {
        if is_inside(next, within) && found.insert(next) {
            pending.extend(next.operands());
        }
    }
    found
}

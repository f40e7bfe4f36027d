//! Tells, before any copy or analysis is made, which loops could be part of a nest to optimize.
//!
//! It looks at unprepared IR, so it holds against a loop only what no preparation would remove.

use std::collections::{HashMap, HashSet};

use hedra_ir::{is_done, is_ignored_intrinsic};
use hedra_lift::detect::{DetectOptions, resists_vectorizer};
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Function, Opcode, Value};
use hedra_llvm::pipeline::LoopTree;

use crate::collapsed::seems_collapsed;
use crate::directives::forbids_reordering;
use crate::exits::SideExit;
use crate::flags::{ColdCode, always_has_call};
use crate::heap::manages_heap;
use crate::inspect::is_decoder;
use crate::{instructions_in, is_inside};

/// How many values are followed back from the condition of an exit.
const MAX_SOURCES: usize = 64;

/// What a function holds, at the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    NoNest,
    /// Each nest has a [`Hindrance`].
    HopelessNests,
    Candidate,
}

/// What spoils a loop, and those around it.
#[derive(Clone, Copy, Debug)]
pub enum Hindrance {
    /// A call that may access any memory, or a volatile or atomic access.
    Opaque(Value),
    /// This branch ends a loop when it finds something in the data.
    Search(Value),
    /// The source forbids reordering this loop.
    Directive(Loop),
    /// A loop is Hedra's own work, a fallback, or fenced off.
    Done,
}

/// How many loops, one in the other, make a nest.
pub fn least_depth(options: &DetectOptions) -> u32 {
    if options.process_unprofitable { 1 } else { 2 }
}

pub fn screen(function: Function, options: &DetectOptions) -> Prospect {
    let Some(tree) = LoopTree::of(function) else { return Prospect::NoNest };
    let loops = tree.loops();
    let mut nests: Vec<_> = loops.iter().copied().filter(|&each| is_worth_a_copy(each, options)).collect();
    if nests.is_empty() {
        return Prospect::NoNest;
    }
    // Most nests of ordinary programs search or make calls, which shows sooner than what a flag might switch off.
    let directed: Vec<_> = loops.iter().copied().filter(|&it| forbids_reordering(it)).collect();
    let has_directive = |nest: Loop| directed.iter().any(|&it| nest.contains_loop(it));
    let is_irregular = |nest| exit_on_data(nest).is_some() || always_has_call(nest);
    nests.retain(|&nest| takes_odd_loops(options) || !is_irregular(nest) || has_directive(nest));
    let remaining: HashSet<_> = nests.iter().copied().collect();
    let is_in_nest = |each: &Loop| each.and_parents().any(|it| remaining.contains(&it));
    let hindrances = hindrances(&Vec::from_iter(loops.iter().copied().filter(is_in_nest)), options);
    let is_candidate = |each: Loop| {
        matches!(hindrances.get(&each), None | Some(Hindrance::Directive(_)))
            && (options.process_unprofitable || accesses_memory(each))
    };
    if nests.into_iter().any(is_candidate) { Prospect::Candidate } else { Prospect::HopelessNests }
}

/// Whether a loop is a nest, or one of the few lone loops that can gain.
pub fn is_worth_a_copy(each: Loop, options: &DetectOptions) -> bool {
    options.process_unprofitable
        || !each.children().is_empty()
        || resists_vectorizer(each)
        || seems_collapsed(each)
}

/// `loops` has each loop before those inside it.
pub fn hindrances(loops: &[Loop], options: &DetectOptions) -> HashMap<Loop, Hindrance> {
    let irregularity = |each: Loop, cold: &ColdCode| {
        let is_warm = |it: Value| it.block().is_some_and(|block| !cold.blocks.contains(&block));
        let opaque = instructions_in(each).into_iter().find(|&it| is_opaque(it) && is_warm(it));
        opaque.map(Hindrance::Opaque).or_else(|| exit_on_data(each).map(Hindrance::Search))
    };
    // A flag may switch off for a nest a call that spoils a loop in it.
    let is_inherited = |it: &Hindrance| !matches!(it, Hindrance::Opaque(_));
    let mut found = HashMap::new();
    for &each in loops.iter().rev() {
        let cold = ColdCode::of(each);
        let mut warm_children = each.children().into_iter().filter(|it| !cold.blocks.contains(&it.header()));
        let hindrance = (is_done(each).then_some(Hindrance::Done))
            .or_else(|| warm_children.find_map(|inner| found.get(&inner).copied().filter(is_inherited)))
            .or_else(|| forbids_reordering(each).then_some(Hindrance::Directive(each)))
            .or_else(|| (!takes_odd_loops(options)).then(|| irregularity(each, &cold)).flatten());
        found.extend(hindrance.map(|it| (each, it)));
    }
    found
}

fn takes_odd_loops(options: &DetectOptions) -> bool {
    options.process_unprofitable
        || options.allow_modref_calls
        || options.allow_error_blocks
        || options.allow_non_affine_loops
        || !options.debug_functions.is_empty()
}

fn accesses_memory(nest: Loop) -> bool {
    instructions_in(nest).into_iter().any(is_access)
}

pub(crate) fn is_access(instruction: Value) -> bool {
    (instruction.may_read_memory() || instruction.may_write_memory()) && !is_ignored_intrinsic(instruction)
}

pub(crate) fn is_opaque(instruction: Value) -> bool {
    if !instruction.is_call() {
        return instruction.is_volatile() || instruction.is_atomic();
    }
    let is_math = || {
        instruction.is_a(Opcode::Call)
            && instruction.arguments().first().is_some_and(|first| first.ty().is_float())
    };
    (instruction.may_read_memory() || instruction.may_write_memory())
        && instruction.intrinsic_name().is_none()
        && !(is_math() || manages_heap(instruction))
}

/// An exit, other than a failed check, that tests what the loop reads as it moves on.
fn exit_on_data(search: Loop) -> Option<Value> {
    // An inspector may show that a decoder never comes to such an exit.
    (!is_decoder(search)).then_some(())?;
    let exiting = search.exiting_blocks().into_iter().filter(|&block| SideExit::of(block).is_none());
    let moves_on = |load: Value| {
        let address = sources(load.pointer_operand(), search);
        address.into_iter().any(|it| it.is_phi() && it.block() == Some(search.header()))
    };
    exiting.filter_map(|block| block.terminator()).find(|exit| {
        sources(exit.condition(), search).into_iter().any(|it| it.is_a(Opcode::Load) && moves_on(it))
    })
}

/// Some of the instructions of a loop that `value` is computed from, itself included.
pub(crate) fn sources(value: Option<Value>, within: Loop) -> HashSet<Value> {
    let (mut found, mut pending) = (HashSet::new(), Vec::from_iter(value));
    while let Some(next) = pending.pop().filter(|_| found.len() < MAX_SOURCES) {
        if is_inside(next, within) && found.insert(next) {
            pending.extend(next.operands());
        }
    }
    found
}

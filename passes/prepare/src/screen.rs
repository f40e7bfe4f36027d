//! Tells, before any copy or analysis is made, which loops could be part of a nest to optimize.
//!
//! It looks at unprepared IR, so it holds against a loop only what no preparation would remove.

use std::cell::RefCell;

use hashbrown::HashMap;
use hedra_ir::{is_done, is_ignored_intrinsic};
use hedra_lift::detect::{DetectOptions, resists_vectorizer};
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Function, Opcode, Value};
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
/// Each level of a nest is screened, copied and prepared with all those inside it.
pub const MAX_LEVELS: usize = 64;

/// What a function holds, at the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    NoNest,
    /// A nest has more than [`MAX_LEVELS`].
    TooDeep,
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
    if loops.iter().any(|each| each.depth() as usize > MAX_LEVELS) {
        return Prospect::TooDeep;
    }
    let mut nests = loops.into_iter().filter(|&each| is_worth_a_copy(each, options)).peekable();
    if nests.peek().is_none() {
        return Prospect::NoNest;
    }
    let hindrances = Hindrances::new(options);
    // What a directive forbids shows only when the variables are in registers.
    let is_candidate = |each: Loop| {
        !hindrances.is_plainly_irregular(each)
            && matches!(hindrances.of(each), None | Some(Hindrance::Directive(_)))
            && (options.process_unprofitable || accesses_memory(each))
    };
    if nests.any(is_candidate) { Prospect::Candidate } else { Prospect::HopelessNests }
}

/// Whether a loop is a nest, or one of the few lone loops that can gain.
pub fn is_worth_a_copy(each: Loop, options: &DetectOptions) -> bool {
    options.process_unprofitable
        || !each.children().is_empty()
        || resists_vectorizer(each)
        || seems_collapsed(each)
}

/// The hindrances of a function's loops, each found when it is first asked for.
pub struct Hindrances {
    takes_odd_loops: bool,
    known: RefCell<HashMap<Loop, Option<Hindrance>>>,
}

impl Hindrances {
    pub fn new(options: &DetectOptions) -> Self {
        Self { takes_odd_loops: takes_odd_loops(options), known: RefCell::default() }
    }

    /// Whether the loop has any. That is often far quicker to tell than which.
    pub fn spoil(&self, each: Loop) -> bool {
        self.is_plainly_irregular(each) || self.of(each).is_some()
    }

    pub fn of(&self, each: Loop) -> Option<Hindrance> {
        let known = self.known.borrow().get(&each).copied();
        known.unwrap_or_else(|| {
            let found = self.find(each);
            self.known.borrow_mut().insert(each, found);
            found
        })
    }

    /// Most nests of ordinary programs search or make calls, which shows without asking what a flag might switch off.
    fn is_plainly_irregular(&self, each: Loop) -> bool {
        !self.takes_odd_loops && (always_has_call(each) || exit_on_data(each).is_some())
    }

    fn find(&self, each: Loop) -> Option<Hindrance> {
        let cold = ColdCode::of(each);
        let irregularity = || {
            let is_warm = |it: Value| it.block().is_some_and(|block| !cold.blocks.contains(&block));
            let opaque = instructions_in(each).into_iter().find(|&it| is_opaque(it) && is_warm(it));
            opaque.map(Hindrance::Opaque).or_else(|| exit_on_data(each).map(Hindrance::Search))
        };
        // A flag may switch off for a nest a call that spoils a loop in it.
        let is_inherited = |it: &Hindrance| !matches!(it, Hindrance::Opaque(_));
        let mut warm_children = each.children().into_iter().filter(|it| !cold.blocks.contains(&it.header()));
        (is_done(each).then_some(Hindrance::Done))
            .or_else(|| warm_children.find_map(|inner| self.of(inner).filter(is_inherited)))
            .or_else(|| forbids_reordering(each).then_some(Hindrance::Directive(each)))
            .or_else(|| (!self.takes_odd_loops).then(irregularity).flatten())
    }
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
    let moves_on = |load: Value| {
        sources(load.pointer_operand(), search).any(|it| it.is_phi() && it.block() == Some(search.header()))
    };
    let tests_data =
        |exit: Value| sources(exit.condition(), search).any(|it| it.is_a(Opcode::Load) && moves_on(it));
    let exiting = search.exiting_blocks().into_iter();
    let mut exits = exiting.filter(|&block| SideExit::of(block).is_none()).filter_map(Block::terminator);
    // An inspector may show that a decoder never comes to such an exit.
    exits.find(|&it| tests_data(it)).filter(|_| !is_decoder(search))
}

/// Some of the instructions of a loop that `value` is computed from, itself first.
pub(crate) fn sources(value: Option<Value>, within: Loop) -> impl Iterator<Item = Value> {
    let (mut found, mut pending) = (Vec::new(), Vec::from_iter(value));
    let next_source = move || {
        let mut candidates = std::iter::from_fn(|| pending.pop());
        let next = candidates.find(|&it| is_inside(it, within) && !found.contains(&it))?;
        found.push(next);
        pending.extend(next.operands());
        Some(next)
    };
    std::iter::from_fn(next_source).take(MAX_SOURCES)
}

//! Unrolls time loops whose buffers take turns, so that each copy of the body has fixed bases.
//!
//! The buffers may be swapped in variables or in memory, or be chosen by `t & 1`, `t % 3` or a flag. A new loop
//! before the old one runs whole rounds, after each of which all is as it was. The old loop does what is left.
//!
//! ```text
//! for (t..steps) { sweep(v, u); swap(u, v); }
//!   =>   for (r..steps / 2) { sweep(v, u); sweep(u, v); }  for (t = 2 * r..steps) { sweep(v, u); swap(u, v); }
//! ```
//! Precondition: the loop is counted and makes no unknown call, and nothing else in it touches the exchanged places.

mod cells;
mod turns;
mod unroll;

use hedra_ir::has_mark;
use hedra_lift::detect::{DetectOptions, Scope};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::Value;
use indexmap::{IndexMap, IndexSet};

use super::exits::{LoopTest, SideExit};
use super::version::can_be_modelled;
use super::{declares_alias_scope, fresh_nests, instructions_in, is_inside};
use cells::Cells;
use turns::Turns;

/// The property of both loops.
const UNROLLED: &str = "hedra.loop.unrolled";
/// The most iterations in a round.
const MAX_PERIOD: usize = 4;
/// Larger loops are not worth their copies.
const MAX_INSTRUCTIONS: usize = 1000;

/// A loop that is the same again every `period` iterations.
struct TimeLoop {
    original: Loop,
    test: LoopTest,
    period: usize,
    turns: Turns,
    cells: Cells,
}

/// Unrolls the next loop whose buffers take turns, if there is one. The analyses are then stale.
pub fn unroll_next_swap(analyses: &Analyses, options: &DetectOptions) -> bool {
    let scope = Scope::new(analyses, analyses.top_level_region(), options);
    let mut pending = fresh_nests(analyses);
    while let Some(candidate) = pending.pop() {
        // Copies of copies would grow exponentially with the depth.
        if has_mark(candidate, UNROLLED) {
            continue;
        }
        if let Some(found) = TimeLoop::of(&scope, candidate) {
            return found.unroll(analyses).is_some();
        }
        pending.extend(candidate.children());
    }
    false
}

impl TimeLoop {
    fn of(scope: &Scope, original: Loop) -> Option<Self> {
        let (analyses, instructions) = (scope.analyses, instructions_in(original));
        let is_fit = !original.children().is_empty()
            && original.preheader().is_some()
            && original.latches().len() == 1
            && instructions.len() <= MAX_INSTRUCTIONS
            && instructions.iter().all(|&it| can_be_modelled(scope, it) && !declares_alias_scope(it));
        let test = is_fit.then(|| LoopTest::of(analyses, original))??;
        if is_inside(test.limit, original) || !is_reducible(analyses, original) {
            return None;
        }
        let mut turns = Turns::of(analyses, original, &test);
        let cells = Cells::of(analyses, original).unwrap_or_default();
        turns.phis.extend(&cells.phis);
        let periods: Vec<_> = turns.periods().chain(cells.periods()).collect();
        let period = (2..=MAX_PERIOD).find(|round| periods.iter().all(|each| round % each == 0))?;
        let is_useful = turns.values().chain(cells.loads()).any(|it| chooses_memory(it, original));
        is_useful.then_some(Self { original, test, period, turns, cells })
    }
}

/// Whether an address in the loop depends on `value`, by a short way.
fn chooses_memory(value: Value, within: Loop) -> bool {
    const MAX_DEPTH: usize = 4;
    let mut reached = IndexSet::from([value]);
    for _ in 0..MAX_DEPTH {
        let users = reached.iter().flat_map(|it| it.users()).filter(|&it| is_inside(it, within));
        reached.extend(users.filter(|it| !it.is_phi()).collect::<Vec<_>>());
    }
    reached.iter().any(|it| it.ty().is_pointer())
}

/// Whether all cycles are loops. Only then does a block of no inner loop run at most once an iteration.
fn is_reducible(analyses: &Analyses, whole: Loop) -> bool {
    let order: IndexSet<_> = analyses.blocks_in_order(whole).into_iter().collect();
    order.iter().enumerate().all(|(position, &block)| {
        let goes_back = |next: &_| order.get_index_of(next).is_some_and(|it| it <= position);
        block.successors().into_iter().filter(goes_back).all(|next| analyses.dominates(next, block))
    })
}

fn side_exits(of: Loop) -> impl Iterator<Item = SideExit> {
    of.exiting_blocks().into_iter().filter_map(SideExit::of)
}

/// The fewest steps of `next` that lead back to `start`, if they are few.
fn period_of<T: Copy + Eq>(start: T, next: impl Fn(T) -> Option<T>) -> Option<usize> {
    let later = std::iter::successors(next(start), |&it| next(it));
    Some(later.take(MAX_PERIOD).position(|it| it == start)? + 1)
}

/// With their periods, the keys that `next` leads back to.
fn on_cycles<T: Copy + Eq + std::hash::Hash>(next: &IndexMap<T, T>) -> IndexMap<T, usize> {
    next.keys().filter_map(|&key| Some((key, period_of(key, |it| next.get(&it).copied())?))).collect()
}

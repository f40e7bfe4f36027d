//! Times the program's own loops: those that Hedra leaves alone, and those that run when new code declines.
//!
//! A call beside a loop would change what LLVM inlines and what Hedra then finds. So a loop is only marked when it has its
//! turn. The mark follows it into its callers, and becomes a timer once inlining is over.

use hedra_ir::{mark, marks};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Function, Opcode, Value};
use hedra_llvm::pipeline::LoopTree;
use hedra_profile::Digest;
use hedra_profile::counters::DEPTHS;

use super::probes::Probe;

/// The mark's name. It is followed by a key, or by nothing if it cancels earlier marks.
const MARK: &str = "hedra.loop.timed.";

pub fn mark_for_timing(marked: Loop, key: Option<Digest>) {
    if timed_as(marked) != key {
        mark(&marked.latches(), &format!("{MARK}{}", key.map(String::from).unwrap_or_default()));
    }
}

/// The key of the nest that a loop's time counts for.
pub fn timed_as(marked: Loop) -> Option<Digest> {
    marks(marked).filter_map(|name| name.strip_prefix(MARK).map(str::to_owned)).last()?.try_into().ok()
}

pub fn has_marked_loop(function: Function) -> bool {
    LoopTree::of(function).is_some_and(|tree| tree.loops().into_iter().any(|each| timed_as(each).is_some()))
}

/// Loops must have preheaders, and exits of their own. Counting iterations slows short loops a little.
pub fn time_marked_loops(analyses: &Analyses, counts_trips: bool) {
    let (mut pending, mut counters) = (analyses.top_level_loops(), Vec::new());
    // Outer loops come first, so that at a common exit the inner timer stops first.
    while let Some(each) = pending.pop() {
        pending.extend(each.children());
        if let Some(key) = timed_as(each) {
            mark_for_timing(each, None);
            counters.extend(time(each, key, counts_trips).unwrap_or_default());
        }
    }
    analyses.function().promote_to_registers(&counters);
}

/// Returns the stack slots of the counters.
fn time(nest: Loop, key: Digest, counts_trips: bool) -> Option<Vec<Value>> {
    let (function, start) = (nest.header().function(), Builder::before(nest.preheader()?.terminator()?)?);
    let (probe, word) = (Probe::new(function)?, function.context().int_type(64));
    probe.call(&start, "hedra_loops_start", &[key.0]);
    let mut counters = Vec::new();
    for level in deepest_loops(nest).into_iter().take(if counts_trips { DEPTHS } else { 0 }) {
        let entries = level.iter().filter_map(|each| each.preheader()).collect();
        for blocks in [entries, Vec::from_iter(level.iter().map(|each| each.header()))] {
            let counter =
                Builder::before(function.entry()?.first_instruction()?)?.alloca(word, "hedra.count");
            start.store(word.zero(), counter);
            for at in blocks.into_iter().filter_map(Block::terminator).filter_map(Builder::before) {
                at.store(at.binary(Opcode::Add, at.load(word, counter, ""), word.const_int(1), ""), counter);
            }
            counters.push(counter);
        }
    }
    let mut exits = nest.exit_blocks();
    exits.retain(|exit| exit.predecessors().into_iter().all(|it| nest.contains(it)));
    for exit in indexmap::IndexSet::<Block>::from_iter(exits) {
        let Some(end) = exit.first_non_phi().filter(|it| !it.is_eh_pad()).and_then(Builder::before) else {
            continue;
        };
        counters.iter().enumerate().for_each(|(at, &it)| probe.set_value(&end, at, end.load(word, it, "")));
        probe.call(&end, "hedra_loops_end", &[counters.len() as u64 / 2]);
    }
    Some(counters)
}

/// For each depth, the loops that enclose the nest's deepest ones.
fn deepest_loops(nest: Loop) -> Vec<Vec<Loop>> {
    let below = |level: &Vec<Loop>| {
        Some(Vec::from_iter(level.iter().flat_map(|each| each.children()))).filter(|it| !it.is_empty())
    };
    let mut levels = Vec::from_iter(std::iter::successors(Some(vec![nest]), below));
    let deepest = levels.last().cloned().unwrap_or_default();
    for level in &mut levels {
        level.retain(|each| deepest.iter().any(|&it| each.contains_loop(it)));
    }
    levels
}

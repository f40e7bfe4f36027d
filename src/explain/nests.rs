//! What can be seen of a nest in the IR: its depth, its guard, and why detection left it out.

use hedra_ir::has_mark;
use hedra_lift::detect::{Findings, Reason};
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Value};
use hedra_prepare::Hindrance;
use hedra_prepare::fence::is_open;

use super::Obstacle;
use super::causes::Inquiry;
use super::span::line_in;

/// How deep a nest is, without the loops that are closed to Hedra.
pub(super) fn open_depth(nest: Loop) -> u32 {
    if is_open(nest) { 1 + nest.children().into_iter().map(open_depth).max().unwrap_or(0) } else { 0 }
}

pub(super) fn depth(nest: Loop) -> u32 {
    1 + nest.children().into_iter().map(depth).max().unwrap_or(0)
}

/// Why the screen rejected a nest.
pub(super) fn obstacle_of(inquiry: &Inquiry, hindrance: Hindrance) -> Obstacle {
    let (line, span) = (|at| inquiry.line(at), inquiry.span);
    match hindrance {
        Hindrance::Opaque(call) if call.is_call() => inquiry.of_call(call),
        Hindrance::Opaque(access) => {
            Obstacle::Rejected { reason: Reason::VolatileOrAtomic, line: line(access) }
        }
        Hindrance::Search(exit) => {
            let search = exit.block().and_then(|it| inquiry.analyses.loop_of(it));
            let has_one_exit = search.is_none_or(|it| it.exiting_blocks().len() <= 1);
            let reason = if has_one_exit { Reason::LoopBound } else { Reason::LoopHasMultipleExits };
            let found = search.filter(|_| has_one_exit).and_then(|it| inquiry.of_bound(it, line(exit)));
            found.unwrap_or(Obstacle::Rejected { reason, line: line(exit) })
        }
        Hindrance::Directive(steered) if only_copies(steered) => {
            Obstacle::MarkedCopy { line: line_in(steered.location(), span) }
        }
        Hindrance::Directive(steered) => Obstacle::Pragma { line: line_in(steered.location(), span) },
        Hindrance::Done => Obstacle::Rejected { reason: Reason::LoopIsDone, line: None },
    }
}

fn only_copies(marked: Loop) -> bool {
    let mut stored = instructions(marked).filter_map(Value::stored_value).peekable();
    has_mark(marked, "llvm.loop.vectorize.enable")
        && stored.peek().is_some()
        && stored.all(|it| it.is_a(Opcode::Load))
}

/// Why no SCoP holds all of a nest, or None if one does.
pub(super) fn rejection(inquiry: &Inquiry, findings: &Findings) -> Option<Obstacle> {
    let nest = inquiry.nest;
    if findings.scops.iter().any(|scop| scop.region.contains_loop(nest)) {
        return None;
    }
    let around = findings.rejected.iter().filter(|(region, _)| region.contains_loop(nest));
    let smallest = around.min_by_key(|(region, _)| region.blocks().len()).and_then(|(_, why)| why.first());
    let exits = nest.exit_blocks();
    Some(match smallest {
        Some(why) => inquiry.behind(&why.reason, why.location),
        None if exits.is_empty() => Obstacle::Rejected { reason: Reason::LoopHasNoExit, line: None },
        None if exits.iter().any(|&exit| exit != exits[0]) => early_exit(inquiry),
        None => Obstacle::NotSearched,
    })
}

/// A nest with several exits is no region, so detection has not looked into it. A call in it, which is often
/// what may throw, would be in the way in any case.
fn early_exit(inquiry: &Inquiry) -> Obstacle {
    let (line, nest) = (|at| inquiry.line(at), inquiry.nest);
    let is_opaque = |it: &Value| it.is_call() && it.may_write_memory() && it.intrinsic_name().is_none();
    if let Some(call) = instructions(nest).find(is_opaque) {
        return inquiry.of_call(call);
    }
    let is_usual = |block: &Block| *block == nest.header() || nest.latches().contains(block);
    let mut early = nest.exiting_blocks().into_iter().filter(|block| !is_usual(block));
    let line = early.find_map(|block| line(block.terminator()?));
    Obstacle::Rejected { reason: Reason::LoopHasMultipleExits, line }
}

/// What a guard before a nest rules out.
pub(super) fn guard(had_side_exits: bool) -> &'static str {
    if had_side_exits {
        "No bounds check, assertion or other failure in the loops would fire, and no subscript wraps."
    } else {
        "No subscript wraps, and strides and row lengths are the usual ones."
    }
}

pub(super) fn instructions(nest: Loop) -> impl Iterator<Item = Value> {
    nest.blocks().into_iter().flat_map(|block| block.instructions())
}

//! A first, cheap guess at whether a region can gain from loop optimization.

use hedra_ir::is_done;
use hedra_ir::private::is_private;
use hedra_llvm::analysis::{Analyses, Loop, Region, Scev};
use hedra_llvm::ir::{Block, Opcode, Value};

use super::{DetectOptions, Detection};

/// A loop that branches back no more often than this is better unrolled than tiled.
const SHORT_LOOP_BACKEDGES: i64 = 8;
const MOST_UNSWITCHED_CASES: usize = 5;

/// The loops that lie wholly in a region.
pub(super) fn loops_in(analyses: &Analyses, region: Region) -> impl Iterator<Item = Loop> {
    let headed = region.blocks().into_iter().filter_map(|block| analyses.loop_headed_by(block));
    headed.filter(move |&inner| region.contains_loop(inner))
}

/// Whether it reads and writes memory, and has loops to reorder, fuse, split or run in parallel.
pub(super) fn is_promising(analyses: &Analyses, detection: &Detection, options: &DetectOptions) -> bool {
    let blocks = detection.region.blocks();
    let does = |opcode| blocks.iter().any(|&block| has(block, opcode));
    let reduces = || options.strict && loops_in(analyses, detection.region).any(is_reduction_nest);
    if !does(Opcode::Load) || !(does(Opcode::Store) || reduces()) {
        return false;
    }
    let is_short = |of| {
        analyses
            .backedge_count(of)
            .and_then(Scev::as_i64)
            .is_some_and(|count| (0..=SHORT_LOOP_BACKEDGES).contains(&count))
    };
    let loops: Vec<_> =
        loops_in(analyses, detection.region).filter(|inner| !detection.boxed_loops.contains(inner)).collect();
    match loops.iter().filter(|&&inner| !is_short(inner)).count() {
        0 => false,
        1 => {
            loops.iter().any(|&inner| can_be_split(inner) || size(inner) >= options.min_instructions_per_loop)
                || (options.strict && loops.iter().copied().any(resists_vectorizer))
        }
        _ => true,
    }
}

/// Whether this is an innermost loop that LLVM leaves scalar though Hedra could vectorize it.
pub fn resists_vectorizer(lone: Loop) -> bool {
    lone.children().is_empty()
        && (has_rare_call(lone) || (has_fixed_switch(lone) && !reads_own_results(lone)))
        && lone.blocks().into_iter().any(|block| has(block, Opcode::Store))
        && !is_done(lone)
}

/// Whether a loop in a nest calls the helper for complex products, which hardly ever runs. A loop in a private function
/// counts as nested, since the loops around it were not copied.
fn has_rare_call(lone: Loop) -> bool {
    let is_helper = |it: Value| {
        it.called_function().is_some_and(|callee| matches!(callee.name().as_str(), "__mulsc3" | "__muldc3"))
    };
    (lone.parent().is_some() || is_private(lone.header().function()))
        && lone.blocks().into_iter().flat_map(Block::instructions).any(is_helper)
}

/// Whether it switches on a value from outside, among more cases than LLVM would unswitch.
fn has_fixed_switch(lone: Loop) -> bool {
    let mut switches =
        lone.blocks().into_iter().filter_map(Block::terminator).filter(|it| it.is_a(Opcode::Switch));
    switches.any(|switch| {
        switch.successors().len() > MOST_UNSWITCHED_CASES
            && switch.operand(0).and_then(Value::block).is_none_or(|block| !lone.contains(block))
    })
}

/// Whether it loads other elements of an array than those that it stores. In a recursive filter each case of a switch
/// then waits for the last iteration, so that none can get a vector loop of its own.
fn reads_own_results(lone: Loop) -> bool {
    let addresses = |opcode| {
        let accesses =
            lone.blocks().into_iter().flat_map(Block::instructions).filter(move |it| it.is_a(opcode));
        accesses.filter_map(Value::pointer_operand)
    };
    let stored: Vec<_> = addresses(Opcode::Store).collect();
    let arrays: Vec<_> = stored.iter().flat_map(|address| address.underlying_objects()).collect();
    addresses(Opcode::Load).any(|loaded| {
        !stored.contains(&loaded) && loaded.underlying_objects().iter().any(|it| arrays.contains(it))
    })
}

/// Whether the nest's inner loops accumulate a value, carried by its outer loop too, whose updates may be reordered.
fn is_reduction_nest(nest: Loop) -> bool {
    let is_update = |it: Value| {
        let is_extremum = |name: String| ["min", "max"].iter().any(|end| name.ends_with(end));
        it.allows_reassociation()
            || matches!(it.opcode(), Some(Opcode::Add | Opcode::Mul | Opcode::And | Opcode::Or | Opcode::Xor))
            || it.intrinsic_name().is_some_and(is_extremum)
    };
    let outer = nest.header().phis();
    let mut inner = nest.children().into_iter().flat_map(|child| child.header().phis());
    inner.any(|phi| {
        let sources = phi.operands();
        sources.iter().any(|it| outer.contains(it))
            && phi
                .users()
                .into_iter()
                .any(|it| is_update(it) && it.operands().iter().all(|it| !it.is_constant()))
    })
}

fn has(block: Block, opcode: Opcode) -> bool {
    block.instructions().into_iter().any(|instruction: Value| instruction.is_a(opcode))
}

fn can_be_split(lone: Loop) -> bool {
    lone.blocks().into_iter().filter(|&block| has(block, Opcode::Store)).count() > 1
}

fn size(lone: Loop) -> usize {
    lone.blocks().into_iter().map(|block| block.instructions().len()).sum()
}

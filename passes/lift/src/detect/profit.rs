//! A first, cheap guess at whether a region can gain from loop optimization.

use hedra_llvm::analysis::{Analyses, Loop, Region, Scev};
use hedra_llvm::ir::{Block, Opcode, Value};

use super::{DetectOptions, Detection};

/// A loop that branches back no more often than this is better unrolled than tiled.
const SHORT_LOOP_BACKEDGES: i64 = 8;

/// The loops that lie wholly in a region.
pub(super) fn loops_in(analyses: &Analyses, region: Region) -> impl Iterator<Item = Loop> {
    let headed = region.blocks().into_iter().filter_map(|block| analyses.loop_headed_by(block));
    headed.filter(move |&inner| region.contains_loop(inner))
}

/// Whether it reads and writes memory, and has loops to reorder, fuse, split or run in parallel.
pub(super) fn is_promising(analyses: &Analyses, detection: &Detection, options: &DetectOptions) -> bool {
    let blocks = detection.region.blocks();
    if ![Opcode::Load, Opcode::Store].into_iter().all(|opcode| blocks.iter().any(|&block| has(block, opcode)))
    {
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
        }
        _ => true,
    }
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

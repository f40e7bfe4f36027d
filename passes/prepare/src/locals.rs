//! Unrolls the short loops over a local array, such as the channels of a pixel, so that its elements can become
//! variables. In memory they would tie all iterations of the nest together.

use hedra_ir::is_done;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Value};

use crate::{Rewrite, Tally, fresh_nests, instructions_in, is_inside, loops_in};

/// Longer loops are better left for LLVM to make vectors of.
const MAX_ELEMENTS: u64 = 4;
const MAX_INSTRUCTIONS: usize = 100;

/// ```text
/// for (c = 0; c < 2; c++) sum[c] += p[c];   =>   sum[0] += p[0]; sum[1] += p[1];
/// ```
/// Precondition: scalar evolution knows the trip count. LLVM's unroller does the work.
pub fn unroll_over_locals(analyses: &Analyses) -> Tally {
    let inner = fresh_nests(analyses).into_iter().flat_map(|nest| loops_in(analyses, nest));
    let short: Vec<_> =
        inner.filter(|it| it.parent().is_some()).filter_map(|it| Some((it, trips(analyses, it)?))).collect();
    let unrolled = short.into_iter().filter(|&(each, trips)| analyses.unroll_whole(each, trips));
    Tally::of(Rewrite::LocalLoop, unrolled.count())
}

/// How often the header of such a loop runs.
fn trips(analyses: &Analyses, short: Loop) -> Option<u32> {
    let instructions = (short.children().is_empty() && !is_done(short)).then(|| instructions_in(short))?;
    let walks_local = |access: &Value| {
        let pointer = access.pointer_operand().filter(|&it| is_inside(it, short))?;
        let local = Some(analyses.underlying_object(pointer)).filter(|it| it.is_a(Opcode::Alloca))?;
        let bytes = |ty| analyses.function().module().alloc_size(ty);
        let is_small = bytes(local.allocated_type()?)? <= MAX_ELEMENTS * bytes(access.accessed_type()?)?;
        (is_small && local.operand(0)?.is_const_int()).then_some(())
    };
    instructions.iter().find_map(walks_local).filter(|()| instructions.len() <= MAX_INSTRUCTIONS)?;
    let repeats = u32::try_from(analyses.backedge_count(short)?.as_i64()?).ok()?;
    (u64::from(repeats) <= MAX_ELEMENTS).then_some(repeats + 1)
}

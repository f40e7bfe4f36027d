//! Recognizes, before any copy is made, the nests that pass through their arrays once and in order.
//!
//! ```text
//! for i, j:  a[i][j] += s * b[i][j]
//! ```
//!
//! No element is used twice, so no other order saves a cache miss, and LLVM vectorizes the innermost loop as it stands.

use std::collections::HashMap;

use hedra_ir::is_ignored_intrinsic;
use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Value};

use crate::instructions_in;

pub fn is_one_pass(analyses: &Analyses, nest: Loop) -> bool {
    let only_child = |each: &Loop| each.children().try_into().ok().map(|[child]: [Loop; 1]| child);
    let loops: Vec<_> = std::iter::successors(Some(nest), only_child).collect();
    let &[.., _, innermost] = &loops[..] else { return false };
    let code = instructions_in(nest);
    let forks = nest.blocks().into_iter().filter(|block| block.successors().len() > 1).count();
    let is_plain =
        innermost.children().is_empty() && forks == loops.len() && code.iter().copied().all(is_cheap);
    // A short loop may gain from vectorizing the loop around it, and a recurrence from interleaving.
    let only_counts = |each: &Loop| {
        let is_counter = |phi| matches!(analyses.scev(phi).map(Scev::kind), Some(ScevKind::AddRec { .. }));
        each.header().phis().into_iter().all(is_counter)
            && analyses.backedge_count(*each).is_some_and(|count| !count.is_constant())
    };
    if !is_plain || !loops.iter().all(only_counts) {
        return false;
    }
    let mut addresses = HashMap::new();
    code.into_iter().filter(|it| it.is_a(Opcode::Load) || it.is_a(Opcode::Store)).all(|access| {
        streamed_address(analyses, access, &loops).is_some_and(|address| {
            *addresses.entry(analyses.pointer_base(address)).or_insert(address) == address
        })
    })
}

/// Not a division, whose result neighbours may share, nor a call or a choice, which tiles may do better.
fn is_cheap(instruction: Value) -> bool {
    use Opcode::{FDiv, FRem, SDiv, SRem, Select, UDiv, URem};
    let is_fused = || instruction.intrinsic_name().is_some_and(|name| name.starts_with("llvm.fmuladd"));
    match instruction.is_call() {
        true => is_ignored_intrinsic(instruction) || is_fused(),
        false => !matches!(instruction.opcode(), Some(FDiv | FRem | SDiv | SRem | UDiv | URem | Select)),
    }
}

/// The address of an access, if the innermost of `loops` moves it to the next element, and each other by a length that
/// is not constant. Constant ones may be those of fields, or of windows that overlap.
fn streamed_address(analyses: &Analyses, access: Value, loops: &[Loop]) -> Option<Scev> {
    let (address, element) = (analyses.scev(access.pointer_operand()?)?, analyses.element_size(access)?);
    let (&innermost, outer) = loops.split_last()?;
    let is_in_order = stride(analyses, address, innermost)? == Stride::Constant(element.as_i64()?)
        && outer.iter().all(|&each| stride(analyses, address, each) == Some(Stride::Unknown));
    is_in_order.then_some(address)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    Constant(i64),
    /// The same throughout the loop.
    Unknown,
}

/// What one iteration of a loop adds to `scev`, if that is linear. Narrow integers are taken not to wrap, which scalar
/// evolution cannot show before the loops are rotated.
fn stride(analyses: &Analyses, scev: Scev, within: Loop) -> Option<Stride> {
    if analyses.is_loop_invariant(scev, within) {
        return Some(Stride::Constant(0));
    }
    let is_fixed = |part: Scev| analyses.is_loop_invariant(part, within);
    let only_moving = |parts: &[Scev]| match Vec::from_iter(parts.iter().filter(|&&it| !is_fixed(it)))[..] {
        [&moving] => stride(analyses, moving, within),
        _ => None,
    };
    match scev.kind() {
        ScevKind::SignExtend(narrow) | ScevKind::ZeroExtend(narrow) => stride(analyses, narrow, within),
        ScevKind::AddRec { step, over, .. } if over == within => {
            Some(step.as_i64().map_or(Stride::Unknown, Stride::Constant))
        }
        ScevKind::AddRec { start, step, .. } if is_fixed(step) => stride(analyses, start, within),
        // A term that only the loops inside move adds nothing.
        ScevKind::Add(terms) => terms.into_iter().try_fold(Stride::Constant(0), |sum, term| {
            match (sum, stride(analyses, term, within)?) {
                (Stride::Constant(0), only) | (only, Stride::Constant(0)) => Some(only),
                _ => None,
            }
        }),
        ScevKind::Mul(factors) => {
            let mut fixed = factors.iter().filter(|&&it| is_fixed(it));
            fixed.try_fold(only_moving(&factors)?, |product, factor| match (product, factor.as_i64()) {
                (Stride::Constant(0), _) => Some(product),
                (Stride::Constant(own), Some(factor)) => own.checked_mul(factor).map(Stride::Constant),
                _ => Some(Stride::Unknown),
            })
        }
        _ => None,
    }
}

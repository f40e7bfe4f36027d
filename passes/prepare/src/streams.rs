//! Recognizes, without a model, the nests that pass through their arrays once and in order.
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
use crate::screen::is_access;

/// How many loads are followed back from an address.
const MOST_LOADS: usize = 4;

pub fn is_one_pass(analyses: &Analyses, nest: Loop) -> bool {
    let only_child = |each: &Loop| each.children().try_into().ok().map(|[child]: [Loop; 1]| child);
    let loops: Vec<_> = std::iter::successors(Some(nest), only_child).collect();
    let &[.., _, innermost] = &loops[..] else { return false };
    let code = instructions_in(nest);
    let forks = innermost.blocks().into_iter().filter(|block| block.successors().len() > 1).count();
    let is_plain =
        innermost.children().is_empty() && forks == 1 && instructions_in(innermost).into_iter().all(is_cheap);
    // A short loop may gain from vectorizing the loop around it, and a recurrence from interleaving.
    let only_counts = |each: &Loop| {
        let is_counter = |phi| matches!(analyses.scev(phi).map(Scev::kind), Some(ScevKind::AddRec { .. }));
        each.header().phis().into_iter().all(is_counter)
            && analyses.backedge_count(*each).is_none_or(|count| !count.is_constant())
    };
    if !is_plain || !loops.iter().all(only_counts) {
        return false;
    }
    // Sizes, pointers to rows and factors of a whole row are no streams.
    let is_once_a_row = |it: Value| {
        it.is_a(Opcode::Load)
            && address_of(analyses, it).and_then(|at| stride(analyses, at, innermost)) == Some(STILL)
    };
    let mut addresses = HashMap::new();
    let are_streams = code.into_iter().filter(|&it| is_access(it) && !is_once_a_row(it)).all(|access| {
        streamed_address(analyses, access, &loops)
            .is_some_and(|address| *addresses.entry(origin(analyses, address)).or_insert(address) == address)
    });
    are_streams && !addresses.is_empty()
}

fn address_of(analyses: &Analyses, access: Value) -> Option<Scev> {
    analyses.scev(access.pointer_operand()?)
}

/// The address that `scev` is loaded from.
fn source_of(analyses: &Analyses, scev: Scev) -> Option<Scev> {
    match scev.kind() {
        ScevKind::Unknown(value) if value.is_a(Opcode::Load) => address_of(analyses, value),
        _ => None,
    }
}

/// The pointer that an address comes from, through any loads. Two loads may fetch the same pointer.
fn origin(analyses: &Analyses, address: Scev) -> Scev {
    let base = analyses.pointer_base(address);
    let bases =
        std::iter::successors(Some(base), |&it| Some(analyses.pointer_base(source_of(analyses, it)?)));
    bases.take(MOST_LOADS).last().unwrap_or(base)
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

/// The address of an access, if the innermost of `loops` moves it to a neighbouring element, and each other by a
/// length that is not constant. Constant ones may be those of fields, or of windows that overlap.
fn streamed_address(analyses: &Analyses, access: Value, loops: &[Loop]) -> Option<Scev> {
    let (address, element) = (address_of(analyses, access)?, analyses.element_size(access)?);
    let (&innermost, outer) = loops.split_last()?;
    let is_in_order = matches!(stride(analyses, address, innermost)?, Stride::Constant(bytes) if bytes.checked_abs() == element.as_i64())
        && outer.iter().all(|&each| stride(analyses, address, each) == Some(Stride::Unknown));
    is_in_order.then_some(address)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stride {
    Constant(i64),
    /// The same throughout the loop.
    Unknown,
}

const STILL: Stride = Stride::Constant(0);

/// What one iteration of a loop adds to `scev`, if that is linear. Narrow integers are taken not to wrap, which scalar
/// evolution cannot show before the loops are rotated, and what is loaded from one place is taken to stay the same.
fn stride(analyses: &Analyses, scev: Scev, within: Loop) -> Option<Stride> {
    stride_behind(analyses, scev, within, MOST_LOADS)
}

fn stride_behind(analyses: &Analyses, scev: Scev, within: Loop, loads: usize) -> Option<Stride> {
    if analyses.is_loop_invariant(scev, within) {
        return Some(STILL);
    }
    let of = |part: Scev| stride_behind(analyses, part, within, loads);
    match scev.kind() {
        ScevKind::SignExtend(narrow) | ScevKind::ZeroExtend(narrow) => of(narrow),
        ScevKind::AddRec { step, over, .. } if over == within => {
            Some(step.as_i64().map_or(Stride::Unknown, Stride::Constant))
        }
        ScevKind::AddRec { start, step, .. } if of(step)? == STILL => of(start),
        // A term that only the loops inside move adds nothing.
        ScevKind::Add(terms) => terms.into_iter().try_fold(STILL, |sum, term| match (sum, of(term)?) {
            (STILL, only) | (only, STILL) => Some(only),
            _ => None,
        }),
        ScevKind::Mul(factors) => {
            let strides: Vec<_> = factors.iter().map(|&it| of(it)).collect::<Option<_>>()?;
            let Some(moving) = strides.iter().position(|&it| it != STILL) else { return Some(STILL) };
            let mut others = (0..factors.len()).filter(|&at| at != moving);
            others.try_fold(strides[moving], |product, at| match (product, factors[at].as_i64()) {
                _ if strides[at] != STILL => None,
                (Stride::Constant(own), Some(factor)) => own.checked_mul(factor).map(Stride::Constant),
                _ => Some(Stride::Unknown),
            })
        }
        _ => {
            let source = stride_behind(analyses, source_of(analyses, scev)?, within, loads.checked_sub(1)?)?;
            Some(if source == STILL { STILL } else { Stride::Unknown })
        }
    }
}

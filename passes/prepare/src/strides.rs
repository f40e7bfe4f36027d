//! How far each loop moves an address, as far as that shows before there is a model.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Value};

/// How many loads are followed back from an address.
const MOST_LOADS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stride {
    Constant(i64),
    /// The same throughout the loop.
    Unknown,
}

pub(crate) const STILL: Stride = Stride::Constant(0);

/// What one iteration of a loop adds to `scev`, if that is linear. Narrow integers are taken not to wrap, which scalar
/// evolution cannot show before the loops are rotated, and what is loaded from one place is taken to stay the same.
pub(crate) fn stride(analyses: &Analyses, scev: Scev, within: Loop) -> Option<Stride> {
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

pub(crate) fn address_of(analyses: &Analyses, access: Value) -> Option<Scev> {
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
pub(crate) fn origin(analyses: &Analyses, address: Scev) -> Scev {
    let base = analyses.pointer_base(address);
    let bases =
        std::iter::successors(Some(base), |&it| Some(analyses.pointer_base(source_of(analyses, it)?)));
    bases.take(MOST_LOADS).last().unwrap_or(base)
}

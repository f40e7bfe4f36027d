//! Addresses as recurrences.
//!
//! Scalar evolution forgets most `nsw` flags, and so cannot widen `i * n + j`. In the address of an access that
//! runs they may be trusted: an overflow would make the access undefined.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Type, Value};

const MAX_DEPTH: u32 = 8;

/// The address in the first iteration of a loop, and the bytes by which each iteration moves it.
pub(super) fn first_and_step(analyses: &Analyses, pointer: Value, over: Loop) -> Option<(Scev, Scev)> {
    let address = address(analyses, pointer)?;
    match address.kind() {
        ScevKind::AddRec { start, step, over: own } if own == over => Some((start, step)),
        _ if analyses.is_loop_invariant(address, over) => {
            Some((address, analyses.scev_constant(analyses.pointer_offset(address).ty(), 0)))
        }
        _ => None,
    }
}

pub(crate) fn address(analyses: &Analyses, pointer: Value) -> Option<Scev> {
    let Some(step) = analyses.gep_offset(pointer) else { return analyses.scev(pointer) };
    let base = address(analyses, step.base)?;
    let int = analyses.pointer_offset(base).ty();
    let start = analyses.scev_add(base, analyses.scev_constant(int, step.constant));
    step.scaled.into_iter().try_fold(start, |sum, (index, scale)| {
        let index = widened(analyses, index, int, MAX_DEPTH)?;
        Some(analyses.scev_add(sum, analyses.scev_mul(index, analyses.scev_constant(int, scale))))
    })
}

/// The sign extension of `value`, pushed inside its arithmetic.
fn widened(analyses: &Analyses, value: Value, int: Type, depth: u32) -> Option<Scev> {
    let (bits, wanted) = (value.ty().int_bits()?, int.int_bits()?);
    let is_exact = bits == wanted || value.has_nsw();
    let operand = |index| widened(analyses, value.operand(index)?, int, depth - 1);
    let shift = value.operand(1).and_then(Value::as_int).filter(|it| (0..63).contains(it));
    match value.opcode().filter(|_| depth > 0) {
        _ if bits > wanted => None,
        Some(Opcode::SExt) => operand(0),
        Some(Opcode::ZExt) if value.is_non_negative_zext() => operand(0),
        Some(Opcode::Add) if is_exact => Some(analyses.scev_add(operand(0)?, operand(1)?)),
        Some(Opcode::Or) if value.is_disjoint_or() => Some(analyses.scev_add(operand(0)?, operand(1)?)),
        Some(Opcode::Sub) if is_exact => analyses.scev_minus(operand(0)?, operand(1)?),
        Some(Opcode::Mul) if is_exact => Some(analyses.scev_mul(operand(0)?, operand(1)?)),
        Some(Opcode::Shl) if is_exact && shift.is_some() => {
            Some(analyses.scev_mul(operand(0)?, analyses.scev_constant(int, 1 << shift?)))
        }
        _ => Some(analyses.scev_sign_extend(analyses.scev(value)?, int)),
    }
}

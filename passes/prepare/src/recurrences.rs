//! Quotients and remainders of a counter whose step is a multiple of the divisor, as of a position in fixed point.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Value};

use crate::cursors::new_counter;
use crate::{instructions_in, is_inside};

/// The attribute of a function whose loops LLVM can vectorize only as they have been rewritten. They gain even in the
/// order in which they are written.
pub const SPECIALIZED: &str = "hedra-specialized";
/// How many sums and products may lie between a counter and the division.
const MAX_DEPTH: usize = 4;

/// Says how many instructions were replaced.
/// ```text
/// for (p = p0; ..; p += 16) a[p >> 4] * f[p & 15]   =>   for (k = 0; ..; k++) a[(p0 >> 4) + k] * f[p0 & 15]
/// ```
/// Precondition: the divisor is a power of two that divides the step. For a quotient, the flags of the arithmetic say
/// that the dividend does not wrap.
pub(crate) fn divide_recurrences(analyses: &Analyses, counted: Loop) -> usize {
    let divided = instructions_in(counted).into_iter().filter_map(|it| divide(counted, it)).count();
    if divided > 0 {
        analyses.forget(counted);
        analyses.function().set_string_attribute(SPECIALIZED, "");
    }
    divided
}

fn divide(counted: Loop, division: Value) -> Option<()> {
    let (opcode, right, int) = (division.opcode()?, division.operand(1)?, division.ty());
    let (divisor, is_exact): (_, fn(Value) -> bool) = match (opcode, right.as_int()?) {
        (Opcode::AShr, shift @ 1..48) => (1 << shift, Value::has_nsw),
        (Opcode::LShr, shift @ 1..48) => (1 << shift, Value::has_nuw),
        (Opcode::And, mask @ 1..0xffff_ffff) if (mask + 1).count_ones() == 1 => (mask + 1, |_| true),
        _ => return None,
    };
    let dividend = division.operand(0)?;
    let step = step_in(counted, dividend, is_exact, MAX_DEPTH).filter(|&it| it > 0 && it % divisor == 0)?;
    (opcode == Opcode::And || starts_exactly(counted, dividend)).then_some(())?;
    let before = Builder::before(counted.preheader()?.terminator()?)?;
    let mut new = before.binary(opcode, first_value(&before, counted, dividend)?, right, &division.name());
    if opcode != Opcode::And {
        // The quotient has at least one bit to spare, so its distance from the first fits.
        let [distance, _] = new_counter(counted, int, step / divisor)?;
        new = Builder::before(division)?.add_nsw(new, distance, &division.name());
    }
    division.replace_all_uses_with(new);
    division.erase();
    Some(())
}

/// What each iteration adds to `value`, if that is made of counters and invariants by arithmetic that `is_exact`.
fn step_in(counted: Loop, value: Value, is_exact: fn(Value) -> bool, depth: usize) -> Option<i64> {
    if !is_inside(value, counted) {
        return Some(0);
    }
    let operand = |index| step_in(counted, value.operand(index)?, is_exact, depth.checked_sub(1)?);
    match (value.opcode()?, value.operand(1).and_then(Value::as_int)) {
        (Opcode::Phi, _) if value.block() == Some(counted.header()) => {
            let [latch] = counted.latches().try_into().ok()?;
            let next = value.incoming_from(latch).filter(|&it| it.is_a(Opcode::Add) && is_exact(it))?;
            next.operand(1).filter(|_| next.operand(0) == Some(value))?.as_int().filter(|&it| it > 0)
        }
        _ if !is_exact(value) => None,
        (Opcode::Add, _) => operand(0)?.checked_add(operand(1)?),
        (Opcode::Mul, Some(factor @ 1..)) => operand(0)?.checked_mul(factor),
        (Opcode::Shl, Some(shift @ 0..48)) => operand(0)?.checked_mul(1 << shift),
        _ => None,
    }
}

/// Whether `value` cannot wrap in the first iteration. Its flags do not show that, since it may be unused there. It
/// must be a counter, or an invariant plus multiples of counters that start at zero.
fn starts_exactly(counted: Loop, value: Value) -> bool {
    fn is_first_zero(counted: Loop, value: Value) -> bool {
        let first =
            if value.is_phi() { counted.preheader().and_then(|it| value.incoming_from(it)) } else { None };
        is_inside(value, counted)
            && match value.opcode() {
                Some(Opcode::Phi) => first.is_some_and(Value::is_null),
                Some(Opcode::Mul | Opcode::Shl) => {
                    value.operand(0).is_some_and(|it| is_first_zero(counted, it))
                }
                _ => false,
            }
    }
    let adds_to_zero =
        |&[one, other]: &[Value; 2]| is_first_zero(counted, one) && starts_exactly(counted, other);
    match value.operands()[..] {
        _ if value.is_phi() || !is_inside(value, counted) => true,
        [left, right] if value.is_a(Opcode::Add) => [[left, right], [right, left]].iter().any(adds_to_zero),
        _ => is_first_zero(counted, value),
    }
}

/// What a value that has a step is in the first iteration.
fn first_value(builder: &Builder, counted: Loop, value: Value) -> Option<Value> {
    let operand = |index| first_value(builder, counted, value.operand(index)?);
    match value.opcode() {
        _ if !is_inside(value, counted) => Some(value),
        Some(Opcode::Phi) => value.incoming_from(counted.preheader()?),
        opcode => Some(builder.binary(opcode?, operand(0)?, operand(1)?, "")),
    }
}

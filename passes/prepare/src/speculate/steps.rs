//! The steps that no model can hold unless they are constants, and those that the program says are 1.

use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexSet;

use super::evidence::is_one_by_default;
use super::terms::{Reader, Term};
use super::{Guess, Guesses};
use crate::exits::SideExit;
use crate::{instructions_in, is_inside, is_pure};

/// How many users of a value are followed to see what it is for.
const MAX_USERS: usize = 64;

pub(super) fn guess(reader: &mut Reader) -> Guesses {
    let (function, mut guesses) = (reader.analyses.function(), Guesses::new());
    for instruction in instructions_in(reader.nest) {
        let (operands, likely) = match unit_of(instruction) {
            _ if instruction.accessed_type().is_some() => {
                (Vec::from_iter(instruction.pointer_operand()), None)
            }
            Some(unit) if steers(reader, instruction) => (instruction.operands(), Some(unit)),
            _ => continue,
        };
        let terms = operands.into_iter().filter(|it| it.ty().is_int() == likely.is_some());
        let terms: Vec<_> =
            terms.flat_map(|it| reader.terms(it)).filter(|term| term.over.is_some()).collect();
        for Term { factors, constant, .. } in &terms {
            let step = match (&factors[..], likely) {
                (_, None) => factors.iter().find(|&&it| is_one_by_default(function, it)).map(|&it| (it, 1)),
                (&[step], Some(1)) => Some((step, 1)),
                (&[step], Some(unit)) if terms.len() == 1 && constant.unsigned_abs() == 1 => {
                    Some((step, unit))
                }
                _ => None,
            };
            if let Some((step, value)) = step.filter(|&(step, _)| reader.may_be_step(step)) {
                guesses.entry(step).or_insert(Guess::Constant(value));
            }
        }
    }
    guesses
}

/// For an instruction that is not linear in its operands, the step at which they most likely advance: 16 for a position
/// in fixed point, `(x * step) >> 4`, and 1 for a padded or clamped window, `x * step + k < n`.
fn unit_of(instruction: Value) -> Option<i64> {
    match (instruction.opcode()?, instruction.operand(1).and_then(Value::as_int)) {
        (Opcode::ICmp, _) => Some(1),
        (Opcode::AShr | Opcode::LShr, Some(shift @ 1..31)) => Some(1 << shift),
        (Opcode::SDiv | Opcode::UDiv, Some(divisor @ 2..)) => Some(divisor),
        _ => is_extremum(instruction).then_some(1),
    }
}

pub(super) fn is_extremum(call: Value) -> bool {
    matches!(call.intrinsic_name().as_deref(), Some("llvm.smin" | "llvm.smax" | "llvm.umin" | "llvm.umax"))
}

/// Whether an address depends on `value`, or a branch that is neither the test of a loop nor a side exit.
pub(super) fn steers(reader: &Reader, value: Value) -> bool {
    let is_choice = |branch: Value| {
        let block = branch.block().filter(|&block| branch.is_terminator() && SideExit::of(block).is_none());
        let around = block.and_then(|block| Some((block, reader.analyses.loop_of(block)?)));
        around.is_some_and(|(block, around)| !around.exiting_blocks().contains(&block))
    };
    let (mut seen, mut next) = (IndexSet::from([value]), 0);
    while let Some(&user) = seen.get_index(next).filter(|_| next < MAX_USERS) {
        next += 1;
        // Fortran's descriptors have their strides in bytes, and rules of their own.
        if (user.is_a(Opcode::GetElementPtr) && !restores_bytes(reader, user, value)) || is_choice(user) {
            return true;
        }
        if user == value || (user.ty().is_int() && is_pure(user)) {
            seen.extend(user.users().into_iter().filter(|&it| is_inside(it, reader.nest)));
        }
    }
    false
}

/// Whether an address multiplies an offset by just what it was divided by.
fn restores_bytes(reader: &Reader, address: Value, offset: Value) -> bool {
    let scaled = reader.analyses.gep_offset(address).map(|step| step.scaled).unwrap_or_default();
    offset.is_a(Opcode::AShr) && unit_of(offset).is_some_and(|unit| scaled.contains(&(offset, unit)))
}

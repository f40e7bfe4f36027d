//! The integers that a private function reads from fixed places: parameters, fields and global variables.
//!
//! They go by their [paths](Values), which no preparation of the function changes.

use hedra_lift::detect::without_constants;
use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Opcode, Value};
use hedra_profile::Values;
use indexmap::IndexSet;

/// How many loads a path may have.
const MAX_LOADS: usize = 4;
/// How many operations, one on the result of the other, are evaluated.
const MAX_DEPTH: usize = 8;
/// How many values that are computed from an input are looked into.
const MAX_USERS: usize = 64;

/// The inputs with their paths: the parameters first, then the loads.
pub(super) fn inputs(analyses: &Analyses) -> Vec<(Value, String)> {
    let function = analyses.function();
    let blocks = function.blocks().into_iter().filter(|&block| analyses.is_reachable(block));
    let all = function.arguments().into_iter().chain(blocks.flat_map(Block::instructions));
    let integers = all.filter(|it| it.ty().int_bits().is_some_and(|bits| bits <= 64));
    integers
        .filter_map(|it| Some((it, path(analyses, it, MAX_LOADS)?)))
        .filter(|&(it, _)| steers(it))
        .collect()
}

/// Whether a test, an address, a divisor or a shift depends on it. Other integers are data, such as a filter's weights.
fn steers(input: Value) -> bool {
    use Opcode::*;
    let mut reached = IndexSet::from([input]);
    for next in 0..MAX_USERS {
        let Some(&value) = reached.get_index(next) else { break };
        for user in value.users() {
            match user.opcode() {
                Some(ICmp | Br | Switch | GetElementPtr) => return true,
                Some(Select) if user.operand(0) == Some(value) => return true,
                Some(SDiv | UDiv | SRem | URem | Shl | AShr | LShr) if user.operand(1) == Some(value) => {
                    return true;
                }
                _ => reached.extend(user.ty().is_int().then_some(user)),
            }
        }
    }
    false
}

fn path(analyses: &Analyses, value: Value, loads: usize) -> Option<String> {
    if value.is_argument() {
        let position = analyses.function().arguments().into_iter().position(|it| it == value)?;
        Some(format!("arg{position}"))
    } else if value.is_a(Opcode::Freeze) && value.ty().is_pointer() {
        path(analyses, value.operand(0)?, loads)
    } else if value.is_a(Opcode::Load) {
        let (base, offset) = without_constants(analyses, value.pointer_operand()?)?;
        Some(format!("{}->{offset}", path(analyses, base, loads.checked_sub(1)?)?))
    } else {
        value.global_type().map(|_| format!("@{}", value.name()))
    }
}

/// What an integer comes to for these inputs, if nothing wraps. It serves only as a guess.
pub fn evaluate(analyses: &Analyses, value: Value, inputs: &Values) -> Option<i64> {
    evaluate_to(MAX_DEPTH, analyses, value, inputs)
}

fn evaluate_to(depth: usize, analyses: &Analyses, value: Value, inputs: &Values) -> Option<i64> {
    if let Some(path) = path(analyses, value, MAX_LOADS) {
        return inputs.get(&path).copied();
    }
    let Some(opcode) = value.opcode() else { return value.as_int() };
    let operand = |at| evaluate_to(depth.checked_sub(1)?, analyses, value.operand(at)?, inputs);
    let both = |operation: fn(i64, i64) -> Option<i64>| operation(operand(0)?, operand(1)?);
    match opcode {
        Opcode::Freeze | Opcode::SExt | Opcode::ZExt | Opcode::Trunc => operand(0),
        Opcode::Add => both(i64::checked_add),
        Opcode::Sub => both(i64::checked_sub),
        Opcode::Mul => both(i64::checked_mul),
        Opcode::SDiv | Opcode::UDiv => both(i64::checked_div),
        Opcode::SRem | Opcode::URem => both(i64::checked_rem),
        Opcode::And => both(|a, b| Some(a & b)),
        Opcode::Shl => both(|a, b| a.checked_shl(b.try_into().ok()?)),
        Opcode::AShr | Opcode::LShr => both(|a, b| a.checked_shr(b.try_into().ok()?)),
        _ => match value.intrinsic_name()?.as_str() {
            "llvm.smax" | "llvm.umax" => both(|a, b| Some(a.max(b))),
            "llvm.smin" | "llvm.umin" => both(|a, b| Some(a.min(b))),
            _ => None,
        },
    }
}

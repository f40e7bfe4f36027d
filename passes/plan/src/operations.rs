//! What the single operations of a statement cost.

use std::collections::{BTreeMap, BTreeSet};

use hedra_scop::{
    Body, Instruction, LaneForm, Opcode, Operand, Role, Scop, Statement, Type, TypeKind, ValueId,
};

use crate::machine::Machine;

pub(crate) const DIVISION_BUSY: f64 = 5.0;
const DIVISION_LATENCY: f64 = 14.0;
/// A call of the math library.
pub(crate) const CALL_CYCLES: f64 = 45.0;
/// In double precision these, by the starts of their names, take about three times as long as `exp` and `log`.
const SLOW_FUNCTIONS: &[&str] = &["pow", "sin", "cos", "tan", "atan", "cbrt"];
/// The intrinsics that become calls of the math library.
const LIBRARY_INTRINSICS: &[&str] = &[
    "acos", "asin", "atan", "atan2", "cos", "cosh", "exp", "exp10", "exp2", "log", "log10", "log2", "pow",
    "powi", "sin", "sincos", "sinh", "tan", "tanh",
];
/// The bits of two fast-math flags.
const REASSOC: u64 = 1;
const CONTRACT: u64 = 1 << 5;

/// The instructions that a statement may run, those in the branches of a region included.
pub(crate) fn executed(scop: &Scop, statement: &Statement) -> Vec<ValueId> {
    let Body::Region { blocks, .. } = &statement.body else { return statement.instructions.clone() };
    let all = scop.values.iter().filter_map(|(id, value)| Some((id, value.instruction()?)));
    let inside = all.filter(|(_, instruction)| blocks.contains(&instruction.block));
    let inside: BTreeMap<_, _> = inside.collect();
    let is_accessed = |id| statement.accesses.iter().any(|access| access.role == Role::Instruction(id));
    let effects = inside
        .iter()
        .filter(|(id, it)| it.has_side_effects || it.opcode == Opcode::Terminator || is_accessed(**id));
    let needed = scop
        .needed_by(statement, effects.map(|(id, _)| *id), &statement.accesses, |id| inside.contains_key(&id));
    needed.into_iter().filter(|id| inside.contains_key(id)).collect()
}

pub(crate) fn has_vector_callee(scop: &Scop, call: &Instruction, machine: &Machine) -> bool {
    let callee = call.operands.last().and_then(|callee| scop.values[callee.value].name.strip_prefix('@'));
    !call.has_side_effects && machine.vector_library.iter().any(|name| Some(name.as_str()) == callee)
}

pub(crate) fn chooses(opcode: &Opcode) -> bool {
    match opcode {
        Opcode::Intrinsic(name) => matches!(name.as_str(), "smin" | "smax" | "umin" | "umax"),
        other => *other == Opcode::Select,
    }
}

/// How long an operation occupies its kind of unit, and its latency.
pub(crate) fn cycles(
    scop: &Scop,
    instruction: &Instruction,
    form: LaneForm,
    ty: &Type,
    machine: &Machine,
) -> (f64, f64) {
    let arithmetic = (1.0 / machine.fma_ports, machine.fma_latency);
    let simple = (1.0 / machine.float_ports, machine.sum_latency);
    let root = (2.0 * DIVISION_BUSY, 1.5 * DIVISION_LATENCY);
    let call = |name: &str| {
        let is_slow = ty.bytes >= 8 && SLOW_FUNCTIONS.iter().any(|it| name.starts_with(it));
        let cycles = CALL_CYCLES * if is_slow { 3.0 } else { 1.0 };
        (cycles, cycles)
    };
    let callee = instruction.operands.last().map_or("", |callee| &scop.values[callee.value].name);
    match &instruction.opcode {
        Opcode::Load | Opcode::Store | Opcode::Phi | Opcode::Terminator => (0.0, 0.0),
        Opcode::FNeg | Opcode::Freeze | Opcode::Other => (0.0, 0.0),
        Opcode::FDiv | Opcode::Div => (DIVISION_BUSY, DIVISION_LATENCY),
        Opcode::Intrinsic(name) if name == "sqrt" => root,
        Opcode::Intrinsic(name) if name == "fmuladd" && !machine.has_fma => {
            (arithmetic.0 + simple.0, simple.1)
        }
        Opcode::Call if form == LaneForm::CheckedRoot => root,
        // A complex multiplication calls the compiler's library only for infinities and NaNs.
        Opcode::Call if matches!(callee, "@__mulsc3" | "@__muldc3") => (0.0, 0.0),
        Opcode::Intrinsic(name) if LIBRARY_INTRINSICS.contains(&name.as_str()) => call(name),
        Opcode::Call => call(callee.trim_start_matches('@')),
        // Vectors have no product of bytes, and take several operations on wider elements for it.
        Opcode::Mul if ty.bytes == 1 => (5.0 * arithmetic.0, arithmetic.1),
        Opcode::Mul | Opcode::FMul => arithmetic,
        Opcode::Intrinsic(name) if matches!(name.as_str(), "fma" | "fmuladd") => arithmetic,
        _ if ty.kind == TypeKind::Float => simple,
        _ => (1.0 / 3.0, 1.0),
    }
}

/// The products among `code` that the back end will fuse with their sums.
pub(crate) fn fused_products(scop: &Scop, code: &[ValueId], machine: &Machine) -> BTreeSet<ValueId> {
    let contractible = |id: &ValueId| {
        let may_contract = |it: &&Instruction| it.fast_math.is_some_and(|flags| flags & CONTRACT != 0);
        scop.values[*id].instruction().filter(may_contract).filter(|_| machine.has_fma && code.contains(id))
    };
    let is_product = |id: &ValueId| contractible(id).is_some_and(|it| it.opcode == Opcode::FMul);
    let sums =
        code.iter().filter_map(contractible).filter(|it| matches!(it.opcode, Opcode::FAdd | Opcode::FSub));
    sums.filter_map(|sum| sum.operands.iter().map(|it| it.value).find(is_product)).collect()
}

/// Whether LLVM may split a chain through this operation into partial results, as it does to vectorize a sum.
pub(crate) fn may_reorder(scop: &Scop, instruction: &Instruction) -> bool {
    let is_float = |it: &Operand| scop.types[scop.values[it.value].ty].kind == TypeKind::Float;
    let is_loose = !instruction.operands.iter().any(is_float)
        || instruction.fast_math.is_some_and(|flags| flags & REASSOC != 0);
    match &instruction.opcode {
        Opcode::Load | Opcode::Store | Opcode::Phi | Opcode::Select | Opcode::Cast | Opcode::Terminator => {
            true
        }
        Opcode::Add | Opcode::Sub | Opcode::FAdd | Opcode::FSub | Opcode::Compare => is_loose,
        Opcode::Intrinsic(name) => is_loose && ["min", "max", "fmuladd"].iter().any(|it| name.contains(it)),
        _ => false,
    }
}

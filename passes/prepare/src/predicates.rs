//! The algebra of integer comparisons, and of the conditions that are made of them.

use hedra_llvm::ir::Predicate::{self, Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
use hedra_llvm::ir::{Opcode, Value};

/// How many `&&`, `||` and `!` are looked through.
const MAX_DEPTH: usize = 6;

/// 1 if the left side is the lesser, -1 if it is the greater.
pub(crate) fn direction(predicate: Predicate) -> i64 {
    match predicate {
        Slt | Sle | Ult | Ule => 1,
        Sgt | Sge | Ugt | Uge => -1,
        Eq | Ne => 0,
    }
}

pub(crate) fn is_strict(predicate: Predicate) -> bool {
    matches!(predicate, Slt | Ult | Sgt | Ugt | Ne)
}

/// What holds when a comparison by `predicate` comes out as `truth`.
pub(crate) fn given(predicate: Predicate, truth: bool) -> Predicate {
    if truth {
        predicate
    } else {
        counterpart(predicate, &[(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt)])
    }
}

pub(crate) fn swapped(predicate: Predicate) -> Predicate {
    counterpart(predicate, &[(Slt, Sgt), (Sle, Sge), (Ult, Ugt), (Ule, Uge)])
}

fn counterpart(predicate: Predicate, pairs: &[(Predicate, Predicate)]) -> Predicate {
    let mut both_ways = pairs.iter().flat_map(|&(first, second)| [(first, second), (second, first)]);
    both_ways.find(|&(first, _)| first == predicate).map_or(predicate, |(_, second)| second)
}

/// An `i1` has some truth if all of its parts have theirs, or else if any has.
pub(crate) struct Junction {
    pub parts: Vec<(Value, bool)>,
    pub all: bool,
}

impl Junction {
    pub fn of(condition: Value, truth: bool) -> Option<Self> {
        let is = |index, constant: bool| {
            condition.operand(index).and_then(Value::as_int) == Some(-i64::from(constant))
        };
        let (operands, all) = match condition.opcode()? {
            Opcode::Xor if is(1, true) => {
                return Some(Self { parts: vec![(condition.operand(0)?, !truth)], all: true });
            }
            Opcode::And => ([0, 1], truth),
            Opcode::Or => ([0, 1], !truth),
            Opcode::Select if is(2, false) => ([0, 1], truth),
            Opcode::Select if is(1, true) => ([0, 2], !truth),
            _ => return None,
        };
        let parts = operands.into_iter().map(|index| Some((condition.operand(index)?, truth)));
        Some(Self { parts: parts.collect::<Option<_>>()?, all })
    }
}

/// The parts of an `i1`, with what each must be for it to be `truth`.
pub(crate) fn conjuncts(condition: Value, truth: bool) -> Vec<(Value, bool)> {
    fn split((whole, truth): (Value, bool), depth: usize) -> Vec<(Value, bool)> {
        match Junction::of(whole, truth).filter(|it| it.all && depth > 0) {
            Some(Junction { parts, .. }) => parts.into_iter().flat_map(|it| split(it, depth - 1)).collect(),
            None => vec![(whole, truth)],
        }
    }
    split((condition, truth), MAX_DEPTH)
}

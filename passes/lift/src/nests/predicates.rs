//! The algebra of integer comparisons.

use hedra_llvm::ir::Predicate::{self, Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};

/// 1 if the left side is the lesser, -1 if it is the greater.
pub(super) fn direction(predicate: Predicate) -> i64 {
    match predicate {
        Slt | Sle | Ult | Ule => 1,
        Sgt | Sge | Ugt | Uge => -1,
        Eq | Ne => 0,
    }
}

pub(super) fn is_strict(predicate: Predicate) -> bool {
    matches!(predicate, Slt | Ult | Sgt | Ugt | Ne)
}

/// What holds when a comparison by `predicate` comes out as `truth`.
pub(super) fn given(predicate: Predicate, truth: bool) -> Predicate {
    if truth {
        predicate
    } else {
        counterpart(predicate, &[(Eq, Ne), (Slt, Sge), (Sle, Sgt), (Ult, Uge), (Ule, Ugt)])
    }
}

pub(super) fn swapped(predicate: Predicate) -> Predicate {
    counterpart(predicate, &[(Slt, Sgt), (Sle, Sge), (Ult, Ugt), (Ule, Uge)])
}

fn counterpart(predicate: Predicate, pairs: &[(Predicate, Predicate)]) -> Predicate {
    let mut both_ways = pairs.iter().flat_map(|&(first, second)| [(first, second), (second, first)]);
    both_ways.find(|&(first, _)| first == predicate).map_or(predicate, |(_, second)| second)
}

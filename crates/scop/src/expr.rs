//! Closed forms of integers and pointers: an owned image of ScalarEvolution's expressions.

use crate::{LoopId, TypeId, ValueId};

/// Arithmetic wraps at the width of the operands' type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    /// A constant, a value from before the SCoP, or a hoisted invariant load.
    Value(ValueId),
    Cast(Cast, Box<Expr>, TypeId),
    /// In a sum, one operand may be a pointer, to which the others add bytes.
    Fold(Fold, Vec<Expr>),
    /// The polynomial `{c0,+,c1,+,..}` at the current iteration of a loop around the statement.
    Recurrence(LoopId, Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cast {
    Truncate,
    ZeroExtend,
    SignExtend,
    PointerToInteger,
}

/// An operator applied from left to right. The expression may be evaluated where the input would
/// not have divided, so no division may trap, whatever its divisor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Add,
    Mul,
    UnsignedDiv,
    SignedDiv,
    SignedRem,
    SignedMin,
    SignedMax,
    UnsignedMin,
    UnsignedMax,
}

impl Fold {
    pub fn divides(self) -> bool {
        matches!(self, Self::UnsignedDiv | Self::SignedDiv | Self::SignedRem)
    }
}

impl Expr {
    /// Calls `visit` on this expression and on all inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        match self {
            Expr::Value(_) => {}
            Expr::Cast(_, operand, _) => operand.walk(visit),
            Expr::Fold(_, operands) | Expr::Recurrence(_, operands) => {
                operands.iter().for_each(|operand| operand.walk(visit));
            }
        }
    }

    /// The loops whose counters it needs.
    pub fn loops(&self) -> Vec<LoopId> {
        let mut loops = Vec::new();
        self.walk(&mut |expr| match expr {
            Expr::Recurrence(id, _) if !loops.contains(id) => loops.push(*id),
            _ => {}
        });
        loops
    }
}

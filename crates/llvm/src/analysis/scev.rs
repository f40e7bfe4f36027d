//! Scalar evolution: integers and pointers as closed forms over loops.

use std::fmt;

use super::{Analyses, Loop};
use crate::ir::{Block, Type, Value};

analysis_handle! {
    /// A closed form. Equal expressions are one handle. It displays as LLVM prints it.
    pub struct Scev;
}

/// The outermost operation of a [`Scev`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScevKind {
    /// See [`Scev::as_i64`]; one of any width displays as a signed decimal.
    Constant,
    VScale,
    Truncate(Scev),
    ZeroExtend(Scev),
    SignExtend(Scev),
    PtrToInt(Scev),
    Add(Vec<Scev>),
    /// A constant factor comes first.
    Mul(Vec<Scev>),
    UDiv(Scev, Scev),
    /// `start + step * i` in iteration `i` of a loop.
    AddRec {
        start: Scev,
        step: Scev,
        over: Loop,
    },
    /// A recurrence of degree two or more.
    Polynomial {
        over: Loop,
    },
    MinMax(MinMax, Vec<Scev>),
    /// A value that scalar evolution does not look into.
    Unknown(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinMax {
    UMax,
    SMax,
    UMin,
    SMin,
    /// A `UMin` that ignores poison after a zero.
    SequentialUMin,
}

/// The values that an expression can take, read as signed. All bounds are constants and inclusive.
#[derive(Clone, Copy, Debug)]
pub struct SignedRange {
    pub min: Scev,
    pub max: Scev,
    /// No value lies strictly between these two.
    pub hole: Option<(Scev, Scev)>,
}

impl Scev {
    bridged! { self;
        pub fn ty() -> Type = hedra_scev_type;
        pub fn operands() -> Vec<Scev> = hedra_scev_operands;
        /// The number of nodes when written out as a tree, capped at 65535.
        pub fn size() -> u32 = hedra_scev_size;
        /// The loop of a recurrence.
        pub fn recurrence_loop() -> Option<Loop> = hedra_scev_loop;
        /// The IR value of a constant or an unknown.
        pub fn value() -> Option<Value> = hedra_scev_value;
        /// Whether a sum, product, recurrence, minimum or maximum is known not to wrap as signed.
        pub fn no_signed_wrap() -> bool = hedra_scev_has_nsw;
        fn tag() -> u32 = hedra_scev_kind;
        fn read_i64(result: *mut i64) -> bool = hedra_scev_as_i64;
        fn text() -> String = hedra_scev_text;
    }

    pub fn kind(self) -> ScevKind {
        let operands = self.operands();
        match (self.tag(), operands.as_slice(), self.recurrence_loop(), self.value()) {
            (0, ..) => ScevKind::Constant,
            (2, &[operand], ..) => ScevKind::Truncate(operand),
            (3, &[operand], ..) => ScevKind::ZeroExtend(operand),
            (4, &[operand], ..) => ScevKind::SignExtend(operand),
            (5, ..) => ScevKind::Add(operands),
            (6, ..) => ScevKind::Mul(operands),
            (7, &[dividend, divisor], ..) => ScevKind::UDiv(dividend, divisor),
            (_, &[start, step], Some(over), _) => ScevKind::AddRec { start, step, over },
            (_, _, Some(over), _) => ScevKind::Polynomial { over },
            (9, ..) => ScevKind::MinMax(MinMax::UMax, operands),
            (10, ..) => ScevKind::MinMax(MinMax::SMax, operands),
            (11, ..) => ScevKind::MinMax(MinMax::UMin, operands),
            (12, ..) => ScevKind::MinMax(MinMax::SMin, operands),
            (13, ..) => ScevKind::MinMax(MinMax::SequentialUMin, operands),
            (14, &[operand], ..) => ScevKind::PtrToInt(operand),
            (.., Some(value)) => ScevKind::Unknown(value),
            _ => ScevKind::VScale,
        }
    }

    pub fn is_constant(self) -> bool {
        self.tag() == 0
    }

    /// The signed value of a constant that fits.
    pub fn as_i64(self) -> Option<i64> {
        let mut value = 0;
        self.read_i64(&raw mut value).then_some(value)
    }

    /// The IR value of an unknown.
    pub fn as_unknown(self) -> Option<Value> {
        self.value().filter(|_| !self.is_constant())
    }

    /// This expression and each distinct part of it, outer ones first, from left to right.
    pub fn parts(self) -> Vec<Scev> {
        let mut seen = hashbrown::HashSet::new();
        let (mut parts, mut pending) = (Vec::new(), vec![self]);
        while let Some(part) = pending.pop() {
            if seen.insert(part) {
                parts.push(part);
                pending.extend(part.operands().into_iter().rev());
            }
        }
        parts
    }
}

/// Operands that are combined must have one width, and at most one of a sum may be a pointer.
impl Analyses {
    bridged! { &self;
        /// The closed form of an integer or a pointer.
        pub fn scev(value: Value) -> Option<Scev> = hedra_scev_of;
        /// `scev` as seen from within `scope`: loops that have ended there give their final values.
        pub fn at_scope(scev: Scev, scope: Option<Loop>) -> Scev = hedra_scev_at_scope;
        /// How often the loop branches back, which is one less than its header runs.
        pub fn backedge_count(of: Loop) -> Option<Scev> = hedra_backedge_count;
        /// A constant that the backedge count never exceeds as unsigned.
        pub fn max_backedge_count(of: Loop) -> Option<Scev> = hedra_max_backedge_count;
        /// The backedge count if the loop could leave only from `exiting`.
        pub fn exit_count(of: Loop, exiting: Block) -> Option<Scev> = hedra_exit_count;
        pub fn is_loop_invariant(scev: Scev, within: Loop) -> bool = hedra_scev_is_invariant;
        /// The width of its integer or pointer type.
        pub fn scev_bits(scev: Scev) -> u32 = hedra_scev_bits;
        /// The pointer that an address is an offset from.
        pub fn pointer_base(address: Scev) -> Scev = hedra_scev_pointer_base;
        /// An address less its base, in bytes.
        pub fn pointer_offset(address: Scev) -> Scev = hedra_scev_pointer_offset;
        /// The size in bytes of what a load or a store moves.
        pub fn element_size(access: Value) -> Option<Scev> = hedra_scev_element_size;
        /// An integer constant as wide as `ty`, which may be a pointer type.
        pub fn scev_constant(ty: Type, value: i64) -> Scev = hedra_scev_constant;
        /// An integer or a pointer as an opaque expression.
        pub fn scev_unknown(value: Value) -> Scev = hedra_scev_unknown;
        /// `None` for pointers with different bases.
        pub fn scev_minus(left: Scev, right: Scev) -> Option<Scev> = hedra_scev_minus;
        /// An integer in another integer type: sign-extended, unchanged or truncated.
        pub fn scev_sign_extend(scev: Scev, to: Type) -> Scev = hedra_scev_sign_extend;
        /// An integer in another integer type: zero-extended, unchanged or truncated.
        pub fn scev_zero_extend(scev: Scev, to: Type) -> Scev = hedra_scev_zero_extend;
        /// A recurrence with no claim about wrapping.
        pub fn scev_add_rec(start: Scev, step: Scev, over: Loop) -> Scev = hedra_scev_add_rec;
        /// The strides in an offset that hold parameters.
        pub fn parametric_terms(offset: Scev) -> Vec<Scev> = hedra_parametric_terms;
        /// The sizes of all dimensions but the first, then the element size; empty if the strides fit no array.
        pub fn array_dimensions(strides: &[Scev], element_size: Scev) -> Vec<Scev> = hedra_array_dimensions;
        /// A byte offset as subscripts for [`Self::array_dimensions`]; empty if it has none.
        pub fn subscripts(offset: Scev, dimensions: &[Scev]) -> Vec<Scev> = hedra_subscripts;
        fn sum(terms: &[Scev]) -> Scev = hedra_scev_sum;
        fn product(factors: &[Scev]) -> Scev = hedra_scev_product;
        fn with_operands(scev: Scev, operands: &[Scev]) -> Scev = hedra_scev_with_operands;
        fn divide(numerator: Scev, denominator: Scev) -> Vec<Scev> = hedra_scev_divide;
        fn range_bounds(scev: Scev) -> Vec<Scev> = hedra_scev_signed_range;
        fn gep_parts(gep: Value) -> Vec<Scev> = hedra_gep_subscripts;
    }

    /// The closed form of `value` as seen from within `scope`.
    pub fn scev_at(&self, value: Value, scope: Option<Loop>) -> Option<Scev> {
        Some(self.at_scope(self.scev(value)?, scope))
    }

    pub fn scev_add(&self, left: Scev, right: Scev) -> Scev {
        self.sum(&[left, right])
    }

    pub fn scev_mul(&self, left: Scev, right: Scev) -> Scev {
        self.product(&[left, right])
    }

    /// The same operation on changed operands, which keep their types. Claims about wrapping are dropped.
    pub fn map_operands(&self, scev: Scev, change: impl FnMut(Scev) -> Scev) -> Scev {
        let old = scev.operands();
        let new: Vec<_> = old.iter().copied().map(change).collect();
        if new == old { scev } else { self.with_operands(scev, &new) }
    }

    /// A quotient and a remainder by symbolic division. The remainder is what did not divide.
    pub fn scev_divide(&self, numerator: Scev, denominator: Scev) -> (Scev, Scev) {
        let parts = self.divide(numerator, denominator);
        (parts[0], parts[1])
    }

    pub fn signed_range(&self, scev: Scev) -> SignedRange {
        let bounds = self.range_bounds(scev);
        SignedRange {
            min: bounds[0],
            max: bounds[1],
            hole: bounds.get(2).copied().zip(bounds.get(3).copied()),
        }
    }

    /// The subscripts of a `getelementptr` into nested arrays, and the sizes of all dimensions but the first.
    pub fn gep_subscripts(&self, gep: Value) -> (Vec<Scev>, Vec<Scev>) {
        let mut subscripts = self.gep_parts(gep);
        let sizes = subscripts.split_off(subscripts.len().div_ceil(2));
        (subscripts, sizes)
    }
}

impl fmt::Display for Scev {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text())
    }
}

impl fmt::Debug for Scev {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

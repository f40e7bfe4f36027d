//! Branch conditions as formulas over closed forms.

use std::cell::Cell;

use hedra_llvm::analysis::{Loop, Scev};
use hedra_llvm::ir::{Opcode, Predicate, Value};

use super::Scope;

/// Shared parts could make a formula exponential.
const MAX_PARTS: u32 = 256;

/// What an `i1` says.
#[derive(Clone, Debug)]
pub enum Condition {
    Constant(bool),
    Not(Box<Condition>),
    And(Box<Condition>, Box<Condition>),
    Or(Box<Condition>, Box<Condition>),
    /// The sides need not be affine.
    Compare {
        predicate: Predicate,
        left: Scev,
        right: Scev,
    },
}

impl Condition {
    /// The comparisons, from left to right.
    pub fn comparisons(&self) -> Vec<(Predicate, Scev, Scev)> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Not(inner) => inner.comparisons(),
            Self::And(left, right) | Self::Or(left, right) => {
                [left.comparisons(), right.comparisons()].concat()
            }
            &Self::Compare { predicate, left, right } => vec![(predicate, left, right)],
        }
    }
}

impl Scope<'_> {
    /// The formula of an `i1` that is tested in the loop `at`, if it is made of integer comparisons.
    pub fn condition(&self, value: Value, at: Option<Loop>) -> Option<Condition> {
        self.formula(value, at, &Cell::new(MAX_PARTS))
    }

    fn formula(&self, value: Value, at: Option<Loop>, parts_left: &Cell<u32>) -> Option<Condition> {
        parts_left.set(parts_left.get().checked_sub(1)?);
        if value.is_const_int() {
            return Some(Condition::Constant(!value.is_null()));
        }
        let part = |index| Some(Box::new(self.formula(value.operand(index)?, at, parts_left)?));
        let side = |index| Some(self.without_errors(self.analyses.scev_at(value.operand(index)?, at)?));
        let is_constant =
            |index, truth: bool| value.operand(index).and_then(Value::as_int) == Some(-i64::from(truth));
        let see_through = self.options.boolean_conditions;
        let inside = self.region.contains_value(value);
        let formula = || match value.opcode()? {
            Opcode::And => Some(Condition::And(part(0)?, part(1)?)),
            Opcode::Or => Some(Condition::Or(part(0)?, part(1)?)),
            Opcode::ICmp => {
                Some(Condition::Compare { predicate: value.predicate()?, left: side(0)?, right: side(1)? })
            }
            Opcode::Phi => {
                let constant = self.value_without_errors(value).filter(|only| only.is_const_int())?;
                Some(Condition::Constant(!constant.is_null()))
            }
            Opcode::Load if inside => self.flag(value),
            _ if !see_through => None,
            Opcode::Select if is_constant(2, false) => Some(Condition::And(part(0)?, part(1)?)),
            Opcode::Select if is_constant(1, true) => Some(Condition::Or(part(0)?, part(2)?)),
            Opcode::Xor if is_constant(1, true) => Some(Condition::Not(part(0)?)),
            Opcode::Freeze => part(0).map(|inner| *inner),
            _ => None,
        };
        // Flags that are combined before the region, such as tests of both parts of a complex number, count as one
        // flag.
        let is_flag = |(_, left, _): &(Predicate, Scev, Scev)| left.ty().int_bits() == Some(1);
        let is_better_whole = |it: &Condition| {
            let parts = it.comparisons();
            see_through && !inside && parts.len() > 1 && parts.iter().all(is_flag)
        };
        formula()
            .filter(|it| !is_better_whole(it))
            .or_else(|| self.flag(value).filter(|_| see_through && !inside))
    }

    /// An opaque `i1`, as a comparison with zero.
    fn flag(&self, value: Value) -> Option<Condition> {
        let (left, right) = (self.analyses.scev(value)?, self.analyses.scev_constant(value.ty(), 0));
        Some(Condition::Compare { predicate: Predicate::Ne, left, right })
    }
}

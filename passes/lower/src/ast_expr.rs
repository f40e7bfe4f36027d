//! The AST's expressions as IR.

use hedra_ast::{Expr, Op};
use hedra_llvm::ir::{Opcode, Predicate, Value};

use crate::emitter::Emitter;
use crate::integer::{Int, Interval};
use crate::{Error, Result};

impl Emitter<'_> {
    /// The exact value of `expr`. It is never poison, and computing it cannot trap.
    pub fn integer(&self, expr: &Expr) -> Result<Int> {
        let named =
            |value: Option<&Int>, name: &str| value.copied().ok_or_else(|| Error::Unavailable(name.into()));
        match expr {
            Expr::Int(value) => self.constant(*value),
            Expr::Huge(digits) => self.huge(digits),
            Expr::Parameter(name) => named(self.parameters.get(name), name),
            Expr::Counter(number) => named(self.counters.get(number), "of a loop counter"),
            Expr::Coordinate(_) => Err(Error::Unsupported("a coordinate outside the AST's loops".into())),
            Expr::Neg(operand) => self.sub(self.constant(0)?, self.integer(operand)?),
            Expr::Min(operands) => self.fold(operands, Self::min),
            Expr::Max(operands) => self.fold(operands, Self::max),
            Expr::Select(condition, then, otherwise) => {
                self.choose(self.condition(condition)?, self.integer(then)?, self.integer(otherwise)?)
            }
            Expr::Binary(op, left, right) => {
                let operation = match op {
                    Op::Add => Self::add,
                    Op::Sub => Self::sub,
                    Op::Mul => Self::mul,
                    Op::FloorDiv => Self::floor_quotient,
                    Op::ExactDiv | Op::PositiveDiv => Self::quotient,
                    Op::PositiveRem | Op::ZeroRem => Self::remainder,
                    Op::Eq | Op::Le | Op::Lt | Op::Ge | Op::Gt | Op::And | Op::Or => {
                        let value =
                            self.builder.zext_or_trunc(self.condition(expr)?, self.context.int_type(64), "");
                        return self.int_in(value, Interval::between(0.0, 1.0));
                    }
                };
                operation(self, self.integer(left)?, self.integer(right)?)
            }
        }
    }

    pub fn integers(&self, exprs: &[Expr]) -> Result<Vec<Int>> {
        exprs.iter().map(|expr| self.integer(expr)).collect()
    }

    /// Whether `expr` is true, as an `i1`.
    pub fn condition(&self, expr: &Expr) -> Result<Value> {
        let compare =
            |predicate, left, right| self.compare(predicate, self.integer(left)?, self.integer(right)?);
        let join = |opcode, left, right| {
            Ok(self.builder.binary(opcode, self.condition(left)?, self.condition(right)?, ""))
        };
        match expr {
            Expr::Binary(Op::Eq, left, right) => compare(Predicate::Eq, left, right),
            Expr::Binary(Op::Le, left, right) => compare(Predicate::Sle, left, right),
            Expr::Binary(Op::Lt, left, right) => compare(Predicate::Slt, left, right),
            Expr::Binary(Op::Ge, left, right) => compare(Predicate::Sge, left, right),
            Expr::Binary(Op::Gt, left, right) => compare(Predicate::Sgt, left, right),
            Expr::Binary(Op::And, left, right) => join(Opcode::And, left, right),
            Expr::Binary(Op::Or, left, right) => join(Opcode::Or, left, right),
            _ => self.compare(Predicate::Ne, self.integer(expr)?, self.constant(0)?),
        }
    }

    fn fold(&self, operands: &[Expr], operation: fn(&Self, Int, Int) -> Result<Int>) -> Result<Int> {
        let (first, rest) =
            operands.split_first().ok_or_else(|| Error::Unsupported("an empty minimum".into()))?;
        rest.iter()
            .try_fold(self.integer(first)?, |all, operand| operation(self, all, self.integer(operand)?))
    }

    /// A decimal constant of any size. The builder folds the steps.
    fn huge(&self, text: &str) -> Result<Int> {
        let sign = if text.starts_with('-') { -1 } else { 1 };
        text.chars().filter_map(|digit| digit.to_digit(10)).try_fold(self.constant(0)?, |value, digit| {
            self.add(self.mul(value, self.constant(10)?)?, self.constant(sign * i128::from(digit))?)
        })
    }
}

/// Adds the names of the parameters in `expr` to `names`.
pub(crate) fn collect_parameters<'a>(expr: &'a Expr, names: &mut Vec<&'a str>) {
    match expr {
        Expr::Int(_) | Expr::Huge(_) | Expr::Counter(_) | Expr::Coordinate(_) => {}
        Expr::Parameter(name) if names.contains(&name.as_str()) => {}
        Expr::Parameter(name) => names.push(name),
        Expr::Neg(operand) => collect_parameters(operand, names),
        Expr::Binary(_, left, right) => {
            [left, right].into_iter().for_each(|side| collect_parameters(side, names))
        }
        Expr::Min(operands) | Expr::Max(operands) => {
            operands.iter().for_each(|each| collect_parameters(each, names))
        }
        Expr::Select(condition, then, otherwise) => {
            [condition, then, otherwise].into_iter().for_each(|part| collect_parameters(part, names));
        }
    }
}

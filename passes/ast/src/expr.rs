//! Integer expressions of the AST.

/// An expression over the unbounded integers: whoever evaluates it in a machine type must see to
/// it that the value fits. A condition is 1 or 0, and any value but 0 counts as true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Int(i128),
    /// A constant beyond `i128`, in decimal.
    Huge(String),
    /// The parameter of the SCoP that has this name.
    Parameter(String),
    /// The counter of the loop around it whose [`For::counter`](crate::For::counter) is this number.
    Counter(usize),
    /// A coordinate of a statement instance, in an expression made from a set or function of them.
    Coordinate(usize),
    Neg(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
    /// Of two or more operands.
    Min(Vec<Expr>),
    Max(Vec<Expr>),
    /// `condition ? then : otherwise`. Both arms may be evaluated.
    Select(Box<Expr>, Box<Expr>, Box<Expr>),
}

/// A divisor is always a positive constant, so nothing traps and nothing need be evaluated lazily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Sub,
    Mul,
    /// A division that leaves no remainder.
    ExactDiv,
    /// A division that rounds down.
    FloorDiv,
    /// The quotient of a dividend that is not negative.
    PositiveDiv,
    /// The remainder of a dividend that is not negative.
    PositiveRem,
    /// A remainder that is only compared with zero, so that its sign does not matter.
    ZeroRem,
    Eq,
    Le,
    Lt,
    Ge,
    Gt,
    And,
    Or,
}

impl Expr {
    pub fn binary(op: Op, left: Expr, right: Expr) -> Self {
        Self::Binary(op, Box::new(left), Box::new(right))
    }

    /// Roughly its value if all variables are 0 and nothing is divided. Of a choice, the arm farther from 0 counts.
    pub fn constant_part(&self) -> f64 {
        match self {
            Expr::Int(value) => *value as f64,
            Expr::Huge(digits) => digits.parse().unwrap_or(f64::INFINITY),
            Expr::Parameter(_) | Expr::Counter(_) | Expr::Coordinate(_) => 0.0,
            Expr::Neg(operand) => -operand.constant_part(),
            Expr::Binary(Op::Add, left, right) => left.constant_part() + right.constant_part(),
            Expr::Binary(Op::Sub, left, right) => left.constant_part() - right.constant_part(),
            Expr::Binary(Op::Mul, left, right) => left.constant_part() * right.constant_part(),
            Expr::Binary(Op::ExactDiv | Op::FloorDiv | Op::PositiveDiv, left, _) => left.constant_part(),
            Expr::Binary(..) => 0.0,
            Expr::Min(operands) => operands.iter().map(Self::constant_part).fold(f64::INFINITY, f64::min),
            Expr::Max(operands) => operands.iter().map(Self::constant_part).fold(f64::NEG_INFINITY, f64::max),
            Expr::Select(_, then, otherwise) => {
                std::cmp::max_by(then.constant_part(), otherwise.constant_part(), |a, b| {
                    a.abs().total_cmp(&b.abs())
                })
            }
        }
    }

    pub fn uses_counter(&self, counter: usize) -> bool {
        let uses = |operand: &Expr| operand.uses_counter(counter);
        match self {
            Expr::Counter(number) => *number == counter,
            Expr::Int(_) | Expr::Huge(_) | Expr::Parameter(_) | Expr::Coordinate(_) => false,
            Expr::Neg(operand) => uses(operand),
            Expr::Binary(_, left, right) => uses(left) || uses(right),
            Expr::Min(operands) | Expr::Max(operands) => operands.iter().any(uses),
            Expr::Select(condition, then, otherwise) => uses(condition) || uses(then) || uses(otherwise),
        }
    }
}

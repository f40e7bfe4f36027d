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
}

impl Expr {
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

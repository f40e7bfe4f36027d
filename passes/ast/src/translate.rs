//! From isl's expressions, sets and functions to [`Expr`].

use hedra_isl::{Aff, AstBuild, AstExpr, AstExprKind, AstOp, Dim, Id, Map, PwAff, Set, Space};

use crate::{Error, Expr, Op, Result};

/// Starts the name of a parameter that stands for a coordinate. No name in IR comes out like it.
const COORDINATE: &str = "coordinate ";

/// Holds in `set` and fails in the rest of `context`. `set` is of parameters, or of points whose
/// dimensions become [`Expr::Coordinate`]. `context` is of parameters or of the same points.
pub fn condition(set: &Set, context: &Set) -> Result<Expr> {
    let set = coordinates_as_parameters(set)?;
    let context = coordinates_as_parameters(context)?.align_params(&set.space());
    let build = AstBuild::from_context(&context);
    translate(&build.condition(&set.align_params(&context.space())), &context.space())
}

/// Equals `function` where that is defined in `context`. The spaces are as for [`condition`].
pub fn value(function: &PwAff, context: &Set) -> Result<Expr> {
    if let [(_, only)] = &function.pieces()?[..]
        && let Some(sum) = sum_of_parameters(only)
    {
        return Ok(sum);
    }
    // isl's expression depends on how the function is stored. Read from its text, it is stored as it
    // would be after a trip through a JSCoP file, and so both ways give the same code.
    let mut function = PwAff::parse(function.ctx(), &function.to_str()?).unwrap_or_else(|_| function.clone());
    if !function.domain_space().is_params()? {
        let graph = Map::from_pw_aff(&function).wrap().flatten();
        function = leading_as_parameters(&graph, graph.dim(Dim::Set)? - 1).dim_min(0);
    }
    let context = coordinates_as_parameters(context)?.align_params(&function.domain_space());
    let function = function.align_params(&context.space());
    value_at(&AstBuild::from_context(&context), &function, &context.space())
}

/// Most sizes and bounds are that simple, and isl would simplify them by the whole context first.
fn sum_of_parameters(function: &Aff) -> Option<Expr> {
    let space = function.domain_space();
    (space.is_params().ok()? && function.dim(Dim::Div).ok()? == 0).then_some(())?;
    let mut terms = Vec::new();
    for position in 0..function.dim(Dim::Param).ok()? {
        terms.push((
            space.dim_name(Dim::Param, position)?,
            function.coefficient(Dim::Param, position).to_i64()?,
        ));
    }
    terms.retain(|(_, factor)| *factor != 0);
    terms.sort();
    let binary = |op, left, right| Expr::Binary(op, Box::new(left), Box::new(right));
    let terms = terms.into_iter().map(|(name, factor)| match factor {
        1 => Expr::Parameter(name),
        _ => binary(Op::Mul, Expr::Int(factor.into()), Expr::Parameter(name)),
    });
    let constant = function.constant().to_i64()?;
    let all = terms.chain((constant != 0).then_some(Expr::Int(constant.into())));
    Some(all.reduce(|sum, term| binary(Op::Add, sum, term)).unwrap_or(Expr::Int(0)))
}

pub(crate) fn value_at(build: &AstBuild, function: &PwAff, parameters: &Space) -> Result<Expr> {
    // isl has no expression for a function that is defined nowhere, and any will do.
    if function.domain().is_empty()? {
        return Ok(Expr::Int(0));
    }
    translate(&build.value(function), parameters)
}

fn coordinates_as_parameters(set: &Set) -> Result<Set> {
    if set.space().is_params()? {
        return Ok(set.clone());
    }
    Ok(leading_as_parameters(set, set.dim(Dim::Set)?).params())
}

fn leading_as_parameters(set: &Set, count: usize) -> Set {
    let name = |set: Set, at| set.set_dim_id(Dim::Set, at, &Id::new(set.ctx(), &format!("{COORDINATE}{at}")));
    (0..count).fold(set.clone(), name).move_dims(Dim::Param, 0, Dim::Set, 0, count)
}

/// A name that is not among `parameters` is a loop counter.
pub(crate) fn translate(expr: &AstExpr, parameters: &Space) -> Result<Expr> {
    match expr.kind()? {
        AstExprKind::Int => {
            let digits = expr.val().to_str()?;
            Ok(digits.parse().map_or(Expr::Huge(digits), Expr::Int))
        }
        AstExprKind::Id => {
            let name = expr.id().name().unwrap_or_default();
            if let Some(position) = name.strip_prefix(COORDINATE).and_then(|digits| digits.parse().ok()) {
                Ok(Expr::Coordinate(position))
            } else if parameters.find_dim_by_name(Dim::Param, &name).is_some() {
                Ok(Expr::Parameter(name))
            } else {
                Ok(Expr::Counter(counter_number(expr)?))
            }
        }
        AstExprKind::Op => operation(expr, parameters),
    }
}

/// isl calls the counter at schedule depth 2 `c2`, or `c2_0` if a parameter has that name.
pub(crate) fn counter_number(counter: &AstExpr) -> Result<usize> {
    let name = counter.id().name().unwrap_or_default();
    let number = name.strip_prefix('c').and_then(|rest| rest.split('_').next()?.parse().ok());
    number.ok_or(Error::Unsupported(name))
}

pub(crate) fn arguments(expr: &AstExpr, first: usize, parameters: &Space) -> Result<Vec<Expr>> {
    (first..expr.n_arg()?).map(|position| translate(&expr.arg(position), parameters)).collect()
}

fn operation(expr: &AstExpr, parameters: &Space) -> Result<Expr> {
    let operand = |position| translate(&expr.arg(position), parameters).map(Box::new);
    let op = match expr.op()? {
        AstOp::Min => return Ok(Expr::Min(arguments(expr, 0, parameters)?)),
        AstOp::Max => return Ok(Expr::Max(arguments(expr, 0, parameters)?)),
        AstOp::Minus => return Ok(Expr::Neg(operand(0)?)),
        AstOp::Cond | AstOp::Select => return Ok(Expr::Select(operand(0)?, operand(1)?, operand(2)?)),
        AstOp::And | AstOp::AndThen => Op::And,
        AstOp::Or | AstOp::OrElse => Op::Or,
        AstOp::Add => Op::Add,
        AstOp::Sub => Op::Sub,
        AstOp::Mul => Op::Mul,
        AstOp::Div => Op::ExactDiv,
        AstOp::FdivQ => Op::FloorDiv,
        AstOp::PdivQ => Op::PositiveDiv,
        AstOp::PdivR => Op::PositiveRem,
        AstOp::ZdivR => Op::ZeroRem,
        AstOp::Eq => Op::Eq,
        AstOp::Le => Op::Le,
        AstOp::Lt => Op::Lt,
        AstOp::Ge => Op::Ge,
        AstOp::Gt => Op::Gt,
        AstOp::Call | AstOp::Access | AstOp::Member | AstOp::AddressOf => {
            return Err(Error::Unsupported(expr.to_c()?));
        }
    };
    Ok(Expr::Binary(op, operand(0)?, operand(1)?))
}

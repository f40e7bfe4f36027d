//! The loops of a schedule, as C.

use hedra_isl::{AstNode, AstNodeKind, GeneratedAst, Result, Schedule, UnionSet};
use hedra_scop::{LoopId, Scop};

use crate::subject::statements_of_nest;

/// The loops that run a SCoP's statements in the order of its schedule, as C.
pub fn loops(scop: &Scop) -> Result<String> {
    print(scop, &scop.schedule)
}

/// The loops of [`statements_of_nest`].
pub(crate) fn loops_of_nest(scop: &Scop, nest: &[LoopId]) -> Result<String> {
    let shown = statements_of_nest(scop, nest);
    let domain =
        shown.iter().fold(UnionSet::empty(&scop.ctx), |all, statement| all.add_set(&statement.domain));
    print(scop, &scop.schedule.intersect_domain(&domain))
}

fn print(scop: &Scop, schedule: &Schedule) -> Result<String> {
    scop.ctx.set_ast_build_atomic_upper_bound(true)?;
    scop.ctx.set_ast_build_detect_min_max(true)?;
    let line = |node: &AstNode| {
        let call = (node.kind() == Ok(AstNodeKind::User)).then(|| node.user_expr().to_c().ok()).flatten()?;
        let statement = scop.statement_named(call.split('(').next()?).map(|id| &scop.statements[id]);
        Some(match statement.and_then(|statement| statement.lanes.as_ref()) {
            Some(lanes) => format!("{call};  // {}x{} iterations at once", lanes.rows, lanes.columns),
            None => format!("{call};"),
        })
    };
    GeneratedAst::new(schedule, &scop.contexts.known)?.root.to_c(0, &|node| Vec::from_iter(line(node)))
}

//! The loops of a schedule, as C.

use std::collections::BTreeSet;

use hedra_isl::{AstNode, AstNodeKind, GeneratedAst, Result, Schedule, UnionSet};
use hedra_scop::{Access, ArrayId, ArrayKind, LoopId, Scop, Statement};

/// The loops that run a SCoP's statements in the order of its schedule, as C.
pub fn loops(scop: &Scop) -> Result<String> {
    print(scop, &scop.schedule)
}

/// The loops of the statements in these outermost loops, and of the copies into and out of their buffers.
pub(crate) fn loops_of_nest(scop: &Scop, nest: &[LoopId]) -> Result<String> {
    let is_own = |statement: &Statement| statement.loops.first().is_some_and(|outer| nest.contains(outer));
    let buffers = |statement: &Statement| -> BTreeSet<ArrayId> {
        let arrays = statement.accesses.iter().map(Access::array);
        arrays.filter(|&id| matches!(scop.arrays[id].kind, ArrayKind::New(_))).collect()
    };
    let used: BTreeSet<_> = scop.statements.values().filter(|it| is_own(it)).flat_map(buffers).collect();
    let shown = scop
        .statements
        .values()
        .filter(|it| is_own(it) || (it.loops.is_empty() && !buffers(it).is_disjoint(&used)));
    let domain = shown.fold(UnionSet::empty(&scop.ctx), |all, statement| all.add_set(&statement.domain));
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

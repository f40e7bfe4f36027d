//! The order of the source, kept as the order of the table of statements.

use hedra_isl::{Aff, Dim, MultiUnionPwAff, NodeKind, PwAff, Schedule, ScheduleNode, UnionPwAff, UnionSet};
use hedra_scop::{Scop, Statement, Table};

use crate::Error;

/// Puts the statements in the order of the schedule, which must be the source's.
pub(crate) fn sort_statements(scop: &mut Scop) -> Result<(), Error> {
    let mut sorted = Vec::new();
    collect_leaves(scop, &scop.schedule.root(), &mut sorted)?;
    replace_statements(scop, sorted);
    Ok(())
}

fn collect_leaves(scop: &Scop, node: &ScheduleNode, sorted: &mut Vec<Statement>) -> Result<(), Error> {
    if node.kind()? != NodeKind::Leaf {
        return node.children()?.iter().try_for_each(|child| collect_leaves(scop, child, sorted));
    }
    let loops = node.prefix_schedule();
    for instances in node.domain().sets()? {
        let statement = instances.tuple_name().and_then(|name| scop.statement_named(&name));
        let statement = &scop.statements[statement.ok_or(Error::Reordered)?];
        let counters = statement.domain.identity().reset_tuple_id(Dim::Out).to_union();
        if !loops.intersect_domain(&instances.to_union()).is_equal(&counters)? {
            return Err(Error::Reordered);
        }
        sorted.push(statement.clone());
    }
    Ok(())
}

pub(crate) fn replace_statements(scop: &mut Scop, statements: Vec<Statement>) {
    scop.statements = Table::default();
    for statement in statements {
        scop.statements.push(statement);
    }
}

/// A copy of a statement under another name.
pub(crate) fn renamed(statement: &Statement, name: &str) -> Statement {
    let mut copy = statement.clone();
    copy.name = name.to_owned();
    copy.domain = copy.domain.set_tuple_name(name);
    copy.counters = copy.counters.set_tuple_name(Dim::In, name);
    for target in
        copy.accesses.iter_mut().flat_map(|access| access.original.iter_mut().chain(&mut access.changed))
    {
        target.relation = target.relation.set_tuple_name(Dim::In, name);
    }
    copy
}

/// The statements in the order of their table, each in its own loops.
pub(crate) fn source_schedule(scop: &Scop) -> Schedule {
    nest(&scop.statements.values().collect::<Vec<_>>(), 0)
        .unwrap_or_else(|| Schedule::from_domain(&UnionSet::empty(&scop.ctx)))
}

fn nest(statements: &[&Statement], depth: usize) -> Option<Schedule> {
    let same_loop =
        |a: &&Statement, b: &&Statement| a.loops.len() > depth && a.loops.get(depth) == b.loops.get(depth);
    let parts = statements.chunk_by(same_loop).filter_map(|part| {
        if part[0].loops.len() == depth {
            return Some(Schedule::from_domain(&part[0].domain.to_union()));
        }
        let counter = part
            .iter()
            .map(|statement| {
                UnionPwAff::from_pw_aff(&PwAff::from_aff(&Aff::var(&statement.domain.space(), depth)))
            })
            .reduce(|all, counter| all.union_add(&counter))?;
        Some(nest(part, depth + 1)?.insert_partial_schedule(&MultiUnionPwAff::from_union_pw_aff(&counter)))
    });
    parts.reduce(|all, part| all.sequence(&part))
}

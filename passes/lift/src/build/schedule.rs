//! The input's order of execution as a schedule tree.

use hedra_isl::{Aff, MultiUnionPwAff, PwAff, Schedule, UnionPwAff};
use hedra_scop::{Scop, Statement, StmtId};
use indexmap::IndexMap;

use super::Built;
use super::flow::{NodeId, Step};

/// A sequence for each list of steps and a band for each loop. `nodes` says where each statement belongs.
pub(super) fn build(
    scop: &Scop,
    steps: &[Step],
    nodes: &IndexMap<StmtId, NodeId>,
) -> Built<Option<Schedule>> {
    let mut statements: IndexMap<NodeId, Vec<&Statement>> = IndexMap::new();
    for (id, statement) in scop.statements.iter() {
        statements.entry(nodes[&id]).or_default().push(statement);
    }
    sequence(steps, 0, &statements)
}

fn sequence(
    steps: &[Step],
    depth: usize,
    statements: &IndexMap<NodeId, Vec<&Statement>>,
) -> Built<Option<Schedule>> {
    let mut children = Vec::new();
    for step in steps {
        match step {
            Step::Node(id) => {
                let own = statements.get(id).into_iter().flatten();
                children.extend(own.map(|statement| Schedule::from_domain(&statement.domain.to_union())));
            }
            Step::Loop(_, body) => {
                children.extend(
                    sequence(body, depth + 1, statements)?.map(|body| band(&body, depth)).transpose()?,
                );
            }
        }
    }
    Ok(children.into_iter().reduce(|first, second| first.sequence(&second)))
}

/// Puts `body` into a loop over dimension `depth` of its statements.
fn band(body: &Schedule, depth: usize) -> Built<Schedule> {
    let mut counter = UnionPwAff::empty(body.ctx());
    for instances in body.domain().sets()? {
        counter = counter
            .union_add(&UnionPwAff::from_pw_aff(&PwAff::from_aff(&Aff::var(&instances.space(), depth))));
    }
    Ok(body.insert_partial_schedule(&MultiUnionPwAff::from_union_pw_aff(&counter)))
}

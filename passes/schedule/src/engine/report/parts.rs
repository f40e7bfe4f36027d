//! What a report says of some of the SCoP's statements, such as those of one nest.

use std::rc::Rc;

use hedra_scop::StmtId;

use super::{Plan, Report, summary};
use crate::engine::group::counter_name;

/// A loop that steps through `coefficients · instance + offset` by `size`.
#[derive(Clone, Debug)]
pub struct TileLoop {
    pub name: String,
    pub coefficients: Vec<i64>,
    pub offset: i64,
    pub size: i64,
}

impl Report {
    /// What plans call the source loop at this depth.
    pub fn loop_name(level: usize) -> String {
        counter_name(level)
    }

    /// What the best plan does with these statements, unless it runs them as the source does.
    pub fn summary_of(&self, statements: &[StmtId]) -> Option<String> {
        let (original, best) = (only(&self.plans.0, statements)?, only(&self.plans.1, statements)?);
        let is_foreign = |plan: &Plan| matches!(plan, Plan::Statement(id) if !statements.contains(id));
        let is_own = |plan: &Plan| matches!(plan, Plan::Statement(id) if statements.contains(id));
        let shares_loop = |whole: &Plan| {
            whole.any(&|plan| matches!(plan, Plan::Loop(..)) && plan.any(&is_own) && plan.any(&is_foreign))
        };
        let fused = (shares_loop(&self.plans.1) && !shares_loop(&self.plans.0))
            .then(|| "fused with a neighbour".into());
        let changed = (original.to_string() != best.to_string()).then(|| summary(&best));
        [fused, changed].into_iter().flatten().reduce(|first, second| format!("{first}, {second}"))
    }

    /// The plans that were weighed for these statements, with their cycles and under headings.
    pub fn candidates(&self, statements: &[StmtId]) -> Vec<(String, Vec<(f64, String)>)> {
        let names: Vec<_> = statements.iter().map(|id| Plan::Statement(*id).to_string()).collect();
        let concerns = |heading: &str| heading.split(' ').any(|word| names.iter().any(|name| name == word));
        let whole = [("as written", &self.original), ("best", &self.best)];
        let whole = whole.map(|(heading, plan)| (heading.to_owned(), vec![plan.clone()]));
        whole.into_iter().chain(self.nests.iter().filter(|(heading, _)| concerns(heading)).cloned()).collect()
    }

    /// The tile loops around a statement in the best plan, outermost first.
    pub fn tiles_around(&self, id: StmtId) -> Vec<TileLoop> {
        let Some(path) = only(&self.plans.1, &[id]) else { return Vec::new() };
        let tile = |plan: &Plan| match plan {
            Plan::Loop(node, _) if node.step > 1 => Some(TileLoop {
                name: node.member.name.clone(),
                coefficients: node.member.rows.get(&id)?.clone(),
                offset: node.member.functions.get(&id)?.constant().to_i64()?,
                size: node.step,
            }),
            _ => None,
        };
        std::iter::successors(Some(&path), |plan| plan.children().first()).filter_map(tile).collect()
    }
}

/// The plan without any other statement.
fn only(plan: &Plan, statements: &[StmtId]) -> Option<Plan> {
    let body = |body: &Plan| only(body, statements);
    match plan {
        Plan::Statement(id) => statements.contains(id).then(|| plan.clone()),
        Plan::Sequence(parts) => {
            let parts: Vec<_> = parts.iter().filter_map(body).collect();
            (!parts.is_empty()).then(|| Plan::sequence(parts))
        }
        Plan::Loop(node, inner) => Some(Plan::Loop(node.clone(), Rc::new(body(inner)?))),
        Plan::Registers(tile, inner) => Some(Plan::Registers(tile.clone(), Rc::new(body(inner)?))),
    }
}

//! What a report says of some of the SCoP's statements, such as those of one nest.

use std::rc::Rc;

use hedra_scop::StmtId;

use super::summary::{loops_around, summary};
use super::{Contest, Report};
use crate::plan::{Loop, Plan};

/// A loop that steps through `coefficients · instance + offset` by `size`.
#[derive(Clone, Debug)]
pub struct TileLoop {
    pub name: String,
    pub coefficients: Vec<i64>,
    pub offset: i64,
    pub size: i64,
}

impl Report {
    /// What the best plan does with these statements, unless it runs them as the source does. `packed` is
    /// what to call their packed operands, if there are any.
    pub fn summary_of(&self, statements: &[StmtId], packed: Option<&str>) -> Option<String> {
        let (original, best) = (only(&self.original.1, statements)?, only(&self.best.1, statements)?);
        let is_foreign = |plan: &Plan| matches!(plan, Plan::Statement(id) if !statements.contains(id));
        let is_own = |plan: &Plan| matches!(plan, Plan::Statement(id) if statements.contains(id));
        let shares_loop = |whole: &Plan| {
            whole.any(&|plan| matches!(plan, Plan::Loop(..)) && plan.any(&is_own) && plan.any(&is_foreign))
        };
        let fused = (shares_loop(&self.best.1) && !shares_loop(&self.original.1))
            .then(|| "fused with a neighbour".into());
        let changed = (original.to_string() != best.to_string()).then(|| summary(&original, &best, packed));
        // If the loops are unchanged, the gain can only come from unswitching.
        let is_unswitched =
            self.original.1.to_string() == self.best.1.to_string() && self.expected_speedup() > 1.0;
        [fused, changed, is_unswitched.then(|| "unswitched".into())]
            .into_iter()
            .flatten()
            .reduce(|first, second| format!("{first}, {second}"))
    }

    /// The plans that were weighed for these statements, with their cycles and under headings.
    pub fn candidates(&self, statements: &[StmtId]) -> Vec<(String, Vec<(f64, String)>)> {
        let spell = |(cycles, plan): &(f64, Plan)| (*cycles, plan.to_string());
        let whole = [("as written", &self.original), ("best", &self.best)];
        let whole = whole.map(|(heading, plan)| (heading.to_owned(), vec![spell(plan)]));
        let part = |contest: &Contest| {
            let inside = match contest.outer.len() {
                0 => String::new(),
                1 => ", inside 1 loop".into(),
                loops => format!(", inside {loops} loops"),
            };
            (contest.statement_names() + &inside, contest.ranking.iter().map(spell).collect())
        };
        let own = self.contests.iter().filter(|it| it.statements.iter().any(|id| statements.contains(id)));
        whole.into_iter().chain(own.map(part)).collect()
    }

    /// The tile loops around a statement in the best plan, outermost first.
    pub fn tiles_around(&self, id: StmtId) -> Vec<TileLoop> {
        let tile = |node: &Loop| {
            Some(TileLoop {
                name: node.member.name.clone(),
                coefficients: node.member.rows.get(&id)?.clone(),
                offset: node.member.functions.get(&id)?.constant().to_i64()?,
                size: node.step,
            })
        };
        loops_around(&self.best.1, id).into_iter().filter(|node| node.step > 1).filter_map(tile).collect()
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

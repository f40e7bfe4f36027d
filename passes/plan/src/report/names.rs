//! Gives the loops of plans the names that they have in the source.

use std::collections::BTreeMap;
use std::rc::Rc;

use hedra_scop::StmtId;

use super::Report;
use crate::group::counter_name;
use crate::linear::spell;
use crate::plan::{Member, Plan};

/// The names of the loops around each statement, outermost first.
type Counters = BTreeMap<StmtId, Vec<String>>;

impl Report {
    /// What plans call the source loop at this depth, for want of its name.
    pub fn loop_name(level: usize) -> String {
        counter_name(level)
    }

    /// The same report, with these names for the loops around each statement.
    pub fn with_counters(&self, counters: &Counters) -> Self {
        let mut report = self.clone();
        let contestants = report.contests.iter_mut().flat_map(|contest| &mut contest.ranking);
        for (_, plan) in contestants.chain([&mut report.original, &mut report.best]) {
            rename(plan, counters);
        }
        report
    }
}

fn rename(plan: &mut Plan, counters: &Counters) {
    let statements = plan.statements();
    let rename_member = |member: &mut Rc<Member>| {
        if let Some(renamed) = renamed(member, &statements, counters) {
            *member = renamed;
        }
    };
    match plan {
        Plan::Statement(_) => {}
        Plan::Sequence(parts) => parts.iter_mut().for_each(|part| rename(part, counters)),
        Plan::Loop(node, body) => {
            rename_member(&mut node.member);
            rename(Rc::make_mut(body), counters);
        }
        Plan::Registers(tile, body) => {
            let tile = Rc::make_mut(tile);
            tile.row.iter_mut().chain(&mut tile.column).for_each(rename_member);
            rename(Rc::make_mut(body), counters);
        }
    }
}

/// A loop is called after what it counts for the deepest of its statements.
fn renamed(member: &Member, statements: &[StmtId], counters: &Counters) -> Option<Rc<Member>> {
    let rows = statements.iter().rev().filter_map(|id| Some((member.rows.get(id)?, counters.get(id)?)));
    let (row, names) = rows.max_by_key(|(row, _)| row.len())?;
    let name = |level| names.get(level).cloned().unwrap_or_else(|| counter_name(level));
    Member::new(spell(row, name), member.functions.clone())
}

//! Simplify: removes the accesses, instructions and statements that have no effect.

mod sweep;
mod writes;

use hedra_scop::{Scop, Statement};

use crate::attempt::{DEFAULT_BUDGET, Report, Result, Statistics, attempt};
use crate::edit::instances;
use crate::effects::must_run;

#[derive(Default)]
struct Removed {
    empty_domains: usize,
    overwrites: usize,
    coalesced_writes: usize,
    redundant_writes: usize,
    empty_accesses: usize,
    dead_accesses: usize,
    dead_instructions: usize,
    statements: usize,
}

impl Statistics for Removed {
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![
            ("Empty domains removed", self.empty_domains),
            ("Overwrites removed", self.overwrites),
            ("Partial writes coalesced", self.coalesced_writes),
            ("Redundant writes removed", self.redundant_writes),
            ("Accesses with empty domains removed", self.empty_accesses),
            ("Dead accesses removed", self.dead_accesses),
            ("Dead instructions removed", self.dead_instructions),
            ("Stmts removed", self.statements),
        ]
    }

    fn changed(&self) -> bool {
        self.counts().iter().any(|(_, count)| *count > 0)
    }
}

/// Removes what never runs, writes that change nothing that is read, and all that only they needed.
pub fn simplify(scop: &mut Scop) -> Report {
    attempt(scop, DEFAULT_BUDGET, "simplification", |before, after, _| {
        let empty_domains =
            remove_statements(after, |statement| Ok(instances(before, statement).is_empty()?))?;
        let mut removed = Removed { empty_domains, ..Removed::default() };
        for statement in after.statements.values_mut() {
            removed.empty_accesses += writes::remove_empty(before, statement)?;
            removed.overwrites += writes::remove_overwritten(before, statement)?;
            removed.coalesced_writes += writes::coalesce(before, statement)?;
            removed.redundant_writes += writes::remove_redundant(before, statement)?;
        }
        (removed.dead_accesses, removed.dead_instructions) = sweep::remove_unused(after);
        removed.statements = remove_statements(after, |statement| {
            Ok(statement.accesses.iter().all(|access| access.is_read()) && !must_run(before, statement))
        })?;
        if removed.empty_domains + removed.statements > 0 {
            after.schedule = after.schedule.intersect_domain(&after.domain());
        }
        Ok(removed)
    })
}

/// Leaves the schedule to the caller, who trims it once.
fn remove_statements(scop: &mut Scop, is_useless: impl Fn(&Statement) -> Result<bool>) -> Result<usize> {
    let count = scop.statements.len();
    for id in scop.statements.ids() {
        if is_useless(&scop.statements[id])? {
            scop.statements.remove(id);
        }
    }
    Ok(count - scop.statements.len())
}

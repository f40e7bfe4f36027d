//! What the engine saw of one nest, weighed, and made of it.

use hedra_isl::Result;
use hedra_schedule::engine::Decision;
use hedra_scop::{Key, LoopId, Scop, StmtId};
use serde::Serialize;

use crate::checks::checks;
use crate::loops::loops_of_nest;
use crate::names::{Names, Origins};
use crate::picture::Picture;

/// The isl operations that each part of a description may cost. One that needs more is left out.
const BUDGET: u64 = 30_000_000;

/// One nest of a SCoP that the engine has decided on.
pub struct Subject<'a> {
    /// What the engine was given.
    pub scop: &'a Scop,
    pub decision: &'a Decision,
    /// The SCoP's outermost loops that belong to the nest.
    pub loops: Vec<LoopId>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Model {
    pub(crate) statements: Vec<Statement>,
    pub(crate) before: Option<String>,
    pub(crate) after: Option<String>,
    pub(crate) checks: Option<Vec<String>>,
    pub(crate) candidates: Vec<Candidates>,
    /// Of the whole SCoP, which may hold other nests too.
    pub(crate) expected_speedup: f64,
    pub(crate) picture: Option<Picture>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Statement {
    pub name: String,
    pub line: Option<u32>,
}

/// The plans for some statements, best first.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Candidates {
    pub statements: String,
    pub plans: Vec<Plan>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Plan {
    pub loops: String,
    pub cycles: f64,
}

impl Subject<'_> {
    pub fn statements(&self) -> Vec<StmtId> {
        let is_own = |outer: &LoopId| self.loops.contains(outer);
        let own = self.scop.statements.iter().filter(|(_, it)| it.loops.first().is_some_and(is_own));
        own.map(|(id, _)| id).collect()
    }

    pub fn describe(&self, origins: &dyn Origins) -> Model {
        let (names, statements) = (Names::new(self.scop, origins), self.statements());
        let (report, optimized) = (&self.decision.report, self.decision.optimized.as_ref().ok());
        let loops =
            |scop| self.if_affordable(|| loops_of_nest(scop, &self.loops)).map(|it| names.translate(&it));
        let statement = |id: &StmtId| Statement {
            name: format!("S{}", id.index()),
            line: self.scop.statements[*id].instructions.iter().rev().find_map(|&it| origins.line(it)),
        };
        let candidates = report.candidates(&statements).into_iter().map(|(statements, plans)| Candidates {
            statements,
            plans: plans.into_iter().map(|(cycles, loops)| Plan { loops, cycles }).collect(),
        });
        Model {
            statements: statements.iter().map(statement).collect(),
            before: loops(self.scop),
            after: optimized.and_then(loops),
            checks: optimized.and_then(|scop| self.if_affordable(|| checks(scop, &names))),
            candidates: candidates.collect(),
            expected_speedup: report.expected_speedup(),
            picture: self.if_affordable(|| Picture::of(self, &names)).flatten(),
        }
    }

    fn if_affordable<T>(&self, work: impl FnOnce() -> Result<T>) -> Option<T> {
        self.scop.ctx.with_budget(BUDGET, work).ok()
    }
}

impl Model {
    /// Drops what tells of new code, since none was generated after all.
    pub fn withdraw_plan(&mut self) {
        (self.after, self.checks) = (None, None);
        self.picture.iter_mut().for_each(Picture::remove_tiles);
    }
}

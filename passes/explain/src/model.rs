//! What the engine saw of one nest, weighed, and made of it.

use hedra_isl::Result;
use hedra_scop::{Key, StmtId};
use serde::{Deserialize, Serialize};

use crate::Subject;
use crate::checks::checks;
use crate::counters::name_counters;
use crate::loops::loops_of_nest;
use crate::picture::Picture;

/// The isl operations that each part of a description may cost. One that needs more is left out.
const BUDGET: u64 = 30_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    pub(crate) statements: Vec<Statement>,
    pub(crate) before: Option<String>,
    pub(crate) after: Option<String>,
    pub(crate) checks: Option<Vec<String>>,
    pub(crate) candidates: Vec<Candidates>,
    /// Of the whole SCoP, which may hold other nests too.
    #[serde(deserialize_with = "number_or_null")]
    pub(crate) expected_speedup: f64,
    pub(crate) picture: Option<Picture>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Statement {
    pub name: String,
    /// Of the loops around it, outermost first.
    pub counters: Vec<String>,
    pub line: Option<u32>,
}

/// The plans for some statements, best first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Candidates {
    pub statements: String,
    pub plans: Vec<Plan>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub loops: String,
    #[serde(deserialize_with = "number_or_null")]
    pub cycles: f64,
}

/// JSON has `null` for an estimate that is not finite.
fn number_or_null<'de, D: serde::Deserializer<'de>>(json: D) -> std::result::Result<f64, D::Error> {
    Ok(Option::deserialize(json)?.unwrap_or(f64::INFINITY))
}

impl Subject<'_> {
    /// `guard` says what a guard before the nest has ruled out, if there is one.
    pub fn describe(&self, guard: Option<&str>) -> Model {
        let (names, optimized) = (&self.names, self.optimized);
        let loops = |scop| {
            let code = self.if_affordable(|| loops_of_nest(scop, &self.loops))?;
            Some(names.translate(&name_counters(&code, scop, names)))
        };
        let statement = |id: &StmtId| Statement {
            name: format!("S{}", id.index()),
            counters: names.counters(*id),
            line: names.line(*id),
        };
        let candidates =
            self.report.candidates(&self.statements).into_iter().map(|(statements, plans)| Candidates {
                statements,
                plans: plans.into_iter().map(|(cycles, loops)| Plan { loops, cycles }).collect(),
            });
        let checks = optimized.and_then(|scop| self.if_affordable(|| checks(scop, names)));
        Model {
            statements: self.statements.iter().map(statement).collect(),
            before: loops(self.scop),
            after: optimized.and_then(loops),
            checks: checks.map(|checks| guard.map(str::to_owned).into_iter().chain(checks).collect()),
            candidates: candidates.collect(),
            expected_speedup: self.report.expected_speedup(),
            picture: self.if_affordable(|| Picture::of(self)).flatten(),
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

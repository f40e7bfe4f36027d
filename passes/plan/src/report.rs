//! What the engine weighed and chose.

mod names;
mod parts;
mod summary;

use std::fmt;

use hedra_scop::{Scop, StmtId};

use crate::plan::Plan;
use crate::search::{Ranking, Search};
use crate::survey::Survey;
pub use parts::TileLoop;

/// How many of the plans for one nest are shown.
const SHOWN_PLANS: usize = 4;
/// Nests that take less than this share of the time are not shown.
const SHOWN_SHARE: f64 = 0.05;

/// The candidates of the cost model. It prints as `print<hedra-cost>` shows it.
#[derive(Clone, Debug)]
pub struct Report {
    statements: Vec<String>,
    contests: Vec<Contest>,
    original: (f64, Plan),
    best: (f64, Plan),
    refused: Vec<String>,
    pub(crate) size_guard: Option<String>,
    pub(crate) variants: Vec<(f64, String)>,
    pub(crate) surveys: Vec<Survey>,
}

/// The best plans for some statements inside some loops.
#[derive(Clone, Debug)]
struct Contest {
    statements: Vec<StmtId>,
    outer: Vec<String>,
    ranking: Ranking,
}

impl Contest {
    fn statement_names(&self) -> String {
        self.statements.iter().map(|id| Plan::Statement(*id).to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl Report {
    pub(crate) fn new(
        scop: &Scop,
        search: &Search,
        original: (f64, &Plan),
        best: (f64, &Plan),
        refused: &[String],
    ) -> Self {
        let matters = |ranking: &Ranking| ranking.len() > 1 && ranking[0].0 > SHOWN_SHARE * best.0;
        let shown = search.rankings.iter().filter(|(_, ranking)| matters(ranking));
        let contests = shown.map(|((outer, statements), ranking)| {
            let distinct = ranking.chunk_by(|a, b| a.1.to_string() == b.1.to_string());
            let ranking = distinct.take(SHOWN_PLANS).map(|same| same[0].clone()).collect();
            Contest { statements: statements.clone(), outer: outer.clone(), ranking }
        });
        Self {
            statements: scop
                .statements
                .iter()
                .map(|(id, code)| format!("{} = {}", Plan::Statement(id), code.name))
                .collect(),
            contests: contests.collect(),
            original: (original.0, original.1.clone()),
            best: (best.0, best.1.clone()),
            refused: refused.to_vec(),
            size_guard: None,
            variants: Vec::new(),
            surveys: Vec::new(),
        }
    }

    /// How many times as fast as the original the best plan should be.
    pub fn expected_speedup(&self) -> f64 {
        self.original.0 / self.best.0
    }

    /// The cycles and the names of as many whole plans as the options ask for, the best first.
    pub fn variants(&self) -> &[(f64, String)] {
        &self.variants
    }

    /// What the best plan does, such as "tiled 256x120, 6x8 register tile vectorized along j".
    pub fn summary(&self) -> String {
        summary::summary(&self.original.1, &self.best.1, Some("operands"))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(cycles, plan): &(f64, Plan)| format!("{cycles:9.2e} cycles  {plan}");
        self.statements.iter().try_for_each(|statement| writeln!(f, "  {statement}"))?;
        for contest in &self.contests {
            let around: String = contest.outer.iter().map(|name| format!(" in {name}")).collect();
            writeln!(f, "  Candidates for {}{around}:", contest.statement_names())?;
            contest.ranking.iter().try_for_each(|plan| writeln!(f, "    {}", line(plan)))?;
        }
        self.variants
            .iter()
            .try_for_each(|(cycles, name)| writeln!(f, "  Variant:  {cycles:9.2e} cycles  {name}"))?;
        self.surveys.iter().try_for_each(|survey| write!(f, "{survey}"))?;
        self.refused.iter().try_for_each(|refusal| writeln!(f, "  Refused: {refusal}"))?;
        writeln!(f, "  Original: {}", line(&self.original))?;
        writeln!(f, "  Best:     {}", line(&self.best))?;
        writeln!(f, "  Expected speed-up: {:.2} ({})", self.expected_speedup(), self.summary())?;
        self.size_guard.iter().try_for_each(|sizes| writeln!(f, "  Runs where: {sizes}"))
    }
}

//! What the engine weighed and chose, in words.

mod parts;

use std::fmt;

use hedra_scop::Scop;

use super::plan::{Plan, Sharing};
use super::search::{Ranking, Search};
pub use parts::TileLoop;

/// How many of the plans for one nest are shown.
const SHOWN_PLANS: usize = 4;
/// Nests that take less than this share of the time are not shown.
const SHOWN_SHARE: f64 = 0.05;

/// The candidates of the cost model. It prints as `print<hedra-cost>` shows it.
#[derive(Clone, Debug)]
pub struct Report {
    statements: Vec<String>,
    nests: Vec<(String, Vec<(f64, String)>)>,
    original: (f64, String),
    best: (f64, String),
    refused: Vec<String>,
    summary: String,
    /// The original and the best.
    plans: (Plan, Plan),
}

impl Report {
    pub(super) fn new(
        scop: &Scop,
        search: &Search,
        original: (f64, &Plan),
        best: (f64, &Plan),
        refused: &[String],
    ) -> Self {
        let matters = |ranking: &Ranking| ranking.len() > 1 && ranking[0].0 > SHOWN_SHARE * best.0;
        let shown = search.rankings.iter().filter(|(_, ranking)| matters(ranking));
        let nests = shown.map(|((outer, statements), ranking)| {
            let names: Vec<_> = statements.iter().map(|id| Plan::Statement(*id).to_string()).collect();
            let mut plans: Vec<_> =
                ranking.iter().map(|(cycles, plan)| (*cycles, plan.to_string())).collect();
            plans.dedup_by(|a, b| a.1 == b.1);
            plans.truncate(SHOWN_PLANS);
            let around: String = outer.iter().map(|name| format!(" in {name}")).collect();
            (names.join(" ") + &around, plans)
        });
        Self {
            statements: scop
                .statements
                .iter()
                .map(|(id, code)| format!("{} = {}", Plan::Statement(id), code.name))
                .collect(),
            nests: nests.collect(),
            original: (original.0, original.1.to_string()),
            best: (best.0, best.1.to_string()),
            refused: refused.to_vec(),
            summary: summary(best.1),
            plans: (original.1.clone(), best.1.clone()),
        }
    }

    /// How many times as fast as the original the best plan should be.
    pub fn expected_speedup(&self) -> f64 {
        self.original.0 / self.best.0
    }

    /// What the best plan does, such as "tiled 256x120, 6x8 register tile vectorized along j".
    pub fn summary(&self) -> &str {
        &self.summary
    }
}

fn summary(plan: &Plan) -> String {
    let mut phrases = Vec::new();
    describe(plan, &mut Vec::new(), &mut phrases);
    phrases.dedup();
    if phrases.is_empty() { "loops reordered".into() } else { phrases.join(", ") }
}

fn describe(plan: &Plan, tiles: &mut Vec<i64>, phrases: &mut Vec<String>) {
    let mut note_tiles = |tiles: &mut Vec<i64>| {
        let sizes: Vec<_> = tiles.drain(..).map(|size| size.to_string()).collect();
        phrases.extend((!sizes.is_empty()).then(|| format!("tiled {}", sizes.join("x"))));
    };
    let sharing = if let Plan::Loop(node, _) = plan { node.sharing } else { Sharing::None };
    match plan {
        Plan::Loop(node, _) if node.step > 1 => tiles.push(node.step),
        Plan::Registers(tile, _) => {
            tiles.truncate(tiles.len().saturating_sub(tile.members().count()));
            note_tiles(tiles);
            phrases.push(match &tile.column {
                Some(column) => {
                    format!("{}x{} register tile vectorized along {}", tile.rows, tile.columns, column.name)
                }
                None => format!("{} rows interleaved", tile.rows),
            });
            phrases.extend(tile.packs.then(|| "operands packed".into()));
        }
        _ => note_tiles(tiles),
    }
    plan.children().iter().for_each(|child| describe(child, tiles, phrases));
    phrases.extend((sharing == Sharing::Threads).then(|| "run on threads".into()));
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(cycles, plan): &(f64, String)| format!("{cycles:9.2e} cycles  {plan}");
        self.statements.iter().try_for_each(|statement| writeln!(f, "  {statement}"))?;
        for (statements, plans) in &self.nests {
            writeln!(f, "  Candidates for {statements}:")?;
            plans.iter().try_for_each(|plan| writeln!(f, "    {}", line(plan)))?;
        }
        self.refused.iter().try_for_each(|refusal| writeln!(f, "  Refused: {refusal}"))?;
        writeln!(f, "  Original: {}", line(&self.original))?;
        writeln!(f, "  Best:     {}", line(&self.best))?;
        writeln!(f, "  Expected speed-up: {:.2} ({})", self.expected_speedup(), self.summary)
    }
}

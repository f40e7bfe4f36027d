//! A plan in the words of a remark.

use hedra_scop::StmtId;

use crate::plan::{Loop, Plan, RegisterTile, Sharing};

/// What `best` does that `original` does not. `packed` is what to call the packed operands, if there are any.
pub(super) fn summary(original: &Plan, best: &Plan, packed: Option<&str>) -> String {
    let depth =
        original.statements().into_iter().map(|id| loops_around(original, id).len()).max().unwrap_or(0);
    let mut writer = Writer { original, depth, packed, phrases: Vec::new() };
    writer.describe(best, &[]);
    if !writer.phrases.is_empty() {
        return writer.phrases.join(", ");
    }
    let loops = |plan: &Plan| plan.count(&|plan| matches!(plan, Plan::Loop(..)));
    match loops(best).cmp(&loops(original)) {
        std::cmp::Ordering::Less => "loops fused",
        std::cmp::Ordering::Equal => "statements reordered",
        std::cmp::Ordering::Greater => "loops split",
    }
    .into()
}

struct Writer<'a> {
    original: &'a Plan,
    /// The most loops that it has around one statement.
    depth: usize,
    packed: Option<&'a str>,
    phrases: Vec<String>,
}

impl Writer<'_> {
    fn say(&mut self, phrase: String) {
        if !self.phrases.contains(&phrase) {
            self.phrases.push(phrase);
        }
    }

    /// `around` has the loops around `plan`, outermost first.
    fn describe(&mut self, plan: &Plan, around: &[&Loop]) {
        match plan {
            Plan::Sequence(parts) => parts.iter().for_each(|part| self.describe(part, around)),
            Plan::Loop(node, body) => {
                if node.step > 1 && matches!(**body, Plan::Sequence(_)) {
                    self.say(format!("distributed in strips of {}", node.step));
                    self.describe(body, around);
                } else {
                    self.describe(body, &[around, &[node]].concat());
                }
                if node.sharing == Sharing::Threads {
                    self.say("run on threads".into());
                }
            }
            Plan::Registers(tile, _) => {
                self.tiles(&around[..around.len().saturating_sub(tile.members().count())]);
                self.registers(tile);
            }
            Plan::Statement(id) if around.iter().any(|node| node.step > 1) => {
                self.tiles(around);
                if !around.iter().any(|node| is_skewed(node)) {
                    self.order(*id, around);
                }
            }
            Plan::Statement(id) => self.order(*id, around),
        }
    }

    fn tiles(&mut self, around: &[&Loop]) {
        let sizes: Vec<_> = around.iter().filter(|it| it.step > 1).map(|it| it.step.to_string()).collect();
        let skewed = around.iter().any(|node| is_skewed(node)).then(|| "skewed".to_owned());
        let tiled = (!sizes.is_empty()).then(|| format!("tiled {}", sizes.join("x")));
        if let Some(phrase) = skewed.into_iter().chain(tiled).reduce(|a, b| format!("{a} and {b}")) {
            self.say(phrase);
        }
    }

    fn registers(&mut self, tile: &RegisterTile) {
        let (rows, columns) = (tile.rows, tile.columns);
        match (&tile.column, &tile.row) {
            (Some(it), _) => self.say(format!("{rows}x{columns} register tile vectorized along {}", it.name)),
            (None, Some(it)) => self.say(format!("{rows} rows interleaved along {}", it.name)),
            (None, None) => {}
        }
        if let Some(operands) = self.packed.filter(|_| tile.packs) {
            self.say(format!("{operands} packed"));
        }
    }

    /// Gives the new order of a statement's loops, if it has one. Only the deepest statements matter.
    fn order(&mut self, id: StmtId, around: &[&Loop]) {
        let moves = |node: &&Loop| node.step == 1 && node.member.rows[&id].iter().any(|factor| *factor != 0);
        let old: Vec<_> = loops_around(self.original, id).into_iter().filter(moves).collect();
        let new: Vec<_> = around.iter().copied().filter(moves).collect();
        let is_deepest = old.len() >= self.depth;
        if is_deepest && new.iter().zip(&old).any(|(new, old)| new.member.rows[&id] != old.member.rows[&id]) {
            let names: Vec<_> = new.iter().map(|node| node.member.name.as_str()).collect();
            self.say(format!("loops reordered to ({})", names.join(", ")));
        }
    }
}

fn is_skewed(node: &Loop) -> bool {
    node.member.rows.values().any(|row| row.iter().filter(|factor| **factor != 0).count() > 1)
}

/// Outermost first.
pub(super) fn loops_around(plan: &Plan, id: StmtId) -> Vec<&Loop> {
    let inward = |plan: &&'_ Plan| plan.statements().contains(&id);
    let path = std::iter::successors(Some(plan).filter(inward), |plan| plan.children().iter().find(inward));
    path.filter_map(|plan| if let Plan::Loop(node, _) = plan { Some(node) } else { None }).collect()
}

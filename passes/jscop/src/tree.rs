//! Schedule trees as JSON.

use hedra_deps::{INDEPENDENT_MARK, THREADS_MARK};
use hedra_isl::{Band, MultiUnionPwAff, Space, Tree, UnionPwAff, UnionSet};
use hedra_manager::Suggestion;
use hedra_scop::Scop;
use serde_json::{Value, json};

use crate::error::Result;
use crate::json::Json;
use crate::names::{tuple_names, unknown_parameter};

pub(crate) const MALFORMED: &str = "JScop file has a malformed schedule tree.";
/// The most nodes from the root of a tree to a leaf. Every walk over a tree is recursive.
const MAX_DEPTH: usize = 256;
const MARKS: &[&str] = &[INDEPENDENT_MARK, THREADS_MARK];
/// The options of isl's AST generator.
const OPTIONS: &[&str] = &["atomic", "isolate", "separate", "separation_class", "unroll"];

/// A path of bands and marks is a list, outermost first. It may end in a sequence or a set.
pub(crate) fn write(mut tree: &Tree) -> hedra_isl::Result<Value> {
    let mut nodes = Vec::new();
    loop {
        tree = match tree {
            Tree::Leaf => break,
            Tree::Mark(name, below) => {
                nodes.push(json!({ "mark": name }));
                below
            }
            Tree::Band(band, below) => {
                nodes.push(write_band(band)?);
                below
            }
            Tree::Sequence(parts) | Tree::Set(parts) => {
                let part = |(filter, below): &(UnionSet, Tree)| {
                    Ok(json!({ "filter": filter.to_str()?, "tree": write(below)? }))
                };
                let key = if matches!(tree, Tree::Set(_)) { "set" } else { "sequence" };
                nodes.push(json!({ key: parts.iter().map(part).collect::<hedra_isl::Result<Vec<_>>>()? }));
                break;
            }
        };
    }
    Ok(nodes.into())
}

fn write_band(band: &Band) -> hedra_isl::Result<Value> {
    let members = (0..band.members.size()?).map(|at| band.members.at(at).to_str());
    let mut node = json!({ "band": members.collect::<hedra_isl::Result<Vec<_>>>()? });
    if band.permutable {
        node["permutable"] = true.into();
    }
    if band.coincident.contains(&true) {
        node["coincident"] = band.coincident.clone().into();
    }
    if !band.options.is_empty()? {
        node["options"] = band.options.to_str()?.into();
    }
    Ok(node)
}

/// Reads trees for one SCoP.
pub(crate) struct Reader<'a> {
    pub scop: &'a Scop,
}

impl Reader<'_> {
    pub fn read(&self, nodes: &Json<'_>) -> Result<Tree> {
        self.read_below(0, nodes)
    }

    fn read_below(&self, above: usize, nodes: &Json<'_>) -> Result<Tree> {
        let path = nodes.items()?;
        let depth = above + path.len();
        if depth > MAX_DEPTH {
            return Err(nodes.fault_with(MALFORMED, format!("a tree at most {MAX_DEPTH} nodes deep"), depth));
        }
        let mut tree = Tree::Leaf;
        for (from_end, node) in path.iter().rev().enumerate() {
            tree = if let Some(name) = node.optional("mark") {
                node.require_known_keys(&["mark"])?;
                Tree::Mark(read_mark(&name)?, Box::new(tree))
            } else if let Some(members) = node.optional("band") {
                match self.read_band(node, &members)? {
                    Some(band) => Tree::Band(band, Box::new(tree)),
                    None => tree,
                }
            } else if let (0, Some(parts)) = (from_end, node.optional("sequence")) {
                Tree::Sequence(self.read_parts(depth, &parts)?)
            } else if let (0, Some(parts)) = (from_end, node.optional("set")) {
                Tree::Set(self.read_parts(depth, &parts)?)
            } else {
                return Err(node.fault(
                    MALFORMED,
                    "a \"band\", a \"mark\" or, in the last place, a \"sequence\" or a \"set\"",
                ));
            };
        }
        Ok(tree)
    }

    fn read_parts(&self, above: usize, parts: &Json<'_>) -> Result<Vec<(UnionSet, Tree)>> {
        let part = |part: &Json<'_>| {
            let filter = part.field("filter", MALFORMED)?;
            let instances = self.read_set(&filter)?;
            self.require_known_statements(&filter)?;
            Ok((instances, self.read_below(above, &part.field("tree", MALFORMED)?)?))
        };
        parts.items()?.iter().map(part).collect()
    }

    fn read_set(&self, text: &Json<'_>) -> Result<UnionSet> {
        let set = text.isl("set", |text| UnionSet::parse(&self.scop.ctx, text))?;
        self.require_known_parameters(text, &set.space())?;
        Ok(set)
    }

    /// Reads a band, or gives `None` if it has no members.
    fn read_band(&self, node: &Json<'_>, members: &Json<'_>) -> Result<Option<Band>> {
        node.require_known_keys(&["band", "permutable", "coincident", "options"])?;
        let member = |text: &Json<'_>| -> Result<_> {
            let function = text.isl("function", |text| UnionPwAff::parse(&self.scop.ctx, text))?;
            self.require_known_statements(text)?;
            self.require_known_parameters(text, &function.domain().space())?;
            Ok(MultiUnionPwAff::from_union_pw_aff(&function))
        };
        let members = members.items()?.iter().map(member).collect::<Result<Vec<_>>>()?;
        let count = members.len();
        let Some(members) = members.into_iter().reduce(|all, next| all.flat_range_product(&next)) else {
            return Ok(None);
        };
        let mut band = Band::from(members);
        if let Some(permutable) = node.optional("permutable") {
            band.permutable = permutable.truth()?;
        }
        if let Some(flags) = node.optional("coincident") {
            band.coincident = flags.items()?.iter().map(Json::truth).collect::<Result<_>>()?;
            if band.coincident.len() != count {
                return Err(
                    flags.fault(MALFORMED, format!("a list of {count}, one for each member of the band"))
                );
            }
        }
        if let Some(options) = node.optional("options") {
            band.options = self.read_set(&options)?;
            tuple_names(options.text()?)
                .iter()
                .try_for_each(|name| options.require_known("option", name, OPTIONS))?;
        }
        Ok(Some(band))
    }

    fn require_known_parameters(&self, text: &Json<'_>, space: &Space) -> Result<()> {
        let Some(unknown) = unknown_parameter(space, self.scop)? else { return Ok(()) };
        let (expected, found) =
            (format!("the parameters {}", self.scop.parameter_space()), format!("the parameter '{unknown}'"));
        Err(text.fault_with("JScop file changes the number of parameter dimensions.", expected, found))
    }

    fn require_known_statements(&self, text: &Json<'_>) -> Result<()> {
        let known = Vec::from_iter(self.scop.statements.values().map(|statement| statement.name.as_str()));
        tuple_names(text.text()?).iter().try_for_each(|name| text.require_known("statement", name, &known))
    }
}

/// Any text may be a mark, except a likely misspelling of a mark that has a meaning.
fn read_mark(text: &Json<'_>) -> Result<String> {
    let name = text.text()?;
    let lower = name.to_lowercase();
    if MARKS.contains(&lower.as_str()) || Suggestion::new(&lower, MARKS) != Suggestion::default() {
        text.require_known("mark", name, MARKS)?;
    }
    Ok(name.to_owned())
}

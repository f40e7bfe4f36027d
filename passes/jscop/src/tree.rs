//! Schedule trees as JSON.

use hedra_isl::{Band, Dim, MultiUnionPwAff, Space, Tree, UnionPwAff, UnionSet};
use hedra_scop::Scop;
use serde_json::{Value, json};

use crate::error::Result;
use crate::json::Json;

pub(crate) const MALFORMED: &str = "JScop file has a malformed schedule tree.";
/// The most nodes from the root of a tree to a leaf. Every walk over a tree is recursive.
const MAX_DEPTH: usize = 256;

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

pub(crate) fn read(nodes: &Json<'_>, scop: &Scop) -> Result<Tree> {
    read_below(0, nodes, scop)
}

fn read_below(above: usize, nodes: &Json<'_>, scop: &Scop) -> Result<Tree> {
    let path = nodes.items()?;
    let depth = above + path.len();
    if depth > MAX_DEPTH {
        return Err(nodes.fault_with(MALFORMED, format!("a tree at most {MAX_DEPTH} nodes deep"), depth));
    }
    let mut tree = Tree::Leaf;
    for (from_end, node) in path.iter().rev().enumerate() {
        tree = if let Some(name) = node.optional("mark") {
            Tree::Mark(name.text()?.to_owned(), Box::new(tree))
        } else if let Some(members) = node.optional("band") {
            match read_band(node, &members, scop)? {
                Some(band) => Tree::Band(band, Box::new(tree)),
                None => tree,
            }
        } else if let (0, Some(parts)) = (from_end, node.optional("sequence")) {
            Tree::Sequence(read_parts(depth, &parts, scop)?)
        } else if let (0, Some(parts)) = (from_end, node.optional("set")) {
            Tree::Set(read_parts(depth, &parts, scop)?)
        } else {
            return Err(node.fault(
                MALFORMED,
                "a \"band\", a \"mark\" or, in the last place, a \"sequence\" or a \"set\"",
            ));
        };
    }
    Ok(tree)
}

fn read_parts(above: usize, parts: &Json<'_>, scop: &Scop) -> Result<Vec<(UnionSet, Tree)>> {
    let part = |part: &Json<'_>| {
        Ok((
            read_set(&part.field("filter", MALFORMED)?, scop)?,
            read_below(above, &part.field("tree", MALFORMED)?, scop)?,
        ))
    };
    parts.items()?.iter().map(part).collect()
}

fn read_set(text: &Json<'_>, scop: &Scop) -> Result<UnionSet> {
    let set = text.isl("set", |text| UnionSet::parse(&scop.ctx, text))?;
    require_known_parameters(text, &set.space(), scop)?;
    Ok(set)
}

/// A band without members is none.
fn read_band(node: &Json<'_>, members: &Json<'_>, scop: &Scop) -> Result<Option<Band>> {
    let member = |text: &Json<'_>| -> Result<_> {
        let function = text.isl("function", |text| UnionPwAff::parse(&scop.ctx, text))?;
        require_known_parameters(text, &function.domain().space(), scop)?;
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
            return Err(flags.fault(MALFORMED, format!("a list of {count}, one for each member of the band")));
        }
    }
    if let Some(options) = node.optional("options") {
        band.options = read_set(&options, scop)?;
    }
    Ok(Some(band))
}

fn require_known_parameters(text: &Json<'_>, space: &Space, scop: &Scop) -> Result<()> {
    let own = scop.parameter_space();
    if own.align_params(space).dim(Dim::Param)? == own.dim(Dim::Param)? {
        return Ok(());
    }
    Err(text.fault("JScop file changes the number of parameter dimensions.", format!("the parameters {own}")))
}

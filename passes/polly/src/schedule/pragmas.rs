//! The transformations that loops ask for in their metadata: unrolling and distribution.

use hedra_deps::Dependences;
use hedra_isl::{
    Band, Dim, Map, MultiUnionPwAff, Result, Schedule, Set, Space, Tree, UnionMap, UnionSet, Val,
};
use hedra_scop::{Loop, Scop};

use super::Kept;

/// The most copies of a loop's body that unrolling makes.
const MAX_COPIES: i64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IgnoredPragma {
    #[error(
        "not applying loop fission/distribution: cannot ensure semantic equivalence due to possible \
         dependency violations"
    )]
    Distribute,
    #[error("not unrolling the loop: it needs a constant count of at most {MAX_COPIES} copies")]
    Unroll,
}

enum Pragma {
    Distribute,
    UnrollFully,
    Unroll(i64),
}

/// The number in a loop's metadata `name`. Metadata without a number counts as switched on.
fn hint(source: &Loop, name: &str) -> Option<i64> {
    let (_, value) = source.hints.iter().find(|(key, _)| key.strip_prefix("llvm.loop.") == Some(name))?;
    Some(value.unwrap_or(1)).filter(|&value| value != 0)
}

fn pragma(source: &Loop) -> Option<Pragma> {
    let unroll = match hint(source, "unroll.count") {
        _ if hint(source, "unroll.disable").is_some() => None,
        _ if hint(source, "unroll.full").is_some() => Some(Pragma::UnrollFully),
        count => count.filter(|&count| count > 1).map(Pragma::Unroll),
    };
    hint(source, "distribute.enable").map(|_| Pragma::Distribute).or(unroll)
}

fn loops(scop: &Scop) -> impl Iterator<Item = &Loop> {
    scop.statements.values().flat_map(|statement| &statement.loops).map(|&id| &scop.loops[id])
}

pub(super) fn forbid_heuristics(scop: &Scop) -> bool {
    loops(scop).any(|source| hint(source, "disable_nonforced").is_some())
}

/// Whether the metadata of a loop takes the choice of a schedule from the optimizer.
pub fn has_pragmas(scop: &Scop) -> bool {
    forbid_heuristics(scop) || loops(scop).any(|source| pragma(source).is_some())
}

/// The schedule that the pragmas ask for, unless none is obeyed. They are trusted where there are
/// no dependences to check them against.
pub(super) fn apply(
    scop: &Scop,
    dependences: Option<&Dependences>,
    ignored: &mut Vec<IgnoredPragma>,
) -> std::result::Result<Option<Schedule>, Kept> {
    if loops(scop).all(|source| pragma(source).is_none()) {
        return Ok(None);
    }
    let open = dependences.map_or_else(|| UnionMap::empty(&scop.ctx), Dependences::all_ordering);
    let mut walk = Walk { scop, ignored, obeyed: false };
    let tree = walk.visit(Tree::of(&scop.schedule)?, &scop.domain(), 0, &open)?;
    if !walk.obeyed {
        return Ok(None);
    }
    let schedule = tree.to_schedule(&scop.domain()).checked()?;
    dependences.map(|dependences| dependences.check(&schedule)).transpose()?;
    Ok(Some(schedule))
}

struct Walk<'a> {
    scop: &'a Scop,
    ignored: &'a mut Vec<IgnoredPragma>,
    obeyed: bool,
}

impl Walk<'_> {
    /// Transforms inner loops first. `open` holds the dependences that no loop around `tree` carries.
    fn visit(&mut self, tree: Tree, instances: &UnionSet, depth: usize, open: &UnionMap) -> Result<Tree> {
        Ok(match tree {
            Tree::Leaf => Tree::Leaf,
            Tree::Mark(name, below) => {
                Tree::Mark(name, Box::new(self.visit(*below, instances, depth, open)?))
            }
            Tree::Sequence(parts) | Tree::Set(parts) => {
                let inside = |(filter, part): (UnionSet, Tree)| {
                    let part = self.visit(part, &instances.intersect(&filter), depth, open)?;
                    Ok((filter, part))
                };
                Tree::Sequence(parts.into_iter().map(inside).collect::<Result<_>>()?)
            }
            Tree::Band(band, below) => {
                let open = open.intersect_domain(instances).intersect_range(instances);
                let body =
                    self.visit(*below, instances, depth + band.members.size()?, &open.eq_at(&band.members))?;
                let nest = Nest { band, body, instances };
                let (changed, refusal) = match self.source_of(&nest, depth)?.and_then(pragma) {
                    None => return Ok(nest.unchanged()),
                    Some(Pragma::Distribute) => (nest.distributed(&open)?, IgnoredPragma::Distribute),
                    Some(Pragma::UnrollFully) => (nest.unrolled_fully(), IgnoredPragma::Unroll),
                    Some(Pragma::Unroll(count)) => (nest.unrolled(count), IgnoredPragma::Unroll),
                };
                self.obeyed |= changed.is_some();
                self.ignored.extend(changed.is_none().then_some(refusal));
                changed.unwrap_or_else(|| nest.unchanged())
            }
        })
    }

    /// The loop of the input that the band still stands for.
    fn source_of(&self, nest: &Nest<'_>, depth: usize) -> Result<Option<&Loop>> {
        let mut source = None;
        for instances in nest.instances.sets()? {
            let statement = instances.tuple_name().and_then(|name| self.scop.statement_named(&name));
            let Some(statement) = statement.map(|id| &self.scop.statements[id]) else { return Ok(None) };
            let Some(&own) = statement.loops.get(depth) else { return Ok(None) };
            let counter = Map::from_aff(&statement.counters.at(depth)).intersect_domain(&instances);
            if *source.get_or_insert(own) != own || !counter.to_union().is_subset(&nest.counter())? {
                return Ok(None);
            }
        }
        Ok(source.map(|id| &self.scop.loops[id]))
    }
}

struct Nest<'a> {
    band: Band,
    body: Tree,
    instances: &'a UnionSet,
}

impl Nest<'_> {
    fn unchanged(self) -> Tree {
        Tree::Band(self.band, Box::new(self.body))
    }

    fn counter(&self) -> UnionMap {
        UnionMap::from_multi_union_pw_aff(&self.band.members)
    }

    /// A loop of its own for each part of the body.
    fn distributed(&self, open: &UnionMap) -> Result<Option<Tree>> {
        let mut body = &self.body;
        while let Tree::Mark(_, below) = body {
            body = below;
        }
        let Tree::Sequence(parts) = body else {
            return Ok(Some(Tree::Band(self.band.clone(), Box::new(body.clone()))));
        };
        let mut later = self.instances.clone();
        for (filter, _) in parts {
            later = later.subtract(filter);
            if !open.intersect_domain(&later).intersect_range(filter).is_empty()? {
                return Ok(None);
            }
        }
        let own_loop = |(filter, part): &(UnionSet, Tree)| {
            let counter = self.band.members.intersect_domain(&filter.universe());
            (filter.clone(), Tree::Band(counter.into(), Box::new(part.clone())))
        };
        Ok(Some(Tree::Sequence(parts.iter().map(own_loop).collect())))
    }

    fn unrolled_fully(&self) -> Option<Tree> {
        let values = self.instances.apply(&self.counter()).as_set().project_out_all_params();
        let (first, last) = (values.dim_min_val(0).to_i64()?, values.dim_max_val(0).to_i64()?);
        (last.checked_sub(first)? < MAX_COPIES).then(|| self.copies(&self.band.members, first..=last))
    }

    fn unrolled(&self, count: i64) -> Option<Tree> {
        let counter = self.band.members.at(0);
        let remainder = counter.mod_val(&Val::int(counter.ctx(), count));
        let rounded = MultiUnionPwAff::from_union_pw_aff(&counter.sub(&remainder));
        let copies = || self.copies(&MultiUnionPwAff::from_union_pw_aff(&remainder), 0..count);
        (count <= MAX_COPIES).then(|| Tree::Band(rounded.into(), Box::new(copies())))
    }

    /// The body once for each of these values of `selector`.
    fn copies(&self, selector: &MultiUnionPwAff, values: impl Iterator<Item = i64>) -> Tree {
        let (ctx, selector) = (selector.ctx(), UnionMap::from_multi_union_pw_aff(selector));
        let copy = |value| {
            let value =
                Set::universe(&Space::set_alloc(ctx, 0, 1)).fix_val(Dim::Set, 0, &Val::int(ctx, value));
            (selector.intersect_range(&value.to_union()).domain(), self.body.clone())
        };
        Tree::Sequence(values.map(copy).collect())
    }
}

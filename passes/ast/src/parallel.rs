//! What is known of each loop of an AST: whether it is parallel, and if not, how nearly.

use std::collections::BTreeMap;

use hedra_deps::{Dependences, INDEPENDENT_MARK, THREADS_MARK};
use hedra_isl::{AstNode, AstNodeKind, Dim, GeneratedAst, NodeKind, Set, UnionMap, UnionSet};

use hedra_scop::{ArrayKind, Scop, Storage};

use crate::translate::counter_number;
use crate::{AstOptions, LoopFacts, Result};

/// A mark above the strip of a loop that is meant for vector code, and so not for threads.
pub const SIMD_MARK: &str = "SIMD";

/// A mark of the schedule tree which says that the loop below it is parallel.
struct Claim {
    depth: usize,
    instances: UnionSet,
    /// For a loop on threads: from the instances that use a thread's own arrays to the iterations of the loop and of
    /// all around it.
    on_threads: Option<UnionMap>,
}

/// What lies around a node.
#[derive(Clone, Copy, Default)]
struct Around {
    parallel_loop: bool,
    threads: bool,
    vector_strip: bool,
}

struct Survey<'a> {
    ast: &'a GeneratedAst,
    scop: &'a Scop,
    options: &'a AstOptions,
    claims: Vec<Claim>,
    /// The dependences, all of them as one relation, and all that remain without reductions.
    dependences: Option<(&'a Dependences, UnionMap, UnionMap)>,
    facts: BTreeMap<Option<usize>, LoopFacts>,
}

/// The facts of each loop, by its node's number.
pub(crate) fn survey(
    ast: &GeneratedAst,
    scop: &Scop,
    dependences: Option<&Dependences>,
    options: &AstOptions,
) -> Result<BTreeMap<Option<usize>, LoopFacts>> {
    let dependences = dependences.map(|all| (all, all.conflicts(), all.all_ordering()));
    let mut survey =
        Survey { ast, options, scop, claims: claims(scop)?, dependences, facts: BTreeMap::new() };
    survey.visit(&ast.root, Around::default())?;
    Ok(survey.facts)
}

fn claims(scop: &Scop) -> Result<Vec<Claim>> {
    let mut claims = Vec::new();
    for node in scop.schedule.nodes()? {
        if node.kind()? != NodeKind::Mark {
            continue;
        }
        let mut below = node.child(0);
        while below.kind()? == NodeKind::Mark {
            below = below.child(0);
        }
        let name = node.mark_id().name().unwrap_or_default();
        if below.kind()? == NodeKind::Band && (name == INDEPENDENT_MARK || name == THREADS_MARK) {
            claims.push(Claim {
                depth: node.schedule_depth()?,
                instances: node.domain(),
                on_threads: (name == THREADS_MARK)
                    .then(|| below.child(0).prefix_schedule().intersect_domain(&users_of_own_arrays(scop))),
            });
        }
    }
    Ok(claims)
}

fn users_of_own_arrays(scop: &Scop) -> UnionSet {
    let is_own = |array| scop.arrays[array].kind == ArrayKind::New(Storage::PerThread);
    let users = scop.statements.values().filter(|it| it.accesses.iter().any(|it| is_own(it.array())));
    users.fold(UnionSet::empty(&scop.ctx), |all, it| all.add_set(&it.domain))
}

/// Whether isl has moved part of an iteration out of the loop that runs `in_loop`, as it may with a statement that
/// only the first or last iteration has. That part would not find the thread's own arrays.
fn splits_an_iteration(in_loop: &UnionSet, iterations: &UnionMap) -> Result<bool> {
    let whole = iterations.intersect_range(&in_loop.apply(iterations)).domain();
    Ok(!whole.is_subset(in_loop)?)
}

pub(crate) fn children(node: &AstNode) -> Result<Vec<AstNode>> {
    Ok(match node.kind()? {
        AstNodeKind::For => vec![node.for_body()],
        AstNodeKind::If if node.if_has_else()? => vec![node.if_then(), node.if_else()],
        AstNodeKind::If => vec![node.if_then()],
        AstNodeKind::Mark => vec![node.mark_body()],
        AstNodeKind::User => Vec::new(),
        AstNodeKind::Block => {
            let list = node.block_children();
            (0..list.size()?).map(|position| list.at(position)).collect()
        }
    })
}

fn holds_loop(node: &AstNode) -> Result<bool> {
    for child in children(node)? {
        if child.kind()? == AstNodeKind::For || holds_loop(&child)? {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Survey<'_> {
    fn visit(&mut self, node: &AstNode, mut around: Around) -> Result<()> {
        match node.kind()? {
            AstNodeKind::Mark => around.vector_strip |= node.mark_id().name().as_deref() == Some(SIMD_MARK),
            AstNodeKind::For => {
                let facts = self.examine(node, around)?;
                around.parallel_loop |= facts.outermost_parallel;
                around.threads |= facts.threads;
                self.facts.insert(node.number(), facts);
            }
            _ => {}
        }
        children(node)?.iter().try_for_each(|child| self.visit(child, around))
    }

    fn examine(&self, node: &AstNode, around: Around) -> Result<LoopFacts> {
        let mut facts = LoopFacts { innermost: !holds_loop(node)?, ..LoopFacts::default() };
        if self.claims.is_empty() && self.dependences.is_none() {
            return Ok(facts);
        }
        let counters = self.ast.place(node)?.schedule();
        let depth = counter_number(&node.for_iterator())?;
        for claim in self.claims.iter().filter(|claim| claim.depth == depth) {
            if counters.domain().is_subset(&claim.instances)? {
                if let Some(iterations) = &claim.on_threads
                    && splits_an_iteration(&counters.domain(), iterations)?
                {
                    return Ok(facts);
                }
                facts.parallel = true;
                facts.threads |= claim.on_threads.is_some() && !around.threads;
            }
        }
        if !facts.parallel {
            self.test(&counters, &mut facts)?;
        }
        let nearly_parallel = facts.parallel || !facts.reductions.is_empty();
        facts.outermost_parallel = nearly_parallel && !around.parallel_loop && !around.vector_strip;
        // A schedule that chooses loops for threads has chosen them all.
        let free = self.options.parallel && !self.claims.iter().any(|claim| claim.on_threads.is_some());
        let pays = self.options.force_parallel || !facts.innermost;
        facts.threads |= free && pays && facts.parallel && facts.outermost_parallel;
        if facts.threads {
            let mut bound =
                self.scop.statements.values().filter(|statement| self.scop.needs_its_thread(statement));
            facts.threads = bound.all(|statement| {
                counters.intersect_domain(&statement.domain.to_union()).is_empty() == Ok(true)
            });
        }
        Ok(facts)
    }

    fn test(&self, counters: &UnionMap, facts: &mut LoopFacts) -> Result<()> {
        let Some((dependences, all, ordering)) = &self.dependences else { return Ok(()) };
        let Some(distances) = carried(all, counters)? else {
            facts.parallel = true;
            return Ok(());
        };
        if !dependences.reductions().is_empty() && carried(ordering, counters)?.is_none() {
            for chains in dependences.reductions() {
                if carried(&chains.peers, counters)?.is_some() {
                    facts.reductions.push((chains.operator, chains.array));
                }
            }
        } else {
            let forward = distances.lower_bound_si(Dim::Set, 0, 1);
            facts.minimal_distance = (!forward.is_empty()?).then(|| forward.dim_min(0).coalesce());
        }
        Ok(())
    }
}

/// The distances of the dependences that the last of `counters` carries, unless there are none.
/// Between the updates of a reduction there are negative ones too.
fn carried(dependences: &UnionMap, counters: &UnionMap) -> Result<Option<Set>> {
    let pairs = dependences.apply_range(counters).apply_domain(counters);
    if pairs.is_empty()? {
        return Ok(None);
    }
    let pairs = pairs.as_map();
    let outer = pairs.dim(Dim::Out)?.saturating_sub(1);
    let inside = (0..outer).fold(pairs, |pairs, at| pairs.equate(Dim::In, at, Dim::Out, at));
    let distances = inside.deltas().project_out(Dim::Set, 0, outer);
    let apart = distances.lower_bound_si(Dim::Set, 0, 1).union(&distances.upper_bound_si(Dim::Set, 0, -1));
    Ok((!apart.is_empty()?).then_some(apart))
}

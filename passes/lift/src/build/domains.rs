//! The iterations in which each block runs.

use hedra_isl::{Ctx, Dim, Map, Set, Space};
use hedra_llvm::analysis::{Loop, Scev};
use hedra_llvm::ir::Block;
use hedra_scop::AssumptionKind;

use super::affine::{Doubt, Translator};
use super::assumptions::{Assumption, Demand};
use super::flow::{Flow, NodeId, Step};
use super::graph::StepGraph;
use super::input::Input;
use super::parameters::Parameters;
use super::{Built, limited};

/// What is known of one node.
#[derive(Clone)]
pub(super) struct Domain {
    /// The iterations in which it runs, wherever the checks pass.
    pub points: Set,
    /// The parameter values at which a check fails on the way to it, so that `points` may be wrong.
    pub suspect: Set,
    /// It runs for no parameter values that pass the checks.
    pub is_dead: bool,
}

/// The domain of each node. Adds what they rest on to `assumptions`.
pub(super) fn build(
    input: &Input,
    flow: &Flow,
    parameters: &mut Parameters,
    assumptions: &mut Vec<Assumption>,
) -> Built<Vec<Domain>> {
    let ctx = parameters.bounds.ctx().clone();
    let mut walk = Walk {
        input,
        flow,
        parameters,
        points: flow.nodes.iter().map(|node| Set::empty(&iterations(&ctx, node.loops.len()))).collect(),
        doubts: flow.nodes.iter().map(|_| Vec::new()).collect(),
        endless: Vec::new(),
    };
    walk.steps(&flow.steps, Set::universe(&iterations(&ctx, 0)))?;
    let mut domains = walk.weigh_doubts(assumptions)?;
    walk.rule_out_endless_loops(&mut domains, assumptions)?;
    Ok(domains)
}

fn iterations(ctx: &Ctx, depth: usize) -> Space {
    Space::set_alloc(ctx, 0, depth)
}

/// `points` with dimensions added at the end, up to `depth`.
fn deepened(points: &Set, depth: usize) -> Built<Set> {
    Ok(points.add_dims(Dim::Set, depth - points.dim(Dim::Set)?))
}

/// The points that go to each target.
type Edges = Vec<(Block, Set)>;

struct Walk<'a> {
    input: &'a Input<'a>,
    flow: &'a Flow,
    parameters: &'a mut Parameters,
    /// The iterations in which each node runs. Until a loop has been bounded, they include all its iterations from 0
    /// on.
    points: Vec<Set>,
    /// For each node, the doubts about its branch condition.
    doubts: Vec<Vec<Doubt>>,
    /// Loops, with the iterations of outer loops in which they would never end.
    endless: Vec<(Loop, Set)>,
}

impl Walk<'_> {
    /// Follows control through a list that is entered at `start`, and returns the edges that leave or restart it.
    fn steps(&mut self, steps: &[Step], start: Set) -> Built<Edges> {
        let graph = StepGraph::new(self.input, self.flow, steps);
        let mut reached: Vec<Set> = steps.iter().map(|_| Set::empty(&start.space())).collect();
        reached[0] = start;
        let mut leaving = Edges::new();
        for (position, step) in steps.iter().enumerate() {
            reached[position] = match graph.runs_with(position) {
                Some(earlier) => reached[earlier].clone(),
                None => limited(reached[position].clone())?,
            };
            let edges = match step {
                Step::Node(id) => self.node(*id, &reached[position])?,
                Step::Loop(repeated, body) => self.repeat(*repeated, body, &reached[position])?,
            };
            for (target, points) in edges {
                match graph.position_of(target) {
                    Some(next) => reached[next] = reached[next].union(&points),
                    None => leaving.push((target, points)),
                }
            }
        }
        Ok(leaving)
    }

    fn node(&mut self, id: NodeId, points: &Set) -> Built<Edges> {
        let node = &self.flow.nodes[id];
        self.points[id] = points.clone();
        let live = StepGraph::live_successors(self.input, self.flow, node);
        if node.region.is_some() || (node.is_error && live.is_empty()) {
            return Ok(node
                .successors()
                .into_iter()
                .filter(|_| !live.is_empty())
                .map(|next| (next, points.clone()))
                .collect());
        }
        let at = self.input.analyses.loop_of(node.entry);
        let mut translator = Translator::new(self.input, self.parameters, &node.loops, at);
        let mut edges = translator.edges(node.entry, points)?;
        self.doubts[id] = translator.doubts;
        // Where the checks pass, control never takes an edge that the graph leaves out.
        if let [only] = live[..] {
            edges.iter_mut().filter(|(next, _)| *next == only).for_each(|(_, taken)| *taken = points.clone());
        }
        Ok(edges)
    }

    /// Bounds a loop that is entered at `entered`: an iteration runs if all before it went back to the header.
    fn repeat(&mut self, repeated: Loop, body: &[Step], entered: &Set) -> Built<Edges> {
        let depth = entered.dim(Dim::Set)?;
        let unbounded = entered.add_dims(Dim::Set, 1).lower_bound_si(Dim::Set, depth, 0);
        let (back, exits): (Edges, Edges) = self
            .steps(body, unbounded.clone())?
            .into_iter()
            .partition(|(next, _)| *next == repeated.header());
        let last =
            back.iter().try_fold(unbounded.clone(), |rest, (_, points)| limited(rest.subtract(points)))?;
        let outer = |points: &Set| points.project_out(Dim::Set, depth, 1);
        let endless = entered.subtract(&outer(&last)).coalesce();
        let running = unbounded.subtract(&last.apply(&later_iterations(&last.space(), depth)));
        let running = limited(running.subtract(&endless.add_dims(Dim::Set, 1)))?;

        for (id, node) in
            self.flow.nodes.iter().enumerate().filter(|(_, node)| node.loops.contains(&repeated))
        {
            self.points[id] = limited(self.points[id].intersect(&deepened(&running, node.loops.len())?))?;
        }
        for (inner, points) in self.endless.iter_mut().filter(|(inner, _)| repeated.contains_loop(*inner)) {
            *points = points.intersect(&deepened(&running, self.input.loops_of(inner.header()).len() - 1)?);
        }
        self.endless.push((repeated, endless));

        let live = StepGraph::live_exits(self.input, self.flow, repeated);
        let leave = |(next, points): (Block, Set)| match live[..] {
            [only] if only == next => (next, entered.clone()),
            _ => (next, outer(&points.intersect(&running))),
        };
        Ok(exits.into_iter().map(leave).collect())
    }

    /// Turns the doubts about conditions, and the error blocks, into restrictions.
    fn weigh_doubts(&self, assumptions: &mut Vec<Assumption>) -> Built<Vec<Domain>> {
        let none = Set::empty(&self.parameters.space());
        let fresh = |points: &Set| Domain { points: points.clone(), suspect: none.clone(), is_dead: false };
        let mut domains: Vec<_> = self.points.iter().map(fresh).collect();
        for &id in &self.flow.order {
            let (node, domain) = (&self.flow.nodes[id], &mut domains[id]);
            let origin = node.entry.terminator();
            for doubt in &self.doubts[id] {
                if let Some(assumption) = doubt.ruled_out(&domain.points, &self.parameters.bounds, origin)? {
                    domain.suspect = domain.suspect.union(&assumption.violated());
                    assumptions.push(assumption);
                }
            }
            domain.is_dead = node.is_error || domain.points.is_empty()?;
            if node.is_error {
                domain.suspect = domain.points.params();
                let demand = Demand::Avoid(domain.suspect.clone());
                assumptions.push(Assumption::new(AssumptionKind::ErrorBlock, demand, origin));
            } else if !domain.suspect.is_empty()? {
                let runs = domain.points.params();
                domain.suspect = limited(domain.suspect.intersect(&runs))?;
                domain.is_dead |= runs.is_subset(&domain.suspect)?;
            }
            let suspect = domain.suspect.clone();
            for next in node.successors().into_iter().filter_map(|next| self.flow.node_of(next)) {
                if !self.input.analyses.dominates(self.flow.nodes[next].entry, node.entry) {
                    domains[next].suspect = domains[next].suspect.union(&suspect);
                }
            }
        }
        Ok(domains)
    }

    fn rule_out_endless_loops(&self, domains: &mut [Domain], assumptions: &mut Vec<Assumption>) -> Built<()> {
        for (endless, points) in &self.endless {
            let header = endless.header();
            if points.is_empty()? {
                continue;
            }
            let values = points.params();
            let demand = if self.overflows_first(*endless) {
                Demand::AvoidQuietly(values)
            } else {
                Demand::Avoid(values)
            };
            assumptions.push(Assumption::new(AssumptionKind::InfiniteLoop, demand, header.terminator()));
            if self.input.options.tidy {
                continue;
            }
            // What follows the loop in the same outer iteration does not run either.
            let outer = self.input.loops_of(header);
            let outer = &outer[..outer.len() - 1];
            for (node, domain) in self.flow.nodes.iter().zip(&mut *domains) {
                if node.loops.starts_with(outer) && self.input.analyses.dominates(header, node.entry) {
                    domain.points = limited(domain.points.subtract(&deepened(points, node.loops.len())?))?;
                    domain.is_dead |= domain.points.is_empty()?;
                }
            }
        }
        Ok(())
    }

    /// Whether the loop tests a counter that must not wrap. Its behaviour is then undefined before it could run
    /// forever.
    fn overflows_first(&self, endless: Loop) -> bool {
        let conditions = endless.blocks().into_iter().filter_map(|block| {
            self.input.scope.condition(block.terminator()?.condition()?, self.input.analyses.loop_of(block))
        });
        let sides = conditions.flat_map(|it| it.comparisons()).flat_map(|(_, left, right)| [left, right]);
        sides
            .flat_map(Scev::parts)
            .any(|part| part.recurrence_loop() == Some(endless) && part.no_signed_wrap())
    }
}

/// From each iteration of the loop at `depth` to its later ones.
fn later_iterations(space: &Space, depth: usize) -> Map {
    let any = Map::universe(&space.map_from_set());
    let same_outer = (0..depth).fold(any, |map, outer| map.equate(Dim::In, outer, Dim::Out, outer));
    same_outer.order_lt(Dim::In, depth, Dim::Out, depth)
}

//! Writes register tiles as vector IR. A statement is unrolled and jammed by rows, and vectorized by columns.
//!
//! A *step* runs the tile's statements once, for all its lanes, and a *sweep* is the innermost loop over steps.
//! Elements that stay the same throughout a sweep are *resident*: they are kept in SSA values across it.

mod branches;
mod cells;
mod counters;
mod fields;
mod linear;
mod lookup;
mod mask;
mod memory;
mod narrow;
mod nest;
mod one_by_one;
mod part;
mod prefetch;
mod step;
mod transfer;
mod widen;

use hedra_ast::{Call, Expr, For, Node};
use hedra_scop::{Lanes, Statement};

use crate::emitter::Emitter;
use crate::growth::Growth;
use crate::integer::Int;
use crate::{Error, Result};
use cells::Cells;
use mask::Masks;
pub(crate) use nest::Nest;
use part::Part;

/// A statement of a register tile.
#[derive(Clone, Copy)]
struct Tiled<'a> {
    statement: &'a Statement,
    lanes: &'a Lanes,
    /// The lanes that are being written.
    part: Part,
}

fn are_one_tile(statements: &[Tiled]) -> bool {
    statements.first().is_some_and(|first| statements.iter().all(|it| it.lanes.tile == first.lanes.tile))
}

/// The columns of one row that one vector instruction handles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Strip {
    row: usize,
    group: usize,
}

impl Strip {
    const FIRST: Self = Self { row: 0, group: 0 };
}

impl<'a> Emitter<'a> {
    fn tiled(&self, call: &Call) -> Option<Tiled<'a>> {
        let statement = &self.scop.statements[call.statement];
        let lanes = statement.lanes.as_ref()?;
        Some(Tiled { statement, lanes, part: Part::whole(lanes) })
    }

    /// Writes one instance of a statement that has lanes.
    pub fn register_tile(&mut self, call: &Call) -> Result<()> {
        let tiled = self.tiled(call).ok_or_else(|| Error::Unsupported("a tile without lanes".into()))?;
        self.one_step(&[tiled], &call.coordinates)
    }

    /// Writes the body of a loop. If it is one step of a tile, its statements share their masks and registers.
    pub fn loop_body(&mut self, body: &Node) -> Result<()> {
        match self.step_in(body) {
            Some((statements, coordinates)) if nest::have_same_lanes(&statements, coordinates.len())? => {
                self.one_step(&statements, coordinates)
            }
            _ => self.node(body),
        }
    }

    fn one_step(&mut self, statements: &[Tiled<'a>], coordinates: &[Expr]) -> Result<()> {
        let coordinates = self.integers(coordinates)?;
        if self.nest.is_none() && part::goes_strip_by_strip(statements, coordinates.len())? {
            return self.full_or_edge(statements[0].lanes, &coordinates, |this, is_full| match is_full {
                true => this.step(statements, &coordinates, None, &mut Cells::default()),
                false => statements.iter().try_for_each(|&tiled| this.strip_by_strip(tiled, &coordinates)),
            });
        }
        self.with_masks(statements, &coordinates, coordinates.len(), |this, statements, masks| {
            let kept = this.kept_by_nest(statements, masks)?;
            this.step_with(&kept, statements, &coordinates, masks)
        })
    }

    /// The statements of a node and their coordinates, if all are of one tile and have the same coordinates.
    fn step_in<'n>(&self, node: &'n Node) -> Option<(Vec<Tiled<'a>>, &'n [Expr])> {
        let mut calls = Vec::new();
        collect_calls(node, &mut calls).then_some(())?;
        let coordinates = calls.first()?.coordinates.as_slice();
        let tiled = calls.iter().map(|call| self.tiled(call).filter(|_| call.coordinates == coordinates));
        Some((tiled.collect::<Option<Vec<_>>>().filter(|all| are_one_tile(all))?, coordinates))
    }

    /// If the loop is a sweep, or holds only sweeps of one tile, writes it and returns true.
    pub fn sweep(&mut self, for_: &For) -> Result<bool> {
        let Some((statements, coordinates)) = self.swept(for_)? else { return self.nest_of_sweeps(for_) };
        let steps = self.steps(for_)?;
        let runs = self.compare(hedra_llvm::ir::Predicate::Sle, steps.first, steps.last)?;
        let at = |this: &mut Self, counter: Int| {
            this.counters.insert(for_.counter, counter);
            this.integers(coordinates)
        };
        self.only_if(runs, "polly.tile", |this| {
            let start = at(this, steps.first)?;
            this.prefetch_next_tile(&statements, coordinates)?;
            this.with_masks(&statements, &start, start.len() - 1, |this, statements, masks| {
                let kept = this.keep_across_loop(statements, &start, masks)?;
                this.counted_loop(steps, Growth::of(for_, this.scop), false, |this, counter| {
                    let coordinates = at(this, counter)?;
                    this.step_with(&kept, statements, &coordinates, masks)
                })?;
                this.write_back_kept(&kept, masks)
            })
        })?;
        Ok(true)
    }

    /// The statements of a sweep and their common coordinates. A loop is a sweep if all its statements are of one tile,
    /// it changes only their last coordinate, and the same lanes run in all its iterations.
    fn swept<'n>(&self, for_: &'n For) -> Result<Option<(Vec<Tiled<'a>>, &'n [Expr])>> {
        let step = self.step_in(&for_.body).filter(|_| !for_.facts.threads);
        let Some((statements, coordinates @ [outer @ .., _])) = step else { return Ok(None) };
        let fits = !outer.iter().any(|coordinate| coordinate.uses_counter(for_.counter))
            && nest::have_same_lanes(&statements, outer.len())?;
        Ok(fits.then_some((statements, coordinates)))
    }

    /// Writes `body` for a full tile. If the tile can be partial, writes it a second time under masks. The first `depth`
    /// coordinates stay the same throughout `body`.
    fn with_masks(
        &mut self,
        statements: &[Tiled<'a>],
        coordinates: &[Int],
        depth: usize,
        mut body: impl FnMut(&mut Self, &[Tiled<'a>], Option<&Masks>) -> Result<()>,
    ) -> Result<()> {
        if let Some(nest) = self.nest.clone() {
            let statements = Vec::from_iter(statements.iter().map(|tiled| nest.part.of(*tiled)));
            return body(self, &statements, nest.masks.as_ref());
        }
        self.full_or_edge(statements[0].lanes, coordinates, |this, is_full| match is_full {
            true => body(this, statements, None),
            false => this.part_by_part(statements, coordinates, depth, &mut body),
        })
    }

    /// Writes `body` for where all lanes run, and unless they always do, again for where they do not.
    fn full_or_edge(
        &mut self,
        lanes: &Lanes,
        coordinates: &[Int],
        mut body: impl FnMut(&mut Self, bool) -> Result<()>,
    ) -> Result<()> {
        if lanes.conditions.is_empty() {
            return body(self, true);
        }
        let [full, edge, merge] =
            ["polly.tile.full", "polly.tile.edge", "polly.merge"].map(|name| self.block(name));
        self.builder.branch_if(self.all_lanes_run(lanes, coordinates)?, full, edge);
        self.enter(full);
        body(self, true)?;
        self.builder.branch(merge);
        self.enter(edge);
        self.seldom(|this| body(this, false))?;
        self.builder.branch(merge);
        self.enter(merge);
        Ok(())
    }
}

/// Collects the calls in `node`, and says whether it holds nothing else.
fn collect_calls<'n>(node: &'n Node, calls: &mut Vec<&'n Call>) -> bool {
    match node {
        Node::Call(call) => {
            calls.push(call);
            true
        }
        Node::Block(nodes) => nodes.iter().all(|node| collect_calls(node, calls)),
        Node::Mark { body, .. } => collect_calls(body, calls),
        Node::For(_) | Node::If { .. } => false,
    }
}

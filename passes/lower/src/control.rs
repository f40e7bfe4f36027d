//! The AST's loops and conditions as control flow.

use hedra_ast::{Expr, For, Node};
use hedra_ir::private::is_private;
use hedra_llvm::ir::{Predicate, Value};

use crate::emitter::Emitter;
use crate::growth::Growth;
use crate::integer::{Int, Interval};
use crate::side_loops::opaque_copy;
use crate::{Error, Result};

/// A loop that spans more than this at the smallest sizes has a bound from a size that wrapped.
const LONGEST_SPAN: f64 = (1 << 30) as f64;

/// The lengths of the chunks in which a long side of a register tile is copied.
const CHUNKS: [i64; 2] = [16, 8];

/// The values `first`, `first + step`, .. that do not exceed `last`. There may be none.
#[derive(Clone, Copy)]
pub(crate) struct Steps {
    pub first: Int,
    pub last: Int,
    pub step: i64,
}

impl Emitter<'_> {
    pub fn node(&mut self, node: &Node) -> Result<()> {
        match node {
            Node::Block(nodes) => nodes.iter().try_for_each(|node| self.node(node)),
            Node::Mark { body, .. } => self.node(body),
            Node::Call(call) => self.statement(call),
            Node::If { condition, then, otherwise } => self.branch(condition, then, otherwise.as_deref()),
            Node::For(for_) if self.sweep(for_)? => Ok(()),
            Node::For(for_) => {
                let steps = self.steps(for_)?;
                if for_.facts.threads && self.can_run_on_threads(steps) {
                    self.threaded_loop(for_, steps)
                } else if let Some(full) = self.full_length(for_, steps)? {
                    let is_full = self.compare(Predicate::Eq, steps.last, full.last)?;
                    self.either(is_full, |this, is_full| match is_full {
                        true => this.full_side(for_, full),
                        false => this.seldom(|this| this.sequential_loop(for_, steps)),
                    })
                } else {
                    self.sequential_loop(for_, steps)
                }
            }
        }
    }

    fn branch(&mut self, condition: &Expr, then: &Node, otherwise: Option<&Node>) -> Result<()> {
        self.continue_in("polly.cond");
        let condition = self.condition(condition)?;
        let Some(otherwise) = otherwise else {
            return self.only_if(condition, "polly.then", |this| this.node(then));
        };
        self.either(condition, |this, holds| this.node(if holds { then } else { otherwise }))
    }

    /// The steps of an innermost loop over the side of a register tile, where that is not cut short. It gets a copy
    /// with a constant length: with a variable one LLVM would use masked stores, which are slow, or no vectors.
    fn full_length(&self, for_: &For, steps: Steps) -> Result<Option<Steps>> {
        let is_side = self.scop.statements.values().filter_map(|it| it.lanes.as_ref()).any(|lanes| {
            [lanes.rows, lanes.columns]
                .iter()
                .any(|&side| side > 1 && steps.last.range.high + 1.0 == side as f64)
        });
        let is_short =
            is_side && steps.first.value.is_null() && steps.step == 1 && !steps.last.value.is_constant();
        let has_one_plain_call = || match for_.body.calls()[..] {
            [call] => for_.body.counters().is_empty() && self.scop.statements[call.statement].lanes.is_none(),
            _ => false,
        };
        let last = (is_short && has_one_plain_call()).then(|| self.constant(steps.last.range.high as i128));
        Ok(last.transpose()?.map(|last| Steps { last, ..steps }))
    }

    /// Writes the loop over a whole side of a tile so that LLVM unrolls only a chunk of it. It unrolls before it
    /// vectorizes, and its alias queries grow with the square of the copies.
    fn full_side(&mut self, for_: &For, steps: Steps) -> Result<()> {
        let length = steps.last.range.high as i64 + 1;
        for call in for_.body.calls() {
            self.prefetch_next_copy(for_, call, length.into())?;
        }
        let chunk = CHUNKS.into_iter().find(|chunk| length > CHUNKS[0] && length % chunk == 0);
        let Some(chunk) = chunk else { return self.sequential_loop(for_, steps) };
        let rest = self.constant((chunk - 1).into())?;
        let starts = Steps { last: self.sub(steps.last, rest)?, step: chunk, ..steps };
        self.counted_loop(starts, Growth::None, false, |this, first| {
            this.sequential_loop(for_, Steps { first, last: this.add(first, rest)?, step: 1 })
        })
    }

    /// Writes `body` for where `condition` holds, and again for where it does not.
    pub fn either(
        &mut self,
        condition: Value,
        mut body: impl FnMut(&mut Self, bool) -> Result<()>,
    ) -> Result<()> {
        let [then_block, else_block, merge] =
            ["polly.then", "polly.else", "polly.merge"].map(|name| self.block(name));
        self.builder.branch_if(condition, then_block, else_block);
        for (block, holds) in [(then_block, true), (else_block, false)] {
            self.enter(block);
            body(self, holds)?;
            self.builder.branch(merge);
        }
        self.enter(merge);
        Ok(())
    }

    pub fn steps(&self, for_: &For) -> Result<Steps> {
        let (first, bound) = (self.integer(&for_.start)?, self.integer(&for_.bound)?);
        let last = if for_.inclusive { bound } else { self.sub(bound, self.constant(1)?)? };
        // One loop for several cases may have the bounds of their hull, which lie far apart if a case is a wrapped size.
        let is_fixed = first.value.is_constant() && last.value.is_constant();
        if !is_fixed && for_.bound.constant_part() - for_.start.constant_part() > LONGEST_SPAN {
            return Err(Error::IdleLoop);
        }
        Ok(Steps { first, last, step: for_.step })
    }

    /// The same value, which scalar evolution takes for an unknown. Otherwise the addresses in an inner loop are
    /// recurrences of all loops around it, and LLVM spends more time on those than on anything else.
    fn concealed(&self, int: Int) -> Int {
        let is_wanted = is_private(self.function) && !int.value.is_constant();
        let same = || opaque_copy(&self.builder, int.value);
        Int { value: is_wanted.then(same).flatten().unwrap_or(int.value), ..int }
    }

    /// Runs the body of `for_` for each of `steps`.
    pub fn sequential_loop(&mut self, for_: &For, steps: Steps) -> Result<()> {
        // The iterations that one thread runs share its scratch memory.
        let parallel = for_.facts.parallel && (!for_.facts.threads || self.team.private.is_empty());
        let steps = match for_.start {
            Expr::Max(_) => {
                Steps { first: self.concealed(steps.first), last: self.concealed(steps.last), ..steps }
            }
            _ => steps,
        };
        let outer = self.innermost_loop.replace((for_.counter, steps.step));
        let written = self.counted_loop(steps, Growth::of(for_, self.scop), parallel, |this, counter| {
            let counter = if for_.has_open_loops() { this.concealed(counter) } else { counter };
            this.counters.insert(for_.counter, counter);
            this.loop_body(&for_.body)
        });
        self.innermost_loop = outer;
        written
    }

    /// Writes a guarded loop that tests at its bottom, the form that LLVM's loop passes want.
    pub fn counted_loop(
        &mut self,
        steps: Steps,
        growth: Growth,
        parallel: bool,
        body: impl FnOnce(&mut Self, Int) -> Result<()>,
    ) -> Result<()> {
        let Steps { first, last, step } = steps;
        let range = Interval { low: first.range.low, high: last.range.high.max(first.range.low) };
        let beyond = Interval::between(range.low, range.high.next_up() + step as f64);
        let ty = self.type_for(first.range.hull(last.range).hull(beyond))?;
        let [first, last] = [first, last].map(|bound| self.builder.sext_or_trunc(bound.value, ty, ""));

        let [preheader, exit] = ["polly.loop_preheader", "polly.loop_exit"].map(|name| self.block(name));
        let runs = self.builder.icmp(Predicate::Sle, first, last, "polly.loop_guard");
        self.builder.branch_if(runs, preheader, exit);
        self.enter(preheader);
        let header = self.continue_in("polly.loop_header");
        let counter = self.builder.phi(ty, "polly.indvar");
        counter.add_incoming(first, preheader);

        let group = parallel.then(|| self.context.distinct_metadata());
        let location = self.builder.debug_location();
        self.annotations.groups.extend(group);
        let current = self.int_in(counter, range)?;
        // Strength reduction takes longer on a loop that seldom runs than it could ever save there.
        body(self, if self.is_seldom() { self.concealed(current) } else { current })?;
        self.annotations.groups.retain(|&each| Some(each) != group);
        self.builder.set_debug_location(location);

        let next = self.builder.add_nsw(counter, ty.const_int(step.into()), "polly.indvar_next");
        counter.add_incoming(next, self.builder.block());
        let again = self.builder.icmp(Predicate::Sle, next, last, "polly.loop_cond");
        self.mark_loop(self.builder.branch_if(again, header, exit), growth, group);
        self.enter(exit);
        Ok(())
    }
}

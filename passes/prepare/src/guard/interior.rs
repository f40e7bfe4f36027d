//! Assumptions that fail only in the first and last iterations of a nest. Those run in copies of the original.
//!
//! ```text
//! for (x = 0; x < n; x++) f(clamp(x + k))
//!   =>   for (x = 0; x < first; x++) f(clamp(x + k));  for (; x < end; x++) f(x + k);  for (; x < n; x++) f(clamp(x + k));
//! ```
//! The iterations keep their order. The guard requires that the interior is not empty, and that the last iteration
//! comes after it, so only the third loop needs the old test.

use hedra_ir::mark_done;
use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Value};
use indexmap::IndexMap;

use super::Guard;
use super::facts::{Fact, Relation};
use crate::conceal::conceal;
use crate::exits::{ordinary_exit, stay_condition, step_of};

/// The iterations of the nest's outermost loop in which the assumptions hold, in 128 bits.
#[derive(Default)]
pub(super) struct Interior {
    firsts: Vec<Value>,
    lasts: Vec<Value>,
    /// For each select, minimum or maximum that always gives the same operand in the interior, that operand.
    passed: IndexMap<Value, Value>,
    peeling: Option<Peeling>,
}

#[derive(Clone)]
struct Peeling {
    /// The numbers of iterations before the interior and in it.
    counts: [Value; 2],
    /// The loop's exit test, and the value with which the loop continues.
    test: (Value, bool),
    /// The phis of the header, each with its step if that is constant.
    phis: Vec<(Value, Option<i64>)>,
}

impl Guard<'_> {
    /// Requires that a select, a minimum or a maximum give its operand `free` in the interior.
    pub(super) fn require_to_pass(&mut self, choice: Value, free: Value) -> Option<()> {
        let (facts, source) =
            (self.facts_at(choice.block()?)?, *self.interior.passed.get(&free).unwrap_or(&free));
        let (lesser, greater, margin, is_unsigned) = if let Some(name) = choice.intrinsic_name() {
            let limit = choice.arguments().into_iter().find(|&it| it != free)?;
            let (lesser, greater) = if name.ends_with("min") { (source, limit) } else { (limit, source) };
            (lesser, greater, Polynomial::default(), name.starts_with("llvm.u"))
        } else {
            let truth = choice.operand(1) == Some(free);
            let (test, limit) =
                (Relation::of(choice.condition()?, truth)?, choice.operand(if truth { 2 } else { 1 })?);
            (!matches!(test.predicate, Predicate::Eq | Predicate::Ne)).then_some(())?;
            // In `x > 0 ? x : 0`, both ways give the same at the limit.
            let [own, limit, lesser, greater] =
                [free, limit, test.lesser, test.greater].map(|it| self.form_in_interior(it, &facts));
            let sides = [Some(lesser?), Some(greater?)];
            let is_continuous = sides.contains(&own) && sides.contains(&limit) && own != limit;
            let margin = if is_continuous { Polynomial::default() } else { test.margin() };
            (test.lesser, test.greater, margin, test.predicate.is_unsigned())
        };
        let (lesser, greater) =
            (self.form_in_interior(lesser, &facts)?, self.form_in_interior(greater, &facts)?);
        if is_unsigned {
            self.require_in_interior(&lesser, &facts)?;
        }
        self.require_in_interior(&greater.minus(&lesser)?.minus(&margin)?, &facts)?;
        self.interior.passed.insert(choice, source);
        self.replace(choice, move |_| source);
        Some(())
    }

    /// The exact form of a value where the choices so far pass their operands on.
    fn form_in_interior(&mut self, value: Value, facts: &[Fact]) -> Option<Polynomial> {
        let is_extension = matches!(value.opcode(), Some(Opcode::SExt | Opcode::ZExt));
        let chosen = value.operand(0).filter(|_| is_extension).unwrap_or(value);
        let Some(&source) = self.interior.passed.get(&chosen) else { return self.exact_form(value) };
        let form = self.form_in_interior(source, facts)?;
        if value.is_a(Opcode::ZExt) {
            self.require_in_interior(&form, facts)?;
        }
        Some(form)
    }

    /// Narrows the interior to where `slack` is not negative.
    fn require_in_interior(&mut self, slack: &Polynomial, facts: &[Fact]) -> Option<()> {
        let iteration = self.variables.iteration(self.nest);
        let slope = slack.coefficient_of(iteration).as_constant().filter(|it| it.abs() <= 1)?;
        if slope == 0 {
            return self.require_non_negative(slack, facts);
        }
        let least = self.interval(&slack.at_zero(iteration), facts)?.low;
        match slope {
            1 => self.interior.firsts.push(self.times(least, -1)),
            _ => self.interior.lasts.push(least),
        }
        Some(())
    }

    /// Computes where the interior starts and ends, unless it covers all iterations.
    pub(super) fn settle_interior(&mut self) -> Option<()> {
        if self.interior.firsts.is_empty() && self.interior.lasts.is_empty() {
            return Some(());
        }
        let (nest, word) = (self.nest, self.builder.context().int_type(64));
        let exit = ordinary_exit(self.analyses, nest)?;
        let repeats = self.analyses.exit_count(nest, exit).filter(|it| self.analyses.scev_bits(*it) <= 64)?;
        let repeats = self.analyses.expand(repeats, self.preheader.terminator()?)?;
        let repeats = self.builder.zext_or_trunc(self.builder.freeze(repeats, ""), self.wide(0).ty(), "");
        let first = self.extreme("llvm.smax", &[&self.interior.firsts[..], &[self.wide(0)]].concat())?;
        let last =
            self.extreme("llvm.smin", &[&self.interior.lasts[..], &[self.plus(repeats, -1)]].concat())?;
        self.require_that(first, Predicate::Sle, last);
        self.require_that(last, Predicate::Slt, self.wide(1 << 62));
        let length = self.plus(self.builder.binary(Opcode::Sub, last, first, ""), 1);
        let counts = [first, length]
            .map(|it| conceal(&self.builder, self.builder.sext_or_trunc(it, word, ""), "hedra.span"));
        let phis = nest.header().phis().into_iter().map(|phi| (phi, step_of(self.analyses, phi))).collect();
        let test = (exit.terminator()?, stay_condition(nest, exit)?.1);
        self.interior.peeling = Some(Peeling { counts, test, phis });
        Some(())
    }

    /// Copies of the nest for the iterations before and after the interior, if it has any.
    pub(super) fn copy_borders(&self) -> Option<[Border; 2]> {
        self.interior.peeling.as_ref().map(|_| [(); 2].map(|()| Border::copy(self, self.nest)))
    }

    /// Puts the borders around the nest, which the chain leads to.
    pub(super) fn attach_borders(&self, [before, after]: [Border; 2]) -> Option<()> {
        let Peeling { counts, test: (branch, stays_if), phis } = self.interior.peeling.clone()?;
        let (header, chain) = (self.nest.header(), self.builder.block());
        let entering = header.predecessors().into_iter().find(|&it| !self.nest.contains(it))?;
        let chain_end = chain.terminator()?;
        let onward = *chain.successors().first()?;
        chain.replace_successor(onward, before.entry);
        let at_start = Builder::before(chain_end)?;
        let mut done = counts[0].ty().zero();
        let starts: Vec<_> =
            phis.iter().map(|(phi, _)| phi.incoming_from(entering)).collect::<Option<_>>()?;
        let parts = [(Some(&before), None, onward), (None, Some(&after), after.entry)];
        for ((own, next, next_entry), count) in parts.into_iter().zip(counts) {
            let within = |part: Option<&Border>, value: Value| part.map_or(value, |it| it.values[&value]);
            done = at_start.binary(Opcode::Add, done, count, "");
            for (&(phi, step), &start) in phis.iter().zip(&starts) {
                // Each loop computes its counters' start values, and so needs no result of the loop before it.
                let resumed = step.map_or(within(own, phi), |step| {
                    let count = at_start.zext_or_trunc(done, start.ty(), "");
                    let way = at_start.binary(Opcode::Mul, count, start.ty().const_int(step.into()), "");
                    at_start.binary(Opcode::Add, start, way, "")
                });
                let (next_phi, from) = (within(next, phi), next.map_or(entering, |it| it.entry));
                next_phi.set_operand(next_phi.incoming().iter().position(|it| it.1 == from)?, resumed);
            }
            let own_header = within(own, header.terminator()?).block()?;
            within(own, branch).set_operand(0, branch.ty().context().const_bool(stays_if));
            stop_after(own_header, own.map_or(entering, |it| it.entry), count, next_entry)?;
        }
        Some(())
    }
}

/// A copy of the nest that Hedra leaves alone.
pub(super) struct Border {
    entry: Block,
    values: IndexMap<Value, Value>,
}

impl Border {
    fn copy(guard: &Guard, nest: Loop) -> Self {
        let blocks = guard.analyses.copy_loop(nest);
        let copy_of: IndexMap<_, _> = nest.blocks().into_iter().zip(blocks[1..].iter().copied()).collect();
        for original in copy_of.keys().filter_map(|&block| guard.analyses.loop_headed_by(block)) {
            mark_done(&original.latches().iter().map(|latch| copy_of[latch]).collect::<Vec<_>>());
        }
        let pairs =
            copy_of.iter().flat_map(|(old, new)| old.instructions().into_iter().zip(new.instructions()));
        Self { entry: blocks[0], values: pairs.collect() }
    }
}

/// Makes the loop of `header` exit to `next` after `count` iterations.
fn stop_after(header: Block, entering: Block, count: Value, next: Block) -> Option<()> {
    let body = header.first_non_phi()?.split_block_before("hedra.part")?;
    header.terminator()?.erase();
    let builder = Builder::at_end(header);
    let counter = builder.phi(count.ty(), "hedra.counter");
    let stepped = builder.add_nsw(counter, count.ty().const_int(1), "");
    for from in header.predecessors() {
        counter.add_incoming(if from == entering { count.ty().zero() } else { stepped }, from);
    }
    builder.branch_if(builder.icmp(Predicate::Slt, counter, count, ""), body, next);
    Some(())
}

//! The code that runs before a nest and decides whether its simpler version may run.
//!
//! It is built aside, as a chain of blocks, and the function is not otherwise touched until it is installed.
//! Each link of the chain may rely on what the earlier ones required: so it can load what the nest is sure to.

mod assumptions;
mod bounds;
pub(crate) mod facts;
mod forms;
mod interior;
pub(crate) mod memory;
mod reach;
mod reader;
pub(crate) mod rows;
mod scan;
mod tables;
mod values;
mod variables;

use hedra_ir::checks::Check;
use hedra_ir::mark_done;
use hedra_ir::private::{decline_for, may_decline_after};
use hedra_lift::polynomial::{Monomial, Polynomial};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Value};
use indexmap::{IndexMap, IndexSet};

pub(crate) use assumptions::Assumption;
use facts::Fact;
use forms::Forms;
use interior::Interior;
use memory::{Doubts, Place};
use rows::bounding_lengths;
use scan::{RowTest, Sweep};
use variables::Variables;

use crate::exits::SideExit;
use crate::{Rewrite, Tally, instructions_in, is_inside, is_pure, writers_in};

/// How many values of one nest are looked into, and how many variables are eliminated.
const MAX_STEPS: u32 = 20_000;

/// Builds what takes the place of an instruction, just before it.
type Rebuild = Box<dyn FnOnce(&Builder) -> Value>;

pub(crate) struct Guard<'a> {
    pub analyses: &'a Analyses,
    pub nest: Loop,
    preheader: Block,
    /// At the end of the chain.
    pub builder: Builder,
    /// The first is where control goes if a requirement is not met.
    blocks: Vec<Block>,
    /// Those that no branch has tested yet.
    requirements: IndexSet<Value>,
    pub writers: Vec<Value>,
    steps: u32,
    /// For values of the nest, what the chain computes in their stead.
    stand_ins: IndexMap<Value, Option<Value>>,
    rebuilds: Vec<(Value, Rebuild)>,
    /// Branches, each with what its condition always is.
    decided: IndexMap<Value, bool>,
    pub variables: Variables,
    pub forms: Forms,
    /// What entering each block tells.
    pub facts: IndexMap<Block, Vec<Fact>>,
    /// The least that invariants were required to be.
    pub floors: IndexMap<Polynomial, i128>,
    pub products: IndexMap<Monomial, Value>,
    /// The lengths of rows that must be the same in each.
    pub bounding_lengths: IndexSet<Value>,
    /// By table and size of entry, the number of rows of those whose end the program knows.
    pub row_counts: IndexMap<(Value, i64), Value>,
    /// The tables that safe Rust indexes.
    pub checked_tables: IndexSet<Value>,
    interior: Interior,
    /// The tests of rows that are yet to be made.
    scans: Vec<(Sweep, RowTest)>,
    /// For invariants, what they are under the assumptions if that is something else.
    assumed: IndexMap<Value, Option<Value>>,
    /// For the factors of small products, the chain's copies that were checked.
    bounded: IndexMap<Value, Value>,
    pub loaded: IndexMap<Place, Value>,
    pub doubts: Doubts,
    pub tally: Tally,
    /// The nest's blocks, in the order in which they can first run.
    order: IndexSet<Block>,
}

impl<'a> Guard<'a> {
    pub fn new(analyses: &'a Analyses, nest: Loop, preheader: Block) -> Self {
        let blocks = ["hedra.guard.failed", "hedra.guard"].map(|name| nest.header().insert_before(name));
        Self {
            analyses,
            nest,
            preheader,
            builder: Builder::at_end(blocks[1]),
            blocks: blocks.into(),
            requirements: IndexSet::new(),
            writers: writers_in(nest),
            steps: MAX_STEPS,
            stand_ins: IndexMap::new(),
            rebuilds: Vec::new(),
            decided: IndexMap::new(),
            variables: Variables::default(),
            forms: Forms::default(),
            facts: IndexMap::new(),
            floors: IndexMap::new(),
            products: IndexMap::new(),
            bounding_lengths: bounding_lengths(analyses, nest),
            row_counts: IndexMap::new(),
            checked_tables: IndexSet::new(),
            scans: Vec::new(),
            interior: Interior::default(),
            assumed: IndexMap::new(),
            bounded: IndexMap::new(),
            loaded: IndexMap::new(),
            doubts: Doubts::default(),
            tally: Tally::default(),
            order: blocks_in_run_order(analyses, nest),
        }
    }

    /// Counts one step of work, unless too many were taken.
    pub fn step(&mut self) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        Some(())
    }

    /// Makes every further step fail, and so the guard.
    pub fn give_up(&mut self) -> Option<()> {
        self.steps = 0;
        None
    }

    /// `condition` must not be poison, lest it hide a requirement that is not met.
    pub fn require(&mut self, condition: Value) {
        if condition.is_null() {
            self.give_up();
        }
        self.requirements.insert(condition);
    }

    pub fn require_that(&mut self, left: Value, predicate: Predicate, right: Value) {
        self.require(self.builder.icmp(predicate, left, right, ""));
    }

    /// Requires an `i1` of the nest to be `truth`, if it is invariant.
    pub fn require_invariant(&mut self, condition: Value, truth: bool) -> Option<()> {
        let (invariant, wanted) = (self.invariant(condition)?, condition.ty().context().const_bool(truth));
        self.require_that(self.builder.freeze(invariant, ""), Predicate::Eq, wanted);
        Some(())
    }

    /// Goes on only if all that was required so far is true.
    pub fn test_requirements(&mut self) {
        let all =
            self.requirements.drain(..).reduce(|all, next| self.builder.binary(Opcode::And, all, next, ""));
        if let Some(all) = all {
            let next = self.new_block("hedra.guard");
            self.builder.branch_if(all, next, self.blocks[0]);
            self.builder.move_to_end(next);
        }
    }

    pub fn new_block(&mut self, name: &str) -> Block {
        let block = self.nest.header().insert_before(name);
        self.blocks.push(block);
        block
    }

    /// What `value` is throughout the nest, computed in the chain.
    pub fn invariant(&mut self, value: Value) -> Option<Value> {
        if !is_inside(value, self.nest) {
            return Some(value);
        }
        if let Some(&known) = self.stand_ins.get(&value) {
            return known;
        }
        self.step()?;
        self.stand_ins.insert(value, None);
        let stand_in = self.row_length(value).or_else(|| self.copy_of(value)).or_else(|| self.steady(value));
        self.stand_ins.insert(value, stand_in);
        stand_in
    }

    /// Looks again for an invariant in place of `value`, which an open side exit may have stood in the way of.
    pub fn retry(&mut self, value: Value) -> Option<Value> {
        if self.stand_ins.get(&value) == Some(&None) {
            self.stand_ins.swap_remove(&value);
        }
        self.invariant(value)
    }

    fn copy_of(&mut self, instruction: Value) -> Option<Value> {
        let is_load = instruction.is_a(Opcode::Load);
        let can_trap = matches!(instruction.opcode()?, Opcode::UDiv | Opcode::URem) && !is_pure(instruction);
        if !(is_load || can_trap || is_pure(instruction)) {
            return None;
        }
        let mut operands: Vec<_> =
            instruction.operands().into_iter().map(|it| self.invariant(it)).collect::<Option<_>>()?;
        if is_load {
            return self.load_first(instruction, operands[0]);
        } else if can_trap {
            operands[1] = self.builder.freeze(operands[1], "");
            self.require_that(operands[1], Predicate::Ne, operands[1].ty().zero());
            self.test_requirements();
        }
        self.copy_with(instruction, &operands)
    }

    pub fn copy_with(&self, instruction: Value, operands: &[Value]) -> Option<Value> {
        let copy = self.builder.insert(instruction.clone_instruction()?, &instruction.name());
        operands.iter().enumerate().for_each(|(index, &operand)| copy.set_operand(index, operand));
        copy.drop_position_facts();
        copy.drop_poison_flags();
        Some(copy)
    }

    /// The first side exit that is not yet ruled out.
    pub fn open_exit(&self) -> Option<SideExit> {
        let mut exits = self.order.iter().filter_map(|&block| Some((block, SideExit::of(block)?)));
        exits
            .find(|(block, exit)| !(self.is_decided(exit.branch) || self.is_cut_off(*block)))
            .map(|(_, exit)| exit)
    }

    /// Whether a decided branch keeps the simpler version from `block`.
    pub fn is_cut_off(&self, block: Block) -> bool {
        self.decided
            .iter()
            .filter_map(|(branch, &truth)| branch.successors().get(usize::from(truth)).copied())
            .any(|untaken| untaken.predecessors().len() == 1 && self.analyses.dominates(untaken, block))
    }

    /// The nest's instructions, in the order in which they can first run.
    pub fn instructions(&self) -> Vec<Value> {
        self.order.iter().flat_map(|block| block.instructions()).collect()
    }

    pub fn is_decided(&self, branch: Value) -> bool {
        self.decided.contains_key(&branch)
    }

    pub fn is_before_open_exits(&self, block: Block) -> bool {
        let exit = self.open_exit().and_then(|exit| exit.branch.block());
        exit.is_none_or(|exit| self.order.get_index_of(&block) <= self.order.get_index_of(&exit))
    }

    /// Has the simpler version use what `rebuild` gives in place of the instruction `old`.
    pub fn replace(&mut self, old: Value, rebuild: impl FnOnce(&Builder) -> Value + 'static) {
        self.rebuilds.push((old, Box::new(rebuild)));
    }

    /// Has `change` made to the simpler version, with a builder that stands before the instruction `at`.
    pub fn edit(&mut self, at: Value, change: impl FnOnce(&Builder) + 'static) {
        self.replace(at, move |builder| {
            change(builder);
            at
        });
    }

    /// Has the simpler version use `new`, which the chain can use too, in place of `old`.
    pub fn substitute(&mut self, old: Value, new: Value) {
        self.stand_ins.insert(old, Some(new));
    }

    /// Has a branch of the simpler version always go one way.
    pub fn decide(&mut self, branch: Value, truth: bool) {
        self.decided.insert(branch, truth);
    }

    /// Checks what was left for the end, and that no step has failed.
    fn finish(&mut self) -> Option<()> {
        self.settle_interior()?;
        self.share_loads();
        self.settle_doubts()?;
        self.catch_up_with(None)?;
        self.restate_inputs();
        self.step()
    }

    /// Removes every trace of the guard.
    pub fn discard(self) {
        self.blocks.iter().flat_map(|block| block.instructions()).rev().for_each(Value::erase);
        self.blocks.into_iter().for_each(Block::erase);
    }

    /// Puts the guard before the nest, which is then simplified, and makes a copy of the nest for when the
    /// guard fails, unless a private function can hand the nest back. A copy that `has_alternative` is left open
    /// for another guard, and its header is returned.
    pub fn install(mut self, has_alternative: bool) -> Option<Block> {
        self.test_requirements();
        let needs_copy = has_alternative || !may_decline_after(self.preheader);
        let copies = needs_copy.then(|| self.analyses.copy_loop(self.nest));
        let borders = self.copy_borders();
        for simpler in self.preheader.successors() {
            self.preheader.replace_successor(simpler, self.blocks[1]);
            self.builder.branch(simpler);
            for phi in simpler.phis() {
                phi.incoming_from(self.preheader).inspect(|&it| phi.add_incoming(it, self.builder.block()));
                phi.remove_incoming(self.preheader);
            }
        }
        let header = self.lead_failure_to(copies, has_alternative);
        self.simplify();
        borders.and_then(|borders| self.attach_borders(borders));
        header
    }

    fn lead_failure_to(&self, copies: Option<Vec<Block>>, has_alternative: bool) -> Option<Block> {
        let builder = Builder::at_end(self.blocks[0]);
        let Some(copies) = copies else {
            let guesses = self.tally.counts().any(|(rewrite, _)| rewrite == Rewrite::Speculation);
            decline_for(&builder, if guesses { Check::Guess } else { Check::Guard });
            return None;
        };
        builder.branch(copies[0]);
        let copy_of: IndexMap<_, _> = self.nest.blocks().into_iter().zip(&copies[1..]).collect();
        let loops = copy_of.keys().filter_map(|&block| self.analyses.loop_headed_by(block));
        for original in loops.filter(|_| !has_alternative) {
            mark_done(&original.latches().iter().map(|latch| *copy_of[latch]).collect::<Vec<_>>());
        }
        has_alternative.then(|| *copy_of[&self.nest.header()])
    }

    fn simplify(&mut self) {
        self.forms.exact().for_each(Value::mark_exact);
        for (&branch, &truth) in &self.decided {
            branch.set_operand(0, branch.ty().context().const_bool(truth));
        }
        let rebuilt =
            self.rebuilds.drain(..).map(|(old, rebuild)| (old, Builder::before(old).map(|at| rebuild(&at))));
        self.stand_ins.extend(rebuilt);
        for instruction in instructions_in(self.nest) {
            for (index, operand) in instruction.operands().into_iter().enumerate() {
                if let Some(&Some(new)) = self.stand_ins.get(&operand) {
                    instruction.set_operand(index, new);
                }
            }
        }
    }
}

/// Reverse post-order, but with all of a loop before what follows it.
fn blocks_in_run_order(analyses: &Analyses, nest: Loop) -> IndexSet<Block> {
    let numbered: IndexSet<_> = analyses.blocks_in_order(nest).into_iter().collect();
    let mut blocks = numbered.clone();
    blocks.sort_by_cached_key(|&block| {
        let headers = analyses.loop_of(block).into_iter().flat_map(Loop::and_parents).map(Loop::header);
        let path: Vec<_> =
            std::iter::once(block).chain(headers).filter_map(|it| numbered.get_index_of(&it)).collect();
        path.into_iter().rev().collect::<Vec<_>>()
    });
    blocks
}

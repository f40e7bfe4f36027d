//! Turns a choice of subscripts by data into a choice of loads, each of which has an affine subscript.
//!
//! ```text
//! x = b[wind < 0 ? i + 1 : i]      →      if wind < 0: x = b[i + 1] else: x = b[i]
//! ```
//!
//! Each load stays behind the condition, so nothing new is read. A poison condition already made the address undefined.
//! The loads of a block that depend on one condition share a branch, at the place of the first.
//!
//! An `if` that only sets subscripts is such a choice too.
//!
//! Precondition: nothing between those loads writes memory, throws or hangs.
//!
//! LLVM's `instcombine` would join the loads again.

use hashbrown::HashMap;
use hedra_ir::{GATHER_MARK, mark};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Opcode, Value};
use indexmap::IndexSet;

use crate::{Rewrite, Tally, fresh_nests, is_inside, is_pure, loops_in};

/// How many instructions of one address are looked into.
const MAX_STEPS: usize = 32;
/// How many instructions may lie between a load and its test, or between a choice and its address.
const MAX_DATA_DEPTH: usize = 4;
/// Each branch becomes a statement of the model, so there must be few.
const MAX_BRANCHES: usize = 4;

/// Loads of one block, and the condition that chooses their addresses.
struct Choice {
    condition: Value,
    loads: Vec<Value>,
    /// The instructions of the loop that make the addresses.
    addresses: IndexSet<Value>,
}

/// Leaves the analyses stale.
pub fn branch_on_choices(analyses: &Analyses) -> Tally {
    let loops = fresh_nests(analyses).into_iter().flat_map(|nest| loops_in(analyses, nest));
    let mut all = Vec::new();
    for inner in loops.filter(|it| it.children().is_empty()) {
        inner.blocks().into_iter().for_each(|block| _ = select_subscripts(analyses, inner, block));
        let choices: Vec<_> =
            inner.blocks().into_iter().flat_map(|it| choices_in(analyses, inner, it)).collect();
        if (1..=MAX_BRANCHES).contains(&choices.len()) {
            mark(&inner.latches(), GATHER_MARK);
            all.extend(choices);
        }
    }
    Tally::of(Rewrite::Choice, all.iter().filter_map(Choice::branch).count())
}

/// ```text
/// if (wind < 0) { up = i + 2; at = i + 1; } else { up = i - 1; at = i; }   =>   up = wind < 0 ? i + 2 : i - 1; ..
/// ```
/// Precondition: both arms are pure.
fn select_subscripts(analyses: &Analyses, inner: Loop, join: Block) -> Option<()> {
    let fork = analyses
        .immediate_dominator(join)
        .filter(|_| join != inner.header() && join.predecessors().len() == 2)?;
    let branch = fork.terminator().filter(|it| it.is_a(Opcode::Br))?;
    let condition = branch.condition().filter(|&it| is_data(it, inner, MAX_DATA_DEPTH))?;
    let [then, otherwise]: [Block; 2] = fork.successors().try_into().ok()?;
    let arms = [then, otherwise].into_iter().filter(|&it| it != join);
    let code: Vec<_> = arms.clone().flat_map(Block::instructions).filter(|it| !it.is_terminator()).collect();
    let is_plain = arms.clone().all(|arm| arm.predecessors() == [fork] && arm.successors() == [join])
        && code.len() <= MAX_STEPS
        && code.iter().all(|&it| is_pure(it))
        && join.phis().into_iter().any(|phi| leads_to_address(phi, MAX_DATA_DEPTH));
    is_plain.then_some(())?;
    for instruction in code {
        instruction.drop_position_facts();
        instruction.move_before(branch);
    }
    let builder = Builder::before(join.first_non_phi()?)?;
    for phi in join.phis() {
        let [yes, no] = [then, otherwise].map(|arm| phi.incoming_from(if arm == join { fork } else { arm }));
        phi.replace_all_uses_with(builder.select(condition, yes?, no?, &phi.name()));
        phi.erase();
    }
    branch.set_operand(0, builder.context().const_bool(true));
    Some(())
}

fn leads_to_address(value: Value, depth: usize) -> bool {
    let leads_on =
        |user: Value| user.is_a(Opcode::GetElementPtr) || (depth > 0 && leads_to_address(user, depth - 1));
    value.ty().is_int() && value.users().into_iter().any(leads_on)
}

fn choices_in(analyses: &Analyses, inner: Loop, block: Block) -> Vec<Choice> {
    let (mut choices, mut open): (Vec<Choice>, usize) = (Vec::new(), 0);
    for instruction in block.instructions() {
        if instruction.may_write_memory() || !analyses.always_continues(instruction) {
            open = choices.len();
        } else if let Some(own) = Choice::of(inner, instruction) {
            match choices[open..].iter_mut().find(|other| other.condition == own.condition) {
                Some(other) => (other.loads.extend(own.loads), other.addresses.extend(own.addresses)).0,
                None => choices.push(own),
            }
        }
    }
    choices
}

/// Whether `value` is computed from something that the loop loads.
fn is_data(value: Value, inner: Loop, depth: usize) -> bool {
    is_inside(value, inner)
        && !value.is_phi()
        && (value.is_a(Opcode::Load)
            || (depth > 0 && value.operands().iter().any(|it| is_data(*it, inner, depth - 1))))
}

impl Choice {
    /// `None` unless the only data that the address depends on is one condition.
    fn of(inner: Loop, load: Value) -> Option<Self> {
        let pointer = load.pointer_operand().filter(|_| load.is_a(Opcode::Load))?;
        let (mut addresses, mut conditions, mut pending) = (IndexSet::new(), IndexSet::new(), vec![pointer]);
        while let Some(value) = pending.pop() {
            if value.ty().int_bits() == Some(1) && is_data(value, inner, MAX_DATA_DEPTH) {
                conditions.insert(value);
            } else if value.is_phi() && is_inside(value, inner) {
                (value.block() == Some(inner.header())).then_some(())?;
            } else if is_inside(value, inner) && addresses.insert(value) {
                (is_pure(value) && !value.is_a(Opcode::Freeze) && addresses.len() <= MAX_STEPS)
                    .then_some(())?;
                pending.extend(value.operands());
            }
        }
        let condition = *conditions.first().filter(|_| conditions.len() == 1)?;
        // A load that is itself a condition must outlive the other choices.
        (!load.is_volatile() && !load.is_atomic() && load.ty() != condition.ty()).then_some(Self {
            condition,
            loads: vec![load],
            addresses,
        })
    }

    fn branch(&self) -> Option<()> {
        let (first, fork) = (self.loads[0], self.loads[0].block()?);
        let join = first.split_block_before("choice.join")?;
        let sides = ["choice.true", "choice.false"].map(|name| join.insert_before(name));
        fork.terminator()?.erase();
        let builder = Builder::at_end(fork);
        builder.set_debug_location(first.debug_location());
        builder.branch_if(self.condition, sides[0], sides[1]);
        builder.move_before(first);
        let phis: Vec<_> = self.loads.iter().map(|load| builder.phi(load.ty(), &load.name())).collect();
        for (side, truth) in sides.into_iter().zip([true, false]) {
            builder.move_to_end(side);
            let mut copies = HashMap::<_, _>::from([(self.condition, builder.context().const_bool(truth))]);
            for (&load, phi) in self.loads.iter().zip(&phis) {
                phi.add_incoming(self.copy(&builder, load, &mut copies)?, side);
            }
            builder.branch(join);
        }
        for (&load, phi) in self.loads.iter().zip(phis) {
            load.replace_all_uses_with(phi);
            load.erase();
        }
        Some(())
    }

    /// A load, or a part of its address, for one value of the condition.
    fn copy(&self, builder: &Builder, value: Value, copies: &mut HashMap<Value, Value>) -> Option<Value> {
        if let Some(&copy) = copies.get(&value) {
            return Some(copy);
        }
        let copy = if !self.addresses.contains(&value) && !self.loads.contains(&value) {
            value
        } else if value.is_a(Opcode::Select) && value.condition() == Some(self.condition) {
            self.copy(builder, value.operand(if copies[&self.condition].is_null() { 2 } else { 1 })?, copies)?
        } else {
            let copy = value.clone_instruction()?;
            for (position, operand) in value.operands().into_iter().enumerate() {
                copy.set_operand(position, self.copy(builder, operand, copies)?);
            }
            builder.insert(copy, &value.name())
        };
        copies.insert(value, copy);
        Some(copy)
    }
}

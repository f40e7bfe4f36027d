//! Removes tests of data from around inner loops, once an inspector has shown that none of them skips anything.
//!
//! ```text
//! for i, k:                          for i, k:
//!   if a[i][k] != 0:           →       if a[i][k] == 0, or a store so far may have reached it: run the original
//!     for j: c[i][j] += ..           for i, k, j: c[i][j] += ..
//! ```
//!
//! The inspector is the nest without its innermost loops and its stores. It keeps the range of bytes that the stores
//! would have written so far, and gives up before it would load from there. So each of its loads is one that the
//! program does, with the same value, and each branch goes the program's way.
//!
//! An innermost loop that has a test of its own, or no known count, cannot be left out. It must then take the same way
//! in each run, and the inspector does its first two: the second is checked against all stores of the first.
//!
//! Precondition: no instruction of the nest throws or hangs, and no branch outside an innermost loop needs a value
//! from inside it.
//!
//! Sparse input fails at its first zero, and keeps the loops that skip.

mod address;
mod decoders;
mod emit;
mod slice;

use hashbrown::HashSet;
use hedra_ir::checks::Check;
use hedra_ir::private::{decline_for, may_decline_after};
use hedra_ir::{is_done, mark_done};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Opcode, Value};

use crate::{Rewrite, Tally, fresh_nests, instructions_in, loops_in};
pub(crate) use address::address;
pub(crate) use decoders::is_decoder;
use slice::Slice;

/// A branch on data that decides whether some innermost loops run, or how far a [decoder](decoders) moves.
#[derive(Clone, Copy)]
struct Test {
    branch: Value,
    /// The successor that must be taken each time, and the other.
    running: Block,
    skipping: Block,
}

/// Rewrites one nest at most, which leaves the analyses stale.
pub fn inspect_next_nest(analyses: &Analyses) -> Tally {
    let is_rewritten = fresh_nests(analyses).into_iter().any(|nest| inspect(analyses, nest).is_some());
    Tally::of(Rewrite::Inspection, is_rewritten.into())
}

fn inspect(analyses: &Analyses, nest: Loop) -> Option<()> {
    let fork = nest.preheader().filter(|_| !nest.children().is_empty())?;
    let tests = tests_in(analyses, nest).filter(|tests| !tests.is_empty())?;
    let is_plain = |it: Value| {
        !(it.is_volatile() || it.is_atomic())
            && if it.is_terminator() {
                it.is_a(Opcode::Br) || it.is_a(Opcode::Switch)
            } else {
                analyses.always_continues(it)
            }
    };
    (instructions_in(nest).into_iter().all(is_plain) && !loops_in(analyses, nest).any(is_done))
        .then_some(())?;
    let slice = Slice::of(analyses, nest, &tests)?;

    let [passed, failed] = ["inspect.passed", "inspect.failed"].map(|name| nest.header().insert_before(name));
    let start = emit::inspector(analyses, nest, &slice, &tests, [passed, failed])?;
    let builder = Builder::at_end(failed);
    let fast = if may_decline_after(fork) {
        decline_for(&builder, Check::Data);
        fork.terminator()?.split_block_before("inspect.dense")?
    } else {
        builder.branch(copy_as_fallback(analyses, nest));
        *fork.successors().first()?
    };
    fork.replace_successor(fast, start);
    Builder::at_end(passed).branch(fast);
    for Test { branch, running, .. } in tests {
        let truth = branch.successors().first() == Some(&running);
        branch.replace_operand(branch.condition()?, builder.context().const_bool(truth));
    }
    Some(())
}

/// The preheader of a copy of the nest, which nothing leads to yet.
fn copy_as_fallback(analyses: &Analyses, nest: Loop) -> Block {
    let (blocks, copies) = (nest.blocks(), analyses.copy_loop(nest));
    for each in loops_in(analyses, nest) {
        let latches = blocks.iter().zip(&copies[1..]).filter(|(block, _)| each.latches().contains(block));
        mark_done(&latches.map(|(_, copy)| *copy).collect::<Vec<_>>());
    }
    copies[0]
}

/// `None` if a test guards whole nests, which do better on their own, or chooses between loops.
fn tests_in(analyses: &Analyses, nest: Loop) -> Option<Vec<Test>> {
    let mut tests = Vec::new();
    for block in nest.blocks() {
        let (around, branch) = (analyses.loop_of(block)?, block.terminator()?);
        if let Some(test) = decoders::length_test(around, block) {
            tests.push(test);
            continue;
        }
        let Some(condition) = branch.condition().filter(|_| !around.children().is_empty()) else { continue };
        if is_decoder(around) || slice::moving_loads(analyses, nest, condition).is_empty() {
            continue;
        }
        let [first, second] = block.successors().try_into().ok()?;
        (branch.is_a(Opcode::Br) && around.contains(first) && around.contains(second)).then_some(())?;
        let [by_first, by_second] = [first, second].map(|next| loops_from(around, next));
        if by_first == by_second {
            continue;
        }
        let (running, skipping) =
            if by_first.is_superset(&by_second) { (first, second) } else { (second, first) };
        let is_one_sided = by_first.is_superset(&by_second) || by_second.is_superset(&by_first);
        let are_innermost = by_first.symmetric_difference(&by_second).all(|it| it.children().is_empty());
        (is_one_sided && are_innermost).then_some(())?;
        tests.push(Test { branch, running, skipping });
    }
    Some(tests)
}

/// The children of `around` that the rest of an iteration may run, from `start` on.
fn loops_from(around: Loop, start: Block) -> HashSet<Loop> {
    let (mut seen, mut pending) = (HashSet::new(), vec![start]);
    while let Some(block) = pending.pop() {
        if block != around.header() && around.contains(block) && seen.insert(block) {
            pending.extend(block.successors());
        }
    }
    around.children().into_iter().filter(|child| seen.contains(&child.header())).collect()
}

//! Gives loops that test a pointer, or what is left of a slice, a test of a plain counter.

use std::cmp::Reverse;

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Type, Value};

use crate::cursors::{close_carried_steps, is_fixed_in, move_before_loop, new_counter, subscript_cursors};
use crate::exits::{ordinary_exit, stay_condition};
use crate::predicates::{conjuncts, given, swapped};
use crate::recurrences::divide_recurrences;
use crate::{Rewrite, Tally, fresh_nests, instructions_in, is_inside, loops_in};

/// The control flow does not change.
pub fn count_iterations(analyses: &Analyses) -> Tally {
    let mut tally = Tally::default();
    for nest in fresh_nests(analyses) {
        let mut loops: Vec<_> = loops_in(analyses, nest).collect();
        loops.sort_by_key(|it| Reverse(it.depth()));
        for &counted in &loops {
            tally.add(Rewrite::CarriedStep, close_carried_steps(analyses, counted));
            tally.add(Rewrite::DividedRecurrence, divide_recurrences(analyses, counted));
            recount(analyses, counted, &mut tally);
        }
        for &counted in &loops {
            tally.add(Rewrite::Cursor, subscript_cursors(analyses, counted));
        }
    }
    tally
}

/// A loop goes on while its phi `cursor` relates to the invariant `limit` by `predicate`.
struct Test {
    counted: Loop,
    cursor: Value,
    predicate: Predicate,
    limit: Value,
    /// What the cursor is in the first iteration, and in the next.
    start: Value,
    next: Value,
    /// Whether the next value is the one that is tested.
    is_rotated: bool,
    /// Whether nothing else can end the loop: no other test, and no call that may throw or never return.
    is_only_exit: bool,
}

fn recount(analyses: &Analyses, counted: Loop, tally: &mut Tally) -> Option<()> {
    let exit = ordinary_exit(analyses, counted)?;
    let (condition, stays_if) = stay_condition(counted, exit)?;
    let parts = conjuncts(condition, stays_if);
    let is_alone = parts.len() == 1;
    let comparisons =
        parts.into_iter().filter(|(part, _)| part.is_a(Opcode::ICmp) && is_inside(*part, counted));
    for rewrite in comparisons.filter_map(|part| recount_test(analyses, counted, part, is_alone)) {
        tally.add(rewrite, 1);
    }
    analyses.forget(counted);
    let is_merged = !is_alone && merge_tests(analyses, counted, exit, stays_if).is_some();
    tally.add(Rewrite::MergedTests, is_merged.into());
    Some(())
}

/// Has a loop that ends with the first of several counters, as one over `take(n)` does, count up to their minimum.
/// ```text
/// while (i < n && j < m) ..   =>   for (k = 0; k < min(n - i, m - j); k++) ..
/// ```
/// Precondition: scalar evolution knows in which iteration this exit is taken.
fn merge_tests(analyses: &Analyses, counted: Loop, exit: Block, stays_if: bool) -> Option<()> {
    let count = analyses.exit_count(counted, exit).filter(|count| count.ty().int_bits() == Some(64))?;
    let is_plain =
        |part: Scev| matches!(part.kind(), ScevKind::Unknown(_) | ScevKind::Constant | ScevKind::MinMax(..));
    count.parts().into_iter().all(is_plain).then_some(())?;
    let limit = analyses.expand(count, counted.preheader()?.terminator()?)?;
    let ([counter, _], branch) = (new_counter(counted, limit.ty(), 1)?, exit.terminator()?);
    branch.set_operand(
        0,
        Builder::before(branch)?.icmp(given(Predicate::Ult, stays_if), counter, limit, "hedra.more"),
    );
    Some(())
}

/// Replaces a comparison that must be `stays_if` for the loop to go on.
fn recount_test(
    analyses: &Analyses,
    counted: Loop,
    (comparison, stays_if): (Value, bool),
    is_alone: bool,
) -> Option<Rewrite> {
    let predicate = given(comparison.predicate()?, stays_if);
    let is_only_exit = is_alone
        && counted.exiting_blocks().len() == 1
        && instructions_in(counted).into_iter().all(|it| !it.is_call() || analyses.always_continues(it));
    let ([latch], preheader) = (<[_; 1]>::try_from(counted.latches()).ok()?, counted.preheader()?);
    let test_of = |cursor: Value, side: usize, predicate| {
        let (tested, limit) = (comparison.operand(side)?, comparison.operand(1 - side)?);
        let (start, next) = (cursor.incoming_from(preheader)?, cursor.incoming_from(latch)?);
        let test =
            Test { counted, cursor, predicate, limit, start, next, is_rotated: tested == next, is_only_exit };
        ((tested == cursor || tested == next) && is_fixed_in(limit, counted)).then_some(test)
    };
    let mut phis = counted.header().phis().into_iter();
    let test =
        phis.find_map(|phi| test_of(phi, 0, predicate).or_else(|| test_of(phi, 1, swapped(predicate))))?;
    let (rewrite, (counter, predicate, limit)) = pointer_walk(analyses, &test)
        .map(|new| (Rewrite::PointerTest, new))
        .or_else(|| Some((Rewrite::ExactChunks, chunk_walk(&test)?)))
        .or_else(|| Some((Rewrite::RaggedChunks, ragged_chunk_walk(analyses, &test)?)))?;
    let more = Builder::before(comparison)?.icmp(given(predicate, stays_if), counter, limit, "hedra.more");
    comparison.replace_all_uses_with(more);
    comparison.erase();
    Some(rewrite)
}

/// ```text
/// for (p = begin; p != end; ++p)   =>   for (k = 0; k != end - begin; ++k)
/// ```
/// Precondition: the pointer stays in bounds, so it cannot wrap. For `!=`, the distance is a multiple of the step, or
/// only this test ends the loop. For `<`, the end is in the same array.
fn pointer_walk(analyses: &Analyses, test: &Test) -> Option<(Value, Predicate, Value)> {
    let step = analyses
        .gep_offset(test.next)
        .filter(|step| step.base == test.cursor && step.scaled.is_empty())?
        .constant;
    let base = |pointer| Some(analyses.pointer_base(analyses.scev(pointer)?));
    let is_same_array = base(test.limit) == base(test.start) && test.limit.is_in_bounds_gep();
    let (by, predicate, unit) = match test.predicate {
        _ if step <= 0 || !test.next.is_in_bounds_gep() => return None,
        Predicate::Ne => (1, Predicate::Ne, step),
        Predicate::Ult if is_same_array => (step, Predicate::Slt, 1),
        Predicate::Ule if is_same_array => (step, Predicate::Sle, 1),
        _ => return None,
    };
    let int = analyses.pointer_offset(analyses.scev(test.cursor)?).ty();
    // A walk that would miss its end is undefined, unless something else stops it first.
    let distance = analyses.scev_minus(analyses.scev(test.limit)?, analyses.scev(test.start)?);
    let divides =
        |distance| analyses.scev_divide(distance, analyses.scev_constant(int, unit)).1.as_i64() == Some(0);
    if !test.is_only_exit && !distance.is_some_and(divides) {
        return None;
    }
    move_before_loop(test.limit, test.counted)?;
    let before = Builder::before(test.counted.preheader()?.terminator()?)?;
    let [end, begin] =
        [test.limit, test.start].map(|pointer| before.cast(Opcode::PtrToInt, pointer, int, ""));
    let steps = before.exact_sdiv(
        before.binary(Opcode::Sub, end, begin, ""),
        int.const_int(unit.into()),
        "hedra.steps",
    );
    Some((test.counter(int, by)?, predicate, steps))
}

/// As in Rust's `chunks_exact`:
/// ```text
/// while (left >= size) left -= size;   =>   for (k = 0; k < left / size; k++)
/// ```
/// Precondition: the size is invariant, and the test comes before the subtraction.
fn chunk_walk(test: &Test) -> Option<(Value, Predicate, Value)> {
    let (size, int) = (test.limit, test.limit.ty());
    let takes_a_chunk = test.next.is_a(Opcode::Sub) && test.next.operands() == [test.cursor, size];
    let is_fixed = !is_inside(size, test.counted);
    if !(takes_a_chunk && is_fixed && test.predicate == Predicate::Uge && !test.is_rotated)
        || int.int_bits()? < 64
    {
        return None;
    }
    Some((test.counter(int, 1)?, Predicate::Ult, count_chunks(test, size, false)?))
}

/// As in Rust's `chunks`. An iteration whose body runs again took a full chunk, so all that advances by the chunk may
/// advance by `size`.
/// ```text
/// while (left != 0) { c = min(left, size); ..; left -= c; p += c; }
///   =>   for (k = 0; k < ceil(left / size); k++) { c = min(left, size); ..; left -= size; p += size; }
/// ```
/// Precondition: the header makes the test, and what advances is used only after it and in the loop.
fn ragged_chunk_walk(analyses: &Analyses, test: &Test) -> Option<(Value, Predicate, Value)> {
    let (counted, int) = (test.counted, test.limit.ty());
    let chunk = test
        .next
        .operand(1)
        .filter(|_| test.next.is_a(Opcode::Sub) && test.next.operand(0) == Some(test.cursor))?;
    let size = match chunk.intrinsic_name().filter(|name| name == "llvm.umin").map(|_| chunk.arguments())?[..]
    {
        [left, size] | [size, left] if left == test.cursor => size,
        _ => return None,
    };
    let ends_at_zero = test.predicate == Predicate::Ne && test.limit.is_null() && !test.is_rotated;
    let branch = counted.header().terminator()?;
    let tests_first = branch.condition().is_some_and(|it| it.operands() == [test.cursor, test.limit]);
    if !(ends_at_zero && tests_first) || is_inside(size, counted) || int.int_bits()? < 64 {
        return None;
    }
    let (latch, body) =
        (*counted.latches().first()?, branch.successors().into_iter().find(|&it| counted.contains(it))?);
    let advancing = advancing_by(analyses, counted, chunk);
    // After the last chunk these overshoot, which nothing but the old test may see.
    let is_in_body = |user: Value| {
        user.block()
            .is_some_and(|it| it != counted.header() && counted.contains(it) && analyses.dominates(body, it))
    };
    let is_unseen =
        |user: Value| is_in_body(user) || (Some(user) == branch.condition() && user.users() == [branch]);
    advancing.iter().flat_map(|(phi, _)| phi.users()).all(is_unseen).then_some(())?;
    let builder = Builder::before(latch.terminator()?)?;
    for (phi, next) in advancing {
        let full = builder.insert(next.clone_instruction()?, "hedra.next");
        full.replace_operand(chunk, size);
        full.drop_poison_flags();
        phi.replace_operand(next, full);
    }
    Some((test.counter(int, 1)?, Predicate::Ult, count_chunks(test, size, true)?))
}

/// The phis of the header that move on by `amount` in each iteration, with their next values.
fn advancing_by(analyses: &Analyses, counted: Loop, amount: Value) -> Vec<(Value, Value)> {
    let advances = |phi: Value| {
        let next = phi.incoming_from(*counted.latches().first()?)?;
        let is_step =
            matches!(next.opcode()?, Opcode::Add | Opcode::Sub) || analyses.gep_offset(next).is_some();
        (is_step && next.operands() == [phi, amount]).then_some((phi, next))
    };
    counted.header().phis().into_iter().filter_map(advances).collect()
}

/// How many chunks there are at the start of the loop. Those of size zero never end.
fn count_chunks(test: &Test, size: Value, with_rest: bool) -> Option<Value> {
    let (before, int) = (Builder::before(test.counted.preheader()?.terminator()?)?, size.ty());
    // `chunks_exact` first cuts off what would be left over, by a remainder that cannot leave the nest.
    let total = match (test.start.opcode(), &test.start.operands()[..]) {
        (Some(Opcode::Sub), &[all, rest])
            if rest.is_a(Opcode::URem) && rest.operands() == [all, size] && !with_rest =>
        {
            all
        }
        _ => test.start,
    };
    let size = before.freeze(size, "");
    let divisor = before.intrinsic("llvm.umax", &[int], &[size, int.const_int(1)], "")?;
    let is_zero = |value| before.icmp(Predicate::Eq, value, int.zero(), "");
    let count = |dividend, extra| {
        let chunks = before.binary(
            Opcode::Add,
            before.binary(Opcode::UDiv, dividend, divisor, ""),
            int.const_int(extra),
            "",
        );
        before.select(is_zero(size), int.const_int(-1), chunks, "")
    };
    if !with_rest {
        return Some(count(total, 0));
    }
    let last = before.binary(Opcode::Sub, total, int.const_int(1), "");
    Some(before.select(is_zero(total), int.zero(), count(last, 1), "hedra.chunks"))
}

impl Test {
    /// A counter from zero, as the test sees it.
    fn counter(&self, int: Type, step: i64) -> Option<Value> {
        Some(new_counter(self.counted, int, step)?[usize::from(self.is_rotated)])
    }
}

//! Gives loops that test a pointer, or what is left of a slice, a test of a plain counter.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Predicate, Type, Value};

use super::exits::ordinary_exit;
use super::predicates::{given, swapped};
use super::{fresh_nests, is_inside, is_pure};

/// Says whether the function changed. Its control flow does not.
pub fn count_iterations(analyses: &Analyses) -> bool {
    let mut changed = false;
    for nest in fresh_nests(analyses) {
        for counted in nest.blocks().into_iter().filter_map(|block| analyses.loop_headed_by(block)) {
            changed |= recount(analyses, nest, counted).is_some();
        }
    }
    changed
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
}

fn recount(analyses: &Analyses, nest: Loop, counted: Loop) -> Option<()> {
    let branch = ordinary_exit(analyses, counted)?.terminator().filter(|end| end.is_a(Opcode::Br))?;
    let comparison = branch.condition().filter(|it| it.is_a(Opcode::ICmp))?;
    let stays_if = counted.contains(*branch.successors().first()?);
    let predicate = given(comparison.predicate()?, stays_if);
    let ([latch], preheader) = (<[_; 1]>::try_from(counted.latches()).ok()?, counted.preheader()?);
    let test_of = |cursor: Value, side: usize, predicate| {
        let (tested, limit) = (comparison.operand(side)?, comparison.operand(1 - side)?);
        let (start, next) = (cursor.incoming_from(preheader)?, cursor.incoming_from(latch)?);
        let test = Test { counted, cursor, predicate, limit, start, next, is_rotated: tested == next };
        ((tested == cursor || tested == next) && is_fixed_in(limit, counted)).then_some(test)
    };
    let mut phis = counted.header().phis().into_iter();
    let test =
        phis.find_map(|phi| test_of(phi, 0, predicate).or_else(|| test_of(phi, 1, swapped(predicate))))?;
    let (counter, predicate, limit) = pointer_walk(analyses, &test).or_else(|| chunk_walk(nest, &test))?;
    branch.set_operand(
        0,
        Builder::before(branch)?.icmp(given(predicate, stays_if), counter, limit, "hedra.more"),
    );
    Some(())
}

/// Whether `value` is computed before the loop, or could be.
fn is_fixed_in(value: Value, counted: Loop) -> bool {
    !is_inside(value, counted)
        || (is_pure(value) && !value.operands().into_iter().any(|it| is_inside(it, counted)))
}

/// `for (p = begin; p != end; ++p)`, or `p < end`: a pointer that stays in bounds cannot wrap or miss its end.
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
    // A walk that would miss its end is undefined, unless a side exit stops it first.
    let distance = analyses.scev_minus(analyses.scev(test.limit)?, analyses.scev(test.start)?);
    let divides =
        |distance| analyses.scev_divide(distance, analyses.scev_constant(int, unit)).1.as_i64() == Some(0);
    if test.counted.exiting_blocks().len() > 1 && !distance.is_some_and(divides) {
        return None;
    }
    let entering = test.counted.preheader()?.terminator()?;
    if is_inside(test.limit, test.counted) {
        test.limit.move_before(entering);
    }
    let before = Builder::before(entering)?;
    let [end, begin] =
        [test.limit, test.start].map(|pointer| before.cast(Opcode::PtrToInt, pointer, int, ""));
    let steps = before.exact_sdiv(
        before.binary(Opcode::Sub, end, begin, ""),
        int.const_int(unit.into()),
        "hedra.steps",
    );
    Some((new_counter(test, int, by)?, predicate, steps))
}

/// `while (left >= size) left -= size`, as in Rust's `chunks_exact`, runs `left / size` times.
fn chunk_walk(nest: Loop, test: &Test) -> Option<(Value, Predicate, Value)> {
    let (size, int) = (test.limit, test.limit.ty());
    let takes_a_chunk = test.next.is_a(Opcode::Sub) && test.next.operands() == [test.cursor, size];
    let is_fixed = !is_inside(size, nest) && !is_inside(test.start, nest);
    if !(takes_a_chunk && is_fixed && test.predicate == Predicate::Uge && !test.is_rotated)
        || int.int_bits()? < 64
    {
        return None;
    }
    let before = Builder::before(nest.preheader()?.terminator()?)?;
    let size = before.freeze(size, "");
    let divisor = before.intrinsic("llvm.umax", &[int], &[size, int.const_int(1)], "")?;
    let is_endless = before.icmp(Predicate::Eq, size, int.zero(), "");
    let chunks = before.select(
        is_endless,
        int.const_int(-1),
        before.binary(Opcode::UDiv, test.start, divisor, ""),
        "",
    );
    Some((new_counter(test, int, 1)?, Predicate::Ult, before.conceal(chunks, "hedra.chunks")))
}

/// A counter from zero, as the test sees it.
fn new_counter(test: &Test, int: Type, step: i64) -> Option<Value> {
    let header = test.counted.header();
    let counter = Builder::before(header.first_instruction()?)?.phi(int, "hedra.counter");
    let next = Builder::before(header.first_non_phi()?)?.add_nsw(counter, int.const_int(step.into()), "");
    for from in header.predecessors() {
        counter.add_incoming(if test.counted.contains(from) { next } else { int.zero() }, from);
    }
    Some(if test.is_rotated { next } else { counter })
}

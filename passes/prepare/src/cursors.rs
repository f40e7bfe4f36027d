//! Turns pointers that walk through arrays into subscripts.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Type, Value};

use crate::{is_inside, is_pure};

/// Gives a step of its own to each phi that inner loops advance by the same amount each time.
/// ```text
/// for (i..) for (j = 0; j < n; j++) *c++ = 0;   =>   for (i..; c += max(n, 0)) for (j = 0, p = c; j < n; j++) *p++ = 0;
/// ```
/// Precondition: scalar evolution shows that the phi's next value less its own is invariant.
pub(crate) fn close_carried_steps(analyses: &Analyses, outer: Loop) -> usize {
    let phis = outer.header().phis().into_iter().filter(|_| !outer.children().is_empty());
    phis.filter_map(|phi| close_step(analyses, outer, phi)).count()
}

fn close_step(analyses: &Analyses, outer: Loop, phi: Value) -> Option<()> {
    let own = analyses.scev(phi).filter(|it| it.as_unknown() == Some(phi))?;
    let [latch] = outer.latches().try_into().ok()?;
    let next = analyses.scev_at(phi.incoming_from(latch)?, Some(outer))?;
    let step = analyses.scev_minus(next, own).filter(|&step| analyses.is_loop_invariant(step, outer))?;
    let step = analyses.expand(step, outer.preheader()?.terminator()?)?;
    let builder = Builder::before(latch.terminator()?)?;
    let next = if phi.ty().is_pointer() {
        builder.gep(builder.context().int_type(8), phi, &[step], "hedra.next")
    } else {
        builder.binary(Opcode::Add, phi, step, "hedra.next")
    };
    analyses.forget(outer);
    phi.set_operand(phi.incoming().iter().position(|&(_, from)| from == latch)?, next);
    Some(())
}

/// Replaces each pointer that the loop advances by a fixed step with a subscript of its first value. A row's pointer
/// can then be recognized as an entry of its table, and addresses keep the no-wrap flags of their starts.
/// ```text
/// for (p = a; ..; p += s) *p = 0;   =>   for (k = 0; ..; k++) a[k * s] = 0;
/// ```
/// Precondition: the step is invariant. The new arithmetic wraps as the old did.
pub(crate) fn subscript_cursors(analyses: &Analyses, counted: Loop) -> usize {
    let mut counter = None;
    let pointers = counted.header().phis().into_iter().filter(|phi| phi.ty().is_pointer());
    pointers.filter_map(|cursor| subscript(analyses, counted, cursor, &mut counter)).count()
}

fn subscript(analyses: &Analyses, counted: Loop, cursor: Value, counter: &mut Option<Value>) -> Option<()> {
    let [latch] = counted.latches().try_into().ok()?;
    let (start, next) = (cursor.incoming_from(counted.preheader()?)?, cursor.incoming_from(latch)?);
    let step = analyses.gep_offset(next).filter(|step| step.base == cursor)?;
    let int = analyses.function().module().pointer_sized_int();
    let (items, bytes) = match (step.constant, &step.scaled[..]) {
        (bytes @ (..0 | 1..), []) => (int.const_int(bytes.signum().into()), bytes.unsigned_abs()),
        (0, &[(items, bytes @ 1..)]) if is_fixed_in(items, counted) => (items, bytes.unsigned_abs()),
        _ => return None,
    };
    (cursor.ty() == int.context().pointer_type()).then_some(())?;
    move_before_loop(items, counted)?;
    if counter.is_none() {
        *counter = new_counter(counted, int, 1).map(|[counter, _]| counter);
    }
    let builder = Builder::before(counted.header().first_non_phi()?)?;
    let index = builder.binary(Opcode::Mul, (*counter)?, builder.sext_or_trunc(items, int, ""), "");
    let item = int.context().int_type(8).array(bytes);
    cursor.replace_all_uses_with(builder.gep(item, start, &[index], &cursor.name()));
    cursor.erase();
    Some(())
}

/// Whether `value` is computed before the loop, or could be.
pub(crate) fn is_fixed_in(value: Value, counted: Loop) -> bool {
    !is_inside(value, counted)
        || (is_pure(value) && !value.operands().into_iter().any(|it| is_inside(it, counted)))
}

/// Hoists the computation of a value for which `is_fixed_in` holds.
pub(crate) fn move_before_loop(value: Value, counted: Loop) -> Option<()> {
    if is_inside(value, counted) {
        value.move_before(counted.preheader()?.terminator()?);
        value.drop_position_facts();
    }
    Some(())
}

/// A counter from zero, and its next value.
pub(crate) fn new_counter(counted: Loop, int: Type, step: i64) -> Option<[Value; 2]> {
    let header = counted.header();
    let counter = Builder::before(header.first_instruction()?)?.phi(int, "hedra.counter");
    let next = Builder::before(header.first_non_phi()?)?.add_nsw(counter, int.const_int(step.into()), "");
    for from in header.predecessors() {
        counter.add_incoming(if counted.contains(from) { next } else { int.zero() }, from);
    }
    Some([counter, next])
}

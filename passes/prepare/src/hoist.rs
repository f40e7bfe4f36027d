//! Moves invariant integers and pointers before their nest, where they can be parameters.
//!
//! Unlike LLVM's LICM, this moves nothing part of the way and promotes no memory to scalars: both would
//! make perfect nests imperfect.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Predicate, Value};

use crate::temporaries::hoist_temporaries;
use crate::{
    Rewrite, Tally, declares_alias_scope, fresh_nests, instructions_in, is_inside, is_pure, is_unchanged_by,
    writers_in,
};

/// The control flow does not change.
pub fn hoist_invariants(analyses: &Analyses) -> Tally {
    let mut tally = Tally::default();
    for nest in fresh_nests(analyses) {
        tally.add(Rewrite::AliasScope, forget_alias_scopes(nest));
        tally.add(Rewrite::ComplexHelper, free_complex_helpers(nest));
        tally.add(Rewrite::Clamp, straighten_clamps(nest));
        hoist(analyses, nest, &mut tally);
        tally.add(Rewrite::LocalAssumption, forget_assumptions(nest));
        tally.add(Rewrite::Temporary, hoist_allocations(analyses, nest));
    }
    tally
}

/// From the inside out, so that an allocation can leave several loops.
fn hoist_allocations(analyses: &Analyses, of: Loop) -> usize {
    let inner: usize = of.children().into_iter().map(|child| hoist_allocations(analyses, child)).sum();
    inner + hoist_temporaries(analyses, of)
}

/// The scopes of inlined `restrict` arguments hold within one call, so nothing may use them across iterations.
/// To drop facts needs no precondition.
fn forget_alias_scopes(nest: Loop) -> usize {
    let (declarations, others): (Vec<_>, Vec<_>) =
        instructions_in(nest).into_iter().partition(|&it| declares_alias_scope(it));
    for instruction in others.into_iter().filter(|_| !declarations.is_empty()) {
        instruction.set_metadata("alias.scope", None);
        instruction.set_metadata("noalias", None);
    }
    declarations.into_iter().map(Value::erase).count()
}

/// Drops `llvm.assume` calls in the nest. They tell the model nothing, and would count as uses of each row's pointer.
fn forget_assumptions(nest: Loop) -> usize {
    let is_local = |call: &Value| {
        call.intrinsic_name().as_deref() == Some("llvm.assume")
            && call.operands().into_iter().any(|it| is_inside(it, nest))
    };
    instructions_in(nest).into_iter().filter(is_local).map(Value::erase).count()
}

/// Rewrites what LLVM makes of a clamp, so that it reads nothing negative as unsigned. This holds for all values.
/// ```text
/// x < 0 ? 0 : umin(x, high)   =>   umin(smax(x, 0), freeze(high))
/// ```
fn straighten_clamps(nest: Loop) -> usize {
    let straighten = |select: Value| {
        let [test, low, capped] = select.is_a(Opcode::Select).then(|| select.operands())?.try_into().ok()?;
        let clamped = test.operand(0).filter(|_| test.predicate() == Some(Predicate::Slt))?;
        let is_clamp =
            low.is_null() && test.operand(1) == Some(low) && capped.intrinsic_name()? == "llvm.umin";
        let high = match capped.arguments()[..] {
            [value, high] | [high, value] if is_clamp && value == clamped => high,
            _ => return None,
        };
        let (builder, int) = (Builder::before(select)?, select.ty());
        let floored = builder.intrinsic("llvm.smax", &[int], &[clamped, low], "")?;
        select.replace_all_uses_with(builder.intrinsic(
            "llvm.umin",
            &[int],
            &[floored, builder.freeze(high, "")],
            "",
        )?);
        select.erase();
        Some(())
    };
    instructions_in(nest).into_iter().filter_map(straighten).count()
}

/// Complex products and quotients call these for infinities. Front ends do not say that they are pure.
fn free_complex_helpers(nest: Loop) -> usize {
    const HELPERS: [&str; 6] = ["__mulsc3", "__muldc3", "__mulxc3", "__divsc3", "__divdc3", "__divxc3"];
    let is_helper = |call: &Value| {
        call.called_function()
            .is_some_and(|callee| callee.is_declaration() && HELPERS.contains(&callee.name().as_str()))
            && call.arguments().iter().all(|argument| argument.ty().is_float())
            && call.may_write_memory()
    };
    let calls: Vec<_> = instructions_in(nest).into_iter().filter(is_helper).collect();
    calls.iter().copied().for_each(Value::mark_pure);
    calls.len()
}

/// ```text
/// for (i..) a[i + m->pitch * n] = 0;   =>   t = m->pitch * n; for (i..) a[i + t] = 0;
/// ```
/// Precondition: the operands are computed before the nest, and the instruction is pure. Or it is a load that nothing
/// in the nest may change, and that cannot trap or is sure to run.
fn hoist(analyses: &Analyses, nest: Loop, tally: &mut Tally) {
    let Some(end) = nest.preheader().and_then(|preheader| preheader.terminator()) else { return };
    let header = nest.header().instructions().into_iter();
    let sure_to_run: Vec<_> = header.take_while(|&it| analyses.always_continues(it)).collect();
    let writers = writers_in(nest);
    let is_constant_load = |load: Value| {
        (sure_to_run.contains(&load) || analyses.is_safe_to_load(load, Some(end)))
            && is_unchanged_by(analyses, load, &writers)
    };

    for instruction in analyses.blocks_in_order(nest).into_iter().flat_map(|block| block.instructions()) {
        let is_index = instruction.ty().is_int() || instruction.ty().is_pointer();
        let can_move = is_index
            && !instruction.operands().into_iter().any(|operand| is_inside(operand, nest))
            && if instruction.is_a(Opcode::Load) {
                is_constant_load(instruction)
            } else {
                is_pure(instruction)
            };
        if can_move {
            if !sure_to_run.contains(&instruction) {
                instruction.drop_position_facts();
            }
            instruction.move_before(end);
            tally.add(
                if instruction.is_a(Opcode::Load) { Rewrite::InvariantLoad } else { Rewrite::Invariant },
                1,
            );
        }
    }
}

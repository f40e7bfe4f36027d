//! Periodic borders. `(i + 1) % n` is piecewise affine as long as it goes round only a few times.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::{Analyses, Loop, Scev};
use hedra_llvm::ir::{Opcode, Predicate, Value};
use indexmap::IndexSet;

use crate::exits::LoopTest;
use crate::guard::Guard;
use crate::{instructions_in, is_inside};

/// Enough for `(i + n + 1) % n`.
const MAX_ROUNDS: i64 = 2;

/// The remainders of counters by the limits of their own loops.
pub(crate) fn periodic_subscripts(analyses: &Analyses, nest: Loop) -> Vec<Value> {
    let is_periodic = |remainder: Value| {
        let period = remainder.operand(1).filter(|it| !it.is_constant())?;
        let parts = analyses.scev(remainder.operand(0)?)?.parts();
        let loops: IndexSet<_> = parts.iter().filter_map(|it| it.recurrence_loop()).collect();
        let is_plain = |part: &Scev| match part.recurrence_loop() {
            Some(_) => {
                part.operands().last().and_then(|step| step.as_i64()).is_some_and(|it| it.unsigned_abs() == 1)
            }
            None => part.as_unknown().is_none_or(|it| !is_inside(it, nest) || it.is_a(Opcode::Load)),
        };
        let source = |it: Value| it.pointer_operand().filter(|_| it.is_a(Opcode::Load)).unwrap_or(it);
        let mut limits = loops.into_iter().filter_map(|over| Some(LoopTest::of(analyses, over)?.limit));
        Some(parts.iter().all(is_plain) && limits.any(|limit| source(limit) == source(period)))
    };
    let remainders = instructions_in(nest)
        .into_iter()
        .filter(|it| matches!(it.opcode(), Some(Opcode::URem | Opcode::SRem)));
    remainders.filter(|&it| is_periodic(it) == Some(true)).collect()
}

impl Guard<'_> {
    pub(crate) fn unwind_period(&mut self, remainder: Value) -> Option<()> {
        let facts = self.facts_at(remainder.block()?)?;
        let (dividend, period) = (remainder.operand(0)?, self.invariant(remainder.operand(1)?)?);
        let form = self.exact_form(dividend)?;
        let end = self.fixed(period).scaled(MAX_ROUNDS + 1)?;
        self.require_to_fit(&end, period.ty().int_bits()?, &facts)?;
        self.require_non_negative(&form, &facts)?;
        self.require_non_negative(&end.minus(&form)?.minus(&Polynomial::constant(1))?, &facts)?;
        self.replace(remainder, move |builder| {
            (0..MAX_ROUNDS).fold(dividend, |rest, _| {
                let is_within = builder.icmp(Predicate::Slt, rest, period, "");
                builder.select(is_within, rest, builder.sub_nsw(rest, period, ""), "hedra.wrapped")
            })
        });
        Some(())
    }
}

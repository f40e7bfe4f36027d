//! Inclusive ranges, as Rust's `a..=b` and its reverse: the counter halts at the end and raises a flag, since it
//! might be unable to step past. Where it can, the flag is not needed.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Predicate, Value};

use crate::exits::stay_condition;
use crate::guard::Guard;
use crate::guard::facts::Relation;
use crate::is_inside;
use crate::predicates::{Junction, is_strict};

/// How many instructions deep a step or a flag may be.
const MAX_DEPTH: u32 = 4;

/// The loop `for (counter = ..., flag = 0; !flag && counter <= end; counter += counter < end)`, or its mirror image.
#[derive(Clone, Copy)]
pub(crate) struct InclusiveRange {
    counted: Loop,
    counter: Value,
    flag: Value,
    end: Value,
    /// 1 or -1.
    step: i64,
    is_signed: bool,
}

impl InclusiveRange {
    /// Those of a nest, the outer ones first.
    pub fn all_in(analyses: &Analyses, nest: Loop) -> Vec<Self> {
        let blocks = analyses.blocks_in_order(nest).into_iter();
        blocks.filter_map(|block| Self::of(analyses, analyses.loop_headed_by(block)?)).collect()
    }

    fn of(analyses: &Analyses, counted: Loop) -> Option<Self> {
        let header = counted.header();
        let (condition, _) = stay_condition(counted, header).filter(|&(_, stays_if)| !stays_if)?;
        let (raised, beyond) = match Junction::of(condition, false) {
            Some(Junction { parts, all: true }) => match parts[..] {
                [(beyond, _), (raised, _)] | [(raised, _), (beyond, _)] if beyond.is_a(Opcode::ICmp) => {
                    (raised, Some(beyond))
                }
                _ => return None,
            },
            _ => (condition, None),
        };
        let flag = if raised.is_a(Opcode::Trunc) { raised.operand(0)? } else { raised };
        let test: Vec<_> = [raised, condition].into_iter().chain(beyond).collect();
        // The header is the one block that sees the counter past its end, so nothing else there may use it.
        let only_tests =
            header.instructions().iter().all(|it| it.is_phi() || it.is_terminator() || test.contains(it));
        let body = *header.successors().last()?;
        let is_in_body =
            |user: Value| user.block().is_some_and(|it| it == header || analyses.dominates(body, it));
        let is_private = |it: &Value| it.users().into_iter().all(is_in_body);
        let is_flag = header.phis().contains(&flag) && flag.incoming_from(counted.preheader()?)?.is_null();
        if !(is_flag && only_tests && test.iter().chain([&flag]).all(is_private)) {
            return None;
        }
        let ranges = header
            .phis()
            .into_iter()
            .filter(is_private)
            .filter_map(|it| Self::tested_by(beyond, counted, it, flag));
        ranges.into_iter().find(|range| range.steps_until_end() == Some(true))
    }

    /// The range whose test for being past the end is `beyond`. For an unsigned counter that goes down to 1, that is a
    /// test for zero, and for one that goes down to 0 there is none.
    fn tested_by(beyond: Option<Value>, counted: Loop, counter: Value, flag: Value) -> Option<Self> {
        let int = Some(counter.ty()).filter(|ty| ty.is_int())?;
        let (end, step, is_signed) = match beyond.map(|it| Relation::of(it, false)) {
            None => (int.zero(), -1, false),
            Some(relation) => match relation? {
                Relation { lesser, predicate: Predicate::Ne, greater }
                    if lesser == counter && greater.is_null() =>
                {
                    (int.const_int(1), -1, false)
                }
                Relation { predicate, .. } if is_strict(predicate) || predicate == Predicate::Eq => {
                    return None;
                }
                Relation { lesser, predicate, greater } if lesser == counter => {
                    (greater, 1, !predicate.is_unsigned())
                }
                Relation { lesser, predicate, greater } if greater == counter => {
                    (lesser, -1, !predicate.is_unsigned())
                }
                _ => return None,
            },
        };
        (!is_inside(end, counted)).then_some(Self { counted, counter, flag, end, step, is_signed })
    }

    fn next(self, phi: Value) -> Option<Value> {
        let [latch] = self.counted.latches().try_into().ok()?;
        phi.incoming_from(latch)
    }

    fn steps_until_end(self) -> Option<bool> {
        let (next, next_flag) = (self.next(self.counter)?, self.next(self.flag)?);
        let behaves = |is_before_end: bool| {
            let known = |value| Iteration { range: self, is_before_end }.value_of(value, MAX_DEPTH);
            let expected =
                if is_before_end { Some(Known::CounterPlus(self.step)) } else { known(self.counter) };
            known(next) == expected && known(next_flag) == Some(Known::Constant((!is_before_end).into()))
        };
        Some(behaves(true) && behaves(false))
    }
}

/// An iteration of a range's body, which is either before the end or at it.
struct Iteration {
    range: InclusiveRange,
    is_before_end: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    /// An `i1` is zero or one.
    Constant(i64),
    CounterPlus(i64),
}

impl Iteration {
    /// LLVM spells the step and the flag in many ways, so they are evaluated and not matched.
    fn value_of(&self, value: Value, depth: u32) -> Option<Known> {
        use Known::{Constant, CounterPlus};
        let InclusiveRange { counter, flag, end, .. } = self.range;
        if value == counter || (value == end && !self.is_before_end && !end.is_constant()) {
            return Some(end.as_int().filter(|_| !self.is_before_end).map_or(CounterPlus(0), Constant));
        }
        if value == flag || value.is_const_int() {
            let constant = if value == flag { 0 } else { value.as_int()? };
            return Some(Constant(if value.ty().int_bits() == Some(1) { -constant } else { constant }));
        }
        let operand = |index| self.value_of(value.operand(index)?, depth.checked_sub(1)?);
        match (value.opcode()?, operand(0), operand(1)) {
            (Opcode::ICmp, ..) => self.compares(value).map(|truth| Constant(truth.into())),
            (Opcode::ZExt | Opcode::Trunc, bit @ Some(Constant(0 | 1)), _) => bit,
            (Opcode::SExt, Some(Constant(bit)), _) if value.operand(0)?.ty().int_bits() == Some(1) => {
                Some(Constant(-bit))
            }
            (Opcode::Select, Some(Constant(bit)), _) => operand(if bit == 0 { 2 } else { 1 }),
            (Opcode::Xor, Some(Constant(left)), Some(Constant(right))) => Some(Constant(left ^ right)),
            (Opcode::Or, Some(Constant(left)), Some(Constant(right))) => Some(Constant(left | right)),
            (Opcode::Add, Some(any), Some(Constant(0))) | (Opcode::Add, Some(Constant(0)), Some(any)) => {
                Some(any)
            }
            (Opcode::Add, Some(CounterPlus(0)), Some(Constant(step)))
            | (Opcode::Add, Some(Constant(step)), Some(CounterPlus(0))) => Some(CounterPlus(step)),
            (Opcode::Call, Some(minuend), Some(Constant(1))) if self.saturates(value) => {
                Some(if self.is_before_end { CounterPlus(-1) } else { minuend })
            }
            _ => None,
        }
    }

    /// Whether this subtracts from a counter that halts at zero, and halts there too.
    fn saturates(&self, call: Value) -> bool {
        let InclusiveRange { counter, end, step, is_signed, .. } = self.range;
        call.intrinsic_name().as_deref() == Some("llvm.usub.sat")
            && call.operand(0) == Some(counter)
            && (end.is_null() && step < 0 && !is_signed)
    }

    fn compares(&self, comparison: Value) -> Option<bool> {
        let InclusiveRange { counter, end, step, is_signed, .. } = self.range;
        let sides = if step > 0 { (counter, end) } else { (end, counter) };
        let says_before = |Relation { lesser, predicate, greater }| match predicate {
            Predicate::Ne => (lesser, greater) == sides || (greater, lesser) == sides,
            _ => (lesser, greater) == sides && is_strict(predicate) && predicate.is_unsigned() != is_signed,
        };
        let before = [true, false]
            .into_iter()
            .find(|&truth| Relation::of(comparison, truth).is_some_and(says_before))?;
        Some(before == self.is_before_end)
    }
}

impl Guard<'_> {
    /// Requires that the counter can step past its end, and has it do so. It is then tested as signed.
    pub(crate) fn step_past_end(&mut self, range: InclusiveRange) -> Option<()> {
        let InclusiveRange { counted, counter, flag, end, step, is_signed } = range;
        let (preheader, int) = (counted.preheader()?, counter.ty());
        let facts = self.facts_at(preheader)?;
        let (first, last) = (self.exact_form(counter.incoming_from(preheader)?)?, self.exact_form(end)?);
        self.require_to_fit(&last.clone().plus(&Polynomial::constant(step))?, int.int_bits()?, &facts)?;
        if !is_signed {
            self.require_non_negative(&first, &facts)?;
            self.require_non_negative(&last, &facts)?;
        }
        let (low, high, beyond) =
            if step > 0 { (first, last, Predicate::Sgt) } else { (last, first, Predicate::Slt) };
        self.confine(counter, counted.depth(), &low, &high)?;

        let (branch, latch) = (counted.header().terminator()?, *counted.latches().first()?);
        let position = counter.incoming().iter().position(|&(_, from)| from == latch)?;
        self.substitute(flag, flag.ty().zero());
        self.edit(branch, move |builder| branch.set_operand(0, builder.icmp(beyond, counter, end, "")));
        self.edit(latch.terminator()?, move |builder| {
            counter.set_operand(position, builder.add_nsw(counter, int.const_int(step.into()), ""));
        });
        Some(())
    }
}

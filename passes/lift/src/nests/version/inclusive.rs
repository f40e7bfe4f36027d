//! Inclusive ranges, as Rust's `a..=b`: the counter halts at the end and raises a flag, since it might be unable
//! to step past. Where it can, the flag is not needed.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Opcode, Predicate, Value};

use super::guard::Guard;
use crate::nests::is_inside;
use crate::nests::predicates::{given, swapped};
use crate::polynomial::Polynomial;

/// How many instructions deep a step or a flag may be.
const MAX_DEPTH: u32 = 4;

/// The loop `for (counter = ..., flag = 0; !(flag || counter > end); counter = next)`.
pub(super) struct InclusiveRange {
    counted: Loop,
    counter: Value,
    /// `counter + (counter < end)`.
    next: Value,
    flag: Value,
    end: Value,
    is_signed: bool,
}

impl InclusiveRange {
    /// Those of a nest.
    pub fn all_in(analyses: &Analyses, nest: Loop) -> Vec<Self> {
        nest.blocks().into_iter().filter_map(|block| Self::of(analyses.loop_headed_by(block)?)).collect()
    }

    fn of(counted: Loop) -> Option<Self> {
        let header = counted.header();
        let branch = header
            .terminator()
            .filter(|end| end.successors().first().is_some_and(|&to| !counted.contains(to)))?;
        let (raised, beyond) = either(branch.condition()?)?;
        let flag = if raised.is_a(Opcode::Trunc) { raised.operand(0)? } else { raised };
        let (end, counter, is_signed) = less_than(beyond)?;
        let ([latch], preheader) = (<[_; 1]>::try_from(counted.latches()).ok()?, counted.preheader()?);
        let (next, next_flag) = (counter.incoming_from(latch)?, flag.incoming_from(latch)?);

        let step = |is_before_end, value| {
            Iteration { counter, flag, end, is_signed, is_before_end }.value_of(value, MAX_DEPTH)
        };
        let steps_until_end = [true, false].into_iter().all(|is_before_end| {
            step(is_before_end, next) == Some(Known::CounterPlus(is_before_end.into()))
                && step(is_before_end, next_flag) == Some(Known::Constant((!is_before_end).into()))
        });
        let is_private = next.users() == [counter]
            && [counter, flag, raised, beyond]
                .iter()
                .all(|it| it.users().into_iter().all(|user| is_inside(user, counted)));
        let is_range = [counter, flag].iter().all(|phi| phi.block() == Some(header))
            && flag.incoming_from(preheader)?.is_null()
            && !is_inside(end, counted)
            && header_only_tests(counted, &[raised, beyond, branch.condition()?, branch]);
        (steps_until_end && is_private && is_range).then_some(Self {
            counted,
            counter,
            next,
            flag,
            end,
            is_signed,
        })
    }
}

/// An iteration of a range's body, which is either before the end or at it.
struct Iteration {
    counter: Value,
    flag: Value,
    end: Value,
    is_signed: bool,
    is_before_end: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    /// Zero or one.
    Constant(u8),
    CounterPlus(u8),
}

impl Iteration {
    /// LLVM spells the step and the flag in many ways, so they are evaluated and not matched.
    fn value_of(&self, value: Value, depth: u32) -> Option<Known> {
        use Known::{Constant, CounterPlus};
        if value == self.counter {
            return Some(CounterPlus(0));
        }
        if value == self.flag || value.is_const_int() {
            let is_one = value == value.ty().const_int(1);
            return (value == self.flag || is_one || value.is_null()).then_some(Constant(is_one.into()));
        }
        let operand = |index| self.value_of(value.operand(index)?, depth.checked_sub(1)?);
        match (value.opcode()?, operand(0), operand(1)) {
            (Opcode::ICmp, ..) => self.compares(value).map(|truth| Constant(truth.into())),
            (Opcode::ZExt | Opcode::Trunc, bit @ Some(Constant(_)), _) => bit,
            (Opcode::Select, Some(Constant(bit)), _) => operand(2 - usize::from(bit)),
            (Opcode::Xor, Some(Constant(left)), Some(Constant(right))) => Some(Constant(left ^ right)),
            (Opcode::Or, Some(Constant(left)), Some(Constant(right))) => Some(Constant(left | right)),
            (Opcode::Add, Some(CounterPlus(0)), Some(Constant(bit)))
            | (Opcode::Add, Some(Constant(bit)), Some(CounterPlus(0))) => Some(CounterPlus(bit)),
            _ => None,
        }
    }

    fn compares(&self, comparison: Value) -> Option<bool> {
        let predicate = match comparison.operands()[..] {
            [left, right] if (left, right) == (self.counter, self.end) => comparison.predicate()?,
            [left, right] if (right, left) == (self.counter, self.end) => swapped(comparison.predicate()?),
            _ => return None,
        };
        let less = if self.is_signed { Predicate::Slt } else { Predicate::Ult };
        let says_before = |predicate| predicate == less || predicate == Predicate::Ne;
        [true, false]
            .into_iter()
            .find(|&truth| says_before(given(predicate, truth)))
            .map(|truth| truth == self.is_before_end)
    }
}

/// The header is the one block that sees the counter past its end, so nothing else there may use it.
fn header_only_tests(counted: Loop, test: &[Value]) -> bool {
    counted.header().instructions().iter().all(|it| it.is_phi() || test.contains(it))
}

fn either(condition: Value) -> Option<(Value, Value)> {
    match (condition.opcode()?, &condition.operands()[..]) {
        (Opcode::Select, &[first, always, second]) if always.as_int() == Some(-1) => Some((first, second)),
        (Opcode::Or, &[first, second]) if first.is_a(Opcode::ICmp) => Some((second, first)),
        (Opcode::Or, &[first, second]) => Some((first, second)),
        _ => None,
    }
}

/// The lesser and the greater side of a strict comparison, and whether it is signed.
fn less_than(comparison: Value) -> Option<(Value, Value, bool)> {
    let (predicate, left, right) = (comparison.predicate()?, comparison.operand(0)?, comparison.operand(1)?);
    [(predicate, left, right), (swapped(predicate), right, left)].into_iter().find_map(
        |(predicate, lesser, greater)| {
            matches!(predicate, Predicate::Slt | Predicate::Ult).then_some((
                lesser,
                greater,
                predicate == Predicate::Slt,
            ))
        },
    )
}

impl Guard<'_> {
    /// Requires that each counter can step past its end, and has it do so.
    pub(super) fn step_past_ends(&mut self, ranges: &[InclusiveRange]) -> Option<()> {
        for &InclusiveRange { counted, counter, next, flag, end, is_signed } in ranges {
            // The counter of a range around this one is at most that one's end.
            if !ranges.iter().any(|outer| outer.counter == end && outer.is_signed == is_signed) {
                let facts = self.facts_at(counted.preheader()?)?;
                let end_form = self.exact_form(end)?;
                self.require_to_fit(
                    &end_form.clone().plus(&Polynomial::constant(1))?,
                    end.ty().int_bits()?,
                    &facts,
                )?;
                if !is_signed {
                    self.require_non_negative(&end_form, &facts)?;
                }
            }
            self.substitute(flag, flag.ty().zero());
            self.replace(next, move |builder| builder.add_nsw(counter, counter.ty().const_int(1), ""));
        }
        Some(())
    }
}

//! Finds the form of one instruction from those of its operands.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};

use super::Guard;
use super::bounds::Interval;
use super::forms::{Form, Need};
use crate::exits::step_of;

pub(crate) fn read_form(guard: &mut Guard, value: Value) -> Option<Form> {
    let depth = guard.analyses.loop_of(value.block()?)?.depth();
    let mut reader = Reader { guard, value, depth, needs: Vec::new() };
    reader.read().map(|polynomial| Form { polynomial, needs: reader.needs })
}

/// Whether this is `x / n`, give or take a constant.
fn is_quotient_by_parameter(value: Value) -> bool {
    let by_constant = value.operand(1).is_some_and(Value::is_constant);
    let quotient = value.operand(0).filter(|_| value.is_a(Opcode::Add) && by_constant).unwrap_or(value);
    quotient.is_a(Opcode::UDiv) && quotient.operand(1).is_some_and(|divisor| !divisor.is_constant())
}

struct Reader<'g, 'a> {
    guard: &'g mut Guard<'a>,
    value: Value,
    /// That of the instruction's loop.
    depth: u32,
    needs: Vec<Need>,
}

impl Reader<'_, '_> {
    fn read(&mut self) -> Option<Polynomial> {
        let value = self.value;
        if let Some([low, high]) = self.guard.row_lengths(value) {
            let (low, high) = (self.guard.fixed(low), self.guard.fixed(high));
            return self.guard.variables.between(self.depth, &low, &high);
        }
        match (value.opcode()?, value.operand(1).and_then(Value::as_int)) {
            (Opcode::Phi, _) => self.phi(),
            (Opcode::Select, _) => self.choice(value, [value.operand(1)?, value.operand(2)?]),
            (Opcode::Call, _) => self.intrinsic(),
            (Opcode::ZExt, _) if value.operand(0)?.ty().int_bits() == Some(1) => self.at_most(1),
            (Opcode::SExt, _) if value.operand(0)?.ty().int_bits() == Some(1) => self.at_most(1)?.scaled(-1),
            (Opcode::ZExt, _) | (Opcode::And, Some(0xffff_ffff)) => self.zero_extension(),
            (Opcode::SExt | Opcode::Trunc, _) => self.operand(0),
            (Opcode::Add, _) => self.operand(0)?.plus(&self.operand(1)?),
            (Opcode::Or, _) if value.is_disjoint_or() => self.operand(0)?.plus(&self.operand(1)?),
            (Opcode::Sub, _) => self.operand(0)?.minus(&self.operand(1)?),
            (Opcode::Xor, Some(-1)) => Polynomial::constant(-1).minus(&self.operand(0)?),
            (Opcode::Mul, _) => self.operand(0)?.times(&self.operand(1)?),
            (Opcode::Shl, Some(shift @ 0..48)) => self.operand(0)?.scaled(1 << shift),
            (Opcode::AShr, Some(shift @ 0..48)) => {
                self.operand(0).and_then(|it| self.guard.variables.quotient(&it, 1 << shift))
            }
            (Opcode::LShr, Some(shift @ 0..48)) => self.quotient(1 << shift),
            (Opcode::UDiv | Opcode::SDiv, Some(divisor @ 1..)) => self.quotient(divisor),
            (Opcode::UDiv, None) => self.quotient_by_parameter(),
            (Opcode::URem | Opcode::SRem, None) => self.remainder(),
            (Opcode::And, Some(mask @ 0..)) => self.at_most(mask),
            (Opcode::URem, Some(divisor @ 1..)) => self.at_most(divisor - 1),
            _ => None,
        }
    }

    fn used(&mut self, operand: Value) -> Option<Polynomial> {
        self.needs.push(Need::Exact(operand));
        self.guard.form(operand)
    }

    fn operand(&mut self, index: usize) -> Option<Polynomial> {
        self.used(self.value.operand(index)?)
    }

    /// An operand that is read as unsigned.
    fn unsigned(&mut self, index: usize) -> Option<Polynomial> {
        self.operand(index).inspect(|form| self.needs.push(Need::NonNegative(form.clone())))
    }

    fn at_most(&mut self, greatest: i64) -> Option<Polynomial> {
        self.guard.variables.between(self.depth, &Polynomial::default(), &Polynomial::constant(greatest))
    }

    /// A `zext`, or the mask that LLVM makes of `zext(trunc(x))`.
    fn zero_extension(&mut self) -> Option<Polynomial> {
        let narrow = self.unsigned(0)?;
        if let Some(mask) = self.value.operand(1).and_then(Value::as_int) {
            self.needs.push(Need::NonNegative(Polynomial::constant(mask).minus(&narrow)?));
        }
        Some(narrow)
    }

    fn quotient(&mut self, divisor: i64) -> Option<Polynomial> {
        let dividend = self.unsigned(0)?;
        self.guard.variables.quotient(&dividend, divisor)
    }

    fn remainder(&mut self) -> Option<Polynomial> {
        let greatest = self
            .operand(1)?
            .minus(&Polynomial::constant(1))
            .filter(|it| self.guard.variables.is_invariant(it))?;
        self.needs.push(Need::NonNegative(greatest.clone()));
        if self.value.is_a(Opcode::SRem) {
            self.unsigned(0)?;
        }
        self.guard.variables.between(self.depth, &Polynomial::default(), &greatest)
    }

    /// A division by an invariant, as in the number of items of `step_by(n)`.
    fn quotient_by_parameter(&mut self) -> Option<Polynomial> {
        let (dividend, divisor) = (self.unsigned(0)?, self.guard.invariant(self.value.operand(1)?)?);
        let facts = self.guard.facts_at(self.value.block()?)?;
        let (ends, builder) = (self.guard.interval(&dividend, &facts)?, &self.guard.builder);
        let (int, divisor) = (divisor.ty(), builder.freeze(divisor, ""));
        let divisor = builder.intrinsic("llvm.umax", &[int], &[divisor, int.const_int(1)], "")?;
        let divide = |end| builder.binary(Opcode::UDiv, builder.sext_or_trunc(end, int, ""), divisor, "");
        let quotients = [ends.low, ends.high].map(divide);
        self.guard.require_within(ends, int.int_bits()?);
        self.guard.require_that(ends.low, Predicate::Sge, self.guard.wide(0));
        let [low, high] = quotients.map(|it| self.guard.fixed(it));
        self.guard.variables.between(self.depth, &low, &high)
    }

    fn intrinsic(&mut self) -> Option<Polynomial> {
        let (cases, sign) = match self.value.intrinsic_name()?.as_str() {
            "llvm.smin" => ([self.operand(0)?, self.operand(1)?], 1),
            "llvm.smax" => ([self.operand(0)?, self.operand(1)?], -1),
            "llvm.umin" => ([self.unsigned(0)?, self.unsigned(1)?], 1),
            "llvm.umax" => ([self.unsigned(0)?, self.unsigned(1)?], -1),
            "llvm.usub.sat" => ([self.unsigned(0)?.minus(&self.unsigned(1)?)?, Polynomial::default()], -1),
            _ => return None,
        };
        // The last of some chunks may be shorter than the others, but seldom is.
        match self.full_length(&cases).filter(|_| sign == 1) {
            Some(full) => {
                self.needs.push(Need::NonNegative(cases[1 - full].clone().minus(&cases[full])?));
                Some(cases[full].clone())
            }
            None => self.guard.variables.extremum(&cases, sign),
        }
    }

    /// Which of two lengths is that of a full chunk: the invariant one, if the other is the rest of a slice or comes
    /// from a division.
    fn full_length(&self, cases: &[Polynomial; 2]) -> Option<usize> {
        let variables = &self.guard.variables;
        let divides = |index| self.value.operand(index).is_some_and(is_quotient_by_parameter);
        (0..2).find(|&full| {
            let is_unfit = variables.is_rest(&cases[1 - full])
                || (self.value.is_call() && divides(1 - full) && !variables.is_invariant(&cases[1 - full]));
            variables.is_invariant(&cases[full]) && is_unfit
        })
    }

    /// The form of a choice between two `options`, of which `chooser` takes the first if its condition is true. If that
    /// condition is invariant, it is assumed to choose a full length rather than the rest of a slice or zero.
    fn choice(&mut self, chooser: Value, options: [Value; 2]) -> Option<Polynomial> {
        let cases = [self.guard.form(options[0])?, self.guard.form(options[1])?];
        let not_empty =
            || (0..2).find(|&it| options[1 - it].is_null() && self.guard.variables.is_invariant(&cases[it]));
        let likely = self.full_length(&cases).or_else(not_empty);
        match likely.filter(|_| chooser.condition().and_then(|it| self.guard.invariant(it)).is_some()) {
            Some(index) => {
                self.needs.push(Need::Choice(chooser, index == 0));
                self.used(options[index])
            }
            None => self.by_cases(chooser, options).or_else(|| self.one_of(&options)),
        }
    }

    /// Bounds each option under the condition at which it is taken, as for `i == 0 ? n - 1 : i - 1`.
    fn by_cases(&mut self, chooser: Value, options: [Value; 2]) -> Option<Polynomial> {
        let (block, condition) = (chooser.block()?, chooser.condition()?);
        let (facts, mut ends) = (self.guard.facts_at(block)?, Vec::new());
        for (option, truth) in options.into_iter().zip([true, false]) {
            let learnt = self.guard.facts_given(condition, truth, block);
            (!learnt.is_empty()).then_some(())?;
            let form = self.used(option)?;
            let Interval { low, high } = self.guard.interval(&form, &[facts.clone(), learnt].concat())?;
            ends.extend([low, high]);
        }
        let (low, high) = (
            self.guard.extreme("llvm.smin", &[ends[0], ends[2]])?,
            self.guard.extreme("llvm.smax", &[ends[1], ends[3]])?,
        );
        self.within(Interval { low, high })
    }

    /// A new variable with invariant bounds.
    fn within(&mut self, ends: Interval) -> Option<Polynomial> {
        let int = self.value.ty();
        self.guard.require_within(ends, int.int_bits()?);
        let [low, high] =
            [ends.low, ends.high].map(|it| self.guard.fixed(self.guard.builder.sext_or_trunc(it, int, "")));
        self.guard.variables.between(self.depth, &low, &high)
    }

    fn one_of(&mut self, options: &[Value]) -> Option<Polynomial> {
        let cases: Vec<_> = options.iter().map(|&it| self.used(it)).collect::<Option<_>>()?;
        self.guard.variables.one_of(self.depth, &cases)
    }

    fn phi(&mut self) -> Option<Polynomial> {
        let (phi, analyses) = (self.value, self.guard.analyses);
        if let Some(counted) = analyses.loop_headed_by(phi.block()?) {
            return self.counter(counted);
        }
        match self.diamond() {
            Some((branch, options)) => self.choice(branch, options),
            None => self.one_of(&phi.operands()),
        }
    }

    /// The branch that alone decides between the two values of the phi, and those values.
    fn diamond(&self) -> Option<(Value, [Value; 2])> {
        let (join, analyses) = (self.value.block()?, self.guard.analyses);
        let fork = analyses.immediate_dominator(join)?;
        let branch =
            fork.terminator().filter(|end| end.is_a(Opcode::Br) && self.value.operand_count() == 2)?;
        let value_after = |side: Block| {
            let leads_to = |from| match side == join {
                true => from == fork,
                false => side.predecessors() == [fork] && analyses.dominates(side, from),
            };
            Some(self.value.incoming().into_iter().find(|&(_, from)| leads_to(from))?.0)
        };
        let [then, otherwise] = branch.successors().try_into().ok()?;
        Some((branch, [value_after(then)?, value_after(otherwise)?]))
    }

    fn counter(&mut self, counted: Loop) -> Option<Polynomial> {
        let phi = self.value;
        let step = match step_of(self.guard.analyses, phi) {
            Some(step) => Polynomial::constant(step),
            None => {
                let [latch] = counted.latches().try_into().ok()?;
                let next = phi.incoming_from(latch)?;
                let (step, sign) = match (next.opcode()?, &next.operands()[..]) {
                    (Opcode::Add, &[left, right]) if left == phi => (right, 1),
                    (Opcode::Add, &[left, right]) if right == phi => (left, 1),
                    (Opcode::Sub, &[left, right]) if left == phi => (right, -1),
                    _ => return None,
                };
                let step = self.guard.invariant(step)?;
                self.guard.fixed(step).scaled(sign)?
            }
        };
        let start = self.used(phi.incoming_from(counted.preheader()?)?)?;
        step.times(&Polynomial::variable(self.guard.variables.iteration(counted)))?.plus(&start)
    }
}

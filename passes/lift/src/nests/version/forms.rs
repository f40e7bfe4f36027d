//! Reads the integers of a nest as polynomials in invariants and iteration numbers.
//!
//! Integers are read as signed. A form says what an instruction would give if nothing wrapped, and is *exact* once
//! the guard has required that nothing does. What is no polynomial, such as a minimum or a quotient, becomes a
//! variable of which some inequalities are known.

use hedra_llvm::analysis::Loop;
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};
use indexmap::IndexMap;

use super::bounds::Interval;
use super::facts::Fact;
use super::guard::Guard;
use crate::nests::exits::step_of;
use crate::polynomial::Polynomial;

pub(super) enum Variable {
    /// The same throughout the nest. `wide` is frozen, since the nest may not have used a poisoned `value`.
    Fixed { value: Value, wide: Value },
    /// It changes only with the loops of up to this depth.
    Varying { depth: u32, facts: Vec<Fact> },
}

#[derive(Default)]
pub(super) struct Forms {
    pub variables: Vec<Variable>,
    fixed: IndexMap<Value, usize>,
    iterations: IndexMap<Loop, usize>,
    derived: IndexMap<Value, Option<Form>>,
    /// The instructions of which exactness was asked, and whether the guard can ensure it.
    exact: IndexMap<Value, bool>,
}

#[derive(Clone)]
struct Form {
    polynomial: Polynomial,
    needs: Vec<Need>,
}

/// What a form rests on, besides that it fits its type.
#[derive(Clone)]
enum Need {
    Exact(Value),
    NonNegative(Polynomial),
    /// A `select` or a branch on an invariant condition always goes this way.
    Choice(Value, bool),
}

impl Forms {
    /// The variable that is to be eliminated first, unless all are fixed.
    pub fn innermost(&self, polynomial: &Polynomial) -> Option<usize> {
        let varies = |&it: &usize| matches!(self.variables[it], Variable::Varying { .. });
        polynomial.variables().filter(varies).max_by_key(|&it| (self.depth_of(it), it))
    }

    pub fn is_invariant(&self, polynomial: &Polynomial) -> bool {
        self.innermost(polynomial).is_none()
    }

    pub fn depth(&self, polynomial: &Polynomial) -> u32 {
        self.innermost(polynomial).map_or(0, |it| self.depth_of(it))
    }

    fn depth_of(&self, variable: usize) -> u32 {
        match self.variables[variable] {
            Variable::Fixed { .. } => 0,
            Variable::Varying { depth, .. } => depth,
        }
    }

    /// The instructions that never wrap, or extend a negative number.
    pub fn exact(&self) -> impl Iterator<Item = Value> {
        let extends_flag = |it: &Value| it.operand(0).is_some_and(|from| from.ty().int_bits() == Some(1));
        self.exact.iter().filter(move |&(it, &is_exact)| is_exact && !extends_flag(it)).map(|(&it, _)| it)
    }

    /// The variable that counts a loop's iterations from zero.
    pub fn iteration(&mut self, of: Loop) -> usize {
        *self.iterations.entry(of).or_insert_with(|| {
            let own = self.variables.len();
            let facts = vec![vec![Polynomial::variable(own)]];
            self.variables.push(Variable::Varying { depth: of.depth(), facts });
            own
        })
    }

    /// A new variable, of which `describe` tells what is known.
    fn opaque(
        &mut self,
        depth: u32,
        describe: impl FnOnce(&Polynomial) -> Option<Vec<Fact>>,
    ) -> Option<Polynomial> {
        let own = Polynomial::variable(self.variables.len());
        self.variables.push(Variable::Varying { depth, facts: describe(&own)? });
        Some(own)
    }

    fn between(&mut self, depth: u32, low: &Polynomial, high: &Polynomial) -> Option<Polynomial> {
        self.opaque(depth, |own| Some(vec![vec![own.clone().minus(low)?], vec![high.clone().minus(own)?]]))
    }

    fn one_of(&mut self, depth: u32, cases: &[Polynomial]) -> Option<Polynomial> {
        if cases.iter().all(|case| Some(case) == cases.first()) {
            return cases.first().cloned();
        }
        let depth = cases.iter().map(|case| self.depth(case)).fold(depth, u32::max);
        self.opaque(depth, |own| Some(vec![excesses(own, cases, 1)?, excesses(own, cases, -1)?]))
    }

    /// The least of two if `sign` is 1, the greatest if it is -1.
    fn extremum(&mut self, cases: &[Polynomial; 2], sign: i64) -> Option<Polynomial> {
        let depth = self.depth(&cases[0]).max(self.depth(&cases[1]));
        self.opaque(depth, |own| {
            let bounds = excesses(own, cases, -sign)?.into_iter().map(|bound| vec![bound]);
            Some(bounds.chain([excesses(own, cases, sign)?]).collect())
        })
    }

    /// Rounded down.
    fn quotient(&mut self, dividend: &Polynomial, divisor: i64) -> Option<Polynomial> {
        dividend.divided_exactly(divisor).or_else(|| {
            self.opaque(self.depth(dividend), |own| {
                let remainder = dividend.clone().minus(&own.scaled(divisor)?)?;
                Some(vec![vec![Polynomial::constant(divisor - 1).minus(&remainder)?], vec![remainder]])
            })
        })
    }

    /// Whether this is something like what is left of a slice after `i` rows, which no model can hold.
    fn is_rest(&self, polynomial: &Polynomial) -> bool {
        let is_scaled = |it: usize| polynomial.coefficient_of(it).as_constant().is_none();
        polynomial.variables().any(|it| self.depth_of(it) > 0 && is_scaled(it))
    }
}

/// `sign` times what `own` exceeds each of the `cases` by.
fn excesses(own: &Polynomial, cases: &[Polynomial], sign: i64) -> Option<Vec<Polynomial>> {
    cases.iter().map(|case| own.clone().minus(case)?.scaled(sign)).collect()
}

/// Whether this is `x / n`, give or take a constant.
fn is_quotient_by_parameter(value: Value) -> bool {
    let by_constant = value.operand(1).is_some_and(Value::is_constant);
    let quotient = value.operand(0).filter(|_| value.is_a(Opcode::Add) && by_constant).unwrap_or(value);
    quotient.is_a(Opcode::UDiv) && quotient.operand(1).is_some_and(|divisor| !divisor.is_constant())
}

impl Guard<'_> {
    /// The form of `value`, with all that makes it exact required.
    pub(super) fn exact_form(&mut self, value: Value) -> Option<Polynomial> {
        let form = self.form(value)?;
        self.make_exact(value).map(|()| form)
    }

    pub(super) fn form(&mut self, value: Value) -> Option<Polynomial> {
        value.ty().int_bits().filter(|&bits| bits <= 64)?;
        match self.invariant(value) {
            Some(invariant) => Some(self.fixed(invariant)),
            None => Some(self.derived(value)?.polynomial),
        }
    }

    /// The form of an integer that the chain can use.
    pub(super) fn fixed(&mut self, value: Value) -> Polynomial {
        // Sums of greater constants would overflow.
        if let Some(constant) = value.as_int().filter(|it| it.unsigned_abs() < 1 << 48) {
            return Polynomial::constant(constant);
        }
        let wide_type = self.wide(0).ty();
        let Forms { fixed, variables, .. } = &mut self.forms;
        Polynomial::variable(*fixed.entry(value).or_insert_with(|| {
            let wide = self.builder.sext_or_trunc(self.builder.freeze(value, ""), wide_type, "");
            variables.push(Variable::Fixed { value, wide });
            variables.len() - 1
        }))
    }

    /// Computes in the chain an instruction whose operands vary though it does not, as the length of a row's slice.
    pub(super) fn steady(&mut self, value: Value) -> Option<Value> {
        let int = Some(value.ty()).filter(|ty| ty.int_bits().is_some_and(|bits| (2..=64).contains(&bits)))?;
        let form = self.derived(value).filter(|form| self.forms.is_invariant(&form.polynomial))?;
        self.establish(value, &form)?;
        let builder = &self.builder;
        form.polynomial.terms().try_fold(int.zero(), |sum, (monomial, coefficient)| {
            let term = monomial.iter().try_fold(int.const_int(coefficient.into()), |product, &factor| {
                let Variable::Fixed { value, .. } = self.forms.variables[factor] else { return None };
                Some(builder.binary(Opcode::Mul, product, builder.sext_or_trunc(value, int, ""), ""))
            })?;
            Some(builder.binary(Opcode::Add, sum, term, ""))
        })
    }

    /// Takes for granted that a counter stays between two exact forms.
    pub(super) fn confine(
        &mut self,
        counter: Value,
        depth: u32,
        low: &Polynomial,
        high: &Polynomial,
    ) -> Option<()> {
        let polynomial = self.forms.between(depth, low, high)?;
        self.forms.derived.insert(counter, Some(Form { polynomial, needs: Vec::new() }));
        self.forms.exact.insert(counter, true);
        Some(())
    }

    /// Requires that an instruction equal its form wherever it runs.
    pub(super) fn make_exact(&mut self, value: Value) -> Option<()> {
        if self.invariant(value).is_some() {
            return Some(());
        }
        // The facts come first, since those of a loop make its counter exact.
        self.facts_at(value.block()?)?;
        if !self.forms.exact.contains_key(&value) {
            let outcome = self.derived(value).and_then(|form| self.establish(value, &form));
            self.forms.exact.insert(value, outcome.is_some());
        }
        self.forms.exact[&value].then_some(())
    }

    fn establish(&mut self, value: Value, form: &Form) -> Option<()> {
        let facts = self.facts_at(value.block()?)?;
        for need in &form.needs {
            match *need {
                Need::Exact(operand) => self.make_exact(operand)?,
                Need::NonNegative(ref polynomial) => self.require_non_negative(polynomial, &facts)?,
                Need::Choice(chooser, truth) => self.require_choice(chooser, truth)?,
            }
        }
        let can_wrap = matches!(
            value.opcode()?,
            Opcode::Add
                | Opcode::Sub
                | Opcode::Mul
                | Opcode::Shl
                | Opcode::Trunc
                | Opcode::Phi
                | Opcode::Call
        );
        if can_wrap {
            self.require_to_fit(&form.polynomial, value.ty().int_bits()?, &facts)
        } else {
            Some(())
        }
    }

    fn require_choice(&mut self, chooser: Value, truth: bool) -> Option<()> {
        self.require_invariant(chooser.condition()?, truth)?;
        if chooser.is_terminator() {
            self.decide(chooser, truth);
        }
        Some(())
    }

    fn derived(&mut self, value: Value) -> Option<Form> {
        if let Some(known) = self.forms.derived.get(&value) {
            return known.clone();
        }
        self.step()?;
        // A value that depends on itself has no form.
        self.forms.derived.insert(value, None);
        let depth = self.analyses.loop_of(value.block()?)?.depth();
        let mut reader = Reader { guard: self, value, depth, needs: Vec::new() };
        let form = reader.read().map(|polynomial| Form { polynomial, needs: reader.needs });
        self.forms.derived.insert(value, form.clone());
        form
    }
}

/// Finds the form of one instruction from those of its operands.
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
            return self.guard.forms.between(self.depth, &low, &high);
        }
        match (value.opcode()?, value.operand(1).and_then(Value::as_int)) {
            (Opcode::Phi, _) => self.phi(),
            (Opcode::Select, _) => self.choice(value, [value.operand(1)?, value.operand(2)?]),
            (Opcode::Call, _) => self.intrinsic(),
            (Opcode::ZExt, _) if value.operand(0)?.ty().int_bits() == Some(1) => self.at_most(1),
            (Opcode::ZExt, _) | (Opcode::And, Some(0xffff_ffff)) => self.zero_extension(),
            (Opcode::SExt | Opcode::Trunc, _) => self.operand(0),
            (Opcode::Add, _) => self.operand(0)?.plus(&self.operand(1)?),
            (Opcode::Or, _) if value.is_disjoint_or() => self.operand(0)?.plus(&self.operand(1)?),
            (Opcode::Sub, _) => self.operand(0)?.minus(&self.operand(1)?),
            (Opcode::Xor, Some(-1)) => Polynomial::constant(-1).minus(&self.operand(0)?),
            (Opcode::Mul, _) => self.operand(0)?.times(&self.operand(1)?),
            (Opcode::Shl, Some(shift @ 0..48)) => self.operand(0)?.scaled(1 << shift),
            (Opcode::AShr, Some(shift @ 0..48)) => {
                self.operand(0).and_then(|it| self.guard.forms.quotient(&it, 1 << shift))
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
        self.guard.forms.between(self.depth, &Polynomial::default(), &Polynomial::constant(greatest))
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
        self.guard.forms.quotient(&dividend, divisor)
    }

    fn remainder(&mut self) -> Option<Polynomial> {
        let greatest = self
            .operand(1)?
            .minus(&Polynomial::constant(1))
            .filter(|it| self.guard.forms.is_invariant(it))?;
        self.needs.push(Need::NonNegative(greatest.clone()));
        if self.value.is_a(Opcode::SRem) {
            self.unsigned(0)?;
        }
        self.guard.forms.between(self.depth, &Polynomial::default(), &greatest)
    }

    /// As the number of items of `step_by(n)`.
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
        self.guard.forms.between(self.depth, &low, &high)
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
            None => self.guard.forms.extremum(&cases, sign),
        }
    }

    /// Which of two lengths is fixed, if the other is a rest or comes from a division.
    fn full_length(&self, cases: &[Polynomial; 2]) -> Option<usize> {
        let forms = &self.guard.forms;
        let divides = |index| self.value.operand(index).is_some_and(is_quotient_by_parameter);
        (0..2).find(|&full| {
            let is_unfit = forms.is_rest(&cases[1 - full])
                || (self.value.is_call() && divides(1 - full) && !forms.is_invariant(&cases[1 - full]));
            forms.is_invariant(&cases[full]) && is_unfit
        })
    }

    /// What `chooser` makes of the two `options`, the first of which it takes if its condition is true. An invariant
    /// condition is taken to choose a full length rather than a rest or nothing.
    fn choice(&mut self, chooser: Value, options: [Value; 2]) -> Option<Polynomial> {
        let cases = [self.guard.form(options[0])?, self.guard.form(options[1])?];
        let not_empty =
            || (0..2).find(|&it| options[1 - it].is_null() && self.guard.forms.is_invariant(&cases[it]));
        let likely = self.full_length(&cases).or_else(not_empty);
        match likely.filter(|_| chooser.condition().and_then(|it| self.guard.invariant(it)).is_some()) {
            Some(index) => {
                self.needs.push(Need::Choice(chooser, index == 0));
                self.used(options[index])
            }
            None => self.by_cases(chooser, options).or_else(|| self.one_of(&options)),
        }
    }

    /// Bounds each option by what the condition says where it is taken, as that of `i == 0 ? n - 1 : i - 1` does.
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
        self.guard.forms.between(self.depth, &low, &high)
    }

    fn one_of(&mut self, options: &[Value]) -> Option<Polynomial> {
        let cases: Vec<_> = options.iter().map(|&it| self.used(it)).collect::<Option<_>>()?;
        self.guard.forms.one_of(self.depth, &cases)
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
        step.times(&Polynomial::variable(self.guard.forms.iteration(counted)))?.plus(&start)
    }
}

//! Reads the integers of a nest as polynomials in invariants and iteration numbers.
//!
//! Integers are read as signed. A form says what an instruction would give if nothing wrapped, and is *exact* once
//! the guard has required that nothing does.

use hedra_lift::polynomial::Polynomial;
use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexMap;

use super::Guard;
use super::reader::read_form;
use super::variables::Variable;

#[derive(Default)]
pub(crate) struct Forms {
    derived: IndexMap<Value, Option<Form>>,
    /// For each instruction that has been required to be exact, whether the guard can ensure that.
    exact: IndexMap<Value, bool>,
}

#[derive(Clone)]
pub(crate) struct Form {
    pub polynomial: Polynomial,
    pub needs: Vec<Need>,
}

/// What a form rests on, besides that it fits its type.
#[derive(Clone)]
pub(crate) enum Need {
    Exact(Value),
    NonNegative(Polynomial),
    /// A `select` or a branch on an invariant condition always goes this way.
    Choice(Value, bool),
}

impl Forms {
    /// The instructions that never wrap, or extend a negative number.
    pub fn exact(&self) -> impl Iterator<Item = Value> {
        let extends_flag = |it: &Value| it.operand(0).is_some_and(|from| from.ty().int_bits() == Some(1));
        self.exact.iter().filter(move |&(it, &is_exact)| is_exact && !extends_flag(it)).map(|(&it, _)| it)
    }
}

impl Guard<'_> {
    /// The form of `value`, with all that makes it exact required.
    pub(crate) fn exact_form(&mut self, value: Value) -> Option<Polynomial> {
        let form = self.form(value)?;
        self.make_exact(value).map(|()| form)
    }

    pub(crate) fn form(&mut self, value: Value) -> Option<Polynomial> {
        value.ty().int_bits().filter(|&bits| bits <= 64)?;
        match self.invariant(value) {
            Some(invariant) => Some(self.fixed(invariant)),
            None => Some(self.derived(value)?.polynomial),
        }
    }

    /// The form of an invariant integer, which the guard's code can use.
    pub(crate) fn fixed(&mut self, value: Value) -> Polynomial {
        // Sums of greater constants would overflow.
        if let Some(constant) = value.as_int().filter(|it| it.unsigned_abs() < 1 << 48) {
            return Polynomial::constant(constant);
        }
        let wide_type = self.wide(0).ty();
        let widen = || self.builder.sext_or_trunc(self.builder.freeze(value, ""), wide_type, "");
        Polynomial::variable(self.variables.fixed(value, widen))
    }

    /// Computes in the guard an instruction whose operands vary though its value does not, such as the length of a
    /// row's slice.
    pub(crate) fn steady(&mut self, value: Value) -> Option<Value> {
        let int = Some(value.ty()).filter(|ty| ty.int_bits().is_some_and(|bits| (2..=64).contains(&bits)))?;
        let form = self.derived(value).filter(|form| self.variables.is_invariant(&form.polynomial))?;
        self.establish(value, &form)?;
        let builder = &self.builder;
        form.polynomial.terms().try_fold(int.zero(), |sum, (monomial, coefficient)| {
            let term = monomial.iter().try_fold(int.const_int(coefficient.into()), |product, &factor| {
                let Variable::Fixed { value, .. } = self.variables.all[factor] else { return None };
                Some(builder.binary(Opcode::Mul, product, builder.sext_or_trunc(value, int, ""), ""))
            })?;
            Some(builder.binary(Opcode::Add, sum, term, ""))
        })
    }

    /// Takes for granted that a counter stays between two exact forms.
    pub(crate) fn confine(
        &mut self,
        counter: Value,
        depth: u32,
        low: &Polynomial,
        high: &Polynomial,
    ) -> Option<()> {
        let polynomial = self.variables.between(depth, low, high)?;
        self.forms.derived.insert(counter, Some(Form { polynomial, needs: Vec::new() }));
        self.forms.exact.insert(counter, true);
        Some(())
    }

    /// Requires that an instruction equal its form wherever it runs.
    pub(crate) fn make_exact(&mut self, value: Value) -> Option<()> {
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
        let form = read_form(self, value);
        self.forms.derived.insert(value, form.clone());
        form
    }
}

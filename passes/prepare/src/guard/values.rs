//! Assumptions about the values of invariants, and the use of those values in the nest.

use hedra_llvm::ir::{Opcode, Predicate, Value};

use super::Guard;
use crate::{instructions_in, is_inside, is_pure};

/// How many instructions before the nest may lie between an assumed value and its use.
const MAX_DEPTH: usize = 8;

impl Guard<'_> {
    pub(crate) fn require_equal(&mut self, value: Value, likely: Value) -> Option<()> {
        let (own, likely) = (self.invariant(value)?, self.invariant(likely)?);
        let frozen = |it: Value| if it.is_constant() { it } else { self.builder.freeze(it, "") };
        self.require_that(frozen(own), Predicate::Eq, frozen(likely));
        self.assumed.insert(value, Some(likely));
        self.substitute(value, likely);
        Some(())
    }

    pub(crate) fn require_multiple(&mut self, value: Value, of: Value) -> Option<()> {
        let unit = self.assumed.get(&of).copied().flatten().or_else(|| self.invariant(of))?;
        let product = self.multiple_of(Some(unit), value, 0)?;
        self.assumed.insert(value, Some(product));
        self.substitute(value, product);
        Some(())
    }

    /// `most` squared must fit the type of the factors.
    pub(crate) fn require_small_product(&mut self, factors: &[Value], most: u64) -> Option<()> {
        for &factor in factors {
            let frozen = self.invariant(factor).map(|it| self.builder.freeze(it, ""))?;
            (factor.ty().int_bits()? > 2 * most.ilog2()).then_some(())?;
            self.require_that(frozen, Predicate::Ule, factor.ty().const_int(most.into()));
            self.bounded.insert(factor, frozen);
        }
        let product = self.product_of(factors).filter(|_| factors.len() <= 2)?;
        self.require_that(product, Predicate::Ule, product.ty().const_int(most.into()));
        Some(())
    }

    /// The product of factors that were required to be small.
    pub(crate) fn product_of(&self, factors: &[Value]) -> Option<Value> {
        let checked = factors.iter().map(|factor| self.bounded.get(factor).copied());
        checked.reduce(|all, next| Some(self.builder.binary(Opcode::Mul, all?, next?, "")))?
    }

    /// Has the nest go by the assumed values also in what was computed from them before it.
    pub(crate) fn restate_inputs(&mut self) {
        if self.assumed.is_empty() {
            return;
        }
        for input in instructions_in(self.nest).into_iter().flat_map(Value::operands) {
            if !is_inside(input, self.nest)
                && let Some(new) = self.restated(input, MAX_DEPTH)
            {
                self.substitute(input, new);
            }
        }
    }

    /// `None` unless `value` is computed from an assumed one. The copy has equal operands, so it keeps its flags.
    fn restated(&mut self, value: Value, depth: usize) -> Option<Value> {
        if let Some(&known) = self.assumed.get(&value) {
            return known;
        }
        (depth > 0 && value.is_instruction() && is_pure(value)).then_some(())?;
        let operands: Vec<_> = value.operands().into_iter().map(|it| self.restated(it, depth - 1)).collect();
        let copy =
            operands.iter().any(Option::is_some).then(|| value.clone_instruction()).flatten().map(|copy| {
                let changed = operands.iter().enumerate().filter_map(|(index, new)| Some((index, (*new)?)));
                changed.for_each(|(index, new)| copy.set_operand(index, new));
                self.builder.insert(copy, &value.name())
            });
        self.assumed.insert(value, copy);
        copy
    }
}

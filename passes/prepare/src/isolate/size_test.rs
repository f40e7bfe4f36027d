//! Has the caller make the private function's size test, so that small nests pay for no call, and constant sizes fold.
//!
//! The test only chooses between two correct versions. So it may be weaker than the private function's, or see stale
//! values, as long as it neither traps nor branches on poison.

use std::collections::HashMap;
use std::iter::successors;

use hedra_ir::private::is_size_test;
use hedra_llvm::ir::{Block, Builder, Function, Opcode, Predicate, Value};

use crate::predicates::Junction;

/// How many operations, one on the result of the other, a size may take.
const MAX_DEPTH: usize = 24;

/// How much of a test is copied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// The comparisons of single sizes with constants. They turn most small nests away, and leave behind no value that
    /// LLVM could reuse in the user's loops. There, a size that was widened early loses the facts that its guards give.
    Bounds,
    /// All of it, unless that is no more than its bounds.
    Whole,
}

/// Writes the test of `private`, to which the caller passes `arguments`. `None` if the caller can make no part of it.
pub(super) fn copy_size_test(
    builder: &Builder,
    private: Function,
    arguments: &[Value],
    extent: Extent,
) -> Option<Value> {
    let branches = private.blocks().into_iter().filter_map(Block::terminator).filter(|&it| is_size_test(it));
    let values = private.arguments().into_iter().zip(arguments.iter().copied().map(Some)).collect();
    let mut copier = TestCopier { builder, values, extent, exceeds_bounds: false };
    let before = builder.block().instructions().len();
    let tests: Option<Vec<_>> =
        branches.map(|branch| copier.weakened(branch.condition()?, true, MAX_DEPTH)).collect();
    let any = tests.and_then(|all| all.into_iter().reduce(|a, b| builder.binary(Opcode::Or, a, b, "")));
    let test = any
        .filter(|_| extent == Extent::Bounds || copier.exceeds_bounds)
        .map(|it| builder.freeze(it, "hedra.is_large"));
    for copied in builder.block().instructions().split_off(before).into_iter().rev() {
        if Some(copied) != test && copied.users().is_empty() {
            copied.erase();
        }
    }
    test
}

/// Keeps LLVM from copying the block where a failed `test` and a call that declines meet.
///
/// LLVM would thread the call's edge past the tests that guard the user's loops, such as `n > 0`. Those would no longer
/// dominate the loops, which it would then compile worse. It copies no call of `llvm.is.constant`, and folds both these
/// and their assumption away: at once if the test is constant, and else just before the vectorizer.
pub(super) fn keep_in_one_piece(builder: &Builder, test: Value) -> Option<Value> {
    let is_constant = |it: Value| builder.intrinsic("llvm.is.constant", &[it.ty()], &[it], "");
    let wide = builder.zext_or_trunc(test, test.ty().context().int_type(8), "");
    let always = builder.icmp(Predicate::Eq, is_constant(test)?, is_constant(wide)?, "");
    builder.intrinsic("llvm.assume", &[], &[always], "")
}

struct TestCopier<'a> {
    builder: &'a Builder,
    /// The caller's value for each of the private function's, if it can have one.
    values: HashMap<Value, Option<Value>>,
    extent: Extent,
    exceeds_bounds: bool,
}

impl TestCopier<'_> {
    /// A condition that holds whenever `condition` has this `truth`. `None` stands for true.
    fn weakened(&mut self, condition: Value, truth: bool, depth: usize) -> Option<Value> {
        let depth = depth.checked_sub(1)?;
        let Some(Junction { parts, all }) = Junction::of(condition, truth) else {
            let copy = self.bound(condition, depth).or_else(|| {
                let copy = (self.extent == Extent::Whole).then(|| self.exact(condition, depth))?;
                self.exceeds_bounds |= copy.is_some();
                copy
            });
            return copy.map(|it| if truth { it } else { self.builder.not(it, "") });
        };
        let parts = parts.into_iter().map(|(part, truth)| self.weakened(part, truth, depth));
        let parts: Vec<_> = if all { parts.flatten().collect() } else { parts.collect::<Option<_>>()? };
        let opcode = if all { Opcode::And } else { Opcode::Or };
        parts.into_iter().reduce(|a, b| self.builder.binary(opcode, a, b, ""))
    }

    /// Copies a signed comparison of one size with a constant, in the size's own type.
    fn bound(&mut self, condition: Value, depth: usize) -> Option<Value> {
        use Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt};
        let predicate = condition.predicate().filter(|it| [Eq, Ne, Sge, Sgt, Sle, Slt].contains(it))?;
        let is_same = |it: &Value| it.is_a(Opcode::SExt) || it.is_a(Opcode::Freeze);
        let size = successors(condition.operand(0), |it| it.operand(0).filter(|_| is_same(it))).last()?;
        let limit = condition.operand(1)?.as_int()?;
        let narrow = size.ty().const_int(limit.into());
        (narrow.as_int() == Some(limit) && (size.opcode().is_none() || size.is_a(Opcode::Load)))
            .then_some(())?;
        Some(self.builder.icmp(predicate, self.exact(size, depth)?, narrow, ""))
    }

    fn exact(&mut self, value: Value, depth: usize) -> Option<Value> {
        if let Some(&known) = self.values.get(&value) {
            return known;
        }
        let copy = if value.is_constant() { Some(value) } else { self.copy(value, depth.checked_sub(1)?) };
        self.values.insert(value, copy);
        copy
    }

    fn copy(&mut self, value: Value, depth: usize) -> Option<Value> {
        if value.is_phi() || value.is_a(Opcode::Alloca) || value.has_side_effects() {
            return None;
        }
        let operands: Vec<_> =
            value.operands().into_iter().map(|it| self.exact(it, depth)).collect::<Option<_>>()?;
        // One `freeze` of the whole test does for all, and hides less from LLVM's folding.
        if value.is_a(Opcode::Freeze) {
            return operands.first().copied();
        }
        let copy = self.builder.insert(value.clone_instruction()?, "");
        operands.into_iter().enumerate().for_each(|(index, operand)| copy.set_operand(index, operand));
        copy.drop_position_facts();
        copy.set_debug_location(self.builder.debug_location());
        // This holds of a load only if its address is dereferenceable.
        copy.is_speculatable().then_some(copy)
    }
}

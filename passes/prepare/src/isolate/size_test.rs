//! Has the caller make the private function's size test, so that small nests pay for no call, and constant sizes fold.
//!
//! The test only chooses between two correct versions. So it may be weaker than the private function's, or see stale
//! values, as long as it neither traps nor branches on poison.

use std::iter::successors;

use hashbrown::HashMap;
use hedra_ir::private::is_size_test;
use hedra_llvm::ir::{Block, Builder, Function, Opcode, Predicate, Value};

use crate::predicates::Junction;

/// How many operations, one on the result of the other, a size may take.
const MAX_DEPTH: usize = 24;

/// A condition in the private function.
#[derive(Clone)]
pub(super) enum SizeTest {
    /// A value with the truth that it must have.
    Single(Value, bool),
    All(Vec<SizeTest>),
    Any(Vec<SizeTest>),
}

impl SizeTest {
    const TRUE: Self = Self::All(Vec::new());

    /// The test of `private`, in the stages in which the caller makes it. Each gets a branch.
    ///
    /// All but the last only compare a size with a constant. So most small nests are turned away by one instruction, which
    /// leaves behind no value that LLVM could reuse in the user's loops. There, a size that was widened early loses the
    /// facts that its guards give.
    pub fn stages(private: Function) -> Vec<Self> {
        let branches =
            private.blocks().into_iter().filter_map(Block::terminator).filter(|&it| is_size_test(it));
        let of = |branch: Value| branch.condition().map_or(Self::TRUE, |it| Self::of(it, true, MAX_DEPTH));
        let whole = Self::Any(branches.map(of).collect());
        let mut stages = whole.bounds().conjuncts();
        stages.sort_by_key(Self::only_asks_for_an_iteration);
        stages.push(whole.beyond_bounds());
        stages
    }

    fn conjuncts(self) -> Vec<Self> {
        match self {
            Self::All(parts) => parts.into_iter().flat_map(Self::conjuncts).collect(),
            Self::Any(parts) if parts.len() == 1 => parts.into_iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }

    /// Such a bound seldom fails.
    fn only_asks_for_an_iteration(&self) -> bool {
        let Self::Single(condition, _) = self else { return false };
        matches!(Bound::of(*condition).and_then(|it| it.limit.as_int()), Some(0 | 1))
    }

    fn of(condition: Value, truth: bool, depth: usize) -> Self {
        let Some(depth) = depth.checked_sub(1) else { return Self::TRUE };
        let Some(Junction { parts, all }) = Junction::of(condition, truth) else {
            return Self::Single(condition, truth);
        };
        let parts = parts.into_iter().map(|(part, truth)| Self::of(part, truth, depth)).collect();
        if all { Self::All(parts) } else { Self::Any(parts) }
    }

    fn bounds(&self) -> Self {
        match self {
            Self::Single(condition, _) if Bound::of(*condition).is_none() => Self::TRUE,
            Self::Single(..) => self.clone(),
            Self::All(parts) => Self::All(parts.iter().map(Self::bounds).collect()),
            Self::Any(parts) => Self::Any(parts.iter().map(Self::bounds).collect()),
        }
    }

    fn beyond_bounds(&self) -> Self {
        match self {
            _ if self.has_only_bounds() => Self::TRUE,
            Self::All(parts) => Self::All(parts.iter().map(Self::beyond_bounds).collect()),
            Self::Any(parts) if parts.len() == 1 => parts[0].beyond_bounds(),
            _ => self.clone(),
        }
    }

    fn has_only_bounds(&self) -> bool {
        match self {
            Self::Single(condition, _) => Bound::of(*condition).is_some(),
            Self::All(parts) | Self::Any(parts) => parts.iter().all(Self::has_only_bounds),
        }
    }

    /// Writes as much of it as the caller can, who passes `arguments` to `private`. `None` if that is nothing.
    pub fn write(&self, builder: &Builder, private: Function, arguments: &[Value]) -> Option<Value> {
        let values = private.arguments().into_iter().zip(arguments.iter().copied().map(Some)).collect();
        let before = builder.block().instructions().len();
        let test = TestCopier { builder, values }.weakened(self).and_then(|it| frozen(builder, it));
        for copied in builder.block().instructions().split_off(before).into_iter().rev() {
            if Some(copied) != test && copied.users().is_empty() {
                copied.erase();
            }
        }
        test
    }
}

/// `freeze test`, in a form that LLVM cannot move. It would move a plain `freeze` up to the sizes, which would then take
/// more registers in the user's loops. Neither of the intrinsics leaves any code, and a constant test still folds.
fn frozen(builder: &Builder, test: Value) -> Option<Value> {
    if test.is_well_defined() {
        test.set_name("hedra.is_large");
        return Some(test);
    }
    let (types, no) = ([test.ty()], test.ty().zero());
    let is_constant = |value| builder.intrinsic("llvm.is.constant", &types, &[value], "");
    let opaque = builder.freeze(builder.intrinsic("llvm.expect", &types, &[test, no], "")?, "");
    // The constant itself may be poison.
    let is_true = is_constant(builder.select(test, no, opaque, ""))?;
    Some(builder.select(is_constant(test)?, is_true, opaque, "hedra.is_large"))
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

/// A signed comparison of one size with a constant, in the size's own type.
struct Bound {
    predicate: Predicate,
    size: Value,
    limit: Value,
}

impl Bound {
    fn of(condition: Value) -> Option<Self> {
        use Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt};
        let predicate = condition.predicate().filter(|it| [Eq, Ne, Sge, Sgt, Sle, Slt].contains(it))?;
        let is_same = |it: &Value| it.is_a(Opcode::SExt) || it.is_a(Opcode::Freeze);
        let size = successors(condition.operand(0), |it| it.operand(0).filter(|_| is_same(it))).last()?;
        let wide = condition.operand(1)?.as_int()?;
        let limit = size.ty().const_int(wide.into());
        let is_plain = size.opcode().is_none() || size.is_a(Opcode::Load);
        (is_plain && limit.as_int() == Some(wide)).then_some(Self { predicate, size, limit })
    }
}

struct TestCopier<'a> {
    builder: &'a Builder,
    /// The caller's value for each of the private function's, if it can have one.
    values: HashMap<Value, Option<Value>>,
}

impl TestCopier<'_> {
    /// A condition that holds whenever `test` does. `None` stands for true.
    fn weakened(&mut self, test: &SizeTest) -> Option<Value> {
        let (opcode, parts): (_, Vec<_>) = match test {
            SizeTest::All(parts) => (Opcode::And, parts.iter().filter_map(|it| self.weakened(it)).collect()),
            SizeTest::Any(parts) => {
                (Opcode::Or, parts.iter().map(|it| self.weakened(it)).collect::<Option<_>>()?)
            }
            &SizeTest::Single(condition, truth) => {
                let copy = match Bound::of(condition) {
                    Some(it) => {
                        self.builder.icmp(it.predicate, self.exact(it.size, MAX_DEPTH)?, it.limit, "")
                    }
                    None => self.exact(condition, MAX_DEPTH)?,
                };
                return Some(if truth { copy } else { self.builder.not(copy, "") });
            }
        };
        parts.into_iter().reduce(|a, b| self.builder.binary(opcode, a, b, ""))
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

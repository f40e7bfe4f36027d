//! Strides that are known only at run time, and that are nearly always 1.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};
use indexmap::IndexSet;

use super::guard::Guard;
use crate::nests::exits::LoopTest;
use crate::nests::{is_inside, loops_in};

/// How many sums and casts are looked through.
const MAX_DEPTH: usize = 6;

/// The parameters that scale a counter in a condition, as in a padded convolution's `y * stride + dy < height`.
/// One that bounds a loop is a size instead.
pub(super) fn tested_strides(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    let loops = loops_in(analyses, nest);
    let sizes: Vec<_> = loops.filter_map(|counted| Some(LoopTest::of(analyses, counted)?.limit)).collect();
    let stays =
        |block: Block| analyses.loop_of(block).is_some_and(|it| !it.exiting_blocks().contains(&block));
    let branches = nest.blocks().into_iter().filter(|&block| stays(block));
    let conditions = branches.filter_map(|block| block.terminator()?.condition());
    let is_linear = |it: Value| {
        use Opcode::{Add, And, ICmp, Or, SExt, Select, Sub, ZExt};
        it.ty().is_int() && matches!(it.opcode(), Some(Add | And | ICmp | Or | SExt | Select | Sub | ZExt))
    };
    let parameter = |product: Value| {
        let (inside, outside): (Vec<_>, Vec<_>) =
            product.operands().into_iter().partition(|&it| is_inside(it, nest));
        let is_counter = inside.iter().all(|&it| it.is_phi() || it.operand(0).is_some_and(Value::is_phi));
        outside.into_iter().find(|it| is_counter && inside.len() == 1 && !it.is_constant())
    };
    let products = leaves(conditions, |it| is_inside(it, nest) && is_linear(it))
        .into_iter()
        .filter(|it| it.is_a(Opcode::Mul));
    products.filter_map(parameter).filter(|stride| !sizes.contains(stride)).collect()
}

/// Where the operands of `roots` end, if those that `is_inner` accepts are followed.
pub(super) fn leaves(
    roots: impl Iterator<Item = Value>,
    is_inner: impl Fn(Value) -> bool,
) -> IndexSet<Value> {
    let expand = |it: Value| if is_inner(it) { it.operands() } else { vec![it] };
    (0..MAX_DEPTH).fold(roots.collect(), |level: IndexSet<_>, _| level.into_iter().flat_map(expand).collect())
}

impl Guard<'_> {
    pub(super) fn assume_unit_strides(&mut self, strides: &IndexSet<Value>) {
        for &stride in strides {
            let one = stride.ty().const_int(1);
            self.require_that(self.builder.freeze(stride, ""), Predicate::Eq, one);
            self.substitute(stride, one);
        }
    }
}

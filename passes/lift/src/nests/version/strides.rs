//! Strides that are known only at run time, and that nearly always have a plain form.

use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Opcode, Predicate, Value};
use indexmap::{IndexMap, IndexSet};

use super::guard::Guard;
use crate::nests::exits::LoopTest;
use crate::nests::{instructions_in, is_inside};

/// How many sums and casts are looked through.
const MAX_DEPTH: usize = 6;

/// The parameters that scale a counter in a condition, as in a padded convolution's `y * stride + dy < height`.
/// One that bounds a loop is a size instead.
pub(super) fn tested_strides(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    let loops = nest.blocks().into_iter().filter_map(|block| analyses.loop_headed_by(block));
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

/// The indices that divide a sum of byte strides by the element size, as Fortran's array descriptors need.
pub(super) fn descriptor_indices(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
    let is_scaled_back = |shift: Value| {
        let element_size =
            shift.operand(1).and_then(Value::as_int).and_then(|by| 1_i64.checked_shl(by.try_into().ok()?));
        let restores = |user| {
            analyses.gep_offset(user).is_some_and(|gep| {
                gep.scaled.iter().any(|&(index, scale)| index == shift && Some(scale) == element_size)
            })
        };
        shift.users().into_iter().all(restores)
    };
    let divides_products = |shift: Value| terms(shift).iter().all(|term| term.is_a(Opcode::Mul));
    instructions_in(nest)
        .into_iter()
        .filter(|&it| it.is_a(Opcode::AShr) && is_scaled_back(it) && divides_products(it))
        .collect()
}

/// The summands of what `shift` divides.
fn terms(shift: Value) -> Vec<Value> {
    let mut terms: Vec<_> = shift.operand(0).into_iter().collect();
    for _ in 0..MAX_DEPTH {
        terms = terms
            .into_iter()
            .flat_map(|it| if it.is_a(Opcode::Add) { it.operands() } else { vec![it] })
            .collect();
    }
    terms
}

/// Where the operands of `roots` end, if those that `is_inner` accepts are followed.
fn leaves(roots: impl Iterator<Item = Value>, is_inner: impl Fn(Value) -> bool) -> IndexSet<Value> {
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

    /// Requires each byte stride of an array to be a multiple of the one before, and the first of the element size.
    pub(super) fn nest_descriptor_strides(&mut self, indices: &IndexSet<Value>) -> Option<()> {
        let function = self.nest.header().function();
        let order: IndexSet<_> =
            function.blocks().into_iter().flat_map(|block| block.instructions()).collect();
        let mut indices: Vec<_> = indices.iter().map(|&shift| (shift, terms(shift))).collect();
        indices.sort_by_key(|(_, terms)| std::cmp::Reverse(terms.len()));

        let mut in_elements = IndexMap::new();
        for (shift, terms) in indices {
            let mut factors: Vec<_> =
                terms.into_iter().map(|term| self.stride_and_index(term)).collect::<Option<_>>()?;
            // A descriptor is read from its first dimension to its last.
            factors.sort_by_key(|(stride, _)| order.get_index_of(stride));
            let (bits, mut previous) = (shift.operand(1)?, shift.ty().const_int(1));
            for (stride, _) in &mut factors {
                if !in_elements.contains_key(&(*stride, bits)) {
                    in_elements.insert((*stride, bits), self.multiple_of(previous, *stride, bits)?);
                }
                previous = in_elements[&(*stride, bits)];
                *stride = previous;
            }
            self.replace(shift, move |builder: &Builder| {
                let products =
                    factors.iter().map(|&(stride, index)| builder.binary(Opcode::Mul, stride, index, ""));
                products.fold(shift.ty().zero(), |sum, next| builder.binary(Opcode::Add, sum, next, ""))
            });
        }
        if !in_elements.is_empty() {
            self.assume_contiguous_columns();
        }
        Some(())
    }

    fn stride_and_index(&mut self, product: Value) -> Option<(Value, Value)> {
        let (left, right) = (product.operand(0)?, product.operand(1)?);
        [(left, right), (right, left)].into_iter().find(|&(stride, _)| self.invariant(stride).is_some())
    }

    /// `stride >> bits`, written as a product with `previous`.
    fn multiple_of(&mut self, previous: Value, stride: Value, bits: Value) -> Option<Value> {
        let stride = self.invariant(stride)?;
        let (builder, int) = (&self.builder, stride.ty());
        let bytes = builder.freeze(stride, "");
        let divisor = builder.intrinsic("llvm.umax", &[int], &[previous, int.const_int(1)], "")?;
        let extent = builder.binary(Opcode::UDiv, builder.binary(Opcode::LShr, bytes, bits, ""), divisor, "");
        let elements = builder.binary(Opcode::Mul, previous, builder.conceal(extent, "hedra.extent"), "");
        self.require_that(self.builder.binary(Opcode::Shl, elements, bits, ""), Predicate::Eq, bytes);
        Some(elements)
    }

    /// flang chooses in the nest between two versions of the inner loops, by whether the first strides are one
    /// element. This makes that choice before the nest.
    fn assume_contiguous_columns(&mut self) {
        for branch in self.nest.blocks().into_iter().filter_map(|block| block.terminator()) {
            let Some(condition) = branch.condition().filter(|_| branch.is_a(Opcode::Br)) else { continue };
            let is_size = |it: Value| it.as_int().is_some_and(|size| size > 1 && size.count_ones() == 1);
            let tests_stride =
                |it: &Value| it.predicate() == Some(Predicate::Eq) && it.operand(1).is_some_and(is_size);
            let is_choice =
                leaves([condition].into_iter(), |it| it.is_a(Opcode::And)).iter().all(tests_stride);
            if is_choice && self.require_invariant(condition, true).is_some() {
                self.decide(branch, true);
            }
        }
    }
}

//! Strides in bytes, as Fortran's array descriptors have them. Nearly always the first is one element, and each other
//! a multiple of the one before.

use hedra_lift::detect::without_constants;
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Builder, Opcode, Predicate, Value};
use indexmap::{IndexMap, IndexSet};

use crate::conceal::conceal;
use crate::guard::Guard;
use crate::predicates::conjuncts;
use crate::{instructions_in, is_inside};

/// How many sums are looked through.
const MAX_DEPTH: usize = 6;

/// A load or a store whose address has such strides.
pub(crate) struct Strided {
    access: Value,
    /// The logarithm of the element size.
    shift: u32,
    /// The parts of the address: sums of products, in bytes or divided by the element size.
    offsets: Vec<Value>,
    /// Whether the rest of the address goes by elements, so that the first stride is not among these.
    has_first_subscript: bool,
}

impl Strided {
    pub fn all_in(analyses: &Analyses, nest: Loop) -> Vec<Self> {
        instructions_in(nest).into_iter().filter_map(|it| Self::of(analyses, nest, it)).collect()
    }

    fn of(analyses: &Analyses, nest: Loop, access: Value) -> Option<Self> {
        let size = element_size(analyses, access)?;
        let shift = size.checked_ilog2().filter(|&shift| shift > 0 && size == 1 << shift)?;
        let mut found = Self { access, shift, offsets: Vec::new(), has_first_subscript: false };
        let mut pointer = access.pointer_operand()?;
        while let Some(step) = analyses.gep_offset(pointer).filter(|_| is_inside(pointer, nest)) {
            for (index, scale) in step.scaled {
                let divides = index.is_a(Opcode::AShr) && index.operand(1)?.as_int() == Some(shift.into());
                let is_in_bytes = if divides { scale == size } else { scale == 1 };
                let is_wide = index.ty() == analyses.function().module().pointer_sized_int();
                if is_in_bytes
                    && is_wide
                    && is_inside(index, nest)
                    && terms(index).into_iter().all(is_by_parameter)
                    && (divides || !terms(index).into_iter().all(|it| is_in_whole_elements(it, shift)))
                {
                    found.offsets.push(index);
                } else {
                    found.has_first_subscript = true;
                }
            }
            pointer = step.base;
        }
        // A section such as `a(i, :)` has lost its first subscript to the base.
        found.has_first_subscript |=
            found.offsets.iter().any(|it| it.is_a(Opcode::AShr)) || analyses.gep_offset(pointer).is_some();
        (!found.offsets.is_empty()).then_some(found)
    }
}

/// An access may be to one field of its element, as to the real part of a complex number.
fn element_size(analyses: &Analyses, access: Value) -> Option<i64> {
    let bytes = |access: Value| access.accessed_type().and_then(|_| analyses.element_size(access))?.as_i64();
    // Neighbouring bytes are more likely pixels than the fields of one element.
    let own = bytes(access).filter(|&own| own > 1)?;
    let (element, _) = without_constants(analyses, access.pointer_operand()?)?;
    let Some(step) = analyses.gep_offset(element) else { return Some(own) };
    if let Some(scale) = step.scaled.iter().map(|&(_, scale)| scale).min().filter(|&scale| scale > 1) {
        return Some(scale);
    }
    let end = |user: Value| match analyses.gep_offset(user) {
        Some(field) if field.scaled.is_empty() => {
            user.users().into_iter().filter_map(bytes).max()?.checked_add(field.constant)
        }
        _ => bytes(user),
    };
    element.users().into_iter().filter_map(end).max().max(Some(own))
}

fn is_by_parameter(product: Value) -> bool {
    product.is_a(Opcode::Mul) && !product.operands().into_iter().any(Value::is_constant)
}

/// Whether a factor is plainly a number of elements, as the stride of a section of an explicit-shape array is.
fn is_in_whole_elements(product: Value, shift: u32) -> bool {
    let shifts = |factor: &Value| {
        factor.is_a(Opcode::Shl) && factor.operand(1).and_then(Value::as_int) >= Some(shift.into())
    };
    product.operands().iter().any(shifts)
}

/// The summands of an offset, in bytes.
fn terms(offset: Value) -> Vec<Value> {
    let mut terms = vec![offset.operand(0).filter(|_| offset.is_a(Opcode::AShr)).unwrap_or(offset)];
    for _ in 0..MAX_DEPTH {
        terms = terms
            .into_iter()
            .flat_map(|it| if it.is_a(Opcode::Add) { it.operands() } else { vec![it] })
            .collect();
    }
    terms
}

/// Whether flang chooses by this between two versions of some loops: are the first strides one element?
fn tests_contiguity(condition: Value) -> bool {
    let is_size = |it: Value| it.as_int().is_some_and(|size| size > 1 && size.count_ones() == 1);
    let tests_stride =
        |it: &Value| it.predicate() == Some(Predicate::Eq) && it.operand(1).is_some_and(is_size);
    conjuncts(condition, true).iter().all(|(part, truth)| *truth && tests_stride(part))
}

impl Guard<'_> {
    pub(crate) fn nest_byte_strides(&mut self, accesses: &[Strided]) -> Option<()> {
        let function = self.nest.header().function();
        let order: IndexSet<_> =
            function.blocks().into_iter().flat_map(|block| block.instructions()).collect();
        let mut live: Vec<_> =
            accesses.iter().filter(|it| it.access.block().is_some_and(|it| !self.is_cut_off(it))).collect();
        live.sort_by_cached_key(|it| {
            std::cmp::Reverse((it.offsets.iter().flat_map(|&it| terms(it)).count(), it.has_first_subscript))
        });

        let (mut in_elements, mut rebuilt) = (IndexMap::new(), IndexSet::new());
        for strided in live {
            let products = strided.offsets.iter().flat_map(|&it| terms(it));
            let mut strides: Vec<_> =
                products.map(|it| Some(self.stride_and_index(it)?.0)).collect::<Option<_>>()?;
            // A descriptor is read from its first dimension to its last.
            strides.sort_by_key(|stride| order.get_index_of(stride));
            let mut previous = strided.has_first_subscript.then(|| strides[0].ty().const_int(1));
            for stride in strides {
                if !in_elements.contains_key(&(stride, strided.shift)) {
                    in_elements
                        .insert((stride, strided.shift), self.multiple_of(previous, stride, strided.shift)?);
                }
                previous = Some(in_elements[&(stride, strided.shift)]);
            }
            for &offset in strided.offsets.iter().filter(|&&it| rebuilt.insert(it)) {
                let factors = terms(offset).into_iter().map(|it| self.stride_and_index(it));
                let factors = factors
                    .map(|it| it.map(|(stride, index)| (in_elements[&(stride, strided.shift)], index)));
                let factors = factors.collect::<Option<_>>()?;
                self.rebuild_offset(offset, factors, strided.shift);
            }
        }
        Some(())
    }

    /// The quotient of an `ashr` differs from the new one in its top bits, which an address loses again.
    fn rebuild_offset(&mut self, offset: Value, factors: Vec<(Value, Value)>, shift: u32) {
        let is_in_bytes = !offset.is_a(Opcode::AShr);
        let restores = |user| {
            self.analyses.gep_offset(user).is_some_and(|gep| gep.scaled.contains(&(offset, 1 << shift)))
        };
        if is_in_bytes || offset.users().into_iter().all(restores) {
            self.replace(offset, move |builder: &Builder| {
                let products =
                    factors.iter().map(|&(stride, index)| builder.binary(Opcode::Mul, stride, index, ""));
                let sum =
                    products.fold(offset.ty().zero(), |sum, next| builder.binary(Opcode::Add, sum, next, ""));
                builder.binary(
                    Opcode::Shl,
                    sum,
                    offset.ty().const_int(if is_in_bytes { shift.into() } else { 0 }),
                    "",
                )
            });
        }
    }

    fn stride_and_index(&mut self, product: Value) -> Option<(Value, Value)> {
        let (left, right) = (product.operand(0)?, product.operand(1)?);
        [(left, right), (right, left)].into_iter().find(|&(stride, _)| self.invariant(stride).is_some())
    }

    /// `stride >> shift`, written as a product with `previous`. It is 1 if there is none.
    pub(crate) fn multiple_of(
        &mut self,
        previous: Option<Value>,
        stride: Value,
        shift: u32,
    ) -> Option<Value> {
        let stride = self.invariant(stride)?;
        let (builder, int) = (&self.builder, stride.ty());
        let (bytes, shift, mut elements) =
            (builder.freeze(stride, ""), int.const_int(shift.into()), int.const_int(1));
        if let Some(previous) = previous {
            let divisor = builder.intrinsic("llvm.umax", &[int], &[previous, elements], "")?;
            let extent =
                builder.binary(Opcode::UDiv, builder.binary(Opcode::LShr, bytes, shift, ""), divisor, "");
            elements = builder.binary(Opcode::Mul, previous, conceal(builder, extent, "hedra.extent"), "");
        }
        self.require_that(self.builder.binary(Opcode::Shl, elements, shift, ""), Predicate::Eq, bytes);
        Some(elements)
    }

    /// Makes flang's choices before the nest.
    pub(crate) fn assume_contiguous_columns(&mut self) {
        for branch in self.instructions().into_iter().filter(|it| it.is_a(Opcode::Br)) {
            let is_live = branch.block().is_some_and(|block| !self.is_cut_off(block));
            let condition = branch.condition().filter(|&it| is_live && tests_contiguity(it));
            if condition.and_then(|it| self.require_invariant(it, true)).is_some() {
                self.decide(branch, true);
            }
        }
    }
}

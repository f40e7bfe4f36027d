//! Strides that are known only at run time, and that are nearly always 1, or equal to another.

use hedra_lift::detect::split_constant_factor;
use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Block, Opcode, Predicate, Value};
use indexmap::{IndexMap, IndexSet};

use super::guard::Guard;
use crate::exits::LoopTest;
use crate::{instructions_in, is_inside, loops_in};

/// How many sums and casts are looked through.
const MAX_DEPTH: usize = 6;

/// The parameters that no model can hold unless they have these values.
pub(super) fn likely_strides(analyses: &Analyses, nest: Loop) -> IndexMap<Value, Value> {
    let accesses = instructions_in(nest).into_iter().filter(|it| it.accessed_type().is_some());
    let (accesses, steps): (Vec<_>, Vec<_>) =
        accesses.filter_map(|access| Some((access, parameter_steps(analyses, nest, access)?))).unzip();
    // What an access to dense rows goes by is a row length.
    let is_length = |stride: &Value| steps.iter().any(|it| it.contains(&None) && it.contains(&Some(*stride)));
    let sparse = steps.iter().filter_map(|it| it.iter().copied().collect::<Option<IndexSet<_>>>());
    let mut units = tested_strides(analyses, nest);
    units.extend(sparse.filter_map(|it| last_of_several(analyses, &it)).filter(|it| !is_length(it)));
    let mut likely: IndexMap<_, _> = units.into_iter().map(|it| (it, it.ty().const_int(1))).collect();

    // Grids that exchange their buffers each keep a length of rows, but an array has only one.
    let mut lengths = IndexMap::new();
    for (access, steps) in accesses.into_iter().zip(&steps) {
        let array = access.pointer_operand().map(|it| analyses.underlying_object(it));
        let ([Some(length), None] | [None, Some(length)]) = steps[..] else { continue };
        let length = likely.get(&length).copied().unwrap_or(length);
        let known = *lengths.entry(array).or_insert(length);
        let is_open = |it: Value| !(is_inside(it, nest) || it.is_constant() || likely.contains_key(&it));
        if known != length && known.ty() == length.ty() && is_open(known) && is_open(length) {
            likely.values_mut().filter(|it| **it == length).for_each(|it| *it = known);
            lengths.values_mut().filter(|it| **it == length).for_each(|it| *it = known);
            likely.insert(length, known);
        }
    }
    likely
}

/// For each loop that moves an access, the parameter that says by how many elements, if it is one.
fn parameter_steps(analyses: &Analyses, nest: Loop, access: Value) -> Option<Vec<Option<Value>>> {
    let size = analyses.element_size(access)?.as_i64()?;
    let parts = analyses.scev(access.pointer_operand()?)?.parts().into_iter();
    let recurrences = parts.filter(|it| it.recurrence_loop().is_some_and(|over| nest.contains_loop(over)));
    let stride_of = |recurrence: Scev| {
        let (factor, rest) = split_constant_factor(analyses, *recurrence.operands().get(1)?);
        // Strides in bytes are a descriptor's.
        let is_in_elements = factor.as_i64() == Some(size) || analyses.scev_bits(rest) < 64;
        let rest = if let ScevKind::SignExtend(narrow) = rest.kind() { narrow } else { rest };
        rest.as_unknown().filter(|_| is_in_elements)
    };
    Some(recurrences.map(stride_of).collect())
}

/// The `column_stride` of `a[i * row_stride + j * column_stride]`, as in a strided view. Which of them is the least
/// cannot be known, but rows are mostly dense, and their stride is declared first.
fn last_of_several(analyses: &Analyses, strides: &IndexSet<Value>) -> Option<Value> {
    let function = analyses.function();
    let instructions = function.blocks().into_iter().flat_map(|block| block.instructions());
    let declared = (strides.len() > 1).then(|| function.arguments().into_iter().chain(instructions))?;
    declared.filter(|it| strides.contains(it)).last()
}

/// The parameters that scale a counter in a condition, as in a padded convolution's `y * stride + dy < height`.
/// One that bounds a loop is a size instead.
fn tested_strides(analyses: &Analyses, nest: Loop) -> IndexSet<Value> {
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
    pub(super) fn assume_strides(&mut self, strides: &IndexMap<Value, Value>) -> Option<()> {
        for (&stride, &likely) in strides {
            let [own, other] = [self.invariant(stride)?, likely].map(|it| self.builder.freeze(it, ""));
            self.require_that(own, Predicate::Eq, other);
            self.substitute(stride, likely);
        }
        Some(())
    }
}

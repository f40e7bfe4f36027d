//! Moves constant factors from subscripts into extents: `[2i][2j]` in rows of `n` is `[i][2j]` in rows of `2n`.
//!
//! Delinearization leaves such factors on the subscripts of an array of structs, whose fields would
//! then seem to overrun their rows.

use hedra_isl::{Dim, Map, Set, Val};
use hedra_llvm::analysis::Scev;
use hedra_scop::{ArrayId, Extent};

use super::arrays::common_divisor;
use super::relations::{coordinates, product};
use super::{Builder, Built};

impl Builder<'_> {
    /// `sizes` are those of all dimensions of the array but the first.
    pub(super) fn widen_rows(&mut self, array: ArrayId, sizes: &[Scev]) -> Built<()> {
        let factors = self.subscript_factors(array, sizes.len())?;
        if factors.iter().all(|&factor| factor == 1) {
            return Ok(());
        }
        let (analyses, scop) = (self.input.analyses, &mut self.mirror.scop);
        let number = |factor: i64| Val::int(&scop.ctx, factor);
        let extents = scop.arrays[array].extents.iter_mut().skip(1).flatten();
        for ((extent, &size), pair) in extents.zip(sizes).zip(factors.windows(2)) {
            let ratio = pair[0] / pair[1];
            let text = analyses.scev_mul(analyses.scev_constant(size.ty(), ratio), size).to_string();
            *extent = Extent { size: extent.size.scale_val(&number(ratio)), text };
        }
        let elements = scop.arrays[array].space(&scop.ctx);
        let divided = coordinates(&elements, factors.len()).into_iter().zip(&factors);
        let divided: Vec<_> =
            divided.map(|(subscript, &factor)| subscript.scale_down_val(&number(factor))).collect();
        let division: Map = product(&elements, &divided).set_tuple_name(Dim::Out, &scop.arrays[array].name);
        let accesses = scop.statements.values_mut().flat_map(|statement| &mut statement.accesses);
        for target in accesses.filter_map(|it| it.original.as_mut()).filter(|it| it.array == array) {
            target.relation = target.relation.apply_range(&division);
        }
        Ok(())
    }

    /// For each dimension, a number that divides its subscripts and all outer ones. That of the last is 1.
    fn subscript_factors(&self, array: ArrayId, outer_dimensions: usize) -> Built<Vec<i64>> {
        let scop = &self.mirror.scop;
        let accesses =
            scop.statements.values().flat_map(|it| it.accesses.iter().map(move |access| (it, access)));
        let elements = accesses
            .filter(|(_, access)| access.array() == array)
            .map(|(it, access)| it.accessed(access).range());
        let all =
            elements.fold(Set::empty(&scop.arrays[array].space(&scop.ctx)), |all, more| all.union(&more));
        let (mut factors, mut outer) = (Vec::new(), 0);
        for position in 0..outer_dimensions {
            if outer != 1 {
                outer = common_divisor(outer, divisor_of(&all, position)?);
            }
            factors.push(outer);
        }
        let small = |factor: u64| i32::try_from(factor).ok().map(i64::from);
        let factors: Option<Vec<_>> = factors.into_iter().chain([1]).map(small).collect();
        Ok(factors.unwrap_or_default())
    }
}

/// A number that divides coordinate `position` of all `elements`.
fn divisor_of(elements: &Set, position: usize) -> Built<u64> {
    let stride = elements.stride(position);
    let Some(number @ 2..) = stride.to_i64() else { return Ok(1) };
    let multiples = coordinates(&elements.space(), position + 1)[position].mod_val(&stride).zero_set();
    Ok(if elements.is_subset(&multiples)? { number.unsigned_abs() } else { 1 })
}

//! Turns addresses into relations from iterations to array elements.

use hedra_isl::{Aff, Dim, Map, PwAff, Set, Space, Val};
use hedra_llvm::analysis::Scev;
use hedra_scop::{ArrayId, Scop};

use super::addresses::Form;
use super::affine::Translator;
use super::parameters::constant;
use super::{Built, Dismissed};

/// An array as an access sees it. Relations are between unnamed spaces.
pub(super) struct Layout {
    /// Of all dimensions but the first, as functions on elements.
    sizes: Vec<PwAff>,
    element_bytes: u64,
    elements: Space,
}

impl Layout {
    pub fn of(scop: &Scop, array: ArrayId) -> Self {
        let array = &scop.arrays[array];
        let element_bytes = scop.types[array.element].bytes;
        let elements = Space::set_alloc(&scop.ctx, 0, array.extents.len());
        let sizes =
            array.extents.iter().skip(1).flatten().map(|it| it.size.insert_domain(&elements)).collect();
        Self { sizes, element_bytes, elements }
    }

    /// The elements that an access of a value of `bytes` bytes touches.
    pub fn relation(&self, translator: &mut Translator, form: &Form, bytes: u64) -> Built<Map> {
        let anywhere = Map::universe(&translator.space.map_from_domain_and_range(&self.elements));
        let unit = self.number(self.element_bytes.max(1));
        let flat = match *form {
            Form::Subscripts { element_bytes, .. }
                if element_bytes != self.element_bytes || element_bytes != bytes =>
            {
                return Err(Dismissed::Delinearization);
            }
            Form::Subscripts { ref subscripts, .. } => {
                let subscripts: Vec<_> =
                    subscripts.iter().map(|&it| translator.signed(it)).collect::<Built<_>>()?;
                return self.padded(&product(&translator.space, &subscripts));
            }
            Form::Offset(offset) => {
                let first = translator.signed(offset)?.scale_down_val(&unit).floor();
                run(&first, &translator.number(&self.number(bytes).div(&unit)), bytes == self.element_bytes)
            }
            Form::Bytes { offset, length } => {
                run(&translator.signed(offset)?, &translator.length(length)?, false)
            }
            Form::Opaque(offset) if self.sizes.is_empty() => {
                return Ok(self.within_range(translator, anywhere, offset, bytes));
            }
            Form::Opaque(_) | Form::Anywhere => return Ok(anywhere),
        };
        self.padded(&flat)
    }

    fn number(&self, value: u64) -> Val {
        Val::int(self.elements.ctx(), i64::try_from(value).unwrap_or(i64::MAX))
    }

    /// Bounds an access that is not affine by the values that its offset can take.
    fn within_range(&self, translator: &Translator, anywhere: Map, offset: Scev, bytes: u64) -> Map {
        let (analyses, ctx) = (translator.input.analyses, translator.ctx());
        let range = analyses.signed_range(offset);
        let (min, max) = (constant(ctx, range.min), constant(ctx, range.max));

        let spans_zero = min.is_neg().unwrap_or(true) && !max.is_neg().unwrap_or(false);
        if (spans_zero && !translator.input.options.tidy) || range.hole.is_some() {
            return anywhere;
        }
        let unit = self.number(self.element_bytes.max(1));
        let last =
            max.div(&unit).floor().add(&self.number(bytes.saturating_sub(self.element_bytes)).div(&unit));
        let elements = Set::universe(&self.elements).lower_bound_val(Dim::Set, 0, &min.div(&unit).floor());
        anywhere.intersect_range(&elements.upper_bound_val(Dim::Set, 0, &last))
    }

    fn subscripts(&self) -> Vec<PwAff> {
        coordinates(&self.elements, self.sizes.len() + 1)
    }

    /// Gives a relation the outer subscripts that it lacks, carrying into them across constant sizes.
    fn padded(&self, relation: &Map) -> Built<Map> {
        let missing = (self.sizes.len() + 1).saturating_sub(relation.dim(Dim::Out)?);
        if missing == 0 {
            return Ok(relation.clone());
        }
        let zeros = (0..missing)
            .fold(relation.insert_dims(Dim::Out, 0, missing), |it, at| it.fix_si(Dim::Out, at, 0));
        let mut subscripts = self.subscripts();
        for (outer, size) in self.sizes.iter().enumerate().rev() {
            if size.is_cst()? && size.min_val().is_pos()? {
                let (inner, size) = (subscripts[outer + 1].clone(), size.min_val());
                subscripts[outer] = subscripts[outer].add(&inner.scale_down_val(&size).floor());
                subscripts[outer + 1] = inner.mod_val(&size);
            }
        }
        Ok(zeros.apply_range(&product(&self.elements, &subscripts)).detect_equalities())
    }

    /// Delinearization cannot tell `[i][n - 1]` from `[i + 1][-1]`. This moves negative subscripts into the
    /// row before, where that adds no pieces within `domain` or is `forced`.
    pub fn folded(&self, relation: &Map, domain: &Set, forced: bool) -> Built<Map> {
        let mut folded = relation.clone();
        for (outer, size) in self.sizes.iter().enumerate().rev() {
            let mut subscripts = self.subscripts();
            let in_row = subscripts[outer + 1].nonneg_set();
            if size.is_cst()? || folded.intersect_domain(domain).range().is_subset(&in_row)? {
                continue;
            }
            let stay = product(&self.elements, &subscripts).intersect_domain(&in_row);
            subscripts[outer] = subscripts[outer].add_constant_val(&self.number(1).neg());
            subscripts[outer + 1] = subscripts[outer + 1].add(size);
            let borrow = product(&self.elements, &subscripts).subtract_domain(&in_row);
            folded = folded.apply_range(&stay.union(&borrow)).gist_domain(domain);
        }
        Ok(if forced || folded.n_basic_map()? <= relation.n_basic_map()? { folded } else { relation.clone() })
    }

    /// Whether some iteration of `domain` has a negative inner subscript.
    pub fn reaches_before_rows(&self, relation: &Map, domain: &Set) -> Built<bool> {
        let inner = self.subscripts().into_iter().skip(1).map(|subscript| subscript.nonneg_set());
        let in_rows = inner.fold(Set::universe(&self.elements), |all, next| all.intersect(&next));
        Ok(!relation.intersect_domain(domain).range().is_subset(&in_rows)?)
    }

    /// The parameter values at which the inner subscripts of two `elements` differ by an extent or more.
    pub fn too_wide(&self, elements: &Set) -> Built<Set> {
        let mut values = Set::empty(&elements.space().params());
        for (size, at) in self.sizes.iter().zip(1..) {
            let columns =
                elements.project_out(Dim::Set, at + 1, self.sizes.len() - at).project_out(Dim::Set, 0, at);
            let width = columns.dim_max(0).sub(&columns.dim_min(0));
            values = values.union(&width.insert_domain(&self.elements).ge_set(size).params());
        }
        Ok(values.remove_divs().coalesce().checked()?)
    }

    /// The parameter values at which some iteration of `domain` has an inner subscript out of bounds.
    pub fn out_of_bounds(&self, relation: &Map, domain: &Set) -> Set {
        let outside = self.subscripts().iter().skip(1).zip(&self.sizes).fold(
            Set::empty(&self.elements),
            |outside, (subscript, size)| {
                outside.union(&subscript.nonneg_set().complement()).union(&subscript.ge_set(size))
            },
        );
        relation.intersect_range(&outside).domain().intersect(domain).params()
    }
}

/// The first `count` coordinates of the points of `space`.
pub(super) fn coordinates(space: &Space, count: usize) -> Vec<PwAff> {
    (0..count).map(|position| PwAff::from_aff(&Aff::var(space, position))).collect()
}

/// The relation from points of `domain` to the values of all `functions`.
pub(super) fn product(domain: &Space, functions: &[PwAff]) -> Map {
    let none = Map::universe(&domain.from_domain());
    functions.iter().fold(none, |all, function| all.flat_range_product(&Map::from_pw_aff(function)))
}

/// `count` elements from `first` on.
fn run(first: &PwAff, count: &PwAff, is_single: bool) -> Map {
    let first = Map::from_pw_aff(first);
    if is_single {
        return first;
    }
    let below = Map::lex_gt(&Space::set_alloc(first.ctx(), 0, 1));
    let steps = Map::from_pw_aff(count)
        .apply_range(&below)
        .lower_bound_si(Dim::Out, 0, 0)
        .align_params(&first.space());
    first.align_params(&steps.space()).sum(&steps)
}

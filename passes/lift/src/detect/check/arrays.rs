//! Checks accesses: their base pointers, their subscripts and what they may alias.

use hedra_llvm::analysis::Scev;
use hedra_llvm::ir::{Opcode, Value};
use hedra_scop::LARGEST_TABLE_BYTES;
use indexmap::IndexSet;

use super::{Checked, Checker};
use crate::detect::rejection::array_name;
use crate::detect::shapes::{self, Shape};
use crate::detect::{Reason, Rejection, Subscripted};

/// The accesses through one base pointer.
#[derive(Default)]
pub(super) struct Array {
    /// The smallest that is accessed, in bytes.
    element_size: u64,
    has_mixed_sizes: bool,
    /// Whether a `memset` or a copy accesses it, which has a single subscript.
    has_range_access: bool,
    /// Those that may have several subscripts.
    accesses: Vec<Access>,
}

#[derive(Clone, Copy)]
struct Access {
    instruction: Value,
    /// In bytes.
    offset: Scev,
    is_affine: bool,
}

impl Checker<'_> {
    pub(super) fn check_load_or_store(&mut self, instruction: Value) -> Checked {
        if let Some(&row) = self.found.rows.get(&instruction) {
            return self.check_row(instruction, row);
        }
        let size =
            self.scope.analyses.element_size(instruction).and_then(Scev::as_i64).filter(|&size| size > 0);
        let (Some(pointer), Some(size)) = (instruction.pointer_operand(), size) else {
            return self.reject(Reason::UnknownInstruction, instruction);
        };
        let (base, access) = self.locate(instruction, pointer, size.unsigned_abs())?;
        let options = self.scope.options;
        if self.found.rows.contains_key(&base) {
            self.arrays[&base].accesses.push(access);
            return if self.varies_in_box(access.offset) {
                self.reject_subscript(base, instruction)
            } else {
                Ok(())
            };
        }
        if options.delinearize && !self.varies_in_box(access.offset) {
            self.arrays[&base].accesses.push(access);
        } else if !access.is_affine && !options.allow_non_affine_accesses {
            return self.reject_subscript(base, instruction);
        }
        self.check_aliasing(base, instruction)
    }

    /// Checks one side of a `memset`, a `memcpy` or a `memmove`.
    pub(super) fn check_range_access(&mut self, call: Value, pointer: Value) -> Checked {
        let (base, access) = self.locate(call, pointer, 1)?;
        self.arrays[&base].has_range_access = true;
        if !access.is_affine {
            return self.reject_subscript(base, call);
        }
        self.check_aliasing(base, call)
    }

    /// Splits an address into the base pointer of an array and an offset, and records the array.
    fn locate(
        &mut self,
        instruction: Value,
        pointer: Value,
        size: u64,
    ) -> Result<(Value, Access), Rejection> {
        let (analyses, at) = (self.scope.analyses, self.loop_of(instruction));
        let address = analyses.scev_at(pointer, at);
        let Some((address, base)) =
            address.and_then(|it| Some((it, analyses.pointer_base(it).as_unknown()?)))
        else {
            return self.reject(Reason::NoBasePointer, instruction);
        };
        let base = match self.found.rows.get(&base) {
            Some(row) => row.matrix,
            None => {
                self.check_base(base).or_else(|reason| self.reject(reason, instruction)).map(|()| base)?
            }
        };

        let array = self.arrays.entry(base).or_insert(Array { element_size: size, ..Array::default() });
        array.has_mixed_sizes |= array.element_size != size;
        if array.element_size != size && !self.scope.options.allow_differing_element_types {
            return self.reject(Reason::DifferentElementSizes(array_name(base)), instruction);
        }
        array.element_size = array.element_size.min(size);

        let offset = analyses.pointer_offset(address);
        let is_affine = !self.varies_in_box(offset) && self.accept_affine(offset, at);
        Ok((base, Access { instruction, offset, is_affine }))
    }

    fn check_base(&mut self, base: Value) -> Result<(), Reason> {
        if base.is_undef() {
            return Err(Reason::UndefinedBasePointer);
        }
        let is_outside = !self.scope.region.contains_value(base);
        if base.is_a(Opcode::IntToPtr) && !(is_outside && self.scope.options.opaque_parameters) {
            return Err(Reason::IntToPointer);
        }
        if is_outside {
            return Ok(());
        }
        if !base.is_a(Opcode::Load)
            || (self.scope.options.strict && !self.require_loads(&IndexSet::from([base])))
        {
            return Err(Reason::VariantBasePointer);
        }
        self.found.invariant_loads.insert(base);
        Ok(())
    }

    pub(super) fn varies_in_box(&self, offset: Scev) -> bool {
        let mut loops = offset.parts().into_iter().filter_map(Scev::recurrence_loop);
        loops.any(|over| self.found.boxed_loops.contains(&over))
    }

    fn reject_subscript(&self, base: Value, instruction: Value) -> Checked {
        self.reject(Reason::NonAffineAccess(array_name(base)), instruction)
    }

    /// Arrays that may overlap need a check before the region, where their base pointers must be known.
    fn check_aliasing(&mut self, base: Value, instruction: Value) -> Checked {
        if self.scope.options.ignore_aliasing {
            return Ok(());
        }
        let set = self.alias_sets.add_array(base, instruction);
        if set.must_alias
            || (self.scope.options.runtime_alias_checks && self.are_known_on_entry(&set.pointers))
        {
            return Ok(());
        }
        self.reject(Reason::Alias(set.pointers.into_iter().map(array_name).collect()), instruction)
    }

    fn are_known_on_entry(&mut self, pointers: &[Value]) -> bool {
        let mut inside = pointers.iter().filter(|&&pointer| self.scope.region.contains_value(pointer));
        inside.all(|&load| {
            load.is_a(Opcode::Load) && self.scope.is_hoistable_load(load, &self.found.invariant_loads)
        })
    }

    /// Gives the arrays their dimensions, without which some accesses are not affine.
    pub(super) fn check_shapes(&mut self) -> Checked {
        for (base, array) in std::mem::take(&mut self.arrays) {
            let Err(faulty) = self.delinearize(base, &array) else { continue };
            let is_allowed = self.scope.options.allow_non_affine_accesses || self.is_table(&array);
            if is_allowed && !self.found.rows.contains_key(&base) {
                continue;
            }
            for instruction in faulty {
                self.tolerate(self.reject_subscript(base, instruction))?;
            }
        }
        Ok(())
    }

    /// Whether an array is only loaded from, and the types of its subscripts keep it small.
    fn is_table(&self, array: &Array) -> bool {
        let is_near = |access: &Access| {
            let offset = || shapes::narrowest_offset(&self.scope, access.instruction, access.offset);
            access.is_affine || shapes::span(self.scope.analyses, offset()) < LARGEST_TABLE_BYTES
        };
        self.scope.options.table_lookups
            && !array.has_range_access
            && array.accesses.iter().all(|access| access.instruction.is_a(Opcode::Load) && is_near(access))
    }

    /// Finds affine subscripts for all accesses to an array, or else gives the accesses that have none.
    fn delinearize(&mut self, base: Value, array: &Array) -> Result<(), Vec<Value>> {
        let all: Vec<_> = array.accesses.iter().map(|access| access.instruction).collect();
        if self.found.rows.contains_key(&base) {
            let shape = self.shape_from_strides(array).and_then(|shape| self.with_rows(shape, &all));
            return self.adopt(base, array, shape.ok_or(all)?);
        }
        let non_affine = array.accesses.iter().filter(|access| !access.is_affine);
        let non_affine: Vec<_> = non_affine.map(|access| access.instruction).collect();
        // The check that such an access stays in its row would always fail.
        let is_flat = |&it: &Value| shapes::crosses_rows(self.scope.analyses, it, &all);
        if self.scope.options.stride_shapes && all.iter().any(is_flat) {
            return if non_affine.is_empty() { Ok(()) } else { Err(non_affine) };
        }
        let is_whole = !array.has_range_access && !self.found.has_unknown_access;
        let by_strides =
            (is_whole && self.scope.options.stride_shapes).then(|| self.shape_from_strides(array));
        let is_shaped = by_strides.flatten().is_some_and(|shape| self.adopt(base, array, shape).is_ok());
        if is_shaped || non_affine.is_empty() {
            return Ok(());
        }
        let offsets: Vec<_> = array.accesses.iter().map(|access| access.offset).collect();
        match shapes::from_terms(&self.scope, &offsets, array.element_size) {
            Some(shape) if is_whole || !(self.found.has_unknown_access || self.scope.options.strict) => {
                self.adopt(base, array, shape)
            }
            _ => Err(non_affine),
        }
    }

    fn shape_from_strides(&self, array: &Array) -> Option<Shape> {
        let instructions: Vec<_> = array.accesses.iter().map(|access| access.instruction).collect();
        let offset_type = array.accesses.first().filter(|_| !array.has_mixed_sizes)?.offset.ty();
        shapes::from_strides(&self.scope, &instructions, offset_type, array.element_size)
    }

    /// Records a shape if all of it is affine, or else gives the accesses that are not.
    fn adopt(&mut self, base: Value, array: &Array, shape: Shape) -> Result<(), Vec<Value>> {
        let has_sizes = shape.sizes.iter().all(|&size| self.accept_size(size));
        let (mut subscripted, mut faulty) = (Vec::new(), Vec::new());
        for (&Access { instruction, is_affine, .. }, subscripts) in
            array.accesses.iter().zip(shape.subscripts)
        {
            let at = self.loop_of(instruction);
            let fits = !subscripts.is_empty()
                && subscripts.iter().all(|&subscript| self.accept_affine(subscript, at));
            if !(if has_sizes { fits } else { is_affine }) {
                faulty.push(instruction);
            }
            let (sizes, element_size) = (shape.sizes.clone(), array.element_size);
            subscripted.push((instruction, Subscripted { base, subscripts, sizes, element_size }));
        }
        if !(has_sizes && faulty.is_empty()) {
            return Err(faulty);
        }
        self.found.delinearized.extend(subscripted);
        Ok(())
    }

    fn accept_size(&mut self, size: Scev) -> bool {
        self.scope
            .affine(size, None)
            .is_some_and(|affine| !affine.varies && self.require_loads(&affine.loads))
    }
}

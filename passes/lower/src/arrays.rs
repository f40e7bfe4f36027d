//! Where the elements of arrays and scalars lie.

use hedra_isl::{Dim, PwAff, Set};
use hedra_llvm::ir::{Type, Value};
use hedra_scop::{ArrayId, ArrayKind, Role};

use crate::control::Steps;
use crate::emitter::Emitter;
use crate::integer::Int;
use crate::scratch::SCRATCH_ALIGNMENT;
use crate::{Error, Result};

impl Emitter<'_> {
    /// Gives each scalar a slot. Those of the entry block's phis get their first values later.
    pub fn allocate_scalars(&mut self) -> Result<()> {
        for (id, array) in self.scop.arrays.iter() {
            let (value, suffix, initial) = match array.kind {
                ArrayKind::Value { value, .. } => (value, "s2a", self.outside(value).ok()),
                ArrayKind::Phi(phi) | ArrayKind::ExitPhi(phi) => (phi, "phiops", None),
                ArrayKind::Memory(_) | ArrayKind::New(_) => continue,
            };
            let ty = self.ty(self.scop.values[value].ty)?;
            let slot = self.slot(ty, &format!("{}.{suffix}", self.name_of(value)));
            // Poison keeps the slot from carrying a value around a loop outside the SCoP.
            self.builder.store(initial.unwrap_or(ty.poison()), slot);
            self.storage.insert(id, slot);
        }
        Ok(())
    }

    pub fn base(&self, array: ArrayId) -> Result<Value> {
        match self.scop.arrays[array].kind {
            ArrayKind::Memory(base) => self.outside(base),
            _ => self.storage.get(&array).copied().ok_or_else(|| self.unsupported_array(array)),
        }
    }

    pub fn element_bytes(&self, array: ArrayId) -> u64 {
        self.scop.types[self.scop.arrays[array].element].bytes
    }

    /// The number of elements along one dimension.
    pub fn extent(&mut self, array: ArrayId, dimension: usize) -> Result<Int> {
        if !self.extents.contains_key(&(array, dimension)) {
            let extent = self.scop.arrays[array].extents.get(dimension).and_then(Option::as_ref);
            let size = &extent.ok_or_else(|| self.unsupported_array(array))?.size;
            self.extents.insert((array, dimension), hedra_ast::value(size, &self.scop.contexts.known)?);
        }
        self.integer(&self.extents[&(array, dimension)])
    }

    /// The address of an element, in plain wrapping arithmetic that ScalarEvolution sees through.
    pub fn element_address(&mut self, array: ArrayId, subscripts: &[Int]) -> Result<Value> {
        if let (Some(table), &[row, column]) = (self.scop.row_table(array), subscripts) {
            return self.address_in_row(table, row, column);
        }
        let base = self.base(array)?;
        let index = self.element_index(array, subscripts)?;
        if index.is_null() {
            return Ok(base);
        }
        let name = format!("polly.access.{}", self.scop.arrays[array].name);
        Ok(self.builder.gep(self.bytes_type(self.element_bytes(array)), base, &[index], &name))
    }

    /// How many elements lie between the base and this one.
    pub fn element_index(&mut self, array: ArrayId, subscripts: &[Int]) -> Result<Value> {
        let index_type = self.context.int_type(64);
        let mut index = index_type.zero();
        for (dimension, subscript) in subscripts.iter().enumerate() {
            if dimension > 0 {
                let extent = self.extent(array, dimension)?.value;
                index = self.wrapping_mul(index, self.builder.sext_or_trunc(extent, index_type, ""));
            }
            index = self.wrapping_add(index, self.builder.sext_or_trunc(subscript.value, index_type, ""));
        }
        Ok(index)
    }

    pub fn bytes_type(&self, bytes: u64) -> Type {
        self.context.int_type(8).array(bytes)
    }

    /// How many bytes lie between the base and an element, exactly.
    pub fn element_offset(&mut self, array: ArrayId, subscripts: &[Int]) -> Result<Int> {
        let mut index = subscripts.first().copied().map_or_else(|| self.constant(0), Ok)?;
        for (dimension, &subscript) in subscripts.iter().enumerate().skip(1) {
            let extent = self.extent(array, dimension)?;
            index = self.add(self.mul(index, extent)?, subscript)?;
        }
        self.mul(index, self.constant(self.element_bytes(array).into())?)
    }

    /// From the least to the greatest value of one subscript of `elements`; no values where there are no elements.
    pub fn range_of(&self, elements: &Set, dimension: usize) -> Result<Steps> {
        let known = &self.scop.contexts.known;
        let is_used = self.condition(&hedra_ast::condition(&elements.params(), known)?)?;
        let bound = |subscript: PwAff, otherwise| {
            self.choose(
                is_used,
                self.integer(&hedra_ast::value(&subscript, known)?)?,
                self.constant(otherwise)?,
            )
        };
        let (first, last) = (bound(elements.dim_min(dimension), 0)?, bound(elements.dim_max(dimension), -1)?);
        Ok(Steps { first, last, step: 1 })
    }

    pub fn box_around(&self, elements: &Set) -> Result<Vec<Steps>> {
        (0..elements.dim(Dim::Set)?).map(|dimension| self.range_of(elements, dimension)).collect()
    }

    /// How many integers lie from the first to the last of `range`.
    pub fn length(&self, Steps { first, last, .. }: Steps) -> Result<Int> {
        self.max(self.add(self.sub(last, first)?, self.constant(1)?)?, self.constant(0)?)
    }

    /// The alignment that every element of an array has: no more than the input's accesses promise.
    pub fn element_alignment(&self, array: ArrayId) -> u32 {
        let by_size = 1 << self.element_bytes(array).trailing_zeros().min(SCRATCH_ALIGNMENT.trailing_zeros());
        match self.scop.arrays[array].kind {
            ArrayKind::New(_) => by_size,
            ArrayKind::Memory(_) => {
                let accesses = self.scop.statements.values().flat_map(|statement| &statement.accesses);
                let own =
                    accesses.filter(|access| access.original.as_ref().is_some_and(|at| at.array == array));
                let promised = own.filter_map(|access| match access.role {
                    Role::Instruction(id) => self.table.values.get(id)?.alignment(),
                    _ => None,
                });
                promised.min().unwrap_or(1).min(by_size)
            }
            _ => self.storage.get(&array).and_then(|slot| slot.alignment()).unwrap_or(1),
        }
    }

    pub fn load_element(&self, array: ArrayId, address: Value, ty: Type, name: &str) -> Value {
        let load = self.builder.load(ty, address, name);
        load.set_alignment(self.element_alignment(array));
        self.annotate(load, Some(array));
        load
    }

    pub fn store_element(&self, array: ArrayId, address: Value, value: Value) -> Value {
        let store = self.builder.store(value, address);
        store.set_alignment(self.element_alignment(array));
        self.annotate(store, Some(array));
        store
    }

    pub fn unsupported_array(&self, array: ArrayId) -> Error {
        Error::Unsupported(format!("the array {}", self.scop.arrays[array].name))
    }
}

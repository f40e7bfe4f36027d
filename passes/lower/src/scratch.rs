//! The memory of the arrays that passes and imports add.

use std::collections::BTreeMap;

use hedra_llvm::ir::{Opcode, Predicate, Type, Value};
use hedra_scop::{ArrayId, ArrayKind, Scop, Storage};

use crate::emitter::Emitter;
use crate::integer::Int;
use crate::lifetimes::Lifetimes;
use crate::{Error, Result};

/// New arrays start on a cache line, which also suits the widest vector.
pub(crate) const SCRATCH_ALIGNMENT: u32 = 64;
/// Scratch memory of up to this many bytes is always allowed.
const MODEST_SCRATCH: i128 = 16 << 20;

impl Emitter<'_> {
    /// Gives every new array its memory, and returns the one heap block that the caller must release.
    /// An array whose size is not a constant goes on the heap, since the stack might not hold it.
    pub fn allocate_new_arrays(&mut self, original: &Scop, lifetimes: &Lifetimes) -> Result<Option<Value>> {
        let (mut offsets, mut threads) = (Vec::new(), None);
        // The block starts with the arrays of several nests. Those of each single nest follow, all at the same place.
        let (zero, mut lengths) = (self.constant(0)?, BTreeMap::new());
        for (id, array) in self.scop.arrays.iter() {
            let ArrayKind::New(storage) = array.kind else { continue };
            let mut bytes = self.padded_bytes(id)?;
            if storage == Storage::PerThread {
                let threads = match threads {
                    Some(known) => known,
                    None => *threads.insert(self.largest_team()?),
                };
                let stride = self.builder.sext_or_trunc(bytes.value, self.module.pointer_sized_int(), "");
                self.team.private.push((id, stride));
                bytes = self.mul(bytes, threads)?;
            }
            if let (Storage::Stack, Some(bytes)) = (storage, bytes.value.as_int()) {
                let slot = self.slot(self.bytes_type(bytes as u64), &array.name);
                slot.set_alignment(SCRATCH_ALIGNMENT);
                self.storage.insert(id, slot);
            } else {
                let length = lengths.entry(lifetimes.only_user(id)).or_insert(zero);
                offsets.push((id, *length));
                *length = self.add(*length, bytes)?;
            }
        }
        if offsets.is_empty() {
            return Ok(None);
        }
        let common = lengths.remove(&None).unwrap_or(zero);
        let total = self.add(common, lengths.into_values().try_fold(zero, |most, it| self.max(most, it))?)?;
        if self.options.max_scratch != 0 {
            let limit = self.constant(self.options.max_scratch.into())?;
            self.require(self.compare(Predicate::Sle, total, limit)?);
        }
        if self.options.max_scratch_ratio != 0 && total.range.high > MODEST_SCRATCH as f64 {
            self.require_in_proportion(total, original)?;
        }
        let block = self.allocate(self.add(total, self.constant(SCRATCH_ALIGNMENT.into())?)?)?;
        let start = self.aligned(block);
        for (id, offset) in offsets {
            let offset = if lifetimes.only_user(id).is_some() { self.add(common, offset)? } else { offset };
            let offset = self.builder.sext_or_trunc(offset.value, self.module.pointer_sized_int(), "");
            self.storage.insert(id, self.wrapping_add(start, offset));
        }
        Ok(Some(block))
    }

    /// Goes on only if `scratch` bytes are not many more than those of the boxes that the program touches.
    fn require_in_proportion(&mut self, scratch: Int, original: &Scop) -> Result<()> {
        let is_large = self.compare(Predicate::Sgt, scratch, self.constant(MODEST_SCRATCH)?)?;
        let is_modest =
            self.value_if(is_large, "polly.proportion", self.context.const_bool(true), |this| {
                // With so low a cap the products need no wide arithmetic.
                let capped = |count: Int| this.min(count, this.constant(i32::MAX.into())?);
                let mut allowed = this.constant(MODEST_SCRATCH)?;
                for (id, array) in
                    original.arrays.iter().filter(|(_, it)| matches!(it.kind, ArrayKind::Memory(_)))
                {
                    let touched = original.accessed(|access| access.affine && access.array() == id).range();
                    let touched =
                        touched.extract_set(&array.space(&original.ctx)).remove_divs().simple_hull().to_set();
                    if touched.is_empty()? || !touched.is_bounded()? {
                        continue;
                    }
                    let mut count = this.constant(1)?;
                    for range in this.box_around(&touched)? {
                        count = capped(this.mul(count, capped(this.length(range)?)?)?)?;
                    }
                    let each =
                        original.types[array.element].bytes * u64::from(this.options.max_scratch_ratio);
                    allowed = this.add(allowed, this.mul(count, this.constant(each.into())?)?)?;
                }
                this.compare(Predicate::Sle, scratch, allowed)
            })?;
        self.require(is_modest);
        Ok(())
    }

    pub fn release(&self, block: Option<Value>) {
        if let Some(block) = block {
            self.call_library("free", self.context.void_type(), &[block]);
        }
    }

    /// The size of an array, rounded up to the alignment. A negative extent belongs to loops that do not run.
    fn padded_bytes(&mut self, array: ArrayId) -> Result<Int> {
        let mut bytes = self.constant(self.element_bytes(array).into())?;
        for dimension in 0..self.scop.arrays[array].extents.len() {
            let extent = self.extent(array, dimension)?;
            bytes = self.mul(bytes, self.max(extent, self.constant(0)?)?)?;
        }
        let line = self.constant(SCRATCH_ALIGNMENT.into())?;
        let lines = self.quotient(self.add(bytes, self.constant((SCRATCH_ALIGNMENT - 1).into())?)?, line)?;
        self.mul(lines, line)
    }

    /// Calls `malloc`. If the size is absurd or the call fails, the original code runs.
    pub fn allocate(&self, bytes: Int) -> Result<Value> {
        if !self.environment.has_heap {
            return Err(Error::Freestanding);
        }
        let size_type = self.module.pointer_sized_int();
        let limit = self.constant(1 << (size_type.int_bits().unwrap_or(64).min(64) - 2))?;
        self.require(self.compare(Predicate::Slt, bytes, limit)?);
        let pointer = self.context.pointer_type();
        self.require_linked("malloc", pointer.function(&[size_type], false));
        self.require_linked("free", self.context.void_type().function(&[pointer], false));
        let size = self.builder.sext_or_trunc(bytes.value, size_type, "");
        let block = self.call_library("malloc", self.context.pointer_type(), &[size]);
        block.set_name("polly.scratch");
        self.require(self.builder.icmp(Predicate::Ne, block, block.ty().zero(), ""));
        Ok(block)
    }

    /// Nothing in a module shows that its program will have a C library: Rust's `no_std` leaves no trace. So a
    /// function that the module does not call itself gets a weak reference, in the object format that has those.
    fn require_linked(&self, name: &str, ty: Type) {
        let triple = self.module.target_triple();
        let is_elf = !["apple", "windows", "cygwin", "aix"].iter().any(|system| triple.contains(system));
        let is_new = self.module.function(name).is_none();
        let function = self.module.declare(name, ty);
        if is_new && is_elf {
            function.make_weak_reference();
        }
        if function.is_weak_reference() {
            let address = function.as_value();
            self.require(self.builder.icmp(Predicate::Ne, address, address.ty().zero(), ""));
        }
    }

    fn aligned(&self, block: Value) -> Value {
        let ty = self.module.pointer_sized_int();
        let negated = self.builder.binary(
            Opcode::Sub,
            ty.zero(),
            self.builder.cast(Opcode::PtrToInt, block, ty, ""),
            "",
        );
        let gap = self.builder.binary(Opcode::And, negated, ty.const_int((SCRATCH_ALIGNMENT - 1).into()), "");
        self.wrapping_add(block, gap)
    }
}

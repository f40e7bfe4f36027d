//! The memory of the arrays that passes and imports add.

use hedra_llvm::ir::{Opcode, Predicate, Value};
use hedra_scop::{ArrayId, ArrayKind, Storage};

use crate::emitter::Emitter;
use crate::integer::Int;
use crate::{Error, Result};

/// New arrays start on a cache line, which also suits the widest vector.
pub(crate) const SCRATCH_ALIGNMENT: u32 = 64;

impl Emitter<'_> {
    /// Gives every new array its memory, and returns the one heap block that the caller must release.
    /// An array whose size is not a constant goes on the heap, since the stack might not hold it.
    pub fn allocate_new_arrays(&mut self) -> Result<Option<Value>> {
        let mut offsets = Vec::new();
        let mut total = self.constant(0)?;
        for (id, array) in self.scop.arrays.iter() {
            let ArrayKind::New(storage) = array.kind else { continue };
            let mut bytes = self.padded_bytes(id)?;
            if storage == Storage::PerThread {
                let stride = self.builder.sext_or_trunc(bytes.value, self.module.pointer_sized_int(), "");
                self.team.private.push((id, stride));
                bytes = self.mul(bytes, self.largest_team()?)?;
            }
            if let (Storage::Stack, Some(bytes)) = (storage, bytes.value.as_int()) {
                let slot = self.slot(self.bytes_type(bytes as u64), &array.name);
                slot.set_alignment(SCRATCH_ALIGNMENT);
                self.storage.insert(id, slot);
            } else {
                offsets.push((id, total));
                total = self.add(total, bytes)?;
            }
        }
        if offsets.is_empty() {
            return Ok(None);
        }
        if self.options.max_scratch != 0 {
            let limit = self.constant(self.options.max_scratch.into())?;
            self.require(self.compare(Predicate::Sle, total, limit)?);
        }
        let block = self.allocate(self.add(total, self.constant(SCRATCH_ALIGNMENT.into())?)?)?;
        let start = self.aligned(block);
        for (id, offset) in offsets {
            let offset = self.builder.sext_or_trunc(offset.value, self.module.pointer_sized_int(), "");
            self.storage.insert(id, self.wrapping_add(start, offset));
        }
        Ok(Some(block))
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
        let forbidden = ["no-builtins", "no-builtin-malloc", "no-builtin-free"];
        let is_allocator = ["malloc", "free"].contains(&self.function.name().as_str());
        if is_allocator || forbidden.iter().any(|name| self.function.has_attribute(name)) {
            return Err(Error::Freestanding);
        }
        let size_type = self.module.pointer_sized_int();
        let limit = self.constant(1 << (size_type.int_bits().unwrap_or(64).min(64) - 2))?;
        self.require(self.compare(Predicate::Slt, bytes, limit)?);
        let size = self.builder.sext_or_trunc(bytes.value, size_type, "");
        let block = self.call_library("malloc", self.context.pointer_type(), &[size]);
        block.set_name("polly.scratch");
        self.require(self.builder.icmp(Predicate::Ne, block, block.ty().zero(), ""));
        Ok(block)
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

//! Metadata and source locations.

use llvm_sys::core::*;
use llvm_sys::debuginfo::*;
use llvm_sys::prelude::*;

use super::bridge::hedra_ir_distinct_node;
use super::{Context, Value, copy_text, raw_slice};

handle! {
    /// A metadata node, string or wrapped constant.
    Metadata(LLVMMetadataRef)
}

// SAFETY, for this file: handles name live objects, and each method first checks the kind that it needs.
impl Context {
    pub fn metadata_string(self, text: &str) -> Metadata {
        Metadata(unsafe { LLVMMDStringInContext2(self.raw(), text.as_ptr().cast(), text.len()) })
    }

    pub fn metadata_node(self, operands: &[Metadata]) -> Metadata {
        Metadata(unsafe { LLVMMDNodeInContext2(self.raw(), raw_slice(operands), operands.len()) })
    }

    /// An empty node that equals no other, as an access group is.
    pub fn distinct_metadata(self) -> Metadata {
        Metadata(unsafe { hedra_ir_distinct_node(self.raw(), raw_slice::<Metadata, _>(&[]), 0, false) })
    }

    /// A node that has itself before `operands`, as loop ids and alias scopes do.
    pub fn self_referential_metadata(self, operands: &[Metadata]) -> Metadata {
        Metadata(unsafe { hedra_ir_distinct_node(self.raw(), raw_slice(operands), operands.len(), true) })
    }

    fn metadata_kind(self, name: &str) -> u32 {
        unsafe { LLVMGetMDKindIDInContext(self.raw(), name.as_ptr().cast(), name.len() as u32) }
    }
}

impl Metadata {
    /// Wraps a constant.
    pub fn constant(value: Value) -> Metadata {
        Metadata(unsafe { LLVMValueAsMetadata(value.raw()) })
    }

    /// As the argument of an intrinsic.
    pub fn as_value(self, context: Context) -> Value {
        Value(unsafe { LLVMMetadataAsValue(context.raw(), self.raw()) })
    }

    fn kind(self) -> LLVMMetadataKind {
        unsafe { LLVMGetMetadataKind(self.raw()) }
    }

    /// The operands of a tuple, without those that are null.
    pub fn operands(self, context: Context) -> Vec<Metadata> {
        if !matches!(self.kind(), LLVMMetadataKind::LLVMMDTupleMetadataKind) {
            return Vec::new();
        }
        let node = self.as_value(context).raw();
        let mut operands = vec![std::ptr::null_mut(); unsafe { LLVMGetMDNodeNumOperands(node) } as usize];
        unsafe { LLVMGetMDNodeOperands(node, operands.as_mut_ptr()) };
        operands.into_iter().filter_map(Value::from_raw).map(Metadata::constant).collect()
    }

    pub fn as_string(self, context: Context) -> Option<String> {
        let mut length = 0;
        let text = unsafe { LLVMGetMDString(self.as_value(context).raw(), &mut length) };
        (!text.is_null()).then(|| unsafe { copy_text(text, length as usize) })
    }

    /// The constant that this wraps.
    pub fn as_constant(self, context: Context) -> Option<Value> {
        matches!(self.kind(), LLVMMetadataKind::LLVMConstantAsMetadataMetadataKind)
            .then(|| Value(unsafe { LLVMGetOperand(self.as_value(context).raw(), 0) }))
    }
}

impl Value {
    /// What an instruction carries under a name such as `llvm.loop`.
    pub fn metadata(self, kind: &str) -> Option<Metadata> {
        let kind = self.ty().context().metadata_kind(kind);
        let node = self
            .is_instruction()
            .then(|| Value::from_raw(unsafe { LLVMGetMetadata(self.raw(), kind) }))??;
        Some(Metadata::constant(node))
    }

    /// Attaches a node to an instruction, or with `None` takes it off.
    pub fn set_metadata(self, kind: &str, node: Option<Metadata>) {
        let context = self.ty().context();
        let node = node.map_or(std::ptr::null_mut(), |node| node.as_value(context).raw());
        if self.is_instruction() {
            unsafe { LLVMSetMetadata(self.raw(), context.metadata_kind(kind), node) }
        }
    }

    /// An instruction's `!dbg`.
    pub fn debug_location(self) -> Option<Metadata> {
        self.is_instruction()
            .then(|| Metadata::from_raw(unsafe { LLVMInstructionGetDebugLoc(self.raw()) }))?
    }

    pub fn set_debug_location(self, location: Option<Metadata>) {
        if self.is_instruction() {
            unsafe {
                LLVMInstructionSetDebugLoc(
                    self.raw(),
                    location.map_or(std::ptr::null_mut(), |node| node.raw()),
                )
            }
        }
    }
}

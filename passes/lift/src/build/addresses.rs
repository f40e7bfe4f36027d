//! What loads, stores and calls access, as closed forms.

use hedra_ir::{is_ignored_intrinsic, is_memory_intrinsic};
use hedra_llvm::analysis::{Loop, Scev};
use hedra_llvm::ir::{Block, Opcode, Type, TypeKind, Value};
use hedra_scop::AccessKind;

use super::input::Input;
use crate::detect::narrowest_offset;

#[derive(Clone)]
pub(super) struct Address {
    pub base: Value,
    pub form: Form,
}

#[derive(Clone)]
pub(super) enum Form {
    /// One value, this many bytes after the base.
    Offset(Scev),
    /// One element of an array with these sizes after the first.
    Subscripts { subscripts: Vec<Scev>, sizes: Vec<Scev>, element_bytes: u64 },
    /// A run of bytes.
    Bytes { offset: Scev, length: Scev },
    /// One value at an offset that is not affine.
    Opaque(Scev),
    /// Whatever a call reaches.
    Anywhere,
}

impl Form {
    pub fn is_affine(&self) -> bool {
        !matches!(self, Self::Opaque(_) | Self::Anywhere)
    }
}

pub(super) struct MemoryUse {
    pub kind: AccessKind,
    pub ty: Type,
    pub address: Address,
}

impl Input<'_> {
    /// The accesses of an instruction in `block`, but for those of [`Self::reads_everything`].
    pub fn memory_uses(&self, instruction: Value, block: Block) -> Vec<MemoryUse> {
        let at = self.analyses.loop_of(block);
        if instruction.is_a(Opcode::Load) || instruction.is_a(Opcode::Store) {
            self.load_or_store(instruction, at).into_iter().collect()
        } else if is_memory_intrinsic(instruction) {
            self.byte_runs(instruction, at)
        } else if self.is_opaque_call(instruction) {
            self.pointees(instruction, at)
        } else {
            Vec::new()
        }
    }

    /// Whether this is a call that may read any array.
    pub fn reads_everything(&self, instruction: Value) -> bool {
        self.is_opaque_call(instruction) && {
            let effects = self.analyses.call_effects(instruction);
            effects.reads && !effects.writes && !effects.only_arguments
        }
    }

    pub fn byte_type(&self) -> Type {
        self.module.context().int_type(8)
    }

    /// Polly takes a call to access values of the type that it returns.
    pub fn type_of_call(&self, call: Value) -> Type {
        if self.options.tidy { self.module.context().void_type() } else { call.ty() }
    }

    fn is_opaque_call(&self, instruction: Value) -> bool {
        instruction.is_call()
            && !(is_ignored_intrinsic(instruction)
                || is_memory_intrinsic(instruction)
                || self.scope.is_debug_call(instruction)
                || self.scope.only_sets_errno(instruction))
    }

    /// A pointer as its array and its offset in bytes.
    fn locate(&self, pointer: Value, at: Option<Loop>) -> Option<(Value, Scev)> {
        let address = self.analyses.scev_at(pointer, at)?;
        let base = self.analyses.pointer_base(address).as_unknown()?;
        let base = if self.options.tidy { self.representative(base) } else { base };
        Some((base, self.analyses.pointer_offset(address)))
    }

    /// Whether `scev` is affine without hoisting more loads than detection asked for.
    pub fn is_affine(&self, scev: Scev, at: Option<Loop>) -> bool {
        self.scope.affine(scev, at).is_some_and(|it| it.loads.is_subset(&self.detection.invariant_loads))
            && (self.detection.boxed_loops.is_empty() || !self.varies_in_box(scev))
    }

    /// Whether an affine `scev` depends on the counter of a loop inside a non-affine subregion, perhaps through a
    /// division.
    fn varies_in_box(&self, scev: Scev) -> bool {
        scev.parts().into_iter().any(|part| match part.as_unknown() {
            Some(value) if self.contains(value) && !value.is_a(Opcode::Load) => value
                .operands()
                .into_iter()
                .filter_map(|it| self.analyses.scev(it))
                .any(|it| self.varies_in_box(it)),
            _ => part.recurrence_loop().is_some_and(|over| self.detection.boxed_loops.contains(&over)),
        })
    }

    fn load_or_store(&self, instruction: Value, at: Option<Loop>) -> Option<MemoryUse> {
        let (pointer, ty) = (instruction.pointer_operand()?, instruction.accessed_type()?);
        let (base, offset) = self.locate(pointer, at)?;
        let matrix = self.detection.row_of(pointer).map(|row| row.matrix);
        let recovered = || {
            let found = self.detection.delinearized.get(&instruction)?;
            let (subscripts, sizes) = (found.subscripts.clone(), found.sizes.clone());
            Some(Form::Subscripts { subscripts, sizes, element_bytes: found.element_size })
        };
        let flat = || match self.is_affine(offset, at) {
            true => Form::Offset(offset),
            false if self.scope.options.table_lookups => {
                Form::Opaque(narrowest_offset(&self.scope, instruction, offset))
            }
            false => Form::Opaque(offset),
        };
        let declared = self.declared_subscripts(pointer, base, ty, at).filter(|_| matrix.is_none());
        let form = declared.or_else(recovered).unwrap_or_else(flat);
        let kind = match instruction.opcode()? {
            Opcode::Load => AccessKind::Read,
            _ if form.is_affine() => AccessKind::MustWrite,
            _ => AccessKind::MayWrite,
        };
        Some(MemoryUse { kind, ty, address: Address { base: matrix.unwrap_or(base), form } })
    }

    /// The subscripts of a `getelementptr` from the base into nested arrays of values as large as `ty`.
    fn declared_subscripts(&self, pointer: Value, base: Value, ty: Type, at: Option<Loop>) -> Option<Form> {
        let gep = without_casts(pointer);
        let source = gep.gep_source_type().filter(|_| !self.options.tidy)?;
        let (subscripts, sizes) = self.analyses.gep_subscripts(gep);
        let element = (2..gep.operand_count()).try_fold(source, |outer, _| match outer.kind() {
            TypeKind::Array { element, .. } => Some(element),
            _ => None,
        })?;
        let subscripts: Vec<_> = subscripts.into_iter().map(|it| self.analyses.at_scope(it, at)).collect();
        let fits = without_casts(gep.operand(0)?) == base
            && !sizes.is_empty()
            && self.size_of(element) == self.size_of(ty)
            && subscripts.iter().all(|&subscript| self.is_affine(subscript, at));
        fits.then_some(Form::Subscripts { subscripts, sizes, element_bytes: self.size_of(ty) })
    }

    /// The destination of a `memset`, `memcpy` or `memmove`, then any source.
    fn byte_runs(&self, call: Value, at: Option<Loop>) -> Vec<MemoryUse> {
        let arguments = call.arguments();
        let length = arguments.get(2).and_then(|&length| self.analyses.scev_at(length, at));
        let run = |(&pointer, is_source): (&Value, bool)| {
            let (base, offset) = self.locate(pointer, at).filter(|_| is_live_pointer(pointer))?;
            let form = match length {
                Some(length) if self.is_affine(length, at) && self.is_affine(offset, at) => {
                    Form::Bytes { offset, length }
                }
                _ => Form::Anywhere,
            };
            let write = if form.is_affine() { AccessKind::MustWrite } else { AccessKind::MayWrite };
            let kind = if is_source { AccessKind::Read } else { write };
            Some(MemoryUse { kind, ty: self.byte_type(), address: Address { base, form } })
        };
        arguments.iter().zip([false, true]).filter_map(run).collect()
    }

    /// The arrays that a call reaches through its arguments, if it reaches no others.
    fn pointees(&self, call: Value, at: Option<Loop>) -> Vec<MemoryUse> {
        let effects = self.analyses.call_effects(call);
        if !effects.only_arguments || !(effects.reads || effects.writes) {
            return Vec::new();
        }
        let kind = if effects.writes { AccessKind::MayWrite } else { AccessKind::Read };
        let pointers = call.arguments().into_iter().filter(|&argument| is_live_pointer(argument));
        let bases =
            pointers.filter_map(|pointer| self.locate(pointer, at)).filter(|(base, _)| !base.is_null());
        let whole = |(base, _)| MemoryUse {
            kind,
            ty: self.type_of_call(call),
            address: Address { base, form: Form::Anywhere },
        };
        bases.map(whole).collect()
    }
}

fn is_live_pointer(value: Value) -> bool {
    value.ty().is_pointer() && !value.is_null()
}

fn without_casts(pointer: Value) -> Value {
    pointer.operand(0).filter(|_| pointer.is_a(Opcode::BitCast)).map_or(pointer, without_casts)
}

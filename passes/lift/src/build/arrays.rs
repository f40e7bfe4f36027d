//! The arrays that accesses refer to, and the one shape that all accesses to each agree on.

use hedra_isl::{PwAff, Set, Space};
use hedra_llvm::analysis::Scev;
use hedra_llvm::ir::{Opcode, Type, Value};
use hedra_scop::{Array, ArrayId, ArrayKind, Extent, Key};
use indexmap::IndexMap;

use super::addresses::{Form, MemoryUse};
use super::affine::Translator;
use super::input::Input;
use super::names::named_or_numbered;
use super::uses::Use;
use super::{Builder, Built, Dismissed};

/// What an array stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Storage {
    Memory(Value),
    Value(Value),
    Phi(Value),
    ExitPhi(Value),
}

#[derive(Default)]
struct Shape {
    /// Unknown while only calls access the array.
    element: Option<Type>,
    /// Of all dimensions but the first.
    sizes: Vec<Scev>,
}

/// The position of an array here is its id in the model.
#[derive(Default)]
pub(super) struct Arrays(IndexMap<Storage, Shape>);

impl Storage {
    pub fn of(input: &Input, access: &Use) -> Self {
        match *access {
            Use::Memory(_, ref memory) => Self::Memory(memory.address.base),
            Use::ReadValue(value) | Use::WriteValue(value) => Self::Value(value),
            Use::ReadPhi(phi) | Use::WritePhi(phi, _) if input.contains(phi) => Self::Phi(phi),
            Use::ReadPhi(phi) | Use::WritePhi(phi, _) => Self::ExitPhi(phi),
        }
    }

    fn value(self) -> Value {
        let (Self::Memory(value) | Self::Value(value) | Self::Phi(value) | Self::ExitPhi(value)) = self;
        value
    }
}

impl Arrays {
    pub fn id(&self, storage: Storage) -> Option<ArrayId> {
        self.0.get_index_of(&storage).map(ArrayId::from_index)
    }

    /// The arrays of several dimensions, with the sizes of all but the first.
    pub fn with_rows(&self) -> impl Iterator<Item = (ArrayId, &[Scev])> {
        let shapes = self.0.values().enumerate().filter(|(_, shape)| !shape.sizes.is_empty());
        shapes.map(|(index, shape)| (ArrayId::from_index(index), &shape.sizes[..]))
    }

    pub fn add_scalar(&mut self, storage: Storage) {
        self.0.entry(storage).or_default().element = Some(storage.value().ty());
    }

    pub fn add(&mut self, input: &Input, access: &Use) -> Built<()> {
        let storage = Storage::of(input, access);
        match access {
            Use::Memory(_, memory) => self.0.entry(storage).or_default().admit(input, memory),
            _ => {
                self.add_scalar(storage);
                Ok(())
            }
        }
    }
}

impl Shape {
    fn admit(&mut self, input: &Input, memory: &MemoryUse) -> Built<()> {
        if input.size_of(memory.ty) > 0 {
            self.admit_element(input, memory.ty);
        }
        match &memory.address.form {
            Form::Subscripts { sizes, .. } => {
                let agree = |(old, new): (&Scev, &Scev)| {
                    old == new || old.as_i64().is_some_and(|it| Some(it) == new.as_i64())
                };
                if !self.sizes.iter().rev().zip(sizes.iter().rev()).all(agree) {
                    return Err(Dismissed::Delinearization);
                }
                if sizes.len() > self.sizes.len() {
                    self.sizes = sizes.clone();
                }
            }
            &(Form::Offset(offset) | Form::Opaque(offset)) => {
                let alignment = common_divisor(input.size_of(memory.ty), known_factor(offset));
                if alignment < input.size_of(memory.ty) {
                    self.admit_element(input, integer_of(input, alignment));
                }
            }
            Form::Bytes { .. } | Form::Anywhere => {}
        }
        Ok(())
    }

    /// Shrinks the element until a value of type `ty` is a whole number of elements.
    fn admit_element(&mut self, input: &Input, ty: Type) {
        let old = *self.element.get_or_insert(ty);
        let common = common_divisor(input.size_of(old), input.size_of(ty));
        let fitting = [old, ty].into_iter().find(|&it| input.size_of(it) == common);
        if input.size_of(old) != input.size_of(ty) {
            self.element = fitting.filter(|_| input.options.tidy).or(Some(integer_of(input, common)));
        }
    }
}

fn integer_of(input: &Input, bytes: u64) -> Type {
    // An integer of 3 bytes would take up 4.
    let bytes = 1u32 << bytes.trailing_zeros().min(4);
    input.module.context().int_type(8 * bytes)
}

pub(super) fn common_divisor(left: u64, right: u64) -> u64 {
    if right == 0 { left } else { common_divisor(right, left % right) }
}

/// A number that divides every value of `scev`; 0 if that is always 0.
fn known_factor(scev: Scev) -> u64 {
    use hedra_llvm::analysis::ScevKind::*;
    let factors = scev.operands().into_iter().map(known_factor);
    match scev.kind() {
        Constant => scev.as_i64().map_or(1, i64::unsigned_abs),
        Mul(_) => factors.fold(1, |all, next| all.checked_mul(next).unwrap_or(all)),
        Add(_) | AddRec { .. } | Polynomial { .. } | MinMax(..) => factors.fold(0, common_divisor),
        // Only powers of two survive wrapping.
        SignExtend(_) | ZeroExtend(_) => common_divisor(factors.fold(0, common_divisor), 1 << 32),
        _ => 1,
    }
}

impl Builder<'_> {
    /// Enters all arrays into the model.
    pub(super) fn declare_arrays(&mut self, arrays: &Arrays) -> Built<()> {
        let (input, is_last) = (self.input, self.input.reads_nothing_afterwards());
        for (number, (&storage, shape)) in arrays.0.iter().enumerate() {
            let value = self.mirror.value(storage.value());
            let (kind, suffix) = match storage {
                Storage::Memory(_) => (ArrayKind::Memory(value), ""),
                Storage::Value(it) => {
                    (ArrayKind::Value { value, escapes: input.contains(it) && input.escapes(it) }, "")
                }
                Storage::Phi(_) => (ArrayKind::Phi(value), "__phi"),
                Storage::ExitPhi(_) => (ArrayKind::ExitPhi(value), ""),
            };
            let stem = named_or_numbered("MemRef", &storage.value().name(), number, input.options.llvm_names);
            let mut extents = if matches!(storage, Storage::Memory(_)) { vec![None] } else { Vec::new() };
            extents.extend(input.is_in_row(storage.value()).then_some(None));
            for &size in &shape.sizes {
                extents.push(Some(Extent { size: self.extent(size)?, text: size.to_string() }));
            }
            let element = self.mirror.ty(shape.element.unwrap_or_else(|| input.byte_type()));
            let name = self.names.unique(&format!("{stem}{suffix}"));
            let id = self.mirror.scop.arrays.push(Array { name, kind, element, extents });
            let (Storage::Memory(base), scop) = (storage, &mut self.mirror.scop) else { continue };
            if is_last && base.is_a(Opcode::Alloca) {
                scop.dead_at_exit.insert(id);
            }
            let bytes = u64::from(input.analyses.dereferenceable_bytes(base));
            let length = bytes.checked_div(scop.types[element].bytes).and_then(|it| i32::try_from(it).ok());
            if let (Some(length @ 1..), 1) = (length, scop.arrays[id].extents.len()) {
                scop.readable_lengths.insert(id, length);
            }
        }
        Ok(())
    }

    fn extent(&mut self, size: Scev) -> Built<PwAff> {
        let mut translator = Translator::new(self.input, &mut self.parameters, &[], None);
        let extent = translator.signed(size)?.project_domain_on_params();
        let everywhere = Set::universe(&Space::set_alloc(extent.ctx(), 0, 0));
        for doubt in translator.doubts {
            self.assumptions.extend(doubt.ruled_out(&everywhere, &self.parameters.bounds, None)?);
        }
        Ok(extent)
    }
}

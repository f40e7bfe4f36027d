//! Splits the loads, stores and copies of whole structs in loops into those of their fields, so that an array of
//! structs has one size of element and each field its own dependences.
//!
//! ```text
//! memcpy(&b[j], &a[i], 16);   =>   x = a[i].x; y = a[i].y; b[j].x = x; b[j].y = y;
//! ```
//! Precondition: the access is neither volatile nor atomic. For a copy, the fields cover all its bytes, and are moved
//! in types that keep every bit.

use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Builder, Opcode, Type, TypeKind, Value};

use crate::motion::carrier_type;
use crate::triples::split_triple;
use crate::types::{TypeField, TypeShapes};
use crate::{fresh_nests, instructions_in};

/// A struct with more fields moves faster as a whole.
const MAX_FIELDS: usize = 16;

/// An address, and the alignment that is promised for it.
#[derive(Clone, Copy)]
struct Start(Value, u32);

/// Says how many instructions were split. The control flow does not change.
pub fn split_aggregates(analyses: &Analyses, shapes: &TypeShapes) -> usize {
    let mut count = 0;
    for instructions in fresh_nests(analyses).into_iter().map(instructions_in) {
        let splitter = Splitter { analyses, shapes, instructions: &instructions };
        let plain = instructions.iter().copied().filter(|it| !(it.is_volatile() || it.is_atomic()));
        let done: Vec<_> =
            plain.filter(|&it| split_triple(it).or_else(|| splitter.split(it)).is_some()).collect();
        count += done.len();
        done.into_iter().for_each(Value::erase);
    }
    count
}

struct Splitter<'a> {
    analyses: &'a Analyses,
    shapes: &'a TypeShapes,
    /// All instructions of the nest.
    instructions: &'a [Value],
}

impl Splitter<'_> {
    /// Inserts field-by-field accesses before `whole`, which the caller can then erase.
    fn split(&self, whole: Value) -> Option<()> {
        let start = |access: Value| Some(Start(access.pointer_operand()?, access.alignment()?));
        match whole.opcode()? {
            _ if whole.accessed_type().is_some_and(|ty| matches!(ty.kind(), TypeKind::Vector { .. })) => {
                self.split_pair(whole, start(whole)?)?;
            }
            Opcode::Load => {
                let (fields, builder) = (self.fields(whole.ty())?, Builder::before(whole)?);
                let values = load(&builder, start(whole)?, &fields).into_iter().zip(&fields);
                let gather =
                    |all, (value, field): (Value, &TypeField)| insert(&builder, all, value, &field.path);
                whole.replace_all_uses_with(values.fold(whole.ty().poison(), gather));
            }
            // LLVM turns a copy of up to eight bytes into an integer load and store.
            Opcode::Store if whole.accessed_type()?.is_int() => {
                let source =
                    whole.stored_value().filter(|it| it.is_a(Opcode::Load) && it.users().len() == 1)?;
                let bytes = self.analyses.element_size(whole)?.as_i64()?;
                let is_wanted = [whole, source].into_iter().any(|it| self.has_narrower_access(it, bytes));
                let is_plain = !(source.is_volatile() || source.is_atomic());
                (is_wanted && is_plain).then_some(())?;
                self.copy((source, start(source)?), (whole, start(whole)?), bytes)?;
            }
            Opcode::Store => {
                let (value, builder) = (whole.stored_value()?, Builder::before(whole)?);
                let fields = self.fields(value.ty())?;
                let extract =
                    |it: &TypeField| it.path.iter().fold(value, |all, &at| builder.extract_value(all, at));
                store(&builder, start(whole)?, &fields, fields.iter().map(extract).collect());
            }
            _ => {
                matches!(whole.intrinsic_name()?.as_str(), "llvm.memcpy" | "llvm.memmove").then_some(())?;
                let [to, from, bytes, _] = whole.arguments().try_into().ok()?;
                self.copy((whole, Start(from, 1)), (whole, Start(to, 1)), bytes.as_int()?)?;
            }
        }
        Some(())
    }

    /// The calling convention makes a `<2 x float>` of a `complex<float>`, which is only built and taken apart.
    fn split_pair(&self, whole: Value, start: Start) -> Option<()> {
        let TypeKind::Vector { element, lanes: 2 } = whole.accessed_type()?.kind() else { return None };
        let bytes = self
            .analyses
            .function()
            .module()
            .alloc_size(element)
            .filter(|&it| it == 4 && element.is_float())?;
        let (fields, builder) = (
            [0, bytes].map(|offset| TypeField { offset, ty: element, path: Vec::new() }),
            Builder::before(whole)?,
        );
        if let Some(pair) = whole.stored_value() {
            pair.is_a(Opcode::InsertElement).then_some(())?;
            store(
                &builder,
                start,
                &fields,
                (0..2).map(|lane| builder.extract_element(pair, lane, "")).collect(),
            );
        } else {
            whole.users().iter().all(|it| it.is_a(Opcode::ExtractElement)).then_some(())?;
            let values = load(&builder, start, &fields).into_iter().zip(0..);
            whole.replace_all_uses_with(values.fold(whole.ty().poison(), |all, (value, lane)| {
                builder.insert_element(all, value, lane, "")
            }));
        }
        Some(())
    }

    fn fields(&self, ty: Type) -> Option<Vec<TypeField>> {
        let is_aggregate = matches!(ty.kind(), TypeKind::Struct | TypeKind::Array { .. });
        let shape = is_aggregate.then(|| self.shapes.of(ty).ok())??;
        (1..=MAX_FIELDS as u64).contains(&shape.field_count).then(|| shape.fields(MAX_FIELDS))
    }

    /// Copies by the fields of the type that either address indexes into. That type is only a hint, so it must be
    /// plain data without padding: then all bytes are copied, whatever they really hold.
    fn copy(&self, (reader, from): (Value, Start), (writer, to): (Value, Start), bytes: i64) -> Option<()> {
        let module = self.analyses.function().module();
        let fitting = |ty: Type| {
            let (shape, fields) = (self.shapes.of(ty).ok()?, self.fields(ty)?);
            let bits: u64 = fields.iter().filter_map(|field| module.size_in_bits(field.ty)).sum();
            (shape.is_plain && shape.bytes == bytes.unsigned_abs() && bits == 8 * shape.bytes)
                .then_some(fields)
        };
        let element =
            |ty: &Type| if let TypeKind::Array { element, .. } = ty.kind() { Some(element) } else { None };
        let hints =
            [to, from].into_iter().flat_map(|it| std::iter::successors(it.0.gep_source_type(), element));
        let mut fields = hints.filter(|ty| ty.kind() == TypeKind::Struct).find_map(fitting)?;
        fields.iter_mut().for_each(|field| field.ty = carrier_type(self.analyses.function(), field.ty));
        let values = load(&Builder::before(reader)?, from, &fields);
        store(&Builder::before(writer)?, to, &fields, values);
        Some(())
    }

    /// Whether the nest also accesses the same array by smaller pieces.
    fn has_narrower_access(&self, access: Value, bytes: i64) -> bool {
        let object = |it: Value| it.pointer_operand().map(|pointer| self.analyses.underlying_object(pointer));
        self.instructions.iter().filter(|it| it.accessed_type().is_some()).any(|&other| {
            let size = self.analyses.element_size(other).and_then(|size| size.as_i64());
            object(other) == object(access) && size.is_some_and(|size| size < bytes)
        })
    }
}

impl Start {
    fn of_field(self, builder: &Builder, field: &TypeField) -> Self {
        let context = builder.context();
        let offset = context.int_type(64).const_int(field.offset.into());
        let alignment = 1 << (field.offset | u64::from(self.1)).trailing_zeros();
        Self(builder.gep(context.int_type(8), self.0, &[offset], ""), alignment)
    }
}

fn load(builder: &Builder, start: Start, fields: &[TypeField]) -> Vec<Value> {
    let load = |field: &TypeField| {
        let Start(address, alignment) = start.of_field(builder, field);
        let value = builder.load(field.ty, address, "field");
        value.set_alignment(alignment);
        value
    };
    fields.iter().map(load).collect()
}

fn store(builder: &Builder, start: Start, fields: &[TypeField], values: Vec<Value>) {
    for (field, value) in fields.iter().zip(values) {
        let Start(address, alignment) = start.of_field(builder, field);
        builder.store(value, address).set_alignment(alignment);
    }
}

fn insert(builder: &Builder, aggregate: Value, value: Value, path: &[u32]) -> Value {
    match *path {
        [] => value,
        [index] => builder.insert_value(aggregate, value, index),
        [index, ref inner @ ..] => {
            let member = insert(builder, builder.extract_value(aggregate, index), value, inner);
            builder.insert_value(aggregate, member, index)
        }
    }
}

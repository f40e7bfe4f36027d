//! The shapes of types: where their scalars and pointers lie, and whether they are plain data.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::rc::Rc;

use hashbrown::HashMap;
use hedra_llvm::ir::{Function, Module, Type, TypeKind};
use indexmap::IndexSet;

/// How many fields of one type a listing shows.
const MAX_LISTED: usize = 32;

/// A type's layout. It shares those of the types in it, so it is small even where its fields are many.
pub struct TypeShape {
    ty: Type,
    /// Padding included.
    pub bytes: u64,
    /// Whether it is all integers and floating-point numbers, whose bytes mean the same in a packed buffer.
    pub is_plain: bool,
    /// It saturates.
    pub field_count: u64,
    /// `None` for a scalar, a pointer or a vector, which is its own one field.
    parts: Option<Vec<Part>>,
}

/// A member of a struct, or all elements of an array.
struct Part {
    offset: u64,
    count: u64,
    shape: Rc<TypeShape>,
}

/// A scalar, a pointer or a vector within a type.
pub struct TypeField {
    pub offset: u64,
    pub ty: Type,
    /// The indices by which `extractvalue` reaches it.
    pub path: Vec<u32>,
}

/// Why a type has no shape.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Shapeless {
    #[error("it rests on the opaque {0}")]
    Opaque(Type),
    #[error("it has no fixed size")]
    Unsized,
}

/// Computes shapes on demand, and remembers them together with those of the types in them.
pub struct TypeShapes {
    module: Module,
    known: RefCell<HashMap<Type, Result<Rc<TypeShape>, Shapeless>>>,
    visits: Cell<usize>,
}

impl TypeShapes {
    pub fn new(module: Module) -> Self {
        Self { module, known: RefCell::default(), visits: Cell::new(0) }
    }

    /// An opaque struct may yet get a body, so no answer that rests on one is remembered.
    pub fn of(&self, ty: Type) -> Result<Rc<TypeShape>, Shapeless> {
        if let Some(known) = self.known.borrow().get(&ty) {
            return known.clone();
        }
        self.visits.set(self.visits.get() + 1);
        let answer = self.visit(ty).map(Rc::new);
        if !matches!(answer, Err(Shapeless::Opaque(_))) {
            self.known.borrow_mut().insert(ty, answer.clone());
        }
        answer
    }

    fn visit(&self, ty: Type) -> Result<TypeShape, Shapeless> {
        let parts = match ty.kind() {
            TypeKind::Array { element, length } => {
                vec![Part { offset: 0, count: length, shape: self.of(element)? }]
            }
            TypeKind::Struct => {
                let members = ty.members().ok_or(Shapeless::Opaque(ty))?;
                let shapes: Vec<_> = members.into_iter().map(|it| self.of(it)).collect::<Result<_, _>>()?;
                let offsets = self.module.member_offsets(ty).ok_or(Shapeless::Unsized)?;
                offsets
                    .into_iter()
                    .zip(shapes)
                    .map(|(offset, shape)| Part { offset, count: 1, shape })
                    .collect()
            }
            kind => {
                let scalar = if let TypeKind::Vector { element, .. } = kind { element } else { ty };
                let (bytes, is_plain) = (self.size_of(ty)?, scalar.is_int() || scalar.is_float());
                return Ok(TypeShape { ty, bytes, is_plain, field_count: 1, parts: None });
            }
        };
        let counts = parts.iter().map(|part| part.count.saturating_mul(part.shape.field_count));
        Ok(TypeShape {
            ty,
            bytes: self.size_of(ty)?,
            is_plain: parts.iter().all(|part| part.shape.is_plain),
            field_count: counts.fold(0, u64::saturating_add),
            parts: Some(parts),
        })
    }

    fn size_of(&self, ty: Type) -> Result<u64, Shapeless> {
        self.module.alloc_size(ty).ok_or(Shapeless::Unsized)
    }
}

impl TypeShape {
    /// The first `limit` fields, in the order of their offsets.
    pub fn fields(&self, limit: usize) -> Vec<TypeField> {
        let mut fields = Vec::new();
        self.collect(0, &mut Vec::new(), limit, &mut fields);
        fields
    }

    fn collect(&self, start: u64, path: &mut Vec<u32>, limit: usize, fields: &mut Vec<TypeField>) {
        let Some(parts) = &self.parts else {
            return fields.push(TypeField { offset: start, ty: self.ty, path: path.clone() });
        };
        for (member, part) in (0..).zip(parts).filter(|(_, part)| part.shape.field_count > 0) {
            for (element, _) in (0_u32..).zip(0..part.count) {
                if fields.len() >= limit {
                    return;
                }
                path.push(member + element);
                let within = part.offset.wrapping_add(part.shape.bytes.wrapping_mul(element.into()));
                part.shape.collect(start.wrapping_add(within), path, limit, fields);
                path.pop();
            }
        }
    }
}

/// Displays the shape of each type that a function uses.
pub struct TypeListing<'a>(pub &'a TypeShapes, pub Function);

impl fmt::Display for TypeListing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(shapes, function) = *self;
        writeln!(f, "Type shapes in function '{}':", function.name())?;
        for ty in types_in(function) {
            let shape = match shapes.of(ty) {
                Ok(shape) => shape,
                Err(why) => {
                    writeln!(f, "  {ty}: no shape, since {why}")?;
                    continue;
                }
            };
            writeln!(
                f,
                "  {ty}: {} bytes, {}plain data",
                shape.bytes,
                if shape.is_plain { "" } else { "not " }
            )?;
            for TypeField { offset, ty, .. } in shape.fields(MAX_LISTED) {
                writeln!(f, "    {offset}: {ty}")?;
            }
            if let Some(more @ 1..) = shape.field_count.checked_sub(MAX_LISTED as u64) {
                writeln!(f, "    and {more} more")?;
            }
        }
        writeln!(f, "  Visits: {}, remembered: {}", shapes.visits.get(), shapes.known.borrow().len())
    }
}

/// Those of its values, and those that it allocates, indexes into or finds in global variables.
fn types_in(function: Function) -> IndexSet<Type> {
    let instructions = function.blocks().into_iter().flat_map(|block| block.instructions());
    let values = instructions.flat_map(|it| it.operands().into_iter().chain([it]));
    let types = function.arguments().into_iter().chain(values).flat_map(|value| {
        [Some(value.ty()), value.allocated_type(), value.gep_source_type(), value.global_type()]
    });
    let is_data = |ty: &Type| {
        !matches!(ty.kind(), TypeKind::Void | TypeKind::Label | TypeKind::Metadata | TypeKind::Token)
    };
    types.flatten().filter(is_data).collect()
}

//! The types of the model as JSON, and back.
//!
//! serde cannot do this, since an isl value can only be read into a context. The tables below name
//! every field and variant, so that one that is added to the model does not compile until it is here.

use hedra_isl::{Aff, Ctx, Map, MultiAff, PwAff, PwMultiAff, Set};
use hedra_scop::*;
use serde_json::{Value as Json, json};

pub(crate) trait Codec: Sized {
    fn encode(&self) -> Json;
    fn decode(json: &Json, ctx: &Ctx) -> Option<Self>;
}

/// Implements the codec for several types that are written and read in the same way.
macro_rules! alike {
    ($($type:ty),*: |$this:ident| $encode:expr, |$json:ident, $ctx:pat_param| $decode:expr) => {$(
        impl Codec for $type {
            fn encode(&self) -> Json {
                let $this = self;
                $encode
            }
            fn decode($json: &Json, $ctx: &Ctx) -> Option<Self> {
                $decode
            }
        }
    )*};
}

alike!(bool, i64, u64, usize, String: |this| json!(this), |json, _| serde_json::from_value(json.clone()).ok());
alike!(Aff, Map, MultiAff, PwAff, PwMultiAff, Set:
    |this| this.to_str().ok().into(), |json, ctx| Self::parse(ctx, json.as_str()?).ok());
alike!(ArrayId, BlockId, LoopId, StmtId, TypeId, ValueId:
    |this| this.index().into(), |json, ctx| usize::decode(json, ctx).map(Self::from_index));

impl<T: Codec> Codec for Option<T> {
    fn encode(&self) -> Json {
        self.as_ref().map(T::encode).into()
    }
    fn decode(json: &Json, ctx: &Ctx) -> Option<Self> {
        if json.is_null() { Some(None) } else { T::decode(json, ctx).map(Some) }
    }
}

impl<T: Codec> Codec for Box<T> {
    fn encode(&self) -> Json {
        T::encode(self)
    }
    fn decode(json: &Json, ctx: &Ctx) -> Option<Self> {
        T::decode(json, ctx).map(Box::new)
    }
}

impl<T: Codec> Codec for Vec<T> {
    fn encode(&self) -> Json {
        self.iter().map(T::encode).collect()
    }
    fn decode(json: &Json, ctx: &Ctx) -> Option<Self> {
        json.as_array()?.iter().map(|item| T::decode(item, ctx)).collect()
    }
}

impl<A: Codec, B: Codec> Codec for (A, B) {
    fn encode(&self) -> Json {
        json!([self.0.encode(), self.1.encode()])
    }
    fn decode(json: &Json, ctx: &Ctx) -> Option<Self> {
        Some((A::decode(&json[0], ctx)?, B::decode(&json[1], ctx)?))
    }
}

/// A struct is an object, without the fields that are `None`.
macro_rules! structs {
    ($($type:ident { $($field:ident),* })*) => {$(
        impl Codec for $type {
            fn encode(&self) -> Json {
                let fields = [$((stringify!($field), self.$field.encode())),*];
                fields.into_iter().filter(|(_, value)| !value.is_null()).collect()
            }
            fn decode(json: &Json, ctx: &Ctx) -> Option<Self> {
                Some(Self { $($field: Codec::decode(&json[stringify!($field)], ctx)?),* })
            }
        }
    )*};
}

/// A variant is its name, or an object with its fields under that name.
macro_rules! enums {
    ($($type:ident { $($variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* })*) => {$(
        impl Codec for $type {
            fn encode(&self) -> Json {
                let (name, fields): (_, Vec<(&str, Json)>) = match self {$(
                    Self::$variant $(($($item),*))? $({ $($field),* })? => (
                        stringify!($variant),
                        vec![$($((stringify!($item), $item.encode())),*)? $($((stringify!($field), $field.encode())),*)?],
                    ),
                )*};
                if fields.is_empty() { name.into() } else { json!({ name: Json::from_iter(fields) }) }
            }
            #[allow(unused_variables)]
            fn decode(json: &Json, ctx: &Ctx) -> Option<Self> {
                $(if let Some(fields) = json.get(stringify!($variant)).or((json == stringify!($variant)).then_some(json)) {
                    return Some(Self::$variant
                        $(($(Codec::decode(&fields[stringify!($item)], ctx)?),*))?
                        $({ $($field: Codec::decode(&fields[stringify!($field)], ctx)?),* })?);
                })*
                None
            }
        }
    )*};
}

structs! {
    Access { kind, role, ty, original, changed, affine, reduction }
    AliasGroup { written, read_only }
    AliasRange { array, first, end }
    Array { name, kind, element, extents }
    Contexts { known, assumed, invalid, shown_invalid, defined_behavior, size_guard }
    Extent { size, text }
    Instruction { opcode, operands, incoming, block, scope, text, speculatable, has_side_effects, associative, fast_math }
    InvariantLoad { loads, accesses, executed, earlier_writes, shown_executed, shown_position }
    LaneAccess { element, resident }
    Lanes { tile, rows, columns, vector_width, conditions, counters, accesses }
    Loop { name, parent, hints }
    Operand { value, computed }
    Parameter { name, ty, value, text }
    RowTable { array, table, stride, offset, elements, is_written }
    Rows { tables, others, threatening }
    Statement { name, domain, loops, counters, body, instructions, accesses, lanes }
    Target { array, relation }
    Type { kind, text, bits, bytes }
    Value { ty, name, kind }
}

enums! {
    AccessKind { Read, MustWrite, MayWrite }
    ArrayKind { Memory(base), Value { value, escapes }, Phi(phi), ExitPhi(phi), New(storage) }
    Body { Block(block), Region { blocks, exit, cyclic }, Added }
    Cast { Truncate, ZeroExtend, SignExtend, PointerToInteger }
    Expr { Value(value), Cast(cast, operand, ty), Fold(fold, operands), Recurrence(of, coefficients) }
    Fold { Add, Mul, UnsignedDiv, SignedDiv, SignedRem, SignedMin, SignedMax, UnsignedMin, UnsignedMax }
    Opcode {
        Load, Lookup { needs_mask }, Store, Phi, Select, Compare, Cast, Freeze, Address, Add, Sub, Mul, Div, Shift, And, Or, Xor, FNeg,
        FAdd, FSub, FMul, FDiv, Intrinsic(name), Call, Terminator, Other
    }
    Reduction { Add, Mul, Or, Xor, And, Min, Max }
    Role { Instruction(value), Defines(value), Stores(operand), Incoming { phi, values } }
    Storage { Stack, Heap, PerThread }
    TypeKind { Integer, Float, Pointer, Other }
    ValueKind { Constant, Outside, Instruction(instruction), Temporary }
}

//! The one test for overlap, which all checks before a nest use. It compares addresses, none of which may have wrapped.

use hedra_llvm::ir::{Builder, Opcode, Predicate, Type, Value};

/// The addresses from `first` up to but without `end`.
#[derive(Clone, Copy)]
pub struct Bytes {
    first: Value,
    end: Value,
    /// That of pointers into their address space.
    pointer_type: Type,
}

impl Bytes {
    /// The bytes between two signed `offsets` from `base`, and an `i1` that says whether both ends are addresses. Only
    /// then do tests of them mean anything. `None` for pointers of more than 64 bits.
    pub fn between(builder: &Builder, base: Value, offsets: [Value; 2]) -> Option<(Self, Value)> {
        let (context, pointer_type) = (builder.context(), base.ty());
        let bits =
            builder.block().function().module().size_in_bits(pointer_type).filter(|&bits| bits <= 64)?;
        let word = context.int_type(bits as u32);
        let address = builder.freeze(builder.cast(Opcode::PtrToInt, base, word, ""), "");
        let [(first, first_fits), (end, end_fits)] = offsets.map(|offset| {
            // A sum that wraps in this type is negative, and so no address.
            let wide = context.int_type(offset.ty().int_bits().unwrap_or(0).max(128));
            let (start, offset) =
                (builder.zext_or_trunc(address, wide, ""), builder.sext_or_trunc(offset, wide, ""));
            let exact = builder.binary(Opcode::Add, start, offset, "");
            let wrapped = builder.zext_or_trunc(exact, word, "");
            (wrapped, builder.icmp(Predicate::Eq, builder.zext_or_trunc(wrapped, wide, ""), exact, ""))
        });
        Some((Self { first, end, pointer_type }, builder.binary(Opcode::And, first_fits, end_fits, "")))
    }

    /// The least range that holds both. `None` if they are in different address spaces.
    pub fn hull(self, builder: &Builder, other: Self) -> Option<Self> {
        (self.pointer_type == other.pointer_type).then_some(())?;
        let extreme = |name, pair: [Value; 2]| builder.intrinsic(name, &[self.first.ty()], &pair, "");
        let first = extreme("llvm.umin", [self.first, other.first])?;
        Some(Self { first, end: extreme("llvm.umax", [self.end, other.end])?, ..self })
    }

    /// An `i1`. Addresses in different spaces tell nothing about overlap, so for those it is false.
    pub fn are_apart(self, builder: &Builder, other: Self) -> Value {
        if self.pointer_type != other.pointer_type {
            return builder.context().const_bool(false);
        }
        let before = builder.icmp(Predicate::Ule, self.end, other.first, "");
        let after = builder.icmp(Predicate::Ule, other.end, self.first, "");
        builder.binary(Opcode::Or, before, after, "polly.apart")
    }
}

//! The check that arrays do not overlap. It compares addresses of bytes, none of which may have wrapped.

use hedra_isl::{Dim, PwMultiAff};
use hedra_llvm::ir::{Opcode, Predicate, Value};
use hedra_scop::{AliasGroup, AliasRange};

use crate::emitter::Emitter;
use crate::integer::{Int, Interval};
use crate::{Error, Result};

/// The bytes from `base + first` up to but without `base + end`.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub base: Value,
    pub first: Int,
    pub end: Int,
}

/// The ends of a span as addresses.
#[derive(Clone, Copy)]
struct Bytes {
    base: Value,
    first: Value,
    end: Value,
}

impl Emitter<'_> {
    pub fn require_group_apart(&mut self, group: &AliasGroup) -> Result<()> {
        let mut spans =
            |ranges: &[AliasRange]| ranges.iter().map(|it| self.span(it)).collect::<Result<Vec<_>>>();
        let (written, read_only) = (spans(&group.written)?, spans(&group.read_only)?);
        self.require_apart(&written, &read_only)
    }

    /// Goes on only if each of `written` lies apart from all other spans.
    pub fn require_apart(&self, written: &[Span], read_only: &[Span]) -> Result<()> {
        let (mut conditions, mut checked) = (Vec::new(), Vec::new());
        for &span in written.iter().chain(read_only) {
            let bytes = self.bytes(span, &mut conditions)?;
            conditions.extend(checked.iter().take(written.len()).map(|&other| self.are_apart(other, bytes)));
            checked.push(bytes);
        }
        let both = |all, next| self.builder.binary(Opcode::And, all, next, "");
        if let Some(all) = conditions.into_iter().reduce(both) {
            self.require(all);
        }
        Ok(())
    }

    pub fn span(&mut self, range: &AliasRange) -> Result<Span> {
        let base = self.base(range.array)?;
        let mut offset = |element| self.element_offset(range.array, &self.subscripts(element)?);
        Ok(Span { base, first: offset(&range.first)?, end: offset(&range.end)? })
    }

    /// The addresses are computed exactly, and fit a pointer if `conditions` hold.
    fn bytes(&self, Span { base, first, end }: Span, conditions: &mut Vec<Value>) -> Result<Bytes> {
        let bits =
            self.module.size_in_bits(base.ty()).filter(|&bits| bits <= 64).ok_or(Error::TooLarge)? as u32;
        let word = self.context.int_type(bits);
        let address = self.frozen(self.builder.cast(Opcode::PtrToInt, base, word, ""));
        let address = self.builder.zext_or_trunc(address, self.context.int_type(128), "");
        let address = self.int_in(address, Interval::between(0.0, 2f64.powi(bits as i32)))?;
        let mut bound = |offset| -> Result<Value> {
            let exact = self.add(address, offset)?.value;
            let wrapped = self.builder.zext_or_trunc(exact, word, "");
            let restored = self.builder.zext_or_trunc(wrapped, exact.ty(), "");
            conditions.push(self.builder.icmp(Predicate::Eq, restored, exact, ""));
            Ok(wrapped)
        };
        Ok(Bytes { base, first: bound(first)?, end: bound(end)? })
    }

    /// The subscripts of an element that depends on the parameters alone.
    pub fn subscripts(&self, element: &PwMultiAff) -> Result<Vec<Int>> {
        let subscript =
            |dimension| self.integer(&hedra_ast::value(&element.at(dimension), &self.scop.contexts.known)?);
        (0..element.dim(Dim::Out)?).map(subscript).collect()
    }

    fn are_apart(&self, one: Bytes, other: Bytes) -> Value {
        // Addresses in different spaces tell nothing about overlap.
        if one.base.ty() != other.base.ty() {
            return self.context.const_bool(false);
        }
        let before = self.builder.icmp(Predicate::Ule, one.end, other.first, "");
        let after = self.builder.icmp(Predicate::Ule, other.end, one.first, "");
        self.builder.binary(Opcode::Or, before, after, "polly.apart")
    }
}

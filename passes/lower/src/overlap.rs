//! The check that arrays do not overlap. It compares addresses of bytes, none of which may have wrapped.

use hedra_isl::{Dim, PwMultiAff};
use hedra_llvm::ir::{Opcode, Predicate, Value};
use hedra_scop::{AliasGroup, AliasRange};

use crate::checks::unless_waiting;
use crate::emitter::Emitter;
use crate::integer::{Int, Interval};
use crate::{Error, Result};

/// The bytes of an array from `first` up to but without `end`.
#[derive(Clone, Copy)]
struct Bytes {
    base: Value,
    first: Value,
    end: Value,
}

/// The check of one group of arrays, as far as it has come.
pub(crate) struct Overlap<'a> {
    /// Each range, and whether it is written.
    waiting: Vec<(&'a AliasRange, bool)>,
    checked: Vec<(Bytes, bool)>,
}

impl<'a> Overlap<'a> {
    pub fn new(group: &'a AliasGroup) -> Self {
        let written = group.written.iter().map(|range| (range, true));
        let waiting = written.chain(group.read_only.iter().map(|range| (range, false))).collect();
        Self { waiting, checked: Vec::new() }
    }

    pub fn is_checked(&self) -> bool {
        self.waiting.is_empty()
    }
}

impl Emitter<'_> {
    /// Checks each range that waits for no more loads against those checked before it.
    pub fn require_apart(&mut self, overlap: &mut Overlap) -> Result<()> {
        let mut conditions = Vec::new();
        for (range, is_written) in std::mem::take(&mut overlap.waiting) {
            let Some(bytes) = unless_waiting(self.bytes(range, &mut conditions))? else {
                overlap.waiting.push((range, is_written));
                continue;
            };
            let rivals =
                overlap.checked.iter().filter(|&&(_, other_is_written)| is_written || other_is_written);
            conditions.extend(rivals.map(|&(other, _)| self.are_apart(other, bytes)));
            overlap.checked.push((bytes, is_written));
        }
        let both = |all, next| self.builder.binary(Opcode::And, all, next, "");
        if let Some(all) = conditions.into_iter().reduce(both) {
            self.require(all);
        }
        Ok(())
    }

    /// The addresses that bound a range. They are computed exactly, and fit a pointer if `conditions` hold.
    fn bytes(&mut self, range: &AliasRange, conditions: &mut Vec<Value>) -> Result<Bytes> {
        let base = self.base(range.array)?;
        let bits =
            self.module.size_in_bits(base.ty()).filter(|&bits| bits <= 64).ok_or(Error::TooLarge)? as u32;
        let word = self.context.int_type(bits);
        let address = self.frozen(self.builder.cast(Opcode::PtrToInt, base, word, ""));
        let address = self.builder.zext_or_trunc(address, self.context.int_type(128), "");
        let address = self.int_in(address, Interval::between(0.0, 2f64.powi(bits as i32)))?;
        let mut bound = |element| -> Result<Value> {
            let offset = self.element_offset(range.array, &self.subscripts(element)?)?;
            let exact = self.add(address, offset)?.value;
            let wrapped = self.builder.zext_or_trunc(exact, word, "");
            let restored = self.builder.zext_or_trunc(wrapped, exact.ty(), "");
            conditions.push(self.builder.icmp(Predicate::Eq, restored, exact, ""));
            Ok(wrapped)
        };
        Ok(Bytes { base, first: bound(&range.first)?, end: bound(&range.end)? })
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

//! The check that arrays do not overlap.

use hedra_ir::Bytes;
use hedra_isl::{Dim, PwMultiAff, Set};
use hedra_llvm::ir::{Opcode, Value};
use hedra_scop::{AliasGroup, AliasRange};

use crate::emitter::Emitter;
use crate::integer::Int;
use crate::{Error, Result};

/// The bytes from `base + first` up to but without `base + end`.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub base: Value,
    pub first: Int,
    pub end: Int,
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
        for &Span { base, first, end } in written.iter().chain(read_only) {
            let (bytes, fits) =
                Bytes::between(&self.builder, base, [first.value, end.value]).ok_or(Error::TooLarge)?;
            conditions.push(fits);
            conditions.extend(
                checked.iter().take(written.len()).map(|&other| bytes.are_apart(&self.builder, other)),
            );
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

    /// The subscripts of an element that depends on the parameters alone.
    pub fn subscripts(&self, element: &PwMultiAff) -> Result<Vec<Int>> {
        // The known facts are mostly the limits of types, whose long numbers make isl slow at telling pieces apart.
        let anywhere = Set::universe(&self.scop.parameter_space());
        let subscript = |dimension| self.integer(&hedra_ast::value(&element.at(dimension), &anywhere)?);
        (0..element.dim(Dim::Out)?).map(subscript).collect()
    }
}

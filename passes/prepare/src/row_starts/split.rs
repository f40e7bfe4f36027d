//! Splits an address into the start of a row, which has all that is not affine, and a column.

use hedra_llvm::analysis::{Analyses, Loop, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Value};

use crate::inspect::address;
use crate::is_inside;

/// How many instructions deep a value is looked into.
const MAX_DEPTH: usize = 6;

/// The width of Fortran's running indices, of which flang does not say that they never wrap.
pub(super) const NARROW_BITS: u32 = 32;

/// `start + column`.
pub(super) struct Address {
    pub base: Scev,
    pub start: Scev,
    pub column: Scev,
    pub has_moving_column: bool,
    pub has_constant_steps: bool,
    /// The last value in a row of each narrow running index. The sum is right only if those fit [`NARROW_BITS`].
    pub narrow_ends: Vec<Scev>,
}

struct Splitter<'a> {
    analyses: &'a Analyses,
    nest: Loop,
    parts: Address,
}

impl Address {
    pub fn of(analyses: &Analyses, nest: Loop, access: Value) -> Option<Self> {
        let pointer = access.accessed_type().and(access.pointer_operand())?;
        let whole =
            address(analyses, pointer).filter(|_| pointer.ty() == pointer.ty().context().pointer_type())?;
        let (base, offset) = (analyses.pointer_base(whole), analyses.pointer_offset(whole));
        let [column, one] = [0, 1].map(|it| analyses.scev_constant(offset.ty(), it));
        let narrow_ends = Vec::new();
        let parts = Self {
            base,
            start: base,
            column,
            has_moving_column: false,
            has_constant_steps: true,
            narrow_ends,
        };
        let mut splitter = Splitter { analyses, nest, parts };
        splitter.visit(offset, one);
        Some(splitter.parts)
    }
}

impl Splitter<'_> {
    /// Sorts the terms of `factor * sum`.
    fn visit(&mut self, sum: Scev, factor: Scev) {
        let analyses = self.analyses;
        match sum.kind() {
            _ if !self.moves(sum) => self.add_to_column(sum, factor, None),
            ScevKind::Add(terms) => terms.into_iter().for_each(|term| self.visit(term, factor)),
            ScevKind::AddRec { start, step, over } if !self.moves(step) => {
                let steps = analyses.scev_add_rec(analyses.scev_constant(step.ty(), 0), step, over);
                self.add_to_column(steps, factor, Some(step));
                self.visit(start, factor);
            }
            ScevKind::Mul(factors) if factors.iter().filter(|&&it| self.moves(it)).count() == 1 => {
                let (moving, fixed): (Vec<_>, Vec<_>) = factors.into_iter().partition(|&it| self.moves(it));
                self.visit(
                    moving[0],
                    fixed.into_iter().fold(factor, |all, next| analyses.scev_mul(all, next)),
                );
            }
            _ if !sum.parts().into_iter().any(|part| self.is_irregular(part)) => {
                self.add_to_column(sum, factor, Some(factor));
            }
            _ => match self.widened_index(sum) {
                Some(index) => self.visit(index, factor),
                None => {
                    self.parts.start = analyses.scev_add(self.parts.start, analyses.scev_mul(sum, factor))
                }
            },
        }
    }

    fn add_to_column(&mut self, term: Scev, factor: Scev, step: Option<Scev>) {
        let parts = &mut self.parts;
        parts.column = self.analyses.scev_add(parts.column, self.analyses.scev_mul(term, factor));
        parts.has_moving_column |= step.is_some();
        parts.has_constant_steps &= step.is_none_or(|it| it.is_constant() && factor.is_constant());
    }

    /// A narrow index that runs along a row, as if it could not wrap.
    fn widened_index(&mut self, extended: Scev) -> Option<Scev> {
        let (analyses, ScevKind::SignExtend(index)) = (self.analyses, extended.kind()) else { return None };
        let ScevKind::AddRec { start, step, over } = index.kind() else { return None };
        let count = analyses
            .backedge_count(over)
            .filter(|&it| analyses.scev_bits(it) <= analyses.scev_bits(extended))?;
        let is_plain = matches!(step.as_i64(), Some(-1 | 1))
            && (analyses.scev_bits(index), analyses.scev_bits(extended)) == (NARROW_BITS, 64)
            && analyses.signed_range(analyses.scev_zero_extend(count, extended.ty())).min.as_i64() >= Some(0);
        let [start, step] =
            is_plain.then(|| [start, step].map(|it| analyses.scev_sign_extend(it, extended.ty())))?;
        let steps = analyses.scev_mul(step, analyses.scev_zero_extend(count, extended.ty()));
        self.parts.narrow_ends.push(analyses.scev_add(start, steps));
        Some(analyses.scev_add_rec(start, step, over))
    }

    fn moves(&self, scev: Scev) -> bool {
        scev.parts().into_iter().any(|part| match part.as_unknown() {
            Some(value) => self.value_moves(value, MAX_DEPTH),
            None => part.recurrence_loop().is_some(),
        })
    }

    fn value_moves(&self, value: Value, depth: usize) -> bool {
        is_inside(value, self.nest)
            && (value.is_phi()
                || depth == 0
                || value.operands().into_iter().any(|it| self.value_moves(it, depth - 1)))
    }

    fn is_irregular(&self, part: Scev) -> bool {
        match part.kind() {
            ScevKind::Polynomial { .. } => true,
            ScevKind::AddRec { step, .. } => self.moves(step),
            ScevKind::Mul(factors) => factors.into_iter().filter(|&it| self.moves(it)).count() > 1,
            ScevKind::Unknown(value) => self.is_irregular_value(value, MAX_DEPTH),
            _ => false,
        }
    }

    /// Whether a value comes from data, from a product of counters, or from a variable with uneven steps.
    fn is_irregular_value(&self, value: Value, depth: usize) -> bool {
        let moves = |it: &Value| self.value_moves(*it, MAX_DEPTH);
        match value.opcode().filter(|_| depth > 0 && moves(&value)) {
            None => false,
            Some(Opcode::Load) => true,
            Some(Opcode::Phi) => {
                !self.analyses.scev(value).is_some_and(|it| matches!(it.kind(), ScevKind::AddRec { .. }))
            }
            Some(Opcode::Mul) if value.operands().iter().all(moves) => true,
            Some(_) => value.operands().into_iter().any(|it| self.is_irregular_value(it, depth - 1)),
        }
    }
}

//! Translates scalar evolution's expressions to piecewise affine functions, and records where the two may differ.

use hedra_isl::{Aff, Ctx, PwAff, Set, Space, Val};
use hedra_llvm::analysis::{Loop, MinMax, Scev, ScevKind};
use hedra_llvm::ir::{Opcode, Value};
use hedra_scop::AssumptionKind;

use super::input::Input;
use super::parameters::{Parameters, constant};
use super::{Built, Dismissed};
use crate::detect::{flipped_bits, split_constant_factor};

/// Integers up to this width are meant to wrap, so their wrapping is modelled and not ruled out.
const MAX_WRAPPING_BITS: u32 = 7;
/// A tidy model takes a zero-extended expression up to this width for a remainder, such as `i & 255`.
const MAX_MASK_BITS: u32 = 16;
/// The most pairs of pieces that two operands may make.
const MAX_PIECES: usize = 32;

/// The points at which an affine function differs from the IR value that it models, as where that value wraps.
pub(super) struct Doubt {
    pub kind: AssumptionKind,
    pub points: Set,
    /// Polly trusts that these points do not occur, so they are checked but left out of printouts.
    pub is_quiet: bool,
}

/// Translates at one place in the region. All functions are on the iterations of the loops around it.
pub(super) struct Translator<'a> {
    pub input: &'a Input<'a>,
    parameters: &'a mut Parameters,
    loops: &'a [Loop],
    /// The innermost loop of the function around the place.
    pub at: Option<Loop>,
    pub space: Space,
    pub doubts: Vec<Doubt>,
}

impl<'a> Translator<'a> {
    pub fn new(
        input: &'a Input,
        parameters: &'a mut Parameters,
        loops: &'a [Loop],
        at: Option<Loop>,
    ) -> Self {
        let space = Space::set_alloc(parameters.bounds.ctx(), 0, loops.len());
        Self { input, parameters, loops, at, space, doubts: Vec::new() }
    }

    /// The value of `scev`, read as signed.
    pub fn signed(&mut self, scev: Scev) -> Built<PwAff> {
        let analyses = self.input.analyses;
        // The counters of outer loops become parameters. Their ranges depend on the no-wrap flags that they inherit
        // here.
        let is_outer = |part: &Scev| part.recurrence_loop().is_some_and(|over| !self.loops.contains(&over));
        scev.parts().into_iter().filter(is_outer).for_each(|part| _ = analyses.without_start(part));
        let makings = self.input.scope.affine(scev, self.at).ok_or(Dismissed::NotAffine)?;
        for parameter in makings.parameters {
            self.parameters.add(self.input, parameter);
        }
        self.value(scev)
    }

    /// The value of `scev`, read as unsigned. That is assumed to be its signed value.
    pub fn non_negative(&mut self, scev: Scev) -> Built<PwAff> {
        let value = self.signed(scev)?;
        Ok(self.assume_non_negative(value))
    }

    /// The value of `scev`, read as unsigned, with no assumption about its sign.
    pub fn unsigned(&mut self, scev: Scev) -> Built<PwAff> {
        let value = self.signed(scev)?;
        Ok(self.reinterpret(&value, scev))
    }

    /// A number of bytes. One of 64 bits cannot have its top bit set.
    pub fn length(&mut self, scev: Scev) -> Built<PwAff> {
        let value = self.signed(scev)?;
        Ok(if self.bits(scev) < 64 { self.quietly(|this| this.assume_non_negative(value)) } else { value })
    }

    /// Runs `work`, and marks the doubts that it raises as quiet.
    fn quietly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let known = self.doubts.len();
        let result = work(self);
        self.doubts[known..].iter_mut().for_each(|doubt| doubt.is_quiet = true);
        result
    }

    pub fn varies(&self, scev: Scev) -> bool {
        self.input.scope.affine(scev, self.at).is_some_and(|makings| makings.varies)
    }

    pub fn number(&self, value: &Val) -> PwAff {
        PwAff::from_aff(&Aff::val_on_domain_space(&self.space, value))
    }

    pub fn ctx(&self) -> &Ctx {
        self.space.ctx()
    }

    fn bits(&self, scev: Scev) -> u32 {
        self.input.analyses.scev_bits(scev)
    }

    fn two_to_the(&self, power: u32) -> Val {
        Val::int(self.ctx(), power.into()).pow2()
    }

    fn value(&mut self, scev: Scev) -> Built<PwAff> {
        let value = self.congruent(scev)?;

        let may_wrap = matches!(scev.kind(), ScevKind::Add(_) | ScevKind::Mul(_) | ScevKind::AddRec { .. })
            && !scev.no_signed_wrap()
            && !self.parameters.has(self.input, scev);
        Ok(if may_wrap { self.fit(&value, self.bits(scev), AssumptionKind::Wrapping) } else { value })
    }

    /// A function that equals `scev` unless the outermost operation wraps.
    fn congruent(&mut self, scev: Scev) -> Built<PwAff> {
        if scev.is_constant() {
            return Ok(self.number(&constant(self.ctx(), scev)));
        }
        let (factor, rest) = split_constant_factor(self.input.analyses, scev);
        if let Some(id) = self.parameters.find(self.input, rest) {
            let parameter = Aff::param_on_domain_space_id(&self.space.add_param_id(id), id);
            // As an `i1`, the factor 1 would read as -1.
            let factor = if rest == scev { Val::int(self.ctx(), 1) } else { constant(self.ctx(), factor) };
            return Ok(PwAff::from_aff(&parameter.scale_val(&factor)));
        }
        match scev.kind() {
            ScevKind::SignExtend(operand) | ScevKind::PtrToInt(operand) => self.value(operand),
            ScevKind::ZeroExtend(operand) => self.zero_extended(operand),
            ScevKind::Truncate(operand) => {
                let value = self.value(operand)?;
                Ok(self.fit(&value, self.bits(scev), AssumptionKind::Unsigned))
            }
            ScevKind::Add(terms) => self.fold(&terms, PwAff::add),
            ScevKind::Mul(factors) => self.fold(&factors, PwAff::mul),
            ScevKind::MinMax(MinMax::SMax, operands) => self.fold(&operands, PwAff::max),
            ScevKind::MinMax(MinMax::SMin, operands) => self.fold(&operands, PwAff::min),
            ScevKind::MinMax(MinMax::UMax, operands) => self.unsigned_fold(&operands, PwAff::max),
            ScevKind::MinMax(_, operands) => self.unsigned_fold(&operands, PwAff::min),
            ScevKind::UDiv(dividend, divisor) => {
                let (top, bottom) = (self.value(dividend)?, self.value(divisor)?);
                let bottom = self.reinterpret(&bottom, divisor);
                Ok(self.assume_non_negative(top).div(&bottom).floor())
            }
            ScevKind::AddRec { start, step, over } => self.recurrence(scev, start, step, over),
            ScevKind::Unknown(value) => self.opaque(value),
            ScevKind::Constant | ScevKind::VScale | ScevKind::Polynomial { .. } => Err(Dismissed::NotAffine),
        }
    }

    fn fold(&mut self, operands: &[Scev], combine: fn(&PwAff, &PwAff) -> PwAff) -> Built<PwAff> {
        let values = operands.iter().map(|&operand| self.value(operand)).collect::<Built<_>>()?;
        combined(values, combine)
    }

    fn unsigned_fold(&mut self, operands: &[Scev], combine: fn(&PwAff, &PwAff) -> PwAff) -> Built<PwAff> {
        let values = operands.iter().map(|&operand| self.zero_extended(operand)).collect::<Built<_>>()?;
        combined(values, combine)
    }

    fn recurrence(&mut self, whole: Scev, start: Scev, step: Scev, over: Loop) -> Built<PwAff> {
        let from_zero = self.input.analyses.without_start(whole);
        let Some(position) = self.loops.iter().position(|&around| around == over) else {
            if from_zero == whole {
                return Err(Dismissed::NotAffine);
            }
            // The parameter is the recurrence from zero, which may have wrapped. So adding the start may wrap too, even
            // though the whole recurrence does not.
            let sum = self.value(from_zero)?.add(&self.value(start)?);
            if !whole.no_signed_wrap() || from_zero.no_signed_wrap() {
                return Ok(sum);
            }
            return Ok(self.quietly(|this| this.fit(&sum, this.bits(whole), AssumptionKind::Wrapping)));
        };
        let mut steps = self.value(step)?.mul(&PwAff::from_aff(&Aff::var(&self.space, position)));
        if from_zero == whole {
            return Ok(steps);
        }
        // Only the sum matters, but Polly's checks cover this term as well.
        if !(self.input.options.tidy || whole.no_signed_wrap() || from_zero.no_signed_wrap()) {
            steps = self.fit(&steps, self.bits(whole), AssumptionKind::Wrapping);
        }
        Ok(steps.add(&self.value(start)?))
    }

    fn zero_extended(&mut self, operand: Scev) -> Built<PwAff> {
        let bits = self.bits(operand);
        if self.input.options.tidy && bits <= MAX_MASK_BITS && operand.as_unknown().is_none() {
            let value = match operand.kind() {
                ScevKind::Truncate(wide) if self.parameters.find(self.input, operand).is_none() => {
                    self.value(wide)?
                }
                _ => self.congruent(operand)?,
            };
            return Ok(value.mod_val(&self.two_to_the(bits)));
        }
        let value = self.value(operand)?;
        let is_exact = bits <= MAX_WRAPPING_BITS || operand.is_constant();
        Ok(if is_exact { self.reinterpret(&value, operand) } else { self.assume_non_negative(value) })
    }

    /// The instructions that scalar evolution does not look into, but the model does.
    fn opaque(&mut self, value: Value) -> Built<PwAff> {
        if value.is_null() {
            return Ok(self.number(&Val::int(self.ctx(), 0)));
        }
        let analyses = self.input.analyses;
        let operand =
            |index| value.operand(index).and_then(|it| analyses.scev(it)).ok_or(Dismissed::NotAffine);
        match value.opcode() {
            Some(Opcode::IntToPtr | Opcode::Freeze) => self.value(operand(0)?),
            Some(Opcode::SDiv) => self.fold(&[operand(0)?, operand(1)?], PwAff::tdiv_q),
            Some(Opcode::SRem) => self.fold(&[operand(0)?, operand(1)?], PwAff::tdiv_r),
            Some(Opcode::Select) => {
                let first = self.truth(value.condition().ok_or(Dismissed::NotAffine)?)?;
                let arms = vec![self.arm(operand(1)?, &first)?, self.arm(operand(2)?, &first.complement())?];
                combined(arms, PwAff::union_add)
            }
            Some(Opcode::Xor) => {
                let (whole, bits) =
                    (self.value(operand(0)?)?, flipped_bits(value).ok_or(Dismissed::NotAffine)?);
                let below = |position| whole.mod_val(&self.two_to_the(position));
                let (field, mask) = (below(bits.end).sub(&below(bits.start)), self.value(operand(1)?)?);
                Ok(whole.sub(&field).add(&mask.sub(&field)))
            }
            Some(Opcode::ICmp) => {
                let holds = self.truth(value)?;
                let [minus_one, zero] = [-1, 0].map(|it| self.number(&Val::int(self.ctx(), it)));
                Ok(minus_one.intersect_domain(&holds).union_add(&zero.intersect_domain(&holds.complement())))
            }
            _ => Err(Dismissed::NotAffine),
        }
    }

    /// One value of a `select`, which matters only at the `points` that choose it.
    fn arm(&mut self, scev: Scev, points: &Set) -> Built<PwAff> {
        let known = self.doubts.len();
        let value = self.value(scev)?;
        self.doubts[known..].iter_mut().for_each(|doubt| doubt.points = doubt.points.intersect(points));
        Ok(value.intersect_domain(points))
    }

    /// `value` as a signed integer of this width: wrapped if that is narrow, else assumed to fit.
    fn fit(&mut self, value: &PwAff, bits: u32, kind: AssumptionKind) -> PwAff {
        let half = self.two_to_the(bits - 1);
        if bits <= MAX_WRAPPING_BITS {
            return value
                .add_constant_val(&half)
                .mod_val(&self.two_to_the(bits))
                .add_constant_val(&half.neg());
        }
        if !(kind == AssumptionKind::Wrapping && self.input.options.ignore_wrapping) {
            let points = value.ge_set(&self.number(&half)).union(&value.lt_set(&self.number(&half.neg())));
            self.doubts.push(Doubt { kind, points, is_quiet: false });
        }
        value.clone()
    }

    fn negative_points(&self, value: &PwAff) -> Set {
        value.lt_set(&self.number(&Val::int(self.ctx(), 0)))
    }

    fn assume_non_negative(&mut self, value: PwAff) -> PwAff {
        self.doubts.push(Doubt {
            kind: AssumptionKind::Unsigned,
            points: self.negative_points(&value),
            is_quiet: false,
        });
        value
    }

    /// The signed `value` of `scev` as the unsigned number with the same bits.
    fn reinterpret(&self, value: &PwAff, scev: Scev) -> PwAff {
        let negative = value.intersect_domain(&self.negative_points(value));
        let rest = value.intersect_domain(&value.nonneg_set());
        rest.union_add(&negative.add_constant_val(&self.two_to_the(self.bits(scev))))
    }
}

fn combined(values: Vec<PwAff>, combine: fn(&PwAff, &PwAff) -> PwAff) -> Built<PwAff> {
    let mut values = values.into_iter();
    let first = values.next().ok_or(Dismissed::NotAffine)?;
    values.try_fold(first, |all, next| {
        if convex_pieces(&all)? * convex_pieces(&next)? > MAX_PIECES {
            Err(Dismissed::Complexity)
        } else {
            Ok(combine(&all, &next))
        }
    })
}

fn convex_pieces(function: &PwAff) -> Built<usize> {
    function.pieces()?.iter().try_fold(0, |sum, (domain, _)| Ok(sum + domain.n_basic_set()?))
}

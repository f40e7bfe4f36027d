//! Values that the model computes from loop counters, such as the `2 * i + 1` in `x / (2 * i + 1)`, as vectors.

use hedra_llvm::ir::{Type, Value};
use hedra_scop::{Cast, Expr, Fold, LoopId};

use super::step::Work;
use crate::closed_form::opcode_of;
use crate::emitter::Emitter;
use crate::{Error, Result};

impl Work<'_, '_> {
    /// What a loop's counter gains from one column to the next.
    fn step_of(&self, id: LoopId) -> i64 {
        let position = self.tiled.statement.loops.iter().position(|around| *around == id);
        position.map_or(0, |at| self.counters[at].by_column)
    }
}

impl<'a> Emitter<'a> {
    /// The value of `expr` in each lane of the strip.
    pub(super) fn closed_form_in_lanes(&mut self, work: &Work<'_, 'a>, expr: &Expr) -> Result<Value> {
        let in_lane =
            |this: &mut Self, lane| this.closed_form(expr, &this.lane_instance(work, lane)?.iterations);
        let (first, width) = (in_lane(self, 0)?, work.width());
        if width == 1 || expr.loops().into_iter().all(|id| work.step_of(id) == 0) {
            return Ok(self.broadcast(first, width));
        }
        let (ty, is_int) = (first.ty(), first.ty().is_int());
        match expr {
            Expr::Cast(cast, operand, _) if *cast != Cast::PointerToInteger => {
                let operand = self.closed_form_in_lanes(work, operand)?;
                Ok(self.builder.cast(opcode_of(*cast), operand, ty.vector(width as u32), ""))
            }
            Expr::Fold(fold, operands) if is_int && !fold.divides() => {
                let operands = operands.iter().map(|operand| self.closed_form_in_lanes(work, operand));
                let operands = operands.collect::<Result<_>>()?;
                self.fold_values(*fold, operands)
            }
            Expr::Recurrence(id, coefficients) if is_int => {
                self.recurrence_in_lanes(work, *id, coefficients, ty)
            }
            _ => self.vector_of(ty, width, in_lane),
        }
    }

    /// The sum of `coefficients[k] * (counter choose k)`.
    fn recurrence_in_lanes(
        &mut self,
        work: &Work<'_, 'a>,
        id: LoopId,
        coefficients: &[Expr],
        ty: Type,
    ) -> Result<Value> {
        let counter = self.iteration(id, &self.lane_instance(work, 0)?.iterations)?;
        let mut terms = Vec::new();
        for (degree, coefficient) in (0..).zip(coefficients) {
            let coefficient = self.closed_form_in_lanes(work, coefficient)?;
            terms.push(match degree {
                0 => coefficient,
                _ => self.wrapping_mul(
                    coefficient,
                    self.binomial_in_lanes(work, counter, work.step_of(id), degree, ty)?,
                ),
            });
        }
        self.fold_values(Fold::Add, terms)
    }

    /// `(first + step * column) choose k`. By Vandermonde's identity it is the sum of `(first choose i)`, a scalar, times
    /// `(step * column) choose (k - i)`, a constant vector.
    fn binomial_in_lanes(&self, work: &Work, first: Value, step: i64, k: u32, ty: Type) -> Result<Value> {
        let of_columns = |k| {
            let offset = |lane| {
                self.context.int_type(128).const_int(i128::from(step) * work.order.column(lane) as i128)
            };
            let lanes = (0..work.width()).map(|lane| self.binomial(offset(lane), k, ty));
            Value::const_vector(&lanes.collect::<Result<Vec<_>>>()?).ok_or(Error::TooLarge)
        };
        let of_first = |k| self.binomial(first, k, ty).map(|scalar| self.broadcast(scalar, work.width()));
        let mut terms = vec![of_first(k)?, of_columns(k)?];
        for i in 1..k {
            terms.push(self.wrapping_mul(of_first(i)?, of_columns(k - i)?));
        }
        self.fold_values(Fold::Add, terms)
    }
}

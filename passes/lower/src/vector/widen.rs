//! The vector forms of values and operations.

use hedra_llvm::ir::{Opcode, Type, Value};

use crate::emitter::Emitter;
use crate::{Error, Result};

impl Emitter<'_> {
    pub(super) fn broadcast(&self, value: Value, width: usize) -> Value {
        if width == 1 { value } else { self.builder.splat(value, width as u32, "") }
    }

    pub(super) fn vector_of(
        &mut self,
        element: Type,
        width: usize,
        lane_value: impl Fn(&mut Self, usize) -> Result<Value>,
    ) -> Result<Value> {
        if width == 1 {
            return lane_value(self, 0);
        }
        let mut vector = element.vector(width as u32).poison();
        for lane in 0..width {
            let value = lane_value(self, lane)?;
            vector = self.builder.insert_element(vector, value, lane as u32, "");
        }
        Ok(vector)
    }

    /// The same operation with the same flags, so that each lane gets the same bits.
    pub(super) fn widen(
        &self,
        original: Value,
        operands: &[Value],
        width: usize,
        name: &str,
    ) -> Result<Value> {
        let builder = &self.builder;
        let ty = original.ty().vector(width as u32);
        let wide = match (original.opcode(), operands) {
            (Some(Opcode::FNeg), &[value]) => Some(builder.fneg(value, name)),
            (Some(Opcode::Freeze), &[value]) => Some(builder.freeze(value, name)),
            (Some(Opcode::Select), &[condition, then, otherwise]) => {
                Some(builder.select(condition, then, otherwise, name))
            }
            (Some(Opcode::FCmp), &[left, right]) => builder.fcmp_like(original, left, right, name),
            (Some(Opcode::ICmp), &[left, right]) => {
                original.predicate().map(|test| builder.icmp(test, left, right, name))
            }
            (Some(Opcode::Call), _) => self.widen_intrinsic(original, operands, ty, name),
            (Some(opcode), &[value]) if opcode.is_cast() => Some(builder.cast(opcode, value, ty, name)),
            (Some(opcode), &[left, right]) if opcode.is_binary() => {
                Some(builder.binary(opcode, left, right, name))
            }
            _ => None,
        };
        let wide = wide.ok_or_else(|| {
            Error::Unsupported(format!("the vector form of '{}'", original.to_string().trim()))
        })?;
        if !operands.contains(&wide) {
            wide.copy_flags_from(original);
        }
        Ok(wide)
    }

    /// For intrinsics whose operands have the type of their result, but for constant flags.
    fn widen_intrinsic(&self, original: Value, operands: &[Value], ty: Type, name: &str) -> Option<Value> {
        let argument = |(scalar, wide): (Value, &Value)| match scalar.ty() == original.ty() {
            true => Some(*wide),
            false => scalar.is_const_int().then_some(scalar),
        };
        let arguments =
            original.arguments().into_iter().zip(operands).map(argument).collect::<Option<Vec<_>>>()?;
        self.builder.intrinsic(&original.intrinsic_name()?, &[ty], &arguments, name)
    }
}

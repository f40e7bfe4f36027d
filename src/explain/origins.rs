//! The source's names and lines for the values of the IR.

use hedra_explain::Origins;
use hedra_llvm::ir::{Function, Opcode, Value};
use hedra_scop::ValueId;

use crate::passes::ScopUnit;

impl Origins for ScopUnit {
    fn name(&self, value: ValueId) -> Option<String> {
        name_of(self.ir.values.get(value)?, self.function)
    }

    fn line(&self, value: ValueId) -> Option<u32> {
        Some(self.analyses.location_of(self.ir.values.get(value)?)?.line()).filter(|&line| line != 0)
    }
}

/// The best that is known: compilers name variables only with `-g`, and often drop the IR's own names.
fn name_of(value: Value, function: Function) -> Option<String> {
    let is_copy =
        [Opcode::SExt, Opcode::ZExt, Opcode::Trunc, Opcode::Freeze].iter().any(|&cast| value.is_a(cast));
    let position = || function.arguments().iter().position(|&argument| argument == value);
    value
        .variable_name()
        .or_else(|| value.as_int().map(|number| number.to_string()))
        .or_else(|| name_of(value.operand(0).filter(|_| is_copy)?, function))
        .or_else(|| Some(value.name()).filter(|name| !name.is_empty()))
        .or_else(|| position().map(|position| format!("arg{}", position + 1)))
}

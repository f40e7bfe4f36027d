//! Calls of the math library whose only effect is to set `errno`.

use hedra_llvm::ir::{Opcode, Value};
use indexmap::IndexSet;

use super::Scope;

/// How many values are looked into for the sign of one argument.
const MAX_VALUES: usize = 64;

/// What a call may give `errno`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ErrorNumber {
    Nothing,
    Domain,
    Range,
    Either,
}

impl ErrorNumber {
    /// What this call or another may give it.
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nothing, only) | (only, Self::Nothing) => only,
            _ if self == other => self,
            _ => Self::Either,
        }
    }
}

impl Scope<'_> {
    /// Whether the model may treat this call as one that accesses no memory but must still be made.
    /// Detection sees to it that all such calls of a SCoP can be made in any order.
    pub fn only_sets_errno(&self, call: Value) -> bool {
        self.error_number(call).is_some()
    }

    /// Whether it is such a call, and one whose argument may lie where the function fails.
    pub fn may_set_errno(&self, call: Value) -> bool {
        self.error_number(call).is_some_and(|number| number != ErrorNumber::Nothing)
    }

    pub(super) fn error_number(&self, call: Value) -> Option<ErrorNumber> {
        use ErrorNumber::{Domain, Either, Nothing, Range};
        let name = self.options.math_calls.then(|| library_name(call))??;
        let effects = self.analyses.call_effects(call);
        if !(effects.only_errno && effects.writes && !effects.reads && self.analyses.always_continues(call)) {
            return None;
        }
        let is_in_domain = || call.operand(0).is_some_and(is_never_negative);
        let has_whole_exponent = || call.operand(1).is_some_and(is_whole_number);
        let of_double = |name: &str| match name {
            "sqrt" if is_in_domain() => Some(Nothing),
            "sqrt" | "sin" | "cos" | "tan" | "acos" | "asin" | "acosh" | "fmod" | "remainder" => Some(Domain),
            "exp" | "exp2" | "exp10" | "expm1" | "cosh" | "sinh" | "tanh" | "atan" | "atan2" | "erf"
            | "erfc" | "hypot" => Some(Range),
            "pow" if has_whole_exponent() => Some(Range),
            "log" | "log2" | "log10" | "log1p" | "pow" => Some(if is_in_domain() { Range } else { Either }),
            _ => None,
        };
        of_double(&name).or_else(|| of_double(name.strip_suffix(['f', 'l'])?))
    }
}

fn library_name(call: Value) -> Option<String> {
    Some(call.called_function().filter(|callee| callee.is_declaration())?.name())
}

fn is_whole_number(number: Value) -> bool {
    matches!(number.opcode(), Some(Opcode::SIToFP | Opcode::UIToFP))
        || number.as_float().is_some_and(|constant| constant.fract() == 0.0)
}

/// Whether a floating-point number is never below zero, like a sum of squares. Unlike LLVM's analysis, this follows
/// phis around loops: a cycle cannot turn negative if none of its inputs is.
fn is_never_negative(number: Value) -> bool {
    let mut reached = IndexSet::from([number]);
    for next in 0..MAX_VALUES {
        let Some(&value) = reached.get_index(next) else { return true };
        let Some(sources) = sources_of_sign(value) else { return false };
        reached.extend(sources);
    }
    false
}

/// The operands that must not be negative for this value not to be. `None` if its sign cannot be known.
fn sources_of_sign(value: Value) -> Option<Vec<Value>> {
    let unless_squared =
        |factors: &[Value]| if factors[0] == factors[1] { Vec::new() } else { factors[..2].to_vec() };
    if let Some(constant) = value.as_float() {
        return (constant >= 0.0).then(Vec::new);
    }
    let operands = if value.is_call() { value.arguments() } else { value.operands() };
    match value.opcode()? {
        Opcode::UIToFP => Some(Vec::new()),
        Opcode::FAdd | Opcode::FPExt | Opcode::FPTrunc | Opcode::Phi => Some(operands),
        Opcode::Select => Some(operands[1..].to_vec()),
        Opcode::FMul => Some(unless_squared(&operands)),
        Opcode::FDiv => (operands[1].as_float()? > 0.0).then(|| vec![operands[0]]),
        Opcode::Call => match value.intrinsic_name().or_else(|| library_name(value))?.as_str() {
            "llvm.fmuladd" | "llvm.fma" => Some([unless_squared(&operands), vec![operands[2]]].concat()),
            "llvm.fabs" | "llvm.sqrt" | "llvm.exp" | "sqrt" | "sqrtf" | "exp" | "expf" => Some(Vec::new()),
            _ => None,
        },
        _ => None,
    }
}

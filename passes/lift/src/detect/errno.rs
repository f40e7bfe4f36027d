//! Calls of the math library whose only effect is to set `errno`.

use hedra_llvm::ir::Value;

use super::Scope;

/// The one value that a function may give `errno`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ErrorNumber {
    Domain,
    Range,
}

impl Scope<'_> {
    /// Whether the model may treat this call as one that accesses no memory but must still be made.
    /// Detection sees to it that all such calls of a SCoP can be made in any order.
    pub fn only_sets_errno(&self, call: Value) -> bool {
        self.error_number(call).is_some()
    }

    pub(super) fn error_number(&self, call: Value) -> Option<ErrorNumber> {
        let name = call
            .called_function()
            .filter(|callee| self.options.math_calls && callee.is_declaration())?
            .name();
        let effects = self.analyses.call_effects(call);
        if !(effects.only_errno && effects.writes && !effects.reads && self.analyses.always_continues(call)) {
            return None;
        }
        let of_double = |name: &str| match name {
            "sqrt" | "sin" | "cos" | "acos" | "asin" | "acosh" | "fmod" | "remainder" => {
                Some(ErrorNumber::Domain)
            }
            "exp" | "exp2" | "exp10" | "expm1" | "cosh" | "sinh" | "tanh" | "atan" | "erf" | "erfc"
            | "hypot" => Some(ErrorNumber::Range),
            _ => None,
        };
        of_double(&name).or_else(|| of_double(name.strip_suffix(['f', 'l'])?))
    }
}

//! Hides from scalar evolution where an integer came from, so that a model takes it for one parameter.

use hedra_llvm::ir::{Builder, Opcode, Value};

/// The same integer. Inline assembly passes on one register, so a wider one goes through it a word at a time.
pub(crate) fn conceal(builder: &Builder, value: Value, name: &str) -> Value {
    let (int, word) = (value.ty(), builder.block().function().module().pointer_sized_int());
    let (bits, word_bits) = (int.int_bits().unwrap_or(0), word.int_bits().unwrap_or(u32::MAX));
    if bits <= word_bits && bits >= 8 && bits.is_power_of_two() {
        return builder.conceal(value, name);
    }
    let part = |shift: u32| {
        let shift = int.const_int(shift.into());
        let low = builder.zext_or_trunc(builder.binary(Opcode::LShr, value, shift, ""), word, "");
        builder.binary(Opcode::Shl, builder.zext_or_trunc(builder.conceal(low, name), int, ""), shift, "")
    };
    let parts = (0..bits).step_by(word_bits as usize).map(part);
    parts.reduce(|all, next| builder.binary(Opcode::Or, all, next, name)).unwrap_or(value)
}

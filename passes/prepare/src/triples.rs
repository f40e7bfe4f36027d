//! Splits the integers of 24, 48 or 96 bits in which LLVM moves the three channels of a pixel. No array has elements of
//! such a size.
//!
//! ```text
//! x = load i24 p;   =>   x = p[0] | p[1] << 8 | p[2] << 16;
//! ```
//! Precondition: the access is neither volatile nor atomic, and the target is little-endian.

use hedra_llvm::ir::{Builder, Opcode, Value};

const LITTLE_ENDIAN: [&str; 6] = ["x86_64-", "i686-", "aarch64-", "arm64-", "riscv64", "wasm32-"];

/// Inserts channel-by-channel accesses before `access`, which the caller can then erase.
pub(crate) fn split_triple(access: Value) -> Option<()> {
    let whole = access.accessed_type()?;
    let channel = whole.context().int_type(whole.int_bits().filter(|bits| [24, 48, 96].contains(bits))? / 3);
    let target = access.block()?.function().module().target_triple();
    LITTLE_ENDIAN.iter().any(|start| target.starts_with(start)).then_some(())?;

    let at = Builder::before(access)?;
    let shift = |index: u32| whole.const_int((index * channel.int_bits().unwrap_or(0)).into());
    let mut gathered = whole.zero();
    for index in 0..3 {
        let address = at.gep(
            channel,
            access.pointer_operand()?,
            &[whole.context().int_type(64).const_int(index.into())],
            "",
        );
        let part = match access.stored_value() {
            Some(value) => {
                let bits =
                    at.cast(Opcode::Trunc, at.binary(Opcode::LShr, value, shift(index), ""), channel, "");
                at.store(bits, address)
            }
            None => {
                let part = at.load(channel, address, "");
                let bits = at.binary(Opcode::Shl, at.cast(Opcode::ZExt, part, whole, ""), shift(index), "");
                gathered = at.binary(Opcode::Or, gathered, bits, "");
                part
            }
        };
        part.set_alignment(access.alignment()?.min(channel.int_bits()? / 8));
    }
    if access.is_a(Opcode::Load) {
        access.replace_all_uses_with(gathered);
    }
    Some(())
}

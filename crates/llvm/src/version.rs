//! The LLVM that this crate is compiled for, and how its IR differs from that of LLVM 22, which Hedra speaks.

use crate::ir::{Context, Value};

/// The only major version whose C++ interface matches the one that the bridge was compiled against.
pub const MAJOR: u32 = hedra_find_llvm::major!();

pub(crate) fn attribute_name(name: &str) -> &str {
    if name == "captures" && MAJOR < 21 { "nocapture" } else { name }
}

/// Before LLVM 22, masked accesses take their alignment as an argument, after the address.
pub(crate) fn intrinsic_arguments(context: Context, intrinsic: &str, arguments: &[Value]) -> Vec<Value> {
    let (before, after) = match (intrinsic, arguments) {
        ("llvm.masked.load", [_, ..]) if MAJOR < 22 => arguments.split_at(1),
        ("llvm.masked.store", [_, _, ..]) if MAJOR < 22 => arguments.split_at(2),
        _ => return arguments.to_vec(),
    };
    [before, &[context.int_type(32).const_int(1)], after].concat()
}

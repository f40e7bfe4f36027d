//! The families of intrinsics that the stages treat alike.

use hedra_llvm::ir::Value;

/// Whether a call only informs the optimizer, so that generated code may leave it out.
pub fn is_ignored_intrinsic(instruction: Value) -> bool {
    const FAMILIES: [&str; 8] = [
        "lifetime.",
        "invariant.",
        "dbg.",
        "var.annotation",
        "ptr.annotation",
        "annotation",
        "donothing",
        "assume",
    ];
    let name = instruction.intrinsic_name().unwrap_or_default();
    name.strip_prefix("llvm.").is_some_and(|name| FAMILIES.iter().any(|family| name.starts_with(family)))
}

/// Whether this is a `memset`, a `memcpy` or a `memmove`.
pub fn is_memory_intrinsic(instruction: Value) -> bool {
    matches!(instruction.intrinsic_name().as_deref(), Some("llvm.memset" | "llvm.memcpy" | "llvm.memmove"))
}

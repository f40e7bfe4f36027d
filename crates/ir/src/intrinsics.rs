//! The families of instructions that the stages treat alike.

use hedra_llvm::ir::{Metadata, Value};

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

pub fn is_lifetime_marker(instruction: Value) -> bool {
    instruction.intrinsic_name().is_some_and(|name| name.starts_with("llvm.lifetime."))
}

/// Whether this is a `memset`, a `memcpy` or a `memmove`.
pub fn is_memory_intrinsic(instruction: Value) -> bool {
    matches!(instruction.intrinsic_name().as_deref(), Some("llvm.memset" | "llvm.memcpy" | "llvm.memmove"))
}

/// Whether an access has an alias tag that stands for a type of C or C++. Allocated memory may change its type, so
/// such a tag shows only that a read does not see an earlier write. Fortran's tags stand for variables.
pub fn has_type_tag(access: Value) -> bool {
    /// No front end nests its types deeper.
    const MAX_DEPTH: usize = 16;
    let context = access.ty().context();
    // A tag names the type of the access second, and a type names its parent second.
    let parent = |node: &Metadata| node.operands(context).get(1).copied();
    let root = std::iter::successors(access.metadata("tbaa"), parent).take(MAX_DEPTH).last();
    let name = root.and_then(|root| root.operands(context).first()?.as_string(context));
    name.is_some_and(|name| name.starts_with("Simple C"))
}

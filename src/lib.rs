//! Hedra: a polyhedral loop optimizer for LLVM IR.

//! `libhedra_plugin.so`: Hedra for `clang -fpass-plugin=`, `flang`, `opt` and `rustc`.
//!
//! It is only the entry point. It must not link LLVM, which it takes from the compiler that loads it.

// The stubs that build.rs explains.
std::arch::global_asm!(include_str!(concat!(env!("OUT_DIR"), "/stubs.s")));

hedra_llvm::export_plugin!(hedra::hosted::declare_options, hedra::hosted::register);

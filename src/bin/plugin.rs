//! The plugin once more, for `cargo install`, which installs only binaries. `build.rs` links it as a shared library.

#![no_main]

hedra_llvm::export_plugin!(hedra::hosted::declare_options, hedra::hosted::register);

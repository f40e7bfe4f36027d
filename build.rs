//! Links the binary `libhedra-plugin` as a shared library that exports only the entry point of a plugin.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let exports = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("exports");
    fs::write(&exports, "{ global: llvmGetPassPluginInfo; local: *; };\n")?;
    // The host keeps pointers to the plugin's options after it has closed the library.
    for argument in ["-shared", "-Wl,-z,nodelete", &format!("-Wl,--version-script={}", exports.display())] {
        println!("cargo::rustc-link-arg-bin=libhedra-plugin={argument}");
    }
    Ok(())
}

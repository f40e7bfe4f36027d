//! Tells the linker where LLVM 22's shared library is.

use std::env;
use std::error::Error;
use std::path::Path;
use std::process::Command;

/// The variable that llvm-sys reads, so that both find the same LLVM.
const PREFIX: &str = "LLVM_SYS_221_PREFIX";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={PREFIX}");
    let llvm_config = match env::var_os(PREFIX) {
        Some(prefix) => Path::new(&prefix).join("bin/llvm-config"),
        None => "llvm-config-22".into(),
    };
    let output = Command::new(&llvm_config).args(["--link-shared", "--ldflags", "--libs"]).output().map_err(
        |error| format!("cannot run {} (install LLVM 22 or set {PREFIX}): {error}", llvm_config.display()),
    )?;

    for flag in String::from_utf8(output.stdout)?.split_whitespace() {
        if let Some(directory) = flag.strip_prefix("-L") {
            println!("cargo::rustc-link-search=native={directory}");
        } else if let Some(library) = flag.strip_prefix("-l") {
            println!("cargo::rustc-link-lib=dylib={library}");
        }
    }
    Ok(())
}

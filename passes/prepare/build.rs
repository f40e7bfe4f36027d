//! Compiles the run-time support to bitcode, with the clang of the LLVM that Hedra is built for.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const FOLDER: &str = "runtime";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let clang = hedra_find_llvm::llvm_config(&["--bindir"])? + "/clang";
    for entry in fs::read_dir(FOLDER)? {
        let source = entry?.path();
        let Some(name) = source.file_name().filter(|_| source.extension() == Some("c".as_ref())) else {
            continue;
        };
        // The host's pipeline optimizes it, for the host's processor.
        let status = Command::new(&clang)
            .args(["--target=x86_64-unknown-linux-gnu", "-O2", "-fPIC", "-Xclang", "-disable-llvm-passes"])
            .args(["-fno-strict-aliasing", "-Wno-incompatible-library-redeclaration", "-emit-llvm", "-c"])
            .arg(&source)
            .arg("-o")
            .arg(Path::new(&env::var("OUT_DIR")?).join(name).with_extension("bc"))
            .status()
            .map_err(|cause| format!("cannot run {clang}: {cause}"))?;
        if !status.success() {
            return Err(format!("{clang} cannot compile {}", source.display()).into());
        }
    }
    Ok(())
}

//! Compiles the run-time support to bitcode, with the clang of the LLVM that Hedra is built for.

use std::env;
use std::error::Error;
use std::path::Path;
use std::process::Command;

const SOURCE: &str = "runtime/fortran_assign.c";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    println!("cargo::rerun-if-env-changed=LLVM_SYS_221_PREFIX");
    let clang =
        env::var("LLVM_SYS_221_PREFIX").map_or("clang-22".into(), |prefix| format!("{prefix}/bin/clang"));
    // The host's pipeline optimizes it, for the host's processor.
    let status = Command::new(&clang)
        .args([
            "--target=x86_64-unknown-linux-gnu",
            "-O2",
            "-Xclang",
            "-disable-llvm-passes",
            "-fno-strict-aliasing",
        ])
        .args(["-Wno-incompatible-library-redeclaration", "-emit-llvm", "-c", SOURCE, "-o"])
        .arg(Path::new(&env::var("OUT_DIR")?).join("fortran_assign.bc"))
        .status()
        .map_err(|cause| format!("cannot run {clang}: {cause}"))?;
    if status.success() { Ok(()) } else { Err(format!("{clang} cannot compile {SOURCE}").into()) }
}

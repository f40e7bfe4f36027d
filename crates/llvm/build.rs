//! Compiles the C++ bridge against the LLVM that llvm-sys found.

use std::error::Error;
use std::process::Command;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=bridge");
    let llvm_config = env::var("DEP_LLVM_22_CONFIG_PATH").unwrap_or_else(|_| "llvm-config-22".into());
    let include = String::from_utf8(Command::new(llvm_config).arg("--includedir").output()?.stdout)?;

    let mut sources =
        fs::read_dir("bridge")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "cpp"));
    sources.sort();

    cc::Build::new()
        .cpp(true)
        .std("c++17")
        // The LLVM in rustc has no RTTI, so the plugin may refer to none.
        .flags(["-fno-exceptions", "-fno-rtti", "-isystem", include.trim()])
        .define("NDEBUG", None)
        .files(sources)
        .try_compile("hedra_bridge")?;
    Ok(())
}

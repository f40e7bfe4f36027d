//! Compiles the C++ bridge against the LLVM that Hedra is built for.

use std::error::Error;
use std::fs;

use hedra_find_llvm::{export_major, llvm_config};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=bridge");
    export_major()?;
    let include = llvm_config(&["--includedir"])?;

    let mut sources =
        fs::read_dir("bridge")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "cpp"));
    sources.sort();

    cc::Build::new()
        .cpp(true)
        .std("c++17")
        // The LLVM in rustc has no RTTI, so the plugin may refer to none.
        .flags(["-fno-exceptions", "-fno-rtti", "-isystem", &include])
        .define("NDEBUG", None)
        .files(sources)
        .try_compile("hedra_bridge")?;
    Ok(())
}

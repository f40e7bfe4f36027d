//! Tells the linker where LLVM's shared library is.

fn main() -> Result<(), hedra_find_llvm::Error> {
    for flag in hedra_find_llvm::llvm_config(&["--link-shared", "--ldflags", "--libs"])?.split_whitespace() {
        if let Some(directory) = flag.strip_prefix("-L") {
            println!("cargo::rustc-link-search=native={directory}");
        } else if let Some(library) = flag.strip_prefix("-l") {
            println!("cargo::rustc-link-lib=dylib={library}");
        }
    }
    Ok(())
}

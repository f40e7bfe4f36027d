//! Lets a compiler with another LLVM load the plugin, so that the plugin can say what is wrong.
//!
//! The loader refuses a library at the first function that it cannot bind, unless that is called through the
//! procedure linkage table. On x86-64 rustc avoids this table, so its calls into LLVM get stubs that use it.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CALLERS: &str = "../crates/llvm/src";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={CALLERS}");
    let mut stubs = String::new();
    if env::var("CARGO_CFG_TARGET_OS")? == "linux" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,lazy");
        // The host keeps pointers to the plugin's options after it has closed the library.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
        if env::var("CARGO_CFG_TARGET_ARCH")? == "x86_64" {
            for name in names_in(Path::new(CALLERS))? {
                println!("cargo::rustc-link-arg-cdylib=-Wl,--wrap={name}");
                // In a section of its own, the stub of a name that is no function is dropped.
                writeln!(stubs, ".pushsection .text.__wrap_{name}, \"ax\"")?;
                writeln!(stubs, ".globl __wrap_{name}\n__wrap_{name}: jmp __real_{name}@PLT\n.popsection")?;
            }
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("stubs.s"), stubs)?)
}

/// The words that start with `LLVM` in a file, or in the files below a folder.
fn names_in(path: &Path) -> io::Result<BTreeSet<String>> {
    if path.is_dir() {
        let each =
            fs::read_dir(path)?.map(|entry| names_in(&entry?.path())).collect::<io::Result<Vec<_>>>()?;
        return Ok(each.into_iter().flatten().collect());
    }
    let text = fs::read_to_string(path)?;
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    Ok(words.filter(|word| word.starts_with("LLVM")).map(str::to_owned).collect())
}

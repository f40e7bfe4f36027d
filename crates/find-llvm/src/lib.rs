//! Tells build scripts which LLVM Hedra is being built for.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fmt, io};

/// The major versions that `crates/llvm` can be compiled against.
pub const SUPPORTED: RangeInclusive<u32> = 19..=22;
pub const BUILT_BY_DEFAULT: u32 = 22;
/// The variables that may name the folder in which LLVM is installed. The second is that of llvm-sys.
const PREFIXES: [&str; 2] = ["HEDRA_LLVM_PREFIX", "LLVM_SYS_221_PREFIX"];

#[derive(thiserror::Error)]
pub enum Error {
    #[error("cannot run {} (install LLVM {BUILT_BY_DEFAULT}, or set {}): {cause}", .program.display(), PREFIXES[0])]
    Run { program: PathBuf, cause: io::Error },
    #[error("llvm-config failed: {0}")]
    Refused(String),
    #[error("Hedra needs LLVM {} to {}, not {version}", SUPPORTED.start(), SUPPORTED.end())]
    Unsupported { version: String },
}

/// This is what a build script prints when its `main` fails.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What `llvm-config` answers.
pub fn llvm_config(arguments: &[&str]) -> Result<String, Error> {
    PREFIXES.iter().for_each(|name| println!("cargo::rerun-if-env-changed={name}"));
    let program = match PREFIXES.iter().filter_map(env::var_os).find(|prefix| !prefix.is_empty()) {
        Some(prefix) => PathBuf::from(prefix).join("bin/llvm-config"),
        None => format!("llvm-config-{BUILT_BY_DEFAULT}").into(),
    };
    let output =
        Command::new(&program).args(arguments).output().map_err(|cause| Error::Run { program, cause })?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(Error::Refused(text(&output.stderr))) }
}

/// Finds the major version, and gives it to the crate as [`major!`].
pub fn export_major() -> Result<u32, Error> {
    let version = llvm_config(&["--version"])?;
    let major = version.split('.').next().and_then(|it| it.parse().ok()).filter(|it| SUPPORTED.contains(it));
    major
        .inspect(|it| println!("cargo::rustc-env=HEDRA_LLVM_MAJOR={it}"))
        .ok_or(Error::Unsupported { version })
}

/// The major version, as a constant, in a crate whose build script calls [`export_major`].
#[macro_export]
macro_rules! major {
    () => {
        match u32::from_str_radix(env!("HEDRA_LLVM_MAJOR"), 10) {
            Ok(major) => major,
            Err(_) => panic!("the build script gives a number"),
        }
    };
}

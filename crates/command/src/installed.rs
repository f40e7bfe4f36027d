//! Where the plugin for each version of LLVM is. They can be installed side by side.

use std::path::PathBuf;
use std::{env, fs};

use hedra_find_llvm::{BUILT_BY_DEFAULT, SUPPORTED};

use crate::Error;

pub(crate) const FILE_NAME: &str = "libhedra_plugin.so";
/// The major version of the LLVM that this command was built with.
pub(crate) const OWN_MAJOR: u32 = hedra_find_llvm::major!();

/// The versions that have a plugin, in the order of preference. The first is listed even if its plugin is lost.
pub(crate) fn majors() -> impl Iterator<Item = u32> {
    let others = SUPPORTED.rev().filter(|&major| major != OWN_MAJOR && plugin_for(major).is_ok());
    std::iter::once(OWN_MAJOR).chain(others)
}

pub(crate) fn plugin_for(major: u32) -> Result<PathBuf, Error> {
    let places = match env::var_os("HEDRA_PLUGIN") {
        Some(path) => vec![PathBuf::from(path)],
        None => {
            places(major).iter().map(|it| env::current_exe().unwrap_or_default().with_file_name(it)).collect()
        }
    };
    let listed = || Vec::from_iter(places.iter().map(|place| place.display().to_string())).join(" or ");
    places.iter().find_map(|place| fs::canonicalize(place).ok()).ok_or_else(|| Error::NoPlugin(listed()))
}

/// From the folder of this executable: after `make build`, `make install` and `cargo install`.
fn places(major: u32) -> Vec<String> {
    let suffix = if major == BUILT_BY_DEFAULT { String::new() } else { format!("-{major}") };
    let installed = format!("../lib/libhedra_plugin{suffix}.so");
    if major == OWN_MAJOR {
        vec![FILE_NAME.into(), installed, "libhedra-plugin".into()]
    } else {
        vec![format!("../llvm-{major}/release/{FILE_NAME}"), installed]
    }
}

//! LLVM's side of a pipeline: its pass builder, its passes and its analysis managers.
//!
//! In the tool they belong to a [`Tool`]; in the plugin they are the host compiler's. A handle is valid for as
//! long as that owner lives.

mod draft;
mod extension;
mod host_options;
mod loop_tree;
mod module;
mod passes;
mod plugin;
mod profile;
mod settings;
mod skips;
mod target;
mod tool;

pub use draft::Draft;
pub use extension::{Extension, Level, Position};
pub use host_options::{declare_host_option, host_options};
pub use loop_tree::LoopTree;
pub use passes::{FunctionManager, FunctionPasses, ModuleManager, ModulePasses, PassBuilder, Passes};
pub use plugin::PluginInfo;
pub use profile::{cold_blocks, hot_blocks};
pub use settings::{Profile, finish_time_trace, load_library, split_response_file, start_time_trace};
pub use target::{Target, x86_features};
pub use tool::{LlvmOption, Tool};

/// A complaint of LLVM's, in its own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// Reads the answer of a bridge function that can fail.
fn outcome(message: String) -> Result<(), Error> {
    if message.is_empty() { Ok(()) } else { Err(Error(message.trim_end().to_owned())) }
}

/// The version of the LLVM in this process, such as `22.1.0`.
pub fn version() -> String {
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    // SAFETY: the call only writes the three numbers.
    unsafe { llvm_sys::core::LLVMGetVersion(&mut major, &mut minor, &mut patch) };
    format!("{major}.{minor}.{patch}")
}

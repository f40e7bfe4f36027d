//! What the options of `opt` itself do, since libLLVM does not declare them.

use super::{Error, ModuleManager, PassBuilder, Tool, outcome};
use crate::ir::Module;

/// `llvm::PGOOptions`. The numbers are those of its enums.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Profile<'a> {
    pub action: u32,
    pub context_action: u32,
    pub cold_functions: u32,
    pub file: &'a str,
    pub context_file: &'a str,
    pub remapping_file: &'a str,
    pub memory_file: &'a str,
    pub debug_info: bool,
    pub pseudo_probes: bool,
}

bridged! {
    /// Has LLVM record each pass that takes at least so many microseconds. It must precede the pass builder.
    pub fn start_time_trace(granularity: u32, program: &str) -> () = hedra_start_time_trace;
    /// The record, as JSON for Chrome's viewer.
    pub fn finish_time_trace() -> Box<[u8]> = hedra_finish_time_trace;
    fn open_library(path: &str) -> String = hedra_load_library;
    fn split(contents: &str) -> String = hedra_split_response_file;
    fn extend(builder: PassBuilder, point: &str, pipeline: &str) -> String = hedra_extend_pipelines;
    fn strip_debug_info(module: Module) -> () = hedra_strip_debug_info;
    fn strip_named_metadata(module: Module) -> () = hedra_strip_named_metadata;
    fn require_flag(module: Module, name: &str, value: u32) -> () = hedra_require_module_flag;
    fn text(module: Module, manager: ModuleManager) -> Box<[u8]> = hedra_module_text_with_summary;
    fn bitcode(module: Module, manager: ModuleManager, summary: bool, hash: bool) -> Box<[u8]>
        = hedra_module_bitcode_with;
    fn thin_bitcode(module: Module, manager: ModuleManager) -> Box<[u8]> = hedra_module_thin_bitcode;
}

/// Loads a shared library for good. It may register options.
pub fn load_library(path: &str) -> Result<(), Error> {
    outcome(open_library(path))
}

/// The words of a response file, with quotes and backslashes as LLVM's tools read them.
pub fn split_response_file(contents: &str) -> Vec<String> {
    split(contents).split_terminator('\0').map(str::to_owned).collect()
}

impl Tool {
    bridged! { &self;
        /// Must precede reading the module.
        pub fn set_context(discard_names: bool, unique_debug_types: bool) -> () = hedra_tool_set_context;
        /// Whether remarks say how hot their code is, and below what they are dropped (-1: as the profile says).
        pub fn set_hotness(is_shown: bool, threshold: i64) -> () = hedra_tool_set_hotness;

        // The rest must follow the choice of the target, and precede the pass builder.

        pub fn disable_builtins() -> () = hedra_tool_disable_builtins;
        /// Whether LLVM knows a library function of this name.
        #[must_use]
        pub fn set_builtin(name: &str, is_available: bool) -> bool = hedra_tool_set_builtin;
        fn set_tuning(unroll: bool, fuse: bool, unified_lto: bool) -> String = hedra_tool_tune;
        pub fn set_trace_style(skip_analyses: bool, verbose: bool) -> () = hedra_tool_set_trace_style;
        /// Gives each of LLVM's passes synthetic debug information, and reports what it loses.
        pub fn debugify_each() -> () = hedra_tool_debugify_each;
    }

    pub fn tune(&self, unroll: bool, fuse: bool, unified_lto: bool) -> Result<(), Error> {
        outcome(self.set_tuning(unroll, fuse, unified_lto))
    }

    pub fn use_profile(&self, profile: &Profile<'_>) {
        bridged!(@call hedra_tool_use_profile(
            tool: *mut std::ffi::c_void = self.address(),
            action: u32 = profile.action,
            context_action: u32 = profile.context_action,
            cold_functions: u32 = profile.cold_functions,
            file: &str = profile.file,
            context_file: &str = profile.context_file,
            remapping_file: &str = profile.remapping_file,
            memory_file: &str = profile.memory_file,
            debug_info: bool = profile.debug_info,
            pseudo_probes: bool = profile.pseudo_probes
        ) -> ());
    }
}

impl PassBuilder {
    /// Adds passes to the default pipelines, at a point that is named as after `-passes-ep-`.
    pub fn extend_pipelines(self, point: &str, pipeline: &str) -> Result<(), Error> {
        outcome(extend(self, point, pipeline))
    }
}

impl Module {
    pub fn strip_debug_info(self) {
        strip_debug_info(self);
    }

    pub fn strip_named_metadata(self) {
        strip_named_metadata(self);
    }

    /// Sets a module flag on which all modules of a link must agree.
    pub fn require_flag(self, name: &str, value: u32) {
        require_flag(self, name, value);
    }

    pub fn to_text_with_summary(self, manager: ModuleManager) -> Box<[u8]> {
        text(self, manager)
    }

    /// The contents of a `.bc` file.
    pub fn to_bitcode(self, manager: ModuleManager, summary: bool, hash: bool) -> Box<[u8]> {
        bitcode(self, manager, summary, hash)
    }

    /// The bitcode for ThinLTO, and the smaller one that suffices for its thin link.
    pub fn to_thin_bitcode(self, manager: ModuleManager) -> (Box<[u8]>, Box<[u8]>) {
        let both = thin_bitcode(self, manager);
        let (length, rest) = both.split_first_chunk().expect("the bridge puts the length first");
        let (whole, thin) = rest.split_at(u64::from_ne_bytes(*length) as usize);
        (whole.into(), thin.into())
    }
}

//! LLVM as a stand-alone optimizer needs it: options, one module, one pass builder.

use std::ffi::c_void;

use super::{Error, ModuleManager, PassBuilder, outcome};
use crate::ir::Module;

/// Owns a module and all that optimizes it.
///
/// The order is: load plugins, parse options, read the module, choose its target, create the builder.
pub struct Tool {
    raw: *mut c_void,
    builder: Option<PassBuilder>,
}

/// One of the command-line options that LLVM and its plugins have registered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LlvmOption {
    /// The name, without dashes.
    pub name: String,
    /// Whether the next word is its value, unless `=` gives one.
    pub needs_value: bool,
}

bridged! {
    fn new_tool() -> *mut c_void = hedra_tool_new;
    fn option_names() -> String = hedra_option_names;
    fn parse_options(words: &str) -> bool = hedra_parse_options;
}

impl Default for Tool {
    fn default() -> Self {
        Self { raw: new_tool(), builder: None }
    }
}

impl Tool {
    /// Loads a pass plugin, which may register options.
    pub fn load_plugin(&mut self, path: &str) -> Result<(), Error> {
        outcome(self.load(path))
    }

    /// LLVM's options, sorted.
    pub fn options(&self) -> Vec<LlvmOption> {
        let read = |line: &str| LlvmOption {
            name: line.trim_end_matches('=').into(),
            needs_value: line.ends_with('='),
        };
        let mut options: Vec<_> = option_names().lines().map(read).collect();
        options.sort();
        options
    }

    /// Sets LLVM's options for the whole process. If it refuses one, it has said why on standard error.
    #[must_use]
    pub fn set_options(&mut self, program: &str, words: &[String]) -> bool {
        let words = std::iter::once(program).chain(words.iter().map(String::as_str));
        parse_options(&words.flat_map(|word| [word, "\0"]).collect::<String>())
    }

    /// Writes the remarks of passes that match `filter` to a file, as `yaml` or `bitstream`.
    pub fn record_remarks(&mut self, path: &str, filter: &str, format: &str) -> Result<(), Error> {
        outcome(self.open_remarks(path, filter, format))
    }

    /// Parses IR or bitcode, once. A triple or data layout that is not empty replaces the module's own.
    pub fn read(&mut self, name: &str, bytes: &[u8], triple: &str, layout: &str) -> Result<Module, Error> {
        if self.module().is_none() {
            outcome(self.parse(name, bytes, triple, layout))?;
        }
        self.module().ok_or_else(|| Error(format!("{name}: error: no module was read")))
    }

    /// Finds the back end for the module's triple. Without one, passes know nothing of the processor.
    pub fn choose_target(&mut self) -> Result<(), Error> {
        if self.module().is_some() && self.builder.is_none() { outcome(self.create_target()) } else { Ok(()) }
    }

    /// The one pass builder and the one set of analysis managers, made at the first call.
    pub fn builder(
        &mut self,
        aa_pipeline: &str,
        trace: bool,
        verify_each: bool,
    ) -> Result<(PassBuilder, ModuleManager), Error> {
        let builder = self.builder.unwrap_or_else(|| self.create_builder(trace, verify_each));
        self.builder = Some(builder);
        outcome(self.register_analyses(aa_pipeline))?;
        Ok((builder, self.manager()))
    }

    pub(super) fn address(&self) -> *mut c_void {
        self.raw
    }

    bridged! { &self;
        /// Whether a pass has reported an error, which LLVM has then printed.
        pub fn reported_errors() -> bool = hedra_tool_reported_errors;
        fn load(path: &str) -> String = hedra_tool_load_plugin;
        fn open_remarks(path: &str, filter: &str, format: &str) -> String = hedra_tool_record_remarks;
        fn parse(name: &str, bytes: &[u8], triple: &str, layout: &str) -> String = hedra_tool_read;
        fn module() -> Option<Module> = hedra_tool_module;
        fn create_target() -> String = hedra_tool_choose_target;
        fn create_builder(trace: bool, verify_each: bool) -> PassBuilder = hedra_tool_create_builder;
        fn register_analyses(aa_pipeline: &str) -> String = hedra_tool_register_analyses;
        fn manager() -> ModuleManager = hedra_tool_manager;
        fn delete() -> () = hedra_tool_drop;
    }
}

impl Drop for Tool {
    fn drop(&mut self) {
        self.delete();
    }
}

//! Hedra in a compiler that has loaded it as a plugin.

use hedra_llvm::pipeline::{
    Extension, FunctionPasses, Level, ModulePasses, PassBuilder, Passes, Position, declare_host_option,
    host_options,
};

use crate::options::GROUPS;
use crate::{OptionError, Session};

/// Carries any options. The host's parser cannot be given `-polly-*`: Polly itself may have those names.
const CARRIER: &str = "hedra-options";

/// Declares `-hedra`, `-hedra-*` and `-hedra-options` in the host's parser.
pub fn declare_options() {
    declare_host_option(CARRIER, "Options for Hedra, as in HEDRA_OPTIONS", true);
    // LLVM would take a misspelt option for `-h` and more letters, print its help and report success.
    declare_host_option("hedra-", "Stands for any misspelt option of Hedra's", true);
    for option in GROUPS.iter().flat_map(|group| &group.options) {
        if option.name.starts_with("hedra") {
            declare_host_option(&option.name, &option.help, option.placeholder.is_some());
        }
    }
}

/// Adds Hedra to the pipelines of the host's pass builder. A bad option fails the compilation.
pub fn register(builder: PassBuilder) {
    match session() {
        Ok(session) => builder.register(session),
        Err(error) => builder.register(Complaint(format!("hedra: {error}"))),
    }
}

fn session() -> Result<Session, OptionError> {
    let mut words = Vec::new();
    for word in host_options() {
        match word.strip_prefix(&format!("-{CARRIER}=")) {
            Some(carried) => words.extend(shlex::split(carried).ok_or(OptionError::Unreadable)?),
            None => words.push(word),
        }
    }
    Session::with_arguments(&words)
}

/// Puts an error where Hedra's passes would be: only a pass has the host's diagnostics at hand.
struct Complaint(String);

impl Complaint {
    fn add_to(&self, passes: &mut ModulePasses) {
        let message = self.0.clone();
        passes.push("hedra", move |module, _| {
            module.report_error(&message);
            false
        });
    }
}

impl Extension for Complaint {
    fn parse_module_pass(&self, _: PassBuilder, text: &str, passes: &mut ModulePasses) -> bool {
        crate::pipeline::starts_with_hedra(text).then(|| self.add_to(passes)).is_some()
    }

    fn parse_function_pass(&self, _: PassBuilder, text: &str, passes: &mut FunctionPasses) -> bool {
        let message = self.0.clone();
        let complain = move |function: hedra_llvm::ir::Function, _| {
            function.module().report_error(&message);
            false
        };
        crate::pipeline::starts_with_hedra(text).then(|| passes.push("hedra", complain)).is_some()
    }

    fn parse_pipeline(&self, _: PassBuilder, _: &str, _: &mut ModulePasses) -> bool {
        false
    }

    fn extend(&self, _: PassBuilder, position: Position, _: Level, passes: &mut ModulePasses) {
        if position != Position::Start {
            self.add_to(passes);
        }
    }

    fn extend_inliner(&self, _: PassBuilder, _: Level, _: &mut FunctionPasses) {}
}

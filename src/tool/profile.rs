//! The options of `opt` for profile-guided optimization.

use hedra_llvm::pipeline::{Profile, Tool};

use super::Error;

// The variants are in the order of LLVM's.

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    #[value(name = "nopgo")]
    None,
    #[value(name = "pgo-instr-gen-pipeline")]
    Instrument,
    #[value(name = "pgo-instr-use-pipeline")]
    UseCounts,
    #[value(name = "pgo-sample-use-pipeline")]
    UseSamples,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum ContextAction {
    #[value(name = "nocspgo")]
    None,
    #[value(name = "cspgo-instr-gen-pipeline")]
    Instrument,
    #[value(name = "cspgo-instr-use-pipeline")]
    UseCounts,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum ColdFunctions {
    Default,
    Optsize,
    Minsize,
    Optnone,
}

#[derive(clap::Args, Clone, Debug)]
pub(super) struct ProfileOptions {
    /// Have the default pipelines instrument the code, or use a profile.
    #[arg(long, value_enum, default_value = "nopgo")]
    pgo_kind: Action,
    /// The same after inlining.
    #[arg(long, value_enum, default_value = "nocspgo")]
    cspgo_kind: ContextAction,
    /// The profile to use, or that instrumented code writes.
    #[arg(long, value_name = "FILE")]
    profile_file: Option<String>,
    /// The profile that code instrumented after inlining writes.
    #[arg(long, value_name = "FILE")]
    cs_profilegen_file: Option<String>,
    /// How the profile's symbols are renamed.
    #[arg(long, value_name = "FILE")]
    profile_remapping_file: Option<String>,
    /// A profile of memory to use.
    #[arg(long, value_name = "FILE")]
    memory_profile_file: Option<String>,
    /// The attribute for functions that the profile shows to be cold.
    #[arg(long, value_enum, default_value = "default")]
    pgo_cold_func_opt: ColdFunctions,
    /// Add the debug information that sampling needs.
    #[arg(long)]
    debug_info_for_profiling: bool,
    /// Add pseudo probes for sampling.
    #[arg(long)]
    pseudo_probe_for_profiling: bool,
}

impl ProfileOptions {
    pub fn apply(&self, llvm: &Tool) -> Result<(), Error> {
        self.check()?;
        let profile = Profile {
            action: self.pgo_kind as u32,
            context_action: self.cspgo_kind as u32,
            cold_functions: self.pgo_cold_func_opt as u32,
            file: self.profile_file.as_deref().unwrap_or_default(),
            context_file: self.cs_profilegen_file.as_deref().unwrap_or_default(),
            remapping_file: self.profile_remapping_file.as_deref().unwrap_or_default(),
            memory_file: self.memory_profile_file.as_deref().unwrap_or_default(),
            debug_info: self.debug_info_for_profiling,
            pseudo_probes: self.pseudo_probe_for_profiling,
        };
        if profile != Profile::default() {
            llvm.use_profile(&profile);
        }
        Ok(())
    }

    fn check(&self) -> Result<(), Error> {
        let has_file = self.profile_file.is_some();
        Err(match (self.pgo_kind, self.cspgo_kind) {
            (Action::None, _) if has_file => Error::Needs("profile-file", "-pgo-kind"),
            (Action::UseCounts | Action::UseSamples, _) if !has_file => {
                Error::Needs("pgo-kind", "-profile-file")
            }
            (Action::None | Action::UseCounts, ContextAction::Instrument)
                if self.cs_profilegen_file.is_none() =>
            {
                Error::Needs("cspgo-kind", "-cs-profilegen-file")
            }
            (_, ContextAction::None) | (Action::UseCounts, _) | (Action::None, ContextAction::Instrument) => {
                return Ok(());
            }
            _ => Error::Needs("cspgo-kind", "-pgo-kind=pgo-instr-use-pipeline"),
        })
    }
}

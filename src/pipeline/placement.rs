//! Hedra inside LLVM's pipelines: its place in `-O2` and `-O3`, and its names in LLVM's parser.

use hedra_llvm::pipeline::{Extension, FunctionPasses, Level, ModulePasses, PassBuilder, Passes, Position};
use hedra_manager::{Pass, syntax};

use super::lookup::find;
use super::{Builder, PipelineError, adaptors};
use crate::Session;
use crate::passes::tuning::INSTRUMENT;
use crate::passes::{Context, FunctionUnit, Kind, ModuleUnit, Outcome, guarded};

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct PlacementOptions {
    /// Run the `hedra` pass in `-O2` and `-O3`.
    #[arg(long = "hedra", default_value_t = true)]
    pub hedra: bool,
    /// Where in `-O2` and `-O3`: in the inliner (`auto` and `early`), or before the vectorizer.
    #[arg(long = "hedra-position", value_enum, default_value = "auto")]
    pub hedra_position: HedraPosition,
    /// Optimize only the functions that have `__attribute__((annotate("hedra")))`.
    #[arg(long = "hedra-only-annotated")]
    pub only_annotated: bool,
    /// Transform only the first N SCoPs that `hedra` would, and name each on standard error.
    #[arg(long = "hedra-bisect-limit", value_name = "N")]
    pub bisect_limit: Option<usize>,
    /// Panic after this pass of `hedra`, to test that the nest is left alone.
    #[arg(long = "hedra-panic-after", value_name = "PASS")]
    pub panic_after: Option<String>,
    /// Run Polly's default phases in `-O1` to `-O3`, instead of the `hedra` pass.
    #[arg(long = "polly")]
    pub polly: bool,
    /// Where `-polly` runs.
    #[arg(long = "polly-position", value_enum, default_value = "before-vectorizer")]
    pub position: PollyPosition,
    /// With `-polly-position=early`, inline and clean up before the phases.
    #[arg(long = "polly-run-inliner")]
    pub run_inliner: bool,
    /// In a default pipeline, write the module to `NAME-before.ll` before Hedra runs.
    #[arg(long = "polly-dump-before")]
    pub dump_before: bool,
    /// In a default pipeline, write the module to this file before Hedra runs.
    #[arg(long = "polly-dump-before-file", value_name = "FILE")]
    pub dump_before_files: Vec<String>,
    /// In a default pipeline, write the module to `NAME-after.ll` after Hedra has run.
    #[arg(long = "polly-dump-after")]
    pub dump_after: bool,
    /// In a default pipeline, write the module to this file after Hedra has run.
    #[arg(long = "polly-dump-after-file", value_name = "FILE")]
    pub dump_after_files: Vec<String>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HedraPosition {
    Auto,
    Early,
    Late,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PollyPosition {
    Early,
    BeforeVectorizer,
}

/// Brings a front end's output into the form that detection needs.
const CANONICALIZE: &str = "mem2reg,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,tailcallelim,\
    simplifycfg,reassociate,loop(loop-rotate),instcombine<no-verify-fixpoint>,loop(indvars)";

const POLLY: &str = "polly,if-generated(sroa,early-cse<memssa>,correlated-propagation,simplifycfg,\
    instcombine<no-verify-fixpoint>,loop-mssa(loop-rotate,licm),loop(indvars,loop-deletion),gvn,dse,adce,simplifycfg)";

impl PlacementOptions {
    /// What runs at `position` of a default pipeline.
    fn pipeline(&self, position: Position, level: Level, is_measuring: bool) -> Option<String> {
        let for_speed = |least| level.is_for_speed(least);
        let early = self.polly && self.position == PollyPosition::Early;
        let core = match position {
            Position::Start if early && for_speed(1) && self.run_inliner => {
                format!("function({CANONICALIZE}),cgscc(inline),function({CANONICALIZE},{POLLY})")
            }
            Position::Start if early && for_speed(1) => format!("{CANONICALIZE},{POLLY}"),
            Position::Start if self.hedra && !self.polly && for_speed(2) => {
                return Some("hedra-fence-annotated,hedra-redirect-assignments".to_owned());
            }
            Position::End if self.hedra && !self.polly && for_speed(2) => {
                return Some("function(if-outlined(hedra-conceal-side-loops))".to_owned());
            }
            Position::BeforeVectorizer { thin_pre_link: false } if self.polly => {
                (!early && for_speed(1)).then_some(POLLY)?.to_owned()
            }
            // Also before a ThinLTO link, which may not load the plugin.
            Position::BeforeVectorizer { .. } | Position::FullLink
                if self.hedra && !self.polly && for_speed(2) =>
            {
                if is_measuring {
                    format!("hedra<late>,{INSTRUMENT}")
                } else {
                    "hedra<late>".to_owned()
                }
            }
            _ => return None,
        };
        // Outlined functions have missed the simplification that goes with inlining, or will get it yet.
        let outlined = match position {
            Position::Start => "",
            _ => ",function(if-outlined(hedra-simplify))",
        };
        let before = (self.dump_before || !self.dump_before_files.is_empty()).then_some("polly-dump-before,");
        let after = (self.dump_after || !self.dump_after_files.is_empty()).then_some(",polly-dump-after");
        Some(format!("{}{core}{outlined}{}", before.unwrap_or_default(), after.unwrap_or_default()))
    }
}

impl Extension for Session {
    fn parse_module_pass(&self, llvm: PassBuilder, text: &str, passes: &mut ModulePasses) -> bool {
        // Refusing a bare SCoP pass makes LLVM offer the whole pipeline, in which its neighbours can be grouped.
        !matches!(kind_of(text), None | Some(Kind::Scop(_)))
            && self.accepts(self.host_on_module(llvm, text, passes))
    }

    fn parse_function_pass(&self, llvm: PassBuilder, text: &str, passes: &mut FunctionPasses) -> bool {
        !matches!(kind_of(text), None | Some(Kind::Module(_) | Kind::Scop(_)))
            && self.accepts(self.host_on_function(llvm, text, passes))
    }

    fn parse_pipeline(&self, llvm: PassBuilder, text: &str, passes: &mut ModulePasses) -> bool {
        starts_with_hedra(text) && self.accepts(self.host_on_module(llvm, text, passes))
    }

    fn extend(&self, llvm: PassBuilder, position: Position, level: Level, passes: &mut ModulePasses) {
        let is_measuring = self.env().tuning.measuring().is_some();
        if let Some(text) = self.env().options.placement.pipeline(position, level, is_measuring)
            && let Err(error) = self.host_on_module(llvm, &text, passes)
        {
            passes.push(&text, move |module, _| {
                module.report_error(&format!("hedra: {error}"));
                false
            });
        }
    }

    fn extend_inliner(&self, llvm: PassBuilder, level: Level, passes: &mut FunctionPasses) {
        let PlacementOptions { hedra, polly, hedra_position, .. } = self.env().options.placement;
        if hedra && !polly && level.is_for_speed(2) && hedra_position != HedraPosition::Late {
            self.accepts(self.host_on_function(llvm, "hedra<early>", passes));
        }
    }
}

/// Whether the first pass of a pipeline is one of Hedra's.
pub(crate) fn starts_with_hedra(text: &str) -> bool {
    kind_of(text).is_some()
}

fn kind_of(text: &str) -> Option<Kind> {
    find(syntax::parse(text).ok()?.first()?)
}

impl Session {
    /// LLVM's parser can only be told yes or no, so the reason is printed here.
    fn accepts(&self, built: Result<(), PipelineError>) -> bool {
        built.inspect_err(|error| self.env().eprint(format_args!("hedra: error: {error}\n"))).is_ok()
    }

    fn host_on_module(
        &self,
        llvm: PassBuilder,
        text: &str,
        passes: &mut ModulePasses,
    ) -> Result<(), PipelineError> {
        let pipeline = Builder { session: self, llvm }.module_pipeline(&with_parentheses(text))?;
        let session = self.clone();
        passes.push(&pipeline.to_string(), move |module, manager| {
            let mut cx = Context::new(session.env(), session.instruments());
            changed(module, guarded(|| pipeline.run(&mut ModuleUnit { module, manager }, &mut cx)))
        });
        Ok(())
    }

    fn host_on_function(
        &self,
        llvm: PassBuilder,
        text: &str,
        passes: &mut FunctionPasses,
    ) -> Result<(), PipelineError> {
        let pipeline = Builder { session: self, llvm }.function_pipeline(&with_parentheses(text))?;
        let session = self.clone();
        passes.push(&pipeline.to_string(), move |function, manager| {
            let mut cx = Context::new(session.env(), session.instruments());
            changed(
                function.module(),
                adaptors::on_function(&pipeline, &mut FunctionUnit::new(function, manager), &mut cx),
            )
        });
        Ok(())
    }
}

/// LLVM asks whether a name is known by offering it without its inner pipeline.
fn with_parentheses(text: &str) -> String {
    if matches!(text, "scop" | "if-generated" | "if-outlined") {
        format!("{text}()")
    } else {
        text.to_owned()
    }
}

/// Whether a hosted pipeline changed the IR. A failure becomes an error of the host's.
fn changed(module: hedra_llvm::ir::Module, outcome: Outcome) -> bool {
    outcome
        .inspect_err(|failure| module.report_error(&format!("hedra: {failure}")))
        .map_or(true, |preserved| preserved.changed())
}

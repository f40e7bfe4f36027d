//! The options with which `opt` sets up LLVM's pipelines and chooses the form of its output.

use hedra_llvm::ir::Module;
use hedra_llvm::pipeline::{ModuleManager, PassBuilder, Tool};

use super::profile::ProfileOptions;
use super::{Error, files};

const LEGACY: &str = "it serves the legacy pass manager, which Hedra does not run";
const PRESERVATION: &str =
    "only opt checks original debug information; -debugify-each checks synthetic information";

/// Options of `opt` that the tool does not have.
pub(super) const REFUSED: &[(&str, &str)] = &[
    ("bugpoint-enable-legacy-pm", LEGACY),
    ("codegen-opt-level", LEGACY),
    ("run-twice", LEGACY),
    ("debugify-export", "only opt exports these statistics; -debugify-each prints what each pass loses"),
    ("disable-pipeline-verification", "-print-pipeline-passes does not parse its output again"),
    ("enable-profcheck", "write prof-inject first and prof-verify last in -passes"),
    ("verify-debuginfo-preserve", PRESERVATION),
    ("verify-di-preserve-export", PRESERVATION),
    ("verify-each-debuginfo-preserve", PRESERVATION),
];

/// Declares `-passes-ep-POINT` for each extension point.
macro_rules! extension_points {
    ($($field:ident: $point:literal, $unit:literal;)*) => {
        #[derive(clap::Args, Clone, Debug)]
        struct ExtensionPoints {$(
            #[arg(
                long = concat!("passes-ep-", $point),
                value_name = "PIPELINE",
                help = concat!("Add ", $unit, " passes to the default pipelines at this point"),
            )]
            $field: Option<String>,
        )*}

        impl ExtensionPoints {
            fn given(&self) -> impl Iterator<Item = (&'static str, &str)> {
                [$(($point, self.$field.as_deref())),*].into_iter().filter_map(|(point, text)| Some((point, text?)))
            }
        }
    };
}

extension_points! {
    start: "pipeline-start", "module";
    early_simplification: "pipeline-early-simplification", "module";
    peephole: "peephole", "function";
    late_loops: "late-loop-optimizations", "loop";
    loop_end: "loop-optimizer-end", "loop";
    late_scalar: "scalar-optimizer-late", "function";
    late_cgscc: "cgscc-optimizer-late", "CGSCC";
    optimizer_early: "optimizer-early", "module";
    vectorizer_start: "vectorizer-start", "function";
    vectorizer_end: "vectorizer-end", "function";
    optimizer_last: "optimizer-last", "module";
    link_early: "full-link-time-optimization-early", "module";
    link_last: "full-link-time-optimization-last", "module";
}

#[derive(clap::Args, Clone, Debug)]
pub(super) struct OptOptions {
    /// Remove debug information from the input.
    #[arg(long)]
    strip_debug: bool,
    /// Remove named metadata from the input.
    #[arg(long)]
    strip_named_metadata: bool,
    /// Keep no names of local values; the input must be bitcode.
    #[arg(long)]
    discard_value_names: bool,
    /// Do not merge debug information about types that have the same identifier.
    #[arg(long)]
    disable_debug_info_type_map: bool,
    /// Leave loop unrolling out of the default pipelines.
    #[arg(long)]
    disable_loop_unrolling: bool,
    /// Add LLVM's loop fusion to the default pipelines.
    #[arg(long)]
    enable_loopfusion: bool,
    /// Know nothing of any library function.
    #[arg(long)]
    disable_simplify_libcalls: bool,
    /// Know nothing of this library function.
    #[arg(long, value_name = "NAME")]
    disable_builtin: Vec<String>,
    /// Know this library function, whatever the target has.
    #[arg(long, value_name = "NAME")]
    enable_builtin: Vec<String>,
    /// Add synthetic debug information first, and report last what was lost of it.
    #[arg(long)]
    enable_debugify: bool,
    /// Do the same around each of LLVM's passes.
    #[arg(long)]
    debugify_each: bool,
    /// Write a summary index with the module.
    #[arg(long)]
    module_summary: bool,
    /// Write a hash with the module's bitcode.
    #[arg(long)]
    module_hash: bool,
    /// Write bitcode for ThinLTO.
    #[arg(long)]
    thinlto_bc: bool,
    /// With -thinlto-bc, split off what needs the whole program.
    #[arg(long)]
    thinlto_split_lto_unit: bool,
    /// With -thinlto-bc, write bitcode that serves both kinds of LTO.
    #[arg(long)]
    unified_lto: bool,
    /// With -thinlto-bc, also write the part that the thin link needs.
    #[arg(long, value_name = "FILE")]
    thin_link_bitcode_file: Option<String>,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    points: ExtensionPoints,
}

impl OptOptions {
    pub fn check(&self, writes_text: bool) -> Result<(), Error> {
        let need_thin = [
            ("thinlto-split-lto-unit", self.thinlto_split_lto_unit),
            ("unified-lto", self.unified_lto),
            ("thin-link-bitcode-file", self.thin_link_bitcode_file.is_some()),
        ];
        let need_bitcode = [("thinlto-bc", self.thinlto_bc), ("module-hash", self.module_hash)];
        let given =
            |options: &[(&'static str, bool)]| options.iter().find(|(_, on)| *on).map(|(name, _)| *name);
        match (given(&need_thin), given(&need_bitcode)) {
            (Some(name), _) if !self.thinlto_bc => Err(Error::Needs(name, "-thinlto-bc")),
            (_, Some(name)) if writes_text => Err(Error::Needs(name, "bitcode as output, not -S")),
            _ => Ok(()),
        }
    }

    pub fn before_reading(&self, llvm: &Tool) {
        llvm.set_context(self.discard_value_names, !self.disable_debug_info_type_map);
    }

    pub fn strip(&self, module: Module) {
        if self.strip_debug {
            module.strip_debug_info();
        }
        if self.strip_named_metadata {
            module.strip_named_metadata();
        }
    }

    pub fn before_builder(&self, llvm: &Tool, module: Module) -> Result<(), Error> {
        if self.thinlto_bc {
            module.require_flag("EnableSplitLTOUnit", self.thinlto_split_lto_unit.into());
        }
        if self.unified_lto {
            module.require_flag("UnifiedLTO", 1);
        }
        if self.disable_simplify_libcalls {
            llvm.disable_builtins();
        }
        for (names, is_available) in [(&self.disable_builtin, false), (&self.enable_builtin, true)] {
            if let Some(unknown) = names.iter().find(|name| !llvm.set_builtin(name, is_available)) {
                return Err(Error::NoSuchBuiltin(unknown.clone()));
            }
        }
        llvm.tune(!self.disable_loop_unrolling, self.enable_loopfusion, self.unified_lto)?;
        if self.debugify_each {
            llvm.debugify_each();
        }
        self.profile.apply(llvm)
    }

    pub fn extend(&self, builder: PassBuilder) -> Result<(), Error> {
        self.points.given().try_for_each(|(point, pipeline)| {
            builder.extend_pipelines(point, pipeline).map_err(|cause| Error::ExtensionPoint { point, cause })
        })
    }

    /// The module passes that go before and after the user's.
    pub fn around_pipeline(&self) -> [&'static str; 2] {
        if self.enable_debugify { ["debugify", "check-debugify"] } else { ["", ""] }
    }

    pub fn write(
        &self,
        module: Module,
        manager: ModuleManager,
        path: &str,
        as_text: bool,
    ) -> Result<(), Error> {
        let bytes = match (as_text, self.thinlto_bc) {
            (true, _) if self.module_summary => module.to_text_with_summary(manager),
            (true, _) => module.to_text(),
            (false, false) => module.to_bitcode(manager, self.module_summary, self.module_hash),
            (false, true) => {
                let (whole, thin) = module.to_thin_bitcode(manager);
                self.thin_link_bitcode_file.iter().try_for_each(|path| files::write(path, &thin))?;
                whole
            }
        };
        files::write(path, &bytes)
    }
}

//! LLVM 22's `polly<...>` and `polly-custom<...>`, translated into a list of passes.

use hedra_manager::Suggestion;

#[derive(clap::Args, Clone, Debug)]
pub(crate) struct PhaseOptions {
    /// Run the phases `simplify-0` and `simplify-1` by default.
    #[arg(long = "polly-enable-simplify", default_value_t = true)]
    simplify: bool,
    /// Run the phase `optree` by default.
    #[arg(long = "polly-enable-optree", default_value_t = true)]
    optree: bool,
    /// Run the phase `delicm` by default.
    #[arg(long = "polly-enable-delicm", default_value_t = true)]
    delicm: bool,
    /// Run the phase `prune` by default.
    #[arg(long = "polly-enable-prune-unprofitable", default_value_t = true)]
    prune: bool,
    /// Whether the phase `opt-isl` runs by default.
    #[arg(long = "polly-optimizer", value_enum, default_value = "isl")]
    optimizer: Optimizer,
    /// How far the default phases go.
    #[arg(long = "polly-code-generation", value_enum, default_value = "full")]
    code_generation: CodeGeneration,
    /// Stop after the phases of detection.
    #[arg(long = "polly-only-scop-detection")]
    only_detection: bool,
    /// Add the phase `mse`.
    #[arg(long = "polly-enable-mse")]
    mse: bool,
    /// Add the phase `dce`.
    #[arg(long = "polly-run-dce")]
    dce: bool,
    /// Add the phase `import-jscop`.
    #[arg(long = "polly-import")]
    import: bool,
    /// Add the phase `export-jscop`.
    #[arg(long = "polly-export")]
    export: bool,
    /// Add the phase `dot-scops`.
    #[arg(long = "polly-dot")]
    dot: bool,
    /// Add the phase `dot-scops-only`.
    #[arg(long = "polly-dot-only")]
    dot_only: bool,
    /// Add the phase `print-detect`.
    #[arg(long = "polly-print-detect")]
    print_detect: bool,
    /// Add the phase `print-scops`.
    #[arg(long = "polly-print-scops")]
    print_scops: bool,
    /// Add the phase `print-deps`.
    #[arg(long = "polly-print-deps")]
    print_deps: bool,
    /// Print the result of the phase `flatten`.
    #[arg(long = "polly-print-flatten-schedule")]
    print_flatten: bool,
    /// Print the result of the phase `import-jscop`.
    #[arg(long = "polly-print-import-jscop")]
    print_import: bool,
    /// Print the results of the phases `simplify-0` and `simplify-1`.
    #[arg(long = "polly-print-simplify")]
    print_simplify: bool,
    /// Print the result of the phase `optree`.
    #[arg(long = "polly-print-optree")]
    print_optree: bool,
    /// Print the result of the phase `delicm`.
    #[arg(long = "polly-print-delicm")]
    print_delicm: bool,
    /// Print the result of the phase `mse`.
    #[arg(long = "polly-print-mse")]
    print_mse: bool,
    /// Print the result of the phase `opt-isl`.
    #[arg(long = "polly-print-opt-isl")]
    print_opt_isl: bool,
    /// Print the result of the phase `ast`.
    #[arg(long = "polly-print-ast")]
    print_ast: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum Optimizer {
    None,
    Isl,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum CodeGeneration {
    Full,
    Ast,
    None,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum PhaseError {
    #[error("invalid Polly parameter/phase name '{name}'{near}")]
    Unknown { name: String, near: Suggestion },
    #[error("phases must not be repeated and enumerated in-order: '{earlier}' listed before '{later}'")]
    OutOfOrder { earlier: &'static str, later: &'static str },
    #[error("'{phase}' requires '{needed}' to be enabled")]
    Missing { phase: &'static str, needed: &'static str },
    #[error(
        "the phase '{0}' is not supported: Hedra starts no viewer, but 'dot-scops' writes the graph to a file"
    )]
    Viewer(String),
}

/// What turns a phase on, when no parameter names it.
#[derive(Clone, Copy)]
enum Switch {
    /// It is one of `default-opts`, if this holds.
    Optimization(bool),
    /// It is one of `end2end`, if this holds.
    EndToEnd(bool),
    /// An option adds it.
    Added(bool),
}

struct Phase {
    name: &'static str,
    /// The passes that do its work; none if later passes fetch what they need.
    passes: String,
    switch: Switch,
    needs: &'static [&'static str],
}

/// All phases, in the order in which they run.
fn all_phases(options: &PhaseOptions) -> Vec<Phase> {
    use Switch::{Added, EndToEnd, Optimization};
    const DETECT: &[&str] = &["detect"];
    const MODEL: &[&str] = &["detect", "scops"];
    const DEPS: &[&str] = &["detect", "scops", "deps"];
    let phase = |name, passes: &str, switch, needs| Phase { name, passes: passes.into(), switch, needs };
    let printing = |on: bool, pass: &str| if on { format!("print<{pass}>") } else { pass.into() };
    let simplify = printing(options.print_simplify, "polly-simplify");
    let print_ast = if options.print_ast { "print<polly-ast>" } else { "" };
    let o = options;
    vec![
        phase("prepare", "polly-prepare", Optimization(true), &[]),
        phase("detect", "polly-detect", EndToEnd(true), &[]),
        phase("print-detect", "print<polly-detect;stdout>", Added(o.print_detect), DETECT),
        phase("dot-scops", "polly-scop-printer", Added(o.dot), DETECT),
        phase("dot-scops-only", "polly-scop-only-printer", Added(o.dot_only), DETECT),
        phase("scops", "scop()", EndToEnd(true), DETECT),
        phase("print-scops", "print<polly-scops>", Added(o.print_scops), MODEL),
        phase("flatten", &printing(o.print_flatten, "polly-flatten-schedule"), Added(false), MODEL),
        phase("deps", "", EndToEnd(true), MODEL),
        phase("print-deps", "print<polly-dependences>", Added(o.print_deps), DEPS),
        phase("import-jscop", &printing(o.print_import, "polly-import-jscop"), Added(o.import), DEPS),
        phase("simplify-0", &simplify, Optimization(o.simplify), MODEL),
        phase("optree", &printing(o.print_optree, "polly-optree"), Optimization(o.optree), MODEL),
        phase("delicm", &printing(o.print_delicm, "polly-delicm"), Optimization(o.delicm), MODEL),
        phase("simplify-1", &simplify, Optimization(o.simplify), MODEL),
        phase("dce", "polly-dce", Added(o.dce), DEPS),
        phase("mse", &printing(o.print_mse, "polly-mse"), Added(o.mse), DEPS),
        phase("prune", "polly-prune-unprofitable", Optimization(o.prune), MODEL),
        phase(
            "opt-isl",
            &printing(o.print_opt_isl, "polly-opt-isl"),
            Optimization(o.optimizer == Optimizer::Isl),
            DEPS,
        ),
        phase("export-jscop", "polly-export-jscop", Added(o.export), MODEL),
        phase("ast", print_ast, EndToEnd(o.code_generation != CodeGeneration::None), DEPS),
        phase(
            "codegen",
            "polly-codegen",
            EndToEnd(o.code_generation == CodeGeneration::Full),
            &["detect", "scops", "deps", "ast"],
        ),
    ]
}

/// What the parameters of one `polly<...>` ask for.
struct Request<'a> {
    phases: &'a [Phase],
    optimizations: bool,
    end_to_end: bool,
    /// For each phase, whether a parameter turned it on or off.
    named: Vec<Option<bool>>,
    /// The index of the last phase that may run.
    last: usize,
}

impl Request<'_> {
    fn index(&self, name: &str) -> Result<usize, PhaseError> {
        let names = || self.phases.iter().map(|phase| phase.name);
        names().position(|other| other == name).ok_or_else(|| match name {
            "view-scops" | "view-scops-only" => PhaseError::Viewer(name.into()),
            _ => {
                let known = names().chain(["simplify", "default-opts", "end2end"]);
                PhaseError::Unknown { name: name.into(), near: Suggestion::new(name, known) }
            }
        })
    }

    fn read(&mut self, parameters: &str) -> Result<(), PhaseError> {
        let mut previous: Option<usize> = None;
        for parameter in parameters.split(';').filter(|parameter| !parameter.is_empty()) {
            let (name, on) = parameter.strip_prefix("no-").map_or((parameter, true), |name| (name, false));
            if let Some(last) = parameter.strip_prefix("stopafter=") {
                self.last = self.index(last)?;
            } else if name == "default-opts" {
                self.optimizations = on;
            } else if name == "end2end" {
                self.end_to_end = on;
            } else if name == "simplify" {
                for index in [self.index("simplify-0")?, self.index("simplify-1")?] {
                    self.named[index] = Some(on);
                }
            } else {
                let index = self.index(name)?;
                if let Some(earlier) = previous.replace(index).filter(|&earlier| earlier >= index) {
                    let (earlier, later) = (self.phases[earlier].name, self.phases[index].name);
                    return Err(PhaseError::OutOfOrder { earlier, later });
                }
                self.named[index] = Some(on);
            }
        }
        Ok(())
    }

    /// The phases that are asked for, and those that they need.
    fn enabled(&self) -> Result<Vec<&Phase>, PhaseError> {
        let mut on = vec![false; self.phases.len()];
        for (index, phase) in self.phases.iter().enumerate().take(self.last + 1) {
            on[index] = self.named[index].unwrap_or(match phase.switch {
                Switch::Optimization(wanted) => wanted && self.optimizations,
                Switch::EndToEnd(wanted) => wanted && self.end_to_end,
                Switch::Added(wanted) => wanted,
            });
            for &needed in if on[index] { phase.needs } else { &[] } {
                let place = self.index(needed)?;
                if self.named[place] == Some(false) {
                    return Err(PhaseError::Missing { phase: phase.name, needed });
                }
                on[place] = true;
            }
        }
        Ok(self.phases.iter().zip(on).filter_map(|(phase, on)| on.then_some(phase)).collect())
    }
}

/// The pipeline that `polly<parameters>` stands for or, without `defaults`, `polly-custom<parameters>`.
pub(super) fn translate(
    parameters: &str,
    defaults: bool,
    options: &PhaseOptions,
) -> Result<String, PhaseError> {
    let phases = &all_phases(options);
    let named = vec![None; phases.len()];
    let mut request =
        Request { phases, optimizations: defaults, end_to_end: defaults, named, last: phases.len() };
    if options.only_detection {
        request.last = request.index("dot-scops-only")?;
    }
    request.read(parameters)?;

    let mut passes: Vec<_> = request.enabled()?.iter().map(|phase| phase.passes.as_str()).collect();
    passes.retain(|passes| !passes.is_empty());
    // Simplifying twice in a row finds nothing new.
    passes.dedup();
    // The printer builds the models itself, and building them twice would repeat their remarks.
    if passes.contains(&"print<polly-scops>") {
        passes.retain(|&passes| passes != "scop()");
    }
    Ok(passes.join(","))
}

/// The passes that options add to the `hedra` pass: after preparation, before planning, after it, and before lowering.
pub(super) fn added_to_hedra(options: &PhaseOptions) -> [String; 4] {
    let phases = all_phases(options);
    let mut added = [const { Vec::new() }; 4];
    let mut place = 0;
    for phase in &phases {
        place += usize::from(["flatten", "opt-isl", "ast"].contains(&phase.name));
        let is_added = match phase.switch {
            Switch::Added(wanted) => wanted,
            _ => phase.name == "ast" && options.print_ast && options.builds_asts(),
        };
        if is_added && (options.builds_models() || !phase.needs.contains(&"scops")) {
            added[place].push(phase.passes.as_str());
        }
    }
    added.map(|passes| passes.join(","))
}

impl PhaseOptions {
    pub fn builds_models(&self) -> bool {
        !self.only_detection
    }

    pub fn imports(&self) -> bool {
        self.import
    }

    pub fn builds_asts(&self) -> bool {
        self.code_generation != CodeGeneration::None
    }

    pub fn generates_code(&self) -> bool {
        self.code_generation == CodeGeneration::Full
    }
}

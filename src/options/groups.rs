//! The options of every stage. Each struct is parsed on its own, so two may declare the same option.

groups! {
    /// The pass manager
    manager: crate::session::ManagerOptions;
    /// Hedra in LLVM's pipelines
    placement: crate::pipeline::PlacementOptions;
    /// Portable binaries
    levels: hedra_prepare::isolate::LevelOptions;
    /// Explanations
    explain: crate::explain::ExplainOptions;
    /// Tuning
    tuning: crate::tuning::TuningOptions;
    /// Polly's phases
    phases: crate::pipeline::PhaseOptions;
    /// Limits
    limits: crate::passes::LimitOptions;

    // Lifting
    /// Detection
    detect: hedra_lift::detect::DetectOptions, refusing hedra_lift::detect::REFUSED;
    /// The model
    model: hedra_lift::build::BuildOptions, refusing hedra_lift::build::REFUSED;

    // Rewriting
    /// Forwarding of operand trees
    optree: hedra_polly::OptreeOptions;
    /// DeLICM
    delicm: hedra_polly::DelicmOptions;
    /// Removal of dead iterations
    dce: hedra_polly::DceOptions;

    // Dependences, schedules and the AST
    /// Dependences
    deps: hedra_deps::DependenceOptions;
    /// The AST
    ast: hedra_ast::AstOptions;
    /// The scheduler of polly-opt-isl
    scheduler: hedra_polly::schedule::SchedulerOptions;
    /// Hedra's own scheduler
    engine: hedra_plan::EngineOptions;
    /// JSCoP files
    jscop: hedra_jscop::JscopOptions;

    // Lowering
    /// Code generation
    lower: hedra_lower::LowerOptions, refusing hedra_lower::REFUSED;
}

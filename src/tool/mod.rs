//! The command-line tool `hedra-opt`.

mod arguments;
mod as_opt;
mod files;
mod listing;
mod manual;
mod profile;
mod reference;

use std::io::{self, Write};
use std::process::ExitCode;

use hedra_llvm::ir::Module;
use hedra_llvm::pipeline::{self as llvm, Tool};
use hedra_manager::Pass;

use crate::OptionError;
use crate::explain::ReportError;
use crate::passes::{Context, Failure, ModuleUnit, guarded};
use crate::pipeline::{Builder, PipelineError};
use crate::session::Trace;
use arguments::{Arguments, ToolOptions};
use as_opt::OptOptions;

const PROGRAM: &str = "hedra-opt";

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("error: {0}")]
    Option(#[from] OptionError),
    #[error("error: {0}")]
    Pipeline(#[from] PipelineError),
    #[error("error: {0}")]
    Llvm(#[from] llvm::Error),
    #[error("error: {0}")]
    Pass(Failure),
    #[error("error: {0}")]
    Report(#[from] ReportError),
    #[error("error: an argument is not UTF-8: {0}")]
    NotUnicode(String),
    #[error("error: there is more than one input file: '{0}' and '{1}'")]
    ManyInputs(String, String),
    #[error("error: -O{0} cannot be given together with -passes; write -passes='default<O{0}>,...'")]
    LevelWithPasses(String),
    #[error("error: -{0} needs {1}")]
    Needs(&'static str, &'static str),
    #[error("error: LLVM knows no library function '{0}'")]
    NoSuchBuiltin(String),
    #[error("error: in -passes-ep-{point}: {cause}")]
    ExtensionPoint { point: &'static str, cause: llvm::Error },
    #[error("error: the response file '{0}' includes itself")]
    EndlessResponseFile(String),
    #[error("error: cannot read '{path}': {cause}")]
    Read { path: String, cause: io::Error },
    #[error("error: cannot write '{path}': {cause}")]
    Write { path: String, cause: io::Error },
    #[error("error: cannot record remarks in '{path}': {cause}")]
    Remarks { path: String, cause: llvm::Error },
    #[error("error: bitcode is not written to a terminal; give -S for text, -o FILE, or -f to insist")]
    Terminal,
    /// LLVM's parser names the file, the line and the column.
    #[error("{0}")]
    Parse(llvm::Error),
    #[error("{path}: error: input module is broken: {faults}")]
    BrokenInput { path: String, faults: llvm::Error },
    #[error("error: the passes have broken the module: {0}")]
    BrokenOutput(llvm::Error),
    #[error("LLVM has reported an error")]
    Reported,
}

/// Runs the tool on the arguments of this process.
pub fn main() -> ExitCode {
    match run() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Error::Reported) => {}
        Err(error) => say(error),
    }
    ExitCode::FAILURE
}

fn say(message: impl std::fmt::Display) {
    // There is nowhere to say that standard error is closed.
    let _ = writeln!(io::stderr(), "{PROGRAM}: {message}");
}

fn run() -> Result<(), Error> {
    let mut llvm = Tool::default();
    let arguments = Arguments::read(&mut llvm)?;
    let options = &arguments.options;
    if let Some(text) = listing::requested(options, &mut llvm)? {
        return files::write("-", text.as_bytes());
    }
    if !options.time_trace {
        return optimize(&mut llvm, &arguments);
    }
    llvm::start_time_trace(options.time_trace_granularity, PROGRAM);
    optimize(&mut llvm, &arguments)?;
    files::write(&options.time_trace_path(), &llvm::finish_time_trace())
}

fn optimize(llvm: &mut Tool, arguments: &Arguments) -> Result<(), Error> {
    let Arguments { options, as_opt, input, session } = arguments;
    let pipeline = options.pipeline()?;
    options.check_destination()?;
    as_opt.check(options.text)?;
    let module = read_module(llvm, input, options, as_opt)?;
    as_opt.before_builder(llvm, module)?;

    let manager_options = &session.env().options.manager;
    let trace = manager_options.trace;
    llvm.set_trace_style(trace == Trace::Quiet, trace == Trace::Verbose);
    let (builder, manager) =
        llvm.builder(&options.aa_pipeline, trace != Trace::False, manager_options.verify_each)?;
    builder.register(session.clone());
    as_opt.extend(builder)?;
    let builder = Builder { session, llvm: builder };
    let pipeline = builder.module_pipeline(&pipeline)?;
    if options.print_pipeline {
        return files::write("-", format!("{pipeline}\n").as_bytes());
    }

    let mut cx = Context::new(session.env(), session.instruments());
    let [before, after] = as_opt.around_pipeline().map(|passes| builder.module_pipeline(passes));
    let mut is_changed = false;
    for passes in [before?, pipeline, after?] {
        let preserved = guarded(|| passes.run(&mut ModuleUnit { module, manager }, &mut cx));
        is_changed |= preserved.map_err(Error::Pass)?.changed();
    }
    if llvm.reported_errors() {
        return Err(Error::Reported);
    }
    if is_changed && !options.disable_verify {
        module.verify().map_err(Error::BrokenOutput)?;
    }
    let explainer = &session.preset_env().explainer;
    explainer.expect_module(|| module.name());
    explainer.write_report()?;
    if options.disable_output {
        return Ok(());
    }
    as_opt.write(module, manager, &options.output, options.text)
}

fn read_module(
    llvm: &mut Tool,
    path: &str,
    options: &ToolOptions,
    as_opt: &OptOptions,
) -> Result<Module, Error> {
    as_opt.before_reading(llvm);
    let name = if path == "-" { "<stdin>" } else { path };
    let (triple, layout) = (options.triple.as_deref(), options.data_layout.as_deref());
    let module = llvm
        .read(name, &files::read(path)?, triple.unwrap_or_default(), layout.unwrap_or_default())
        .map_err(Error::Parse)?;
    as_opt.strip(module);
    if !options.disable_verify {
        module.verify().map_err(|faults| Error::BrokenInput { path: name.into(), faults })?;
    }
    match llvm.choose_target() {
        Err(error) if triple.is_some() => return Err(error.into()),
        Err(error) => say(format_args!("warning: optimizing for no particular processor: {error}")),
        Ok(()) => {}
    }
    if let Some(path) = &options.remarks_output {
        let filter = options.remarks_filter.as_deref().unwrap_or_default();
        llvm.record_remarks(path, filter, &options.remarks_format)
            .map_err(|cause| Error::Remarks { path: path.clone(), cause })?;
    }
    llvm.set_hotness(
        options.remarks_with_hotness || options.hotness_threshold != 0,
        options.hotness_threshold,
    );
    Ok(module)
}

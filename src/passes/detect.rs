//! The passes that find the SCoPs of functions.

use std::fs;
use std::rc::Rc;

use hedra_lift::detect::{self, Detection, Graph, Listing, ShapeListing, SourceReport};
use hedra_llvm::analysis::Analyses;

use super::{Analysis, Context, Failure, FunctionUnit, ModuleUnit, Outcome, Preserved, Row};

pub(super) const PASSES: &[Row] = &[
    PREPARE,
    Row::module("polly-inline", "Inline the functions that are one SCoP as a whole", inline),
    Row::function_analysis::<Detected>("Find the largest regions that can be modelled"),
    Row::function("print<polly-detect>", "List the function's SCoPs on standard error", print_to_stderr),
    Row::function(
        "print<polly-detect;stdout>",
        "List the function's SCoPs on standard output",
        print_to_stdout,
    ),
    Row::function(
        "print<hedra-shapes>",
        "List the sizes and subscripts that detection recovered",
        print_shapes,
    ),
    Row::function(
        "polly-scop-printer",
        "Write `scops.FUNCTION.dot`, the control flow with its SCoPs",
        write_graph,
    ),
    Row::function(
        "polly-scop-only-printer",
        "Write `scopsonly.FUNCTION.dot`, without instructions",
        write_outline,
    ),
];

pub(crate) const PREPARE: Row = Row::function(
    "polly-prepare",
    "Split the entry block after its allocas, so that a SCoP can start there",
    prepare,
);

/// The SCoPs of a function, with the analyses that their regions and expressions belong to.
pub(super) struct Detected {
    pub analyses: Rc<Analyses>,
    pub scops: Vec<Detection>,
}

impl Analysis<FunctionUnit> for Detected {
    const NAME: &'static str = "polly-detect";
    type Result = Self;

    fn run(unit: &FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Result<Self, Failure> {
        let options = &cx.env.options.detect;
        let analyses = Rc::new(unit.analyses());
        let scops = detect::detect(&analyses, options);
        if options.report {
            cx.env.eprint(SourceReport(&analyses, &scops));
        }
        cx.count("polly-detect", "Number of scops", scops.len());
        Ok(Self { analyses, scops })
    }
}

fn prepare(unit: &mut FunctionUnit, _: &mut Context<'_, FunctionUnit>) -> Outcome {
    Ok(Preserved::unless(!unit.function.has_attribute("optnone") && hedra_prepare::prepare(unit.function)))
}

fn inline(unit: &mut ModuleUnit, cx: &mut Context<'_, ModuleUnit>) -> Outcome {
    let functions = unit.manager.functions(unit.module);
    let mut changed = false;
    for callee in hedra_lift::callees_first(&unit.module.functions()) {
        for caller in hedra_lift::inline_if_scop(&functions.analyses(callee), &cx.env.options.detect) {
            functions.invalidate(caller);
            changed = true;
        }
    }
    Ok(Preserved::unless(changed))
}

fn print_to_stderr(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    cx.env.eprint(heading(unit));
    let detected = cx.get::<Detected>(unit)?;
    cx.env.eprint(Listing(&detected.scops));
    Ok(Preserved::all())
}

fn print_to_stdout(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let detected = cx.get::<Detected>(unit)?;
    cx.env.print(format_args!("{}{}", heading(unit), Listing(&detected.scops)));
    Ok(Preserved::all())
}

fn print_shapes(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let detected = cx.get::<Detected>(unit)?;
    cx.env.eprint(format_args!("{}{}", heading(unit), ShapeListing(&detected.scops)));
    Ok(Preserved::all())
}

fn heading(unit: &FunctionUnit) -> String {
    format!("Detected Scops in Function {}\n", unit.function.name())
}

fn write_graph(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    write_dot_file(unit, cx, true)
}

fn write_outline(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    write_dot_file(unit, cx, false)
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write '{path}': {cause}")]
struct GraphError {
    path: String,
    cause: std::io::Error,
}

fn write_dot_file(unit: &FunctionUnit, cx: &Context<'_, FunctionUnit>, with_instructions: bool) -> Outcome {
    let analyses = unit.analyses();
    let findings = detect::survey(&analyses, &cx.env.options.detect);
    let graph = Graph { analyses: &analyses, findings: &findings, with_instructions };
    let path = graph.file_name();
    cx.env.eprint(format_args!("Writing '{path}'...\n"));
    fs::write(&path, graph.to_string()).map_err(|cause| Failure::fatal(GraphError { path, cause }))?;
    Ok(Preserved::all())
}

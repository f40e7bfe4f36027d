//! The passes that show the model, and one that readies the IR for it.

use hedra_ir::IrTable;
use hedra_isl::Ctx;
use hedra_lift::detect::Detection;
use hedra_llvm::analysis::{Analyses, Region};
use hedra_scop::Scop;

use super::detect::Detected;
use super::{Context, FunctionUnit, Outcome, Preserved, Row, ScopUnit};

pub(super) const PASSES: &[Row] = &[
    Row::function(
        "print<polly-function-scops>",
        "Print the model of each SCoP on standard error",
        print_function_scops,
    ),
    Row::function(
        "print<polly-scops>",
        "Print every region, with its model if it is a SCoP, on standard output",
        print_regions,
    ),
    Row::scop("print<hedra-model>", "Print the model as the passes before have left it", print_model),
];

const NO_MODEL: &str = "Invalid Scop!\n";

/// The model of one region, unless it is dismissed, which a remark then explains.
pub(super) fn build(
    analyses: &Analyses,
    detection: &Detection,
    cx: &Context<'_, FunctionUnit>,
) -> Option<(Scop, IrTable)> {
    let options = &cx.env.options;
    let built =
        hedra_lift::build::build(&Ctx::new(), analyses, detection, &options.detect, &options.model).ok();
    let outcome = if built.is_some() { "Number of valid Scops" } else { "Number of dismissed Scops" };
    cx.count("polly-scops", outcome, 1);
    built
}

/// The model in Polly's format, with instruction lists if they were asked for.
pub(super) fn printout(scop: &Scop, options: &crate::options::Options) -> String {
    if options.model.print_instructions { format!("{scop:#}") } else { scop.to_string() }
}

fn describe(detected: &Detected, detection: &Detection, cx: &Context<'_, FunctionUnit>) -> String {
    build(&detected.analyses, detection, cx)
        .map_or_else(|| NO_MODEL.to_owned(), |(scop, _)| printout(&scop, &cx.env.options))
}

fn print_function_scops(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let detected = cx.get::<Detected>(unit)?;
    let models: Vec<_> = detected.scops.iter().map(|detection| describe(&detected, detection, cx)).collect();
    models.iter().rev().for_each(|model| cx.env.eprint(model));
    Ok(Preserved::all())
}

fn print_regions(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let detected = cx.get::<Detected>(unit)?;
    for region in outermost_first(detected.analyses.top_level_region()).into_iter().rev() {
        let detection = detected.scops.iter().find(|detection| detection.region == region);
        let model = detection.map_or_else(|| NO_MODEL.to_owned(), |it| describe(&detected, it, cx));
        cx.env.print(format_args!(
            "Printing analysis 'Polly - Create polyhedral description of Scops' for region: '{region}' in \
             function '{}':\n{model}",
            unit.function.name()
        ));
    }
    Ok(Preserved::all())
}

fn outermost_first(region: Region) -> Vec<Region> {
    [region].into_iter().chain(region.children().into_iter().flat_map(outermost_first)).collect()
}

fn print_model(unit: &mut ScopUnit, cx: &mut Context<'_, ScopUnit>) -> Outcome {
    cx.env.eprint(printout(&unit.scop, &cx.env.options));
    Ok(Preserved::all())
}

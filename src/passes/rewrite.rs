//! The passes that rewrite the statements and accesses of a SCoP.

use std::fmt::Display;

use hedra_llvm::analysis::RemarkKind;
use hedra_polly::{Remark, Report, print};

use super::{Context, Outcome, Preserved, Row, ScopUnit};

pub(super) const PASSES: &[Row] = &[
    Row::scop("polly-simplify", "Remove accesses, instructions and statements without effect", |unit, cx| {
        preserved(&simplify(unit, cx))
    }),
    Row::scop("print<polly-simplify>", "Simplify, and print what is left", |unit, cx| {
        let report = simplify(unit, cx);
        show(unit, cx, "Simplify", print::simplify(&unit.scop, &report));
        preserved(&report)
    }),
    Row::scop("polly-optree", "Recompute or reload scalars in the statements that read them", |unit, cx| {
        preserved(&optree(unit, cx))
    }),
    Row::scop("print<polly-optree>", "Forward operand trees, and print the statements", |unit, cx| {
        let report = optree(unit, cx);
        show(unit, cx, "Forward operand tree", print::optree(&unit.scop, &report));
        preserved(&report)
    }),
    Row::scop(
        "polly-delicm",
        "Keep scalars in array elements that are about to be overwritten",
        |unit, cx| preserved(&delicm(unit, cx)),
    ),
    Row::scop("print<polly-delicm>", "Run DeLICM, and print the accesses", |unit, cx| {
        let report = delicm(unit, cx);
        show(unit, cx, "DeLICM/DePRE", print::delicm(&unit.scop, &report));
        preserved(&report)
    }),
    Row::scop("polly-dce", "Remove the iterations whose results nothing needs", |unit, cx| {
        preserved(&dce(unit, cx))
    }),
    Row::scop("polly-mse", "Give every written value an array element of its own", |unit, cx| {
        preserved(&mse(unit, cx))
    }),
    Row::scop("print<polly-mse>", "Expand arrays, and print them and the accesses", |unit, cx| {
        let report = mse(unit, cx);
        show(unit, cx, "Maximal static expansion of SCoP", print::mse(&unit.scop));
        preserved(&report)
    }),
];

fn simplify(unit: &mut ScopUnit, cx: &Context<'_, ScopUnit>) -> Report {
    let report = hedra_polly::simplify(&mut unit.scop);
    announce(unit, cx, "polly-simplify", report)
}

fn optree(unit: &mut ScopUnit, cx: &Context<'_, ScopUnit>) -> Report {
    let report = hedra_polly::forward_operand_trees(&mut unit.scop, &cx.env.options.optree);
    announce(unit, cx, "polly-optree", report)
}

fn delicm(unit: &mut ScopUnit, cx: &Context<'_, ScopUnit>) -> Report {
    let report = hedra_polly::map_scalars_to_arrays(&mut unit.scop, &cx.env.options.delicm);
    announce(unit, cx, "polly-delicm", report)
}

fn dce(unit: &mut ScopUnit, cx: &Context<'_, ScopUnit>) -> Report {
    let options = &cx.env.options;
    let report = hedra_polly::remove_dead_iterations(&mut unit.scop, &options.dce, options.deps.budget);
    announce(unit, cx, "polly-dce", report)
}

fn mse(unit: &mut ScopUnit, cx: &Context<'_, ScopUnit>) -> Report {
    let report = hedra_polly::expand_arrays(&mut unit.scop);
    announce(unit, cx, "polly-mse", report)
}

/// Passes on the report's statistics and remarks.
fn announce(unit: &ScopUnit, cx: &Context<'_, ScopUnit>, pass: &'static str, report: Report) -> Report {
    report.counts.iter().for_each(|&(name, count)| cx.count(pass, name, count));
    report.remarks.iter().for_each(|remark| emit(unit, pass, remark));
    report
}

fn emit(unit: &ScopUnit, pass: &str, remark: &Remark) {
    let kind = match remark.kind {
        hedra_polly::RemarkKind::Missed => RemarkKind::Missed,
        hedra_polly::RemarkKind::Analysis => RemarkKind::Analysis,
    };
    let instruction = remark.instruction.and_then(|id| unit.ir.values.get(id));
    match instruction.and_then(|instruction| unit.analyses.location_of(instruction)) {
        Some(at) => unit.analyses.remark(kind, pass, remark.name, Some(at), unit.ir.entry, &remark.message),
        None => unit.remark(kind, pass, remark.name, &remark.message),
    }
}

fn show(unit: &ScopUnit, cx: &Context<'_, ScopUnit>, title: &str, body: impl Display) {
    let scop = &unit.scop;
    let entry = scop.entry.trim_start_matches('%');
    let exit = scop.exit.as_deref().map_or("<Function Return>", |exit| exit.trim_start_matches('%'));
    cx.env.print(format_args!(
        "Printing analysis 'Polly - {title}' for region: '{entry} => {exit}' in function '{}':\n{body}",
        scop.function
    ));
}

fn preserved(report: &Report) -> Outcome {
    Ok(Preserved::unless(report.changed))
}

//! The rows that belong to no stage.

use std::fs;
use std::path::Path;

use super::{Adaptor, Context, Failure, Kind, ModuleUnit, Outcome, Preserved, Row, ScopUnit, Turn};
use hedra_manager::Unit;

pub(super) const PASSES: &[Row] = &[
    Row {
        name: "hedra",
        help: "Optimize loop nests with Hedra's preset, each in a private function that is kept only if it gets new code. \
               `hedra(...)` runs other function and SCoP passes under that preset, on a draft of the whole function",
        kind: Kind::Adaptor(Adaptor::Transaction(Turn::Any)),
    },
    Row {
        name: "hedra<early>",
        help: "`hedra` as it runs in the inliner: once for each function, and without clean-up",
        kind: Kind::Adaptor(Adaptor::Transaction(Turn::Early)),
    },
    Row {
        name: "hedra<late>",
        help: "`hedra` as it runs before the vectorizer: for the functions that `hedra<early>` has not tried",
        kind: Kind::Adaptor(Adaptor::Transaction(Turn::Late)),
    },
    Row {
        name: "scop",
        help: "Build each SCoP of the function in turn, and run the SCoP passes in parentheses on it",
        kind: Kind::Adaptor(Adaptor::Scop),
    },
    Row {
        name: "if-generated",
        help: "Run the function passes in parentheses if this pipeline has generated code in the function",
        kind: Kind::Adaptor(Adaptor::IfGenerated),
    },
    Row {
        name: "if-outlined",
        help: "Run the function passes in parentheses if Hedra made the function, for a nest or for a parallel loop",
        kind: Kind::Adaptor(Adaptor::IfOutlined),
    },
    Row {
        name: "polly",
        help: "Polly's default phases; `polly<PHASE;no-PHASE;...>` adds and removes some",
        kind: Kind::Phases { defaults: true },
    },
    Row {
        name: "polly-custom",
        help: "`polly-custom<PHASE;...>` runs only these of Polly's phases, and what they need",
        kind: Kind::Phases { defaults: false },
    },
    Row::module(
        "polly-dump-before",
        "Write the module where `-polly-dump-before` and `-polly-dump-before-file` say",
        dump_before,
    ),
    Row::module(
        "polly-dump-after",
        "Write the module where `-polly-dump-after` and `-polly-dump-after-file` say",
        dump_after,
    ),
    SELECT,
    Row::function("trigger-panic<function>", "Panic, to test that the function is left alone", trigger_panic),
    Row::scop("trigger-panic<scop>", "Panic, to test that the SCoP is left alone", trigger_panic),
    Row::function("trigger-error<function>", "Fail, to test that the function is left alone", trigger_error),
    Row::scop("trigger-error<scop>", "Fail, to test that the SCoP is left alone", trigger_error),
];

pub(crate) const SELECT: Row = Row::scop(
    "hedra-select",
    "Drop the SCoP unless it was optimized, its run-time check can pass, and it is within `-hedra-bisect-limit`",
    select,
);

#[derive(Debug, thiserror::Error)]
#[error("an error was asked for on {0}")]
struct Triggered(String);

fn trigger_error<U: Unit>(unit: &mut U, _: &mut Context<'_, U>) -> Outcome {
    Err(Triggered(unit.name()).into())
}

pub(crate) fn trigger_panic<U: Unit>(unit: &mut U, _: &mut Context<'_, U>) -> Outcome {
    panic!("a panic was asked for on {}", unit.name())
}

/// The isl operations for finding out whether a run-time check can pass.
const CHECK_BUDGET: u64 = 500_000;

fn select(unit: &mut ScopUnit, cx: &mut Context<'_, ScopUnit>) -> Outcome {
    let contexts = &unit.scop.contexts;
    let checked =
        contexts.size_guard.iter().fold(contexts.assumed.clone(), |all, sizes| all.intersect(sizes));
    if !unit.scop.optimized {
        unit.abandon();
    } else if unit
        .scop
        .ctx
        .with_budget(CHECK_BUDGET, || checked.intersect(&contexts.known).is_subset(&contexts.invalid))
        == Ok(true)
    {
        unit.decline("its run-time check could pass only at sizes too small to gain");
    } else if !within_bisect_limit(unit, cx) {
        unit.decline("it is beyond -hedra-bisect-limit");
    }
    Ok(Preserved::all())
}

fn within_bisect_limit(unit: &ScopUnit, cx: &Context<'_, ScopUnit>) -> bool {
    let Some(limit) = cx.env.options.placement.bisect_limit else {
        return true;
    };
    let number = cx.env.selected_scops.get() + 1;
    cx.env.selected_scops.set(number);
    let verdict = if number <= limit { "transforming" } else { "NOT transforming" };
    cx.env.eprint(format_args!("BISECT: {verdict} SCoP ({number}) {}\n", unit.name()));
    number <= limit
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write '{path}': {cause}")]
struct DumpError {
    path: String,
    cause: std::io::Error,
}

fn dump_before(unit: &mut ModuleUnit, cx: &mut Context<'_, ModuleUnit>) -> Outcome {
    let options = &cx.env.options.placement;
    dump(unit, options.dump_before.then_some("before"), &options.dump_before_files)
}

fn dump_after(unit: &mut ModuleUnit, cx: &mut Context<'_, ModuleUnit>) -> Outcome {
    let options = &cx.env.options.placement;
    dump(unit, options.dump_after.then_some("after"), &options.dump_after_files)
}

/// Writes the module to `files` and, given a suffix, to `STEM-SUFFIX.ll` in the current directory.
fn dump(unit: &ModuleUnit, suffix: Option<&str>, files: &[String]) -> Outcome {
    let name = unit.module.name();
    let stem = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
    for path in suffix.map(|suffix| format!("{stem}-{suffix}.ll")).iter().chain(files) {
        fs::write(path, unit.module.to_text())
            .map_err(|cause| Failure::fatal(DumpError { path: path.clone(), cause }))?;
    }
    Ok(Preserved::all())
}

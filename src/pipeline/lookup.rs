//! Finds the passes of a pipeline in the table.

use hedra_llvm::pipeline::PassBuilder;
use hedra_manager::Suggestion;
use hedra_manager::syntax::Element;

use super::error::Problem;
use crate::passes::{Adaptor, Kind, table};

/// The pass of Hedra's that an element names. An analysis becomes the pass that computes or drops it.
pub(super) fn find(element: &Element) -> Option<Kind> {
    let (name, drops) = match (element.name(), element.parameters()) {
        ("require", Some(analysis)) => (analysis, false),
        ("invalidate", Some(analysis)) => (analysis, true),
        _ => (element.label.as_str(), false),
    };
    table().find_map(|row| match row.kind {
        Kind::FunctionAnalysis { require, invalidate } => {
            (row.name == name).then_some(Kind::Function(if drops { invalidate } else { require }))
        }
        Kind::ScopAnalysis { require, invalidate } => {
            (row.name == name).then_some(Kind::Scop(if drops { invalidate } else { require }))
        }
        Kind::Phases { .. } => (row.name == element.name()).then_some(row.kind),
        _ => (row.name == element.label).then_some(row.kind),
    })
}

/// Whether one of Hedra's passes occurs at any depth.
pub(super) fn mentions_hedra(elements: &[Element]) -> bool {
    elements
        .iter()
        .any(|element| find(element).is_some() || element.inner.as_deref().is_some_and(mentions_hedra))
}

/// Adds the adaptors that LLVM's parser would not: `scop` inside its own, and `loop-mssa` for the passes that need it.
pub(super) fn ready_for_llvm(element: &Element) -> Element {
    match element.name() {
        "licm" | "lnicm" => adaptor("loop-mssa", std::slice::from_ref(element)),
        _ if find(element).is_none() => with_scop_adaptors(element),
        _ => element.clone(),
    }
}

fn with_scop_adaptors(element: &Element) -> Element {
    let is_scop =
        |element: &Element| matches!(find(element), Some(Kind::Scop(_) | Kind::Adaptor(Adaptor::Scop)));
    let group = |run: &[Element]| match run {
        [other] if !is_scop(other) => with_scop_adaptors(other),
        _ => adaptor("scop", run),
    };
    let grouped = |inner: &[Element]| {
        inner.chunk_by(|left, right| is_scop(left) && is_scop(right)).map(group).collect()
    };
    Element {
        label: element.label.clone(),
        inner: element.inner.as_deref().map(grouped),
        column: element.column,
    }
}

fn adaptor(label: &str, inner: &[Element]) -> Element {
    Element {
        label: label.into(),
        inner: Some(inner.to_vec()),
        column: inner.first().map_or(1, |first| first.column),
    }
}

/// The names of LLVM's passes and analyses, some with a list of their parameters.
fn llvm_names(llvm: PassBuilder) -> Vec<String> {
    const ADAPTORS: [&str; 6] = ["module", "cgscc", "function", "loop", "loop-mssa", "default"];
    let listing = llvm.pass_names();
    listing.lines().filter_map(|line| line.strip_prefix("  ")).chain(ADAPTORS).map(str::to_owned).collect()
}

/// The first element, at any depth, whose name neither Hedra nor LLVM lists.
pub(super) fn first_unknown(elements: &[Element], llvm: PassBuilder) -> Option<(usize, Problem)> {
    let mut known: Vec<_> = table().map(|row| row.name.to_owned()).collect();
    for name in llvm_names(llvm) {
        // The parameters of a printer are part of its name.
        let stem = name.split_once('<').map(|(stem, _)| stem).filter(|&stem| stem != "print");
        known.push(stem.unwrap_or(&name).to_owned());
    }
    first_not_among(elements, &known)
}

fn first_not_among(elements: &[Element], known: &[String]) -> Option<(usize, Problem)> {
    elements.iter().find_map(|element| {
        let name = match (element.name(), element.parameters()) {
            ("require" | "invalidate", Some(analysis)) if analysis != "all" => analysis,
            ("print", _) => &element.label,
            (name, _) => name,
        };
        if name != "invalidate" && !known.iter().any(|other| other == name) {
            return Some((
                element.column,
                Problem::Unknown { name: name.into(), near: Suggestion::new(name, known) },
            ));
        }
        first_not_among(element.inner.as_deref()?, known)
    })
}

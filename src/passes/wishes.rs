//! The passes that keep Hedra out of loops at the programmer's wish.

use hedra_prepare::fence::{fence, steered_loop};

use super::{Context, FunctionUnit, Outcome, Preserved, Row};

/// The annotations by which a function asks for Hedra, or declines it.
pub(crate) const OPT_IN: &str = "hedra";
pub(crate) const OPT_OUT: &str = "no-hedra";

pub(super) const PASSES: &[Row] = &[
    Row::function(
        "hedra-fence-annotated",
        "Keep detection out of the loops of a function annotated `no-hedra`, wherever they are inlined",
        fence_annotated,
    ),
    Row::function(
        "hedra-fence-pragmas",
        "Keep detection out of each nest in which a pragma says how to compile a loop",
        fence_pragmas,
    ),
];

fn fence_annotated(unit: &mut FunctionUnit, _: &mut Context<'_, FunctionUnit>) -> Outcome {
    if !unit.function.is_annotated(OPT_OUT) {
        return Ok(Preserved::all());
    }
    unit.analyses().top_level_loops().into_iter().for_each(fence);
    Ok(Preserved::none())
}

pub(crate) fn fence_pragmas(unit: &mut FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Outcome {
    let (analyses, mut changed) = (unit.analyses(), false);
    for nest in analyses.top_level_loops() {
        if let Some(steered) = steered_loop(nest) {
            cx.env.explainer.note(|journal| journal.steered(&analyses, nest, steered));
            fence(nest);
            changed = true;
        }
    }
    Ok(Preserved::unless(changed))
}

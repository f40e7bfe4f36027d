//! The pass that generates code.

use hedra_llvm::analysis::RemarkKind;
use hedra_manager::Unit;

use super::{Context, Outcome, Preserved, Row, ScopUnit};

const NAME: &str = "polly-codegen";

pub(super) const PASSES: &[Row] = &[GENERATE];

pub(crate) const GENERATE: Row = Row::scop(
    NAME,
    "Generate the SCoP's code, to run in place of the original where its checks pass",
    generate,
);

fn generate(unit: &mut ScopUnit, cx: &mut Context<'_, ScopUnit>) -> Outcome {
    let ast = super::middle::ast(unit, cx)?;
    let options = &cx.env.options.lower;
    let mut generated = false;
    unit.lower(|unit| {
        let original = hedra_lower::Original { scop: &unit.lifted, lines: super::middle::source_lines(unit) };
        match hedra_lower::lower(&unit.scop, &unit.ir, &ast, &original, options) {
            Ok(()) => generated = true,
            Err(why) => {
                unit.remark(RemarkKind::Missed, NAME, "NotGenerated", &format!("no code generated: {why}"))
            }
        }
        Ok(generated)
    })?;
    if generated {
        cx.count(NAME, "Number of successfully generated SCoPs", 1);
        if options.verify {
            unit.verify(NAME)?;
        }
    }
    Ok(Preserved::unless(generated))
}

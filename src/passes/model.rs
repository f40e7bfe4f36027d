//! The passes that show the model.

use super::Row;

pub(super) const PASSES: &[Row] = &[];

/// The model of one region, unless it is dismissed, which a remark then explains.
pub(super) fn build(
    _: &hedra_llvm::analysis::Analyses,
    _: &hedra_lift::detect::Detection,
    _: &super::Context<'_, super::FunctionUnit>,
) -> Option<(hedra_scop::Scop, hedra_lift::build::IrTable)> {
    None
}

//! The passes that prepare functions and find their SCoPs.

use std::rc::Rc;

use hedra_lift::detect::{self, Detection};
use hedra_llvm::analysis::Analyses;

use super::{Analysis, Context, Failure, FunctionUnit, Row};

pub(super) const PASSES: &[Row] = &[Row::function_analysis::<Detected>("Find the SCoPs of a function")];

/// The SCoPs of a function, with the analyses that their regions belong to.
pub(super) struct Detected {
    pub scops: Vec<Detection>,
    pub analyses: Rc<Analyses>,
}

impl Analysis<FunctionUnit> for Detected {
    const NAME: &'static str = "polly-detect";
    type Result = Self;

    fn run(unit: &FunctionUnit, cx: &mut Context<'_, FunctionUnit>) -> Result<Self, Failure> {
        let analyses = Rc::new(unit.analyses());
        Ok(Self { scops: detect::detect(&analyses, &cx.env.options.detect), analyses })
    }
}

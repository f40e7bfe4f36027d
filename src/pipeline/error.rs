//! What can be wrong with a pipeline.

use std::fmt;

use hedra_manager::{Suggestion, syntax};

use super::phases::PhaseError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error(transparent)]
    Syntax(syntax::Problem),
    #[error("unknown pass name '{name}'{near}")]
    Unknown { name: String, near: Suggestion },
    #[error("'{0}' is a module pass, and cannot run in a function pipeline")]
    ModulePassInFunction(String),
    #[error("'{0}' is not a SCoP pass, and cannot run in 'scop(...)'")]
    NotAScopPass(String),
    #[error("'{0}' needs a pipeline in parentheses")]
    MissingPipeline(String),
    #[error("'{0}' takes no pipeline in parentheses")]
    UnexpectedPipeline(String),
    #[error(transparent)]
    Phases(PhaseError),
    #[error(transparent)]
    Llvm(hedra_llvm::pipeline::Error),
}

/// A problem, and the column of the pass that has it.
pub(super) type Placed = (usize, Problem);

/// A problem, displayed with the part of the pipeline that it is in.
#[derive(Debug, thiserror::Error)]
pub(crate) struct PipelineError {
    text: String,
    column: usize,
    problem: Problem,
}

impl PipelineError {
    pub(super) fn new(text: &str, (column, problem): Placed) -> Self {
        Self { text: text.to_owned(), column, problem }
    }
}

impl fmt::Display for PipelineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const REACH: usize = 60;
        let Self { text, column, problem } = self;
        let hidden = column.saturating_sub(REACH);
        let shown = text.chars().skip(hidden).take(2 * REACH);
        let shown: String = shown.map(|next| if next.is_whitespace() { ' ' } else { next }).collect();
        write!(f, "{problem} (column {column} of the pipeline)\n  {shown}\n  {:>1$}", '^', column - hidden)
    }
}

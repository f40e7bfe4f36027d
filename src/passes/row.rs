//! The rows of the pass table.

use hedra_manager::{invalidate, require};

use super::{Analysis, Context, FunctionUnit, ModuleUnit, Outcome, ScopUnit};

type Run<U> = fn(&mut U, &mut Context<'_, U>) -> Outcome;

/// A pass, an analysis or an adaptor.
pub(crate) struct Row {
    pub name: &'static str,
    /// One line for `--print-passes` and the docs.
    pub help: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Module(Run<ModuleUnit>),
    Function(Run<FunctionUnit>),
    Scop(Run<ScopUnit>),
    FunctionAnalysis {
        require: Run<FunctionUnit>,
        invalidate: Run<FunctionUnit>,
    },
    ScopAnalysis {
        require: Run<ScopUnit>,
        invalidate: Run<ScopUnit>,
    },
    /// A function pass that holds a pipeline.
    Adaptor(Adaptor),
    /// Polly's phases, of which the parameters choose; `defaults` says whether the usual ones start on.
    Phases {
        defaults: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Adaptor {
    Scop,
    Transaction(Turn),
    IfGenerated,
    IfOutlined,
}

/// Which functions a transaction takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Any,
    /// All, once each, as the inliner comes to them.
    Early,
    /// Those that had no early turn.
    Late,
}

impl Row {
    pub const fn module(name: &'static str, help: &'static str, run: Run<ModuleUnit>) -> Self {
        Self { name, help, kind: Kind::Module(run) }
    }

    pub const fn function(name: &'static str, help: &'static str, run: Run<FunctionUnit>) -> Self {
        Self { name, help, kind: Kind::Function(run) }
    }

    pub const fn scop(name: &'static str, help: &'static str, run: Run<ScopUnit>) -> Self {
        Self { name, help, kind: Kind::Scop(run) }
    }

    /// Gives `require<NAME>` and `invalidate<NAME>`; the bare name is short for the first.
    pub const fn function_analysis<A: Analysis<FunctionUnit>>(help: &'static str) -> Self {
        let kind = Kind::FunctionAnalysis { require: require::<_, A>, invalidate: invalidate::<_, A> };
        Self { name: A::NAME, help, kind }
    }

    /// Gives `require<NAME>` and `invalidate<NAME>`; the bare name is short for the first.
    pub const fn scop_analysis<A: Analysis<ScopUnit>>(help: &'static str) -> Self {
        let kind = Kind::ScopAnalysis { require: require::<_, A>, invalidate: invalidate::<_, A> };
        Self { name: A::NAME, help, kind }
    }
}

//! Builds the polyhedral model of a detected region.
//!
//! The region becomes a [`flow`] of nodes, whose [`domains`] follow from their branches. Blocks are [`split`]
//! into parts, whose [`uses`] of memory and scalars make them [`statements`]. Wherever an affine function may
//! differ from the IR's arithmetic, an [assumption](assumptions) excludes the parameter values at fault.

mod addresses;
mod affine;
mod aliases;
mod arrays;
mod assumptions;
mod borders;
mod conditions;
mod contexts;
mod domains;
mod earlier;
mod facts;
mod flow;
mod graph;
mod hoist;
mod input;
mod mirror;
mod names;
mod options;
mod ordinary;
mod parameters;
mod preloads;
mod reductions;
mod relations;
mod retyping;
mod rows;
mod schedule;
mod split;
mod statements;
mod uses;

use hedra_ir::IrTable;
use hedra_ir::private::user_name;
use hedra_isl::{Ctx, Dim, Map, Set};
use hedra_llvm::analysis::{Analyses, RemarkKind};
use hedra_llvm::ir::Value;
use hedra_scop::{Access, AssumptionKind, Scop, Statement, StmtId};
use indexmap::IndexMap;

use crate::detect::{DetectOptions, Detection, source_range};
use assumptions::Assumption;
use domains::Domain;
use flow::{Flow, NodeId};
use input::Input;
use mirror::Mirror;
use names::Names;
pub use options::{BuildOptions, Granularity, REFUSED};
use parameters::Parameters;

const REMARK_PASS: &str = "polly-scops";
/// A domain or a condition with more pieces dismisses the SCoP.
const MAX_DOMAIN_PIECES: usize = 20;
/// How many times the budget of the alias checks each other phase may spend.
const PHASE_BUDGET_FACTOR: u64 = 10;

/// Why a detected region has no model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Dismissed {
    #[error("its conditions or subscripts have too many cases")]
    Complexity,
    #[error("it has an expression that the model cannot follow")]
    NotAffine,
    #[error("the accesses to one array disagree about its shape")]
    Delinearization,
    #[error("a load that its bounds or addresses depend on cannot be hoisted")]
    InvariantLoad,
    #[error("arrays may overlap, and the range of one is not known")]
    UnknownRange,
    #[error("arrays may overlap, and the check for that would be too large")]
    AliasCheck,
    #[error("nothing runs where its run-time checks would pass")]
    Infeasible,
    #[error("it has too few loops to gain from optimization")]
    Unprofitable,
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
}

type Built<T> = Result<T, Dismissed>;

impl Dismissed {
    /// The kind of assumption that can never hold, as remarks put it.
    fn kind(&self) -> Option<AssumptionKind> {
        match self {
            Self::Complexity | Self::NotAffine | Self::Isl(_) => Some(AssumptionKind::Complexity),
            Self::Delinearization => Some(AssumptionKind::Delinearization),
            Self::InvariantLoad => Some(AssumptionKind::InvariantLoad),
            Self::UnknownRange | Self::AliasCheck => Some(AssumptionKind::Aliasing),
            Self::Unprofitable => Some(AssumptionKind::Profitable),
            Self::Infeasible => None,
        }
    }
}

/// Models a region that was detected with `detect_options`, and tells in remarks what the model assumes.
pub fn build(
    ctx: &Ctx,
    analyses: &Analyses,
    detection: &Detection,
    detect_options: &DetectOptions,
    options: &BuildOptions,
) -> Result<(Scop, IrTable), Dismissed> {
    let input = Input::new(analyses, detection, detect_options, options);
    let (first, last) = source_range(analyses, detection.region).unzip();
    let remark = |name, at, message: &str| {
        analyses.remark(RemarkKind::Analysis, REMARK_PASS, name, at, detection.region.entry(), message);
    };
    remark("ScopEntry", first, "SCoP begins here.");
    let built = model(ctx, &input, &Flow::new(&input));
    match &built {
        Ok(_) => remark("ScopEnd", last, "SCoP ends here."),
        Err(reason) => {
            if let Some(kind) = reason.kind() {
                remark("AssumpRestrict", first, &format!("{kind} assumption:\t{{  : false }}"));
            }
            remark("ScopEnd", last, &format!("SCoP ends here but was dismissed. Reason: {reason}."));
        }
    }
    built
}

/// A model in the making.
struct Builder<'a> {
    input: &'a Input<'a>,
    flow: &'a Flow,
    mirror: Mirror<'a>,
    parameters: Parameters,
    /// The assumptions that have not yet been added to the contexts.
    assumptions: Vec<Assumption>,
    /// For each node.
    domains: Vec<Domain>,
    /// Of statements and arrays.
    names: Names,
    /// The node that each statement is part of.
    nodes: IndexMap<StmtId, NodeId>,
    /// For each load, its relation before any simplification, and the parameter values at which that is wrong.
    addresses: IndexMap<Value, (Map, Set)>,
}

fn model(ctx: &Ctx, input: &Input, flow: &Flow) -> Built<(Scop, IrTable)> {
    let budget = input.options.budget.saturating_mul(PHASE_BUDGET_FACTOR);
    let (mut parameters, mut assumptions) = (Parameters::new(ctx), Vec::new());
    let domains =
        ctx.with_budget(budget, || domains::build(input, flow, &mut parameters, &mut assumptions))?;
    let mirror = Mirror::new(input, Scop::new(ctx, &user_name(input.analyses.function())))?;
    let (names, nodes, addresses) = Default::default();
    let mut builder =
        Builder { input, flow, mirror, parameters, assumptions, domains, names, nodes, addresses };
    ctx.with_budget(budget, || builder.describe())?;
    ctx.with_budget(input.options.budget, || builder.group_aliases())?;
    ctx.with_budget(budget, || builder.finish())?;
    Ok((builder.mirror.scop, builder.mirror.table))
}

impl Builder<'_> {
    /// Makes statements, arrays and contexts.
    fn describe(&mut self) -> Built<()> {
        let parts = split::split(self.input, self.flow, &mut self.names);
        let uses = uses::collect(self.input, self.flow, &parts);
        let on_control = self.assumptions.len();
        self.add_statements(parts, uses)?;
        let assumed_by_program = self.assumed_by_program(on_control)?;
        self.require_profitable()?;
        self.settle_contexts(&assumed_by_program)?;
        self.simplify_by(&self.mirror.scop.contexts.known.clone());
        if self.input.options.tidy {
            self.assume_ordinary_sizes()?;
        }
        self.simplify_assumed_context();
        if self.input.options.detect_reductions {
            self.mark_reductions()?;
        }
        Ok(())
    }

    /// Hoists loads, drops the statements that are then without effect, and orders the rest.
    fn finish(&mut self) -> Built<()> {
        self.hoist_invariant_loads()?;
        if self.input.options.tidy {
            // Hoisted loads run before the checks, so only what is left may be simplified by them.
            self.restrict_to(&self.passing())?;
        }
        for id in self.mirror.scop.statements.ids() {
            let (statement, table) = (&self.mirror.scop.statements[id], &self.mirror.table);
            let listed: Vec<_> =
                statement.instructions.iter().filter_map(|&it| table.values.get(it)).collect();
            let has_effect = statement.accesses.iter().any(Access::is_write)
                || self.has_hidden_effects(self.nodes[&id], &listed);
            if !has_effect || (self.input.options.tidy && statement.domain.is_empty()?) {
                self.mirror.scop.statements.remove(id);
            }
        }
        self.require_feasible()?;
        let scop = &mut self.mirror.scop;
        if let Some(schedule) = schedule::build(scop, &self.flow.steps, &self.nodes)? {
            scop.schedule = schedule.align_params(&self.parameters.space()).checked()?;
        }
        scop.max_loop_depth = self.flow.nodes.iter().map(|node| node.loops.len()).max().unwrap_or(0);
        Ok(())
    }

    /// Optimization needs two loops to work with: a nest, or two statements in loops.
    fn require_profitable(&self) -> Built<()> {
        let scop = &self.mirror.scop;
        let is_free = |statement: &&Statement| {
            let mut written = statement
                .accesses
                .iter()
                .filter(|it| it.is_write())
                .map(|it| &scop.arrays[it.array()])
                .peekable();
            !self.input.options.unprofitable_scalars
                || (written.peek().is_some() && written.all(|it| !it.is_scalar()))
        };
        let loops: usize =
            scop.statements.values().filter(is_free).map(|statement| statement.loops.len()).sum();
        if loops > 1 || self.input.scope.options.process_unprofitable {
            Ok(())
        } else {
            Err(Dismissed::Unprofitable)
        }
    }
}

/// `set` coalesced, unless it still has too many pieces.
fn limited(set: Set) -> Built<Set> {
    let set = if divisions(&set)? > 0 { set.compute_divs().detect_equalities() } else { set }.coalesce();
    if set.n_basic_set()? > MAX_DOMAIN_PIECES { Err(Dismissed::Complexity) } else { Ok(set) }
}

/// The most integer divisions in any piece of `set`.
fn divisions(set: &Set) -> Built<usize> {
    set.basic_sets()?.iter().try_fold(0, |most, piece| Ok(piece.dim(Dim::Div)?.max(most)))
}

//! Writes the AST of a SCoP as LLVM IR, beside the original code and behind run-time checks.
//!
//! It decides nothing about the order of statements and asks none of LLVM's analyses: all that it knows
//! comes from the model, the model's side table and the AST.

mod annotate;
mod arrays;
mod ast_expr;
mod attributes;
mod caller_state;
mod checks;
mod closed_form;
mod compare;
mod control;
mod cycles;
mod emitter;
mod growth;
mod integer;
mod lifetimes;
mod openmp;
mod options;
mod outline;
mod overlap;
mod preload;
mod region;
mod rows;
mod scratch;
mod side_loops;
mod spans;
mod statement;
mod team;
mod trace;
mod vector;
mod versioning;

use hedra_ast::Ast;
use hedra_ir::IrTable;
use hedra_ir::checks::Check;
use hedra_scop::Scop;

pub use attributes::repair_attributes;
pub use caller_state::watch_forks;
pub use compare::Original;
use emitter::Emitter;
use lifetimes::Lifetimes;
pub use options::{LowerOptions, REFUSED};
pub use side_loops::conceal_side_loops;
use versioning::NewVersion;

/// Why a SCoP keeps its original code only.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the region starts or ends its function")]
    WholeFunction,
    #[error("the value {0} is not available where the generated code needs it")]
    Unavailable(String),
    #[error("a load in the loops cannot be shown to be safe before them")]
    UnsafeLoad,
    #[error("a bound or subscript is too large to compute")]
    TooLarge,
    #[error("a new loop would run through millions of empty iterations")]
    IdleLoop,
    #[error("scratch memory is needed, but the function may not call malloc")]
    Freestanding,
    #[error("code cannot be generated for {0}")]
    Unsupported(String),
    #[error("internal error: the code for threads is invalid: {0}")]
    InvalidWorker(String),
    #[error(transparent)]
    Ast(#[from] hedra_ast::Error),
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
}

type Result<T> = std::result::Result<T, Error>;

/// Adds the code of `ast` to the SCoP's function, to run in place of the region where the checks pass.
///
/// After an error the function is as it was. After success `table` no longer describes it, and
/// [`repair_attributes`] is due, which need be called only once for several SCoPs.
pub fn lower(
    scop: &Scop,
    table: &IrTable,
    ast: &Ast,
    original: &Original,
    options: &LowerOptions,
) -> Result<()> {
    let function = table.entry.function();
    let exit = table.exit.filter(|_| function.entry() != Some(table.entry)).ok_or(Error::WholeFunction)?;
    let mut emitter = Emitter::new(scop, table, options);
    match emitter.new_version(ast, original) {
        Ok(version) => {
            emitter.outlined.iter().chain([&function]).for_each(|it| attributes::tune_for(scop, table, *it));
            emitter.install(&version, exit);
            function.set_string_attribute("polly-optimized", "");
            Ok(())
        }
        Err(error) => {
            emitter.discard();
            Err(error)
        }
    }
}

impl Emitter<'_> {
    /// Writes the checks and the new code into blocks that nothing reaches yet.
    fn new_version(&mut self, ast: &Ast, original: &Original) -> Result<NewVersion> {
        let split = self.builder.block();
        let mut log = self.options.compare_versions.then(|| self.open_log(original)).transpose()?;
        self.run_time_checks(ast)?;
        self.inspect_rows()?;
        self.name_checks(Check::Rows);
        self.choose_team(&ast.root)?;
        log.iter_mut().try_for_each(|log| self.allocate_log(log))?;
        let lifetimes = Lifetimes::of(self.scop, &ast.root);
        let scratch = self.allocate_new_arrays(original.scop, &lifetimes)?;
        self.name_checks(Check::Memory);
        let start = self.block("polly.start");
        self.builder.branch_if(self.context.const_bool(true), start, self.fallback);
        self.enter(start);
        // The first values of phis will be stored at the end of this block, so their slots come before any loop.
        self.allocate_scalars()?;
        log.iter().try_for_each(|log| self.fill_log(log))?;
        self.declare_alias_scopes(&lifetimes);
        self.node(&ast.root)?;
        log.iter().try_for_each(|log| self.swap_with_log(log))?;
        let comparison = log.map(|log| self.compare_with_log(log)).transpose()?;
        let exiting = self.continue_in("polly.exiting");
        self.release(scratch);
        // Callers verify the SCoP's function, but know of no others.
        for worker in &self.outlined {
            worker.verify().map_err(|faults| Error::InvalidWorker(faults.trim_end().into()))?;
        }
        Ok(NewVersion { split, start, exiting, comparison })
    }
}

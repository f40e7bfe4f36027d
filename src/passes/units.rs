//! The three levels that passes work on.

use std::cell::Cell;
use std::rc::Rc;

use hedra_ir::IrTable;
use hedra_llvm::analysis::{Analyses, RemarkKind};
use hedra_llvm::ir::{Block, Function, Module};
use hedra_llvm::pipeline::{FunctionManager, ModuleManager};
use hedra_manager::Unit;
use hedra_scop::Scop;

use super::{Failure, Preserved};
use crate::session::Env;

/// In a preserved set, all that LLVM caches. LLVM's own passes keep that up to date themselves.
pub(crate) struct LlvmAnalyses;

#[derive(Debug, thiserror::Error)]
#[error("{unit} is broken after {after}: {faults}")]
struct Broken {
    unit: String,
    after: String,
    faults: String,
}

#[derive(Debug, thiserror::Error)]
#[error("internal error: LLVM's verifier refuses the generated code: {0}")]
pub(crate) struct InvalidCode(String);

fn broken(unit: &impl Unit, after: &str, faults: impl ToString) -> Failure {
    Failure::fatal(Broken {
        unit: unit.name(),
        after: after.into(),
        faults: faults.to_string().trim_end().into(),
    })
}

pub(crate) struct ModuleUnit {
    pub module: Module,
    pub manager: ModuleManager,
}

impl Unit for ModuleUnit {
    type Env = Env;
    type Error = Failure;

    fn name(&self) -> String {
        "[module]".into()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.module.to_text()).into_owned()
    }

    fn verify(&self, after: &str) -> Result<(), Failure> {
        self.module.verify().map_err(|faults| broken(self, after, faults))
    }

    fn invalidate(&mut self, preserved: &Preserved) {
        if !preserved.contains::<LlvmAnalyses>() {
            self.manager.invalidate(self.module);
        }
    }
}

/// A function with a body.
pub(crate) struct FunctionUnit {
    pub function: Function,
    pub manager: FunctionManager,
    /// Code has been generated for one of its SCoPs, in this pipeline.
    pub generated: bool,
    /// The planner, or a JSCoP file, has had its say on one of its SCoPs.
    pub is_judged: bool,
    pub wanted: Wanted,
}

/// Which SCoPs of a function are modelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Any,
    /// The function failed the screen, and goes as far as detection only so that remarks can say why.
    None,
    /// Those that hold an outermost loop. The nests inside a copy that fails get copies of their own.
    AnOuterLoop,
    /// One that holds all loops. The neighbours in a copy that fails get copies of their own.
    AllOuterLoops,
}

impl FunctionUnit {
    pub fn new(function: Function, manager: FunctionManager) -> Self {
        Self { function, manager, generated: false, is_judged: false, wanted: Wanted::Any }
    }

    /// Generated code that LLVM's verifier refuses is given up, and fails no build.
    pub fn require_valid(&self) -> Result<(), InvalidCode> {
        self.function.verify().map_err(|faults| InvalidCode(faults.trim_end().into()))
    }

    /// LLVM's analyses, with a tree of regions that is computed anew at each call.
    pub fn analyses(&self) -> Analyses {
        self.manager.analyses(self.function)
    }

    /// Says in a remark why the function was given up.
    pub fn report_skipped(&self, why: &Failure) {
        if let Some(entry) = self.function.entry() {
            let message = format!("function left as it is: {why}");
            remark_at(&self.analyses(), entry, RemarkKind::Missed, "hedra", "FunctionSkipped", &message);
        }
    }
}

impl Unit for FunctionUnit {
    type Env = Env;
    type Error = Failure;

    fn name(&self) -> String {
        self.function.name()
    }

    fn text(&self) -> String {
        self.function.as_value().to_string()
    }

    fn verify(&self, after: &str) -> Result<(), Failure> {
        self.function.verify().map_err(|faults| broken(self, after, faults))
    }

    fn invalidate(&mut self, preserved: &Preserved) {
        if !preserved.contains::<LlvmAnalyses>() {
            self.manager.invalidate(self.function);
        }
    }
}

/// One SCoP, from when it is built until it is lowered or dropped.
pub(crate) struct ScopUnit {
    pub scop: Scop,
    /// The model before any pass changed it.
    pub lifted: Scop,
    pub ir: IrTable,
    pub function: Function,
    pub manager: FunctionManager,
    /// Those that the model was built from. Other SCoPs may have been lowered since, so they serve only remarks.
    pub analyses: Rc<Analyses>,
    /// The planner, or a JSCoP file, has had its say.
    pub is_judged: bool,
    pub(super) progress: Progress,
    /// The last reason that a pass gave for leaving the SCoP as it is.
    pub(super) complaint: Cell<Option<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Modelled,
    Abandoned,
    /// The function may be half written.
    Lowering,
    Lowered,
}

impl ScopUnit {
    pub(super) fn new(scop: Scop, ir: IrTable, around: &FunctionUnit, analyses: Rc<Analyses>) -> Self {
        let (function, manager, progress) = (around.function, around.manager, Progress::Modelled);
        Self {
            lifted: scop.clone(),
            scop,
            ir,
            function,
            manager,
            analyses,
            is_judged: false,
            progress,
            complaint: Cell::new(None),
        }
    }

    /// Skips the rest of the pipeline for this SCoP.
    pub fn abandon(&mut self) {
        self.progress = Progress::Abandoned;
    }

    /// Abandons the SCoP, for a reason that the remarks on its nests will give.
    pub fn decline(&mut self, why: impl ToString) {
        self.complaint.set(Some(why.to_string()));
        self.abandon();
    }

    /// The only way for a SCoP pass to change the IR. `generate` says whether it did, and then no further
    /// pass sees the SCoP. If it fails, the function counts as half written.
    pub fn lower(&mut self, generate: impl FnOnce(&Self) -> Result<bool, Failure>) -> Result<(), Failure> {
        self.progress = Progress::Lowering;
        self.progress = if generate(self)? { Progress::Lowered } else { Progress::Modelled };
        Ok(())
    }

    /// Emits a remark at the start of the SCoP. Users filter by `pass`; `name` identifies it in YAML records.
    pub fn remark(&self, kind: RemarkKind, pass: &str, name: &str, message: &str) {
        if kind == RemarkKind::Missed {
            self.complaint.set(Some(message.to_owned()));
        }
        remark_at(&self.analyses, self.ir.entry, kind, pass, name, message);
    }
}

impl Unit for ScopUnit {
    type Env = Env;
    type Error = Failure;

    fn name(&self) -> String {
        format!("{} in {}", self.scop.region_name(), self.scop.function)
    }

    fn text(&self) -> String {
        if self.progress == Progress::Lowered {
            self.function.as_value().to_string()
        } else {
            self.scop.to_string()
        }
    }

    fn verify(&self, after: &str) -> Result<(), Failure> {
        if self.progress == Progress::Lowered {
            return self.function.verify().map_err(|faults| broken(self, after, faults));
        }
        self.scop.verify().map_err(|faults| broken(self, after, faults))
    }

    fn is_finished(&self) -> bool {
        self.progress != Progress::Modelled
    }
}

/// Emits a remark at the first source location in `block`.
pub(super) fn remark_at(
    analyses: &Analyses,
    block: Block,
    kind: RemarkKind,
    pass: &str,
    name: &str,
    message: &str,
) {
    let mut locations =
        block.instructions().into_iter().filter_map(|instruction| analyses.location_of(instruction));
    analyses.remark(kind, pass, name, locations.find(|location| location.line() != 0), block, message);
}

//! What threads take over from the thread that starts them or hand back to it, and what a forked process must not.

use hedra_llvm::ir::{Builder, Function, Predicate, Value};

use crate::emitter::Emitter;
use crate::{Error, Result};

const FORKED: &str = "polly.par.forked";

/// By the start of the triple: the state that holds the rounding and flushing modes, and its bits. LLVM reads and
/// writes these without a call. Elsewhere it calls `fegetenv`, with room for any `fenv_t`.
const FLOAT_STATES: &[(&str, &str, u32)] = &[
    ("x86_64", "fpenv", 256),
    ("i386", "fpenv", 256),
    ("i686", "fpenv", 256),
    ("aarch64", "fpmode", 32),
    ("arm64", "fpmode", 32),
    ("arm", "fpenv", 32),
    ("thumb", "fpenv", 32),
];

impl Emitter<'_> {
    fn float_state(&self) -> (&'static str, u32) {
        let triple = self.module.target_triple();
        let state = FLOAT_STATES.iter().find(|(start, ..)| triple.starts_with(start));
        state.map_or(("fpenv", 1024), |&(_, name, bits)| (name, bits))
    }

    /// The floating-point mode of the running thread.
    pub fn float_mode(&self) -> Result<Value> {
        let (state, bits) = self.float_state();
        let name = format!("llvm.get.{state}");
        let mode = self.builder.intrinsic(&name, &[self.context.int_type(bits)], &[], "polly.par.mode");
        mode.ok_or(Error::Unsupported(name))
    }

    pub fn set_float_mode(&self, mode: Value) -> Result<()> {
        let name = format!("llvm.set.{}", self.float_state().0);
        self.builder.intrinsic(&name, &[mode.ty()], &[mode], "").map(drop).ok_or(Error::Unsupported(name))
    }

    /// The address of the running thread's `errno`, if the SCoP may set it.
    fn errno(&self) -> Option<Value> {
        let name = hedra_ir::errno_location(self.module).filter(|_| self.scop.sets_errno)?;
        Some(self.call_library(name, self.context.pointer_type(), &[]))
    }

    /// Writes `body`, which runs threads. It gets a variable whose last value becomes the caller's `errno`.
    pub fn taking_errno(&mut self, body: impl FnOnce(&mut Self, Option<Value>) -> Result<()>) -> Result<()> {
        let Some(errno) = self.errno() else { return body(self, None) };
        let before = self.builder.load(self.context.int_type(32), errno, "");
        let outcome = self.variable(before, "polly.par.errno");
        body(self, Some(outcome))?;
        self.builder.store(self.reload(outcome), errno);
        Ok(())
    }

    /// Writes `body` for a worker, which stores in `outcome` any `errno` that it sets. Which thread does so last does
    /// not matter, since all calls set the same number.
    pub fn passing_errno(
        &mut self,
        outcome: Option<Value>,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let Some((errno, outcome)) = self.errno().zip(outcome) else { return body(self) };
        let none = self.context.int_type(32).zero();
        self.builder.store(none, errno);
        body(self)?;
        let number = self.builder.load(none.ty(), errno, "");
        self.only_if(self.builder.icmp(Predicate::Ne, number, none, ""), "polly.par.failed", |this| {
            this.builder.atomic_store(number, outcome);
            Ok(())
        })
    }

    /// Whether the process came from `fork`. There libgomp would wait for ever for its parent's threads.
    pub fn is_forked(&self) -> Value {
        let unset = self.context.const_bool(false);
        if self.module.target_triple().contains("windows") {
            return unset;
        }
        let flag =
            self.module.global(FORKED).unwrap_or_else(|| self.module.add_internal_variable(FORKED, unset));
        self.builder.load(unset.ty(), flag, FORKED)
    }
}

/// Has the program set the flag that threaded code tests after a `fork`, if the module has such code. That cannot be
/// undone, so it waits until `function` is sure to keep its new code.
pub fn watch_forks(function: Function) {
    const WATCHER: &str = "polly.par.watch_forks";
    let (module, context) = (function.module(), function.context());
    let Some(flag) = module.global(FORKED).filter(|_| module.function(WATCHER).is_none()) else { return };
    let procedure = |name: &str, body: &dyn Fn(&Builder)| {
        let added = module.add_function(name, context.void_type(), &[]);
        added.make_internal();
        hedra_ir::inherit_attributes(function, added);
        let builder = Builder::at_end(added.append_block("start"));
        body(&builder);
        builder.return_void();
        added
    };
    let in_child = procedure("polly.par.in_child", &|builder| {
        builder.store(context.const_bool(true), flag);
    });
    let pointer = context.pointer_type();
    let ty = context.int_type(32).function(&[pointer; 3], false);
    let watcher = procedure(WATCHER, &|builder| {
        let handlers = [pointer.zero(), pointer.zero(), in_child.as_value()];
        builder.call_as(ty, module.declare("pthread_atfork", ty), &handlers, "");
    });
    watcher.run_at_start();
}

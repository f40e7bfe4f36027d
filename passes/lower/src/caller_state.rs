//! What threads must take over from the thread that starts them, and what a forked process must not.

use hedra_llvm::ir::{Builder, Function, Value};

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

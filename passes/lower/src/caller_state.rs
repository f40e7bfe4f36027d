//! What threads must take over from the thread that starts them, and what a forked process must not.

use hedra_llvm::ir::{Builder, Value};

use crate::emitter::Emitter;
use crate::{Error, Result};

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
        const FLAG: &str = "polly.par.forked";
        if self.module.target_triple().contains("windows") {
            return self.context.const_bool(false);
        }
        let flag = self.module.global(FLAG).unwrap_or_else(|| {
            let flag = self.module.add_internal_variable(FLAG, self.context.const_bool(false));
            self.set_in_children(flag);
            flag
        });
        self.builder.load(self.context.int_type(1), flag, FLAG)
    }

    fn set_in_children(&self, flag: Value) {
        let procedure = |name: &str, body: &dyn Fn(&Builder)| {
            let function = self.module.add_function(name, self.context.void_type(), &[]);
            function.make_internal();
            hedra_ir::inherit_attributes(self.function, function);
            let builder = Builder::at_end(function.append_block("start"));
            body(&builder);
            builder.return_void();
            function
        };
        let in_child = procedure("polly.par.in_child", &|builder| {
            builder.store(self.context.const_bool(true), flag);
        });
        let pointer = self.context.pointer_type();
        let ty = self.context.int_type(32).function(&[pointer; 3], false);
        let register = procedure("polly.par.watch_forks", &|builder| {
            let handlers = [pointer.zero(), pointer.zero(), in_child.as_value()];
            builder.call_as(ty, self.module.declare("pthread_atfork", ty), &handlers, "");
        });
        register.run_at_start();
    }
}

//! Loops that run on the threads of GNU's or LLVM's OpenMP run time.
//!
//! The loop goes into a worker function, which each thread runs: it asks the run time for chunks of
//! iterations until none is left.

use hedra_ast::For;
use hedra_ir::SKIP_ATTRIBUTE;
use hedra_llvm::ir::{Function, Predicate, Type, Value};

use crate::Result;
use crate::control::Steps;
use crate::emitter::Emitter;
use crate::integer::Interval;
use crate::options::{Backend, Scheduling};

/// The flag of libomp's `ident_t` that says the caller is compiled code.
const KMP_IDENT_KMPC: i128 = 2;

impl Emitter<'_> {
    /// Threads start no threads, and the run time counts in a type of its own.
    pub fn can_run_on_threads(&self, steps: Steps) -> bool {
        let all = steps.first.range.hull(steps.last.range);
        let span = all.high - all.low + steps.step as f64;
        let bits = self.iteration_type().int_bits().unwrap_or(0);
        let fits = Interval::between(all.low - span, all.high + span).fits(bits);
        fits && self.environment.has_threads && self.builder.block().function() == self.function
    }

    fn iteration_type(&self) -> Type {
        match self.options.backend {
            Backend::Gnu => self.module.pointer_sized_int(),
            Backend::Llvm => self.context.int_type(64),
        }
    }

    pub fn threaded_loop(&mut self, for_: &For, steps: Steps) -> Result<()> {
        let runs = self.compare(Predicate::Sle, steps.first, steps.last)?;
        self.only_if(runs, "polly.parallel.for", |this| {
            this.taking_errno(|this, errno| this.run_workers(for_, steps, errno))
        })
    }

    fn run_workers(&mut self, for_: &For, steps: Steps, errno: Option<Value>) -> Result<()> {
        let ty = self.iteration_type();
        let [first, last] =
            [steps.first, steps.last].map(|bound| self.builder.sext_or_trunc(bound.value, ty, ""));
        let bounds = [first, last, ty.const_int(steps.step.into())];
        let (mode, next_copy) = (self.float_mode()?, self.variable(ty.zero(), "polly.par.next_copy"));
        let caller = self.builder.block();
        let worker = self.add_worker();
        self.builder.move_to_end(worker.append_block("polly.par.setup"));
        let own_mode = self.float_mode()?;
        self.set_float_mode(mode)?;
        self.with_own_scratch(next_copy, |this| this.work(worker, for_, steps, bounds, errno))?;
        self.set_float_mode(own_mode)?;
        self.builder.return_void();
        self.builder.move_to_end(caller);
        let shared = self.capture(worker, worker.arguments().pop().unwrap_or(first));
        worker.adopt_debug_locations(self.function);
        match self.options.backend {
            Backend::Gnu => self.start_gnu_threads(worker, shared, bounds),
            Backend::Llvm => self.start_llvm_threads(worker, shared),
        }
        Ok(())
    }

    /// libomp passes two thread numbers before the shared values.
    fn add_worker(&mut self) -> Function {
        let count = if self.options.backend == Backend::Gnu { 1 } else { 3 };
        let name = format!("{}_polly_subfn", self.function.name());
        let worker = self.module.add_function(
            &name,
            self.context.void_type(),
            &vec![self.context.pointer_type(); count],
        );
        worker.make_internal();
        hedra_ir::inherit_attributes(self.function, worker);
        worker.set_string_attribute(SKIP_ATTRIBUTE, "");
        self.outlined.push(worker);
        worker
    }

    /// Writes the worker's body. `bounds` are the first and last iteration and the step.
    fn work(
        &mut self,
        worker: Function,
        for_: &For,
        steps: Steps,
        bounds: [Value; 3],
        errno: Option<Value>,
    ) -> Result<()> {
        let ty = self.iteration_type();
        let chunk = ["polly.par.first", "polly.par.last"].map(|name| self.slot(ty, name));
        let (name, arguments, answer) = match self.options.backend {
            Backend::Gnu => (format!("GOMP_loop_{}_next", self.gnu_schedule()), chunk.to_vec(), 8),
            Backend::Llvm => {
                ("__kmpc_dispatch_next_8".into(), self.join_llvm_loop(worker, bounds, chunk), 32)
            }
        };
        let ask = self.continue_in("polly.par.next");
        let more = self.call_library(&name, self.context.int_type(answer), &arguments);
        let [run, done] = ["polly.par.chunk", "polly.par.exit"].map(|name| self.block(name));
        self.builder.branch_if(self.builder.icmp(Predicate::Ne, more, more.ty().zero(), ""), run, done);

        self.enter(run);
        let [first, mut last] = chunk.map(|slot| self.reload(slot));
        if self.options.backend == Backend::Gnu {
            last = self.wrapping_add(last, ty.const_int(-1));
        }
        let low = steps.first.range.low;
        let range = Interval { low, high: steps.last.range.high.max(low) + steps.step as f64 };
        let part =
            Steps { first: self.int_in(first, range)?, last: self.int_in(last, range)?, step: steps.step };
        let outer_groups = std::mem::take(&mut self.annotations.groups);
        self.passing_errno(errno, |this| this.sequential_loop(for_, part))?;
        self.annotations.groups = outer_groups;
        self.builder.branch(ask);

        self.enter(done);
        if self.options.backend == Backend::Gnu {
            self.call_library("GOMP_loop_end_nowait", self.context.void_type(), &[]);
        }
        Ok(())
    }

    fn gnu_schedule(&self) -> &'static str {
        match self.options.scheduling {
            Scheduling::Static => "static",
            Scheduling::Dynamic => "dynamic",
            Scheduling::Guided => "guided",
            Scheduling::Runtime => "runtime",
        }
    }

    /// Only static scheduling has a meaning for 0.
    fn chunk_size(&self) -> Value {
        let least = u32::from(self.options.scheduling != Scheduling::Static);
        self.iteration_type().const_int(self.options.chunk_size.max(least).into())
    }

    fn start_gnu_threads(&self, worker: Function, shared: Value, [first, last, step]: [Value; 3]) {
        let void = self.context.void_type();
        let end = self.wrapping_add(last, last.ty().const_int(1));
        let mut arguments = vec![worker.as_value(), shared, self.team.size, first, end, step];
        if self.options.scheduling != Scheduling::Runtime {
            arguments.push(self.chunk_size());
        }
        self.call_library(&format!("GOMP_parallel_loop_{}_start", self.gnu_schedule()), void, &arguments);
        self.builder.call(worker, &[shared], "");
        self.call_library("GOMP_parallel_end", void, &[]);
    }

    fn start_llvm_threads(&self, worker: Function, shared: Value) {
        let (void, int, pointer) =
            (self.context.void_type(), self.context.int_type(32), self.context.pointer_type());
        let place = self.source_place();
        if !self.team.size.is_null() {
            let thread = self.call_library("__kmpc_global_thread_num", int, &[place]);
            self.call_library("__kmpc_push_num_threads", void, &[place, thread, self.team.size]);
        }
        let ty = void.function(&[pointer, int, pointer], true);
        let arguments = [place, int.const_int(1), worker.as_value(), shared];
        self.builder.call_as(ty, self.module.declare("__kmpc_fork_call", ty), &arguments, "");
    }

    /// Announces the loop to libomp, and returns the arguments that ask for its next chunk.
    fn join_llvm_loop(
        &mut self,
        worker: Function,
        [first, last, step]: [Value; 3],
        chunk: [Value; 2],
    ) -> Vec<Value> {
        let int = self.context.int_type(32);
        let place = self.source_place();
        let thread = self.builder.load(int, worker.arguments()[0], "polly.par.thread");
        // The numbers of libomp's `sched_type`.
        let schedule = match self.options.scheduling {
            Scheduling::Static if self.options.chunk_size == 0 => 34,
            Scheduling::Static => 33,
            Scheduling::Dynamic => 35,
            Scheduling::Guided => 36,
            Scheduling::Runtime => 37,
        };
        let arguments = [place, thread, int.const_int(schedule), first, last, step, self.chunk_size()];
        self.call_library("__kmpc_dispatch_init_8", self.context.void_type(), &arguments);
        let (is_last, stride) = (self.slot(int, "polly.par.is_last"), self.slot(step.ty(), "polly.par.step"));
        vec![place, thread, is_last, chunk[0], chunk[1], stride]
    }

    /// The `ident_t` that libomp wants with each call.
    fn source_place(&self) -> Value {
        const NAME: &str = "polly.par.place";
        self.module.global(NAME).unwrap_or_else(|| {
            let int = self.context.int_type(32);
            let text = self.string(";unknown;unknown;0;0;;");
            let fields = [int.zero(), int.const_int(KMP_IDENT_KMPC), int.zero(), int.zero(), text];
            self.module.add_private_constant(NAME, self.context.const_struct(&fields))
        })
    }
}

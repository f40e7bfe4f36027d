//! How many threads the threaded loops get, and the scratch memory of each.

use hedra_ast::Node;
use hedra_llvm::ir::{Context, Predicate, Value};
use hedra_scop::ArrayId;

use crate::Result;
use crate::emitter::Emitter;
use crate::integer::{Int, Interval};
use crate::options::Backend;

pub(crate) struct Team {
    /// The number of threads to ask the run time for, as an `i32`; 0 leaves it to the run time.
    pub size: Value,
    /// The arrays with a copy for each thread, and the bytes from one copy to the next.
    pub private: Vec<(ArrayId, Value)>,
}

impl Team {
    pub fn alone(context: Context) -> Self {
        Self { size: context.int_type(32).const_int(1), private: Vec::new() }
    }
}

impl Emitter<'_> {
    /// Too little work gets a team of one, for which the run time starts no thread.
    pub fn choose_team(&mut self, root: &Node) -> Result<()> {
        if !has_threaded_loop(root) || !self.environment.has_threads {
            return Ok(());
        }
        let wanted = self.context.int_type(32).const_int(self.options.threads.into());
        let alone = self.team.size;
        self.team.size = match self.has_enough_work()? {
            Some(enough) => self.builder.select(enough, wanted, alone, "polly.par.team"),
            None => wanted,
        };
        if self.options.backend == Backend::Gnu {
            self.team.size = self.builder.select(self.is_forked(), alone, self.team.size, "polly.par.team");
        }
        Ok(())
    }

    /// The product stops growing at the threshold, so that it needs no wide arithmetic.
    fn has_enough_work(&self) -> Result<Option<Value>> {
        if self.scop.thread_work.is_empty() {
            return Ok(None);
        }
        let threshold = self.constant(self.options.parallel_threshold.into())?;
        let capped = |value| self.min(self.max(value, self.constant(0)?)?, threshold);
        let mut work = self.constant(1)?;
        for factor in &self.scop.thread_work {
            let factor = self.integer(&hedra_ast::value(factor, &self.scop.contexts.known)?)?;
            work = capped(self.mul(work, capped(factor)?)?)?;
        }
        self.compare(Predicate::Sge, work, threshold).map(Some)
    }

    /// The most threads that a team can have. The run time is asked for no more than that from here on, so
    /// nothing rests on `omp_get_max_threads`, for which programs without OpenMP have stubs.
    pub fn largest_team(&mut self) -> Result<Int> {
        const QUESTION: &str = "omp_get_max_threads";
        let (size, one) = (self.team.size, self.team.size.ty().const_int(1));
        if self.options.threads == 0 && size != one {
            let is_stub = hedra_ir::is_programs_own(self.module, QUESTION);
            let default = if is_stub { one } else { self.call_library(QUESTION, size.ty(), &[]) };
            let is_open = self.builder.icmp(Predicate::Eq, size, size.ty().zero(), "");
            self.team.size = self.builder.select(is_open, self.pick(Predicate::Sgt, default, one), size, "");
        }
        self.int_in(self.team.size, Interval::between(1.0, i32::MAX.into()))
    }

    /// Writes `body` for a worker, which takes the `next` copy of the private arrays for its own.
    pub fn with_own_scratch(
        &mut self,
        next: Value,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let shared = self.storage.clone();
        if let Some(counter) = next.allocated_type().filter(|_| !self.team.private.is_empty()) {
            let thread = self.builder.atomic_add(next, counter.const_int(1));
            for &(array, stride) in &self.team.private {
                let offset = self.wrapping_mul(self.builder.zext_or_trunc(thread, stride.ty(), ""), stride);
                self.storage.insert(array, self.wrapping_add(shared[&array], offset));
            }
        }
        body(self)?;
        self.storage = shared;
        Ok(())
    }
}

fn has_threaded_loop(node: &Node) -> bool {
    match node {
        Node::Block(nodes) => nodes.iter().any(has_threaded_loop),
        Node::For(for_) => for_.facts.threads || has_threaded_loop(&for_.body),
        Node::If { then, otherwise, .. } => {
            has_threaded_loop(then) || otherwise.as_deref().is_some_and(has_threaded_loop)
        }
        Node::Mark { body, .. } => has_threaded_loop(body),
        Node::Call(_) => false,
    }
}

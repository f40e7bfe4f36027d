//! Counts the cycles that a program spends in each SCoP, and reports them when it exits.
//!
//! Each SCoP has its own counters and its own function that prints them. The totals are weak variables, so
//! that all modules of a program share one report.

use hedra_llvm::ir::{Block, Builder, Function, Opcode, Predicate, Value};

use crate::emitter::Emitter;
use crate::trace::Message;
use crate::versioning::at_start;

const STARTED: &str = "__polly_perf_cycles_total_start";
const IN_SCOPS: &str = "__polly_perf_cycles_in_scops";
const REPORTED: &str = "__polly_perf_reported";

impl Emitter<'_> {
    /// Measures from the start of `split` to that of `merge`, so the checks and both versions count.
    pub fn count_cycles(&self, split: Block, merge: Block) {
        let ty = self.context.int_type(64);
        let stem = format!("__polly_perf_in_{}", self.scop.function);
        let [cycles, runs] = ["cycles", "trip_count"]
            .map(|what| self.module.add_internal_variable(&format!("{stem}_{what}"), ty.zero()));
        let before = now(&at_start(split));
        let builder = at_start(merge);
        let spent = builder.binary(Opcode::Sub, now(&builder), before, "");
        builder.atomic_add(cycles, spent);
        builder.atomic_add(runs, ty.const_int(1));
        builder.atomic_add(self.total(IN_SCOPS), spent);
        self.start_clock();
        self.report(cycles, runs);
    }

    fn total(&self, name: &str) -> Value {
        self.module.shared_variable(name, self.context.int_type(64).zero())
    }

    fn procedure(&self, name: &str) -> (Function, Builder) {
        let function = self.module.add_function(name, self.context.void_type(), &[]);
        function.make_internal();
        (function, Builder::at_end(function.append_block("start")))
    }

    fn start_clock(&self) {
        const NAME: &str = "__polly_perf_init";
        if self.module.function(NAME).is_none() {
            let (function, builder) = self.procedure(NAME);
            builder.store(now(&builder), self.total(STARTED));
            builder.return_void();
            function.run_at_start();
        }
    }

    /// The first SCoP to report prints the totals and the heading.
    fn report(&self, cycles: Value, runs: Value) {
        let ty = self.context.int_type(64);
        let (function, builder) = self.procedure("__polly_perf_final");
        let [heading, row] = ["heading", "row"].map(|name| function.append_block(name));
        let reported = builder.atomic_add(self.total(REPORTED), ty.const_int(1));
        builder.branch_if(builder.icmp(Predicate::Eq, reported, ty.zero(), ""), heading, row);

        builder.move_to_end(heading);
        let elapsed =
            builder.binary(Opcode::Sub, now(&builder), builder.load(ty, self.total(STARTED), ""), "");
        let message = Message::default()
            .text("Polly runtime information\n-------------------------\nTotal: ")
            .value(&builder, elapsed)
            .text("\nScops: ")
            .value(&builder, builder.load(ty, self.total(IN_SCOPS), ""))
            .text("\n\nPer SCoP information\n--------------------\n")
            .text("scop function, entry block name, exit block name, total time, trip count");
        self.print(&builder, message);
        builder.branch(row);

        builder.move_to_end(row);
        let place =
            [&self.scop.function, &self.scop.entry, self.scop.exit.as_deref().unwrap_or("")].join(", ");
        let counters = [cycles, runs].map(|counter| builder.load(ty, counter, ""));
        let message = Message::default().text(&place);
        self.print(
            &builder,
            counters.into_iter().fold(message, |line, count| line.text(", ").value(&builder, count)),
        );
        builder.return_void();
        function.run_at_exit();
    }
}

fn now(builder: &Builder) -> Value {
    builder.intrinsic("llvm.readcyclecounter", &[], &[], "").unwrap_or(builder.context().int_type(64).zero())
}

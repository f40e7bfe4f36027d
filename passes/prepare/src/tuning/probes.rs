//! Instruments a finished private function, with the functions of `runtime/probes.c`.
//!
//! ```text
//! checks; nest; leave   =>   if (!hedra_version_starts(..)) decline;  checks; nest; hedra_version_ends(..); leave
//! ```
//! It also notes which check failed, and the values of the function's inputs.

use hedra_ir::checks::Check;
use hedra_ir::private::{DECLINED, decline, forget_size_test, is_size_test, leave_marker};
use hedra_ir::{Environment, SKIP_ATTRIBUTE, inherit_attributes};
use hedra_llvm::analysis::Analyses;
use hedra_llvm::ir::{Block, Builder, Function, Module, Opcode, Predicate, Value};
use hedra_profile::Digest;
use hedra_profile::counters::{OUTCOMES, VALUES};
use indexmap::IndexSet;

use super::inputs::inputs;
use super::is_fixed_slot;

const SUPPORT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/probes.bc"));
const ENTRIES: [&str; 4] =
    ["hedra_version_starts", "hedra_version_ends", "hedra_loops_start", "hedra_loops_end"];
const TARGETS: [&str; 2] = ["x86_64-", "aarch64-"];
const _: () = assert!(Check::ALL.len() < OUTCOMES);

/// One version of a nest.
pub struct Version {
    pub key: Digest,
    pub number: usize,
    /// Whether the caller tries it before all others.
    pub is_first: bool,
}

/// `struct Probe` of the support, on a function's stack.
pub(super) struct Probe(Value);

/// Whether the code at `block` may call the support, which needs Linux and its C library.
pub fn supports_probes(block: Block) -> bool {
    let triple = block.function().module().target_triple();
    TARGETS.iter().any(|start| triple.starts_with(start))
        && triple.contains("linux")
        && !triple.ends_with("32")
        && Environment::at(block).has_threads
}

/// Records inputs if there are `paths`, which then get the path of each.
pub fn instrument(
    analyses: &Analyses,
    version: &Version,
    paths: Option<&mut IndexSet<String>>,
) -> Option<()> {
    let (function, inputs) = (analyses.function(), inputs(analyses));
    let (entry, marker) = (function.entry()?, leave_marker(function.module()));
    let code = Vec::from_iter(function.blocks().into_iter().flat_map(Block::instructions));
    let probe = Probe::new(function)?;
    let body = entry.terminator()?.split_block_before("hedra.enabled")?;
    // All but the stack slots wait for the start.
    let first = body.first_instruction()?;
    let early = entry.instructions().into_iter().filter(|&it| !is_fixed_slot(it) && !it.is_terminator());
    early.for_each(|it| it.move_before(first));

    let disabled = function.append_block("hedra.disabled");
    decline(&Builder::at_end(disabled));
    entry.terminator()?.erase();
    let builder = Builder::at_end(entry);
    builder.store(word(&builder, 0), probe.0);
    let numbers = [version.key.0, version.number as u64, version.is_first.into()];
    let runs = probe.call(&builder, "hedra_version_starts", &numbers);
    builder.branch_if(builder.icmp(Predicate::Ne, runs, word(&builder, 0), ""), body, disabled);

    if let Some(paths) = paths {
        for (value, path) in inputs {
            if paths.len() < VALUES || paths.contains(&path) {
                let next = if value.is_argument() { body.first_instruction() } else { value.next() };
                probe.set_value(&Builder::before(next?)?, paths.insert_full(path).0, value);
            }
        }
    }
    for instruction in code {
        if instruction.called_function() == Some(marker) {
            probe.end_at(instruction);
        } else if instruction.is_a(Opcode::Br) {
            probe.note_failure(instruction);
        }
    }
    Some(())
}

/// Adds the support to a module that calls it. Says whether it has.
pub fn link_probes(module: Module) -> bool {
    let declared = ENTRIES.iter().filter_map(|name| module.function(name)).filter(|it| it.is_declaration());
    let Some(call) = declared.flat_map(|it| it.as_value().users()).find_map(Value::block) else {
        return false;
    };
    // The caller may be for a newer processor than the rest of the program.
    let is_usual = |it: &Function| !it.is_declaration() && !it.has_attribute(SKIP_ATTRIBUTE);
    let model = module.functions().into_iter().find(is_usual).unwrap_or(call.function());
    for function in module.link_privately(SUPPORT) {
        inherit_attributes(model, function);
        function.set_string_attribute(SKIP_ATTRIBUTE, "");
    }
    true
}

fn word(builder: &Builder, number: u64) -> Value {
    builder.context().int_type(64).const_int(number.into())
}

impl Probe {
    /// The outcome, the values, and what the support keeps for itself.
    const WORDS: u64 = 1 + VALUES as u64 + 3;

    pub fn new(function: Function) -> Option<Self> {
        let builder = Builder::before(function.entry()?.first_instruction()?)?;
        Some(Self(builder.alloca(builder.context().int_type(64).array(Self::WORDS), "hedra.probe")))
    }

    /// Only `hedra_version_starts` has a result.
    pub fn call(&self, builder: &Builder, name: &str, numbers: &[u64]) -> Value {
        let context = builder.context();
        let arguments =
            Vec::from_iter([self.0].into_iter().chain(numbers.iter().map(|&it| word(builder, it))));
        let result = if name == ENTRIES[0] { context.int_type(64) } else { context.void_type() };
        let ty = result.function(&Vec::from_iter(arguments.iter().map(|it| it.ty())), false);
        let callee = builder.block().function().module().declare(name, ty);
        callee.as_value().add_attribute("nounwind");
        builder.call(callee, &arguments, "")
    }

    pub fn set_value(&self, builder: &Builder, at: usize, value: Value) {
        let ty = builder.context().int_type(64);
        let widen =
            if value.ty().int_bits() == Some(1) { Builder::zext_or_trunc } else { Builder::sext_or_trunc };
        let address = builder.gep(ty, self.0, &[word(builder, 1 + at as u64)], "");
        builder.store(widen(builder, builder.freeze(value, ""), ty, ""), address);
    }

    /// A check fails when its branch is not taken.
    fn note_failure(&self, branch: Value) -> Option<()> {
        let check = if is_size_test(branch) { Check::Size } else { Check::of(branch)? };
        // The caller is not to make the test, or its failures would not be counted.
        forget_size_test(branch);
        let builder = Builder::before(branch)?;
        let earlier = builder.load(builder.context().int_type(64), self.0, "");
        builder.store(builder.select(branch.condition()?, earlier, outcome(&builder, check), ""), self.0);
        Some(())
    }

    fn end_at(&self, marker: Value) -> Option<()> {
        let builder = Builder::before(marker)?;
        if marker.operand(0)?.as_int() == Some(DECLINED as i64) {
            let earlier = builder.load(builder.context().int_type(64), self.0, "");
            let is_known = builder.icmp(Predicate::Ne, earlier, word(&builder, 0), "");
            let own = outcome(&builder, Check::of(marker).unwrap_or(Check::Other));
            builder.store(builder.select(is_known, earlier, own, ""), self.0);
        }
        self.call(&builder, "hedra_version_ends", &[]);
        Some(())
    }
}

fn outcome(builder: &Builder, failed: Check) -> Value {
    word(builder, 1 + failed as u64)
}

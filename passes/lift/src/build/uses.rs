//! Finds each statement's accesses: to memory, and to the scalars that carry values between statements.

use hedra_ir::is_ignored_intrinsic;
use hedra_llvm::ir::{Block, Type, Value};
use hedra_scop::AccessKind;
use indexmap::{IndexMap, IndexSet};

use super::addresses::{Address, Form, MemoryUse};
use super::flow::{Flow, Node};
use super::input::Input;
use super::split::Part;

/// An access in terms of the IR.
pub(super) enum Use {
    Memory(Value, MemoryUse),
    ReadValue(Value),
    WriteValue(Value),
    ReadPhi(Value),
    /// The values that a phi takes from blocks of the statement.
    WritePhi(Value, Vec<(Block, Value)>),
}

impl Use {
    pub fn ty(&self) -> Type {
        match self {
            Self::Memory(_, memory) => memory.ty,
            Self::ReadValue(value)
            | Self::WriteValue(value)
            | Self::ReadPhi(value)
            | Self::WritePhi(value, _) => value.ty(),
        }
    }
}

/// The accesses of each part.
pub(super) fn collect(input: &Input, flow: &Flow, parts: &[Part]) -> Vec<Vec<Use>> {
    let mut collector = Collector {
        input,
        flow,
        parts,
        homes: (parts.iter().enumerate())
            .flat_map(|(index, part)| part.instructions.iter().map(move |&instruction| (instruction, index)))
            .collect(),
        last_parts: parts.iter().enumerate().map(|(index, part)| (part.node, index)).collect(),
        uses: parts.iter().map(|_| Vec::new()).collect(),
        global_readers: Vec::new(),
    };
    (0..parts.len()).for_each(|index| collector.visit(index));
    input.scope.region.blocks().into_iter().for_each(|block| collector.keep_escaping_values(block));
    if let Some(exit) = input.scope.region.exit().filter(|_| input.has_exit_phis()) {
        exit.phis().into_iter().for_each(|phi| _ = collector.feed_phi(phi, None));
    }
    collector.add_global_reads();
    collector.uses
}

struct Collector<'a> {
    input: &'a Input<'a>,
    flow: &'a Flow,
    parts: &'a [Part],
    /// The part that lists each instruction.
    homes: IndexMap<Value, usize>,
    /// The last part of each node.
    last_parts: IndexMap<usize, usize>,
    uses: Vec<Vec<Use>>,
    /// The calls that may read any array, with their parts.
    global_readers: Vec<(usize, Value)>,
}

impl<'a> Collector<'a> {
    fn node(&self, part: usize) -> &'a Node {
        &self.flow.nodes[self.parts[part].node]
    }

    fn last_part_of(&self, block: Block) -> Option<usize> {
        self.last_parts.get(&self.flow.node_of(block)?).copied()
    }

    /// The part that has the value of an instruction of the region.
    fn home(&self, value: Value) -> Option<usize> {
        self.homes.get(&value).copied().or_else(|| self.last_part_of(value.block()?))
    }

    fn visit(&mut self, part: usize) {
        let (input, node) = (self.input, self.node(part));
        if node.is_error {
            return;
        }
        if node.region.is_some() {
            for &block in &node.blocks {
                let instructions = block.instructions().into_iter().filter(|&it| !is_ignored_intrinsic(it));
                instructions.for_each(|instruction| self.visit_instruction(part, instruction, block));
            }
            return;
        }
        if part == 0 || self.parts[part - 1].node != self.parts[part].node {
            let hoisted = node.entry.instructions().into_iter().filter(|&it| input.must_hoist(it));
            hoisted.for_each(|load| self.add_memory_uses(part, load, node.entry));
        }
        for &instruction in &self.parts[part].instructions {
            self.visit_instruction(part, instruction, node.entry);
        }
    }

    fn visit_instruction(&mut self, part: usize, instruction: Value, block: Block) {
        if self.input.is_in_row(instruction) {
            return;
        }
        if instruction.is_phi() {
            if self.input.computed(instruction, block).is_none() && self.feed_phi(instruction, Some(part)) {
                self.uses[part].push(Use::ReadPhi(instruction));
            }
            return;
        }
        self.add_memory_uses(part, instruction, block);
        if self.input.reads_everything(instruction) {
            self.global_readers.push((part, instruction));
        }
        if self.input.computed(instruction, block).is_none() && !self.input.must_hoist(instruction) {
            instruction.operands().into_iter().for_each(|operand| self.provide(operand, part, block));
        }
    }

    fn add_memory_uses(&mut self, part: usize, instruction: Value, block: Block) {
        let exit = self.node(part).region.and_then(|region| region.exit());
        let always_runs = exit.is_none_or(|exit| self.input.analyses.dominates(block, exit))
            || (self.input.options.tidy && block == self.node(part).entry);
        for mut memory in self.input.memory_uses(instruction, block) {
            if memory.kind == AccessKind::MustWrite && !always_runs {
                memory.kind = AccessKind::MayWrite;
            }
            self.uses[part].push(Use::Memory(instruction, memory));
        }
    }

    /// Makes the predecessors write the incoming values of a phi, which is in the part `reader` or in the exit block.
    /// Returns whether any value comes from outside that part.
    fn feed_phi(&mut self, phi: Value, reader: Option<usize>) -> bool {
        let mut is_fed = false;
        for (value, from) in phi.incoming() {
            let sender = self.last_part_of(from);
            if let Some(part) =
                reader.filter(|&part| sender == Some(part) && self.node(part).region.is_some())
            {
                let reenters = self.node(part).region.and_then(|region| region.exit()) == phi.block();
                if !reenters {
                    self.provide(value, part, from);
                    continue;
                }
            }
            is_fed = true;
            let definer = self.homes.get(&value).copied().filter(|_| value.block() == Some(from));
            if let Some(part) = definer.or(sender) {
                self.provide(value, part, from);
                self.write_phi(part, phi, from, value);
            }
        }
        is_fed
    }

    fn write_phi(&mut self, part: usize, phi: Value, from: Block, value: Value) {
        let uses = &mut self.uses[part];
        let known = uses.iter_mut().find_map(|it| match it {
            Use::WritePhi(written, values) if *written == phi => Some(values),
            _ => None,
        });
        match known {
            Some(values) if values.contains(&(from, value)) => {}
            Some(values) => values.push((from, value)),
            None => uses.push(Use::WritePhi(phi, vec![(from, value)])),
        }
    }

    /// Makes `value` available to an instruction in the block `user` of a part.
    fn provide(&mut self, value: Value, part: usize, user: Block) {
        let input = self.input;
        let is_variable = value.is_instruction() || value.is_argument();
        if !is_variable
            || input.must_hoist(value)
            || input.is_in_row(value)
            || input.computed(value, user).is_some()
        {
            return;
        }
        let home = self.home(value);
        let is_read = self.uses[part].iter().any(|it| matches!(it, Use::ReadValue(read) if *read == value));
        if is_read || home == Some(part) || (home.is_none() && !input.options.read_only_scalars) {
            return;
        }
        self.uses[part].push(Use::ReadValue(value));
        self.keep(value);
    }

    /// Makes the statement that defines a value write it, so that other statements can read it.
    fn keep(&mut self, value: Value) {
        let Some(home) = self.home(value) else { return };
        if !self.uses[home].iter().any(|it| matches!(it, Use::WriteValue(written) if *written == value)) {
            self.uses[home].push(Use::WriteValue(value));
        }
    }

    fn keep_escaping_values(&mut self, block: Block) {
        let input = self.input;
        let escaping =
            block.instructions().into_iter().filter(|&it| input.escapes(it) && !input.must_hoist(it));
        escaping.for_each(|value| self.keep(value));
    }

    fn add_global_reads(&mut self) {
        let base = |it: &Use| if let Use::Memory(_, memory) = it { Some(memory.address.base) } else { None };
        let bases: IndexSet<_> = self.uses.iter().flatten().filter_map(base).collect();
        for &(part, call) in &self.global_readers {
            self.uses[part].extend(bases.iter().map(|&base| {
                let address = Address { base, form: Form::Anywhere };
                Use::Memory(
                    call,
                    MemoryUse { kind: AccessKind::Read, ty: self.input.type_of_call(call), address },
                )
            }));
        }
    }
}

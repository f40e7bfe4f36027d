//! Makes the private function: an exact copy of a site, with markers at its ways out.

use hashbrown::{HashMap, HashSet};
use hedra_ir::private::{LABEL_ATTRIBUTE, PRIVATE_ATTRIBUTE, decline, leave, leave_marker};
use hedra_ir::{inherit_attributes, may_have_unwind_table};
use hedra_llvm::analysis::{Analyses, Loop};
use hedra_llvm::ir::{Block, Builder, Function, Metadata, Opcode, Value};
use indexmap::{IndexMap, IndexSet};

use super::inputs::{Inputs, entering_value};
use super::prune::cut_edges;
use super::site::{Site, Start};
use super::{Inseparable, Level, aliasing};
use crate::heap::is_caught_allocation;

/// Intrinsics whose result or effect depends on the function that they stand in.
const OF_THE_FRAME: [&str; 6] =
    ["frameaddress", "returnaddress", "addressofreturnaddress", "sponentry", "va_start", "localaddress"];

/// A site and its copy.
pub struct Isolated {
    /// The private function, which nothing calls yet.
    pub function: Function,
    pub(super) site: Site,
    /// The user's value for each parameter.
    pub(super) arguments: Vec<Value>,
    /// The first is the way out with the number 1.
    pub(super) ways: Vec<Way>,
    /// The latches of each loop of the site.
    pub(super) latches: Vec<Vec<Block>>,
    pub(super) location: Option<Metadata>,
    /// Whether the site calls nothing that could throw, wait or call back.
    pub(super) is_leaf: bool,
    pub(super) must_not_fail: bool,
    /// What the processor must have, if that is more than the user's function needs.
    pub(super) level: Option<Level>,
}

/// A way out of a site.
pub(super) struct Way {
    pub target: Block,
    /// What the private function returns on it: phis of the target, and values of the site that are still in use.
    pub results: IndexSet<Value>,
}

impl Isolated {
    /// Copies `loops`, which are one nest or a run of neighbours. `number` is unique in their function, and `replaced` has
    /// the blocks of the sites that will be installed too.
    pub fn new(
        analyses: &Analyses,
        loops: &[Loop],
        number: &str,
        replaced: &HashSet<Block>,
    ) -> Result<Self, Inseparable> {
        let site = Site::of(analyses, loops)?;
        if site.sources().any(|block| replaced.contains(&block)) {
            return Err(Inseparable::Entry);
        }
        if site.instructions().any(depends_on_frame) {
            return Err(Inseparable::Frame);
        }
        let ways = ways_out(&site);
        let exit_phis: Vec<_> =
            ways.iter().flat_map(|way| &way.results).copied().filter(|&it| !site.contains(it)).collect();
        let inputs = Inputs::of(analyses, &site, &exit_phis, replaced)?;
        aliasing::refuse_passed_statics(&site, &inputs)?;

        let function = declare(analyses, &site, &inputs, number);
        let mut copier = Copier { site: &site, function, values: HashMap::new(), blocks: IndexMap::new() };
        let entry = copier.copy_inputs(&inputs);
        copier.copy_blocks(&inputs, entry);
        copier.drop_handlers();
        ways.iter().enumerate().for_each(|(index, way)| copier.add_way_out(index + 1, way));
        if !site.cold.edges.is_empty() {
            cut_edges(
                function,
                site.cold.edges.iter().map(|(from, to)| (copier.blocks[from], copier.blocks[to])),
            );
        }
        let originals = copier.values.iter().map(|(&original, &copy)| (copy, original));
        // A parameter may stand for a phi that has a copy too.
        let originals =
            originals.chain(function.arguments().into_iter().zip(inputs.arguments.iter().copied()));
        aliasing::mark_separate_objects(analyses, &site, function, &originals.collect());
        function.infer_memory_attributes(leave_marker(function.module()));

        let latches =
            site.blocks.iter().filter_map(|&it| analyses.loop_headed_by(it)).map(Loop::latches).collect();
        // The call needs a location, and a loop that the front end made up has none.
        let elsewhere = analyses.function().blocks().into_iter().flat_map(Block::instructions);
        let location =
            site.instructions().chain(elsewhere).filter(|it| !it.is_phi()).find_map(Value::debug_location);
        let is_leaf = site.instructions().all(|it| match it.is_call() {
            true => it.only_accesses_arguments() || it.intrinsic_name().is_some(),
            false => !(it.is_volatile() || it.is_atomic()),
        });
        let Inputs { arguments, must_not_fail, .. } = inputs;
        let arguments = Vec::from_iter(arguments);
        Ok(Self { function, arguments, site, ways, latches, location, is_leaf, must_not_fail, level: None })
    }

    /// Tells this copy from others of its site, in its name and in those of its JSCoP files.
    pub fn add_suffix(&self, suffix: &str) {
        let label = self.function.string_attribute(LABEL_ATTRIBUTE).unwrap_or_default();
        self.function.set_string_attribute(LABEL_ATTRIBUTE, &format!("{label}.{suffix}"));
        self.function.as_value().set_name(&format!("{}.{suffix}", self.function.name()));
    }

    /// Runs `work` while a call of the copy stands at the site, where passes find evidence on the arguments. The call
    /// changes no analysis of control flow, and never runs.
    pub fn while_called<T>(&self, work: impl FnOnce() -> T) -> T {
        let place = match self.site.start {
            Start::Header(header) => header.first_non_phi(),
            Start::Branch(block) => block.terminator(),
        };
        let call = place.and_then(Builder::before).map(|at| at.call(self.function, &self.arguments, ""));
        let outcome = work();
        call.into_iter().for_each(Value::erase);
        outcome
    }

    /// The blocks of the user's function that the copy stands for.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.site.sources()
    }

    /// What the user's function passes for each parameter.
    pub fn arguments(&self) -> &[Value] {
        &self.arguments
    }
}

fn depends_on_frame(instruction: Value) -> bool {
    let name = instruction.intrinsic_name().unwrap_or_default();
    name.strip_prefix("llvm.").is_some_and(|name| OF_THE_FRAME.contains(&name))
}

fn ways_out(site: &Site) -> Vec<Way> {
    let mut results: IndexMap<Block, IndexSet<Value>> = IndexMap::new();
    for &target in site.exits.keys() {
        let of_target = results.entry(target).or_default();
        for phi in target.phis() {
            let values: IndexSet<_> = site.incoming(phi).into_iter().map(|(value, _)| value).collect();
            match values.first() {
                Some(&only) if values.len() == 1 => of_target.extend(site.contains(only).then_some(only)),
                _ => of_target.extend([phi]),
            }
        }
    }
    for value in site.instructions() {
        for target in live_blocks_outside(site, value) {
            results.entry(target).and_modify(|of_target| of_target.extend([value]));
        }
    }
    results.into_iter().map(|(target, results)| Way { target, results }).collect()
}

/// The blocks outside the site at whose start one of its values is live. Phis on the edges from the site do not count.
fn live_blocks_outside(site: &Site, value: Value) -> HashSet<Block> {
    let mut pending = Vec::new();
    for user in value.users() {
        if user.is_phi() {
            pending
                .extend(user.incoming().into_iter().filter(|&(it, _)| it == value).map(|(_, source)| source));
        } else {
            pending.extend(user.block());
        }
    }
    let mut live = HashSet::new();
    while let Some(block) = pending.pop() {
        if !site.blocks.contains(&block) && live.insert(block) {
            pending.extend(block.predecessors());
        }
    }
    live
}

fn declare(analyses: &Analyses, site: &Site, inputs: &Inputs, number: &str) -> Function {
    let user = analyses.function();
    let types: Vec<_> = inputs.arguments.iter().map(|it| it.ty()).collect();
    let name = format!("{}.hedra.{}", stem_of(&user.name()), number.replace('-', "."));
    let function = user.module().add_function(&name, user.context().void_type(), &types);
    function.make_internal();
    inherit_attributes(user, function);
    // Without a table, only `-g` adds CFI directives, and they sway the back end's choice of instructions.
    if may_have_unwind_table(user) {
        function.ask_for_unwind_table();
    }
    // Otherwise the markers would be taken not to throw, and stores before a failed check would be dead.
    function.as_value().remove_attribute("nounwind");
    function.set_string_attribute(PRIVATE_ATTRIBUTE, &user.name());
    function.set_string_attribute(LABEL_ATTRIBUTE, &format!("nest{number}"));
    for (parameter, &passed) in function.arguments().into_iter().zip(&inputs.arguments) {
        parameter.set_name(&passed.name());
        if !site.contains(passed) {
            analyses.describe_parameter(parameter, passed);
        }
    }
    function
}

/// Demanglers take a dotted suffix for that of a clone. Microsoft's does not, so of its names only the identifier is kept.
fn stem_of(symbol: &str) -> &str {
    symbol
        .strip_prefix('?')
        .and_then(|rest| rest.trim_start_matches(['?', '$']).split('@').next())
        .unwrap_or(symbol)
}

struct Copier<'a> {
    site: &'a Site,
    function: Function,
    /// The copy's value for each of the user's.
    values: HashMap<Value, Value>,
    /// The copy's block for each source of the site.
    blocks: IndexMap<Block, Block>,
}

impl Copier<'_> {
    fn copy_of(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    fn copy_instruction(&mut self, builder: &Builder, original: Value) {
        let Some(copy) = original.clone_instruction() else { return };
        for (index, operand) in original.operands().into_iter().enumerate() {
            copy.set_operand(index, self.copy_of(operand));
        }
        self.values.insert(original, builder.insert(copy, &original.name()));
    }

    /// Returns the block, without a terminator yet, in which all inputs and facts hold.
    fn copy_inputs(&mut self, inputs: &Inputs) -> Block {
        self.values.extend(inputs.arguments.iter().copied().zip(self.function.arguments()));
        let builder = Builder::at_end(self.function.append_block("entry"));
        inputs.recomputed.iter().for_each(|&original| self.copy_instruction(&builder, original));
        for &(fact, truth) in &inputs.assumed {
            let holds = if truth { self.copy_of(fact) } else { builder.not(self.copy_of(fact), "") };
            builder.intrinsic("llvm.assume", &[], &[holds], "");
        }
        // These never fail. Analyses learn more from a branch than from an assumption.
        for &(fact, truth) in &inputs.branches {
            let [holds, fails] = ["known", "impossible"].map(|name| self.function.append_block(name));
            let (then, otherwise) = if truth { (holds, fails) } else { (fails, holds) };
            builder.branch_if(self.copy_of(fact), then, otherwise);
            decline(&Builder::at_end(fails));
            builder.move_to_end(holds);
        }
        builder.block()
    }

    fn copy_blocks(&mut self, inputs: &Inputs, entry: Block) {
        let originals = Vec::from_iter(self.site.blocks.iter().copied());
        let outer = inputs.arguments.iter().chain(&inputs.recomputed).filter(|&&it| !self.site.contains(it));
        let pairs: Vec<_> = outer.map(|&it| (it, self.copy_of(it))).collect();
        let copies = self.function.copy_blocks(&originals, &pairs);
        self.blocks.extend(originals.iter().copied().zip(copies));

        let builder = Builder::at_end(entry);
        match self.site.start {
            Start::Header(header) => {
                builder.branch(self.blocks[&header]);
                for (phi, copy) in header.phis().into_iter().zip(self.blocks[&header].phis()) {
                    copy.add_incoming(self.copy_of(entering_value(self.site, phi).unwrap_or(phi)), entry);
                }
            }
            Start::Branch(block) => {
                block.terminator().into_iter().for_each(|branch| self.copy_instruction(&builder, branch));
                self.blocks.iter().for_each(|(&original, &copy)| entry.replace_successor(original, copy));
                self.blocks.insert(block, entry);
            }
        }
        for original in originals {
            let copy = self.blocks[&original];
            self.values.extend(original.instructions().into_iter().zip(copy.instructions()));
            copy.phis().into_iter().for_each(|phi| self.mend_entering_edges(phi));
        }
    }

    /// Turns each `invoke` of `new` into a call. See [`Isolated::check_failures`].
    fn drop_handlers(&mut self) {
        for original in self.site.instructions().filter(|&it| is_caught_allocation(it)) {
            let invoke = self.copy_of(original);
            let (Some(builder), Some(new), &[next, handler]) =
                (Builder::before(invoke), invoke.called_function(), &invoke.successors()[..])
            else {
                continue;
            };
            let call = builder.call(new, &invoke.arguments(), &invoke.name());
            call.add_attribute("builtin");
            builder.branch(next);
            if handler.function() == self.function {
                handler.phis().into_iter().for_each(|phi| phi.remove_incoming(builder.block()));
            }
            invoke.replace_all_uses_with(call);
            invoke.erase();
            self.values.insert(original, call);
        }
    }

    /// A phi still names the blocks of the user's function that are not in the site.
    fn mend_entering_edges(&self, phi: Value) {
        let entering: Vec<_> =
            phi.incoming().into_iter().filter(|it| it.1.function() != self.function).collect();
        for (value, source) in entering {
            self.blocks.get(&source).into_iter().for_each(|&entry| phi.add_incoming(value, entry));
            phi.remove_incoming(source);
        }
    }

    fn add_way_out(&self, number: usize, way: &Way) {
        let block = self.function.append_block(&way.target.name());
        self.blocks.values().for_each(|copy| copy.replace_successor(way.target, block));
        let builder = Builder::at_end(block);
        if way.target.first_instruction().is_some_and(|it| it.is_a(Opcode::Unreachable)) {
            builder.unreachable();
            return;
        }
        let result = |&original: &Value| {
            if self.site.contains(original) {
                return self.copy_of(original);
            }
            let phi = builder.phi(original.ty(), &original.name());
            for (value, source) in self.site.incoming(original) {
                phi.add_incoming(self.copy_of(value), self.blocks[&source]);
            }
            phi
        };
        leave(&builder, number, &way.results.iter().map(result).collect::<Vec<_>>());
        // So that the exits that report a failure can be told in the copy too.
        if self.site.exits[&way.target] {
            builder.unreachable();
        } else {
            builder.return_void();
        }
    }
}

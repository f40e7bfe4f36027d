//! The state of code generation, and the small steps that all its parts share.

use hashbrown::HashMap;
use hedra_ir::{Environment, IrTable};
use hedra_llvm::ir::{Block, Builder, Context, Function, Module, Type, Value};
use hedra_scop::{ArrayId, Scop, TypeId, ValueId, ValueKind};
use indexmap::IndexMap;

use crate::annotate::Annotations;
use crate::control::Steps;
use crate::integer::Int;
use crate::overlap::Span;
use crate::team::Team;
use crate::{Error, LowerOptions, Result};

pub(crate) struct Emitter<'a> {
    pub scop: &'a Scop,
    pub table: &'a IrTable,
    pub options: &'a LowerOptions,
    pub environment: Environment,
    pub function: Function,
    pub module: Module,
    pub context: Context,
    pub builder: Builder,
    /// Where a failed check goes, on its way to the original code.
    pub fallback: Block,
    /// The first generated block. It dominates the others, and they come after it in the layout.
    pub first_block: Block,

    /// What the names in the AST's expressions stand for.
    pub parameters: HashMap<String, Int>,
    pub counters: HashMap<usize, Int>,
    /// The counter and the step of the innermost loop around the code that is being written.
    pub innermost_loop: Option<(usize, i64)>,

    pub preloaded: HashMap<ValueId, Value>,
    /// Where those values were loaded from.
    pub preloaded_from: Vec<Span>,
    /// The memory of scalars and of new arrays.
    pub storage: IndexMap<ArrayId, Value>,
    /// For the header of a loop outside the region, a stand-in for its iteration number.
    pub outer_iterations: IndexMap<Block, Value>,
    pub annotations: Annotations,
    pub team: Team,
    /// Set while the loops inside a register tile are written.
    pub nest: Option<std::rc::Rc<crate::vector::Nest>>,

    /// The extents of arrays, which isl need spell only once.
    pub extents: HashMap<(ArrayId, usize), hedra_ast::Expr>,
    pub row_ranges: HashMap<ArrayId, Steps>,

    /// The `alloca`s and functions that were added.
    pub slots: Vec<Value>,
    pub outlined: Vec<Function>,
}

impl<'a> Emitter<'a> {
    pub fn new(scop: &'a Scop, table: &'a IrTable, options: &'a LowerOptions) -> Self {
        let function = table.entry.function();
        let first_block = function.append_block("polly.split_new_and_old");
        let builder = Builder::at_end(first_block);
        let mut instructions = table.region.iter().flat_map(|block| block.instructions());
        builder.set_debug_location(instructions.find_map(Value::debug_location));
        Self {
            scop,
            table,
            options,
            environment: options.environment_at(table.entry),
            function,
            module: function.module(),
            context: function.context(),
            builder,
            fallback: function.append_block("polly.fallback"),
            first_block,
            parameters: HashMap::new(),
            counters: HashMap::new(),
            innermost_loop: None,
            nest: None,
            preloaded: HashMap::new(),
            preloaded_from: Vec::new(),
            storage: IndexMap::new(),
            outer_iterations: IndexMap::new(),
            annotations: Annotations::default(),
            team: Team::alone(function.context()),
            extents: HashMap::new(),
            row_ranges: HashMap::new(),
            slots: Vec::new(),
            outlined: Vec::new(),
        }
    }

    /// Removes all that was written, which nothing of the original refers to yet.
    pub fn discard(self) {
        let mut blocks = self.function.blocks();
        blocks.drain(..blocks.iter().position(|&block| block == self.first_block).unwrap_or(blocks.len()));
        let outlined = self.outlined.iter().flat_map(|function| function.blocks());
        let slots = self.slots.iter().copied().filter(|slot| slot.block() == self.function.entry());
        let code: Vec<Value> =
            blocks.iter().copied().chain(outlined).flat_map(Block::instructions).chain(slots).collect();
        code.into_iter().for_each(Value::erase);
        blocks.into_iter().for_each(Block::erase);
        self.outlined.into_iter().for_each(Function::erase);
    }

    /// A new block in the function that is being written.
    pub fn block(&self, name: &str) -> Block {
        self.builder.block().function().append_block(name)
    }

    /// Goes on writing in `block`, which is laid out next.
    pub fn enter(&self, block: Block) {
        block.move_after(self.builder.block());
        self.builder.move_to_end(block);
    }

    /// Ends the current block with a branch to a new one, and goes on there.
    pub fn continue_in(&self, name: &str) -> Block {
        let block = self.block(name);
        self.builder.branch(block);
        self.enter(block);
        block
    }

    /// Goes on only where `condition` holds; elsewhere the original code runs.
    pub fn require(&self, condition: Value) {
        if condition != self.context.const_bool(true) {
            let passed = self.block("polly.check");
            self.builder.branch_if(condition, passed, self.fallback);
            self.enter(passed);
        }
    }

    /// Writes code that runs only where `condition` holds.
    pub fn only_if(
        &mut self,
        condition: Value,
        name: &str,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (then, after) = (self.block(name), self.block("polly.merge"));
        self.builder.branch_if(condition, then, after);
        self.enter(then);
        body(self)?;
        self.builder.branch(after);
        self.enter(after);
        Ok(())
    }

    /// What `body` computes where `condition` holds, and elsewhere `otherwise`.
    pub fn value_if(
        &mut self,
        condition: Value,
        name: &str,
        otherwise: Value,
        body: impl FnOnce(&mut Self) -> Result<Value>,
    ) -> Result<Value> {
        let mut incoming = vec![(otherwise, self.builder.block())];
        self.only_if(condition, name, |this| {
            incoming.push((body(this)?, this.builder.block()));
            Ok(())
        })?;
        let phi = self.builder.phi(otherwise.ty(), &format!("{name}.value"));
        incoming.into_iter().for_each(|(value, block)| phi.add_incoming(value, block));
        Ok(phi)
    }

    /// A variable of the function that is being written. If it is only ever loaded and stored, it ends up
    /// in SSA form.
    pub fn slot(&mut self, ty: Type, name: &str) -> Value {
        let block = self.builder.block();
        let entry = block.function().entry().unwrap_or(block);
        let builder =
            entry.first_instruction().and_then(Builder::before).unwrap_or_else(|| Builder::at_end(entry));
        builder.set_debug_location(None);
        let slot = builder.alloca(ty, name);
        self.slots.push(slot);
        slot
    }

    /// A constant, a value from before the SCoP, or a hoisted load.
    pub fn outside(&self, id: ValueId) -> Result<Value> {
        let value = match self.scop.values[id].kind {
            ValueKind::Constant | ValueKind::Outside => self.table.values.get(id),
            ValueKind::Instruction(_) | ValueKind::Temporary => self.preloaded.get(&id).copied(),
        };
        value.ok_or_else(|| self.unavailable(id))
    }

    pub fn unavailable(&self, id: ValueId) -> Error {
        Error::Unavailable(self.scop.values[id].name.clone())
    }

    pub fn ty(&self, id: TypeId) -> Result<Type> {
        self.table
            .types
            .get(id)
            .ok_or_else(|| Error::Unsupported(format!("the type {}", self.scop.types[id].text)))
    }

    /// Calls a function of a run-time library, whose type is that of the arguments and `result`.
    pub fn call_library(&self, name: &str, result: Type, arguments: &[Value]) -> Value {
        let parameters: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
        let ty = result.function(&parameters, false);
        self.builder.call_as(ty, self.module.declare(name, ty), arguments, "")
    }
}

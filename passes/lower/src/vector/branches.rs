//! If-conversion within a register tile: a statement's blocks all run, one after another, each under its own mask.

use hashbrown::HashMap;
use hedra_llvm::ir::{self, Block, Predicate, Value};
use hedra_scop::{BlockId, LaneForm, Opcode, Operand, Role, ValueId};

use super::step::Work;
use crate::Result;
use crate::emitter::Emitter;
use crate::region::reverse_postorder;

/// The masks and the merged values of one statement's branches. They are kept in stack slots, since some blocks may be
/// skipped.
struct Ways<'a> {
    /// What each block runs, but for its terminator.
    code: HashMap<Block, Vec<ValueId>>,
    /// The mask of each block that some lanes may not reach.
    reached: HashMap<Block, Value>,
    choices: Vec<Choice<'a>>,
}

/// A phi, or a write at the end of the statement. Each lane gets the operand of the last of the `sources` that it ran.
struct Choice<'a> {
    target: Target,
    slot: Value,
    sources: Vec<(BlockId, &'a Operand)>,
}

#[derive(PartialEq)]
enum Target {
    Phi(ValueId),
    Write(usize),
}

impl<'a> Emitter<'a> {
    /// Writes a region without loops, and returns the values of its writes that depend on the way taken.
    pub(super) fn branches(
        &mut self,
        work: &mut Work<'_, 'a>,
        blocks: &[BlockId],
    ) -> Result<HashMap<usize, Value>> {
        let blocks: Vec<Block> = blocks.iter().filter_map(|&id| self.table.blocks.get(id)).collect();
        let order = reverse_postorder(&blocks);
        let ways = self.ways(work, &order)?;
        self.blocks_in_lanes(work, &ways, order)?;
        work.taken = None;
        let chosen = |choice: &Choice| match choice.target {
            Target::Write(position) => Some((position, self.reload(choice.slot))),
            Target::Phi(_) => None,
        };
        Ok(ways.choices.iter().filter_map(chosen).collect())
    }

    fn ways(&mut self, work: &Work<'_, 'a>, order: &[Block]) -> Result<Ways<'a>> {
        let (scop, instance) = (self.scop, self.lane_instance(work, 0)?);
        let mut code: Vec<_> = order.iter().map(|&it| self.code_of(&instance, it, it == order[0])).collect();
        let needed = self.needed(&instance, &code.concat());
        for instructions in &mut code {
            instructions.pop();
            instructions.retain(|id| needed.contains(id));
        }

        let mut sources = Vec::new();
        for &id in code.iter().skip(1).flatten() {
            if let Some(phi) = scop.values[id].instruction().filter(|it| !it.incoming.is_empty()) {
                let incoming = phi.incoming.iter().copied().zip(&phi.operands).collect();
                sources.push((Target::Phi(id), scop.values[id].ty, incoming));
            }
        }
        let is_inside = |id: BlockId| self.table.blocks.get(id).is_some_and(|block| order.contains(&block));
        for (position, access) in work.tiled.statement.accesses.iter().enumerate() {
            if let Role::Incoming { values, .. } = &access.role
                && values.iter().all(|(block, _)| is_inside(*block))
            {
                let incoming = values.iter().map(|(block, operand)| (*block, operand)).collect();
                sources.push((Target::Write(position), access.ty, incoming));
            }
        }

        let width = work.width() as u32;
        let mut choices = Vec::new();
        for (target, ty, sources) in sources {
            let slot = self.slot_with(self.ty(ty)?.vector(width).poison(), "polly.chosen");
            choices.push(Choice { target, slot, sources });
        }
        let nobody = self.context.int_type(1).vector(width).zero();
        let avoidable = (0..order.len()).filter(|&position| is_avoidable(order, position));
        let reached = avoidable.map(|at| (order[at], self.slot_with(nobody, "polly.reached"))).collect();
        Ok(Ways { code: order.iter().copied().zip(code).collect(), reached, choices })
    }

    fn blocks_in_lanes(
        &mut self,
        work: &mut Work<'_, 'a>,
        ways: &Ways<'a>,
        mut left: Vec<Block>,
    ) -> Result<()> {
        while !left.is_empty() {
            let block = left.remove(0);
            work.taken = ways.reached.get(&block).map(|&slot| self.reload(slot));
            let behind = dominated(block, &left);
            let code: Vec<_> = behind.iter().chain([&block]).flat_map(|it| &ways.code[it]).copied().collect();
            let Some(taken) = work.taken.filter(|_| self.is_worth_skipping(work, &code)) else {
                self.block_in_lanes(work, ways, block)?;
                continue;
            };
            left.retain(|other| !behind.contains(other));
            let is_slow_path = code.iter().any(|&id| self.scop.lane_form(id) == LaneForm::OneByOne);
            let body = |this: &mut Self| {
                this.block_in_lanes(work, ways, block)?;
                this.blocks_in_lanes(work, ways, behind)
            };
            match is_slow_path {
                true => self.rarely(taken, body)?,
                false => self.only_if(self.any(taken)?, "polly.some_lane", body)?,
            }
        }
        Ok(())
    }

    /// Whether the code should be skipped when its mask is empty: it divides, takes a root or runs lane by lane. It
    /// must not access resident elements, whose values cannot cross that branch.
    fn is_worth_skipping(&self, work: &Work, code: &[ValueId]) -> bool {
        let is_costly = |&id: &ValueId| match self.scop.values[id].instruction().map(|it| &it.opcode) {
            Some(Opcode::FDiv | Opcode::Div) => true,
            Some(Opcode::Intrinsic(name)) if name == "sqrt" => true,
            _ => self.scop.lane_form(id) != LaneForm::Vector,
        };
        let mut accesses = code.iter().filter_map(|&id| work.access_of(id));
        code.iter().any(is_costly) && accesses.all(|at| work.tiled.lanes.accesses[at].resident.is_none())
    }

    fn block_in_lanes(&mut self, work: &mut Work<'_, 'a>, ways: &Ways<'a>, block: Block) -> Result<()> {
        let code = &ways.code[&block];
        for choice in &ways.choices {
            if let Target::Phi(id) = choice.target
                && code.contains(&id)
            {
                work.values.insert(id, self.reload(choice.slot));
            }
        }
        self.code_in_lanes(work, code)?;
        for choice in &ways.choices {
            let source = choice.sources.iter().find(|(id, _)| self.table.blocks.get(*id) == Some(block));
            if let Some((_, operand)) = source {
                let value = self.operand_in_lanes(work, operand)?;
                self.builder.store(self.where_taken(work, value, self.reload(choice.slot)), choice.slot);
            }
        }
        self.send_lanes_on(work, ways, block)
    }

    fn send_lanes_on(&mut self, work: &Work<'_, 'a>, ways: &Ways, block: Block) -> Result<()> {
        let terminator = block.terminator().and_then(|it| self.table.values.id(it));
        let terminator = terminator.and_then(|id| self.scop.values[id].instruction());
        let everybody = self.broadcast(self.context.const_bool(true), work.width());
        let conditions = match terminator.map(|it| it.operands.as_slice()) {
            Some([operand]) => {
                let operand = self.operand_in_lanes(work, operand)?;
                self.ways_out(block, operand, work.width())
            }
            _ => vec![everybody],
        };
        for (successor, condition) in block.successors().into_iter().zip(conditions) {
            if let Some(&slot) = ways.reached.get(&successor) {
                let arriving = self.among(self.active(work), condition);
                self.builder
                    .store(self.builder.binary(ir::Opcode::Or, self.reload(slot), arriving, ""), slot);
            }
        }
        Ok(())
    }

    /// The lanes that take each edge of the branch or the switch on `operand` that ends `block`.
    fn ways_out(&self, block: Block, operand: Value, width: usize) -> Vec<Value> {
        let Some(switch) = block.terminator().filter(|it| it.is_a(ir::Opcode::Switch)) else {
            return vec![operand, self.builder.not(operand, "")];
        };
        let matches = |(case, _)| self.builder.icmp(Predicate::Eq, operand, self.broadcast(case, width), "");
        let cases: Vec<_> = switch.switch_cases().into_iter().map(matches).collect();
        let nobody = self.broadcast(self.context.const_bool(false), width);
        let any = cases.iter().fold(nobody, |any, &case| self.builder.binary(ir::Opcode::Or, any, case, ""));
        [vec![self.builder.not(any, "")], cases].concat()
    }
}

/// Whether some edge jumps past the block at `position`.
fn is_avoidable(order: &[Block], position: usize) -> bool {
    let mut successors = order[..position].iter().flat_map(|block| block.successors());
    successors.any(|successor| !order[1..=position].contains(&successor))
}

/// Those of the `later` blocks that are reached only through `first`.
fn dominated(first: Block, later: &[Block]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for &block in later {
        if block.predecessors().iter().all(|source| *source == first || blocks.contains(source)) {
            blocks.push(block);
        }
    }
    blocks
}

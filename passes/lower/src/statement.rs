//! One instance of a statement: its scalar reads, a copy of its instructions, then its scalar writes.

use hashbrown::{HashMap, HashSet};
use hedra_ast::{Call, Element};
use hedra_ir::is_ignored_intrinsic;
use hedra_llvm::ir::{TypeKind, Value};
use hedra_scop::{Access, Body, Instruction, LoopId, Opcode, Operand, Role, Statement, ValueId};

use crate::emitter::Emitter;
use crate::{Error, Result};

/// What is known while one instance is written.
pub(crate) struct Instance<'a> {
    pub statement: &'a Statement,
    /// For each access, the element if its address comes from its relation.
    pub elements: &'a [Option<Element>],
    pub iterations: Vec<(LoopId, Value)>,
    /// The copy of each value that the instance has read or computed.
    pub values: HashMap<ValueId, Value>,
}

impl<'a> Instance<'a> {
    pub fn accesses(&self) -> impl Iterator<Item = (&'a Access, Option<&'a Element>)> + use<'a> {
        let elements = self.elements;
        let element = move |index: usize| elements.get(index).and_then(Option::as_ref);
        self.statement.accesses.iter().enumerate().map(move |(index, access)| (access, element(index)))
    }

    fn access_of(&self, inst: ValueId) -> Option<(&'a Access, Option<&'a Element>)> {
        self.accesses().find(|(access, _)| access.role == Role::Instruction(inst))
    }
}

impl<'a> Emitter<'a> {
    pub fn statement(&mut self, call: &Call) -> Result<()> {
        let statement = &self.scop.statements[call.statement];
        if statement.lanes.is_some() {
            return self.register_tile(call);
        }
        self.continue_in(&self.statement_label(statement));
        let location = self.builder.debug_location();
        let counters = self.integers(&call.counters)?.into_iter().map(|counter| counter.value);
        let iterations = statement.loops.iter().copied().zip(counters).collect();
        let mut instance =
            Instance { statement, elements: &call.elements, iterations, values: HashMap::new() };

        self.read_scalars(&mut instance)?;
        self.trace_instance(&instance, &call.coordinates)?;
        if let Body::Region { blocks, .. } = &statement.body {
            self.region(&mut instance, blocks)?;
        } else {
            let needed = self.needed(&instance, &statement.instructions);
            for &id in statement.instructions.iter().filter(|&id| needed.contains(id)) {
                self.instruction(&mut instance, id)?;
            }
            self.write_scalars(&instance, &HashMap::new())?;
        }
        self.builder.set_debug_location(location);
        Ok(())
    }

    pub fn statement_label(&self, statement: &Statement) -> String {
        let name = match &statement.body {
            Body::Block(block) => self.table.blocks.get(*block).map(|block| block.name()),
            Body::Region { .. } | Body::Added => None,
        };
        format!("polly.stmt.{}", name.as_deref().unwrap_or(&statement.name))
    }

    /// The input's name for a value, to derive the names of its copies from.
    pub fn name_of(&self, id: ValueId) -> String {
        self.table.values.get(id).map(Value::name).unwrap_or_default()
    }

    /// Those of `instructions` that have an effect, and the values that they and the scalar writes use.
    pub fn needed(&self, instance: &Instance, instructions: &[ValueId]) -> HashSet<ValueId> {
        let own: HashSet<ValueId> = instructions.iter().copied().collect();
        let runs = |id: ValueId| own.contains(&id) && !self.preloaded.contains_key(&id);
        let effects = instructions.iter().copied().filter(|&id| self.has_effect(instance, id));
        let needed = self.scop.needed_by(instance.statement, effects, &instance.statement.accesses, runs);
        needed.into_iter().filter(|&id| runs(id)).collect()
    }

    fn has_effect(&self, instance: &Instance, id: ValueId) -> bool {
        let Some(inst) = self.scop.values[id].instruction() else { return false };
        match inst.opcode {
            // A pass removes a store by removing its access.
            Opcode::Store | Opcode::Load => instance.access_of(id).is_some(),
            Opcode::Terminator => true,
            _ => inst.has_side_effects && !self.table.values.get(id).is_some_and(is_ignored_intrinsic),
        }
    }

    pub fn operand(&mut self, instance: &Instance, operand: &Operand) -> Result<Value> {
        match (&operand.computed, instance.values.get(&operand.value)) {
            (Some(expr), _) => self.closed_form(expr, &instance.iterations),
            (None, Some(&value)) => Ok(value),
            (None, None) => self.outside(operand.value),
        }
    }

    fn read_scalars(&mut self, instance: &mut Instance) -> Result<()> {
        for (access, element) in instance.accesses() {
            let Role::Defines(id) = access.role else { continue };
            let value = match self.outside(id) {
                Ok(value) if access.changed.is_none() => value,
                _ => self.read(access, element, &format!("{}.reload", self.name_of(id)))?,
            };
            instance.values.insert(id, value);
        }
        Ok(())
    }

    /// `chosen` has, by the position of its access, each value that depends on the way through a region.
    pub fn write_scalars(&mut self, instance: &Instance, chosen: &HashMap<usize, Value>) -> Result<()> {
        for (position, (access, element)) in instance.accesses().enumerate() {
            if let Some(operand) = access.role.kept().first() {
                let value = chosen
                    .get(&position)
                    .map_or_else(|| self.operand(instance, operand), |&value| Ok(value))?;
                self.write(access, element, value)?;
            }
        }
        Ok(())
    }

    /// The address of the element, or without one of the scalar, that `access` names.
    fn address(&mut self, access: &Access, element: Option<&Element>) -> Result<Value> {
        match element {
            Some(element) => self.element_address(element.array, &self.integers(&element.subscripts)?),
            None if self.scop.arrays[access.array()].extents.is_empty() => self.base(access.array()),
            None => {
                Err(Error::Unsupported(format!("an access to {}", self.scop.arrays[access.array()].name)))
            }
        }
    }

    fn read(&mut self, access: &Access, element: Option<&Element>, name: &str) -> Result<Value> {
        let ty = self.ty(access.ty)?;
        let load = |this: &mut Self| {
            let address = this.address(access, element)?;
            let load = this.load_element(access.array(), address, ty, name);
            this.trace_access(load, access);
            Ok(load)
        };
        match element.and_then(|element| element.condition.as_ref()) {
            Some(condition) => self.value_if(self.condition(condition)?, "polly.partial", ty.poison(), load),
            None => load(self),
        }
    }

    fn write(&mut self, access: &Access, element: Option<&Element>, value: Value) -> Result<()> {
        let store = |this: &mut Self| {
            let address = this.address(access, element)?;
            let store = this.store_element(access.array(), address, value);
            this.trace_access(store, access);
            Ok(())
        };
        match element.and_then(|element| element.condition.as_ref()) {
            Some(condition) => self.only_if(self.condition(condition)?, "polly.partial", store),
            None => store(self),
        }
    }

    /// Copies one instruction. Phis get their values from scalar reads or from the region's edges.
    pub fn instruction(&mut self, instance: &mut Instance, id: ValueId) -> Result<()> {
        let (inst, original) = self.definition(id)?;
        let access = instance.access_of(id);
        if inst.opcode == Opcode::Phi || (access.is_none() && instance.values.contains_key(&id)) {
            return Ok(());
        }
        if original.debug_location().is_some() {
            self.builder.set_debug_location(original.debug_location());
        }
        let name = format!("p_{}", original.name());
        let by_relation = access.filter(|(access, element)| {
            access.changed.is_some() || element.is_some_and(|element| element.condition.is_none())
        });
        let copy = match (&inst.opcode, by_relation, inst.operands.first()) {
            (Opcode::Load, Some((access, element)), _) => self.read(access, element, &name)?,
            (Opcode::Store, Some((access, element)), Some(stored)) => {
                let value = self.operand(instance, stored)?;
                return self.write(access, element, value);
            }
            (Opcode::Load, ..) if access.is_none() => return Err(self.unavailable(id)),
            _ if instance
                .accesses()
                .any(|(each, _)| each.role == Role::Instruction(id) && each.changed.is_some()) =>
            {
                return Err(Error::Unsupported(format!("a changed access of '{}'", inst.text.trim())));
            }
            _ => self.copy(instance, id, &name)?,
        };
        instance.values.insert(id, copy);
        Ok(())
    }

    /// An instruction as the model and as the input have it.
    pub fn definition(&self, id: ValueId) -> Result<(&'a Instruction, Value)> {
        self.scop.values[id].instruction().zip(self.table.values.get(id)).ok_or_else(|| self.unavailable(id))
    }

    /// A clone of an instruction, on the instance's operands. A terminator still has its old targets.
    pub fn copy(&mut self, instance: &Instance, id: ValueId, name: &str) -> Result<Value> {
        let (inst, original) = self.definition(id)?;
        let is_data = |operand: &Value| !matches!(operand.ty().kind(), TypeKind::Label | TypeKind::Metadata);
        let positions =
            (0..original.operand_count()).filter(|&at| original.operand(at).as_ref().is_some_and(is_data));
        let positions: Vec<usize> = positions.collect();
        if positions.len() != inst.operands.len() {
            return Err(Error::Unsupported(format!("the operands of '{}'", inst.text.trim())));
        }
        let values = inst.operands.iter().map(|operand| self.operand(instance, operand));
        let values = values.collect::<Result<Vec<_>>>()?;
        let copy = original.clone_instruction().ok_or_else(|| self.unavailable(id))?;
        positions.into_iter().zip(values).for_each(|(position, value)| copy.set_operand(position, value));
        self.builder.insert(copy, name);
        for tied_to_the_original in ["llvm.loop", "DIAssignID"] {
            copy.set_metadata(tied_to_the_original, None);
        }
        // In another order, the steps of a reduction may overflow where the input's did not.
        let reduces = self.scop.optimized
            && instance.statement.accesses.iter().any(|access| access.reduction.is_some());
        if reduces && matches!(inst.opcode, Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::Or) {
            copy.drop_poison_flags();
        }
        match instance.access_of(id) {
            Some((access, _)) if copy.accessed_type().is_some() => {
                self.annotate(copy, Some(access.array()));
                self.trace_access(copy, access);
            }
            _ if copy.may_read_memory() || copy.may_write_memory() => self.annotate(copy, None),
            _ => {}
        }
        Ok(copy)
    }
}

//! Makes the statements of the model from parts, domains and uses.

use hedra_isl::{Dim, Map, MultiAff, Set};
use hedra_llvm::ir::Value;
use hedra_scop::{Access, AccessKind, ArrayId, AssumptionKind, Body, Role, Statement, StmtId, Target};

use super::addresses::MemoryUse;
use super::affine::Translator;
use super::arrays::{Arrays, Storage};
use super::assumptions::{Assumption, Demand};
use super::flow::Node;
use super::relations::Layout;
use super::split::Part;
use super::uses::Use;
use super::{Builder, Built, Dismissed};

/// A window that is clamped in three dimensions has 27 cases. Planning it would spend the whole budget in vain.
const MAX_ACCESS_PIECES: usize = 18;

impl Builder<'_> {
    /// Adds each part that runs and accesses something, and the arrays that they access.
    pub(super) fn add_statements(&mut self, parts: Vec<Part>, uses: Vec<Vec<Use>>) -> Built<()> {
        let is_live = |(part, uses): &(Part, Vec<Use>)| {
            !self.domains[part.node].is_dead
                && (!uses.is_empty() || self.has_hidden_effects(part.node, &part.instructions))
        };
        let live: Vec<_> = parts.into_iter().zip(uses).filter(is_live).collect();
        let arrays = self.gather_arrays(live.iter().flat_map(|(_, uses)| uses))?;
        self.declare_arrays(&arrays)?;
        for (part, uses) in &live {
            let statement = self.statement(part, uses, &arrays)?;
            let id = self.mirror.scop.statements.push(statement);
            self.nodes.insert(id, part.node);
        }
        for (array, sizes) in arrays.with_rows().filter(|_| !self.input.options.tidy) {
            self.widen_rows(array, sizes)?;
        }
        let bordered =
            self.input.options.tidy.then(|| self.assume_borders_fit()).transpose()?.unwrap_or_default();
        for id in self.mirror.scop.statements.ids() {
            for position in 0..self.mirror.scop.statements[id].accesses.len() {
                if !bordered.contains(&self.mirror.scop.statements[id].accesses[position].array()) {
                    self.keep_in_bounds(id, position)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a statement calls something whose effect no access shows, such as printing or setting `errno`.
    pub(super) fn has_hidden_effects(&self, node: usize, listed: &[Value]) -> bool {
        let inner = self.flow.nodes[node].blocks.iter().skip(1).flat_map(|block| block.instructions());
        listed
            .iter()
            .copied()
            .chain(inner)
            .any(|call| self.input.scope.is_debug_call(call) || self.input.scope.only_sets_errno(call))
    }

    fn gather_arrays<'u>(&self, uses: impl Iterator<Item = &'u Use>) -> Built<Arrays> {
        let input = self.input;
        let mut arrays = Arrays::default();
        let exit = input.scope.region.exit().filter(|_| input.has_exit_phis());
        exit.iter().flat_map(|exit| exit.phis()).for_each(|phi| arrays.add_scalar(Storage::ExitPhi(phi)));
        for access in uses {
            arrays.add(input, access)?;
        }
        // Code after the SCoP needs a value even from a block that the model never runs.
        let dead = self.flow.nodes.iter().zip(&self.domains).filter(|(_, domain)| domain.is_dead);
        let values = dead.flat_map(|(node, _)| &node.blocks).flat_map(|block| block.instructions());
        for value in values.filter(|&value| input.escapes(value) && !input.must_hoist(value)) {
            arrays.add_scalar(Storage::Value(value));
        }
        Ok(arrays)
    }

    fn statement(&mut self, part: &Part, uses: &[Use], arrays: &Arrays) -> Built<Statement> {
        let node = &self.flow.nodes[part.node];
        let mut accesses = Vec::new();
        for access in uses {
            let array = arrays.id(Storage::of(self.input, access)).ok_or(Dismissed::NotAffine)?;
            accesses.push(self.access(part, access, array)?);
        }
        let domain = self.domains[part.node].points.set_tuple_name(&part.name);
        Ok(Statement {
            name: part.name.clone(),
            counters: MultiAff::identity(&domain.space()).reset_tuple_id(Dim::Out),
            domain,
            loops: node.loops.iter().map(|&around| self.mirror.repeated(around)).collect(),
            body: self.body(node)?,
            instructions: part
                .instructions
                .iter()
                .map(|&instruction| self.mirror.value(instruction))
                .collect(),
            accesses,
            lanes: None,
        })
    }

    fn body(&mut self, node: &Node) -> Built<Body> {
        let Some(region) = node.region else { return Ok(Body::Block(self.mirror.block(node.entry))) };
        Ok(Body::Region {
            blocks: node.blocks.iter().map(|&block| self.mirror.block(block)).collect(),
            exit: self.mirror.block(region.exit().ok_or(Dismissed::NotAffine)?),
            cyclic: self.input.detection.boxed_loops.iter().any(|&boxed| region.contains_loop(boxed)),
        })
    }

    fn access(&mut self, part: &Part, access: &Use, array: ArrayId) -> Built<Access> {
        let (kind, role) = self.role(access)?;
        let (relation, affine) = match access {
            Use::Memory(instruction, memory) => {
                (self.elements(part, *instruction, memory, array)?, memory.address.form.is_affine())
            }
            _ => (Map::universe(&self.domains[part.node].points.space().from_domain()), true),
        };
        let relation = relation.set_tuple_name(Dim::In, &part.name);
        let relation = relation.set_tuple_name(Dim::Out, &self.mirror.scop.arrays[array].name);
        let original = Some(Target { array, relation });
        Ok(Access {
            kind,
            role,
            ty: self.mirror.ty(access.ty()),
            original,
            changed: None,
            affine,
            reduction: None,
        })
    }

    fn role(&mut self, access: &Use) -> Built<(AccessKind, Role)> {
        let mirror = &mut self.mirror;
        Ok(match *access {
            Use::Memory(instruction, ref memory) => {
                (memory.kind, Role::Instruction(mirror.value(instruction)))
            }
            Use::ReadValue(value) | Use::ReadPhi(value) => {
                (AccessKind::Read, Role::Defines(mirror.value(value)))
            }
            Use::WriteValue(value) => {
                let block = value.block().ok_or(Dismissed::NotAffine)?;
                (AccessKind::MustWrite, Role::Stores(mirror.operand(value, block)?))
            }
            Use::WritePhi(phi, ref incoming) => {
                let values = incoming
                    .iter()
                    .map(|&(from, value)| Ok((mirror.block(from), mirror.operand(value, from)?)));
                let values = values.collect::<Built<_>>()?;
                (AccessKind::MustWrite, Role::Incoming { phi: mirror.value(phi), values })
            }
        })
    }

    /// The relation of an access to memory. Notes what it assumes.
    fn elements(
        &mut self,
        part: &Part,
        instruction: Value,
        memory: &MemoryUse,
        array: ArrayId,
    ) -> Built<Map> {
        let (input, scop) = (self.input, &self.mirror.scop);
        let domain = self.domains[part.node].points.clone();
        let layout = Layout::of(scop, array);

        let at = instruction.block().and_then(|block| input.analyses.loop_of(block));
        let mut translator =
            Translator::new(input, &mut self.parameters, &self.flow.nodes[part.node].loops, at);
        let exact = layout.relation(&mut translator, &memory.address.form, input.size_of(memory.ty))?;
        let mut suspect = Set::empty(&domain.space().params());
        for doubt in translator.doubts {
            if let Some(assumption) = doubt.ruled_out(&domain, &self.parameters.bounds, Some(instruction))? {
                suspect = suspect.union(&assumption.violated());
                self.assumptions.push(assumption);
            }
        }
        let relation = exact.gist_domain(&domain);
        if input.options.tidy && relation.n_basic_map()? > MAX_ACCESS_PIECES {
            return Err(Dismissed::Complexity);
        }
        self.addresses.insert(instruction, (exact, suspect));
        Ok(relation)
    }

    /// Distinct subscripts name distinct elements only while all but the first stay within their extents.
    fn keep_in_bounds(&mut self, id: StmtId, position: usize) -> Built<()> {
        let (options, scop) = (self.input.options, &self.mirror.scop);
        let (statement, access) = (&scop.statements[id], &scop.statements[id].accesses[position]);
        let (Role::Instruction(instruction), true) =
            (&access.role, access.affine && scop.arrays[access.array()].extents.iter().any(Option::is_some))
        else {
            return Ok(());
        };
        let layout = Layout::of(scop, access.array());
        let unnamed = access.relation().reset_tuple_id(Dim::Out);
        if layout.out_of_bounds(&unnamed, &statement.domain).is_empty()? {
            return Ok(());
        }
        let folded = layout.folded(&unnamed, &statement.domain, options.precise_folding)?;
        let mut inside = layout.out_of_bounds(&folded, &statement.domain).remove_divs().complement();
        if !options.precise_inbounds {
            inside = inside.gist_params(&statement.domain.params());
        }
        if !options.ignore_inbounds {
            let origin = self.mirror.table.values.get(*instruction);
            self.assumptions.push(Assumption::new(AssumptionKind::Inbounds, Demand::Within(inside), origin));
        }
        let target = Target {
            array: access.array(),
            relation: folded.set_tuple_name(Dim::Out, &scop.arrays[access.array()].name),
        };
        self.mirror.scop.statements[id].accesses[position].original = Some(target);
        Ok(())
    }
}

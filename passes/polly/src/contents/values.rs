//! Names for the values that a run computes. Equal names mean equal bits; the reverse need not hold.
//!
//! An instruction's value is named by the instruction and the iterations of the loops around it.

use hedra_isl::{Dim, Map, MultiAff, Result, UnionMap};
use hedra_scop::{
    Access, AccessKind, ArrayKind, Expr, LoopId, Opcode, Operand, Scop, Statement, StmtId, ValueId, ValueKind,
};

use super::{Contents, Events, Site};
use crate::order::{access_instruction, carried, defining_read, is_ordered, repeats_instructions};

impl Contents<'_> {
    /// From a statement's instances to the value that `operand` has in them.
    pub fn value(&self, id: StmtId, operand: &Operand) -> Result<Map> {
        let statement = &self.scop.statements[id];
        let value = &self.scop.values[operand.value];
        let name = format!("{:?}", operand.value);
        let by_counters = match (&operand.computed, &value.kind) {
            (Some(expr), _) => by_counters(statement, &format!("{expr:?}"), &changing_loops(statement, expr)),
            (_, ValueKind::Constant) if is_zero(&value.name) => {
                by_counters(statement, &zero(self.scop.types[value.ty].bytes), &[])
            }
            _ if is_invariant(self.scop, operand.value) => by_counters(statement, &name, &[]),
            (_, ValueKind::Instruction(instruction)) => {
                by_counters(statement, &name, &loops_down_to(self.scop, instruction.scope))
            }
            _ => None,
        };
        if let Some(named) = by_counters {
            return Ok(named);
        }
        // The value is used after a loop that defines it, so only dataflow analysis can tell which iteration's is
        // meant.
        if let Some((source, instances)) = self.source_of(id, operand.value)? {
            return Ok(instances.apply_range(&self.value(source, operand)?));
        }
        Ok(statement.domain.identity().set_tuple_name(Dim::Out, &format!("{name} in {}", statement.name)))
    }

    /// Where a statement gets `value` through its scalar: the statement that computes it, and the
    /// instance that each instance gets it from.
    pub fn source_of(&self, statement: StmtId, value: ValueId) -> Result<Option<(StmtId, Map)>> {
        let Some(access) = defining_read(&self.scop.statements[statement], value) else { return Ok(None) };
        let site = Site { statement, access };
        let history = self.history(site.access(self.scop).array())?;
        let (Some(read), [write]) = (history.events_at(site), &history.writes().collect::<Vec<_>>()[..])
        else {
            return Ok(None);
        };
        let source = write.site.statement;
        let computes_it = carried(self.scop, write.site.access(self.scop)) == Some(value.into())
            && !self.is_passed_on(source, value);
        let is_total =
            || history.reads_of_initial_values(read).intersect_params(&self.scop.contexts.known).is_empty();
        Ok((source != statement && computes_it && is_total()?).then(|| (source, history.flow(read, write))))
    }

    /// Whether the statement only gets `value` from elsewhere. A phi is computed by its own read.
    fn is_passed_on(&self, id: StmtId, value: ValueId) -> bool {
        let statement = &self.scop.statements[id];
        defining_read(statement, value).is_some() && !statement.instructions.contains(&value)
    }

    /// From events to the value that fills their element, where that is known.
    pub fn value_of_events(&self, events: &Events) -> Result<Option<Map>> {
        let statement = &self.scop.statements[events.site.statement];
        let access = events.site.access(self.scop);
        if !access.affine || access.kind == AccessKind::MayWrite || !is_undisturbed(statement, access) {
            return Ok(None);
        }
        let element_bytes = self.scop.types[self.scop.arrays[access.array()].element].bytes;
        let value = match carried(self.scop, access) {
            Some(operand) if events.is_single && self.scop.types[access.ty].bytes == element_bytes => {
                Some(self.value(events.site.statement, &operand)?)
            }
            None if clears_memory(self.scop, access) => by_counters(statement, &zero(element_bytes), &[]),
            _ => None,
        };
        Ok(value.map(|value| events.instance.apply_range(&value)))
    }

    /// From the values of phis to the values that come into them. Phis that feed each other in a
    /// cycle are left out, so that substitution ends.
    pub fn incoming_values(&self) -> Result<UnionMap> {
        let mut all = UnionMap::empty(&self.scop.ctx);
        for (id, array) in self.scop.arrays.iter() {
            let ArrayKind::Phi(phi) = array.kind else { continue };
            if feeds_itself(self.scop, phi) {
                continue;
            }
            let history = self.history(id)?;
            for (read, write) in
                history.reads().flat_map(|read| history.writes().map(move |write| (read, write)))
            {
                let Some(incoming) = self.value_of_events(write)? else { continue };
                let phi = self.value(read.site.statement, &phi.into())?;
                let flow = history.flow(read, write).apply_range(&write.instance.reverse());
                all = all.add_map(&flow.apply_domain(&phi).apply_range(&incoming));
            }
        }
        Ok(all)
    }
}

/// Whether the value is the same throughout the SCoP, and available in every statement.
pub(crate) fn is_invariant(scop: &Scop, value: ValueId) -> bool {
    matches!(scop.values[value].kind, ValueKind::Constant | ValueKind::Outside)
        || scop.invariant_loads.iter().any(|hoisted| hoisted.loads.contains(&value))
}

/// The loops whose counters `expr` needs in the statement, but for those around the whole SCoP.
pub(crate) fn changing_loops(statement: &Statement, expr: &Expr) -> Vec<LoopId> {
    let mut loops = expr.loops();
    loops.retain(|id| statement.loops.contains(id) || repeats_instructions(statement));
    loops
}

/// The value `name` at the current iterations of `loops`, if they are all around the statement.
fn by_counters(statement: &Statement, name: &str, loops: &[LoopId]) -> Option<Map> {
    let counter = |wanted| Some(statement.counters.at(statement.loops.iter().position(|id| id == wanted)?));
    let counters: Vec<_> = loops.iter().map(counter).collect::<Option<_>>()?;
    let function = MultiAff::from_affs(&statement.counters.space().domain(), &counters);
    Some(function.as_map().set_tuple_name(Dim::Out, name).intersect_domain(&statement.domain))
}

fn loops_down_to(scop: &Scop, innermost: Option<LoopId>) -> Vec<LoopId> {
    let mut loops: Vec<_> = std::iter::successors(innermost, |&id| scop.loops[id].parent).collect();
    loops.reverse();
    loops
}

/// Whether an access shows what its element holds. One inside a region's branches does so only if no write inside those
/// branches goes to the same array, since their order is unknown.
fn is_undisturbed(statement: &Statement, access: &Access) -> bool {
    let disturbs =
        |other: &Access| other.is_write() && other.array() == access.array() && !is_ordered(statement, other);
    is_ordered(statement, access) || !statement.accesses.iter().any(disturbs)
}

fn zero(bytes: u64) -> String {
    format!("zero of {bytes} bytes")
}

fn is_zero(constant: &str) -> bool {
    matches!(constant, "0" | "0.000000e+00" | "null")
}

fn clears_memory(scop: &Scop, access: &Access) -> bool {
    let Some(call) = access_instruction(access).and_then(|id| scop.values[id].instruction()) else {
        return false;
    };
    matches!(&call.opcode, Opcode::Intrinsic(name) if name == "memset")
        && call.operands.get(1).is_some_and(|byte| is_zero(&scop.values[byte.value].name))
}

fn feeds_itself(scop: &Scop, phi: ValueId) -> bool {
    let mut reached = Vec::new();
    let mut open = vec![phi];
    while let Some(value) = open.pop() {
        let as_phi = scop.values[value].instruction().filter(|instruction| instruction.opcode == Opcode::Phi);
        for operand in as_phi.iter().flat_map(|instruction| &instruction.operands) {
            if !reached.contains(&operand.value) {
                reached.push(operand.value);
                open.push(operand.value);
            }
        }
    }
    reached.contains(&phi)
}

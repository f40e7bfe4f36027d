//! What one instance of a statement does, and how many instances there typically are.

use std::collections::BTreeMap;

use hedra_isl::{BasicSet, Dim, Result, Set, Val};
use hedra_scop::{
    Access, ArrayId, Body, Instruction, LaneForm, Opcode, Role, Scop, Statement, StmtId, Type, TypeKind,
    ValueId,
};

use super::linear::{as_function, coefficients};
use super::machine::Machine;

pub(super) type Profiles = BTreeMap<StmtId, Profile>;

#[derive(Debug)]
pub(super) struct Profile {
    /// The typical range of each coordinate.
    pub extents: Vec<f64>,
    /// The domain at typical sizes.
    pub typical_instances: Set,
    /// The coefficients of the coordinates in the domain's equalities, and in its inequalities.
    pub equalities: Vec<Vec<i64>>,
    pub bounds: Vec<Vec<i64>>,
    pub references: Vec<Reference>,
    /// The cycles for which it keeps the arithmetic units busy.
    pub busy: f64,
    pub operations: usize,
    /// The cycles from reading an array that it writes until it can write it.
    pub latency: f64,
    /// The size of its largest value.
    pub widest: usize,
    /// The part of `busy` that each lane of a vector takes for itself.
    pub busy_in_each_lane: f64,
    /// It can be a register tile with columns, and one without.
    pub has_columns: bool,
    pub has_rows_alone: bool,
    /// LLVM could vectorize it: each of its operations has a vector form, and its branches can become masks.
    pub vectorizable: bool,
    /// It does something that its accesses do not show.
    pub has_side_effects: bool,
}

#[derive(Debug)]
pub(super) struct Reference {
    pub array: ArrayId,
    pub is_write: bool,
    pub bytes: usize,
    /// Each instance touches the one whole element that `subscripts` gives; else they are a guess.
    pub is_exact: bool,
    /// It lies behind a branch.
    pub may_be_skipped: bool,
    pub subscripts: Vec<Subscript>,
}

/// The coefficients of the coordinates, and the constant.
type Subscript = (Vec<i64>, i64);

const DIVISION_BUSY: f64 = 5.0;
const DIVISION_LATENCY: f64 = 14.0;
const CALL_CYCLES: f64 = 20.0;

/// Sizes are unknown, so they are taken to be such that the largest array has this many elements:
/// more than any cache holds, since that is when the order of loops matters.
const TYPICAL_ELEMENTS: f64 = 4e6;
const TYPICAL_WINDOW: f64 = 7.0;
const TYPICAL_LONGEST_LOOP_OF_A_NEST: f64 = 1500.0;

pub(super) fn profiles(scop: &Scop, machine: &Machine) -> Result<Profiles> {
    let rank = scop.largest_rank().max(1);
    let size = TYPICAL_ELEMENTS.powf(1.0 / rank as f64);
    let size = if rank > 1 { size.min(TYPICAL_LONGEST_LOOP_OF_A_NEST) } else { size };
    scop.statements
        .iter()
        .map(|(id, statement)| Ok((id, Profile::new(scop, statement, machine, size.round())?)))
        .collect()
}

impl Profile {
    fn new(scop: &Scop, statement: &Statement, machine: &Machine, size: f64) -> Result<Self> {
        let dims = statement.domain.dim(Dim::Set)?;
        let typical_instances = at_size(&statement.domain, size)?;
        let hull = statement.domain.remove_divs().unshifted_simple_hull();
        let is_acyclic = !matches!(statement.body, Body::Region { cyclic: true, .. });
        let mut profile = Self {
            extents: extents(&typical_instances, size)?,
            typical_instances,
            equalities: rows(&statement.domain.affine_hull().remove_divs())?,
            bounds: rows(&hull)?,
            references: Vec::new(),
            busy: 0.0,
            operations: 0,
            latency: 0.0,
            widest: 1,
            busy_in_each_lane: 0.0,
            has_columns: is_acyclic,
            has_rows_alone: !statement.is_region(),
            vectorizable: is_acyclic,
            has_side_effects: false,
        };
        for access in &statement.accesses {
            let subscripts = subscripts(scop, statement, access)?;
            let scattered = || vec![(vec![1; dims], 0); scop.arrays[access.array()].extents.len()];
            let bytes = scop.types[access.ty].bytes as usize;
            profile.note_vector(&scop.types[access.ty]);
            profile.references.push(Reference {
                array: access.array(),
                is_write: access.is_write(),
                bytes,
                is_exact: subscripts.is_some(),
                may_be_skipped: statement.may_skip(access),
                subscripts: subscripts.unwrap_or_else(scattered),
            });
        }
        profile.note_operations(scop, statement, machine);
        if statement.domain.n_basic_set()? != 1
            || !profile.references.iter().all(|reference| reference.is_exact)
        {
            profile.rule_out_tiles();
        }
        profile.shorten_windows();
        Ok(profile)
    }

    fn rule_out_tiles(&mut self) {
        (self.has_columns, self.has_rows_alone) = (false, false);
    }

    /// Notes a type of which it needs vectors.
    fn note_vector(&mut self, ty: &Type) {
        self.widest = self.widest.max(ty.bytes as usize);
        self.has_columns &= ty.fits_lanes();
        self.vectorizable &= ty.fits_lanes();
    }

    fn note_operations(&mut self, scop: &Scop, statement: &Statement, machine: &Machine) {
        let is_written =
            |array| statement.accesses.iter().any(|other| other.is_write() && other.array() == array);
        let mut ready: BTreeMap<ValueId, f64> = BTreeMap::new();
        for access in
            statement.accesses.iter().filter(|access| access.is_read() && is_written(access.array()))
        {
            if let Role::Instruction(value) | Role::Defines(value) = access.role {
                ready.insert(value, 0.0);
            }
        }
        for id in &executed(scop, statement) {
            let Some(instruction) = scop.values[*id].instruction() else { continue };
            let ty = &scop.types[scop.values[*id].ty];
            match instruction.opcode {
                Opcode::Phi => self.note_vector(ty),
                Opcode::Terminator => self.has_columns &= instruction.operands.len() < 2,
                Opcode::Load | Opcode::Store => {
                    if statement.accesses.iter().all(|access| access.role != Role::Instruction(*id)) {
                        self.rule_out_tiles();
                    }
                }
                _ => {}
            }
            let form = scop.lane_form(*id);
            let (busy, latency) = cycles(scop, instruction, form, ty.kind == TypeKind::Float, machine);
            self.busy += busy;
            self.operations += usize::from(busy > 0.0);
            self.has_side_effects |= instruction.has_side_effects && instruction.opcode == Opcode::Call;
            self.vectorizable &= form == LaneForm::Vector;
            if form == LaneForm::OneByOne {
                self.busy_in_each_lane += busy;
            } else if busy > 0.0 {
                let operands = instruction.operands.iter().map(|it| &scop.types[scop.values[it.value].ty]);
                operands.filter(|ty| ty.fits_lanes()).chain([ty]).for_each(|ty| self.note_vector(ty));
            }
            let inputs = instruction.operands.iter().filter_map(|operand| ready.get(&operand.value).copied());
            if let Some(start) = inputs.reduce(f64::max) {
                ready.insert(*id, start + latency);
                self.latency = self.latency.max(start + latency);
            }
        }
    }

    /// Of two counters in one subscript, the inner one most likely runs over a small window.
    fn shorten_windows(&mut self) {
        for (row, _) in self
            .references
            .iter()
            .filter(|reference| reference.is_exact)
            .flat_map(|reference| &reference.subscripts)
        {
            let mut counters = (0..row.len()).filter(|dim| row[*dim] != 0);
            if let (Some(_), Some(inner)) = (counters.next(), counters.next_back()) {
                let is_triangular = self
                    .bounds
                    .iter()
                    .any(|bound| bound[inner] != 0 && bound.iter().filter(|c| **c != 0).count() > 1);
                if !is_triangular {
                    self.extents[inner] = self.extents[inner].min(TYPICAL_WINDOW);
                }
            }
        }
    }

    /// The number of its loops that really run.
    pub fn depth(&self) -> usize {
        self.extents.len() - self.equalities.len().min(self.extents.len())
    }

    pub fn instances(&self) -> f64 {
        self.extents.iter().product()
    }
}

/// The instructions that a statement may run, those in the branches of a region included.
fn executed(scop: &Scop, statement: &Statement) -> Vec<ValueId> {
    let Body::Region { blocks, .. } = &statement.body else { return statement.instructions.clone() };
    let all = scop.values.iter().filter_map(|(id, value)| Some((id, value.instruction()?)));
    let inside: Vec<_> = all.filter(|(_, instruction)| blocks.contains(&instruction.block)).collect();
    let operands = || inside.iter().flat_map(|(_, instruction)| &instruction.operands);
    let is_computed_anew =
        |id: ValueId| operands().any(|operand| operand.value == id && operand.computed.is_some());
    inside.iter().map(|(id, _)| *id).filter(|id| !is_computed_anew(*id)).collect()
}

/// How long an operation occupies its kind of unit, and its latency.
fn cycles(
    scop: &Scop,
    instruction: &Instruction,
    form: LaneForm,
    float: bool,
    machine: &Machine,
) -> (f64, f64) {
    let arithmetic = (1.0 / machine.fma_ports, machine.fma_latency);
    let root = (2.0 * DIVISION_BUSY, 1.5 * DIVISION_LATENCY);
    let callee = instruction.operands.last().map_or("", |callee| &scop.values[callee.value].name);
    match &instruction.opcode {
        Opcode::Load | Opcode::Store | Opcode::Phi | Opcode::Terminator => (0.0, 0.0),
        Opcode::FNeg | Opcode::Freeze | Opcode::Other => (0.0, 0.0),
        Opcode::FDiv | Opcode::Div => (DIVISION_BUSY, DIVISION_LATENCY),
        Opcode::Intrinsic(name) if name == "sqrt" => root,
        Opcode::Intrinsic(name) if name == "fmuladd" && !machine.has_fma => {
            (2.0 * arithmetic.0, arithmetic.1)
        }
        Opcode::Call if form == LaneForm::CheckedRoot => root,
        // A complex multiplication calls the compiler's library only for infinities and NaNs.
        Opcode::Call if matches!(callee, "@__mulsc3" | "@__muldc3") => (0.0, 0.0),
        Opcode::Call => (CALL_CYCLES, CALL_CYCLES),
        Opcode::Mul => arithmetic,
        _ if float => arithmetic,
        _ => (1.0 / 3.0, 1.0),
    }
}

/// `None` unless every instance touches one whole element, given by an affine function.
fn subscripts(scop: &Scop, statement: &Statement, access: &Access) -> Result<Option<Vec<Subscript>>> {
    let array = &scop.arrays[access.array()];
    let is_plain = match &access.role {
        Role::Instruction(id) => {
            scop.values[*id].instruction().is_some_and(|i| matches!(i.opcode, Opcode::Load | Opcode::Store))
        }
        _ => true,
    };
    let whole = access.affine
        && is_plain
        && !array.is_scalar()
        && scop.types[access.ty].bytes == scop.types[array.element].bytes;
    if !whole || !statement.domain.is_subset(&access.relation().domain())? {
        return Ok(None);
    }
    let Some(function) = as_function(access.relation())? else { return Ok(None) };
    Ok(function.affs()?.iter().map(|aff| Some((coefficients(aff)?, aff.constant().to_i64()?))).collect())
}

fn rows(polyhedron: &BasicSet) -> Result<Vec<Vec<i64>>> {
    let all = polyhedron.constraints()?.into_iter().filter_map(|constraint| coefficients(&constraint.aff()));
    Ok(all.filter(|row| row.iter().any(|coefficient| *coefficient != 0)).collect())
}

/// The domain with all parameters at `size`, unless it is then empty.
fn at_size(domain: &Set, size: f64) -> Result<Set> {
    let value = Val::int(domain.ctx(), size as i64);
    let typical =
        (0..domain.dim(Dim::Param)?).fold(domain.clone(), |set, dim| set.fix_val(Dim::Param, dim, &value));
    Ok(if typical.is_empty()? { domain } else { &typical }.remove_divs())
}

fn extents(measured: &Set, size: f64) -> Result<Vec<f64>> {
    let extent = |dim| {
        // A coordinate that the outer ones fix has one value at a time.
        let outer_to_own = hedra_isl::Map::from_range(&measured.project_out(
            Dim::Set,
            dim + 1,
            measured.dim(Dim::Set)? - dim - 1,
        ));
        if outer_to_own.move_dims(Dim::In, 0, Dim::Out, 0, dim).is_single_valued()? {
            return Ok(1.0);
        }
        let range = measured.dim_max_val(dim).sub(&measured.dim_min_val(dim)).to_i64();
        Ok(range.map_or(size, |range| (range as f64 + 1.0).min(TYPICAL_ELEMENTS)))
    };
    (0..measured.dim(Dim::Set)?).map(extent).collect()
}

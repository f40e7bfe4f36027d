//! What one instance of a statement does, and how many instances there typically are.

use std::collections::BTreeMap;

use hedra_isl::{BasicSet, Dim, Result, Set, Val};
use hedra_scop::{Access, ArrayId, Body, Opcode, Role, Scop, Statement, StmtId, TypeKind, ValueId};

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
    /// It can be a register tile at all.
    pub replicable: bool,
    /// Each of its operations has a vector form, and its branches can become masks.
    pub vectorizable: bool,
    /// Its operations do no harm in lanes that should not run.
    pub speculatable: bool,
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
    pub subscripts: Vec<Subscript>,
}

/// The coefficients of the coordinates, and the constant.
type Subscript = (Vec<i64>, i64);

/// The intrinsics whose vector forms give the same bits.
const VECTOR_INTRINSICS: &[&str] = &[
    "fmuladd", "fma", "fabs", "sqrt", "copysign", "floor", "ceil", "trunc", "minimum", "maximum", "smin",
    "smax", "umin", "umax", "abs", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat",
];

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
            replicable: !statement.is_region() && statement.domain.n_basic_set()? == 1,
            vectorizable: !matches!(statement.body, Body::Region { cyclic: true, .. }),
            speculatable: true,
            has_side_effects: false,
        };
        for access in &statement.accesses {
            let subscripts = subscripts(scop, statement, access)?;
            profile.replicable &= subscripts.is_some();
            let scattered = || vec![(vec![1; dims], 0); scop.arrays[access.array()].extents.len()];
            let bytes = scop.types[access.ty].bytes as usize;
            profile.note_type(scop, access.ty);
            profile.references.push(Reference {
                array: access.array(),
                is_write: access.is_write(),
                bytes,
                is_exact: subscripts.is_some(),
                subscripts: subscripts.unwrap_or_else(scattered),
            });
        }
        profile.note_operations(scop, statement, machine);
        profile.shorten_windows();
        Ok(profile)
    }

    fn note_type(&mut self, scop: &Scop, ty: hedra_scop::TypeId) {
        let ty = &scop.types[ty];
        self.widest = self.widest.max(ty.bytes as usize);
        let packed = ty.bits == 1 || (ty.bits == 8 * ty.bytes && ty.bytes.is_power_of_two() && ty.bytes <= 8);
        self.vectorizable &= matches!(ty.kind, TypeKind::Integer | TypeKind::Float) && packed;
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
            if matches!(instruction.opcode, Opcode::Load | Opcode::Store | Opcode::Phi) {
                let modelled = statement.accesses.iter().any(|access| access.role == Role::Instruction(*id));
                self.replicable &= modelled || instruction.opcode == Opcode::Phi;
                continue;
            }
            let ty = scop.values[*id].ty;
            let (busy, latency) =
                cycles(&instruction.opcode, scop.types[ty].kind == TypeKind::Float, machine);
            // A call in a branch is most likely a slow path, as in a complex multiplication.
            let is_rare = instruction.opcode == Opcode::Call && !statement.instructions.contains(id);
            self.busy += if is_rare { 0.0 } else { busy };
            self.operations += usize::from(busy > 0.0);
            self.speculatable &= instruction.speculatable;
            self.has_side_effects |= instruction.has_side_effects && instruction.opcode == Opcode::Call;
            self.vectorizable &= has_vector_form(&instruction.opcode);
            self.note_type(scop, ty);
            let is_call = matches!(instruction.opcode, Opcode::Call | Opcode::Intrinsic(_));
            for operand in
                &instruction.operands[..instruction.operands.len().saturating_sub(usize::from(is_call))]
            {
                self.note_type(scop, scop.values[operand.value].ty);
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
    let runs = inside
        .iter()
        .filter(|(id, instruction)| instruction.opcode != Opcode::Terminator && !is_computed_anew(*id));
    runs.map(|(id, _)| *id).collect()
}

/// How long an operation occupies its kind of unit, and its latency.
fn cycles(opcode: &Opcode, float: bool, machine: &Machine) -> (f64, f64) {
    let arithmetic = (1.0 / machine.fma_ports, machine.fma_latency);
    match opcode {
        Opcode::FNeg | Opcode::Freeze => (0.0, 0.0),
        Opcode::FDiv | Opcode::Div => (DIVISION_BUSY, DIVISION_LATENCY),
        Opcode::Intrinsic(name) if name == "sqrt" => (2.0 * DIVISION_BUSY, 1.5 * DIVISION_LATENCY),
        Opcode::Intrinsic(name) if name == "fmuladd" && !machine.has_fma => {
            (2.0 * arithmetic.0, arithmetic.1)
        }
        Opcode::Call => (CALL_CYCLES, CALL_CYCLES),
        Opcode::Mul => arithmetic,
        _ if float => arithmetic,
        _ => (1.0 / 3.0, 1.0),
    }
}

fn has_vector_form(opcode: &Opcode) -> bool {
    match opcode {
        Opcode::Intrinsic(name) => VECTOR_INTRINSICS.contains(&name.as_str()),
        Opcode::Address | Opcode::Call | Opcode::Terminator | Opcode::Other | Opcode::Div => false,
        _ => true,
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

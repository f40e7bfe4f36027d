//! What one instance of a statement does, and how many instances there typically are.

use std::collections::BTreeMap;

use hedra_isl::{BasicSet, Dim, Result};
use hedra_scop::{
    Access, Array, ArrayId, ArrayKind, Body, Extent, LEAST_MASKED_BYTES, LaneForm, Opcode, Role, Scop,
    Statement, StmtId, Type, TypeKind, ValueId,
};

use crate::chain::Chain;
use crate::linear::{as_function, coefficients, only_counter};
use crate::machine::Machine;
use crate::operations::{
    CALL_CYCLES, DIVISION_BUSY, chooses, cycles, executed, fused_products, has_vector_callee,
};
use crate::sizes::{Measure, Sizes};
use crate::uniform::{UniformSet, uniform_sets};

pub(crate) type Profiles = BTreeMap<StmtId, Profile>;

#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub typical: Measure,
    /// The coefficients of the coordinates in the domain's equalities, and in its inequalities.
    pub equalities: Vec<Vec<i64>>,
    pub bounds: Vec<Vec<i64>>,
    /// What its domain asks of the parameters alone, as text.
    pub condition: String,
    pub references: Vec<Reference>,
    pub uniform_sets: Vec<UniformSet>,
    /// The cycles for which it keeps the arithmetic units busy.
    pub busy: f64,
    pub operations: usize,
    /// The operations that choose between two integers.
    pub choices: usize,
    /// Its loads from small tables, which no access stands for.
    pub lookups: usize,
    /// The cycles from reading an array that it writes until it can write it.
    pub latency: f64,
    /// The same if no sum is reordered. LLVM moves a term to the end only if it sees that the term comes late.
    pub latency_in_order: f64,
    /// The size of its largest value.
    pub widest: usize,
    /// The parts of `busy` that divisions and roots take, and calls.
    pub busy_dividing: f64,
    pub busy_calling: f64,
    /// The part of `busy` that each lane of a vector takes for itself.
    pub busy_in_each_lane: f64,
    /// The part of `busy` that divisions, roots and calls behind branches take.
    pub busy_behind_branches: f64,
    /// It can be a register tile with columns, and one without.
    pub has_columns: bool,
    pub has_rows_alone: bool,
    /// LLVM could vectorize it: each of its operations has a vector form, and its branches can become masks.
    pub vectorizable: bool,
    /// It updates one element, in an order that does not matter.
    pub is_reduction: bool,
    /// It is the border that remains after index-set splitting has taken out the interior.
    pub is_border: bool,
    /// How many of its accesses the source clamps or wraps along the innermost loop.
    pub clamped: usize,
    /// Its bounds or subscripts have quotients or remainders.
    pub rounds: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Reference {
    pub array: ArrayId,
    pub is_write: bool,
    pub bytes: usize,
    /// Each instance touches the one whole element that `subscripts` gives; else they are a guess.
    pub is_exact: bool,
    /// It lies behind a branch.
    pub may_be_skipped: bool,
    pub subscripts: Vec<Subscript>,
    /// For each subscript, a power of two that is known to divide the bytes from one of its values to the next.
    pub alignments: Vec<f64>,
}

impl Reference {
    pub fn moves(&self, dim: usize) -> bool {
        self.subscripts.iter().any(|(row, _)| row.get(dim).is_some_and(|it| *it != 0))
    }
}

/// The coefficients of the coordinates, and the constant.
type Subscript = (Vec<i64>, i64);

/// As a share of the instances of its interior.
const LARGEST_BORDER: f64 = 0.25;

pub(crate) fn profiles(scop: &Scop, machine: &Machine, known: &[(String, i64)]) -> Result<Profiles> {
    let sizes = Sizes::of(scop, known)?;
    let each = scop.statements.iter().map(|(id, it)| Ok((id, Profile::new(scop, it, machine, &sizes)?)));
    let mut profiles = each.collect::<Result<Profiles>>()?;
    let instances: Vec<_> = scop.statements.values().zip(profiles.values().map(Profile::instances)).collect();
    for (profile, (statement, own)) in profiles.values_mut().zip(&instances) {
        let mut siblings =
            instances.iter().filter(|(it, _)| it.body == statement.body && it.body != Body::Added);
        profile.is_border = siblings.any(|(_, interior)| *own < LARGEST_BORDER * interior);
    }
    Ok(profiles)
}

impl Profile {
    fn new(scop: &Scop, statement: &Statement, machine: &Machine, sizes: &Sizes) -> Result<Self> {
        let dims = statement.domain.dim(Dim::Set)?;
        let is_acyclic = !matches!(statement.body, Body::Region { cyclic: true, .. });
        let mut profile = Self {
            typical: sizes.measure(statement)?,
            equalities: rows(&statement.domain.affine_hull().remove_divs())?,
            bounds: rows(&statement.domain.remove_divs().unshifted_simple_hull())?,
            condition: statement
                .domain
                .drop_constraints_involving_dims(Dim::Set, 0, dims)
                .params()
                .to_string(),
            references: Vec::new(),
            uniform_sets: Vec::new(),
            busy: 0.0,
            operations: 0,
            choices: 0,
            lookups: 0,
            latency: 0.0,
            latency_in_order: 0.0,
            widest: 1,
            busy_dividing: 0.0,
            busy_calling: 0.0,
            busy_in_each_lane: 0.0,
            busy_behind_branches: 0.0,
            has_columns: is_acyclic,
            has_rows_alone: !statement.is_region(),
            vectorizable: is_acyclic
                && !statement.loops.last().is_some_and(|id| scop.loops[*id].had_gathers()),
            is_reduction: statement.accesses.iter().any(|access| access.reduction.is_some()),
            is_border: false,
            clamped: clamped_accesses(statement)?,
            rounds: rounds(statement)?,
        };
        for access in &statement.accesses {
            let subscripts = subscripts(scop, statement, access)?;
            let scattered = || vec![(vec![1; dims], 0); scop.arrays[access.array()].extents.len()];
            let bytes = scop.types[access.ty].bytes as usize;
            profile.note_vector(&scop.types[access.ty]);
            // No processor masks such loads. LLVM sinks one that was moved before its branch back behind it.
            if access.is_read() && (bytes as u64) < LEAST_MASKED_BYTES {
                let was_moved = matches!(access.role, Role::Defines(id) if is_load(scop, id));
                let is_in_program = matches!(scop.arrays[access.array()].kind, ArrayKind::Memory(_));
                profile.vectorizable &= !(statement.may_skip(access) || (was_moved && is_in_program));
                profile.has_columns &= !statement.may_skip(access) || is_also_sure(statement, access)?;
            }
            profile.references.push(Reference {
                array: access.array(),
                is_write: access.is_write(),
                bytes,
                is_exact: subscripts.is_some(),
                may_be_skipped: statement.may_skip(access),
                subscripts: subscripts.unwrap_or_else(scattered),
                alignments: alignments(&scop.arrays[access.array()], bytes),
            });
        }
        profile.uniform_sets = uniform_sets(&profile.references);
        profile.note_operations(scop, statement, machine);
        let is_float = |id: &ValueId| scop.types[scop.values[*id].ty].kind == TypeKind::Float;
        if !machine.allows.float_vectors && executed(scop, statement).iter().any(is_float) {
            (profile.has_columns, profile.vectorizable) = (false, false);
        }
        if statement.domain.n_basic_set()? != 1
            || !profile.references.iter().all(|reference| reference.is_exact)
        {
            profile.rule_out_tiles();
        }
        Ok(profile)
    }

    /// Whether results share their operands along two loops, as in a product, so that packing keeps the units busy.
    /// A window does not count: wide loads from it would nearly all span two cache lines.
    pub fn shares_operands(&self) -> bool {
        let dims = || 0..self.typical.extents.len();
        let operands = || self.references.iter().filter(|it| !it.is_write && dims().any(|dim| it.moves(dim)));
        let is_shared = |dim: &usize| self.has_results_along(*dim) && operands().any(|it| !it.moves(*dim));
        let slides = |(row, _): &Subscript| row.iter().filter(|it| **it != 0).count() > 1;
        dims().filter(is_shared).count() >= 2 && !operands().flat_map(|it| &it.subscripts).any(slides)
    }

    /// Whether it is an operand that every result uses in the same way, as the weights of a filter are.
    pub fn is_shared_by_all_results(&self, reference: &Reference) -> bool {
        !reference.is_write
            && (0..self.typical.extents.len())
                .all(|dim| !(self.has_results_along(dim) && reference.moves(dim)))
    }

    /// Whether the loop with these coefficients has bounds of its own, and moves each reference to a neighbour at most.
    pub fn streams_along(&self, row: &[i64]) -> bool {
        only_counter(row).is_some_and(|counter| {
            let mut bounds = self.bounds.iter().chain(&self.equalities);
            let is_near = |reference: &Reference| {
                let mut steps = reference.subscripts.iter().rev().map(|(row, _)| row[counter]);
                steps.next().is_some_and(|last| last.abs() <= 1) && steps.all(|step| step == 0)
            };
            self.vectorizable
                && bounds.all(|bound| bound[counter] == 0 || only_counter(bound).is_some())
                && self.references.iter().all(is_near)
        })
    }

    fn has_results_along(&self, dim: usize) -> bool {
        self.references.iter().any(|it| it.is_write && it.moves(dim))
    }

    fn rule_out_tiles(&mut self) {
        (self.has_columns, self.has_rows_alone) = (false, false);
    }

    /// Notes a type of which it needs vectors.
    fn note_vector(&mut self, ty: &Type) {
        self.widest = self.widest.max(ty.bytes as usize);
        self.has_columns &= ty.fits_lanes();
        // There are too few registers for rows of extended precision.
        self.has_rows_alone &= ty.fits_lanes() || ty.kind != TypeKind::Float;
        self.vectorizable &= ty.fits_lanes();
    }

    fn note_operations(&mut self, scop: &Scop, statement: &Statement, machine: &Machine) {
        let (code, mut latencies) = (executed(scop, statement), Vec::new());
        let fused = fused_products(scop, &code, machine);
        for id in &code {
            let Some(instruction) = scop.values[*id].instruction() else { continue };
            let ty = &scop.types[scop.values[*id].ty];
            let roles = [Role::Instruction(*id), Role::Defines(*id)];
            let is_modelled = statement.accesses.iter().any(|access| roles.contains(&access.role));
            match &instruction.opcode {
                Opcode::Phi => self.note_vector(ty),
                Opcode::Load | Opcode::Store if !is_modelled => self.rule_out_tiles(),
                opcode => self.choices += usize::from(ty.kind == TypeKind::Integer && chooses(opcode)),
            }
            let form = scop.lane_form(*id);
            let (busy, latency) = match fused.contains(id) {
                true => (0.0, 0.0),
                false => cycles(scop, instruction, form, ty, machine),
            };
            self.lookups += usize::from(matches!(instruction.opcode, Opcode::Lookup { .. }));
            self.busy += busy;
            match busy {
                CALL_CYCLES.. => self.busy_calling += busy,
                DIVISION_BUSY.. => self.busy_dividing += busy,
                _ => {}
            }
            self.operations += usize::from(busy > 0.0);
            if busy >= DIVISION_BUSY && !statement.instructions.contains(id) {
                self.busy_behind_branches += busy;
            }
            self.vectorizable &= form == LaneForm::Vector || has_vector_callee(scop, instruction, machine);
            if form == LaneForm::OneByOne {
                self.busy_in_each_lane += busy;
            } else if busy > 0.0 {
                let operands = instruction.operands.iter().map(|it| &scop.types[scop.values[it.value].ty]);
                operands.filter(|ty| ty.fits_lanes()).chain([ty]).for_each(|ty| self.note_vector(ty));
            }
            latencies.push((*id, latency));
        }
        let [reordered, in_order] =
            [true, false].map(|reorders| Chain::of(scop, statement, &latencies, reorders));
        (self.latency, self.latency_in_order) = (reordered.cycles, in_order.cycles);
        // LLVM reorders more than the normal form marks, such as a sum behind a test.
        self.is_reduction |= reordered.is_loose && self.latency > 0.0;
    }

    /// The number of its loops that really run.
    pub fn depth(&self) -> usize {
        self.typical.extents.len() - self.equalities.len().min(self.typical.extents.len())
    }

    /// About how many instructions one instance takes.
    pub fn instructions(&self) -> usize {
        self.operations + self.references.len()
    }

    pub fn instances(&self) -> f64 {
        self.typical.count()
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

fn is_load(scop: &Scop, id: ValueId) -> bool {
    scop.values[id].instruction().is_some_and(|it| it.opcode == Opcode::Load)
}

/// Whether each instance touches the element of `access` under no branch too.
fn is_also_sure(statement: &Statement, access: &Access) -> Result<bool> {
    let mut sure =
        statement.accesses.iter().filter(|it| it.array() == access.array() && !statement.may_skip(it));
    sure.try_fold(false, |found, other| Ok(found || other.relation().is_equal(access.relation())?))
}

fn clamped_accesses(statement: &Statement) -> Result<usize> {
    let Some(inner) = statement.loops.len().checked_sub(1) else { return Ok(0) };
    let mut count = 0;
    for (source, own) in
        statement.accesses.iter().filter_map(|it| it.original.as_ref().zip(it.changed.as_ref()))
    {
        if source.array == own.array && source.relation.n_basic_map()? > 1 {
            let whole_runs = statement.domain.eliminate(Dim::Set, inner, 1);
            count += usize::from(!source.relation.intersect_domain(&whole_runs).is_subset(&own.relation)?);
        }
    }
    Ok(count)
}

fn alignments(array: &Array, element_bytes: usize) -> Vec<f64> {
    let twos = |extent: &Option<Extent>| {
        extent.as_ref().and_then(Extent::constant).map_or(0, |it| it.max(1).trailing_zeros())
    };
    let of =
        |dim: usize| array.extents[dim + 1..].iter().map(twos).sum::<u32>() + element_bytes.trailing_zeros();
    // The extents of a temporary are not yet those that it will have.
    let is_known = matches!(array.kind, ArrayKind::Memory(_));
    (0..array.extents.len()).map(|dim| if is_known { f64::from(of(dim)).exp2() } else { 1.0 }).collect()
}

fn rounds(statement: &Statement) -> Result<bool> {
    for access in &statement.accesses {
        if statement.accessed(access).has_divisions()? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn rows(polyhedron: &BasicSet) -> Result<Vec<Vec<i64>>> {
    let all = polyhedron.constraints()?.into_iter().filter_map(|constraint| coefficients(&constraint.aff()));
    Ok(all.filter(|row| row.iter().any(|coefficient| *coefficient != 0)).collect())
}

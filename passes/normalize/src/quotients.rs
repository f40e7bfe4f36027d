//! Divides once where neighbouring iterations would divide the same elements again.
//!
//! ```text
//! r[i] = a[i + 1] / b[i + 1] - a[i - 1] / b[i - 1]      →      q[i] = a[i + 1] / b[i + 1]
//!                                                              r[i] = q[i] - q[i - 2]
//! ```
//!
//! The operands must be elements that the SCoP never writes, or values from before it. The new statement reads only
//! what some instance of the old one did.

use hedra_isl::{Aff, Dim, Map, MultiAff, Result, Set};
use hedra_scop::{Access, AccessKind, Opcode, Role, Scop, Statement, StmtId, ValueId, ValueKind};

use crate::order::{renamed, replace_statements};
use crate::temporary::{iteration, new_temporary};

/// If the iterations lie further apart, the extra ones at the ends would cost as much as is saved.
const LARGEST_SHIFT: i64 = 4;
/// To pay for a temporary and another loop, sharing must save this many divisions, and this share of all.
const LEAST_SAVED: usize = 3;
const LEAST_SHARE: f64 = 0.3;
/// Each pair of divisions takes an isl query.
const MOST_DIVISIONS: usize = 32;

/// Divisions that compute the same quotients in different iterations. In iteration `x`, each gives what the last of
/// them gives in iteration `x + shift`.
type Family = Vec<(Vec<i64>, ValueId)>;

pub(crate) fn share_quotients(scop: &mut Scop, spared: &[String]) -> Result<()> {
    let mut statements = Vec::new();
    for id in scop.statements.ids() {
        if !spared.contains(&scop.statements[id].name) {
            for family in families(scop, &scop.statements[id])? {
                statements.extend(share(scop, id, &family)?);
            }
        }
        statements.push(scop.statements[id].clone());
    }
    replace_statements(scop, statements);
    Ok(())
}

fn families(scop: &Scop, statement: &Statement) -> Result<Vec<Family>> {
    let is_division =
        |id: &ValueId| scop.values[*id].instruction().is_some_and(|it| it.opcode == Opcode::FDiv);
    let divisions: Vec<_> = statement.instructions.iter().copied().filter(is_division).collect();
    let mut families: Vec<Family> = Vec::new();
    if statement.is_region() || !(LEAST_SAVED + 1..=MOST_DIVISIONS).contains(&divisions.len()) {
        return Ok(families);
    }
    'divisions: for &division in &divisions {
        for family in &mut families {
            if let Some(shift) = shift_between(scop, statement, family[0].1, division)? {
                family.push((shift, division));
                continue 'divisions;
            }
        }
        families.push(vec![(vec![0; statement.loops.len()], division)]);
    }
    let saved = divisions.len() - families.len();
    families.retain(|it| {
        it.len() > 1 && saved >= LEAST_SAVED && saved as f64 >= LEAST_SHARE * divisions.len() as f64
    });
    for family in &mut families {
        family.sort();
        let last = family[family.len() - 1].0.clone();
        family
            .iter_mut()
            .flat_map(|(shift, _)| shift.iter_mut().zip(&last))
            .for_each(|(own, last)| *own -= last);
    }
    Ok(families)
}

/// The access of a load from an array that nothing writes.
fn steady_load<'a>(scop: &Scop, statement: &'a Statement, load: ValueId) -> Option<&'a Access> {
    let access = statement.accesses.iter().find(|it| it.role == Role::Instruction(load) && it.affine)?;
    let is_load = scop.values[load].instruction()?.opcode == Opcode::Load;
    (is_load && !scop.is_written(access.array())).then_some(access)
}

/// How many iterations later `model` divides what `other` does.
fn shift_between(
    scop: &Scop,
    statement: &Statement,
    model: ValueId,
    other: ValueId,
) -> Result<Option<Vec<i64>>> {
    let Some((model, other)) = scop.values[model].instruction().zip(scop.values[other].instruction()) else {
        return Ok(None);
    };
    let mut pairs = Vec::new();
    for (first, second) in model.operands.iter().zip(&other.operands) {
        let is_fixed = matches!(scop.values[first.value].kind, ValueKind::Constant | ValueKind::Outside);
        match steady_load(scop, statement, first.value).zip(steady_load(scop, statement, second.value)) {
            Some((a, b)) if a.array() == b.array() && a.ty == b.ty => {
                pairs.push((a.relation(), b.relation()))
            }
            None if is_fixed && first == second => {}
            _ => return Ok(None),
        }
    }
    let meetings = pairs.iter().map(|(model, other)| other.apply_range(&model.reverse()));
    let Some(distances) = meetings.reduce(|all, one| all.intersect(&one)).map(|it| it.deltas()) else {
        return Ok(None);
    };
    let shift: Vec<_> =
        (0..statement.loops.len()).map(|dim| distances.dim_min_val(dim).to_i64().unwrap_or(0)).collect();
    let dropped = statement.loops.len().saturating_sub(scop.largest_rank());
    let mut is_same = model.fast_math == other.fast_math
        && shift
            .iter()
            .enumerate()
            .all(|(dim, it)| it.abs() <= if dim < dropped { 0 } else { LARGEST_SHIFT });
    for (model, other) in pairs {
        let moved = moved_by(statement, &shift).apply_range(model);
        is_same = is_same
            && model.n_basic_map()? == 1
            && moved
                .intersect_domain(&statement.domain)
                .is_equal(&other.intersect_domain(&statement.domain))?;
    }
    Ok(is_same.then_some(shift))
}

fn moved_by(statement: &Statement, shift: &[i64]) -> Map {
    let space = statement.domain.space();
    let coordinates: Vec<_> =
        shift.iter().enumerate().map(|(dim, by)| Aff::var(&space, dim).plus(*by)).collect();
    MultiAff::from_affs(&space, &coordinates).set_tuple_name(Dim::Out, &statement.name).as_map()
}

/// Makes the statement read the family's quotients from a temporary, and returns the statement that computes them.
fn share(scop: &mut Scop, id: StmtId, family: &Family) -> Result<Option<Statement>> {
    let (user, last) = (scop.statements[id].clone(), family[family.len() - 1].1);
    let none = Set::empty(&user.domain.space());
    let needed =
        family.iter().fold(none, |all, (shift, _)| all.union(&user.domain.apply(&moved_by(&user, shift))));
    // If the domain is narrower than the shifts, its hull has elements that the program never reads.
    let domain = needed.simple_hull().to_set();
    let sizes = user.domain.params().subtract(&domain.subtract(&needed).params()).coalesce();
    let depth = user.loops.len();
    let least = |dim: usize| domain.dim_min_val(dim).to_i64().map(|it| -it.min(0));
    let Some(start) = (0..depth).map(least).collect::<Option<Vec<_>>>() else { return Ok(None) };
    if sizes.n_basic_set()? != 1 || sizes.is_empty()? {
        return Ok(None);
    }
    scop.contexts.require_sizes(&sizes);

    let element = moved_by(&user, &start)
        .apply_range(&iteration(&user, depth.saturating_sub(scop.largest_rank())..depth));
    let reads =
        family.iter().map(|(shift, _)| (user.domain.clone(), moved_by(&user, shift).apply_range(&element)));
    let uses: Vec<_> = reads.chain([(domain.clone(), element.clone())]).collect();
    let ty = scop.values[last].ty;
    let mut targets = new_temporary(scop, "MemRef_quotient", ty, &uses)?;
    let write =
        targets.pop().map(|to| Access::added(AccessKind::MustWrite, Role::Stores(last.into()), ty, to));
    for (&(_, division), from) in family.iter().zip(targets) {
        scop.statements[id].instructions.retain(|it| *it != division);
        scop.statements[id]
            .accesses
            .insert(0, Access::added(AccessKind::Read, Role::Defines(division), ty, from));
    }

    let mut maker = Statement { domain: domain.remove_redundancies(), ..user };
    let operands = scop.values[last].instruction().into_iter().flat_map(|it| &it.operands).map(|it| it.value);
    let own: Vec<_> = operands.chain([last]).collect();
    maker.instructions.retain(|it| own.contains(it));
    maker.accesses.retain(|access| matches!(access.role, Role::Instruction(it) if own.contains(&it)));
    maker.accesses.iter_mut().for_each(|access| access.changed = Some(access.target().clone()));
    maker.accesses.extend(write);
    Ok(Some(renamed(
        &maker,
        &format!("Stmt_{}", scop.arrays[maker.accesses[maker.accesses.len() - 1].array()].name),
    )))
}

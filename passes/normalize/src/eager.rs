//! Moves narrow loads out from behind branches, where the nest is sure to touch the same elements anyway.
//!
//! ```text
//! if a[i] > 0 && a[i + 1] > 0: ..      →      next = a[i + 1]; if a[i] > 0 && next > 0: ..      for all i but the last
//! ```
//!
//! Processors have no masked loads of bytes, so vectors would have to load them one by one.

use hedra_isl::{Result, Set};
use hedra_scop::{Access, ArrayKind, Body, LEAST_MASKED_BYTES, Opcode, Role, Scop, Statement};

use crate::borders::largest_convex_part;
use crate::flow::Site;
use crate::order::{renamed, replace_statements};

/// Returns the names of the statements for the instances whose loads stay behind their branches.
pub(crate) fn load_eagerly(scop: &mut Scop, spared: &[String]) -> Result<Vec<String>> {
    let (mut statements, mut names) = (Vec::new(), Vec::new());
    for statement in scop.statements.values() {
        let eager = if spared.contains(&statement.name) { None } else { eager_part(scop, statement)? };
        let Some(eager) = eager else {
            statements.push(statement.clone());
            continue;
        };
        let rest = statement.domain.subtract(&eager.domain).coalesce();
        statements.push(eager);
        if !rest.is_empty()? {
            let name = scop.unused_name(&format!("{}_border", statement.name));
            statements.push(renamed(&Statement { domain: rest, ..statement.clone() }, &name));
            names.push(name);
        }
    }
    replace_statements(scop, statements);
    Ok(names)
}

fn eager_part(scop: &Scop, statement: &Statement) -> Result<Option<Statement>> {
    let mut eager = statement.clone();
    let mut is_changed = false;
    for access in eager.accesses.iter_mut().filter(|access| can_move(scop, statement, access)) {
        let Role::Instruction(load) = access.role else { continue };
        if statement.forms(access)?.len() != 1 {
            return Ok(None);
        }
        let covered = access.relation().intersect_range(&surely_touched(scop, access)).domain();
        eager.domain = eager.domain.intersect(&covered).coalesce();
        (access.role, access.changed) = (Role::Defines(load), Some(access.target().clone()));
        is_changed = true;
    }
    if !is_changed {
        return Ok(None);
    }
    if statement.domain.is_subset(&eager.domain)? {
        return Ok(Some(Statement { domain: statement.domain.clone(), ..eager }));
    }
    Ok(largest_convex_part(&eager.domain, &statement.domain)?.map(|domain| Statement { domain, ..eager }))
}

fn can_move(scop: &Scop, statement: &Statement, access: &Access) -> bool {
    let is_load = |id| scop.values[id].instruction().is_some_and(|it| it.opcode == Opcode::Load);
    let array = &scop.arrays[access.array()];
    statement.may_skip(access)
        && matches!(statement.body, Body::Region { cyclic: false, .. })
        && matches!(access.role, Role::Instruction(id) if is_load(id))
        && matches!(array.kind, ArrayKind::Memory(_))
        && access.ty == array.element
        && scop.types[access.ty].bytes < LEAST_MASKED_BYTES
        && !statement.accesses.iter().any(|other| other.is_write() && other.array() == access.array())
}

/// The elements of the array of `access` that are known to exist, or that the nest touches under no test of data.
fn surely_touched(scop: &Scop, access: &Access) -> Set {
    let sites = Site::all(scop, |other| other.array() == access.array());
    let sure = sites.into_iter().filter(|site| site.is_exact(scop));
    sure.fold(scop.readable(access.array()), |all, site| {
        all.union(&scop.statements[site.statement].accessed(site.access(scop)).range())
    })
    .coalesce()
}

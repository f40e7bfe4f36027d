//! Turns reads of small tables that nothing writes, such as `gamma[pixel]`, into operations on their subscripts.
//!
//! Such a read has no dependence and stays in the cache. As an access without an affine subscript, it would keep its
//! statement out of register tiles.

use hedra_isl::Result;
use hedra_scop::{Access, ArrayKind, Opcode, Role, Scop, Statement, ValueKind};

use crate::flow::Site;

pub(crate) fn mark_lookups(scop: &mut Scop) -> Result<()> {
    for site in Site::all(scop, Access::is_read).into_iter().rev() {
        let (statement, access) = (&scop.statements[site.statement], site.access(scop));
        let Role::Instruction(load) = access.role else { continue };
        if !is_lookup(scop, statement, access)? {
            continue;
        }
        // The range of a subscript that comes from data may rest on the branches before it.
        let is_in_table =
            access.affine && statement.accessed(access).range().is_subset(&scop.readable(access.array()))?;
        if let ValueKind::Instruction(instruction) = &mut scop.values[load].kind
            && instruction.opcode == Opcode::Load
        {
            let is_computed = instruction.operands.iter().all(|address| address.computed.is_some());
            instruction.opcode = Opcode::Lookup { needs_mask: !(is_in_table && is_computed) };
            scop.statements[site.statement].accesses.remove(site.access);
        }
    }
    Ok(())
}

fn is_lookup(scop: &Scop, statement: &Statement, access: &Access) -> Result<bool> {
    Ok(matches!(scop.arrays[access.array()].kind, ArrayKind::Memory(_))
        && access.changed.is_none()
        && scop.row_table(access.array()).is_none()
        && !scop.is_written(access.array())
        && (!access.affine || access.relation().has_divisions()?)
        && scop.is_small(&statement.accessed(access)))
}

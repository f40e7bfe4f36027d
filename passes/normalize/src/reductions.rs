//! Marks the statements `x = x op y` whose instances may run in any order.

use hedra_isl::Result;
use hedra_scop::{Opcode, Reduction, Scop, Statement, TypeKind};

use crate::accessed_value;

pub(crate) fn mark_reductions(scop: &mut Scop) -> Result<()> {
    for id in scop.statements.ids() {
        let found = reduction(scop, &scop.statements[id])?;
        for (position, access) in scop.statements[id].accesses.iter_mut().enumerate() {
            access.reduction =
                found.filter(|(_, pair)| pair.contains(&position)).map(|(operator, _)| operator);
        }
    }
    Ok(())
}

/// The operator, and the positions of the read and the write of `x`.
fn reduction(scop: &Scop, statement: &Statement) -> Result<Option<(Reduction, [usize; 2])>> {
    let accesses = || statement.accesses.iter().enumerate();
    let [(write_at, write)] = accesses().filter(|(_, access)| access.is_write()).collect::<Vec<_>>()[..]
    else {
        return Ok(None);
    };
    let result = accessed_value(scop, write).filter(|result| statement.instructions.contains(&result.value));
    let Some(result) = result.filter(|_| write.affine && !statement.is_region()) else { return Ok(None) };
    let Some(update) = scop.values[result.value].instruction() else { return Ok(None) };
    let exact = scop.types[write.ty].kind == TypeKind::Integer;
    let (operator, places) = match &update.opcode {
        Opcode::Add | Opcode::FAdd => (Reduction::Add, 0..2),
        Opcode::Sub | Opcode::FSub => (Reduction::Add, 0..1),
        Opcode::Mul | Opcode::FMul => (Reduction::Mul, 0..2),
        Opcode::And => (Reduction::And, 0..2),
        Opcode::Or => (Reduction::Or, 0..2),
        Opcode::Xor => (Reduction::Xor, 0..2),
        Opcode::Intrinsic(name) if name == "smin" || name == "umin" => (Reduction::Min, 0..2),
        Opcode::Intrinsic(name) if name == "smax" || name == "umax" => (Reduction::Max, 0..2),
        Opcode::Intrinsic(name) if name == "fmuladd" => (Reduction::Add, 2..3),
        _ => return Ok(None),
    };
    if !exact && !update.associative {
        return Ok(None);
    }

    let operands = || {
        statement
            .instructions
            .iter()
            .filter_map(|id| scop.values[*id].instruction())
            .flat_map(|i| &i.operands)
    };
    let written = statement.accessed(write);
    let mut old = None;
    for (read_at, read) in
        accesses().filter(|(_, access)| access.is_read() && access.array() == write.array())
    {
        let value = accessed_value(scop, read);
        let feeds_only_the_update = value.as_ref().is_some_and(|value| {
            update.operands.get(places.clone()).is_some_and(|operands| operands.contains(value))
                && operands().filter(|operand| operand.value == value.value).count() == 1
        });
        if read.affine
            && feeds_only_the_update
            && old.is_none()
            && statement.accessed(read).is_equal(&written)?
        {
            old = Some(read_at);
        } else if !statement.accessed(read).is_disjoint(&written)? {
            return Ok(None);
        }
    }
    Ok(old.map(|read_at| (operator, [read_at, write_at])))
}

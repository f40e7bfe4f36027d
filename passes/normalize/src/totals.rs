//! Separates an ordered floating-point sum from the work that computes its terms, which can then be vectorized.
//!
//! ```text
//! d = f(u[i][j]); v[i][j] = d; total += d * d      →      d = f(u[i][j]); v[i][j] = d; term[i][j] = d
//!                                                         total += term[i][j] * term[i][j]
//! ```

use std::collections::BTreeSet;

use hedra_isl::{Dim, Result};
use hedra_scop::{Access, AccessKind, Opcode, Role, Scop, Statement, StmtId, TypeKind, ValueId};

use crate::accessed_value;
use crate::order::{renamed, replace_statements};
use crate::temporary::{iteration, new_temporary};

/// With fewer operations than this, the latency of the sum hides the other work, and nothing would be gained.
const LEAST_WORK: usize = 8;
/// Each term costs a store and a load.
const MOST_TERMS: usize = 2;

pub(crate) fn cut_off_totals(scop: &mut Scop) -> Result<()> {
    let mut statements = Vec::new();
    for id in scop.statements.ids() {
        match Total::in_statement(scop, &scop.statements[id])? {
            Some(total) => statements.extend(total.cut(scop, id)?),
            None => statements.push(scop.statements[id].clone()),
        }
    }
    replace_statements(scop, statements);
    Ok(())
}

/// The floating-point variables that all instances of a statement update.
struct Total {
    /// The positions of their accesses.
    accesses: Vec<usize>,
    /// The values that are read from the variables, and all that is computed from those.
    chain: BTreeSet<ValueId>,
    /// The operands that `chain` takes from the rest of the statement.
    terms: BTreeSet<ValueId>,
}

impl Total {
    fn in_statement(scop: &Scop, statement: &Statement) -> Result<Option<Self>> {
        let accesses = accesses_of_totals(scop, statement)?;
        let own = || accesses.iter().map(|at| &statement.accesses[*at]);
        let instruction_of = |access: &Access| match access.role {
            Role::Instruction(id) | Role::Defines(id) => Some(id),
            _ => None,
        };
        let mut chain: BTreeSet<_> = own().filter_map(instruction_of).collect();
        let code = || {
            let listed =
                statement.instructions.iter().filter_map(|id| Some((*id, scop.values[*id].instruction()?)));
            listed.filter(|(_, it)| it.opcode != Opcode::Phi)
        };
        let mut is_ordered = false;
        for (id, it) in code().filter(|(id, _)| !own().any(|access| instruction_of(access) == Some(*id))) {
            if it.operands.iter().any(|operand| chain.contains(&operand.value)) {
                if !it.speculatable {
                    return Ok(None);
                }
                is_ordered |= !it.associative;
                chain.insert(id);
            }
        }
        let is_made_here = |id: &ValueId| {
            statement.instructions.contains(id)
                || statement.accesses.iter().any(|it| it.role == Role::Defines(*id))
        };
        let operands = code().filter(|(id, _)| chain.contains(id)).flat_map(|(_, it)| &it.operands);
        let operands = operands.chain(own().flat_map(|access| access.role.kept()));
        let copied = operands.filter(|it| it.computed.is_none()).map(|it| it.value);
        let terms: BTreeSet<_> = copied.filter(|id| !chain.contains(id) && is_made_here(id)).collect();

        let others = statement.accesses.iter().enumerate().filter(|(at, _)| !accesses.contains(at));
        let leaks = others.flat_map(|(_, it)| it.role.kept()).any(|it| chain.contains(&it.value));
        let is_float = |id: &ValueId| scop.types[scop.values[*id].ty].kind == TypeKind::Float;
        let work = code().filter(|(id, it)| !chain.contains(id) && is_float(id) && it.opcode != Opcode::Load);
        let is_worth_it = is_ordered && terms.len() <= MOST_TERMS && work.count() >= LEAST_WORK;
        Ok((is_worth_it && !leaks && terms.iter().all(is_float)).then_some(Self { accesses, chain, terms }))
    }

    fn cut(&self, scop: &mut Scop, id: StmtId) -> Result<[Statement; 2]> {
        let whole = scop.statements[id].clone();
        let [mut rest, mut total] = [false, true].map(|is_total| {
            let mut part = whole.clone();
            part.instructions.retain(|id| self.chain.contains(id) == is_total);
            let own =
                whole.accesses.iter().enumerate().filter(|(at, _)| self.accesses.contains(at) == is_total);
            part.accesses = own.map(|(_, access)| access.clone()).collect();
            part
        });
        let depth = whole.loops.len();
        let element = iteration(&whole, depth.saturating_sub(scop.largest_rank().max(1))..depth);
        for &term in &self.terms {
            let ty = scop.values[term].ty;
            let target =
                new_temporary(scop, "MemRef_term", ty, &[(whole.domain.clone(), element.clone())])?.remove(0);
            rest.accesses.push(Access::added(
                AccessKind::MustWrite,
                Role::Stores(term.into()),
                ty,
                target.clone(),
            ));
            total.accesses.insert(0, Access::added(AccessKind::Read, Role::Defines(term), ty, target));
        }
        Ok([rest, renamed(&total, &scop.unused_name(&format!("{}_total", whole.name)))])
    }
}

/// The accesses of a statement without branches to floating-point elements that all its instances read and write.
fn accesses_of_totals(scop: &Scop, statement: &Statement) -> Result<Vec<usize>> {
    let mut positions = Vec::new();
    let is_plain = |access: &Access| access.affine && accessed_value(scop, access).is_some();
    for write in
        statement.accesses.iter().filter(|it| it.is_write() && scop.types[it.ty].kind == TypeKind::Float)
    {
        let same = statement.accesses.iter().enumerate().filter(|(_, it)| it.array() == write.array());
        let [(first, one), (second, other)] = same.collect::<Vec<_>>()[..] else { continue };
        let read = if one.is_read() { one } else { other };
        if !statement.is_region()
            && !statement.loops.is_empty()
            && read.is_read()
            && is_plain(read)
            && is_plain(write)
            && !write.relation().involves_dims(Dim::In, 0, statement.loops.len())?
            && read.relation().is_equal(write.relation())?
        {
            positions.extend([first, second]);
        }
    }
    Ok(positions)
}

//! Splits an inner loop at the one iteration that overwrites what all its iterations read. The
//! parts before and after it carry no such dependence.

use hedra_isl::{Dim, Result, Set};
use hedra_scop::{Scop, Statement};

use super::order::{renamed, replace_statements};

pub(super) fn split_at_own_element(scop: &mut Scop) -> Result<()> {
    let mut statements = Vec::new();
    for statement in scop.statements.values() {
        let Some(parts) = parts(statement)? else {
            statements.push(statement.clone());
            continue;
        };
        for (domain, suffix) in parts.into_iter().zip(["before", "at", "after"]) {
            let part = Statement { domain: domain.coalesce(), ..statement.clone() };
            if !part.domain.is_empty()? {
                statements.push(renamed(&part, &scop.unused_name(&format!("{}_{suffix}", statement.name))));
            }
        }
    }
    replace_statements(scop, statements);
    Ok(())
}

fn parts(statement: &Statement) -> Result<Option<[Set; 3]>> {
    let Some(inner) = statement.loops.len().checked_sub(1) else { return Ok(None) };
    let exact = || statement.accesses.iter().filter(|access| access.affine);
    for write in exact().filter(|access| access.is_write()) {
        for read in exact().filter(|access| access.is_read() && access.array() == write.array()) {
            if read.relation().involves_dims(Dim::In, inner, 1)?
                || !write.relation().involves_dims(Dim::In, inner, 1)?
            {
                continue;
            }
            let at = statement.accessed(write).intersect(read.relation()).domain();
            if at.is_empty()? || at.n_basic_set()? > 1 {
                continue;
            }
            let domain = &statement.domain;
            let same_row = (0..inner)
                .fold(hedra_isl::Map::universe(&domain.space().map_from_set()), |row, level| {
                    row.equate(Dim::In, level, Dim::Out, level)
                });
            let before =
                at.apply(&same_row.order_gt(Dim::In, inner, Dim::Out, inner)).intersect(domain).subtract(&at);
            let after = domain.subtract(&at).subtract(&before);
            return Ok(Some([before, at, after]));
        }
    }
    Ok(None)
}

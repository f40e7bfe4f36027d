//! Splits an inner loop at the one iteration that it skips, or that overwrites what all its iterations read.
//! The parts before and after it are convex, and carry no such dependence.

use hedra_isl::{Dim, Map, Result, Set};
use hedra_scop::{Scop, Statement};

use crate::order::{renamed, replace_statements};

pub(crate) fn split_at_pivots(scop: &mut Scop) -> Result<()> {
    let mut statements = Vec::new();
    for statement in scop.statements.values() {
        let Some(at) = pivot(statement)? else {
            statements.push(statement.clone());
            continue;
        };
        for (domain, suffix) in parts(statement, &at).into_iter().zip(["before", "at", "after"]) {
            let part = Statement { domain: domain.coalesce(), ..statement.clone() };
            if !part.domain.is_empty()? {
                statements.push(renamed(&part, &scop.unused_name(&format!("{}_{suffix}", statement.name))));
            }
        }
    }
    replace_statements(scop, statements);
    Ok(())
}

fn pivot(statement: &Statement) -> Result<Option<Set>> {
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
            if !at.is_empty()? && at.n_basic_set()? == 1 {
                return Ok(Some(at));
            }
        }
    }
    skipped(&statement.domain, inner)
}

/// The iteration that a test such as `j != i` takes from the middle of a loop.
fn skipped(domain: &Set, inner: usize) -> Result<Option<Set>> {
    if domain.n_basic_set()? != 2 {
        return Ok(None);
    }
    let later = domain.apply(&to_earlier(domain, inner).reverse());
    let gap = domain.apply(&to_earlier(domain, inner)).intersect(&later).subtract(domain).coalesce();
    let at = gap.affine_hull().to_set();
    let is_one = Map::from_range(&at).move_dims(Dim::In, 0, Dim::Out, 0, inner).is_single_valued()?;
    Ok((is_one && !gap.is_empty()? && at.is_disjoint(domain)?).then_some(at))
}

fn parts(statement: &Statement, at: &Set) -> [Set; 3] {
    let domain = &statement.domain;
    let before = at.apply(&to_earlier(domain, statement.loops.len() - 1)).intersect(domain).subtract(at);
    let after = domain.subtract(at).subtract(&before);
    [before, at.intersect(domain), after]
}

/// From each iteration to the earlier ones of the same run of the inner loop.
fn to_earlier(domain: &Set, inner: usize) -> Map {
    let all = Map::universe(&domain.space().map_from_set());
    let same_run = (0..inner).fold(all, |run, level| run.equate(Dim::In, level, Dim::Out, level));
    same_run.order_gt(Dim::In, inner, Dim::Out, inner)
}

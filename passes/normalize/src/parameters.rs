//! Takes out of the statements the parameters that none of them uses, such as the lengths of rows. Most of isl's work
//! grows with their number, or with its square.

use hedra_isl::{Dim, Result};
use hedra_scop::Scop;

pub(crate) fn drop_unused_parameters(scop: &mut Scop) -> Result<()> {
    let all = scop.statement_parameters();
    let mut is_used = vec![false; all.dim(Dim::Param)?];
    for statement in scop.statements.values_mut() {
        statement.domain = statement.domain.align_params(&all);
        statement.counters = statement.counters.align_params(&all);
        let targets =
            statement.accesses.iter_mut().flat_map(|it| it.original.iter_mut().chain(&mut it.changed));
        let mut relations = vec![statement.domain.identity(), statement.counters.as_map()];
        for target in targets {
            target.relation = target.relation.align_params(&all);
            relations.push(target.relation.clone());
        }
        for (at, is_used) in is_used.iter_mut().enumerate() {
            for relation in &relations {
                *is_used = *is_used || relation.involves_dims(Dim::Param, at, 1)?;
            }
        }
    }
    for unused in (0..is_used.len()).rev().filter(|at| !is_used[*at]) {
        for statement in scop.statements.values_mut() {
            statement.domain = statement.domain.remove_dims(Dim::Param, unused, 1);
            statement.counters = statement.counters.drop_dims(Dim::Param, unused, 1);
            for target in
                statement.accesses.iter_mut().flat_map(|it| it.original.iter_mut().chain(&mut it.changed))
            {
                target.relation = target.relation.remove_dims(Dim::Param, unused, 1);
            }
        }
    }
    Ok(())
}

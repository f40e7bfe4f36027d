//! Takes out of the statements the parameters that none of them uses, such as the lengths of rows. Most of isl's work
//! grows with their number, or with its square.

use hedra_isl::{Dim, Map, Result};
use hedra_scop::{Access, Scop};

pub(crate) fn drop_unused_parameters(scop: &mut Scop) -> Result<()> {
    let all = scop.statement_parameters();
    let mut users = Vec::new();
    for statement in scop.statements.values_mut() {
        statement.domain = statement.domain.align_params(&all);
        statement.counters = statement.counters.align_params(&all);
        users.extend([statement.domain.identity(), statement.counters.as_map()]);
        for relation in relations(&mut statement.accesses) {
            *relation = relation.align_params(&all);
            users.push(relation.clone());
        }
    }
    for at in (0..all.dim(Dim::Param)?).rev() {
        if is_used(at, &users)? {
            continue;
        }
        for statement in scop.statements.values_mut() {
            statement.domain = statement.domain.remove_dims(Dim::Param, at, 1);
            statement.counters = statement.counters.drop_dims(Dim::Param, at, 1);
            relations(&mut statement.accesses).for_each(|it| *it = it.remove_dims(Dim::Param, at, 1));
        }
    }
    Ok(())
}

fn relations(accesses: &mut [Access]) -> impl Iterator<Item = &mut Map> {
    let targets = accesses.iter_mut().flat_map(|it| it.original.iter_mut().chain(&mut it.changed));
    targets.map(|target| &mut target.relation)
}

fn is_used(parameter: usize, users: &[Map]) -> Result<bool> {
    users.iter().try_fold(false, |is_used, user| Ok(is_used || user.involves_dims(Dim::Param, parameter, 1)?))
}

//! Recovers the loops of a SCoP that was built from isl text. The engine starts from the source's loops, which a SCoP
//! from IR records, whereas this one has only a time for each instance.

use std::collections::BTreeMap;

use hedra_isl::{Dim, Map, MultiAff};
use hedra_scop::{Loop, Scop, Statement, Table};

use super::EngineError;

/// One dimension of a statement's time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    /// The statement's place in a sequence.
    Place(i64),
    /// Its next counter.
    Counter,
}

/// The SCoP with its statements in the order of the source, each knowing the loops around it.
pub(super) fn with_source_loops(scop: &Scop) -> Result<Scop, EngineError> {
    let refusal = |statement: &Statement| EngineError::NotSourceOrder(statement.name.clone());
    let times = scop.schedule.map();
    let mut paths = Vec::new();
    for statement in scop.statements.values() {
        let path = path(statement, &scop.times_of(statement, &times).intersect_domain(&statement.domain))?;
        paths.push((path.ok_or_else(|| refusal(statement))?, statement));
    }
    paths.sort_by(|(one, _), (other, _)| one.cmp(other));
    for ((one, _), (other, statement)) in paths.iter().zip(paths.iter().skip(1)) {
        // If the paths never part, or part at a counter, the two statements are not in a sequence.
        let parting = one.iter().zip(other).find(|(one, other)| one != other);
        if !matches!(parting, Some((Step::Place(_), Step::Place(_)))) {
            return Err(refusal(statement));
        }
    }

    let mut source = Scop { statements: Table::default(), loops: Table::default(), ..scop.clone() };
    let mut loop_at = BTreeMap::new();
    for (path, statement) in &paths {
        let mut loops = Vec::new();
        for end in (0..path.len()).filter(|&at| path[at] == Step::Counter) {
            let new = Loop {
                name: format!("loop{}", loop_at.len()),
                parent: loops.last().copied(),
                hints: Vec::new(),
            };
            loops.push(*loop_at.entry(&path[..end]).or_insert_with(|| source.loops.push(new)));
        }
        source.max_loop_depth = source.max_loop_depth.max(loops.len());
        let counters = MultiAff::identity(&statement.domain.space());
        source.statements.push(Statement { loops, counters, ..(*statement).clone() });
    }
    Ok(source)
}

/// `None` unless `time` consists of constants, and of all the statement's counters in their order.
fn path(statement: &Statement, time: &Map) -> hedra_isl::Result<Option<Vec<Step>>> {
    let (depth, values) = (statement.domain.dim(Dim::Set)?, time.range());
    let (mut path, mut counters) = (Vec::new(), 0);
    for at in 0..time.dim(Dim::Out)? {
        if counters < depth && time.is_subset(&time.equate(Dim::In, counters, Dim::Out, at))? {
            path.push(Step::Counter);
            counters += 1;
        } else {
            match (values.dim_min_val(at).to_i64(), values.dim_max_val(at).to_i64()) {
                (Some(least), Some(most)) if least == most => path.push(Step::Place(least)),
                _ => return Ok(None),
            }
        }
    }
    Ok((counters == depth).then_some(path))
}

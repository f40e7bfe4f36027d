//! A time for every access of every instance.

use std::collections::BTreeMap;

use hedra_isl::{Dim, Map, Set};
use hedra_scop::{Scop, StmtId};

use crate::attempt::{Abandoned, Result};

/// A time is `[ended, schedule.., step]`: whether the SCoP is over, the instance's place in the
/// schedule, and the step within the instance.
#[derive(Clone)]
pub(crate) struct Clock {
    schedules: BTreeMap<StmtId, Map>,
    dimensions: usize,
}

impl Clock {
    pub fn new(scop: &Scop) -> Result<Self> {
        let schedule = scop.schedule.map().intersect_domain(&scop.domain());
        if !schedule.is_injective()? {
            return Err(Abandoned::AmbiguousOrder);
        }
        let parts = schedule.maps()?;
        let dimensions = parts.first().map_or(Ok(0), |part| part.dim(Dim::Out))?;
        let mut named: BTreeMap<_, _> =
            parts.into_iter().map(|part| (part.tuple_name(Dim::In), part)).collect();
        let schedules = scop.statements.iter().map(|(id, statement)| {
            let never =
                || Map::from_domain(&Set::empty(&statement.domain.space())).add_dims(Dim::Out, dimensions);
            (id, named.remove(&Some(statement.name.clone())).unwrap_or_else(never))
        });
        Ok(Self { schedules: schedules.collect(), dimensions })
    }

    /// From any place in the schedule to the statement's last instance before it.
    pub fn last_before(&self, statement: StmtId) -> Map {
        let schedule = self.schedule(statement);
        let earlier = Map::lex_gt(&schedule.space().range()).intersect_range(&schedule.range());
        earlier.lexmax().apply_range(&schedule.reverse())
    }

    /// From any place in the schedule to the first of these `instances` that is there or later.
    pub fn first_from(&self, statement: StmtId, instances: &Set) -> Map {
        let schedule = self.schedule(statement).intersect_domain(instances);
        let later = Map::lex_le(&schedule.space().range()).intersect_range(&schedule.range());
        later.lexmin().apply_range(&schedule.reverse())
    }

    /// From a statement's instances to their places in the schedule.
    pub fn schedule(&self, statement: StmtId) -> &Map {
        &self.schedules[&statement]
    }

    /// The time of a step of each instance. Step 0 comes before all accesses.
    pub fn at(&self, statement: StmtId, step: usize) -> Map {
        let widened = self.schedule(statement).insert_dims(Dim::Out, 0, 1).add_dims(Dim::Out, 1);
        widened.fix_si(Dim::Out, 0, 0).fix_si(Dim::Out, self.dimensions + 1, step as i32)
    }

    /// Gives each point the time after the SCoP.
    pub fn at_end(&self, points: &Set) -> Map {
        let ended = Map::from_domain(points).add_dims(Dim::Out, self.dimensions + 2).fix_si(Dim::Out, 0, 1);
        (1..self.dimensions + 2).fold(ended, |time, position| time.fix_si(Dim::Out, position, 0))
    }
}

//! The check that moving values to other storage changes nothing that is read, during the SCoP or
//! after it.

use std::collections::BTreeSet;

use hedra_isl::UnionMap;
use hedra_scop::{ArrayId, Role, Scop, Statement};

use crate::attempt::{Abandoned, Result};
use crate::contents::{Contents, History, Site};
use crate::edit::relevant_parameters;

/// Checks that each read of `before` keeps its producer in `after`, and each live-out element its last
/// writer. Another write will do if it is known to write the same value.
///
/// `after` has the statements and accesses of `before`, with the same ids and instances and with any
/// targets. It may add arrays and copy statements, through which values are followed. Arrays whose
/// accesses are all unchanged are left to the check of schedules. The caller sets the isl budget.
pub fn check_dataflow(before: &Scop, after: &Scop) -> Result<()> {
    let comparison =
        Comparison { before: &Contents::new(before)?, after: &Contents::new(after)?, by_value: true };
    comparison.affected_arrays()?.into_iter().try_for_each(|array| comparison.check_array(array))
}

pub(crate) struct Comparison<'a> {
    pub before: &'a Contents<'a>,
    pub after: &'a Contents<'a>,
    /// Whether a producer may be replaced by one of the same value.
    pub by_value: bool,
}

impl Comparison<'_> {
    /// Checks each read of the array in `after`, and its final contents.
    pub fn check_array(&self, array: ArrayId) -> Result<()> {
        let history = self.after.history(array)?;
        let name = || self.after.scop.arrays[array].name.clone();
        for events in history.accesses.iter().filter(|events| events.observes()) {
            let statement = &self.after.scop.statements[events.site.statement];
            if self.before.scop.statements.get(events.site.statement).is_none() {
                continue;
            }
            let kept = match self.producers_before(events.site)? {
                Some(expected) => self.agree(expected, history.producers(events), history)?,
                None => false,
            };
            if !kept {
                return Err(Abandoned::ReadChanged { statement: statement.name.clone(), array: name() });
            }
        }
        if self.before.scop.arrays.get(array).is_some_and(|array| array.is_live_out()) {
            let expected = self.before.history(array)?.final_producers();
            if !self.agree(expected, history.final_producers(), history)? {
                return Err(Abandoned::ResultChanged(name()));
            }
        }
        Ok(())
    }

    fn affected_arrays(&self) -> Result<BTreeSet<ArrayId>> {
        let mut arrays = BTreeSet::new();
        for (id, statement) in self.after.scop.statements.iter() {
            for (access, new) in statement.accesses.iter().enumerate() {
                match self.array_before(Site { statement: id, access }) {
                    Some(old) if old != new.array() => arrays.extend([old, new.array()]),
                    Some(_)
                        if self.before.scop.statements[id].accesses[access]
                            .relation()
                            .is_equal(new.relation())? => {}
                    _ => arrays.extend([new.array()]),
                }
            }
        }
        Ok(arrays)
    }

    fn array_before(&self, site: Site) -> Option<ArrayId> {
        Some(self.before.scop.statements.get(site.statement)?.accesses.get(site.access)?.array())
    }

    fn producers_before(&self, site: Site) -> Result<Option<&UnionMap>> {
        let Some(array) = self.array_before(site) else { return Ok(None) };
        let history = self.before.history(array)?;
        Ok(history.events_at(site).map(|events| history.producers(events)))
    }

    /// Whether each reader gets the same value from its `actual` producer as from its `expected` one. The actual
    /// producers write the array of `history`.
    fn agree(&self, expected: &UnionMap, actual: &UnionMap, history: &History) -> Result<bool> {
        let actual = self.through_copies(actual)?;
        let lost = expected.subtract(&actual).intersect_params(relevant_parameters(self.before.scop));
        if lost.is_empty()? {
            return Ok(true);
        }
        if !self.by_value {
            return Ok(false);
        }
        let arrays: BTreeSet<_> =
            history.accesses.iter().filter_map(|events| self.array_before(events.site)).collect();
        let mut values = UnionMap::empty(&self.before.scop.ctx);
        for array in arrays {
            values = values.union(&self.before.produced_values(array)?);
        }
        let unharmed = lost.apply_range(&values).intersect(&actual.apply_range(&values)).domain();
        Ok(lost.domain().is_subset(&unharmed)?)
    }

    /// Replaces each producer that is an added copy by the producer of what it copies.
    fn through_copies(&self, producers: &UnionMap) -> Result<UnionMap> {
        let added = self
            .after
            .scop
            .statements
            .iter()
            .filter(|(id, _)| self.before.scop.statements.get(*id).is_none());
        let mut sources = UnionMap::empty(&self.after.scop.ctx);
        let mut copies = 0;
        for (statement, (read, write)) in added.filter_map(|(id, statement)| Some((id, as_copy(statement)?)))
        {
            let [read, write] = [read, write].map(|access| Site { statement, access });
            let from = self.after.history(read.access(self.after.scop).array())?;
            let to = self.after.history(write.access(self.after.scop).array())?;
            if let (Some(read), Some(write)) = (from.events_at(read), to.events_at(write)) {
                let partner = write.instance.apply_range(&read.instance.reverse());
                sources = sources.union(&partner.to_union().apply_range(from.producers(read)));
                copies += 1;
            }
        }
        let step = |producers: UnionMap| {
            producers.subtract_range(&sources.domain().universe()).union(&producers.apply_range(&sources))
        };
        Ok((0..copies).fold(producers.clone(), |producers, _| step(producers)))
    }
}

/// The positions of the read and the write, if the statement does nothing but copy.
fn as_copy(statement: &Statement) -> Option<(usize, usize)> {
    let copies = |read: usize, write: usize| {
        matches!((&statement.accesses[read].role, &statement.accesses[write].role),
                 (Role::Defines(value), Role::Stores(operand)) if *value == operand.value)
    };
    let is_bare = statement.accesses.len() == 2 && statement.instructions.is_empty();
    [(0, 1), (1, 0)].into_iter().find(|&(read, write)| is_bare && copies(read, write))
}

//! Which value each array element holds when.
//!
//! The answer has two parts. A [`History`] tells which write produced an element at any time. The
//! value of that write is known from what it stores and from every load that sees it. Both are worked
//! out on demand, an array and an access at a time.

mod clock;
mod history;
mod values;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use hedra_isl::{Map, Result, UnionMap};
use hedra_scop::{Access, ArrayId, Scop, StmtId};

pub(crate) use clock::Clock;
pub(crate) use history::{Events, History};
pub(crate) use values::{changing_loops, is_invariant};

/// One access of one statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub statement: StmtId,
    pub access: usize,
}

impl Site {
    pub fn access(self, scop: &Scop) -> &Access {
        &scop.statements[self.statement].accesses[self.access]
    }
}

pub(crate) struct Contents<'a> {
    pub scop: &'a Scop,
    pub clock: Clock,
    histories: BTreeMap<ArrayId, OnceCell<Result<History>>>,
    /// Names of values that are to be replaced by other names for the same values.
    synonyms: UnionMap,
}

impl<'a> Contents<'a> {
    pub fn new(scop: &'a Scop) -> crate::attempt::Result<Self> {
        Ok(Self::with_clock(scop, Clock::new(scop)?))
    }

    /// `clock` comes from a SCoP with the same statements and schedule.
    pub fn with_clock(scop: &'a Scop, clock: Clock) -> Self {
        let histories = scop.arrays.iter().map(|(id, _)| (id, OnceCell::new())).collect();
        Self { scop, clock, histories, synonyms: UnionMap::empty(&scop.ctx) }
    }

    /// From now on, a phi counts as the value that comes into it.
    pub fn see_through_phis(&mut self) -> Result<()> {
        self.synonyms = self.incoming_values()?;
        Ok(())
    }

    pub fn history(&self, array: ArrayId) -> Result<&History> {
        let history = self.histories[&array].get_or_init(|| History::new(self.scop, &self.clock, array));
        history.as_ref().map_err(Clone::clone)
    }

    /// From the array's producers to the values that they are known to give their elements.
    pub fn produced_values(&self, array: ArrayId) -> Result<UnionMap> {
        let history = self.history(array)?;
        let mut all = UnionMap::empty(&self.scop.ctx);
        for events in &history.accesses {
            if let Some(values) = self.value_of_events(events)? {
                all =
                    all.union(&producers_of_value(history, events).reverse().apply_range(&values.to_union()));
            }
        }
        Ok(all)
    }

    /// Given a value for each instance of a statement, the elements of `array` that hold it when the
    /// instance starts.
    pub fn holders(&self, statement: StmtId, wanted: &Map, array: ArrayId) -> Result<Option<Map>> {
        let history = self.history(array)?;
        let wanted = self.canonical(wanted)?;
        // `instance -> [element -> producer]` wherever that producer gives that element the value.
        let mut claims = UnionMap::empty(&self.scop.ctx);
        for events in &history.accesses {
            let Some(values) = self.value_of_events(events)? else { continue };
            let witnesses = wanted.apply_range(&self.canonical(&values)?.reverse());
            if !witnesses.is_empty()? {
                let versions = events.element.to_union().range_product(&producers_of_value(history, events));
                claims = claims.union(&witnesses.apply_range(&versions));
            }
        }
        if claims.is_empty()? {
            return Ok(None);
        }
        let candidates = claims.range_factor_domain().as_map().coalesce();
        let start = candidates.domain_map().apply_range(&self.clock.at(statement, 0));
        let current = history.producers_at(&candidates.range_map(), &start);
        let holders = current.intersect(&claims.uncurry()).domain().unwrap();
        Ok((!holders.is_empty()?).then(|| holders.as_map()))
    }

    fn canonical(&self, values: &Map) -> Result<UnionMap> {
        let mut values = values.to_union();
        loop {
            let replaced = values.apply_range(&self.synonyms);
            if replaced.is_empty()? {
                return Ok(values);
            }
            values = values.subtract_range(&self.synonyms.domain()).union(&replaced);
        }
    }
}

/// From events to the producers of the values that they read or write. A write is its own producer.
fn producers_of_value(history: &History, events: &Events) -> UnionMap {
    match events.writes() {
        true => events.element.domain().identity().to_union(),
        false => history.producers(events).clone(),
    }
}

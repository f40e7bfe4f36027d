//! The accesses to one array over time, and the write that each of them sees.

use std::cell::OnceCell;

use hedra_isl::{Dim, Map, Result, Set, UnionAccessInfo, UnionMap};
use hedra_scop::{AccessKind, ArrayId, Scop};

use super::{Clock, Site};
use crate::order::in_order;

/// The *events* of one access: one for each instance, or for each instance and element where an
/// instance touches several. The maps are from events.
pub(crate) struct Events {
    pub site: Site,
    pub kind: AccessKind,
    /// An instance touches one element at most.
    pub is_single: bool,
    pub instance: Map,
    pub element: Map,
    time: Map,
    producers: OnceCell<UnionMap>,
}

impl Events {
    fn new(scop: &Scop, clock: &Clock, site: Site, step: usize) -> Result<Self> {
        let statement = &scop.statements[site.statement];
        let access = site.access(scop);
        let accessed = statement.accessed(access);
        let is_single = accessed.is_single_valued()?;
        let (instance, element) = match is_single {
            true => (accessed.domain().identity(), accessed),
            false => (accessed.domain_map(), accessed.range_map()),
        };
        let name = format!("{}#{}", statement.name, site.access);
        let [instance, element] = [instance, element].map(|map| map.set_tuple_name(Dim::In, &name));
        let time = instance.apply_range(&clock.at(site.statement, step));
        Ok(Self { site, kind: access.kind, is_single, instance, element, time, producers: OnceCell::new() })
    }

    pub fn writes(&self) -> bool {
        self.kind != AccessKind::Read
    }

    /// Whether the access depends on the element's earlier value. A write that may not happen does, so it counts as a
    /// read followed by a write of an unknown value.
    pub fn observes(&self) -> bool {
        self.kind != AccessKind::MustWrite
    }
}

/// A *producer* is the event that last wrote an element, or the element itself while it has its value
/// from before the SCoP.
pub(crate) struct History {
    pub accesses: Vec<Events>,
    written: UnionMap,
    write_times: UnionMap,
    elements: Set,
    end: Map,
    final_producers: OnceCell<UnionMap>,
}

impl History {
    pub(super) fn new(scop: &Scop, clock: &Clock, array: ArrayId) -> Result<Self> {
        let mut accesses = Vec::new();
        for (id, statement) in scop.statements.iter() {
            for (rank, access) in in_order(statement).into_iter().enumerate() {
                if statement.accesses[access].array() == array {
                    accesses.push(Events::new(scop, clock, Site { statement: id, access }, rank + 1)?);
                }
            }
        }
        let of_writes = |part: fn(&Events) -> &Map| {
            let writes = accesses.iter().filter(|events| events.writes());
            writes.fold(UnionMap::empty(&scop.ctx), |all, events| all.add_map(part(events)))
        };
        let (written, write_times) = (of_writes(|events| &events.element), of_writes(|events| &events.time));
        let elements = Set::universe(&scop.arrays[array].space(&scop.ctx));
        let end = clock.at_end(&elements);
        Ok(Self { accesses, written, write_times, elements, end, final_producers: OnceCell::new() })
    }

    pub fn writes(&self) -> impl Iterator<Item = &Events> {
        self.accesses.iter().filter(|events| events.writes())
    }

    pub fn reads(&self) -> impl Iterator<Item = &Events> {
        self.accesses.iter().filter(|events| !events.writes())
    }

    pub fn events_at(&self, site: Site) -> Option<&Events> {
        self.accesses.iter().find(|events| events.site == site)
    }

    /// For any points that have an element and a time, the element's producer just before that time.
    pub fn producers_at(&self, element: &Map, time: &Map) -> UnionMap {
        let flow = UnionAccessInfo::from_sink(&element.to_union())
            .set_must_source(&self.written)
            .set_schedule_map(&self.write_times.add_map(time))
            .compute_flow();
        flow.must_dependence().reverse().union(&flow.must_no_source())
    }

    /// From the events of one of this array's accesses to the producers that they see.
    pub fn producers<'a>(&self, events: &'a Events) -> &'a UnionMap {
        events.producers.get_or_init(|| self.producers_at(&events.element, &events.time))
    }

    /// From elements to their producers when the SCoP ends.
    pub fn final_producers(&self) -> &UnionMap {
        self.final_producers.get_or_init(|| self.producers_at(&self.elements.identity(), &self.end))
    }

    /// From the instances of `read` to the instances of `write` whose values they get.
    pub fn flow(&self, read: &Events, write: &Events) -> Map {
        let space =
            read.instance.space().domain().map_from_domain_and_range(&write.instance.space().domain());
        let events = part_in(self.producers(read), &Map::universe(&space));
        events.apply_domain(&read.instance).apply_range(&write.instance)
    }

    /// From elements to the instances of `write` that write them last.
    pub fn final_writers(&self, write: &Events) -> Map {
        part_in(self.final_producers(), &write.element.reverse()).apply_range(&write.instance)
    }

    /// The instances of `read` that get a value from before the SCoP.
    pub fn reads_of_initial_values(&self, read: &Events) -> Set {
        part_in(self.producers(read), &read.element).domain().apply(&read.instance)
    }
}

fn part_in(relations: &UnionMap, bound: &Map) -> Map {
    let part = relations.intersect(&bound.to_union());
    if part.n_map() == Ok(0) { Map::empty(&bound.space()) } else { part.as_map() }
}

//! Whether accesses may move to other storage, and each read still get the same value.
//!
//! It does if its producer goes to the same element, and no write that remains comes between the two.
//! Asking that is much cheaper than finding the new producers.

use hedra_isl::{Dim, Map, Result, Set, UnionMap};
use hedra_scop::Scop;

use crate::accessed_value;
use crate::flow::{AFTERWARDS, Placed, Site, later, tied_depth};

/// The accesses after the move, without the writes that it makes needless.
pub(crate) struct Sharing<'a> {
    scop: &'a Scop,
    /// The relations are on the instances that run, which have the sites' tags.
    accesses: Vec<Placed>,
    needless: Vec<(Site, Site)>,
}

impl<'a> Sharing<'a> {
    pub fn new(scop: &'a Scop, moved: &[Placed]) -> Result<Self> {
        let tagged = |(site, elements): &Placed| {
            (*site, elements.set_tuple_name(Dim::In, &site.tag()).intersect_domain(&site.instances(scop)))
        };
        Ok(Self {
            scop,
            accesses: moved.iter().map(tagged).collect(),
            needless: needless_writes(scop, moved)?,
        })
    }

    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.accesses.iter().map(|(site, _)| *site)
    }

    /// All that these sites touch, if there are any.
    pub fn elements_of(&self, sites: &[Site]) -> Option<Set> {
        let own = self.accesses.iter().filter(|(site, _)| sites.contains(site));
        own.map(|(_, elements)| elements.range()).reduce(|all, one| all.union(&one).coalesce())
    }

    /// Without the accesses that touch none of `elements`.
    pub fn touching(self, elements: &Set) -> Result<Self> {
        let mut accesses = Vec::new();
        for (site, touched) in self.accesses {
            if !touched.intersect_range(elements).is_empty()? {
                accesses.push((site, touched));
            }
        }
        Ok(Self { accesses, ..self })
    }

    /// Whether the reads among `sites` keep their values. `flow` leads from them to their producers before the move.
    pub fn keeps_values(&self, sites: &[Site], flow: &UnionMap) -> Result<bool> {
        let flows = flow.maps()?;
        for (site, elements) in self.accesses.iter().filter(|(site, _)| sites.contains(site)) {
            // A needless write relies on its twin as a read does on its producer.
            let keeps = match self.needless.iter().find(|(write, _)| write == site) {
                Some((_, twin)) => {
                    let same = site.instances(self.scop).identity().set_tuple_name(Dim::Out, &twin.tag());
                    self.keeps_value(Some(*site), elements, &[same])?
                }
                None if site.access(self.scop).is_write() => true,
                None => self.keeps_value(Some(*site), elements, &starting_at(&flows, &site.tag()))?,
            };
            if !keeps {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the code after the SCoP finds the same values in `observed`.
    pub fn keeps_results(&self, observed: &Set, flow: &UnionMap) -> Result<bool> {
        let elements = observed.identity().set_tuple_name(Dim::In, AFTERWARDS);
        self.keeps_value(None, &elements, &starting_at(&flow.maps()?, AFTERWARDS))
    }

    /// `read` is `None` for the code after the SCoP.
    fn keeps_value(&self, read: Option<Site>, elements: &Map, flows: &[Map]) -> Result<bool> {
        let scop = self.scop;
        // For the instances that get a value from before the SCoP.
        let mut unfed = elements.clone();
        for flow in flows {
            let name = flow.tuple_name(Dim::Out);
            let found = self.accesses.iter().find(|(site, _)| name == Some(site.tag()));
            let Some((source, touched)) = found else { return Ok(false) };
            if !flow.is_subset(&elements.apply_range(&touched.reverse()))? {
                return Ok(false);
            }
            let tied = read.map_or(Ok(0), |read| tied_depth(flow, read.shared_depth(*source, scop)))?;
            for (write, written) in
                self.writes().filter(|(write, _)| may_come_between(scop, *source, *write, read, tied))
            {
                let after_source = flow.apply_range(&later(scop, *source, *write));
                if !after_source.is_empty()?
                    && !self.rivals(read, elements, *write, written).is_disjoint(&after_source)?
                {
                    return Ok(false);
                }
            }
            unfed = unfed.subtract_domain(&flow.domain());
        }
        if !unfed.is_empty()? {
            for (write, written) in self.writes() {
                if !self.rivals(read, &unfed, *write, written).is_empty()? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn writes(&self) -> impl Iterator<Item = &Placed> {
        let remains = |site: &Site| self.needless.iter().all(|(write, _)| write != site);
        self.accesses.iter().filter(move |(site, _)| site.access(self.scop).is_write() && remains(site))
    }

    /// From the instances of a read to the earlier ones of a write to the same element.
    fn rivals(&self, read: Option<Site>, elements: &Map, write: Site, written: &Map) -> Map {
        let meeting = elements.apply_range(&written.reverse());
        read.into_iter()
            .fold(meeting, |pairs, read| pairs.intersect(&later(self.scop, write, read).reverse()))
    }
}

fn starting_at(flows: &[Map], tag: &str) -> Vec<Map> {
    flows.iter().filter(|flow| flow.tuple_name(Dim::In).as_deref() == Some(tag)).cloned().collect()
}

/// Whether the text lets `write` run after `source` and before `read`, which share one iteration of `tied` loops.
fn may_come_between(scop: &Scop, source: Site, write: Site, read: Option<Site>, tied: usize) -> bool {
    let may_precede = |first: Site, second: Site| {
        let shared = first.shared_depth(second, scop);
        shared > tied || (shared == tied && first.stands_before(second, scop))
    };
    may_precede(source, write) && read.is_none_or(|read| may_precede(write, read))
}

/// Whether `write` stores the value that an earlier access of its statement read or stored.
pub(crate) fn writes_value_of(scop: &Scop, write: Site, earlier: Site) -> bool {
    let value = accessed_value(scop, write.access(scop));
    write.statement == earlier.statement
        && write.access(scop).is_write()
        && earlier.moment(scop) < write.moment(scop)
        && value.is_some()
        && value == accessed_value(scop, earlier.access(scop))
}

/// The writes that put a value where it already is, each with the first access that shows it there.
pub(crate) fn needless_writes(scop: &Scop, accesses: &[Placed]) -> Result<Vec<(Site, Site)>> {
    let mut needless = Vec::new();
    for (write, written) in accesses {
        let domain = &scop.statements[write.statement].domain;
        let mut twins = Vec::new();
        for (twin, touched) in accesses.iter().filter(|(twin, _)| writes_value_of(scop, *write, *twin)) {
            if written
                .intersect_domain(domain)
                .to_union()
                .is_equal(&touched.intersect_domain(domain).to_union())?
            {
                twins.push(*twin);
            }
        }
        needless.extend(twins.into_iter().min_by_key(|twin| twin.moment(scop)).map(|twin| (*write, twin)));
    }
    Ok(needless)
}

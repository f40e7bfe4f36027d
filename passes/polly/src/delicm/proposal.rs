//! Proposes an array element for each access of a scalar. Whether those elements are free is checked later.

use hedra_isl::{Map, Result, Set};
use hedra_scop::{ArrayId, ArrayKind, StmtId, Target};

use super::DelicmOptions;
use crate::contents::{Contents, Events, History, Site};
use crate::edit::{instances, relevant_parameters, tidy};

pub(super) struct Proposer<'a> {
    contents: &'a Contents<'a>,
    options: &'a DelicmOptions,
    store: Site,
    /// From any place in the schedule to the element that the store writes there or next.
    next_element: Map,
}

/// A relation for each access of a scalar.
type Relations = Vec<(Site, Map)>;

impl<'a> Proposer<'a> {
    pub fn new(contents: &'a Contents<'a>, options: &'a DelicmOptions, store: Site) -> Self {
        let relation = store.access(contents.scop).relation();
        let next_element =
            contents.clock.first_from(store.statement, &relation.domain()).apply_range(relation);
        Self { contents, options, store, next_element: next_element.coalesce() }
    }

    pub fn array(&self) -> ArrayId {
        self.store.access(self.contents.scop).array()
    }

    /// A target in the store's array for every access of `scalar`.
    pub fn propose(&self, scalar: ArrayId) -> Result<Option<Vec<(Site, Target)>>> {
        let scop = self.contents.scop;
        let store = self.store.access(scop);
        let history = self.contents.history(scalar)?;
        let relations = match scop.arrays[scalar].kind {
            _ if scop.types[scop.arrays[scalar].element].bytes > scop.types[store.ty].bytes => None,
            ArrayKind::Value { escapes: false, .. } => self.for_value(history)?,
            ArrayKind::Phi(_) => self.for_phi(history)?,
            _ => None,
        };
        let targets = |relations: Relations| {
            relations
                .into_iter()
                .map(|(site, relation)| (site, Target { array: store.array(), relation }))
                .collect()
        };
        Ok(relations.map(targets))
    }

    /// Maps a value to the element that the store writes next after its definition. Each read gets the element of the
    /// last definition before it.
    fn for_value(&self, history: &History) -> Result<Option<Relations>> {
        let [write] = history.writes().collect::<Vec<_>>()[..] else { return Ok(None) };
        let Some(elements) = self.next_elements(write.site.statement)? else { return Ok(None) };
        let mut relations = vec![(write.site, elements.clone())];
        let clock = &self.contents.clock;
        let home = clock.last_before(write.site.statement).apply_range(&elements);
        for read in history.reads() {
            let relation = clock.schedule(read.site.statement).apply_range(&home);
            relations.push((read.site, tidy(&relation, &self.instances(read.site.statement))));
        }
        Ok(Some(relations))
    }

    /// Maps a phi to the element that the store writes next after its read. Each incoming value is written to the
    /// element from which it will be read.
    fn for_phi(&self, history: &History) -> Result<Option<Relations>> {
        let [read] = history.reads().collect::<Vec<_>>()[..] else { return Ok(None) };
        let Some(elements) = self.next_elements(read.site.statement)? else { return Ok(None) };
        let mut relations = vec![(read.site, elements.clone())];
        for write in history.writes() {
            let needed = history.flow(read, write).reverse().apply_range(&elements);
            let Some(relation) = self.incoming_relation(write, &needed)? else { return Ok(None) };
            relations.push((write.site, relation));
        }
        Ok(Some(relations))
    }

    /// The relation of a write that has to cover `needed`, as far as the options allow one.
    fn incoming_relation(&self, write: &Events, needed: &Map) -> Result<Option<Map>> {
        let relevant = relevant_parameters(self.contents.scop);
        let domain = self.instances(write.site.statement);
        let needed = needed.intersect_params(relevant);
        if self.options.overapproximate_writes {
            let widened = tidy(&needed, &needed.domain());
            if widened.intersect_domain(&domain).is_single_valued()? && domain.is_subset(&widened.domain())? {
                return Ok(Some(tidy(&widened.intersect_domain(&domain), &domain)));
            }
        }
        let allowed =
            self.options.partial_writes || domain.intersect_params(relevant).is_subset(&needed.domain())?;
        Ok((allowed && needed.is_single_valued()?).then(|| tidy(&needed, &domain)))
    }

    /// For each instance of a statement, the element that the store writes in it or next after it.
    /// `None` if some instance has no store after it.
    fn next_elements(&self, statement: StmtId) -> Result<Option<Map>> {
        let elements = self.contents.clock.schedule(statement).apply_range(&self.next_element);
        let domain = self.instances(statement);
        Ok(domain.is_subset(&elements.domain())?.then(|| tidy(&elements, &domain)))
    }

    fn instances(&self, statement: StmtId) -> Set {
        instances(self.contents.scop, &self.contents.scop.statements[statement])
    }
}

//! Which write each read gets its value from, access by access, in the order of the source.

use hedra_isl::{Aff, Dim, Map, MultiAff, Result, Set, Space, UnionAccessInfo, UnionMap};
use hedra_scop::{Access, AccessKind, Body, Role, Scop, Statement, StmtId};

/// One access of one statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Site {
    pub statement: StmtId,
    pub access: usize,
}

impl Site {
    pub fn all(scop: &Scop, wanted: impl Fn(&Access) -> bool) -> Vec<Site> {
        let of = |(statement, code): (StmtId, &Statement)| {
            let picked = code.accesses.iter().enumerate().filter(|(_, access)| wanted(access));
            picked.map(|(access, _)| Site { statement, access }).collect::<Vec<_>>()
        };
        scop.statements.iter().flat_map(of).collect()
    }

    pub fn access(self, scop: &Scop) -> &Access {
        &scop.statements[self.statement].accesses[self.access]
    }

    /// The name of the tuple of its instances.
    pub fn tag(self) -> String {
        format!("{:?}_{}", self.statement, self.access)
    }

    pub fn instances(self, scop: &Scop) -> Set {
        scop.statements[self.statement].domain.set_tuple_name(&self.tag())
    }

    /// The instances in which it touches something.
    fn happening(self, scop: &Scop) -> Set {
        self.access(scop).relation().domain().set_tuple_name(&self.tag()).intersect(&self.instances(scop))
    }

    /// When it happens within an instance of its statement.
    pub fn moment(self, scop: &Scop) -> usize {
        let statement = &scop.statements[self.statement];
        let access = self.access(scop);
        let end = statement.instructions.len();
        // The branches of a region have no one order; its reads may precede all its writes.
        let place = |id| statement.instructions.iter().position(|other| *other == id).unwrap_or(end);
        match access.role {
            Role::Defines(_) => 0,
            Role::Instruction(id) => 1 + 2 * place(id) + usize::from(access.is_write()),
            Role::Stores(_) | Role::Incoming { .. } => 3 + 2 * end + self.access,
        }
    }

    pub fn stands_before(self, other: Site, scop: &Scop) -> bool {
        (self.statement, self.moment(scop)) < (other.statement, other.moment(scop))
    }

    /// How many loops are around both.
    pub fn shared_depth(self, other: Site, scop: &Scop) -> usize {
        Statement::common_depth([self, other].iter().map(|it| &scop.statements[it.statement]))
    }

    /// Whether it surely happens, once, and touches the one element that its relation says.
    pub fn is_exact(self, scop: &Scop) -> bool {
        let (statement, access) = (&scop.statements[self.statement], self.access(scop));
        let repeats = matches!(statement.body, Body::Region { cyclic: true, .. });
        let conditional =
            statement.may_skip(access) || (repeats && matches!(access.role, Role::Instruction(_)));
        access.affine
            && !conditional
            && access.kind != AccessKind::MayWrite
            && access.ty == scop.arrays[access.array()].element
            && !matches!(access.role, Role::Instruction(_) if super::accessed_value(scop, access).is_none())
    }
}

/// An access with the elements that it would touch, which may differ from those in the model.
pub(crate) type Placed = (Site, Map);

pub(crate) fn as_modelled(scop: &Scop, sites: &[Site]) -> Vec<Placed> {
    sites.iter().map(|site| (*site, site.access(scop).relation().clone())).collect()
}

pub(crate) const AFTERWARDS: &str = "afterwards";

/// The maps from the instances of the reads, and from those of the writes, to their elements. Code after the SCoP is
/// modelled as one more read, `afterwards[element]`, of each `observed` element.
fn reads_and_writes(scop: &Scop, accesses: &[Placed], observed: Option<&Set>) -> [UnionMap; 2] {
    let mut both = [UnionMap::empty(&scop.ctx), UnionMap::empty(&scop.ctx)];
    for (site, elements) in accesses {
        let side = &mut both[usize::from(site.access(scop).is_write())];
        *side = side
            .add_map(&elements.set_tuple_name(Dim::In, &site.tag()).intersect_domain(&site.instances(scop)));
    }
    if let Some(observed) = observed {
        both[0] = both[0].add_map(&observed.identity().set_tuple_name(Dim::In, AFTERWARDS));
    }
    both
}

/// The instances of the read that stands for code after the SCoP.
fn afterwards(observed: &Set) -> Set {
    Set::universe(&observed.space()).set_tuple_name(AFTERWARDS)
}

/// From each read to the write whose value it gets. All `sites` must be exact.
pub(crate) fn producers(scop: &Scop, sites: &[Site], observed: Option<&Set>) -> UnionMap {
    if let Some(flow) = observed.is_none().then(|| from_only_definition(scop, sites)).flatten() {
        return flow;
    }
    let depth = sites.iter().map(|site| scop.statements[site.statement].loops.len()).max().unwrap_or(0);
    let mut times = UnionMap::empty(&scop.ctx);
    for site in sites {
        times = times.add_map(&time(scop, *site, &site.instances(scop).space(), depth));
    }
    if let Some(space) = observed.map(|observed| afterwards(observed).space()) {
        let last = vec![Aff::zero(&space).plus(scop.statements.len() as i64); 2 * depth + 2];
        times = times.add_map(&MultiAff::from_affs(&space, &last).as_map());
    }
    let [reads, writes] = reads_and_writes(scop, &as_modelled(scop, sites), observed);
    let flow =
        UnionAccessInfo::from_sink(&reads).set_must_source(&writes).set_schedule_map(&times).compute_flow();
    flow.must_dependence().reverse()
}

/// [`producers`] for a scalar with one write that precedes each read in the same iteration, as most SSA values have.
fn from_only_definition(scop: &Scop, sites: &[Site]) -> Option<UnionMap> {
    let (writes, reads): (Vec<Site>, Vec<Site>) = sites.iter().partition(|site| site.access(scop).is_write());
    let [write] = writes[..] else { return None };
    let depth = scop.statements[write.statement].loops.len();
    let flow = |read: Site| {
        let relation = read.access(scop).relation();
        (relation.dim(Dim::Out) == Ok(0)
            && read.shared_depth(write, scop) == depth
            && write.stands_before(read, scop))
        .then_some(())?;
        let [readers, writers] = [read, write].map(|site| site.happening(scop));
        let pairs = Map::from_domain_and_range(&readers, &Set::universe(&writers.space()));
        let pairs = (0..depth).fold(pairs, |pairs, level| pairs.equate(Dim::In, level, Dim::Out, level));
        pairs.range().is_subset(&writers).ok()?.then_some(pairs)
    };
    Some(UnionMap::from_maps(&scop.ctx, reads.into_iter().map(flow).collect::<Option<Vec<_>>>()?))
}

/// From the points of `first` to the points of `second` that come later.
pub(crate) fn later(scop: &Scop, first: Site, second: Site) -> Map {
    let [from, to] = [first, second].map(|site| Set::universe(&site.instances(scop).space()));
    let mut tied = Map::from_domain_and_range(&from, &to);
    let mut all = Map::empty(&tied.space());
    for level in 0..first.shared_depth(second, scop) {
        all = all.union(&tied.order_lt(Dim::In, level, Dim::Out, level));
        tied = tied.equate(Dim::In, level, Dim::Out, level);
    }
    if first.stands_before(second, scop) { all.union(&tied) } else { all }
}

/// The time of an access in 2d+1 form: positions in the source alternate with loop counters. A loop has the position of
/// its first statement.
fn time(scop: &Scop, site: Site, space: &Space, depth: usize) -> Map {
    let statement = &scop.statements[site.statement];
    let constant = |value: usize| Aff::zero(space).plus(value as i64);
    let mut time = Vec::new();
    for (level, around) in statement.loops.iter().enumerate() {
        let first = scop.statements.values().position(|other| other.loops.contains(around));
        time.extend([constant(first.unwrap_or(0)), Aff::var(space, level)]);
    }
    time.push(constant(scop.statements.iter().position(|(id, _)| id == site.statement).unwrap_or(0)));
    time.resize(2 * depth + 1, constant(0));
    time.push(constant(site.moment(scop)));
    MultiAff::from_affs(space, &time).as_map()
}

/// The number of outer loops that carry no value from one iteration to another, so that the array is private to each of
/// their iterations. `None` if some read gets a value from before the SCoP.
pub(crate) fn private_depth(scop: &Scop, sites: &[Site], producers: &UnionMap) -> Result<Option<usize>> {
    let fed = producers.domain();
    for site in sites.iter().filter(|site| site.access(scop).is_read()) {
        if !site.instances(scop).to_union().is_subset(&fed)? {
            return Ok(None);
        }
    }
    let mut depth = Statement::common_depth(sites.iter().map(|site| &scop.statements[site.statement]));
    for flow in producers.maps()? {
        depth = tied_depth(&flow, depth)?;
    }
    Ok(Some(depth))
}

/// In how many of the outer `most` loops each pair lies in one iteration.
pub(crate) fn tied_depth(pairs: &Map, most: usize) -> Result<usize> {
    for level in 0..most {
        let [forward, backward] =
            [Map::order_lt, Map::order_gt].map(|order| order(pairs, Dim::In, level, Dim::Out, level));
        if !forward.is_empty()? || !backward.is_empty()? {
            return Ok(level);
        }
    }
    Ok(most)
}

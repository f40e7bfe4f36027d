//! The one check that a schedule keeps the dependences.

use hedra_isl::{Dim, Map, NodeKind, Schedule, ScheduleNode, UnionMap, UnionSet};

use crate::{Dependences, Kind};

/// A mark above a band of one member: its loop carries no dependence.
pub const INDEPENDENT_MARK: &str = "independent";
/// The same, and the loop is to run on OpenMP threads.
pub const THREADS_MARK: &str = "threads";

/// Why a schedule is refused.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Illegal {
    #[error("it breaks the {kind} dependence {pairs}")]
    Reordered { kind: Kind, pairs: Map },
    #[error("a loop that it marks as parallel carries the {kind} dependence {pairs}")]
    NotParallel { kind: Kind, pairs: Map },
    #[error("it gives no time to the instances {0}")]
    Unscheduled(UnionSet),
    #[error("it gives an instance more than one time")]
    Ambiguous,
    #[error("it has a node of the kind {0:?}, which is not supported")]
    Unsupported(NodeKind),
    #[error("it could not be checked: {0}")]
    Unchecked(#[from] hedra_isl::Error),
}

type Verdict = Result<(), Illegal>;

impl Dependences {
    /// Checks that `schedule` runs every instance after those that it depends on, and that the
    /// loops which it marks as parallel are so.
    pub fn check(&self, schedule: &Schedule) -> Verdict {
        let nodes = schedule.nodes()?;
        nodes.iter().try_for_each(check_shape)?;
        require_all(&self.instances, &schedule.domain())?;
        for kind in Kind::ALL {
            check_order(&schedule.root(), kind, self.ordering(kind))?;
        }
        nodes.iter().try_for_each(|node| self.check_claim(node))
    }

    /// The same for a map from the instances of `domain` to times.
    pub fn check_times(&self, domain: &UnionSet, times: &UnionMap) -> Verdict {
        self.check(&schedule_from_times(domain, times)?)
    }

    fn check_claim(&self, node: &ScheduleNode) -> Verdict {
        if node.kind()? != NodeKind::Mark {
            return Ok(());
        }
        let mut band = node.child(0);
        while band.kind()? == NodeKind::Mark {
            band = band.child(0);
        }
        let name = node.mark_id().name().unwrap_or_default();
        if band.kind()? != NodeKind::Band || ![INDEPENDENT_MARK, THREADS_MARK].contains(&name.as_str()) {
            return Ok(());
        }
        let (instances, outer) = (band.domain(), band.prefix_schedule_multi_union_pw_aff());
        let updates = self.reductions().iter().map(|chains| (Kind::Raw, &chains.peers));
        for (kind, pairs) in Kind::ALL.map(|kind| (kind, self.ordering(kind))).into_iter().chain(updates) {
            let inside = pairs.intersect_domain(&instances).intersect_range(&instances).eq_at(&outer);
            if let Some(pairs) = first_part(&inside.subtract(&inside.eq_at(&band.band_partial_schedule())))? {
                return Err(Illegal::NotParallel { kind, pairs });
            }
        }
        Ok(())
    }
}

/// Checks that each instance that reaches `node` goes on, and to one child only.
fn check_shape(node: &ScheduleNode) -> Verdict {
    match node.kind()? {
        NodeKind::Band if node.band_n_member()? > 0 => {
            let (instances, members) = (node.domain(), node.band_partial_schedule());
            (0..members.size()?).try_for_each(|member| require_all(&instances, &members.at(member).domain()))
        }
        NodeKind::Sequence | NodeKind::Set => {
            let mut taken = UnionSet::empty(node.ctx());
            for child in node.children()? {
                let own = child.child(0).domain();
                if !own.is_disjoint(&taken)? {
                    return Err(Illegal::Ambiguous);
                }
                taken = taken.union(&own);
            }
            require_all(&node.domain(), &taken)
        }
        NodeKind::Filter if !matches!(node.parent().kind()?, NodeKind::Sequence | NodeKind::Set) => {
            require_all(&node.domain(), &node.filter())
        }
        kind @ (NodeKind::Context | NodeKind::Expansion | NodeKind::Extension | NodeKind::Guard) => {
            Err(Illegal::Unsupported(kind))
        }
        _ => Ok(()),
    }
}

fn require_all(instances: &UnionSet, scheduled: &UnionSet) -> Verdict {
    let missing = instances.subtract(scheduled);
    if missing.is_empty()? { Ok(()) } else { Err(Illegal::Unscheduled(missing.coalesce())) }
}

/// `open` holds the dependences whose ends both reach `node`, with no band above between them.
fn check_order(node: &ScheduleNode, kind: Kind, open: &UnionMap) -> Verdict {
    let forbid = |broken: &UnionMap| match first_part(broken)? {
        Some(pairs) => Err(Illegal::Reordered { kind, pairs }),
        None => Ok(()),
    };
    if open.is_empty()? {
        return Ok(());
    }
    match node.kind()? {
        NodeKind::Leaf => forbid(open),
        NodeKind::Band => {
            let band = node.band_partial_schedule();
            forbid(&open.lex_gt_at(&band))?;
            check_order(&node.child(0), kind, &open.eq_at(&band))
        }
        order @ (NodeKind::Sequence | NodeKind::Set) => {
            let mut open = open.clone();
            for child in node.children()? {
                let arriving = open.intersect_range(&child.filter());
                forbid(&arriving.subtract_domain(&child.filter()))?;
                check_order(&child, kind, &arriving)?;
                open = open.subtract(&arriving);
                if order == NodeKind::Sequence {
                    open = open.subtract_domain(&child.filter());
                }
            }
            forbid(&open)
        }
        _ => check_order(&node.child(0), kind, open),
    }
}

/// The part of `pairs` between two statements that comes first by their names.
fn first_part(pairs: &UnionMap) -> hedra_isl::Result<Option<Map>> {
    let mut parts = pairs.maps()?;
    parts.sort_by_cached_key(|part| (part.tuple_name(Dim::In), part.tuple_name(Dim::Out)));
    for part in parts {
        if !part.is_empty()? {
            return Ok(Some(part.coalesce()));
        }
    }
    Ok(None)
}

/// The tree of one band that runs `domain` in the order of `times`. Short times get zeros added.
pub fn schedule_from_times(domain: &UnionSet, times: &UnionMap) -> Result<Schedule, Illegal> {
    let parts = times.maps()?;
    let length = parts.iter().try_fold(0, |longest, part| part.dim(Dim::Out).map(|own| own.max(longest)))?;
    let mut padded = UnionMap::empty(domain.ctx());
    for part in parts {
        let own = part.dim(Dim::Out)?;
        let longer = part.flatten_range().reset_tuple_id(Dim::Out).add_dims(Dim::Out, length - own);
        padded = padded.add_map(&(own..length).fold(longer, |part, at| part.fix_si(Dim::Out, at, 0)));
    }
    require_all(domain, &padded.domain())?;
    if !padded.is_single_valued()? {
        padded = padded.intersect_domain(domain);
        if !padded.is_single_valued()? {
            return Err(Illegal::Ambiguous);
        }
    }
    let unordered = Schedule::from_domain(domain);
    if length == 0 || padded.is_empty()? {
        return Ok(unordered.checked()?);
    }
    Ok(unordered.insert_partial_schedule(&padded.as_multi_union_pw_aff()).checked()?)
}

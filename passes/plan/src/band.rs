//! Bands: loops that may be permuted and tiled at will.

use std::collections::BTreeMap;
use std::rc::Rc;

use hedra_isl::{Aff, Dim, MultiAff, NodeKind, Result, ScheduleConstraints, Set, UnionMap, UnionSet};
use hedra_scop::StmtId;

use crate::group::{Group, counter_name};
use crate::linear::{coefficients, spell};
use crate::plan::Member;

pub(crate) type Band = Vec<Rc<Member>>;

/// The next loops of the source, for as long as they form a band.
pub(crate) fn source_band(group: &Group) -> Result<Band> {
    let mut inner = group.clone();
    while let Some(member) = inner.next_source_loop()? {
        if !member.backward(&group.ordering).is_empty()? {
            break;
        }
        inner = inner.inside(&member);
    }
    Ok(inner.outer.split_off(group.outer.len()))
}

const LARGEST_COEFFICIENT: i32 = 4;
const LARGEST_SHIFT: i32 = 8;

/// The outermost band that isl's scheduler finds, by shifting, skewing and fusing. The group's outer
/// loops must be those of the source.
pub(crate) fn scheduled_band(group: &Group) -> Result<Band> {
    let scop = group.scop;
    let level =
        |member: &Rc<Member>| member.rows.values().next()?.iter().position(|coefficient| *coefficient != 0);
    let depth = group.outer.last().and_then(level).map_or(0, |level| level + 1);
    let ctx = &scop.ctx;

    // The scheduler sees only the inner coordinates, so that it cannot pick an outer loop again.
    let mut inner_coordinates = BTreeMap::new();
    let (mut projection, mut domain) = (UnionMap::empty(ctx), UnionSet::empty(ctx));
    for id in &group.statements {
        let statement = &scop.statements[*id];
        let inner = MultiAff::identity(&statement.domain.space()).drop_dims(Dim::Out, 0, depth);
        let inner = inner.set_tuple_name(Dim::Out, &statement.name);
        projection = projection.add_map(&inner.as_map());
        domain = domain.add_set(&statement.domain.apply(&inner.as_map()).remove_divs());
        inner_coordinates.insert(*id, inner);
    }
    let project = |pairs: &UnionMap| pairs.apply_domain(&projection).apply_range(&projection).coalesce();

    ctx.set_schedule_whole_component(true)?;
    ctx.set_schedule_serialize_sccs(false)?;
    ctx.set_schedule_maximize_band_depth(false)?;
    ctx.set_schedule_outer_coincidence(false)?;
    ctx.set_schedule_treat_coalescing(false)?;
    ctx.set_schedule_max_coefficient(LARGEST_COEFFICIENT)?;
    ctx.set_schedule_max_constant_term(LARGEST_SHIFT)?;
    let mut validity = without_large_constants(&project(&group.ordering))?;
    let sizes = constant_sizes(&domain)?;
    if let Some((bounded, _)) = &sizes {
        validity = validity.intersect_domain(bounded).intersect_range(bounded);
    }
    let constraints =
        ScheduleConstraints::on_domain(&domain).set_validity(&validity).set_proximity(&validity);
    let node = constraints.compute_schedule().root().child(0);
    if node.kind()? != NodeKind::Band || !node.band_is_permutable()? {
        return Ok(Band::new());
    }

    let mut band = Band::new();
    for position in 0..node.band_n_member()? {
        let mut functions = BTreeMap::new();
        for function in node.band_partial_schedule().at(position).pw_affs()? {
            let id =
                function.domain_space().tuple_name(Dim::Set).and_then(|name| scop.statement_named(&name));
            if let (Some(id), [(_, function)]) = (id, &function.pieces()?[..]) {
                let function =
                    sizes.iter().fold(function.clone(), |it, (_, largest)| with_size(&it, *largest));
                functions.insert(id, function.pullback_multi_aff(&inner_coordinates[&id]));
            }
        }
        let complete = functions.len() == group.statements.len() && keeps_together(group, &functions);
        match Member::new(name(&functions), functions).filter(|_| complete) {
            Some(member) => band.push(member),
            None => break,
        }
    }
    Ok(band)
}

/// The parameter that stands for all large constant bounds.
const SIZE: &str = "constant_size";

/// The spaces of `domain` with a parameter in place of each large constant that bounds a coordinate, and the value that
/// it stands for. Without it, isl's scheduler rejects a loop whose dependence distances it cannot bound.
fn constant_sizes(domain: &UnionSet) -> Result<Option<(UnionSet, i64)>> {
    let (mut all, mut largest) = (UnionSet::empty(domain.ctx()), None);
    let size = Set::parse(domain.ctx(), &format!("[{SIZE}] -> {{ : }}"))?;
    for set in domain.sets()? {
        let mut bounded = Set::universe(&set.space()).align_params(&size.space());
        for dim in 0..set.dim(Dim::Set)? {
            if let Some(last) = set.dim_max_val(dim).to_i64().filter(|last| *last > LARGEST_SHIFT.into()) {
                let space = bounded.space();
                let size = Aff::zero(&space).set_coefficient_si(Dim::Param, 0, 1);
                bounded = bounded.intersect(&size.ge_set(&Aff::var(&space, dim)));
                largest = largest.max(Some(last));
            }
        }
        all = all.add_set(&bounded);
    }
    Ok(largest.map(|largest| (all, largest)))
}

fn with_size(function: &Aff, value: i64) -> Aff {
    let Some(at) = function.domain_space().find_dim_by_name(Dim::Param, SIZE) else {
        return function.clone();
    };
    let times = function.coefficient(Dim::Param, at).to_i64().unwrap_or(0);
    MultiAff::from_aff(&function.plus(times.saturating_mul(value))).drop_dims(Dim::Param, at, 1).at(0)
}

/// More dependences, but with small numbers only. On constraints such as `n <= 84` the scheduler's
/// integer programs can grow numbers so long that no budget of operations bounds its time.
fn without_large_constants(pairs: &UnionMap) -> Result<UnionMap> {
    let mut all = UnionMap::empty(pairs.ctx());
    for map in pairs.maps()? {
        for piece in map.wrap().remove_divs().basic_sets()? {
            all = all.add_map(&piece.without_constants_above(LARGEST_SHIFT.into())?.unwrap());
        }
    }
    all.coalesce().checked()
}

/// Whether the deepest statements share iterations. Shifted apart by a parameter, they would only
/// look fused.
fn keeps_together(group: &Group, functions: &BTreeMap<StmtId, Aff>) -> bool {
    let depth = functions.keys().map(|id| group.profiles[id].depth()).max().unwrap_or(0);
    let mut ranges = Vec::new();
    for (id, function) in functions.iter().filter(|(id, _)| group.profiles[id].depth() == depth) {
        let typical = group.profiles[id].typical.instances.align_params(&function.domain_space());
        let function = &function.align_params(&typical.space());
        ranges.push((typical.min_val(function).to_i64(), typical.max_val(function).to_i64()));
    }
    let (latest_start, earliest_end) =
        (ranges.iter().filter_map(|range| range.0).max(), ranges.iter().filter_map(|range| range.1).min());
    ranges.len() < 2 || latest_start.zip(earliest_end).is_none_or(|(start, end)| start + 1 < end)
}

/// The member in terms of the loops of the deepest statement, such as `2i+j`.
fn name(functions: &BTreeMap<StmtId, Aff>) -> String {
    let row = functions.values().rev().filter_map(coefficients).max_by_key(Vec::len).unwrap_or_default();
    spell(&row, counter_name)
}

//! Schedule flattening: the same order in as few dimensions as affine functions allow.

use std::fmt;

use hedra_isl::{Aff, Dim, Map, PwAff, Result, Set, UnionMap, Val};
use hedra_scop::Scop;

use super::STEP_BUDGET;

/// The times of a SCoP's instances. It prints in Polly's format.
pub struct Flattening {
    before: Vec<Map>,
    pub after: UnionMap,
}

pub fn flatten(scop: &Scop) -> Result<Flattening> {
    scop.ctx.with_budget(STEP_BUDGET, || {
        let (domain, times) = (scop.domain(), scop.schedule.map());
        let mut running = Vec::new();
        for part in times.intersect_domain(&domain).maps()? {
            if !part.is_empty()? {
                running.push(part.flatten_range().reset_tuple_id(Dim::Out));
            }
        }
        let after = flat(running)?.iter().fold(UnionMap::empty(&scop.ctx), |all, part| all.add_map(part));
        let shown = |times: &UnionMap| times.gist_domain(&domain).coalesce().checked();
        Ok(Flattening { before: shown(&times)?.maps()?, after: shown(&after)? })
    })
}

/// `times` holds a map for each statement, all of one length, and so does the result.
fn flat(times: Vec<Map>) -> Result<Vec<Map>> {
    if times.first().map(|part| part.dim(Dim::Out)).transpose()?.is_none_or(|length| length <= 1) {
        return Ok(times);
    }
    if let Some(joined) = as_sequence(&times)? {
        return padded(joined);
    }
    let inner = flat(times.iter().map(without_first).collect())?;
    let outer = times.iter().map(only_first).collect::<Result<Vec<_>>>()?;
    let span = first_values(&inner)?.project_out_all_params();
    let (least, most) = (span.dim_min_val(0), span.dim_max_val(0));
    if !least.is_int()? || !most.is_int()? {
        return Ok(outer.iter().zip(&inner).map(|(outer, inner)| outer.flat_range_product(inner)).collect());
    }
    let stride = most.sub(&least).add(&Val::int(span.ctx(), 1));
    let start = Map::from_aff(&Aff::var(&span.space(), 0).scale_val(&stride).add_constant_val(&least.neg()));
    outer.iter().zip(&inner).map(|(outer, inner)| shifted(inner, &outer.apply_range(&start))).collect()
}

/// Flattens a sequence: if the first dimension only orders groups of statements, each group is shifted to start where
/// the one before it ends.
fn as_sequence(times: &[Map]) -> Result<Option<Vec<Map>>> {
    let position = |part: &Map| part.plain_val_if_fixed(Dim::Out, 0).to_i64();
    let Some(positions) = times.iter().map(position).collect::<Option<Vec<_>>>() else { return Ok(None) };
    let parameters = Set::universe(&times[0].space().params());
    let constant = |value| PwAff::val_on_domain(&parameters, &Val::int(parameters.ctx(), value));
    let (mut next, mut result) = (constant(0), times.to_vec());
    for position in std::collections::BTreeSet::from_iter(&positions) {
        let members: Vec<_> = (0..times.len()).filter(|&at| positions[at] == *position).collect();
        let group = flat(members.iter().map(|&at| without_first(&times[at])).collect())?;
        let span = first_values(&group)?;
        if !span.is_bounded()? {
            return Ok(None);
        }
        let offset = next.sub(&span.dim_min(0));
        for (&at, part) in members.iter().zip(&group) {
            result[at] = shifted(part, &Map::from_pw_aff(&offset.insert_domain(&part.space().domain())))?;
        }
        next = next.union_add(&span.dim_max(0).sub(&span.dim_min(0)).add(&constant(1))).coalesce();
    }
    Ok(Some(result))
}

fn without_first(times: &Map) -> Map {
    times.project_out(Dim::Out, 0, 1)
}

fn only_first(times: &Map) -> Result<Map> {
    Ok(times.project_out(Dim::Out, 1, times.dim(Dim::Out)? - 1))
}

/// `times` is not empty.
fn first_values(times: &[Map]) -> Result<Set> {
    let first = only_first(&times[0])?.range();
    times[1..].iter().try_fold(first, |all, part| Ok(all.union(&only_first(part)?.range())))
}

fn shifted(times: &Map, offset: &Map) -> Result<Map> {
    Ok(only_first(times)?.sum(offset).flat_range_product(&without_first(times)))
}

fn padded(times: Vec<Map>) -> Result<Vec<Map>> {
    let lengths = times.iter().map(|part| part.dim(Dim::Out)).collect::<Result<Vec<_>>>()?;
    let longest = lengths.iter().copied().max().unwrap_or(0);
    let pad = |(part, own): (Map, usize)| {
        (own..longest).fold(part.add_dims(Dim::Out, longest - own), |part, at| part.fix_si(Dim::Out, at, 0))
    };
    Ok(times.into_iter().zip(lengths).map(pad).collect())
}

impl fmt::Display for Flattening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = |times: &[Map]| times.iter().map(|part| format!("    {part}\n")).collect::<String>();
        writeln!(f, "Schedule before flattening {{\n{}}}\n", lines(&self.before))?;
        writeln!(f, "Schedule after flattening {{\n{}}}", lines(&self.after.maps().unwrap_or_default()))
    }
}

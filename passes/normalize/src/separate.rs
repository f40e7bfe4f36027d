//! Takes the parts of an array that start at unrelated offsets for arrays of their own.
//!
//! ```text
//! work[p + j] += work[q + i] * a[i][j]      →      if the two ranges are apart: w1[p + j] += w2[q + i] * a[i][j]
//! ```
//!
//! Such offsets are those of two rows that the loops around the SCoP have chosen, or of the pieces of a work array. In
//! one array, any element of one part might be any of the other, and no loop could move.

use std::collections::BTreeMap;

use hedra_isl::{Dim, Map, Result, Set};
use hedra_scop::{Array, ArrayId, ArrayKind, Scop, Target};

use crate::flow::Site;

/// Each pair of parts takes a test at run time.
const MOST_PARTS: usize = 6;

pub(crate) fn separate_parts(scop: &mut Scop) -> Result<()> {
    let offsets = offset_parameters(scop)?;
    for array in scop.arrays.ids().into_iter().filter(|_| !offsets.is_empty()) {
        let is_plain =
            matches!(scop.arrays[array].kind, ArrayKind::Memory(_)) && scop.row_table(array).is_none();
        if is_plain && scop.is_written(array) {
            let parts = parts(scop, array, &offsets)?;
            if let Some(overlap) = overlap(scop, &parts)? {
                scop.contexts.invalid = scop.contexts.invalid.union(&overlap).coalesce();
                parts.iter().skip(1).for_each(|part| move_to_twin(scop, array, part));
            }
        }
    }
    Ok(())
}

/// The names of the parameters that bound no loop.
fn offset_parameters(scop: &Scop) -> Result<Vec<String>> {
    let mut names: Vec<_> = scop.parameters.iter().map(|parameter| parameter.name.clone()).collect();
    for statement in scop.statements.values() {
        let depth = statement.domain.dim(Dim::Set)?;
        let bounds = statement.domain.drop_constraints_not_involving_dims(Dim::Set, 0, depth);
        let bounds = bounds.drop_unused_params();
        names.retain(|name| bounds.find_dim_by_name(Dim::Param, name).is_none());
    }
    Ok(names)
}

/// The accesses of an array, by the offsets that they have. None if two with different offsets are likely to meet.
fn parts(scop: &Scop, array: ArrayId, offsets: &[String]) -> Result<Vec<Vec<Site>>> {
    let mut parts = BTreeMap::<Vec<&String>, Vec<Site>>::new();
    for site in Site::all(scop, |access| access.array() == array) {
        let access = site.access(scop);
        if !access.affine || access.relation().n_basic_map()? != 1 {
            return Ok(Vec::new());
        }
        let used = access.relation().drop_unused_params().space();
        let own = offsets.iter().filter(|name| used.find_dim_by_name(Dim::Param, name).is_some());
        parts.entry(own.collect()).or_default().push(site);
    }
    // In `a[i] += a[i - lag]` the two are meant to meet.
    for (names, sites) in &parts {
        for (_, plain) in
            parts.iter().filter(|(fewer, _)| *fewer != names && fewer.iter().all(|it| names.contains(it)))
        {
            for (site, other) in sites.iter().flat_map(|site| plain.iter().map(move |other| (site, other))) {
                let [own, others] = [site, other].map(|it| it.access(scop).relation());
                if site.statement == other.statement && is_shifted(own, others)? {
                    return Ok(Vec::new());
                }
            }
        }
    }
    Ok(parts.into_values().collect())
}

/// Whether two accesses move alike, also from row to row if there are rows.
fn is_shifted(one: &Map, other: &Map) -> Result<bool> {
    let first = one.project_out(Dim::Out, 1, one.dim(Dim::Out)? - 1);
    Ok(first.involves_dims(Dim::In, 0, first.dim(Dim::In)?)?
        && one.reverse().apply_range(other).deltas().is_singleton()?)
}

/// The parameter values at which a part that is written meets another, unless there is no use in ruling them out.
fn overlap(scop: &Scop, parts: &[Vec<Site>]) -> Result<Option<Set>> {
    if !(2..=MOST_PARTS).contains(&parts.len()) {
        return Ok(None);
    }
    let touched = |site: &Site| scop.statements[site.statement].accessed(site.access(scop)).range();
    let elements = |part: &Vec<Site>| part.iter().map(touched).reduce(|all, next| all.union(&next));
    let hulls: Vec<_> = parts.iter().filter_map(elements).map(|it| it.remove_divs().coalesce()).collect();
    let is_written = |at: usize| parts[at].iter().any(|site| site.access(scop).is_write());
    let mut overlap = Set::empty(&scop.parameter_space());
    for (first, second) in (0..parts.len()).flat_map(|second| (0..second).map(move |first| (first, second))) {
        if is_written(first) || is_written(second) {
            overlap = overlap.union(&hulls[first].intersect(&hulls[second]).params().remove_divs());
        }
    }
    let contexts = &scop.contexts;
    let possible = contexts.known.intersect(&contexts.assumed).intersect(&scop.domain().params());
    let overlap = overlap.coalesce();
    let is_useful = !overlap.is_empty()? && !possible.subtract(&contexts.invalid).is_subset(&overlap)?;
    Ok(is_useful.then_some(overlap))
}

fn move_to_twin(scop: &mut Scop, array: ArrayId, sites: &[Site]) {
    let name = scop.unused_name(&format!("{}_part", scop.arrays[array].name));
    let twin = scop.arrays.push(Array { name: name.clone(), ..scop.arrays[array].clone() });
    for site in sites {
        let access = &mut scop.statements[site.statement].accesses[site.access];
        let relation = access.relation().set_tuple_name(Dim::Out, &name);
        access.changed = Some(Target { array: twin, relation });
    }
}

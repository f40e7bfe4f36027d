//! Puts the scalars that SSA form made of one variable back together, and moves each variable to
//! the array element that it ends up in, or else to a temporary with room for every iteration.
//!
//! Storage is shared only if every read, and the code after the SCoP, still gets the same value.

use std::collections::BTreeSet;

use hedra_isl::{Dim, Map, Result, Set, UnionMap};
use hedra_scop::{ArrayId, ArrayKind, Role, Scop, Statement, Target};

use crate::accessed_value;
use crate::flow::{
    Placed, Site, afterwards, as_modelled, precedence, private_depth, producers, reads_and_writes,
};
use crate::temporary::{iteration, move_to_temporary};

pub(crate) fn move_to_arrays(scop: &mut Scop) -> Result<()> {
    for variable in variables(scop)? {
        let sites = sites_of(scop, &variable);
        let flow = flow_of_each(scop, &variable);
        let Some(depth) = private_depth(scop, &sites, &flow)? else { continue };
        if !move_to_destination(scop, &sites, &flow, depth)? {
            move_to_own_array(scop, &sites, depth)?;
        }
    }
    Ok(())
}

fn flow_of_each(scop: &Scop, arrays: &[ArrayId]) -> UnionMap {
    let each = arrays.iter().map(|array| producers(scop, &sites_of(scop, &[*array]), None));
    each.fold(UnionMap::empty(&scop.ctx), |all, flow| all.union(&flow))
}

fn sites_of(scop: &Scop, arrays: &[ArrayId]) -> Vec<Site> {
    Site::all(scop, |access| arrays.contains(&access.array()))
}

/// Groups of scalars that can share one location.
fn variables(scop: &Scop) -> Result<Vec<Vec<ArrayId>>> {
    let (mut movable, mut flow) = (Vec::new(), UnionMap::empty(&scop.ctx));
    for (id, _) in scop.arrays.iter().filter(|(_, array)| array.is_scalar() && !array.is_live_out()) {
        let sites = sites_of(scop, &[id]);
        if sites.is_empty() || !sites.iter().all(|site| site.is_exact(scop)) {
            continue;
        }
        let own = producers(scop, &sites, None);
        if private_depth(scop, &sites, &own)?.is_some() {
            movable.push(id);
            flow = flow.union(&own);
        }
    }
    let sites = sites_of(scop, &movable);
    let pairs = sites.iter().flat_map(|write| sites.iter().map(move |twin| (*write, *twin)));
    let copies = pairs.filter(|(write, twin)| writes_value_of(scop, *write, *twin));
    let copies: Vec<_> =
        copies.map(|(write, twin)| [twin, write].map(|site| site.access(scop).array())).collect();
    let can_share =
        |group: &[ArrayId]| keeps_values(scop, &in_one_cell(scop, &sites_of(scop, group)), &flow, None);

    // Mostly all that are copied to each other can share, which one question shows.
    let mut groups = Vec::new();
    for group in joined(&movable, &copies, |_| Ok(true))? {
        if group.len() == 1 || can_share(&group)? {
            groups.push(group);
        } else {
            groups.extend(joined(&group, &copies, can_share)?);
        }
    }
    Ok(groups)
}

/// The groups that come of joining the two ends of each copy, wherever the result is `allowed`.
fn joined(
    scalars: &[ArrayId],
    copies: &[[ArrayId; 2]],
    allowed: impl Fn(&[ArrayId]) -> Result<bool>,
) -> Result<Vec<Vec<ArrayId>>> {
    let mut groups: Vec<_> = scalars.iter().map(|id| vec![*id]).collect();
    for ends in copies {
        let [Some(first), Some(second)] =
            ends.map(|end| groups.iter().position(|group| group.contains(&end)))
        else {
            continue;
        };
        let both = [groups[first].as_slice(), &groups[second]].concat();
        if first != second && allowed(&both)? {
            groups[first] = both;
            groups.remove(second);
        }
    }
    Ok(groups)
}

fn in_one_cell(scop: &Scop, sites: &[Site]) -> Vec<Placed> {
    sites.iter().map(|site| (*site, iteration(&scop.statements[site.statement], 0..0))).collect()
}

/// Whether `write` stores the value that an earlier access of its statement read or stored.
fn writes_value_of(scop: &Scop, write: Site, earlier: Site) -> bool {
    let value = accessed_value(scop, write.access(scop));
    write.statement == earlier.statement
        && write.access(scop).is_write()
        && earlier.moment(scop) < write.moment(scop)
        && value.is_some()
        && value == accessed_value(scop, earlier.access(scop))
}

/// The writes that put a value where it already is, each with the first access that shows it there.
fn needless_writes(scop: &Scop, accesses: &[Placed]) -> Result<Vec<(Site, Site)>> {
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

/// Whether each read gets the same value once the accesses have moved and needless writes are gone.
/// `flow` leads from the reads to their producers before the move.
///
/// It does if its producer goes to the same element, and no write that remains comes between the two.
/// Asking that is much cheaper than finding the new producers.
fn keeps_values(scop: &Scop, moved: &[Placed], flow: &UnionMap, observed: Option<&Set>) -> Result<bool> {
    let [mut relying, writes] = reads_and_writes(scop, moved, observed);
    let mut sources = flow.intersect_domain(&relying.domain().universe());
    if !sources.is_subset(&relying.apply_range(&writes.reverse()))? {
        return Ok(false);
    }
    let sites: Vec<_> = moved.iter().map(|(site, _)| *site).collect();
    let mut remaining: Vec<_> = sites.iter().copied().filter(|site| site.access(scop).is_write()).collect();
    // A needless write relies on its twin as a read does on its producer.
    for (write, twin) in needless_writes(scop, moved)? {
        let instances = write.instances(scop);
        relying = relying.union(&writes.intersect_domain(&Set::universe(&instances.space()).to_union()));
        sources = sources.add_map(&instances.identity().set_tuple_name(Dim::Out, &twin.tag()));
        remaining.retain(|site| *site != write);
    }

    let mut earlier = precedence(scop, &remaining, &sites).reverse();
    for (observed, write) in observed.iter().flat_map(|it| remaining.iter().map(move |write| (it, write))) {
        earlier = earlier.add_map(&Map::from_domain_and_range(&afterwards(observed), &write.instances(scop)));
    }
    let rivals = earlier.intersect(&relying.apply_range(&writes.reverse()));
    let after_source = sources.apply_range(&precedence(scop, &sites, &remaining));
    Ok(rivals.subtract_domain(&sources.domain()).is_empty()? && rivals.is_disjoint(&after_source)?)
}

/// Tries the elements that statements of the variable write, one for each of its lives.
fn move_to_destination(scop: &mut Scop, sites: &[Site], flow: &UnionMap, depth: usize) -> Result<bool> {
    let Some(ty) = sites.first().map(|site| site.access(scop).ty) else { return Ok(true) };
    let in_memory = |array: ArrayId| matches!(scop.arrays[array].kind, ArrayKind::Memory(_));
    let stores = Site::all(scop, |access| access.is_write() && access.ty == ty && in_memory(access.array()));
    for store in stores.into_iter().filter(|store| sites.iter().any(|site| site.statement == store.statement))
    {
        let array = store.access(scop).array();
        let others = sites_of(scop, &[array]);
        if !others.iter().all(|site| site.is_exact(scop)) {
            continue;
        }
        let Some(element) = element_of_each_life(scop, store, depth)? else { continue };
        let at_element = |site: &Site| {
            (*site, iteration(&scop.statements[site.statement], 0..depth).apply_range(&element))
        };
        let variable: Vec<_> = sites.iter().map(at_element).collect();
        let moved = [variable.as_slice(), &as_modelled(scop, &others)].concat();
        let everything = Set::universe(&scop.arrays[array].space(&scop.ctx));
        let flow = flow.union(&producers(scop, &others, Some(&everything)));
        if keeps_values(scop, &moved, &flow, Some(&everything))? {
            let needless = needless_writes(scop, &moved)?;
            for (site, relation) in variable {
                scop.statements[site.statement].accesses[site.access].changed =
                    Some(Target { array, relation });
            }
            remove_writes(scop, &needless);
            return Ok(true);
        }
    }
    Ok(false)
}

/// The element that a store writes, if the outer `depth` counters alone decide it and no two
/// iterations of the innermost of these loops share it.
fn element_of_each_life(scop: &Scop, store: Site, depth: usize) -> Result<Option<Map>> {
    let statement = &scop.statements[store.statement];
    let relation = store.access(scop).relation();
    let inner = statement.loops.len() - depth;
    if depth == 0
        || relation.involves_dims(Dim::In, depth, inner)?
        || !relation.involves_dims(Dim::In, depth - 1, 1)?
    {
        return Ok(None);
    }
    let element = relation.apply_domain(&iteration(statement, 0..depth)).affine_hull();
    let element = Map::from_basic_map(&element);
    let total = Set::universe(&element.space().domain()).is_subset(&element.domain())?;
    Ok((total && element.is_single_valued()?).then_some(element))
}

fn move_to_own_array(scop: &mut Scop, sites: &[Site], depth: usize) -> Result<()> {
    let Some(first) = sites.first().map(|site| site.access(scop)) else { return Ok(()) };
    let (stem, ty) = (scop.arrays[first.array()].name.clone(), first.ty);
    // Were it not for the branches, such a value would be inside one statement. Sharing its storage would
    // order the outer loops for nothing, and a plan that keeps the statements together needs next to none.
    let statements = || sites.iter().map(|site| &scop.statements[site.statement]);
    let leaves_branches =
        statements().any(Statement::is_region) && statements().all(|it| it.loops.len() == depth);
    let levels = if leaves_branches { 0 } else { depth.saturating_sub(scop.largest_rank()) }..depth;
    let own = |site: &Site| (*site, iteration(&scop.statements[site.statement], levels.clone()));
    let moved: Vec<_> = sites.iter().map(own).collect();
    let needless = needless_writes(scop, &moved)?;
    move_to_temporary(scop, &stem, ty, &moved)?;
    remove_writes(scop, &needless);
    Ok(())
}

fn remove_writes(scop: &mut Scop, needless: &[(Site, Site)]) {
    let writes: BTreeSet<_> = needless.iter().map(|(write, _)| *write).collect();
    for write in writes.into_iter().rev() {
        let statement = &mut scop.statements[write.statement];
        if let Role::Instruction(store) = statement.accesses.remove(write.access).role {
            statement.instructions.retain(|id| *id != store);
        }
    }
}

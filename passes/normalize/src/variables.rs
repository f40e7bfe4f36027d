//! Puts the scalars that SSA form made of one variable back together, and moves each variable to
//! the array element that it ends up in, or else to a temporary with room for every iteration.
//!
//! Storage is shared only if every read, and the code after the SCoP, still gets the same value.

use std::collections::{BTreeMap, BTreeSet};

use hedra_isl::{Dim, Map, Result, Set, UnionMap};
use hedra_scop::{ArrayId, ArrayKind, Role, Scop, Statement, Target};

use crate::flow::{Placed, Site, as_modelled, private_depth, producers};
use crate::sharing::{Sharing, needless_writes, writes_value_of};
use crate::temporary::{iteration, move_to_temporary};

pub(crate) fn move_to_arrays(scop: &mut Scop) -> Result<()> {
    let flows = flows_of_movable_scalars(scop)?;
    for variable in variables(scop, &flows)? {
        let sites = sites_of(scop, &variable);
        let flow = flow_of_each(scop, &flows, &variable)?;
        let Some(depth) = private_depth(scop, &sites, &flow)? else { continue };
        if !move_to_destination(scop, &sites, &flow, depth)? {
            move_to_own_array(scop, &sites, depth)?;
        }
    }
    Ok(())
}

/// For each scalar, its sites and the producers of its reads, as they were before any variable moved.
type Flows = BTreeMap<ArrayId, (Vec<Site>, UnionMap)>;

fn flows_of_movable_scalars(scop: &Scop) -> Result<Flows> {
    let mut flows = Flows::new();
    for (id, _) in scop.arrays.iter().filter(|(_, array)| array.is_scalar() && !array.is_live_out()) {
        let sites = sites_of(scop, &[id]);
        if sites.is_empty() || !sites.iter().all(|site| site.is_exact(scop)) {
            continue;
        }
        let flow = producers(scop, &sites, None);
        if private_depth(scop, &sites, &flow)?.is_some() {
            flows.insert(id, (sites, flow));
        }
    }
    Ok(flows)
}

/// Moving another variable leaves a scalar all its accesses, but may change their positions and so their tags.
fn flow_of_each(scop: &Scop, flows: &Flows, scalars: &[ArrayId]) -> Result<UnionMap> {
    let mut all = Vec::new();
    for scalar in scalars {
        let (old, flow) = &flows[scalar];
        let tags: BTreeMap<_, _> = old
            .iter()
            .zip(sites_of(scop, &[*scalar]))
            .map(|(old, new)| (Some(old.tag()), new.tag()))
            .collect();
        let retag = |map: Map, side: Dim| {
            tags.get(&map.tuple_name(side))
                .map(|tag| map.set_tuple_name(side, tag))
                .ok_or_else(|| scop.ctx.error())
        };
        for map in flow.maps()? {
            all.push(retag(retag(map, Dim::In)?, Dim::Out)?);
        }
    }
    Ok(UnionMap::from_maps(&scop.ctx, all))
}

fn sites_of(scop: &Scop, arrays: &[ArrayId]) -> Vec<Site> {
    Site::all(scop, |access| arrays.contains(&access.array()))
}

/// Groups of scalars that can share one location.
fn variables(scop: &Scop, flows: &Flows) -> Result<Vec<Vec<ArrayId>>> {
    let movable: Vec<_> = flows.keys().copied().collect();
    let sites = sites_of(scop, &movable);
    let pairs = sites.iter().flat_map(|write| sites.iter().map(move |twin| (*write, *twin)));
    let copies = pairs.filter(|(write, twin)| writes_value_of(scop, *write, *twin));
    let copies: Vec<_> =
        copies.map(|(write, twin)| [twin, write].map(|site| site.access(scop).array())).collect();
    let can_share = |group: &[ArrayId]| {
        let sites = sites_of(scop, group);
        Sharing::new(scop, &in_one_cell(scop, &sites))?
            .keeps_values(&sites, &flow_of_each(scop, flows, group)?)
    };

    // Usually all scalars that are copied to each other can share one location, which a single query shows.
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

/// Tries to move the variable into an array that one of its statements writes, with one element for each iteration of
/// the outer `depth` loops.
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
        if can_move(scop, &moved, sites, flow)? {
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

/// Whether the variable with these `sites` and this `flow` can live in an array. `moved` has the accesses of both.
fn can_move(scop: &Scop, moved: &[Placed], sites: &[Site], flow: &UnionMap) -> Result<bool> {
    let sharing = Sharing::new(scop, moved)?;
    let writes = moved.iter().map(|(site, _)| *site).filter(|site| site.access(scop).is_write());
    let known: Vec<_> = sites.iter().copied().chain(writes).collect();
    if !sharing.keeps_values(&known, flow)? {
        return Ok(false);
    }
    // Dataflow analysis is costly, and only the variable's new elements can have changed.
    let Some(elements) = sharing.elements_of(sites) else { return Ok(true) };
    let sharing = sharing.touching(&elements)?;
    let others: Vec<_> = sharing.sites().filter(|site| !sites.contains(site)).collect();
    let reads: Vec<_> = others.iter().copied().filter(|site| site.access(scop).is_read()).collect();
    let flow = producers(scop, &others, Some(&elements));
    Ok(sharing.keeps_values(&reads, &flow)? && sharing.keeps_results(&elements, &flow)?)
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
    // A value that only leaves a region's branches gets an element for every iteration. Sharing elements would add
    // false dependences to the outer loops, and the temporary shrinks again if the plan keeps the statements together.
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

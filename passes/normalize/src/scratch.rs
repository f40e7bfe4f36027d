//! Expands arrays that the program fills anew in each iteration of its outer loops.

use hedra_isl::{Dim, Result};
use hedra_scop::{ArrayId, ArrayKind, Scop};

use crate::flow::{Site, as_modelled, private_depth, producers};
use crate::live::LastWrites;
use crate::temporary::{along_rows, iteration, move_to_temporary};

pub(crate) fn expand_scratch_arrays(scop: &mut Scop) -> Result<()> {
    for array in scop.arrays.ids() {
        let room = scop.largest_rank().saturating_sub(scop.arrays[array].extents.len());
        let sites = Site::all(scop, |access| access.array() == array);
        let is_in_memory = matches!(scop.arrays[array].kind, ArrayKind::Memory(_));
        let is_in_loops = sites.iter().all(|site| !scop.statements[site.statement].loops.is_empty());
        if room > 0 && is_in_memory && is_in_loops && is_reused(scop, &sites, 1)? && can_expand(scop, &sites)?
        {
            let flow = producers(scop, &sites, None);
            let depth = private_depth(scop, &sites, &flow)?.unwrap_or(0);
            if depth > 0 && is_reused(scop, &sites, depth)? {
                expand(scop, array, &sites, depth.saturating_sub(room)..depth)?;
            }
        }
    }
    Ok(())
}

fn can_expand(scop: &Scop, sites: &[Site]) -> Result<bool> {
    for site in sites {
        let (statement, access) = (&scop.statements[site.statement], site.access(scop));
        let elements = statement.accessed(access).range();
        let subscripts = 0..elements.dim(Dim::Set)?;
        let not_negative = subscripts.fold(elements.clone(), |set, dim| set.lower_bound_si(Dim::Set, dim, 0));
        if !site.is_exact(scop) || !elements.is_subset(&not_negative)? {
            return Ok(false);
        }
    }
    Ok(sites.iter().any(|site| site.access(scop).is_read()))
}

/// Whether no subscript depends on the outer `depth` loops.
fn is_reused(scop: &Scop, sites: &[Site], depth: usize) -> Result<bool> {
    for site in sites {
        if site.access(scop).relation().involves_dims(Dim::In, 0, depth)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn expand(scop: &mut Scop, array: ArrayId, sites: &[Site], levels: std::ops::Range<usize>) -> Result<()> {
    let before = as_modelled(scop, sites);
    let last = LastWrites::of(scop, array, sites);
    let widened = before.iter().map(|(site, relation)| {
        (*site, iteration(&scop.statements[site.statement], levels.clone()).flat_range_product(relation))
    });
    let (stem, element) = (scop.arrays[array].name.clone(), scop.arrays[array].element);
    let widened = along_rows(scop, widened.collect())?;
    move_to_temporary(scop, &stem, element, &widened)?;
    last.copy_back(scop)
}

//! Unwinds ring buffers: each value gets an element of its own, named by the iteration that writes it.
//!
//! ```text
//! d[i % 4] = f(i); a[i - 2] = d[(i - 2) % 4]      →      t[i] = f(i); a[i - 2] = t[i - 2]
//! ```
//!
//! One statement must write the ring, and each read must get its value from that statement.

use hedra_isl::{Dim, Map, Result, Set, UnionMap};
use hedra_scop::{ArrayId, ArrayKind, Scop};

use crate::flow::{Site, producers};
use crate::live::LastWrites;
use crate::temporary::{along_rows, iteration, move_to_temporary};

pub(crate) fn unwind_rings(scop: &mut Scop) -> Result<()> {
    for array in scop.arrays.ids() {
        if matches!(scop.arrays[array].kind, ArrayKind::Memory(_)) {
            unwind(scop, array)?;
        }
    }
    Ok(())
}

fn unwind(scop: &mut Scop, array: ArrayId) -> Result<()> {
    let sites = Site::all(scop, |access| access.array() == array);
    let (writes, reads): (Vec<Site>, Vec<Site>) = sites.iter().partition(|site| site.access(scop).is_write());
    let Some(&write) = writes.iter().find(|site| site.is_exact(scop)) else { return Ok(()) };
    let (writer, written) = (&scop.statements[write.statement], write.access(scop).relation());
    if reads.is_empty() || !written.has_divisions()? || !reads.iter().all(|it| it.is_exact(scop)) {
        return Ok(());
    }
    // A store behind a branch may replace the value, if no read can come between the two.
    let is_read_by_writer = reads.iter().any(|read| read.statement == write.statement);
    for other in writes.iter().filter(|&&other| other != write) {
        let access = other.access(scop);
        if other.statement != write.statement
            || is_read_by_writer
            || access.ty != write.access(scop).ty
            || !access.relation().is_equal(written)?
        {
            return Ok(());
        }
    }

    let exact = [reads.as_slice(), &[write]].concat();
    let (flow, depth) = (producers(scop, &exact, None), writer.loops.len());
    let element = iteration(writer, depth.saturating_sub(scop.largest_rank())..depth);
    let mut moved: Vec<_> = writes.iter().map(|site| (*site, element.clone())).collect();
    let mut sizes = Set::universe(&scop.parameter_space());
    for read in reads {
        let Some((source, fed)) = source_of(scop, read, write, &flow)? else { return Ok(()) };
        moved.push((read, source.apply_range(&element)));
        sizes = sizes.intersect(&fed);
    }
    // The rings of a few short rows may be read before they are written. Those sizes are left to the original.
    let sizes = sizes.coalesce().gist_params(&writer.domain.params());
    if sizes.n_basic_set()? != 1 || sizes.is_empty()? {
        return Ok(());
    }
    scop.contexts.require_sizes(&sizes);

    let last = LastWrites::of(scop, array, &exact);
    let (stem, ty) = (scop.arrays[array].name.clone(), scop.arrays[array].element);
    move_to_temporary(scop, &stem, ty, &along_rows(scop, moved)?)?;
    last.copy_back(scop)
}

/// The instance of `write` whose value each instance of `read` gets, as one affine function, and the sizes at which
/// that holds.
fn source_of(scop: &Scop, read: Site, write: Site, flow: &UnionMap) -> Result<Option<(Map, Set)>> {
    let [reader, writer] = [read, write].map(|site| &scop.statements[site.statement]);
    let own = flow.intersect_domain(&read.instances(scop).to_union());
    let [own] = &own.maps()?[..] else { return Ok(None) };
    let own = own.set_tuple_name(Dim::In, &reader.name).set_tuple_name(Dim::Out, &writer.name);
    for (_, function) in own.as_pw_multi_aff().pieces()? {
        let source = function.as_map();
        let others = reader.domain.subtract(&source.intersect(&own).domain()).params();
        let sizes = others.remove_divs().complement();
        if !source.has_divisions()? && !sizes.intersect(&reader.domain.params()).is_empty()? {
            return Ok(Some((source, sizes)));
        }
    }
    Ok(None)
}

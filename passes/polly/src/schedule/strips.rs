//! Strips of a parallel loop for LLVM's vectorizer.

use hedra_ast::SIMD_MARK;
use hedra_isl::{Dim, Id, LoopType, Map, NodeKind, Result, ScheduleNode, Set, UnionSet, Val};

use super::tiling::split_into_tiles;

/// Like all functions here that return a node, it returns the node at the same position in the changed tree.
pub(super) fn strip_last_parallel_member(band: &ScheduleNode, width: u32) -> Result<ScheduleNode> {
    let members = band.band_n_member()?;
    let Some(member) = (0..members).rfind(|&member| band.band_member_is_coincident(member) == Ok(true))
    else {
        return Ok(band.clone());
    };
    let band = if member + 1 < members { band.band_split(member + 1) } else { band.clone() };
    if member > 0 {
        Ok(strip(&band.band_split(member).child(0), width)?.parent())
    } else {
        strip(&band, width)
    }
}

/// Cuts a band of one member into strips, and moves the loop over a strip to the inside.
fn strip(band: &ScheduleNode, width: u32) -> Result<ScheduleNode> {
    let strips = split_into_tiles(band, &[], width)?;
    let strips = strips.band_set_ast_build_options(&full_strips_apart(&strips, width)?);
    let lanes = strips.child(0).band_member_set_ast_loop_type(0, LoopType::Default);
    Ok(mark_innermost_bands(&lanes.band_sink())?.parent())
}

/// The AST options that give the full strips a loop of their own, with a constant trip count inside.
fn full_strips_apart(strips: &ScheduleNode, width: u32) -> Result<UnionSet> {
    let ctx = strips.ctx();
    let lanes = strips.child(0).child(0);
    let running = lanes.prefix_schedule().intersect_domain(&lanes.domain()).range();
    let others = UnionSet::parse(ctx, "{ atomic[x] }")?;
    if running.is_empty()? {
        return Ok(others);
    }
    let running = running.as_set();
    let lane = running.dim(Dim::Set)? - 1;
    let strip_of = |points: &Set| points.project_out(Dim::Set, lane, 1);
    let all_lanes = strip_of(&running).add_dims(Dim::Set, 1).lower_bound_si(Dim::Set, lane, 0);
    let all_lanes = all_lanes.upper_bound_val(Dim::Set, lane, &Val::int(ctx, i64::from(width) - 1));
    let full = strip_of(&running).subtract(&strip_of(&all_lanes.subtract(&running))).coalesce();
    let by_outer_loops = Map::from_range(&full).move_dims(Dim::In, 0, Dim::Out, 0, lane - 1);
    Ok(others.add_set(&by_outer_loops.wrap().set_tuple_name("isolate")))
}

fn mark_innermost_bands(node: &ScheduleNode) -> Result<ScheduleNode> {
    if node.kind()? == NodeKind::Band && node.child(0).kind()? == NodeKind::Leaf {
        return Ok(node.insert_mark(&Id::new(node.ctx(), SIMD_MARK)));
    }
    (0..node.n_children()?)
        .try_fold(node.clone(), |node, at| Ok(mark_innermost_bands(&node.child(at))?.parent()))
}

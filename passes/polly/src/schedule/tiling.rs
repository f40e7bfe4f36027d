//! Tiles for the innermost permutable bands.

use hedra_ast::Vectorizer;
use hedra_isl::{Id, LoopType, MultiVal, NodeKind, Result, Schedule, ScheduleNode, Val};

use super::SchedulerOptions;
use super::strips::strip_last_parallel_member;

pub(super) fn tile_bands(schedule: &Schedule, options: &SchedulerOptions) -> Result<Schedule> {
    schedule.ctx().set_tile_scale_tile_loops(false)?;
    schedule.ctx().set_tile_shift_point_loops(true)?;
    visit(&schedule.root(), options)?.schedule().checked()
}

/// Like all functions here that return a node, it returns the node at the same position in the changed tree.
fn visit(node: &ScheduleNode, options: &SchedulerOptions) -> Result<ScheduleNode> {
    let is_nest = node.kind()? == NodeKind::Band && node.band_n_member()? > 1;
    if is_nest && node.band_is_permutable()? && is_loop_body(&node.child(0))? {
        return tile(node, &if options.post_optimize { levels(options) } else { Vec::new() }, options);
    }
    (0..node.n_children()?).try_fold(node.clone(), |node, at| Ok(visit(&node.child(at), options)?.parent()))
}

/// Whether only statements follow, in a fixed order.
fn is_loop_body(node: &ScheduleNode) -> Result<bool> {
    let is_leaf = |part: &ScheduleNode| part.child(0).kind() == Ok(NodeKind::Leaf);
    Ok(match node.kind()? {
        NodeKind::Leaf => true,
        NodeKind::Sequence => node.children()?.iter().all(is_leaf),
        _ => false,
    })
}

struct Level<'a> {
    name: &'static str,
    sizes: &'a [u32],
    default_size: u32,
    unrolled: bool,
}

fn levels(options: &SchedulerOptions) -> Vec<Level<'_>> {
    let all = [
        (options.tiling, "1st level tiling", &options.tile_sizes, options.default_tile_size, false),
        (
            options.second_tiling,
            "2nd level tiling",
            &options.second_tile_sizes,
            options.default_second_tile_size,
            false,
        ),
        (
            options.register_tiling,
            "Register tiling",
            &options.register_tile_sizes,
            options.default_register_tile_size,
            true,
        ),
    ];
    let wanted = all.into_iter().filter(|(wanted, ..)| *wanted);
    wanted
        .map(|(_, name, sizes, default_size, unrolled)| Level { name, sizes, default_size, unrolled })
        .collect()
}

fn tile(band: &ScheduleNode, levels: &[Level<'_>], options: &SchedulerOptions) -> Result<ScheduleNode> {
    let Some((level, inner_levels)) = levels.split_first() else {
        return match options.vectorizer {
            Vectorizer::Stripmine => strip_last_parallel_member(band, options.strip_width),
            Vectorizer::None => Ok(band.clone()),
        };
    };
    let mark = |node: &ScheduleNode, part| {
        node.insert_mark(&Id::new(node.ctx(), &format!("{} - {part}", level.name)))
    };
    let tiles = split_into_tiles(&mark(band, "Tiles").child(0), level.sizes, level.default_size)?;
    let mut points = mark(&tiles.child(0), "Points").child(0);
    if level.unrolled {
        for member in 0..points.band_n_member()? {
            points = points.band_member_set_ast_loop_type(member, LoopType::Unroll);
        }
    }
    Ok(tile(&points, inner_levels, options)?.parent().parent().parent())
}

pub(super) fn split_into_tiles(
    band: &ScheduleNode,
    sizes: &[u32],
    default_size: u32,
) -> Result<ScheduleNode> {
    let size = |member| Val::int(band.ctx(), sizes.get(member).copied().unwrap_or(default_size).into());
    let none = MultiVal::zero(&band.band_space());
    Ok(band
        .band_tile(&(0..band.band_n_member()?).fold(none, |all, member| all.set_at(member, &size(member)))))
}

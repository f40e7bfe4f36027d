//! A band as plain loops, tiled for the caches. LLVM vectorizes the innermost.

use std::collections::BTreeMap;
use std::rc::Rc;

use hedra_isl::Result;

use super::Finisher;
use crate::group::Group;
use crate::linear::only_counter;
use crate::plan::{Member, Plan, RegisterTile};

const OUTER_TILE_SIZES: [i64; 4] = [32, 16, 8, 4];
/// 0 leaves the innermost loop whole.
const INNER_TILE_SIZES: [i64; 5] = [0, 1024, 512, 256, 64];
/// Tiles cut the streams that prefetchers follow, which the model sees only in part.
const LEAST_GAIN_OF_TILES: f64 = 0.08;
const MASKED_VECTORS: usize = 2;
/// A deeper band is not tiled: the tiles would be too many and too small.
const MOST_TILED_MEMBERS: usize = 4;

impl Finisher<'_> {
    /// For each choice of the innermost loop, the loops untiled and tiled.
    pub fn plain_loops(&self) -> Result<Vec<Plan>> {
        let mut untiled = Vec::new();
        for inner in self.band.iter().rev() {
            let mut order = self.others(&[inner]);
            let row = self.group.inside_all(&order);
            let mut bodies = vec![self.innermost(&row, inner)?];
            let components = row.components()?;
            if components.len() > 1 {
                let loops = components.iter().map(|component| self.innermost(&row.only(component), inner));
                let loops: Vec<_> = loops.collect::<Result<_>>()?;
                let in_lanes: Vec<_> = loops.iter().map(|each| self.with_own_masks(each)).collect();
                if in_lanes.iter().any(Option::is_some) {
                    let mixed =
                        in_lanes.into_iter().zip(&loops).map(|(tile, each)| tile.unwrap_or(each.clone()));
                    bodies.push(Plan::sequence(mixed.collect()));
                }
                bodies.push(Plan::sequence(loops));
            }
            let nests: Vec<_> = bodies.into_iter().map(|body| body.inside_all(order.iter())).collect();
            order.push(inner.clone());
            untiled.extend(
                nests.into_iter().map(|nest| (self.model.cycles(self.group, &nest), nest, order.clone())),
            );
        }
        let is_wanted =
            self.options.forced || self.options.preferred.is_some() || self.options.tile_size.is_some();
        let mut least = untiled.iter().map(|(cycles, ..)| *cycles).fold(f64::INFINITY, f64::min);
        let mut plans = Vec::new();
        for (cycles, nest, order) in untiled {
            let enough = (1.0 - LEAST_GAIN_OF_TILES) * cycles;
            if (2..=MOST_TILED_MEMBERS).contains(&order.len())
                && (is_wanted || self.model.cycles_in_core(self.group, &nest) < enough.min(least))
            {
                let (cycles, tiled) = self.tiled(&nest, &order);
                if is_wanted || cycles < enough {
                    least = least.min(cycles);
                    plans.push(tiled);
                }
            }
            plans.push(nest);
        }
        Ok(plans)
    }

    /// A loop on `member` around the rest of `part` as it is written.
    pub(super) fn innermost(&self, part: &Group, member: &Rc<Member>) -> Result<Plan> {
        part.in_loop(member, part.inside(member).as_written()?)
    }

    /// A parallel loop over one statement that stores behind a branch, as a tile of one row. LLVM's vectors would
    /// always store under a mask, and a tile's do so only where its lanes disagree.
    fn with_own_masks(&self, innermost: &Plan) -> Option<Plan> {
        let Plan::Loop(node, body) = innermost else { return None };
        let Plan::Statement(id) = **body else { return None };
        let profile = &self.model.profiles[&id];
        let vector_width = self.model.machine.lanes(profile.widest);
        let is_unsure = profile.references.iter().any(|it| it.is_write && it.may_be_skipped);
        let tile = RegisterTile {
            row: None,
            column: Some(node.member.clone()),
            rows: 1,
            columns: MASKED_VECTORS * vector_width,
            vector_width,
            statements: vec![id],
            packs: false,
            has_free_sweep: false,
        };
        let columns = tile.columns as i64;
        (is_unsure && profile.has_columns && node.carries.nothing && vector_width > 1)
            .then(|| Plan::Registers(Rc::new(tile), body.clone()).inside(&node.member, columns))
    }

    /// Whether a loop on `member` is one of the source, and moves no reference out of its row.
    fn follows_rows(&self, member: &Member) -> bool {
        self.group.statements.iter().all(|id| {
            let references = self.model.profiles[id].references.iter();
            let mut outer = references.flat_map(|reference| reference.subscripts.iter().rev().skip(1));
            only_counter(&member.rows[id]).is_some_and(|counter| outer.all(|(row, _)| row[counter] == 0))
        })
    }

    /// `nest` in tiles of its members. Each size is chosen in turn, given the others.
    fn tiled(&self, nest: &Plan, order: &[Rc<Member>]) -> (f64, Plan) {
        let with = |sizes: &Vec<i64>| {
            let tiles = order.iter().zip(sizes).filter(|(_, size)| **size > 0);
            tiles.rfold(nest.clone(), |plan, (member, size)| plan.inside(member, *size))
        };
        if let Some(size) = self.options.tile_size {
            let plan = with(&vec![size; order.len()]);
            return (self.model.cycles(self.group, &plan), plan);
        }
        let inner = order.len() - 1;
        // The shortest is for a loop that crosses rows. In one that follows them, prefetchers would never get going.
        let inner_sizes =
            &INNER_TILE_SIZES[..INNER_TILE_SIZES.len() - usize::from(self.follows_rows(&order[inner]))];
        let mut sizes = vec![OUTER_TILE_SIZES[2]; inner];
        sizes.push(INNER_TILE_SIZES[2]);
        let (mut least, mut weighed) = (f64::INFINITY, BTreeMap::new());
        for at in (0..=inner).rev().chain(1..=inner) {
            let choices: &[i64] = if at == inner { inner_sizes } else { &OUTER_TILE_SIZES };
            let varied = choices.iter().map(|size| [&sizes[..at], &[*size], &sizes[at + 1..]].concat());
            let cycles = |it: Vec<i64>| {
                (
                    *weighed
                        .entry(it.clone())
                        .or_insert_with_key(|it| self.model.cycles(self.group, &with(it))),
                    it,
                )
            };
            (least, sizes) = varied.map(cycles).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((least, sizes));
        }
        (least, with(&sizes))
    }
}

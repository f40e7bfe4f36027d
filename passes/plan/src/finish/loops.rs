//! A band as plain loops, tiled for the caches. LLVM vectorizes the innermost.

use std::rc::Rc;

use hedra_isl::Result;

use super::Finisher;
use crate::group::Group;
use crate::plan::{Member, Plan};

const OUTER_TILE_SIZES: [i64; 4] = [32, 16, 8, 4];
/// 0 leaves the innermost loop whole.
const INNER_TILE_SIZES: [i64; 5] = [0, 1024, 512, 256, 64];
/// A deeper band is not tiled: the tiles would be too many and too small.
const MOST_TILED_MEMBERS: usize = 4;

impl Finisher<'_> {
    /// For each choice of the innermost loop, the loops untiled and tiled.
    pub(super) fn plain_loops(&self) -> Result<Vec<Plan>> {
        let mut plans = Vec::new();
        for inner in self.band.iter().rev() {
            let mut order = self.others(&[inner]);
            let row = self.group.inside_all(&order);
            let one_loop = |part: &Group| part.in_loop(inner, part.inside(inner).as_written()?);
            let mut bodies = vec![one_loop(&row)?];
            let components = row.components()?;
            if components.len() > 1 {
                let loops = components.iter().map(|component| one_loop(&row.only(component)));
                bodies.push(Plan::sequence(loops.collect::<Result<_>>()?));
            }
            let nests: Vec<_> = bodies.into_iter().map(|body| body.inside_all(order.iter())).collect();
            order.push(inner.clone());
            if (2..=MOST_TILED_MEMBERS).contains(&order.len()) {
                plans.extend(nests.iter().map(|nest| self.tiled(nest, &order)));
            }
            plans.extend(nests);
        }
        Ok(plans)
    }

    /// `nest` in tiles of its members. Each size is chosen in turn, given the others.
    fn tiled(&self, nest: &Plan, order: &[Rc<Member>]) -> Plan {
        let with = |sizes: &Vec<i64>| {
            let tiles = order.iter().zip(sizes).filter(|(_, size)| **size > 0);
            tiles.rfold(nest.clone(), |plan, (member, size)| plan.inside(member, *size))
        };
        if let Some(size) = self.options.tile_size {
            return with(&vec![size; order.len()]);
        }
        let inner = order.len() - 1;
        let mut sizes = vec![OUTER_TILE_SIZES[2]; inner];
        sizes.push(INNER_TILE_SIZES[2]);
        for at in (0..=inner).rev().chain(1..=inner) {
            let choices: &[i64] = if at == inner { &INNER_TILE_SIZES } else { &OUTER_TILE_SIZES };
            let varied = choices.iter().map(|size| [&sizes[..at], &[*size], &sizes[at + 1..]].concat());
            sizes = self.cheapest(varied, with).unwrap_or(sizes);
        }
        with(&sizes)
    }
}

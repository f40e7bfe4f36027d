//! Shares out a nest in which every loop carries something. If no dependence goes backward along either of two
//! members, the tiles on one anti-diagonal need nothing of each other.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hedra_isl::Result;

use super::tasks::{LEAST_REUSE, LEAST_TASK};
use super::{Nest, shared};
use crate::group::counter_name;
use crate::linear::{coefficients, only_counter, spell};
use crate::plan::{Loop, Member, Plan, Sharing};
use crate::strips::common_step;

/// The sides of the tiles that a nest without any gets. The second is along its rows.
const TILE: [i64; 2] = [32, 128];
/// The same where each point is a whole further loop.
const TILE_OF_ROWS: [i64; 2] = [4, 32];
/// The cycles that an anti-diagonal must take on average. Many are too short to give each thread a tile.
const LEAST_DIAGONAL: f64 = 500_000.0;
/// The most by which a statement is shifted to make a mirror image legal.
const LARGEST_SHIFT: usize = 4;

impl Nest<'_> {
    pub(super) fn as_wavefront(&self) -> Result<Option<Plan>> {
        let (loops, tiles) = (self.loops(), self.plan.leading_cache_tiles());
        if let Some(diamonds) = self.in_diamonds()? {
            return Ok(Some(diamonds));
        }
        if tiles >= 2 && self.keep_order(&loops[..tiles.min(loops.len())])? {
            return Ok(Some(on_last_tiles(self.plan, tiles)));
        }
        let [first, second, ..] = loops[..] else { return Ok(None) };
        // Around a tile of vectors that is skewed already, the loops would take too long to generate.
        let is_unskewed = |node: &Loop| node.member.rows.values().all(|row| only_counter(row).is_some());
        let is_plain = (is_unskewed(first) && is_unskewed(second))
            || !self.plan.any(&|it| matches!(it, Plan::Registers(tile, _) if tile.column.is_some()));
        if !is_plain || self.has_temporaries() || !self.keep_order(&[first, second])? {
            return Ok(None);
        }
        let wanted = match loops.len() {
            _ if self.plan.packs() => [LEAST_REUSE; 2],
            2 => TILE,
            _ => TILE_OF_ROWS,
        };
        let point = self.run() / self.length(&first.member) / self.length(&second.member);
        let scale = (LEAST_TASK / point / (wanted[0] * wanted[1]) as f64).sqrt().max(1.0).round() as i64;
        let side = |node: &Loop, wanted: i64| {
            let unit = common_step(self.plan, &node.member);
            (wanted * scale / unit).max(1) * unit
        };
        let sides = [side(first, wanted[0]), side(second, wanted[1])];
        // The threads meet after each anti-diagonal.
        let diagonals =
            self.length(&first.member) / sides[0] as f64 + self.length(&second.member) / sides[1] as f64;
        let inner = shared(self.plan, &second.member, sides[1], Sharing::Threads);
        Ok((self.run() >= diagonals * LEAST_DIAGONAL)
            .then(|| shared(&inner, &first.member, sides[0], Sharing::Wavefront)))
    }

    fn keep_order(&self, loops: &[&Loop]) -> Result<bool> {
        loops
            .iter()
            .try_fold(true, |all, it| Ok(all && it.member.backward(&self.group.conflicts).is_empty()?))
    }

    /// Tiles of time `t` and a skewed member such as `2t+j` become diamonds between that member and its mirror image
    /// `2t-j`. Their anti-diagonals span the whole grid from the first step on.
    fn in_diamonds(&self) -> Result<Option<Plan>> {
        let Plan::Loop(time, body) = self.plan else { return Ok(None) };
        let (Plan::Loop(skewed, rest), loops) = (&**body, self.loops()) else { return Ok(None) };
        let tiles = &loops[..self.plan.leading_cache_tiles().min(loops.len())];
        let count = |node: &&Loop| self.length(&node.member) / node.step as f64;
        let on_diagonal = tiles.iter().rev().take(2).map(count).fold(f64::INFINITY, f64::min);
        // Two further dimensions may give a wavefront as many tiles. Time is never counted on: there may be few steps.
        let has_better = tiles.len() > 2 && count(&skewed) < 2.0 * on_diagonal;
        if tiles.len() < 2 || has_better || self.has_temporaries() {
            return Ok(None);
        }
        let Some(mirror) = self.mirrored(&time.member, &skewed.member)? else { return Ok(None) };
        let inner = shared(rest, &mirror, skewed.step, Sharing::Threads);
        Ok(Some(shared(&inner, &skewed.member, skewed.step, Sharing::Wavefront)))
    }

    /// `skewed` with the signs of all counters but that of `time` changed, if shifts can make it keep the order.
    fn mirrored(&self, time: &Member, skewed: &Member) -> Result<Option<Rc<Member>>> {
        let mut functions = BTreeMap::new();
        for (id, function) in &skewed.functions {
            let Some(skew) = only_counter(&time.rows[id]).map(|at| skewed.rows[id][at]).filter(|it| *it > 0)
            else {
                return Ok(None);
            };
            functions.insert(*id, time.functions[id].times(2 * skew).sub(function));
        }
        let deepest = functions.values().filter_map(coefficients).max_by_key(Vec::len);
        let name = spell(&deepest.unwrap_or_default(), counter_name);
        for _ in 0..=LARGEST_SHIFT {
            let Some(mirror) = Member::new(name.clone(), functions.clone()) else { break };
            let links = self.group.linked(&mirror.backward(&self.group.conflicts))?;
            if links.is_empty() {
                return Ok(Some(mirror));
            }
            for early in links.into_iter().map(|(_, to)| to).collect::<BTreeSet<_>>() {
                functions.entry(early).and_modify(|function| *function = function.plus(1));
            }
        }
        Ok(None)
    }
}

/// The outermost tiles may be those of time, which are few, so the wavefront takes the innermost two.
fn on_last_tiles(plan: &Plan, tiles: usize) -> Plan {
    let Plan::Loop(node, body) = plan else { return plan.clone() };
    let sharing = match tiles {
        0 => return plan.clone(),
        1 => Sharing::Threads,
        2 => Sharing::Wavefront,
        _ => Sharing::None,
    };
    Plan::Loop(Loop { sharing, ..node.clone() }, Rc::new(on_last_tiles(body, tiles - 1)))
}

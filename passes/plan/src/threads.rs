//! Picks the loops of a plan that run on threads: the outermost that carries nothing or, failing
//! that, a wavefront of cache tiles.

use std::rc::Rc;

use hedra_isl::{PwAff, Result};
use hedra_scop::{Extent, StmtId};

use crate::cost::Model;
use crate::group::Group;
use crate::plan::{Loop, Member, Plan, Sharing};

/// An iteration that a thread asks for should take at least this many cycles.
const LEAST_TASK: f64 = 20_000.0;
/// A loop is worth starting threads for if one run of it typically takes this many cycles, ...
const LEAST_RUN: f64 = 500_000.0;
/// ... and all its runs this share of the time.
const LEAST_SHARE: f64 = 0.02;
const LONGEST_STRIP: f64 = 16_384.0;

pub(crate) struct Threads {
    /// The cycles of the whole plan.
    whole: f64,
    /// The threaded statement with the most instances, and the number of loops around its threads.
    heaviest: Option<(StmtId, usize)>,
    /// The cycles, on one thread, of all that is shared out.
    pub cycles: f64,
}

impl Threads {
    pub fn new(whole: f64) -> Self {
        Self { whole, heaviest: None, cycles: 0.0 }
    }

    pub fn share_out(&mut self, model: &Model, group: &Group, plan: &Plan) -> Result<Plan> {
        let (node, body) = match plan {
            Plan::Loop(node, body) => (node, body),
            Plan::Sequence(parts) => {
                let shared =
                    parts.iter().map(|part| self.share_out(model, &group.only(&part.statements()), part));
                return Ok(Plan::Sequence(shared.collect::<Result<_>>()?));
            }
            Plan::Statement(_) | Plan::Registers(..) => return Ok(plan.clone()),
        };
        let cycles = model.cycles(group, plan);
        if cycles < LEAST_SHARE * self.whole || cycles < LEAST_RUN * iterations(group, &group.outer) {
            return Ok(plan.clone());
        }
        // The value of errno belongs to the thread that sets it.
        let may_move = group.statements.iter().all(|id| !group.profiles[id].has_side_effects);
        let shared = |sharing| Plan::Loop(Loop { sharing, ..node.clone() }, body.clone());
        if may_move && !shares_packed_operands(body) && group.carried_by(&node.member)?.nothing {
            self.note(group, cycles);
            return Ok(match strip_length(cycles, group, node) {
                Some(step) => {
                    let strips = Loop { step, sharing: Sharing::Threads, ..Loop::over(&node.member) };
                    Plan::Loop(strips, Rc::new(plan.clone()))
                }
                None => shared(Sharing::Threads),
            });
        }
        // Outermost may be time, which has few tiles, so a wavefront takes the innermost two.
        if plan.leading_cache_tiles() > 2 {
            return Ok(Plan::Loop(node.clone(), Rc::new(self.share_out(model, group, body)?)));
        }
        if let Plan::Loop(next, inner) = &**body
            && may_move
            && plan.leading_cache_tiles() == 2
            && !group.carried_by(&next.member)?.nothing
        {
            self.note(group, cycles);
            let next = Plan::Loop(Loop { sharing: Sharing::Threads, ..next.clone() }, inner.clone());
            return Ok(Plan::Loop(Loop { sharing: Sharing::Wavefront, ..node.clone() }, Rc::new(next)));
        }
        if node.step > 1 {
            // One tile is too little to share.
            return Ok(plan.clone());
        }
        Ok(Plan::Loop(node.clone(), Rc::new(self.share_out(model, &group.inside(&node.member), body)?)))
    }

    fn note(&mut self, group: &Group, cycles: f64) {
        self.cycles += cycles;
        let instances = |(id, _): &(StmtId, usize)| group.profiles[id].instances();
        let own = group.statements.iter().map(|id| (*id, group.outer.len()));
        self.heaviest = own.chain(self.heaviest).max_by(|a, b| instances(a).total_cmp(&instances(b)));
    }

    /// Factors of the number of instances in one run of the main threaded loop.
    pub fn work(&self, model: &Model) -> Result<Vec<PwAff>> {
        let Some((id, outer)) = self.heaviest else { return Ok(Vec::new()) };
        let extents = Extent::covering(&model.scop.statements[id].domain)?;
        Ok(extents.into_iter().skip(outer).flatten().map(|extent| extent.size).collect())
    }
}

/// Whether the iterations of the loop around `body` use the same packed operands. Each thread would
/// have to pack them again.
fn shares_packed_operands(body: &Plan) -> bool {
    match body {
        Plan::Registers(tile, _) => tile.packs,
        Plan::Loop(node, inner) => match &**inner {
            Plan::Registers(tile, _) => {
                tile.packs && tile.column.as_ref().is_some_and(|column| Rc::ptr_eq(column, &node.member))
            }
            _ => false,
        },
        _ => false,
    }
}

/// How many iterations these loops typically have together.
fn iterations(group: &Group, members: &[Rc<Member>]) -> f64 {
    let of = |id: &StmtId| {
        let extents = &group.profiles[id].typical.extents;
        let is_counted = |dim: &usize| members.iter().any(|member| member.rows[id][*dim] != 0);
        (0..extents.len()).filter(is_counted).map(|dim| extents[dim]).product()
    };
    group.statements.iter().map(of).fold(1.0, f64::max)
}

/// The step of a loop over strips of this one, if its own iterations are too short to hand out.
fn strip_length(cycles: f64, group: &Group, node: &Loop) -> Option<i64> {
    let members = [group.outer.as_slice(), std::slice::from_ref(&node.member)].concat();
    let task = cycles / iterations(group, &members) * node.step as f64;
    let count = (LEAST_TASK / task).min(LONGEST_STRIP) as u64;
    (count > 1).then(|| count.next_power_of_two() as i64 * node.step)
}

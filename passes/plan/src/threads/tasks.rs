//! Shares out loops that carry nothing: strips of one or, if those are too few for many cores, a grid over two.

use hedra_isl::Result;

use super::{Nest, shared};
use crate::plan::{Loop, Member, Plan, Sharing};
use crate::strips::common_step;

/// A task that a thread asks for should take at least this many cycles.
pub(super) const LEAST_TASK: f64 = 20_000.0;
const LONGEST_STRIP: f64 = 16_384.0;
/// Each task packs its operands anew, so it must use each of them about this often.
pub(super) const LEAST_REUSE: i64 = 128;
/// Threads that write shorter pieces of the same rows fight over the cache lines between them.
const LEAST_PIECE_OF_ROW: i64 = 96;
/// A strip of the innermost loop must be this long for the processor to prefetch it.
const LEAST_STREAM: i64 = 256;
const WANTED_TASKS: f64 = 64.0;

impl Nest<'_> {
    /// `None` unless one of its first `leading` loops carries nothing.
    pub(super) fn in_tasks(&self, leading: usize) -> Result<Option<Plan>> {
        let mut free = Vec::new();
        for (depth, node) in self.loops().into_iter().enumerate() {
            if (depth < leading || !free.is_empty()) && self.group.carried_by(&node.member)?.nothing {
                free.push(node);
            }
        }
        let Some(first) = free.first() else { return Ok(None) };
        let step = self.task_length(first);
        let tasks = self.length(&first.member) / step as f64;
        let wanted_parts = (WANTED_TASKS / tasks).min(self.run() / tasks / LEAST_TASK);
        let Some(second) = free.get(1).filter(|_| wanted_parts >= 2.0 && !self.has_temporaries()) else {
            return Ok(Some(shared(self.plan, &first.member, step, Sharing::Threads)));
        };
        let unit = common_step(self.plan, &second.member);
        let part = ((self.length(&second.member) / wanted_parts) as i64).max(LEAST_REUSE) / unit * unit;
        // Where the plan starts with the same tiles, the new loop goes inside them.
        let inner = match self.plan {
            Plan::Loop(node, body) if std::ptr::eq(node, *first) && node.step == step => body,
            plan => plan,
        };
        let parts = shared(inner, &second.member, part.max(unit), Sharing::Threads);
        Ok(Some(shared(&parts, &first.member, step, Sharing::Grid)))
    }

    /// How many values of a loop's member make a task.
    fn task_length(&self, node: &Loop) -> i64 {
        let iteration = self.run() / self.length(&node.member) * node.step as f64;
        let for_time = (LEAST_TASK / iteration).clamp(1.0, LONGEST_STRIP) as u64;
        let is_lanes = self.plan.any(&|plan| match plan {
            Plan::Registers(tile, _) => tile.packs && tile.members().any(|it| it.is(&node.member)),
            _ => false,
        });
        let for_reuse = if is_lanes && node.step < LEAST_REUSE / 2 { LEAST_REUSE / node.step } else { 1 };
        let is_innermost = self.plan.any(&|plan| match plan {
            Plan::Loop(inner, body) => inner.member.is(&node.member) && !body.has_loops(),
            _ => false,
        });
        let for_lines = if is_innermost {
            LEAST_STREAM / node.step
        } else if self.cuts_rows(&node.member) {
            LEAST_PIECE_OF_ROW / node.step
        } else {
            1
        };
        (for_time.next_power_of_two() as i64).max(for_reuse).max(for_lines) * node.step
    }

    /// Whether tasks along this member write different parts of the same rows of a matrix.
    fn cuts_rows(&self, member: &Member) -> bool {
        self.group.statements.iter().any(|id| {
            let written =
                self.group.profiles[id].references.iter().filter(|it| it.is_write && it.subscripts.len() > 1);
            let mut rows = written.filter_map(|it| it.subscripts.last());
            rows.any(|(row, _)| row.iter().zip(&member.rows[id]).any(|(a, b)| *a != 0 && *b != 0))
        })
    }
}

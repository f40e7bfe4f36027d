//! Which lanes run: those of a tile on an edge, and those that take a branch.

use hashbrown::HashMap;
use hedra_llvm::ir::{Opcode, Predicate, Value};
use hedra_scop::Lanes;

use super::linear::Linear;
use super::part::Part;
use super::step::Work;
use super::{Strip, Tiled};
use crate::emitter::Emitter;
use crate::integer::Int;
use crate::{Error, Result};

/// A condition of greater magnitude has the same sign in all lanes, so it can be clamped to fit 32 bits.
const FAR: i128 = 1 << 30;

#[derive(Clone)]
pub(super) struct Masks {
    /// For each strip, a vector of `i1`.
    pub strips: HashMap<Strip, Value>,
    /// For each group of columns, the lanes that run in any row.
    pub groups: Vec<Value>,
    /// For each row, the lanes that run in any group.
    pub rows: Vec<Value>,
    pub all: Value,
    /// No condition cuts off the first rows, so the first row runs if any does.
    pub has_first_row: bool,
}

impl Masks {
    pub fn of_one_strip(mask: Value) -> Self {
        Self {
            strips: HashMap::<_, _>::from([(Strip::FIRST, mask)]),
            groups: vec![mask],
            rows: vec![mask],
            all: mask,
            has_first_row: false,
        }
    }
}

impl Emitter<'_> {
    pub(super) fn all_lanes_run(&self, lanes: &Lanes, coordinates: &[Int]) -> Result<Value> {
        let mut all = self.context.const_bool(true);
        for condition in &lanes.conditions {
            let condition = self.linear(condition, coordinates)?;
            let worst = |step: i64, count: usize| if step < 0 { count - 1 } else { 0 };
            let least = self.in_lane(
                condition,
                worst(condition.by_row, lanes.rows),
                worst(condition.by_column, lanes.columns),
            )?;
            all = self.builder.binary(
                Opcode::And,
                all,
                self.compare(Predicate::Sge, least, self.constant(0)?)?,
                "",
            );
        }
        Ok(all)
    }

    pub(super) fn masks(&mut self, tiled: Tiled, coordinates: &[Int]) -> Result<Masks> {
        let (lanes, part @ Part { rows, groups, .. }) = (tiled.lanes, tiled.part);
        let conditions = lanes.conditions.iter().map(|it| self.linear(it, coordinates));
        let (conditions, width) = (conditions.collect::<Result<Vec<_>>>()?, lanes.vector_width);
        let reach = |c: &Linear| {
            i128::from(c.by_row).abs() * lanes.rows as i128
                + i128::from(c.by_column).abs() * lanes.columns as i128
        };
        if width == 1 || conditions.iter().any(|condition| reach(condition) >= FAR) {
            return Err(Error::Unsupported("the edge of a register tile".into()));
        }
        let has_first_row = conditions.iter().all(|condition| condition.by_row <= 0);
        let word = self.context.int_type(32);
        let mut strip_masks = HashMap::new();
        for condition in conditions {
            // Clamped at the tile's first lane, it is invariant in a loop over the parts.
            let first = self.min(self.max(condition.first, self.constant(-FAR)?)?, self.constant(FAR)?)?;
            let near = self.moved_into(part, Linear { first, ..condition })?.first;
            let first =
                self.builder.splat(self.builder.sext_or_trunc(near.value, word, ""), width as u32, "");
            for strip in part.strips() {
                let least = |lane: usize| {
                    let offset = condition.by_row * strip.row as i64
                        + condition.by_column * (strip.group * width + lane) as i64;
                    word.const_int((-offset).into())
                };
                let least =
                    Value::const_vector(&(0..width).map(least).collect::<Vec<_>>()).ok_or(Error::TooLarge)?;
                let holds = self.builder.icmp(Predicate::Sge, first, least, "polly.mask");
                let both =
                    |mask: &mut Value| *mask = self.builder.binary(Opcode::And, *mask, holds, "polly.mask");
                strip_masks.entry(strip).and_modify(both).or_insert(holds);
            }
        }

        let either = |a: Value, b: Value| self.builder.binary(Opcode::Or, a, b, "");
        let union = |wanted: &dyn Fn(&Strip) -> bool| {
            part.strips().filter(wanted).map(|strip| strip_masks[&strip]).reduce(either)
        };
        let groups = (0..groups).filter_map(|group| union(&|strip| strip.group == group)).collect();
        let rows = (0..rows).filter_map(|row| union(&|strip| strip.row == row)).collect();
        let all = union(&|_| true).ok_or(Error::TooLarge)?;
        Ok(Masks { strips: strip_masks, groups, rows, all, has_first_row })
    }

    /// Whether any lane is set.
    pub(super) fn any(&self, mask: Value) -> Result<Value> {
        let any = self.builder.intrinsic("llvm.vector.reduce.or", &[mask.ty()], &[mask], "");
        any.ok_or_else(|| Error::Unsupported("a mask".into()))
    }

    /// Runs `body` if any lane is set. The branch is marked as unlikely, so that register spills go into `body`.
    pub(super) fn rarely(&mut self, mask: Value, body: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let tested = self.builder.block();
        self.only_if(self.any(mask)?, "polly.slow", body)?;
        tested.terminator().inspect(|it| it.expect_successors([false, true]));
        Ok(())
    }

    /// The mask of the block that is being written, or `None` if all lanes run it.
    pub(super) fn active(&self, work: &Work) -> Option<Value> {
        work.taken.or(work.masks.map(|masks| masks.strips[&work.strip]))
    }

    /// The lanes of `mask` in which `condition` holds. In the others it may be poison.
    pub(super) fn among(&self, mask: Option<Value>, condition: Value) -> Value {
        mask.map_or(condition, |mask| self.builder.select(mask, condition, mask.ty().zero(), ""))
    }

    pub(super) fn where_taken(&self, work: &Work, new: Value, old: Value) -> Value {
        work.taken.map_or(new, |taken| self.builder.select(taken, new, old, ""))
    }

    /// A slot that holds `value`.
    pub(super) fn slot_with(&mut self, value: Value, name: &str) -> Value {
        let slot = self.slot(value.ty(), name);
        self.builder.store(value, slot);
        slot
    }
}

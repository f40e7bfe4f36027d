//! Memory that may change its type, as a workspace that holds `float`s first and `int`s later.
//!
//! Type-based alias tags say that a read never sees a write of another type. They do not say that the two touch
//! different bytes, so they alone do not allow a new order.

use hedra_ir::has_type_tag;
use hedra_isl::Dim;
use hedra_llvm::analysis::AliasSet;
use hedra_scop::{AliasGroup, ArrayId};
use indexmap::IndexSet;

use super::aliases::{Touch, running_together};
use super::{Builder, Built, Dismissed};

impl Builder<'_> {
    /// The checks for arrays that are in different alias `sets` only because of their types.
    pub(super) fn groups_across_types(
        &self,
        touches: &[Touch],
        sets: &[AliasSet],
        written: &IndexSet<ArrayId>,
    ) -> Built<Vec<AliasGroup>> {
        let set_of = |touch: &Touch| sets.iter().position(|set| set.pointers.contains(&touch.base));
        let mut moving = Vec::new();
        for touch in touches.iter().filter(|it| has_type_tag(it.instruction)) {
            // A size or an address that is read at one place is hoisted, and to read earlier is always right.
            let is_hoisted = self.input.detection.invariant_loads.contains(&touch.instruction)
                && !touch.elements.involves_dims(Dim::In, 0, touch.elements.dim(Dim::In)?)?;
            moving.extend((!is_hoisted).then_some(touch));
        }
        let mut members = IndexSet::new();
        for (first, write) in moving.iter().enumerate().filter(|(_, it)| it.instruction.may_write_memory()) {
            for (second, other) in moving.iter().enumerate() {
                if set_of(write) == set_of(other) || !self.input.analyses.may_alias(write.base, other.base) {
                    continue;
                }
                let has_ranges = write.has_range && other.has_range;
                if (!has_ranges || !self.input.options.tidy) && self.are_in_one_loop(write, other) {
                    continue;
                }
                if !has_ranges {
                    return Err(Dismissed::UnknownRange);
                }
                members.extend([first, second]);
            }
        }
        members.sort_unstable();
        let classes = running_together(members.into_iter().map(|position| moving[position]).collect())?;
        classes.iter().filter_map(|members| self.alias_group(members, written).transpose()).collect()
    }

    /// Within one loop the tags are trusted, as LLVM's vectorizer trusts them: where no range can be checked, and by
    /// the passes with Polly's names, whose checks are the ones that Polly prints.
    fn are_in_one_loop(&self, one: &Touch, other: &Touch) -> bool {
        let loop_of = |touch: &Touch| self.input.analyses.loop_of(touch.instruction.block()?);
        loop_of(one)
            .zip(loop_of(other))
            .is_some_and(|(one, other)| one.contains_loop(other) || other.contains_loop(one))
    }
}

//! Groups the arrays that may overlap, with the range of each that must be checked.

use hedra_isl::{Dim, Map, PwMultiAff, Set, UnionMap, Val};
use hedra_llvm::ir::Value;
use hedra_scop::{AliasGroup, AliasRange, ArrayId, RowTable, Rows};
use indexmap::IndexSet;

use super::{Builder, Built, Dismissed};
use crate::detect::Field;

/// One access to memory.
pub(super) struct Touch {
    array: ArrayId,
    pub base: Value,
    pub instruction: Value,
    /// Whether `elements` is close enough to what it touches for a check to be made of it.
    pub has_range: bool,
    pub elements: Map,
    /// The parameter values at which its statement runs.
    runs: Set,
}

impl Builder<'_> {
    pub(super) fn group_aliases(&mut self) -> Built<()> {
        let (in_rows, touches): (Vec<_>, Vec<_>) =
            self.touches().into_iter().partition(|touch| self.input.is_in_row(touch.base));
        let accesses = self.mirror.scop.statements.values().flat_map(|statement| &statement.accesses);
        let written: IndexSet<_> = accesses.filter(|it| it.is_write()).map(|it| it.array()).collect();
        if !in_rows.is_empty() {
            self.mirror.scop.rows = Some(self.rows(&in_rows, &touches, &written)?);
        }

        let detection = self.input.scope.options;
        // In Polly, `-polly-ignore-aliasing` only admits regions for which no check can be made. Other checks stay.
        if (detection.ignore_aliasing && self.input.options.tidy) || !detection.runtime_alias_checks {
            return Ok(());
        }
        let sets = self.input.analyses.alias_sets();
        for touch in &touches {
            sets.add_array(touch.base, touch.instruction);
        }
        let (sets, mut groups) = (sets.sets(), Vec::new());
        for set in sets.iter().filter(|set| set.pointers.len() > 1) {
            let members = touches.iter().filter(|touch| set.pointers.contains(&touch.base)).collect();
            for members in running_together(members)? {
                groups.extend(self.alias_group(&members, &written)?);
            }
        }
        // The run-time check of row tables compares all arrays anyway.
        if in_rows.is_empty() {
            groups.extend(self.groups_across_types(&touches, &sets, &written)?);
        }
        self.mirror.scop.alias_groups = groups;
        Ok(())
    }

    /// The input for the run-time check of row tables. Alias analysis can tell nothing about rows.
    fn rows(&mut self, in_rows: &[Touch], others: &[Touch], written: &IndexSet<ArrayId>) -> Built<Rows> {
        let threatening = self.threatening_table(in_rows)?;
        let mut tables: Vec<RowTable> = Vec::new();
        for &Touch { array, base, ref elements, .. } in in_rows {
            if let Some(known) = tables.iter_mut().find(|table| table.array == array) {
                known.elements = known.elements.union(&elements.range()).coalesce();
                continue;
            }
            let Field { table, stride, offset } = self.input.detection.rows[&base].field;
            let (table, is_written) = (self.mirror.value(table), written.contains(&array));
            tables.push(RowTable { array, table, stride, offset, elements: elements.range(), is_written });
        }
        for table in &mut tables {
            table.elements = table.elements.gist_params(&self.passing()).coalesce();
            if !table.elements.is_bounded()? {
                return Err(Dismissed::AliasCheck);
            }
        }
        if others.iter().any(|touch| !touch.has_range) {
            return Err(Dismissed::UnknownRange);
        }
        let others: Vec<_> = others.iter().collect();
        let ranges =
            |is_written| self.ranges(others.iter().filter(|it| written.contains(&it.array) == is_written));
        Ok(Rows {
            tables,
            threatening,
            others: AliasGroup { written: ranges(true)?, read_only: ranges(false)? },
        })
    }

    /// The table whose rows are written by stores that might overwrite a hoisted size or address. The run-time check
    /// must rule that out before it reads an entry that the program would not, which it can do for one such table only.
    fn threatening_table(&self, in_rows: &[Touch]) -> Built<Option<ArrayId>> {
        let (analyses, hoisted) = (self.input.analyses, &self.input.detection.invariant_loads);
        let threatens =
            |write: &&Touch| hoisted.iter().any(|&load| analyses.may_clobber(write.instruction, load));
        let writes = in_rows.iter().filter(|it| it.instruction.may_write_memory());
        let tables: IndexSet<_> = writes.filter(threatens).map(|it| it.array).collect();
        if tables.len() > 1 { Err(Dismissed::AliasCheck) } else { Ok(tables.first().copied()) }
    }

    fn touches(&self) -> Vec<Touch> {
        let scop = &self.mirror.scop;
        let mut touches = Vec::new();
        for statement in scop.statements.values() {
            let runs = statement.domain.params();
            touches.extend(statement.accesses.iter().filter_map(|access| {
                let (array, (base, instruction)) = (access.array(), self.base_and_instruction(access)?);
                let elements = statement.accessed(access);
                let has_range =
                    access.affine || (self.input.scope.options.table_lookups && scop.is_small(&elements));
                Some(Touch { array, base, instruction, has_range, elements, runs: runs.clone() })
            }));
        }
        touches
    }

    /// The check for arrays that may overlap, if an overlap would matter.
    pub(super) fn alias_group(
        &self,
        members: &[&Touch],
        written: &IndexSet<ArrayId>,
    ) -> Built<Option<AliasGroup>> {
        let arrays: IndexSet<_> = members.iter().map(|touch| touch.array).collect();
        if arrays.len() < 2 {
            return Ok(None);
        }
        for touch in members {
            let advice = "Possibly aliasing pointer, use restrict keyword.";
            self.input.remark("PossibleAlias", Some(touch.instruction), advice);
        }
        if arrays.is_disjoint(written) {
            return Ok(None);
        }
        if members.iter().any(|touch| !touch.has_range) {
            return Err(Dismissed::UnknownRange);
        }
        if arrays.len() > self.input.options.max_check_arrays {
            return Err(Dismissed::AliasCheck);
        }
        let ranges =
            |is_written| self.ranges(members.iter().filter(|it| written.contains(&it.array) == is_written));
        Ok(Some(AliasGroup { written: ranges(true)?, read_only: ranges(false)? }))
    }

    fn ranges<'t>(&self, touches: impl Iterator<Item = &'t &'t Touch>) -> Built<Vec<AliasRange>> {
        let scop = &self.mirror.scop;
        let all = touches.fold(UnionMap::empty(&scop.ctx), |all, touch| all.add_map(&touch.elements)).range();
        let passing =
            if self.input.options.tidy { self.passing() } else { Set::universe(&self.parameters.space()) };
        let range = |elements: Set| {
            let array = elements.tuple_name().and_then(|name| scop.array_named(&name));
            self.range(array.ok_or(Dismissed::AliasCheck)?, &elements, &passing)
        };
        all.sets()?.into_iter().map(range).collect()
    }

    fn range(&self, array: ArrayId, elements: &Set, passing: &Set) -> Built<AliasRange> {
        let options = self.input.options;
        let mut elements = elements.remove_divs().gist_params(passing).detect_equalities().coalesce();
        if elements.n_basic_set()? > options.max_check_pieces {
            // The hull of a clamped subscript's pieces is bounded only at the sizes that pass the checks.
            let sizes = passing.remove_divs().unshifted_simple_hull().to_set();
            elements = elements.intersect_params(&sizes).simple_hull().to_set().gist_params(passing);
        }
        if elements.drop_unused_params().dim(Dim::Param)? > options.max_check_parameters
            || !elements.is_bounded()?
        {
            return Err(Dismissed::AliasCheck);
        }
        let simplified =
            |corner: PwMultiAff| if options.tidy { corner.gist_params(passing) } else { corner }.coalesce();
        let (first, last) =
            (simplified(elements.lexmin_pw_multi_aff()), simplified(elements.lexmax_pw_multi_aff()));
        let innermost = last.dim(Dim::Out)? - 1;
        let end = last.set_pw_aff(innermost, &last.at(innermost).add_constant_val(&Val::int(last.ctx(), 1)));
        Ok(AliasRange { array, first: first.checked()?, end: end.checked()? })
    }
}

/// Partitions accesses so that two from different classes never run for the same parameter values.
pub(super) fn running_together(touches: Vec<&Touch>) -> Built<Vec<Vec<&Touch>>> {
    let mut classes: Vec<(Set, Vec<&Touch>)> = Vec::new();
    for touch in touches {
        let (mut runs, mut members, mut place) = (touch.runs.clone(), Vec::new(), classes.len());
        for position in (0..classes.len()).rev() {
            if !classes[position].0.is_disjoint(&touch.runs)? {
                let (other, earlier) = classes.remove(position);
                runs = if runs.is_subset(&other)? { other } else { runs.union(&other).coalesce() };
                members.splice(0..0, earlier);
                place = position;
            }
        }
        members.push(touch);
        classes.insert(place, (runs, members));
    }
    Ok(classes.into_iter().map(|(_, members)| members).collect())
}

//! The run-time checks of a SCoP, in words.

use hedra_isl::{AstBuild, Result, Set};
use hedra_scop::{AliasRange, ArrayKind, Scop, Storage};

use crate::names::{Names, listing};

/// What must hold for the new code to run, in the order in which it is tested.
pub(crate) fn checks(scop: &Scop, names: &Names) -> Result<Vec<String>> {
    let contexts = &scop.contexts;
    let spell = |set: &Set| -> Result<String> {
        let condition = AstBuild::from_context(&contexts.known).condition(set).to_c()?;
        Ok(names.translate(&condition).replace("&&", "and").replace("||", "or"))
    };
    let mut checks = Vec::new();
    if let Some(sizes) = &contexts.size_guard
        && !contexts.known.is_subset(sizes)?
    {
        checks.push(format!("The loops are long enough to gain: {}.", spell(sizes)?));
    }
    if !contexts.known.is_subset(&contexts.assumed)? {
        checks.push(format!("The sizes are such as the model assumes: {}.", spell(&contexts.assumed)?));
    }
    if !contexts.invalid.is_disjoint(&contexts.known)? {
        let faults = spell(&contexts.invalid)?;
        checks.push(format!(
            "Counters and subscripts neither wrap nor leave their range, as they might if {faults}."
        ));
    }
    for group in &scop.alias_groups {
        for (position, written) in group.written.iter().enumerate() {
            let name = |range: &AliasRange| names.array(range.array);
            let others: Vec<_> =
                group.written[position + 1..].iter().chain(&group.read_only).map(name).collect();
            if !others.is_empty() {
                checks.push(format!(
                    "What is written of {} does not overlap {}.",
                    name(written),
                    others.join(" or ")
                ));
            }
        }
    }
    if let Some(rows) = &scop.rows {
        let tables: Vec<_> = rows.tables.iter().map(|table| names.array(table.array)).collect();
        checks.push(format!(
            "Among the rows of {}, none that is written overlaps other data.",
            listing(&tables)
        ));
    }
    let on_heap = |kind| matches!(kind, ArrayKind::New(Storage::Heap | Storage::PerThread));
    if scop.arrays.values().any(|array| on_heap(array.kind)) {
        checks.push("Memory for the buffers can be allocated.".to_owned());
    }
    Ok(checks)
}

//! The access relations of a file.

use hedra_isl::{Dim, Map};
use hedra_scop::{Access, Opcode, Role, Scop, Statement, Target};

use crate::arrays::Reshaped;
use crate::error::Result;
use crate::import::Entry;
use crate::json::Json;

/// Gives the statements of `after` the file's accesses, and returns those that differ from `before`.
pub(crate) fn import(
    entries: &[Entry<'_>],
    before: &Scop,
    after: &mut Scop,
    reshaped: &Reshaped,
) -> Result<Vec<String>> {
    let mut changed = Vec::new();
    for Entry { statement: id, position, json } in entries {
        let statement = &before.statements[*id];
        let summary = format!("Statement from JScop file has no key name 'accesses' for index {position}.");
        let list = json.field("accesses", summary)?;
        let items = list.items()?;
        if items.len() != statement.accesses.len() {
            let summary = format!(
                "The number of memory accesses in the JSop file and the number of memory accesses differ for index {position}."
            );
            return Err(list.fault(summary, format!("a list of {}", statement.accesses.len())));
        }
        for (at, (item, old)) in items.iter().zip(&statement.accesses).enumerate() {
            let summary = format!(
                "Memory access number {at} has no key name 'relation' for statement number {position}."
            );
            let text = item.field("relation", summary)?;
            let relation = text.relation_on("access function", before, statement)?;
            let new = if is_same(&relation, old.relation())? {
                in_new_shape(old, reshaped)
            } else {
                text.check_counters("access function", before)?;
                changed.push(text.text()?.to_owned());
                let target = target(&text, &relation, after, statement, old, reshaped)?;
                Access { changed: Some(target), affine: true, ..old.clone() }
            };
            after.statements[*id].accesses[at] = new;
        }
    }
    Ok(changed)
}

fn is_same(one: &Map, other: &Map) -> Result<bool> {
    Ok(one.space().has_equal_tuples(&other.space())? && one.is_equal(other)?)
}

fn in_new_shape(access: &Access, reshaped: &Reshaped) -> Access {
    let mut access = access.clone();
    for target in access.original.iter_mut().chain(&mut access.changed) {
        if let Some(subscripts) = reshaped.get(&target.array) {
            target.relation = target.relation.apply_range(subscripts);
        }
    }
    access
}

fn target(
    text: &Json<'_>,
    relation: &Map,
    scop: &Scop,
    statement: &Statement,
    old: &Access,
    reshaped: &Reshaped,
) -> Result<Target> {
    if statement.lanes.is_some() || !has_one_address(scop, old) {
        return Err(
            text.fault("JScop file changes the access of a call or of a register tile.", old.relation())
        );
    }
    let element = &scop.types[scop.arrays[old.array()].element].text;
    let array = relation.tuple_name(Dim::Out).and_then(|name| scop.array_named(&name));
    let Some(array) = array.filter(|&array| scop.types[scop.arrays[array].element].text == *element) else {
        let fitting = scop.arrays.values().filter(|array| scop.types[array.element].text == *element);
        let names = Vec::from_iter(fitting.map(|array| array.name.as_str())).join(", ");
        let summary = "JScop file contains access function with undeclared ScopArrayInfo";
        return Err(text.fault(summary, format!("an array of {element}: {names}")));
    };
    let gives = |space: &hedra_isl::Space| relation.space().range().has_equal_tuples(space);
    let relation = match reshaped.get(&array) {
        _ if gives(&scop.arrays[array].space(&scop.ctx))? => relation.clone(),
        Some(subscripts) if gives(&subscripts.space().domain())? => relation.apply_range(subscripts),
        _ => {
            let expected = format!(
                "{} subscripts, or other \"sizes\" in the array's entry",
                scop.arrays[array].extents.len()
            );
            return Err(
                text.fault("JScop file contains access function with incompatible dimensions", expected)
            );
        }
    };
    let defined = scop.contexts.defined_behavior.as_ref().unwrap_or(&scop.contexts.known);
    let instances = statement.domain.intersect_params(defined).intersect_params(&scop.contexts.known);
    if old.is_read() && !instances.is_subset(&relation.domain())? {
        let expected = format!("an element for each of {}", statement.domain);
        return Err(text.fault("Mapping not defined for all iteration domain elements", expected));
    }
    Ok(Target { array, relation: relation.gist_params(&scop.contexts.known).gist_domain(&statement.domain) })
}

fn has_one_address(scop: &Scop, access: &Access) -> bool {
    let Role::Instruction(id) = access.role else { return true };
    scop.values[id]
        .instruction()
        .is_some_and(|instruction| matches!(instruction.opcode, Opcode::Load | Opcode::Store))
}

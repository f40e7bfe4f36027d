//! A SCoP as the text of a JSCoP file.

use hedra_isl::{Result, UnionMap};
use hedra_scop::{Access, Array, ArrayKind, Scop, Statement, Storage};
use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};

use crate::extension;

/// `lifted` is the SCoP before any pass changed it, and `location` its place in the source.
pub fn export(scop: &Scop, lifted: &Scop, location: Option<&str>) -> Result<String> {
    let times = scop.schedule.map();
    let arrays =
        scop.arrays.values().filter(|array| !array.is_scalar()).map(|array| array_entry(scop, array));
    let statements = scop.statements.values().map(|statement| statement_entry(scop, statement, &times));
    let mut file = json!({ "arrays": Value::from_iter(arrays), "context": scop.contexts.known.to_str()? });
    if let Some(location) = location {
        file["location"] = location.into();
    }
    file["name"] = scop.region_name().into();
    file["statements"] = statements.collect::<Result<_>>()?;
    file[extension::KEY] = extension::write(scop, lifted, &file)?;

    let mut text = Vec::new();
    let mut writer = Serializer::with_formatter(&mut text, PrettyFormatter::with_indent(b"   "));
    file.serialize(&mut writer).expect("JSON values can be written to memory");
    Ok(String::from_utf8_lossy(&text).into_owned() + "\n")
}

fn array_entry(scop: &Scop, array: &Array) -> Value {
    let sizes = array.extents.iter().map(|extent| extent.as_ref().map_or("*", |extent| &extent.text));
    let mut entry = json!({ "name": array.name, "sizes": Value::from_iter(sizes), "type": scop.types[array.element].text });
    if matches!(array.kind, ArrayKind::New(Storage::Heap | Storage::PerThread)) {
        entry["allocation"] = "heap".into();
    }
    entry
}

fn statement_entry(scop: &Scop, statement: &Statement, times: &UnionMap) -> Result<Value> {
    let access = |access: &Access| {
        Ok(
            json!({ "kind": if access.is_read() { "read" } else { "write" }, "relation": access.relation().to_str()? }),
        )
    };
    Ok(json!({
        "accesses": statement.accesses.iter().map(access).collect::<Result<Value>>()?,
        "domain": statement.domain.to_str()?,
        "name": statement.name,
        "schedule": scop.times_of(statement, times).to_str()?,
    }))
}

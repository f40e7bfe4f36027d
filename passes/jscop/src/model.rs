//! What passes have made of a SCoP, as the difference from the SCoP that was lifted.
//!
//! This is how new statements, such as register tiles and the copies that pack their operands, get
//! through a file. The difference names IR by its place, so it fits only the code that it came from.

use hedra_isl::Ctx;
use hedra_scop::{Key, Scop, Table, ValueKind};
use serde_json::{Map, Value};

use crate::codec::Codec;

/// Bounds the ids that a file may use. No real SCoP comes near it.
const MAX_ENTRIES: usize = 1 << 22;

/// Calls `$whole!(field)` for each field that is stored whole, and `$table!(field)` for each table.
macro_rules! each_part {
    ($whole:ident, $table:ident) => {
        $whole!(parameters);
        $whole!(contexts);
        $whole!(alias_groups);
        $whole!(rows);
        $whole!(invariant_loads);
        $whole!(thread_work);
        $table!(arrays);
        $table!(statements);
        $table!(types);
        $table!(values);
        $table!(loops);
    };
}

/// Empty if only the schedule differs.
pub(crate) fn difference(scop: &Scop, lifted: &Scop) -> Map<String, Value> {
    let mut parts = Map::new();
    let mut keep = |name: &str, new: Value, old: Value| {
        if new != old {
            parts.insert(name.to_owned(), new);
        }
    };
    macro_rules! whole {
        ($field:ident) => {
            keep(stringify!($field), scop.$field.encode(), lifted.$field.encode())
        };
    }
    macro_rules! table {
        ($field:ident) => {
            keep(stringify!($field), changed_entries(&scop.$field, &lifted.$field), Map::new().into())
        };
    }
    each_part!(whole, table);
    parts
}

/// `lifted` with the parts that [`difference`] gave. Its schedule is still the old one.
pub(crate) fn apply(parts: &Value, lifted: &Scop) -> Option<Scop> {
    let mut scop = lifted.clone();
    macro_rules! whole {
        ($field:ident) => {
            if let Some(part) = parts.get(stringify!($field)) {
                scop.$field = Codec::decode(part, &lifted.ctx)?;
            }
        };
    }
    macro_rules! table {
        ($field:ident) => {
            if let Some(part) = parts.get(stringify!($field)) {
                scop.$field = with_entries(&lifted.$field, part.as_object()?, &lifted.ctx)?;
            }
        };
    }
    each_part!(whole, table);
    Some(scop)
}

/// All that identifies the code of a lifted SCoP. The text of instructions is left out, since the
/// numbers of its metadata depend on the rest of the module.
pub(crate) fn identity(lifted: &Scop) -> Value {
    let mut code = lifted.clone();
    for value in code.values.values_mut() {
        if let ValueKind::Instruction(instruction) = &mut value.kind {
            instruction.text.clear();
        }
    }
    difference(&code, &Scop::new(&lifted.ctx, "")).into()
}

/// The entries that differ between two tables, by id. A removed entry is `null`.
fn changed_entries<K: Key + Ord, T: Codec>(new: &Table<K, T>, old: &Table<K, T>) -> Value {
    let ids = std::collections::BTreeSet::from_iter(new.ids().into_iter().chain(old.ids()));
    let change = |id: K| {
        let [new, old] = [new, old].map(|table| table.get(id).map_or(Value::Null, T::encode));
        (new != old).then(|| (id.index().to_string(), new))
    };
    ids.into_iter().filter_map(change).collect()
}

fn with_entries<K: Key, T: Codec + Clone>(
    old: &Table<K, T>,
    changes: &Map<String, Value>,
    ctx: &Ctx,
) -> Option<Table<K, T>> {
    let mut entries: std::collections::BTreeMap<_, _> =
        old.iter().map(|(id, entry)| (id.index(), entry.clone())).collect();
    for (index, entry) in changes {
        let index = index.parse().ok().filter(|&index| index < MAX_ENTRIES)?;
        match Option::<T>::decode(entry, ctx)? {
            Some(entry) => entries.insert(index, entry),
            None => entries.remove(&index),
        };
    }
    let mut table = Table::<K, T>::default();
    for (index, entry) in entries {
        // Ids that were given out and removed again must stay unused.
        loop {
            let id = table.push(entry.clone());
            if id.index() == index {
                break;
            }
            table.remove(id);
        }
    }
    Some(table)
}

//! The part of a file that Polly ignores: the schedule tree, and the model as passes left it.
//!
//! The order is in the file twice, as the tree and as each statement's `schedule`. Checksums tell
//! which of the two has been edited.

use hedra_isl::Tree;
use hedra_scop::Scop;
use serde_json::{Value, json};

use crate::error::Result;
use crate::json::Json;
use crate::{model, tree};

pub(crate) const KEY: &str = "hedra";
const VERSION: u64 = 1;
const MALFORMED: &str = "JScop file has a malformed 'hedra' key.";

/// FNV-1a, which is the same in every release.
pub(crate) fn checksum(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

/// A checksum that depends neither on spacing nor on the order of keys.
fn checksum_of(value: &Value) -> String {
    let mut sorted = value.clone();
    sorted.sort_all_objects();
    checksum(&sorted.to_string())
}

fn schedules_checksum(file: &Value) -> String {
    let statements = file["statements"].as_array().into_iter().flatten();
    let mut schedules: Vec<_> = statements.map(|statement| statement["schedule"].as_str()).collect();
    schedules.sort_unstable();
    checksum_of(&json!(schedules))
}

/// `file` holds Polly's keys.
pub(crate) fn write(scop: &Scop, lifted: &Scop, file: &Value) -> hedra_isl::Result<Value> {
    let tree = tree::write(&Tree::of(&scop.schedule)?)?;
    let mut checksums = json!({ "schedules": schedules_checksum(file), "tree": checksum_of(&tree) });
    let mut own = json!({ "version": VERSION, "optimized": scop.optimized, "tree": tree });
    let changes = model::difference(scop, lifted);
    if !changes.is_empty() {
        own["model"] = changes.into();
        checksums["model"] = checksum_of(&own["model"]).into();
        checksums["code"] = checksum_of(&model::identity(lifted)).into();
    }
    own["checksums"] = checksums;
    Ok(own)
}

pub(crate) struct Extension<'a> {
    own: Json<'a>,
    pub optimized: bool,
    pub tree: Json<'a>,
    pub tree_edited: bool,
    pub schedules_edited: bool,
}

impl<'a> Extension<'a> {
    pub fn read(file: &Json<'a>) -> Result<Option<Self>> {
        let Some(own) = file.optional(KEY) else { return Ok(None) };
        let version = own.field("version", MALFORMED)?;
        if version.value.as_u64() != Some(VERSION) {
            return Err(version.fault("JScop file has a format version that is not supported.", VERSION));
        }
        let tree = own.field("tree", MALFORMED)?;
        let recorded = |key: &str| own.value["checksums"][key].as_str();
        Ok(Some(Self {
            optimized: own.optional("optimized").map(|flag| flag.truth()).transpose()?.unwrap_or(false),
            tree_edited: recorded("tree") != Some(&checksum_of(tree.value)),
            schedules_edited: recorded("schedules").is_some_and(|sum| sum != schedules_checksum(file.value)),
            tree,
            own,
        }))
    }

    /// The SCoP as it was exported, apart from its schedule. `None` if passes had changed nothing but the schedule.
    ///
    /// An edit of the stored model is refused, since there is nothing to check it against.
    pub fn model(&self, lifted: &Scop) -> Result<Option<Scop>> {
        let Some(changes) = self.own.optional("model") else { return Ok(None) };
        let require = |key: &str, value: &Value, summary: &str| {
            let (recorded, actual) = (&self.own.value["checksums"][key], checksum_of(value));
            if *recorded == actual {
                return Ok(());
            }
            Err(changes.fault_with(
                summary,
                format!("the {key} with the checksum {recorded}"),
                format!("the checksum \"{actual}\""),
            ))
        };
        require("model", changes.value, "JScop file has a 'model' that was edited.")?;
        require(
            "code",
            &model::identity(lifted),
            "JScop file was exported from other code, or with other options.",
        )?;
        if self.tree_edited && self.schedules_edited {
            let summary = "JScop file has no schedule left that the new one can be checked against.";
            return Err(self.tree.fault_with(
                summary,
                "edits of the tree or of the statements' schedules",
                "edits of both",
            ));
        }
        model::apply(changes.value, lifted)
            .map(Some)
            .ok_or_else(|| changes.fault(MALFORMED, "a model that Hedra wrote"))
    }
}

//! The part of a file that Polly ignores: the schedule tree, and the model as passes left it.
//!
//! The order is in the file twice, as the tree and as each statement's `schedule`. Checksums tell
//! which of the two has been edited.

use hedra_isl::Tree;
use hedra_scop::Scop;
use serde_json::{Value, json};

use crate::error::Result;
use crate::json::Json;
use crate::tree;

pub(crate) const KEY: &str = "hedra";
const VERSION: u64 = 1;
const MALFORMED: &str = "JScop file has a malformed 'hedra' key.";

/// FNV-1a, which is the same in every release.
pub(crate) fn checksum(text: &str) -> String {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

/// It does not depend on the layout or on the order of keys.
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
pub(crate) fn write(scop: &Scop, _lifted: &Scop, file: &Value) -> hedra_isl::Result<Value> {
    let tree = tree::write(&Tree::of(&scop.schedule)?)?;
    let checksums = json!({ "schedules": schedules_checksum(file), "tree": checksum_of(&tree) });
    Ok(json!({ "version": VERSION, "tree": tree, "checksums": checksums }))
}

pub(crate) struct Extension<'a> {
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
            tree_edited: recorded("tree") != Some(&checksum_of(tree.value)),
            schedules_edited: recorded("schedules").is_some_and(|sum| sum != schedules_checksum(file.value)),
            tree,
        }))
    }
}

//! Picks the stores whose elements may take scalars, and says why the others are passed over.

use std::collections::BTreeSet;

use hedra_isl::Result;
use hedra_scop::{Access, AccessKind, ArrayId, Scop, Statement};

use crate::attempt::{Remark, RemarkKind};
use crate::contents::Site;
use crate::order::{access_instruction, accesses_after_writes, carried, touches};

/// The name and text of a remark.
type Reason = (&'static str, String);

pub(super) fn candidates(scop: &Scop, remarks: &mut Vec<Remark>) -> Result<Vec<Site>> {
    let mut explain = |access: &Access, (name, message): Reason| {
        remarks.push(Remark {
            kind: RemarkKind::Missed,
            name,
            instruction: access_instruction(access),
            message,
        });
    };
    let mut tangled = BTreeSet::new();
    for statement in scop.statements.values() {
        for (access, reason) in tangles(scop, statement)? {
            tangled.insert(access.array());
            explain(access, reason);
        }
    }
    let mut stores = Vec::new();
    for (id, statement) in scop.statements.iter() {
        for (position, access) in statement.accesses.iter().enumerate() {
            if access.is_write() && !scop.arrays[access.array()].is_scalar() {
                match objection(scop, statement, access, &tangled)? {
                    Some(reason) => explain(access, reason),
                    None => stores.push(Site { statement: id, access: position }),
                }
            }
        }
    }
    Ok(stores)
}

/// The accesses that need an element to hold an intermediate value within one instance, such as a load after a store.
/// Dependences between whole instances cannot track such values, so no scalar is mapped to that array.
fn tangles<'a>(scop: &Scop, statement: &'a Statement) -> Result<Vec<(&'a Access, Reason)>> {
    let mut found = Vec::new();
    for (write, later) in accesses_after_writes(statement)? {
        let (name, what, verb) = match later.kind {
            AccessKind::Read => ("LoadAfterStore", "load", "loading"),
            _ if statement.is_region() || carried(scop, write) == carried(scop, later) => continue,
            _ => ("StoreAfterStore", "store", "storing"),
        };
        let [earlier_elements, elements] = [write, later].map(|access| statement.accessed(access));
        let message = format!(
            "{what} after store of same element in same statement (previous stores: {earlier_elements}, {verb}: {elements})"
        );
        found.push((later, (name, message)));
    }
    let explicit = || statement.accesses.iter().filter(|access| access_instruction(access).is_some());
    for write in explicit().filter(|access| statement.is_region() && access.is_write()) {
        for read in explicit().filter(|access| access.is_read()) {
            if touches(read, &statement.accessed(write))? {
                found.push((write, ("StoreInSubregion", "store is in a non-affine subregion".into())));
                break;
            }
        }
    }
    Ok(found)
}

fn objection(
    scop: &Scop,
    statement: &Statement,
    write: &Access,
    tangled: &BTreeSet<ArrayId>,
) -> Result<Option<Reason>> {
    let elements = statement.accessed(write);
    let (name, cause) = if write.kind == AccessKind::MayWrite {
        let message = "Skipped possible mapping target because it is not an unconditional overwrite";
        return Ok(Some(("TargetMayWrite", message.into())));
    } else if statement.loops.is_empty() {
        ("WriteNotInLoop", "it is not in a loop")
    } else if elements.range().is_singleton()? {
        ("ScalarWrite", "the memory location written to does not depend on its outer loop")
    } else if access_instruction(write).is_none() || carried(scop, write).is_none() {
        ("NotAStore", "non-store instructions are not supported")
    } else if !elements.is_single_valued()? {
        ("NonFunctionalAccRel", "it writes more than one element")
    } else if tangled.contains(&write.array()) {
        ("IncompatibleElts", "a target location cannot be reliably analyzed")
    } else {
        return Ok(None);
    };
    Ok(Some((name, format!("skipped possible mapping target because {cause}"))))
}

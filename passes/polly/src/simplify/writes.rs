//! Finds the needless writes of a statement by looking at one instance at a time.

use hedra_isl::{Map, Result};
use hedra_scop::{Access, AccessKind, Role, Scop, Statement, Target};

use crate::edit::{instances, tidy};
use crate::order::{carried, in_order, is_ordered, touches};

/// A write in its place among the accesses of its statement.
struct Write<'a> {
    access: &'a Access,
    elements: Map,
    /// The accesses to the same array that run before it and after it, nearest first, by position.
    earlier: Vec<(usize, &'a Access)>,
    later: Vec<(usize, &'a Access)>,
}

impl<'a> Write<'a> {
    fn new(scop: &Scop, statement: &'a Statement, position: usize) -> Self {
        let access = &statement.accesses[position];
        let in_order =
            in_order(statement).into_iter().map(|position| (position, &statement.accesses[position]));
        let mut neighbours = in_order.filter(|(_, other)| other.array() == access.array());
        let mut earlier: Vec<_> = neighbours.by_ref().take_while(|(other, _)| *other != position).collect();
        earlier.reverse();
        let elements = access.relation().intersect_domain(&instances(scop, statement));
        Self { access, elements, earlier, later: neighbours.collect() }
    }
}

/// Removes the writes that no instance does.
pub(super) fn remove_empty(scop: &Scop, statement: &mut Statement) -> Result<usize> {
    remove_writes(scop, statement, |write| write.elements.is_empty())
}

/// Removes the writes whose elements are all written again before they are read.
pub(super) fn remove_overwritten(scop: &Scop, statement: &mut Statement) -> Result<usize> {
    remove_writes(scop, statement, |write| {
        let mut visible = write.elements.clone();
        for (_, later) in &write.later {
            if later.is_read() && touches(later, &visible)? {
                break;
            }
            if later.kind == AccessKind::MustWrite && fills_elements(scop, later) {
                visible = visible.subtract(later.relation());
                if visible.is_empty()? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    })
}

/// Removes the writes that put back what the instance has read from the same element.
pub(super) fn remove_redundant(scop: &Scop, statement: &mut Statement) -> Result<usize> {
    remove_writes(scop, statement, |write| {
        for (_, earlier) in &write.earlier {
            if earlier.is_write() && touches(earlier, &write.elements)? {
                break;
            }
            let is_exact = earlier.is_read() && earlier.affine && write.access.affine;
            if is_exact
                && carry_same_value(scop, earlier, write.access)
                && write.elements.is_subset(earlier.relation())?
            {
                return Ok(true);
            }
        }
        Ok(false)
    })
}

/// Merges writes of one value, where each instance does one of them or both to the same element.
pub(super) fn coalesce(scop: &Scop, statement: &mut Statement) -> Result<usize> {
    let count = statement.accesses.len();
    for position in (0..count).rev() {
        if let Some((partner, relation)) = partner(scop, statement, position)? {
            let partner = &mut statement.accesses[partner];
            partner.changed = Some(Target { array: partner.array(), relation });
            statement.accesses.remove(position);
        }
    }
    Ok(count - statement.accesses.len())
}

/// A later write that can do the work of this one too, and the relation that it would then have.
fn partner(scop: &Scop, statement: &Statement, position: usize) -> Result<Option<(usize, Map)>> {
    let can_merge =
        |access: &Access| access.kind == AccessKind::MustWrite && is_removable(scop, statement, access);
    if !can_merge(&statement.accesses[position]) {
        return Ok(None);
    }
    let write = Write::new(scop, statement, position);
    let domain = instances(scop, statement);
    for &(partner, later) in &write.later {
        if can_merge(later) && carry_same_value(scop, write.access, later) {
            let both = write.elements.union(&later.relation().intersect_domain(&domain));
            if both.is_single_valued()? {
                return Ok(Some((partner, tidy(&both, &domain))));
            }
        }
        if touches(later, &write.elements)? {
            break;
        }
    }
    Ok(None)
}

fn remove_writes(
    scop: &Scop,
    statement: &mut Statement,
    is_needless: impl Fn(&Write<'_>) -> Result<bool>,
) -> Result<usize> {
    let count = statement.accesses.len();
    for position in (0..count).rev() {
        let access = &statement.accesses[position];
        if is_removable(scop, statement, access) && is_needless(&Write::new(scop, statement, position))? {
            statement.accesses.remove(position);
        }
    }
    Ok(count - statement.accesses.len())
}

/// Whether the write can be removed on its own. One inside a region's branches, or one that a call makes, cannot.
fn is_removable(scop: &Scop, statement: &Statement, access: &Access) -> bool {
    let is_call = matches!(access.role, Role::Instruction(_)) && carried(scop, access).is_none();
    access.is_write() && !is_call && is_ordered(statement, access)
}

fn carry_same_value(scop: &Scop, one: &Access, other: &Access) -> bool {
    carried(scop, one).is_some_and(|value| Some(value) == carried(scop, other))
}

/// A scalar that was mapped to a wider element leaves part of it as it was.
fn fills_elements(scop: &Scop, write: &Access) -> bool {
    let element = scop.arrays[write.array()].element;
    carried(scop, write).is_none() || scop.types[write.ty].bytes >= scop.types[element].bytes
}

//! Closures of relations, and building and walking schedule trees.

use std::ffi::c_int;

use crate::bind::{Outcome, Raw};
use crate::{Map, Result, Schedule, ScheduleNode, UnionMap};

methods!(Map = "isl_map", take { flatten_range() -> Map; });

impl UnionMap {
    /// The transitive closure, or a superset of it, and whether it is exact.
    pub fn transitive_closure(&self) -> (UnionMap, bool) {
        unsafe extern "C" {
            fn isl_union_map_transitive_closure(map: Raw, exact: *mut c_int) -> Raw;
        }
        let mut exact = 0;
        // SAFETY: isl takes the map and writes to `exact`.
        let closure = unsafe {
            UnionMap::receive(
                isl_union_map_transitive_closure(self.new_reference(), &raw mut exact),
                self.ctx(),
            )
        };
        (closure, exact > 0)
    }
}

impl Schedule {
    /// All nodes of the tree, each before those below it.
    pub fn nodes(&self) -> Result<Vec<ScheduleNode>> {
        let (mut nodes, mut pending) = (Vec::new(), vec![self.root()]);
        while let Some(node) = pending.pop() {
            pending.extend(node.children()?.into_iter().rev());
            nodes.push(node);
        }
        Ok(nodes)
    }
}

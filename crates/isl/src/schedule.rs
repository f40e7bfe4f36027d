//! Schedule trees and isl's scheduler.

use std::ffi::c_int;

use crate::bind::{Outcome, Raw};
use crate::{Ctx, Id, MultiUnionPwAff, MultiVal, Result, Space, UnionMap, UnionPwMultiAff, UnionSet};

object!(Schedule = "isl_schedule", parse);
methods!(Schedule = "isl_schedule",
    new { from_domain(domain: &UnionSet); }
    take {
        /// Puts a band above the whole tree.
        insert_partial_schedule(band: &MultiUnionPwAff) -> Schedule;
        sequence(second: &Schedule) -> Schedule;
        intersect_domain(domain: &UnionSet) -> Schedule;
        align_params(model: &Space) -> Schedule;
        /// The schedule of the instances that `origin` maps to the scheduled ones.
        pullback = "pullback_union_pw_multi_aff"(origin: &UnionPwMultiAff) -> Schedule;
    }
    keep {
        root = "get_root"() -> ScheduleNode;
        domain = "get_domain"() -> UnionSet;
        /// The tree flattened to a map from instances to times.
        map = "get_map"() -> UnionMap;
        plain_is_equal(other: &Schedule) -> Result<bool>;
    }
);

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

    /// The tree as indented YAML.
    pub fn to_yaml(&self) -> Result<String> {
        unsafe extern "C" {
            fn isl_printer_to_str(ctx: Raw) -> Raw;
            fn isl_printer_set_yaml_style(printer: Raw, style: c_int) -> Raw;
            fn isl_printer_print_schedule(printer: Raw, schedule: Raw) -> Raw;
            fn isl_printer_get_str(printer: Raw) -> *mut std::ffi::c_char;
            fn isl_printer_free(printer: Raw) -> Raw;
        }
        const BLOCK_STYLE: c_int = 0;
        // SAFETY: each call takes the printer that the one before gave, and isl keeps the schedule.
        unsafe {
            let printer = isl_printer_set_yaml_style(isl_printer_to_str(self.ctx().raw()), BLOCK_STYLE);
            let printer = isl_printer_print_schedule(printer, self.raw);
            let text = <Result<String>>::receive(isl_printer_get_str(printer), self.ctx());
            isl_printer_free(printer);
            text
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    Band,
    Context,
    Domain,
    Expansion,
    Extension,
    Filter,
    Leaf,
    Guard,
    Mark,
    Sequence,
    Set,
}

impl Outcome for Result<NodeKind> {
    type C = c_int;
    unsafe fn receive(raw: c_int, ctx: &Ctx) -> Self {
        use NodeKind::*;
        let kinds = [Band, Context, Domain, Expansion, Extension, Filter, Leaf, Guard, Mark, Sequence, Set];
        usize::try_from(raw).ok().and_then(|kind| kinds.get(kind).copied()).ok_or_else(|| ctx.error())
    }
}

/// How the AST generator builds the loop of a band member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopType {
    Default,
    Atomic,
    Unroll,
    Separate,
}
plain_arguments!(LoopType => c_int);

object!(
    /// A place in a schedule tree. Changing a node gives the same place in a new tree.
    ScheduleNode = "isl_schedule_node", text
);
methods!(ScheduleNode = "isl_schedule_node",
    take {
        parent() -> ScheduleNode;
        child(position: usize) -> ScheduleNode;
        delete() -> ScheduleNode;
        cut() -> ScheduleNode;
        insert_mark(mark: &Id) -> ScheduleNode;
        insert_partial_schedule(band: &MultiUnionPwAff) -> ScheduleNode;
        band_tile(sizes: &MultiVal) -> ScheduleNode;
        band_split(position: usize) -> ScheduleNode;
        band_sink() -> ScheduleNode;
        band_set_permutable(permutable: bool) -> ScheduleNode;
        band_member_set_coincident(position: usize, coincident: bool) -> ScheduleNode;
        band_member_set_ast_loop_type(position: usize, kind: LoopType) -> ScheduleNode;
        band_set_ast_build_options(options: &UnionSet) -> ScheduleNode;
    }
    keep {
        kind = "get_type"() -> Result<NodeKind>;
        schedule = "get_schedule"() -> Schedule;
        n_children() -> Result<usize>;
        schedule_depth = "get_schedule_depth"() -> Result<usize>;
        /// The instances that reach this node.
        domain = "get_domain"() -> UnionSet;
        prefix_schedule = "get_prefix_schedule_union_map"() -> UnionMap;
        prefix_schedule_multi_union_pw_aff = "get_prefix_schedule_multi_union_pw_aff"() -> MultiUnionPwAff;
        filter = "filter_get_filter"() -> UnionSet;
        mark_id = "mark_get_id"() -> Id;
        band_space = "band_get_space"() -> Space;
        band_n_member() -> Result<usize>;
        band_partial_schedule = "band_get_partial_schedule"() -> MultiUnionPwAff;
        band_is_permutable = "band_get_permutable"() -> Result<bool>;
        band_member_is_coincident = "band_member_get_coincident"(position: usize) -> Result<bool>;
    }
);

impl ScheduleNode {
    pub fn children(&self) -> Result<Vec<ScheduleNode>> {
        Ok((0..self.n_children()?).map(|position| self.child(position)).collect())
    }
}

object!(ScheduleConstraints = "isl_schedule_constraints", text);
methods!(ScheduleConstraints = "isl_schedule_constraints",
    new { on_domain(domain: &UnionSet); }
    take {
        set_validity(dependences: &UnionMap) -> ScheduleConstraints;
        set_proximity(dependences: &UnionMap) -> ScheduleConstraints;
        set_coincidence(dependences: &UnionMap) -> ScheduleConstraints;
        compute_schedule() -> Schedule;
    }
);

methods!(Ctx = "isl_options", keep {
    set_schedule_serialize_sccs(on: bool) -> Result<()>;
    set_schedule_whole_component(on: bool) -> Result<()>;
    set_schedule_maximize_band_depth(on: bool) -> Result<()>;
    set_schedule_outer_coincidence(on: bool) -> Result<()>;
    set_schedule_treat_coalescing(on: bool) -> Result<()>;
    set_schedule_max_coefficient(limit: i32) -> Result<()>;
    set_schedule_max_constant_term(limit: i32) -> Result<()>;
    set_tile_scale_tile_loops(on: bool) -> Result<()>;
    set_tile_shift_point_loops(on: bool) -> Result<()>;
});

//! Walking and printing schedule trees.

use std::ffi::c_int;

use crate::bind::{Outcome, Raw};
use crate::{Aff, BasicSet, Map, PwMultiAff, Result, Schedule, ScheduleNode, Set};

methods!(BasicSet = "isl_basic_set", keep { div = "get_div"(position: usize) -> Aff; });
methods!(Map = "isl_map", take { flatten_range() -> Map; });
methods!(PwMultiAff = "isl_pw_multi_aff", take { as_set() -> Set; });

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

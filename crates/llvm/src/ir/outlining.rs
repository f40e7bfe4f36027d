//! The steps of copying code into a function of its own, and of calling that function.

use super::{Block, Function, Type, Value};
use crate::analysis::Analyses;

bridged! {
    fn underlying_objects(pointer: Value) -> Vec<Value> = hedra_underlying_objects;
    fn is_static_variable(value: Value) -> bool = hedra_is_static_variable;
    fn only_accesses_arguments(call: Value) -> bool = hedra_only_accesses_arguments;
    fn copy_blocks(into: Function, blocks: &[Block], outer: &[Value], inner: &[Value]) -> Vec<Block>
        = hedra_copy_blocks;
    fn infer_memory_attributes(function: Function, ignored: Function) -> () = hedra_infer_memory_attributes;
    fn add_attribute(to: Value, name: &str) -> () = hedra_add_attribute;
    fn move_body(old: Function, kept: &[Value], result: Type) -> Function = hedra_move_body;
    fn remove_unreached_blocks(function: Function) -> () = hedra_remove_unreached_blocks;
    fn enter_funclet(call: Value) -> () = hedra_enter_funclet;
    fn merge_definitions(original: Value, region: &[Block], blocks: &[Block], values: &[Value]) -> ()
        = hedra_merge_definitions;
}

impl Function {
    /// Phis lose their entries for those blocks, but stay.
    pub fn remove_unreached_blocks(self) {
        remove_unreached_blocks(self);
    }

    /// Appends copies of another function's blocks, in which each value is replaced as `inputs` says. Edges from and to
    /// other blocks are left for the caller to mend. The function shares the other's subprogram until
    /// [`move_body`](Self::move_body).
    pub fn copy_blocks(self, blocks: &[Block], inputs: &[(Value, Value)]) -> Vec<Block> {
        let (outer, inner): (Vec<_>, Vec<_>) = inputs.iter().copied().unzip();
        if blocks.is_empty() { Vec::new() } else { copy_blocks(self, blocks, &outer, &inner) }
    }

    /// Adds `memory`, `captures` and `readonly` as the body allows, leaving calls of `ignored` out of account.
    pub fn infer_memory_attributes(self, ignored: Function) {
        infer_memory_attributes(self, ignored);
    }

    /// Gives name, attributes and body, without records of variables, to a new function. That has another result type,
    /// and only the parameters that are `kept`. The others must not be in use.
    pub fn move_body(self, kept: &[Value], result: Type) -> Function {
        let kept: Vec<_> = self.arguments().into_iter().filter(|it| kept.contains(it)).collect();
        move_body(self, &kept, result)
    }
}

impl Value {
    /// All that a pointer may be based on, through any offsets, phis and selects.
    pub fn underlying_objects(self) -> Vec<Value> {
        if self.ty().is_pointer() { underlying_objects(self) } else { Vec::new() }
    }

    /// Whether this is a global variable that only its module sees.
    pub fn is_static_variable(self) -> bool {
        is_static_variable(self)
    }

    /// Whether this is a call that cannot throw, and touches no memory of the program's but `errno` and what it is passed.
    pub fn only_accesses_arguments(self) -> bool {
        only_accesses_arguments(self)
    }

    /// Gives a function, a parameter or a call one of LLVM's own attributes that have no value.
    pub fn add_attribute(self, name: &str) {
        add_attribute(self, name);
    }

    /// Replaces a new call by one that names the Windows funclet that it stands in, if there is one.
    pub fn enter_funclet(self) {
        if self.is_a(super::Opcode::Call) {
            enter_funclet(self);
        }
    }

    /// Tells the users of an instruction outside `region` of other definitions, at the ends of other blocks. It adds phis.
    pub fn merge_definitions(self, region: &[Block], others: &[(Block, Value)]) {
        let (blocks, values): (Vec<_>, Vec<_>) = others.iter().copied().unzip();
        if self.is_instruction() {
            merge_definitions(self, region, &blocks, &values);
        }
    }
}

impl Analyses {
    /// Gives a parameter of another function the range, alignment and so on that are known of a value of this one.
    pub fn describe_parameter(&self, parameter: Value, passed: Value) {
        bridged! {
            fn describe(analyses: *mut std::ffi::c_void, parameter: Value, passed: Value) -> ()
                = hedra_describe_parameter;
        }
        if parameter.is_argument() {
            describe(self.address(), parameter, passed);
        }
    }
}

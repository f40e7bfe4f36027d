//! isl's generator of abstract syntax trees, and their printing as C.

use std::ffi::c_int;

use crate::bind::{Outcome, Raw};
use crate::{Ctx, Id, PwAff, PwMultiAff, Result, Schedule, Set, UnionMap, Val};

/// Declares a copy of a C enum whose values count from `$first`.
macro_rules! c_enum {
    ($name:ident from $first:literal { $($variant:ident),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        impl Outcome for Result<$name> {
            type C = c_int;
            unsafe fn receive(raw: c_int, ctx: &Ctx) -> Self {
                let index = usize::try_from(raw - $first).ok();
                index.and_then(|index| [$($name::$variant),*].get(index).copied()).ok_or_else(|| ctx.error())
            }
        }
    };
}

c_enum!(AstExprKind from 0 { Op, Id, Int });
c_enum!(AstNodeKind from 1 { For, If, Block, Mark, User });
c_enum!(AstOp from 0 {
    And, AndThen, Or, OrElse, Max, Min, Minus, Add, Sub, Mul, Div, FdivQ, PdivQ, PdivR, ZdivR, Cond, Select,
    Eq, Le, Lt, Ge, Gt, Call, Access, Member, AddressOf
});

object!(AstExpr = "isl_ast_expr");
methods!(AstExpr = "isl_ast_expr",
    new { from_val(value: &Val); }
    take {
        and(other: &AstExpr) -> AstExpr;
        or(other: &AstExpr) -> AstExpr;
        equals = "eq"(other: &AstExpr) -> AstExpr;
        at_most = "le"(other: &AstExpr) -> AstExpr;
        address_of() -> AstExpr;
    }
    keep {
        kind = "get_type"() -> Result<AstExprKind>;
        id = "id_get_id"() -> Id;
        val = "int_get_val"() -> Val;
        op = "op_get_type"() -> Result<AstOp>;
        n_arg = "op_get_n_arg"() -> Result<usize>;
        arg = "op_get_arg"(position: usize) -> AstExpr;
        to_c = "to_C_str"() -> Result<String>;
    }
);

object!(AstNodeList = "isl_ast_node_list");
methods!(AstNodeList = "isl_ast_node_list", keep {
    size() -> Result<usize>;
    at = "get_at"(position: usize) -> AstNode;
});

object!(AstNode = "isl_ast_node");
methods!(AstNode = "isl_ast_node",
    take { set_annotation(id: &Id) -> AstNode; }
    keep {
        kind = "get_type"() -> Result<AstNodeKind>;
        annotation = "get_annotation"() -> Id;
        for_iterator = "for_get_iterator"() -> AstExpr;
        for_init = "for_get_init"() -> AstExpr;
        for_cond = "for_get_cond"() -> AstExpr;
        for_inc = "for_get_inc"() -> AstExpr;
        for_body = "for_get_body"() -> AstNode;
        if_cond = "if_get_cond"() -> AstExpr;
        if_then = "if_get_then_node"() -> AstNode;
        if_has_else = "if_has_else_node"() -> Result<bool>;
        if_else = "if_get_else_node"() -> AstNode;
        block_children = "block_get_children"() -> AstNodeList;
        mark_id = "mark_get_id"() -> Id;
        mark_body = "mark_get_node"() -> AstNode;
        user_expr = "user_get_expr"() -> AstExpr;
    }
);

object!(
    /// What is known at one place of an AST. Its *schedule space* holds the loop counters there.
    AstBuild = "isl_ast_build"
);
methods!(AstBuild = "isl_ast_build",
    new { from_context(context: &Set); }
    take { restrict(counters: &Set) -> AstBuild; }
    keep {
        /// From the instances that run here to the counters of the loops around them.
        schedule = "get_schedule"() -> UnionMap;
    }
);

methods!(Ctx = "isl_options", keep {
    set_ast_build_atomic_upper_bound(on: bool) -> Result<()>;
    set_ast_build_detect_min_max(on: bool) -> Result<()>;
});

type PrintNode = unsafe extern "C" fn(Raw, Raw, Raw, Raw) -> Raw;

unsafe extern "C" {
    fn isl_ast_build_expr_from_set(build: Raw, set: Raw) -> Raw;
    fn isl_ast_build_expr_from_pw_aff(build: Raw, function: Raw) -> Raw;
    fn isl_ast_build_access_from_pw_multi_aff(build: Raw, function: Raw) -> Raw;
    fn isl_ast_build_node_from_schedule(build: Raw, schedule: Raw) -> Raw;
    fn isl_ast_build_set_before_each_for(
        build: Raw,
        call: unsafe extern "C" fn(Raw, Raw) -> Raw,
        user: Raw,
    ) -> Raw;
    fn isl_ast_build_set_at_each_domain(
        build: Raw,
        call: unsafe extern "C" fn(Raw, Raw, Raw) -> Raw,
        user: Raw,
    ) -> Raw;
    fn isl_ast_build_copy(build: Raw) -> Raw;
    fn isl_ast_node_copy(node: Raw) -> Raw;
    fn isl_ast_node_print(node: Raw, printer: Raw, options: Raw) -> Raw;
    fn isl_ast_node_for_print(node: Raw, printer: Raw, options: Raw) -> Raw;
    fn isl_ast_print_options_alloc(ctx: Raw) -> Raw;
    fn isl_ast_print_options_free(options: Raw) -> Raw;
    fn isl_ast_print_options_set_print_for(options: Raw, print: PrintNode, user: Raw) -> Raw;
    fn isl_ast_print_options_set_print_user(options: Raw, print: PrintNode, user: Raw) -> Raw;
    fn isl_printer_to_str(ctx: Raw) -> Raw;
    fn isl_printer_set_output_format(printer: Raw, format: c_int) -> Raw;
    fn isl_printer_indent(printer: Raw, columns: c_int) -> Raw;
    fn isl_printer_start_line(printer: Raw) -> Raw;
    fn isl_printer_print_str(printer: Raw, text: *const std::ffi::c_char) -> Raw;
    fn isl_printer_end_line(printer: Raw) -> Raw;
    fn isl_printer_get_str(printer: Raw) -> *mut std::ffi::c_char;
    fn isl_printer_free(printer: Raw) -> Raw;
}

const FORMAT_C: c_int = 4;

impl AstBuild {
    pub fn condition(&self, set: &Set) -> AstExpr {
        // SAFETY: isl keeps the build and takes the set.
        unsafe { AstExpr::receive(isl_ast_build_expr_from_set(self.raw, set.new_reference()), &self.ctx) }
    }

    pub fn value(&self, function: &PwAff) -> AstExpr {
        // SAFETY: isl keeps the build and takes the function.
        unsafe {
            AstExpr::receive(isl_ast_build_expr_from_pw_aff(self.raw, function.new_reference()), &self.ctx)
        }
    }

    pub fn access(&self, element: &PwMultiAff) -> AstExpr {
        // SAFETY: isl keeps the build and takes the function.
        unsafe {
            AstExpr::receive(
                isl_ast_build_access_from_pw_multi_aff(self.raw, element.new_reference()),
                &self.ctx,
            )
        }
    }
}

/// An AST, with what was known at each of its loops and statements.
pub struct GeneratedAst {
    pub root: AstNode,
    places: Vec<AstBuild>,
}

/// The builds that isl has shown so far. A node is annotated with the position of its own.
struct Places(Ctx, Vec<AstBuild>);

impl Places {
    /// # Safety
    /// `places` points to a `Places` that nothing else uses, and `build` to a build of its context.
    unsafe fn record(places: Raw, build: Raw) -> Id {
        // SAFETY: as the caller promises.
        let (Places(ctx, builds), build) =
            unsafe { (&mut *places.cast::<Places>(), isl_ast_build_copy(build)) };
        builds.push(AstBuild { raw: build, ctx: ctx.clone() });
        Id::new(ctx, &(builds.len() - 1).to_string())
    }
}

impl GeneratedAst {
    pub fn new(schedule: &Schedule, context: &Set) -> Result<Self> {
        unsafe extern "C" fn at_loop(build: Raw, places: Raw) -> Raw {
            // SAFETY: isl passes back the pointer that it was given below.
            unsafe { Places::record(places, build) }.new_reference()
        }
        unsafe extern "C" fn at_statement(node: Raw, build: Raw, places: Raw) -> Raw {
            // SAFETY: as above, and isl hands over the node.
            unsafe {
                let id = Places::record(places, build);
                AstNode::receive(node, id.ctx()).set_annotation(&id).new_reference()
            }
        }
        let ctx = context.ctx();
        let mut places = Places(ctx.clone(), Vec::new());
        let user: Raw = (&raw mut places).cast();
        // SAFETY: `places` outlives the generation, and no method of the recorded builds calls back.
        let root = unsafe {
            let build = AstBuild::from_context(context).new_reference();
            let build = isl_ast_build_set_before_each_for(build, at_loop, user);
            let build = AstBuild::receive(isl_ast_build_set_at_each_domain(build, at_statement, user), ctx);
            AstNode::receive(isl_ast_build_node_from_schedule(build.raw, schedule.new_reference()), ctx)
        };
        Ok(Self { root: root.checked()?, places: places.1 })
    }

    /// What is known in a loop or at a statement.
    pub fn place(&self, node: &AstNode) -> Result<&AstBuild> {
        node.number().and_then(|number| self.places.get(number)).ok_or_else(|| node.ctx.error())
    }
}

type Lines<'a> = (&'a Ctx, &'a dyn Fn(&AstNode) -> Vec<String>);

impl AstNode {
    /// Tells the loops and statements of a [`GeneratedAst`] apart.
    pub fn number(&self) -> Option<usize> {
        self.annotation().name()?.parse().ok()
    }

    /// The tree as C. `lines` gives what stands before a loop, and what stands for a statement.
    pub fn to_c(&self, indent: i32, lines: &dyn Fn(&AstNode) -> Vec<String>) -> Result<String> {
        unsafe extern "C" fn print_statement(printer: Raw, options: Raw, node: Raw, lines: Raw) -> Raw {
            // SAFETY: isl hands over the printer and the options, and passes back the pointer below.
            unsafe {
                isl_ast_print_options_free(options);
                print_lines(printer, node, lines)
            }
        }
        unsafe extern "C" fn print_loop(printer: Raw, options: Raw, node: Raw, lines: Raw) -> Raw {
            // SAFETY: as above.
            unsafe { isl_ast_node_for_print(node, print_lines(printer, node, lines), options) }
        }
        let mut lines: Lines<'_> = (&self.ctx, lines);
        let user: Raw = (&raw mut lines).cast();
        // SAFETY: `lines` outlives the printing, and each call takes what the one before gave.
        unsafe {
            let options = isl_ast_print_options_alloc(self.ctx.raw());
            let options = isl_ast_print_options_set_print_for(options, print_loop, user);
            let options = isl_ast_print_options_set_print_user(options, print_statement, user);
            let printer = isl_printer_set_output_format(isl_printer_to_str(self.ctx.raw()), FORMAT_C);
            let printer = isl_ast_node_print(self.raw, isl_printer_indent(printer, indent), options);
            let text = <Result<String>>::receive(isl_printer_get_str(printer), &self.ctx);
            isl_printer_free(printer);
            text
        }
    }
}

/// # Safety
/// `printer` is an owned printer, `node` a borrowed node, and `lines` points to a [`Lines`].
unsafe fn print_lines(mut printer: Raw, node: Raw, lines: Raw) -> Raw {
    use crate::bind::Argument;
    // SAFETY: as the caller promises.
    unsafe {
        let (ctx, lines) = *lines.cast::<Lines<'_>>();
        for line in lines(&AstNode::receive(isl_ast_node_copy(node), ctx)) {
            printer = line
                .as_str()
                .pass(false, |text| isl_printer_print_str(isl_printer_start_line(printer), text));
            printer = isl_printer_end_line(printer);
        }
    }
    printer
}

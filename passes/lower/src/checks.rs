//! What runs before the new code: parameters, hoisted loads, and the checks that fall back to the original.

use hedra_ast::{Ast, Expr, Node};
use hedra_ir::checks::Check as Kind;
use hedra_ir::private::mark_size_test;
use hedra_isl::{Dim, Set};
use hedra_llvm::ir::{Opcode, Predicate};
use hedra_scop::{InvariantLoad, Parameter};

use crate::ast_expr::collect_parameters;
use crate::emitter::Emitter;
use crate::integer::{Int, Interval};
use crate::options::OverflowTracking;
use crate::{Error, Result};

/// The loops take parameters of up to this many bits. That covers any address, and leaves enough of a
/// 64-bit word for sums and tile sizes.
const PARAMETER_BITS: u32 = 50;

/// A check that waits for the parameters that it needs.
enum Check<'a> {
    /// The sizes are worth the new code.
    Large(Expr),
    Holds(Expr),
    Fails(Expr),
    /// This parameter fits in [`PARAMETER_BITS`].
    Narrow(&'a str),
}

/// The result of a step, or `None` if it waits for a load that has not been done yet.
pub(crate) fn unless_waiting<T>(attempt: Result<T>) -> Result<Option<T>> {
    match attempt {
        Err(Error::Unavailable(_)) => Ok(None),
        other => other.map(Some),
    }
}

impl Emitter<'_> {
    /// Works in rounds: all checks that can be made, then all loads that are known to be safe. So the size guard
    /// comes first. Overlaps come last.
    pub fn run_time_checks(&mut self, ast: &Ast) -> Result<()> {
        let mut checks = self.parameter_checks(ast)?;
        let mut loads: Vec<&InvariantLoad> = self.scop.invariant_loads.iter().collect();
        loop {
            self.define_parameters()?;
            checks = self.make_ready_checks(checks)?;
            if !self.preload_ready(&mut loads)? {
                break;
            }
        }
        if !loads.is_empty() {
            return Err(Error::UnsafeLoad);
        }
        if !checks.is_empty() {
            return Err(Error::Unavailable("of a parameter".into()));
        }
        self.name_checks(Kind::Subscripts);
        self.scop.alias_groups.iter().try_for_each(|group| self.require_group_apart(group))?;
        self.name_checks(Kind::Overlap);
        Ok(())
    }

    /// Says what the checks since the last call are for.
    pub fn name_checks(&self, kind: Kind) {
        let branches = self.fallback.predecessors().into_iter().filter_map(|block| block.terminator());
        branches.filter(|&it| Kind::of(it).is_none()).for_each(|it| kind.mark(it));
    }

    fn parameter_checks<'t>(&self, ast: &'t Ast) -> Result<Vec<Check<'t>>> {
        let mut in_loops = Vec::new();
        parameters_of_node(&ast.root, &mut in_loops);
        let contexts = &self.scop.contexts;
        let test = |set| hedra_ast::condition(set, &contexts.known);
        let mut checks =
            Vec::from_iter(contexts.size_guard.as_ref().map(test).transpose()?.map(Check::Large));
        checks.extend(in_loops.into_iter().map(Check::Narrow));
        checks.extend([Check::Holds(test(&contexts.assumed)?), Check::Fails(test(&contexts.invalid)?)]);
        Ok(checks)
    }

    /// Computes the parameters that wait for no more loads.
    fn define_parameters(&mut self) -> Result<()> {
        for parameter in &self.scop.parameters {
            if self.parameters.contains_key(&parameter.name) {
                continue;
            }
            let Some(value) = unless_waiting(self.parameter(parameter))? else { continue };
            self.parameters.insert(parameter.name.clone(), value);
            if !self.preloaded.is_empty() {
                self.require_known_range(&parameter.name)?;
            }
        }
        Ok(())
    }

    fn parameter(&mut self, parameter: &Parameter) -> Result<Int> {
        let mut value = self.closed_form(&parameter.value, &[])?;
        let bits = self.module.size_in_bits(value.ty()).ok_or(Error::TooLarge)? as u32;
        if value.ty().is_pointer() {
            value = self.builder.cast(Opcode::PtrToInt, value, self.context.int_type(bits), "");
        }
        // The checks branch on it even where the input, which may leave it poison, would not.
        self.int_in(self.frozen(value), Interval::signed(bits))
    }

    /// What is known of a loaded value, such as its `!range`, holds only where the input loads it. All
    /// conditions were simplified with that knowledge, so it is checked.
    fn require_known_range(&self, name: &str) -> Result<()> {
        let known = &self.scop.contexts.known;
        let Some(position) = known.find_dim_by_name(Dim::Param, name) else { return Ok(()) };
        let after = known.dim(Dim::Param)? - position - 1;
        let range = known.project_out(Dim::Param, position + 1, after).project_out(Dim::Param, 0, position);
        self.require(self.condition(&hedra_ast::condition(&range, &Set::universe(&range.space()))?)?);
        Ok(())
    }

    /// Returns the checks that must wait.
    fn make_ready_checks<'t>(&mut self, checks: Vec<Check<'t>>) -> Result<Vec<Check<'t>>> {
        let mut waiting = Vec::new();
        for check in checks {
            let attempt = match &check {
                Check::Large(expr) => self.condition(expr).map(|holds| {
                    let block = self.builder.block();
                    self.require(holds);
                    block.terminator().into_iter().for_each(mark_size_test);
                }),
                Check::Holds(expr) => self.condition(expr).map(|holds| self.require(holds)),
                Check::Fails(expr) => {
                    self.condition(expr).map(|holds| self.require(self.builder.not(holds, "")))
                }
                Check::Narrow(name) => self.require_narrow(name),
            };
            if unless_waiting(attempt)?.is_none() {
                waiting.push(check);
            }
        }
        Ok(waiting)
    }

    fn require_narrow(&mut self, name: &str) -> Result<()> {
        let wide = self.integer(&Expr::Parameter(name.into()))?;
        if wide.range.fits(PARAMETER_BITS) || self.options.overflow_tracking == OverflowTracking::Never {
            return Ok(());
        }
        let ty = wide.value.ty();
        let shifted = self.wrapping_add(wide.value, ty.const_int(1 << (PARAMETER_BITS - 1)));
        self.require(self.builder.icmp(
            Predicate::Ult,
            shifted,
            ty.const_int(1 << PARAMETER_BITS),
            "polly.fits",
        ));
        self.parameters.insert(name.into(), self.int_in(wide.value, Interval::signed(PARAMETER_BITS))?);
        Ok(())
    }
}

fn parameters_of_node<'a>(node: &'a Node, names: &mut Vec<&'a str>) {
    match node {
        Node::Block(nodes) => nodes.iter().for_each(|node| parameters_of_node(node, names)),
        Node::Mark { body, .. } => parameters_of_node(body, names),
        Node::For(for_) => {
            collect_parameters(&for_.start, names);
            collect_parameters(&for_.bound, names);
            parameters_of_node(&for_.body, names);
        }
        Node::If { condition, then, otherwise } => {
            collect_parameters(condition, names);
            [then].into_iter().chain(otherwise).for_each(|branch| parameters_of_node(branch, names));
        }
        Node::Call(call) => {
            let elements =
                call.elements.iter().flatten().flat_map(|each| each.subscripts.iter().chain(&each.condition));
            call.coordinates
                .iter()
                .chain(&call.counters)
                .chain(elements)
                .for_each(|expr| collect_parameters(expr, names));
        }
    }
}

//! What runs before the new code: parameters, hoisted loads, and the checks that fall back to the original.

use hedra_ast::{Ast, Expr, Node};
use hedra_llvm::ir::{Opcode, Predicate};
use hedra_scop::Parameter;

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
    Holds(Expr),
    Fails(Expr),
    /// This parameter fits in [`PARAMETER_BITS`].
    Narrow(&'a str),
}

impl Emitter<'_> {
    /// Each check comes as early as the hoisted loads allow, so the size guard is first, and no load
    /// runs that a check on plain arguments would have stopped.
    pub fn run_time_checks(&mut self, ast: &Ast) -> Result<()> {
        let mut in_loops = Vec::new();
        parameters_of_node(&ast.root, &mut in_loops);
        let contexts = &self.scop.contexts;
        let test = |set| hedra_ast::condition(set, &contexts.known);
        let mut waiting = Vec::new();
        waiting.extend(contexts.size_guard.as_ref().map(test).transpose()?.map(Check::Holds));
        waiting.extend(in_loops.into_iter().map(Check::Narrow));
        waiting.extend([Check::Holds(test(&contexts.assumed)?), Check::Fails(test(&contexts.invalid)?)]);

        for load in &self.scop.invariant_loads {
            self.define_parameters()?;
            for check in waiting.extract_if(.., |check| self.is_ready(check)).collect::<Vec<_>>() {
                self.check(&check)?;
            }
            self.preload(load)?;
        }
        self.define_parameters()?;
        waiting.iter().try_for_each(|check| self.check(check))?;
        self.scop.alias_groups.iter().try_for_each(|group| self.require_apart(group))
    }

    /// Computes the parameters that wait for no more loads.
    fn define_parameters(&mut self) -> Result<()> {
        for parameter in &self.scop.parameters {
            if !self.parameters.contains_key(&parameter.name) && self.has_values_for(&parameter.value) {
                let value = self.parameter(parameter)?;
                self.parameters.insert(parameter.name.clone(), value);
            }
        }
        Ok(())
    }

    pub fn has_values_for(&self, expr: &hedra_scop::Expr) -> bool {
        let mut all = true;
        expr.walk(&mut |part| {
            all &= !matches!(part, hedra_scop::Expr::Value(id) if self.outside(*id).is_err())
        });
        all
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

    fn is_ready(&self, check: &Check) -> bool {
        let mut names = Vec::new();
        match check {
            Check::Holds(expr) | Check::Fails(expr) => collect_parameters(expr, &mut names),
            Check::Narrow(name) => names.push(name),
        }
        names.iter().all(|&name| self.parameters.contains_key(name))
    }

    fn check(&mut self, check: &Check) -> Result<()> {
        match check {
            Check::Holds(expr) => self.require(self.condition(expr)?),
            Check::Fails(expr) => self.require(self.builder.not(self.condition(expr)?, "")),
            Check::Narrow(name) => self.require_narrow(name)?,
        }
        Ok(())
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

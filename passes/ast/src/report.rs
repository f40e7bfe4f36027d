//! The printout of an AST and its run-time check, in Polly's format.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use hedra_deps::Dependences;
use hedra_isl::{AstBuild, AstExpr, AstNode, AstNodeKind, Val};
use hedra_scop::{Access, AliasRange, ArrayId, ArrayKind, Scop};

use crate::generate::{BUDGET, Generated, Place};
use crate::{AstOptions, LoopFacts, Result};

pub fn report(scop: &Scop, dependences: Option<&Dependences>, options: &AstOptions) -> Result<String> {
    scop.ctx.with_budget(BUDGET, || {
        let generated = Generated::new(scop, dependences, options)?;
        let failure = RefCell::new(None);
        let lines = |node: &AstNode| {
            generated.lines(node).unwrap_or_else(|error| {
                failure.replace(Some(error));
                Vec::new()
            })
        };
        let code = generated.ast.root.to_c(4, &lines)?;
        if let Some(error) = failure.into_inner() {
            return Err(error);
        }
        let check = generated.run_check()?.to_c()?;
        Ok(format!("{}\nif ({check})\n\n{code}\nelse\n    {{  /* original code */ }}\n\n", heading(scop)))
    })
}

/// What stands for the AST of a SCoP that gets none.
pub fn skipped_report(scop: &Scop, reason: &str) -> String {
    format!("{}:: isl ast generation and code generation was skipped!\n\n:: {reason}\n\n", heading(scop))
}

fn heading(scop: &Scop) -> String {
    format!(":: isl ast :: {} :: {}\n", scop.function, scop.region_name())
}

impl Generated<'_> {
    fn lines(&self, node: &AstNode) -> Result<Vec<String>> {
        if node.kind()? == AstNodeKind::For {
            return self.pragmas(&self.facts(node));
        }
        if !self.options.print_accesses {
            return Ok(vec![format!("{};", node.user_expr().to_c()?)]);
        }
        let statement = &self.scop.statements[self.statement(node)?];
        let place = Place::of(self, node)?;
        let mut lines = vec![format!("{}(", statement.name)];
        for access in &statement.accesses {
            let prefix = if access.is_read() { "/* read  */ &" } else { "/* write */  " };
            lines.push(format!("  {prefix}{}", self.element_text(&place, access)?));
        }
        lines.push(");".to_owned());
        Ok(lines)
    }

    fn element_text(&self, place: &Place<'_>, access: &Access) -> Result<String> {
        let elements = place.compose(access.relation());
        if elements.is_empty()? || !elements.is_single_valued()? {
            return Ok(format!("{}[*]", self.scop.arrays[access.array()].name));
        }
        Ok(place.build.access(&elements.as_pw_multi_aff()).to_c()?)
    }

    fn pragmas(&self, facts: &LoopFacts) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        if let Some(distance) = &facts.minimal_distance {
            let distance = AstBuild::from_context(&self.context).value(distance).to_c()?;
            lines.push(format!("#pragma minimal dependence distance: {distance}"));
        }
        let mut arrays = BTreeMap::<_, BTreeSet<_>>::new();
        for &(operator, array) in &facts.reductions {
            arrays.entry(operator).or_default().insert(self.scop.arrays[array].name.as_str());
        }
        let clause = |(operator, names): (hedra_scop::Reduction, BTreeSet<_>)| {
            format!(" reduction ({} : {})", operator.symbol(), Vec::from_iter(names).join(", "))
        };
        let clauses: String = arrays.into_iter().map(clause).collect();
        if facts.innermost && (facts.parallel || !facts.reductions.is_empty()) {
            lines.push(format!("#pragma simd{clauses}"));
        }
        if facts.threads {
            lines.push("#pragma omp parallel for".to_owned());
        } else if facts.outermost_parallel {
            lines.push(format!("#pragma known-parallel{clauses}"));
        }
        Ok(lines)
    }

    /// Lowering adds guards against overflow to this, and compares addresses in bytes.
    fn run_check(&self) -> Result<AstExpr> {
        let (build, contexts) = (AstBuild::from_context(&self.context), &self.scop.contexts);
        let mut check = build.condition(&contexts.assumed);
        if let Some(sizes) = &contexts.size_guard {
            check = build.condition(sizes).and(&check);
        }
        let invalid = contexts.invalid_as_shown();
        if !invalid.is_empty()? {
            check = check.and(&self.constant(0).equals(&build.condition(invalid)));
        }
        for group in &self.scop.alias_groups {
            for (position, written) in group.written.iter().enumerate() {
                for other in group.written[position + 1..].iter().chain(&group.read_only) {
                    check = check.and(&self.apart(&build, written, other)?);
                }
            }
        }
        Ok(check)
    }

    fn apart(&self, build: &AstBuild, one: &AliasRange, other: &AliasRange) -> Result<AstExpr> {
        let never_accessed = |range: &AliasRange| range.first.domain().is_disjoint(&self.context);
        let origin = self.loaded_from(one.array);
        if never_accessed(one)?
            || never_accessed(other)?
            || origin.is_some() && origin == self.loaded_from(other.array)
        {
            return Ok(self.constant(1));
        }
        let before = |low: &AliasRange, high: &AliasRange| {
            build.access(&low.end).address_of().at_most(&build.access(&high.first).address_of())
        };
        Ok(before(other, one).or(&before(one, other)))
    }

    /// The array that holds the base pointer of this one. Polly shows no check between two arrays
    /// that share it.
    fn loaded_from(&self, array: ArrayId) -> Option<ArrayId> {
        let ArrayKind::Memory(base) = self.scop.arrays[array].kind else { return None };
        let class = self.scop.invariant_loads.iter().find(|class| class.loads.contains(&base))?;
        class.accesses.first().map(Access::array)
    }

    fn constant(&self, value: i64) -> AstExpr {
        AstExpr::from_val(&Val::int(&self.scop.ctx, value))
    }
}

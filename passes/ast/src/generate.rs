//! Runs isl's AST generator and turns its tree into an [`Ast`].

use std::collections::BTreeMap;

use hedra_deps::Dependences;
use hedra_isl::{AstBuild, AstNode, AstNodeKind, Dim, GeneratedAst, Map, MultiAff, Set, Space};
use hedra_scop::{Access, Scop, StmtId};

use crate::parallel::{children, survey};
use crate::translate::{arguments, counter_number, translate, value_at};
use crate::{Ast, AstOptions, Call, Element, Error, Expr, For, LoopFacts, Node, Op, Result};

/// The isl operations that one AST may cost.
pub(crate) const BUDGET: u64 = 30_000_000;

/// The AST of the SCoP's schedule. Without dependences, only marks make loops parallel.
pub fn build(scop: &Scop, dependences: Option<&Dependences>, options: &AstOptions) -> Result<Ast> {
    scop.ctx.with_budget(BUDGET, || {
        let generated = Generated::new(scop, dependences, options)?;
        Ok(Ast { root: generated.node(&generated.ast.root)? })
    })
}

/// isl's tree, with what is known of its loops.
pub(crate) struct Generated<'a> {
    pub scop: &'a Scop,
    pub options: &'a AstOptions,
    pub context: Set,
    pub ast: GeneratedAst,
    parameters: Space,
    facts: BTreeMap<Option<usize>, LoopFacts>,
}

impl<'a> Generated<'a> {
    pub fn new(scop: &'a Scop, dependences: Option<&Dependences>, options: &'a AstOptions) -> Result<Self> {
        scop.ctx.set_ast_build_atomic_upper_bound(true)?;
        scop.ctx.set_ast_build_detect_min_max(true)?;
        let parameters = scop.parameter_space();
        let context = if options.use_context {
            scop.contexts.known.clone()
        } else {
            Set::universe(&scop.statement_parameters())
        };
        let ast = GeneratedAst::new(&scop.schedule, &context)?;
        let facts = survey(&ast, scop, dependences, options)?;
        Ok(Self { scop, options, context, ast, parameters, facts })
    }

    pub fn facts(&self, node: &AstNode) -> LoopFacts {
        self.facts.get(&node.number()).cloned().unwrap_or_default()
    }

    pub fn statement(&self, call: &AstNode) -> Result<StmtId> {
        let name = call.user_expr().arg(0).id().name().unwrap_or_default();
        self.scop.statement_named(&name).ok_or(Error::Unsupported(name))
    }

    fn node(&self, node: &AstNode) -> Result<Node> {
        let boxed = |node: AstNode| self.node(&node).map(Box::new);
        Ok(match node.kind()? {
            AstNodeKind::For => Node::For(Box::new(self.counted_loop(node)?)),
            AstNodeKind::If => Node::If {
                condition: translate(&node.if_cond(), &self.parameters)?,
                then: boxed(node.if_then())?,
                otherwise: node.if_has_else()?.then(|| boxed(node.if_else())).transpose()?,
            },
            AstNodeKind::Block => {
                Node::Block(children(node)?.iter().map(|child| self.node(child)).collect::<Result<_>>()?)
            }
            AstNodeKind::Mark => {
                Node::Mark { name: node.mark_id().name().unwrap_or_default(), body: boxed(node.mark_body())? }
            }
            AstNodeKind::User => Node::Call(self.call(node)?),
        })
    }

    fn counted_loop(&self, node: &AstNode) -> Result<For> {
        let counter = counter_number(&node.for_iterator())?;
        let (Expr::Binary(comparison @ (Op::Le | Op::Lt), left, bound), Some(step)) =
            (translate(&node.for_cond(), &self.parameters)?, node.for_inc().val().to_i64())
        else {
            return Err(Error::Unsupported(format!("for (..; {}; ..)", node.for_cond().to_c()?)));
        };
        if *left != Expr::Counter(counter) {
            return Err(Error::Unsupported(node.for_cond().to_c()?));
        }
        let start = translate(&node.for_init(), &self.parameters)?;
        // Without an affine lower bound, isl starts at the least value case by case. Where the loop should not run at
        // all, that value may be off the stride, which the guards inside take for granted.
        if step != 1 && matches!(start, Expr::Min(_) | Expr::Select(..)) {
            return Err(Error::UnsureStride(node.for_init().to_c()?));
        }
        Ok(For {
            counter,
            start,
            bound: *bound,
            inclusive: comparison == Op::Le,
            step,
            body: self.node(&node.for_body())?,
            facts: self.facts(node),
        })
    }

    fn call(&self, node: &AstNode) -> Result<Call> {
        let id = self.statement(node)?;
        let statement = &self.scop.statements[id];
        let place = Place::of(self, node)?;
        let coordinates = arguments(&node.user_expr(), 1, &self.parameters)?;
        let own = statement.counters.as_map().reset_tuple_id(Dim::Out);
        let identity = MultiAff::identity(&statement.domain.space()).as_map().reset_tuple_id(Dim::Out);
        let counters = if own.is_equal(&identity)? {
            coordinates.clone()
        } else {
            self.results(place.build, &place.compose(&own))?
        };
        let element = |access| {
            (statement.lanes.is_none() && self.needs_element(access))
                .then(|| self.element(&place, access))
                .transpose()
        };
        let elements = statement.accesses.iter().map(element).collect::<Result<_>>()?;
        Ok(Call { statement: id, coordinates, counters, elements })
    }

    fn needs_element(&self, access: &Access) -> bool {
        let asked = self.options.generate_expressions
            && access.affine
            && !self.scop.arrays[access.array()].is_scalar();
        access.changed.is_some() || asked || self.scop.row_table(access.array()).is_some()
    }

    fn element(&self, place: &Place<'_>, access: &Access) -> Result<Element> {
        let elements = place.compose(access.relation());
        let (array, happens) = (access.array(), elements.domain().coalesce());
        let running = place.instances.domain().intersect_params(&self.context);
        if running.is_subset(&happens)? {
            return Ok(Element { array, subscripts: self.results(place.build, &elements)?, condition: None });
        }
        if running.is_disjoint(&happens)? {
            let subscripts = vec![Expr::Int(0); elements.dim(Dim::Out)?];
            return Ok(Element { array, subscripts, condition: Some(Expr::Int(0)) });
        }
        let condition = translate(&place.build.restrict(&running).condition(&happens), &self.parameters)?;
        let subscripts = self.results(&place.build.restrict(&happens), &elements)?;
        Ok(Element { array, subscripts, condition: Some(condition) })
    }

    /// The least value of a relation on the loop counters, dimension by dimension.
    fn results(&self, build: &AstBuild, relation: &Map) -> Result<Vec<Expr>> {
        let function = if relation.is_single_valued()? { relation.clone() } else { relation.lexmin() };
        let function = function.as_pw_multi_aff();
        (0..function.dim(Dim::Out)?).map(|at| value_at(build, &function.at(at), &self.parameters)).collect()
    }
}

/// Where a statement is called.
pub(crate) struct Place<'a> {
    pub build: &'a AstBuild,
    /// From the loop counters to the instance that runs.
    instances: Map,
}

impl<'a> Place<'a> {
    pub fn of(generated: &'a Generated<'_>, call: &AstNode) -> Result<Self> {
        let build = generated.ast.place(call)?;
        Ok(Self { build, instances: build.schedule().as_map().reverse().checked()? })
    }

    /// A relation on instances as one on the loop counters.
    pub fn compose(&self, relation: &Map) -> Map {
        self.instances.apply_range(relation)
    }
}

//! Some statements inside some loops, with the dependences that those loops leave to be kept.

use std::rc::Rc;

use hedra_deps::{Dependences, Kind};
use hedra_isl::{Aff, Dim, Result, Set, UnionMap, UnionSet};
use hedra_scop::{ArrayKind, Scop, Statement, StmtId};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

use crate::linear::{only_counter, rank};
use crate::plan::{Carried, Loop, Member, Plan};
use crate::profile::Profiles;

/// LLVM unrolls a loop whole if that takes no more instructions than this.
const LARGEST_UNROLLED: f64 = 300.0;

#[derive(Clone)]
pub(crate) struct Group<'a> {
    pub scop: &'a Scop,
    pub profiles: &'a Profiles,
    /// In the order of the source.
    pub statements: Vec<StmtId>,
    pub outer: Vec<Rc<Member>>,
    /// What a schedule must keep.
    pub ordering: UnionMap,
    /// The same with all pairs of updates of a reduction, which may be reordered but not run at once.
    pub conflicts: UnionMap,
    flow: UnionMap,
    pub has_reductions: bool,
}

impl<'a> Group<'a> {
    pub fn whole(scop: &'a Scop, profiles: &'a Profiles, dependences: &Dependences) -> Self {
        Self {
            scop,
            profiles,
            statements: scop.statements.ids(),
            outer: Vec::new(),
            has_reductions: !dependences.reductions().is_empty(),
            ordering: dependences.all_ordering(),
            conflicts: dependences.conflicts(),
            flow: dependences.ordering(Kind::Raw).clone(),
        }
    }

    fn narrowed(&self, narrow: impl Fn(&UnionMap) -> UnionMap) -> Self {
        let ordering = narrow(&self.ordering);
        let conflicts = if self.has_reductions { narrow(&self.conflicts) } else { ordering.clone() };
        Self { ordering, conflicts, flow: narrow(&self.flow), ..self.clone() }
    }

    fn spaces(&self, statements: &[StmtId]) -> UnionSet {
        let space = |id: &StmtId| Set::universe(&self.scop.statements[*id].domain.space());
        statements.iter().fold(UnionSet::empty(&self.scop.ctx), |all, id| all.add_set(&space(id)))
    }

    pub fn only(&self, statements: &[StmtId]) -> Self {
        let mut statements = statements.to_vec();
        statements.sort();
        if statements == self.statements {
            return self.clone();
        }
        let spaces = self.spaces(&statements);
        Self { statements, ..self.narrowed(|pairs| pairs.intersect_domain(&spaces).intersect_range(&spaces)) }
    }

    /// The group within one iteration of a further loop.
    pub fn inside(&self, member: &Rc<Member>) -> Self {
        let mut inner = self.narrowed(|pairs| member.within(pairs));
        inner.outer.push(member.clone());
        inner
    }

    pub fn inside_all<'m>(&self, members: impl IntoIterator<Item = &'m Rc<Member>>) -> Self {
        members.into_iter().fold(self.clone(), |group, member| group.inside(member))
    }

    /// How many coordinates of a statement are fixed inside these further loops.
    pub fn rank<'m>(&'m self, members: impl IntoIterator<Item = &'m Rc<Member>>, id: StmtId) -> usize {
        let loops = self.outer.iter().chain(members).map(|member| &member.rows[&id]);
        rank(&loops.chain(&self.profiles[&id].equalities).map(Vec::as_slice).collect::<Vec<_>>())
    }

    pub fn has_loops_inside(&self, band: &[Rc<Member>], id: StmtId) -> bool {
        self.rank(band, id) < self.profiles[&id].typical.extents.len()
    }

    pub fn linked(&self, pairs: &UnionMap) -> Result<Vec<(StmtId, StmtId)>> {
        let mut links = Vec::new();
        for map in pairs.maps()? {
            let end = |side| self.scop.statement_named(&map.tuple_name(side)?);
            if let (Some(from), Some(to)) = (end(Dim::In), end(Dim::Out))
                && !map.is_empty()?
            {
                links.push((from, to));
            }
        }
        links.sort();
        Ok(links)
    }

    /// The pairs of statements of which the second depends on the first.
    pub fn edges(&self) -> Result<Vec<(StmtId, StmtId)>> {
        self.linked(&self.ordering)
    }

    /// The strongly connected components, in a legal order that is as near the source's as can be.
    pub fn components(&self) -> Result<Vec<Vec<StmtId>>> {
        if self.statements.len() == 1 {
            return Ok(vec![self.statements.clone()]);
        }
        // The search finishes a component only after all that it reaches: here, all that it needs.
        let mut needs = DiGraphMap::<StmtId, ()>::new();
        for id in &self.statements {
            needs.add_node(*id);
        }
        for (from, to) in self.edges()? {
            needs.add_edge(to, from, ());
        }
        let mut components = tarjan_scc(&needs);
        components.iter_mut().for_each(|component| component.sort());
        Ok(components)
    }

    /// What a loop on `member` would carry if it came next.
    pub fn carried_by(&self, member: &Member) -> Result<Carried> {
        let carries =
            |pairs: &UnionMap| Ok(!member.forward(pairs).is_empty()? || !member.backward(pairs).is_empty()?);
        let no_order = !carries(&self.ordering)?;
        let links = if no_order { Vec::new() } else { self.linked(&member.forward(&self.flow))? };
        Ok(Carried {
            nothing: no_order && !(self.has_reductions && carries(&self.conflicts)?),
            no_order,
            chains: links.into_iter().filter(|(from, to)| from == to).map(|(id, _)| id).collect(),
        })
    }

    /// Whether a later iteration of a loop on `member` would read what an earlier one wrote.
    pub fn passes_values_along(&self, member: &Member) -> Result<bool> {
        Ok(!member.forward(&self.flow).is_empty()?)
    }

    /// Those of `pairs` that `plan` runs in one step of one statement; `None` if it reverses any.
    pub fn in_one_step(&self, plan: &Plan, pairs: &UnionMap) -> Result<Option<UnionMap>> {
        match plan {
            Plan::Statement(_) => Ok(Some(pairs.clone())),
            Plan::Registers(_, body) => self.in_one_step(body, pairs),
            Plan::Loop(node, _) if !node.member.backward(pairs).is_empty()? => Ok(None),
            Plan::Loop(node, body) => self.in_one_step(body, &node.member.within(pairs)),
            Plan::Sequence(parts) => {
                let (mut left, mut all) = (pairs.clone(), UnionMap::empty(pairs.ctx()));
                for part in parts {
                    let own = self.spaces(&part.statements());
                    let arriving = left.intersect_range(&own);
                    if !arriving.subtract_domain(&own).is_empty()? {
                        return Ok(None);
                    }
                    let Some(inside) = self.in_one_step(part, &arriving)? else { return Ok(None) };
                    (left, all) = (left.subtract_domain(&own), all.union(&inside));
                }
                Ok(Some(all))
            }
        }
    }

    /// A loop on `member` around `body`.
    pub fn in_loop(&self, member: &Rc<Member>, body: Plan) -> Result<Plan> {
        let size = self.unrolled_size(&body);
        let carries =
            if size.is_some() || !body.has_loops() { self.carried_by(member)? } else { Carried::default() };
        let copies =
            self.fixed_length(member).filter(|it| size.is_some_and(|size| it * size <= LARGEST_UNROLLED));
        Ok(Plan::Loop(Loop { carries, copies, ..Loop::over(member) }, Rc::new(body)))
    }

    /// About how many instructions `plan` becomes, unless a loop remains in it.
    fn unrolled_size(&self, plan: &Plan) -> Option<f64> {
        match plan {
            // The source has the tests or clamps that tell a border from its interior.
            Plan::Statement(id) => Some(&self.profiles[id])
                .filter(|profile| !profile.is_border)
                .map(|profile| profile.instructions() as f64),
            Plan::Loop(node, body) => Some(node.copies? * self.unrolled_size(body)?),
            _ => plan.children().iter().map(|part| self.unrolled_size(part)).sum(),
        }
    }

    /// Whether `member` is a counter that no subscript of the program's arrays uses, as that of time steps is.
    pub fn only_repeats(&self, member: &Member) -> bool {
        self.statements.iter().all(|id| {
            let references = self.profiles[id].references.iter();
            let mut own =
                references.filter(|it| matches!(self.scop.arrays[it.array].kind, ArrayKind::Memory(_)));
            only_counter(&member.rows[id]).is_some_and(|counter| !own.any(|it| it.moves(counter)))
        })
    }

    /// The number of values of `member`, if it is a counter that has the same constant bounds in all the statements.
    pub fn fixed_length(&self, member: &Member) -> Option<f64> {
        let length_in = |id: &StmtId| {
            let (profile, counter) = (&self.profiles[id], only_counter(&member.rows[id])?);
            profile.typical.is_fixed[counter].then(|| profile.typical.extents[counter])
        };
        let first = length_in(self.statements.first()?)?;
        self.statements.iter().all(|id| length_in(id) == Some(first)).then_some(first)
    }

    /// How many loops of the source are around all the statements.
    fn shared_depth(&self) -> usize {
        Statement::common_depth(self.statements.iter().map(|id| &self.scop.statements[*id]))
    }

    /// Whether the source's loop at this level is among the outer ones.
    fn is_inside(&self, level: usize) -> bool {
        self.outer.iter().any(|member| {
            let is_counter =
                |row: &Vec<i64>| row.iter().enumerate().all(|(at, factor)| *factor == i64::from(at == level));
            self.statements
                .iter()
                .all(|id| is_counter(&member.rows[id]) && member.functions[id].constant().to_i64() == Some(0))
        })
    }

    fn source_member(&self, level: usize) -> Result<Rc<Member>> {
        let counter = |id: &StmtId| (*id, Aff::var(&self.scop.statements[*id].domain.space(), level));
        let member = Member::new(counter_name(level), self.statements.iter().map(counter).collect());
        member.ok_or_else(|| self.scop.ctx.error())
    }

    /// `member` for all the statements, if it is a loop of the source around them all that may become the outermost.
    pub fn as_outermost(&self, member: &Member) -> Result<Option<Rc<Member>>> {
        let Some(level) = member.counter.filter(|level| *level < self.shared_depth()) else {
            return Ok(None);
        };
        let member = self.source_member(level)?;
        Ok(member.backward(&self.ordering).is_empty()?.then_some(member))
    }

    /// The outermost loop of the source that is around all the statements and still orders something.
    pub fn next_source_loop(&self) -> Result<Option<Rc<Member>>> {
        for level in (0..self.shared_depth()).filter(|level| !self.is_inside(*level)) {
            let member = self.source_member(level)?;
            let adds = |id: &StmtId| self.rank([&member], *id) > self.rank([], *id);
            if self.statements.iter().any(adds) || !self.carried_by(&member)?.nothing {
                return Ok(Some(member));
            }
        }
        Ok(None)
    }

    /// The rest of the loops as the source has them.
    pub fn as_written(&self) -> Result<Plan> {
        if let Some(member) = self.next_source_loop()? {
            return self.in_loop(&member, self.inside(&member).as_written()?);
        }
        if let [id] = self.statements[..] {
            return Ok(Plan::Statement(id));
        }
        let shared = self.shared_depth();
        let next_loop = |id: &StmtId| self.scop.statements[*id].loops.get(shared);
        let nests = self.statements.chunk_by(|a, b| next_loop(a).is_some() && next_loop(a) == next_loop(b));
        Ok(Plan::sequence(nests.map(|nest| self.only(nest).as_written()).collect::<Result<_>>()?))
    }
}

/// The loops of the source are called `i`, `j`, `k` and so on, from the outside in.
pub(crate) fn counter_name(level: usize) -> String {
    "ijklmnopqrs".chars().nth(level).map_or_else(|| format!("i{level}"), String::from)
}

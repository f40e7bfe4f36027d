//! Picks the loops of a plan that run on threads: the outermost that carries nothing or, failing that, strips of an
//! inner one that are moved outermost, or a wavefront.

mod tasks;
mod wavefront;

use std::rc::Rc;

use hedra_isl::{PwAff, Result, Val};
use hedra_scop::{Extent, StmtId};

use crate::cost::Model;
use crate::group::Group;
use crate::plan::{Loop, Member, Plan, Sharing};

/// A loop is worth starting threads for if one run of it typically takes this many cycles, ...
const LEAST_RUN: f64 = 200_000.0;
/// ... and all its runs this share of the time.
const LEAST_SHARE: f64 = 0.02;
/// The share of a loop's time that threads are taken to save at the least, if it has many tasks.
pub(crate) const SAVED_BY_THREADS: f64 = 0.35;

pub(crate) struct Threads {
    /// The cycles of the whole plan.
    whole: f64,
    heaviest: Option<Heaviest>,
    /// The cycles, on one thread, of all that is shared out, less those of one task in each run.
    cycles: f64,
}

/// The threaded loop that takes the most time.
struct Heaviest {
    cycles: f64,
    /// Its statement with the most instances.
    statement: StmtId,
    outer_loops: usize,
}

/// A plan that starts with a loop, and the cycles of all its runs.
struct Nest<'a> {
    model: &'a Model<'a>,
    group: &'a Group<'a>,
    plan: &'a Plan,
    cycles: f64,
}

impl Threads {
    pub fn new(whole: f64) -> Self {
        Self { whole, heaviest: None, cycles: 0.0 }
    }

    /// What is left of the whole plan's cycles after [`Self::share_out`].
    pub fn cycles_left(&self) -> f64 {
        self.whole - SAVED_BY_THREADS * self.cycles.min(self.whole)
    }

    pub fn share_out(&mut self, model: &Model, group: &Group, plan: &Plan) -> Result<Plan> {
        let (node, body) = match plan {
            Plan::Loop(node, body) => (node, body),
            Plan::Sequence(parts) => {
                let shared =
                    parts.iter().map(|part| self.share_out(model, &group.only(&part.statements()), part));
                return Ok(Plan::Sequence(shared.collect::<Result<_>>()?));
            }
            Plan::Statement(_) | Plan::Registers(..) => return Ok(plan.clone()),
        };
        let cycles = model.cycles(group, plan);
        if cycles < LEAST_SHARE * self.whole || cycles < LEAST_RUN * iterations(group, &group.outer) {
            return Ok(plan.clone());
        }
        let nest = Nest { model, group, plan, cycles };
        let may_move =
            !group.statements.iter().any(|id| model.scop.needs_its_thread(&model.scop.statements[*id]));
        let mut shared = if may_move { nest.in_tasks(plan.leading_cache_tiles().max(1))? } else { None };
        if shared.is_none() && node.step == 1 {
            let before = self.cycles;
            let inner = self.share_out(model, &group.inside(&node.member), body)?;
            if self.cycles > before {
                return Ok(Plan::Loop(node.clone(), Rc::new(inner)));
            }
        }
        if shared.is_none() && may_move {
            shared = nest.in_tasks(usize::MAX)?;
        }
        if shared.is_none() && may_move {
            shared = nest.as_wavefront()?;
        }
        if let Some(shared) = &shared {
            self.cycles += cycles * (1.0 - 1.0 / nest.tasks_at_once(shared).max(1.0));
            self.note(group, cycles);
        }
        Ok(shared.unwrap_or_else(|| plan.clone()))
    }

    fn note(&mut self, group: &Group, cycles: f64) {
        let instances = |id: &&StmtId| group.profiles[id].instances();
        let statement = group.statements.iter().max_by(|a, b| instances(a).total_cmp(&instances(b)));
        if self.heaviest.as_ref().is_none_or(|it| it.cycles <= cycles) {
            self.heaviest =
                statement.map(|&statement| Heaviest { cycles, statement, outer_loops: group.outer.len() });
        }
    }

    /// Factors of the number of instances in one run of the main threaded loop. An instance counts once for each cycle
    /// that it takes.
    pub fn work(&self, model: &Model) -> Result<Vec<PwAff>> {
        let Some(Heaviest { cycles, statement, outer_loops }) = self.heaviest else { return Ok(Vec::new()) };
        let extents = Extent::covering(&model.scop.statements[statement].domain)?;
        let mut factors: Vec<_> = extents.into_iter().skip(outer_loops).flatten().map(|it| it.size).collect();
        let weight = (cycles / model.profiles[&statement].instances()).ceil().clamp(1.0, LEAST_RUN);
        if let Some(first) = factors.first_mut() {
            *first = first.scale_val(&Val::int(&model.scop.ctx, weight as i64));
        }
        Ok(factors)
    }
}

impl Nest<'_> {
    /// For each member that all its statements are in, the outermost loop on it.
    fn loops(&self) -> Vec<&Loop> {
        let inward = std::iter::successors(Some(self.plan), |plan| match plan.children() {
            [only] => Some(only),
            _ => None,
        });
        let mut loops: Vec<&Loop> = Vec::new();
        for node in inward.filter_map(|plan| if let Plan::Loop(node, _) = plan { Some(node) } else { None }) {
            if !loops.iter().any(|outer| outer.member.is(&node.member)) {
                loops.push(node);
            }
        }
        loops
    }

    /// How many values a member typically has.
    fn length(&self, member: &Member) -> f64 {
        let of = |id: &StmtId| {
            let counted = member.rows[id].iter().zip(&self.group.profiles[id].typical.extents);
            counted.rev().find(|(factor, _)| **factor != 0).map_or(1.0, |(_, extent)| *extent)
        };
        self.group.statements.iter().map(of).fold(1.0, f64::max)
    }

    /// How many tasks can typically run side by side when it is shared out like this.
    fn tasks_at_once(&self, shared: &Plan) -> f64 {
        let Plan::Loop(node, body) = shared else { return 1.0 };
        let own = self.length(&node.member) / node.step as f64;
        match node.sharing {
            Sharing::None => self.tasks_at_once(body),
            Sharing::Threads => own,
            Sharing::Grid => own * self.tasks_at_once(body),
            Sharing::Wavefront => own.min(self.tasks_at_once(body)),
        }
    }

    /// The cycles of one run.
    fn run(&self) -> f64 {
        self.cycles / iterations(self.group, &self.group.outer)
    }

    /// A temporary shrinks to one tile only if a single loop hands out the tasks.
    fn has_temporaries(&self) -> bool {
        let mut references = self.group.statements.iter().flat_map(|id| &self.group.profiles[id].references);
        references.any(|reference| self.model.is_temporary(reference.array))
    }
}

/// `plan` in tiles of a member, which are shared out in this way. Its own first loop serves if it has those tiles.
fn shared(plan: &Plan, member: &Rc<Member>, step: i64, sharing: Sharing) -> Plan {
    match plan {
        Plan::Loop(node, body) if node.member.is(member) && node.step == step => {
            Plan::Loop(Loop { sharing, ..node.clone() }, body.clone())
        }
        _ => Plan::Loop(Loop { step, sharing, ..Loop::over(member) }, Rc::new(plan.clone())),
    }
}

/// How many iterations these loops typically have together.
fn iterations(group: &Group, members: &[Rc<Member>]) -> f64 {
    let of = |id: &StmtId| {
        let extents = &group.profiles[id].typical.extents;
        let is_counted = |dim: &usize| members.iter().any(|member| member.rows[id][*dim] != 0);
        (0..extents.len()).filter(is_counted).map(|dim| extents[dim]).product()
    };
    group.statements.iter().map(of).fold(1.0, f64::max)
}

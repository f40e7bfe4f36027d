//! Dataflow analysis on *tagged* instances.
//!
//! `[S[i] -> tag[]]` stands for some of the accesses of `S[i]`, so that a dependence says which
//! accesses cause it. The read and the write of a reduction share a tag that no other access has.

use hedra_isl::{Map, Result, Schedule, Set, Space, UnionAccessInfo, UnionFlow, UnionMap, UnionSet};
use hedra_scop::{Access, AccessKind, ArrayId, Reduction, Scop, Statement};

use crate::{AnalysisType, DependenceOptions, Kind, Level};

/// The instances of one statement that fold a value into an element.
pub(crate) struct Update {
    pub operator: Reduction,
    pub array: ArrayId,
    pub tagged: UnionSet,
}

/// Relations on tagged instances.
struct Accesses {
    reads: UnionMap,
    must_writes: UnionMap,
    may_writes: UnionMap,
    /// To the instances without their tags.
    instances: UnionMap,
    /// To the tags that a report shows for them: as reads, and as writes.
    labels: [UnionMap; 2],
    updates: Vec<Update>,
}

pub(crate) struct Flows {
    accesses: Accesses,
    schedule: Schedule,
    dependences: [UnionMap; 3],
}

impl Flows {
    /// The flows for the parameter values in `context`.
    pub fn compute(scop: &Scop, context: &Set, level: Level, options: &DependenceOptions) -> Result<Self> {
        let accesses = Accesses::collect(scop, context, level, options.use_reductions)?;
        let schedule = if level == Level::Statement && accesses.updates.is_empty() {
            scop.schedule.clone()
        } else {
            scop.schedule.pullback(&accesses.instances.as_union_pw_multi_aff())
        };
        let [raw, war, waw] = accesses.flows(options.analysis, &schedule)?.map(UnionMap::checked);
        Ok(Self { accesses, schedule, dependences: [raw?, war?, waw?] })
    }

    pub fn of(&self, kind: Kind) -> &UnionMap {
        &self.dependences[kind as usize]
    }

    /// The value-based dependences, where the flows were computed by `analysis`.
    pub fn value_based(&self, kind: Kind, analysis: AnalysisType) -> UnionMap {
        match analysis {
            AnalysisType::ValueBased => self.of(kind).clone(),
            AnalysisType::MemoryBased => {
                let Self { accesses, schedule, .. } = self;
                accesses
                    .flow(kind, AnalysisType::ValueBased, &accesses.reads, schedule)
                    .may_dependence()
                    .coalesce()
            }
        }
    }

    pub fn reductions(&self) -> &[Update] {
        &self.accesses.updates
    }

    /// From each of the updates to all later ones of the same element.
    pub fn order_of(&self, update: &Update) -> UnionMap {
        let writes = self.accesses.must_writes.intersect_domain(&update.tagged);
        let question = UnionAccessInfo::from_sink(&writes).set_may_source(&writes);
        question.set_schedule(&self.schedule).compute_flow().may_dependence().coalesce()
    }

    pub fn untag(&self, dependences: &UnionMap) -> UnionMap {
        dependences.apply_domain(&self.accesses.instances).apply_range(&self.accesses.instances)
    }

    /// Dependences of `kind` with the tags of the analysis level.
    pub fn label(&self, kind: Kind, dependences: &UnionMap) -> UnionMap {
        let labels = |is_read: bool| &self.accesses.labels[usize::from(!is_read)];
        dependences.apply_domain(labels(kind == Kind::War)).apply_range(labels(kind == Kind::Raw))
    }
}

impl Accesses {
    fn collect(scop: &Scop, context: &Set, level: Level, use_reductions: bool) -> Result<Self> {
        let none = UnionMap::empty(&scop.ctx).align_params(&scop.statement_parameters());
        let mut all = Self {
            reads: none.clone(),
            must_writes: none.clone(),
            may_writes: none.clone(),
            instances: none.clone(),
            labels: [none.clone(), none],
            updates: Vec::new(),
        };
        for statement in scop.statements.values() {
            let mut tags: Vec<_> =
                (0..statement.accesses.len()).map(|at| label(scop, statement, at, level)).collect();
            let labels = tags.clone();
            let pairs = if use_reductions { reduction_pairs(statement)? } else { Vec::new() };
            for (operator, read, write) in pairs {
                let tag = Some(format!("update {write}"));
                let tagged = tagging(statement, &tag).range().to_union();
                all.updates.push(Update { operator, array: statement.accesses[write].array(), tagged });
                (tags[read], tags[write]) = (tag.clone(), tag);
            }
            for ((access, tag), label) in statement.accesses.iter().zip(&tags).zip(&labels) {
                let relation = statement.accessed(access).intersect_params(context);
                all.add(access, &relation, &tagging(statement, tag), &tagging(statement, label));
            }
        }
        Ok(all)
    }

    fn add(&mut self, access: &Access, relation: &Map, tag: &Map, label: &Map) {
        let relations = match access.kind {
            AccessKind::Read => &mut self.reads,
            AccessKind::MustWrite => &mut self.must_writes,
            AccessKind::MayWrite => &mut self.may_writes,
        };
        *relations = relations.add_map(&relation.apply_domain(tag));
        let untag = tag.reverse().to_union();
        self.instances = self.instances.subtract_domain(&untag.domain()).union(&untag);
        let labels = &mut self.labels[usize::from(access.is_write())];
        *labels = labels.add_map(&label.apply_domain(tag));
    }

    /// The dependences of each kind. Where instances read just what they overwrite, as in a sum, those reads have the
    /// dependences of the writes. That spares most of two analyses.
    fn flows(&self, analysis: AnalysisType, schedule: &Schedule) -> Result<[UnionMap; 3]> {
        let none = UnionMap::empty(schedule.ctx()).align_params(&self.reads.space());
        let (mut updates, mut others) = (none.clone(), none.clone());
        let written = self.must_writes.maps()?;
        let is_plain = analysis == AnalysisType::ValueBased && self.may_writes.is_empty()?;
        let arrays = self.must_writes.union(&self.may_writes).universe().range();
        for read in self.reads.intersect_range(&arrays).maps()? {
            let is_same = |write: &Map| {
                write.space().is_equal(&read.space()) == Ok(true) && write.is_equal(&read) == Ok(true)
            };
            let side = if is_plain && written.iter().any(is_same) { &mut updates } else { &mut others };
            *side = side.add_map(&read);
        }
        let between_writes = self.flow(Kind::Waw, analysis, &none, schedule);
        // `[earlier write -> later write] -> element`
        let by_element = between_writes.full_may_dependence().uncurry();
        let pairs = by_element.domain().unwrap().universe();
        let with_update_at =
            |end: UnionMap| by_element.intersect(&end.apply_range(&updates.universe())).domain().unwrap();
        let has_others = others.n_map()? > 0;
        let of_others = |kind| {
            if has_others {
                self.flow(kind, analysis, &others, schedule).may_dependence()
            } else {
                none.clone()
            }
        };
        let raw = of_others(Kind::Raw).union(&with_update_at(pairs.range_map()));
        let war = of_others(Kind::War).union(&with_update_at(pairs.domain_map()));
        Ok([raw, war, between_writes.may_dependence()].map(|it| it.coalesce()))
    }

    fn flow(&self, kind: Kind, analysis: AnalysisType, reads: &UnionMap, schedule: &Schedule) -> UnionFlow {
        let writes = self.must_writes.union(&self.may_writes).coalesce();
        let (reads, must_writes) = (reads.coalesce(), self.must_writes.coalesce());
        let question = UnionAccessInfo::from_sink(if kind == Kind::Raw { &reads } else { &writes });
        let question = match (analysis, kind) {
            (AnalysisType::ValueBased, Kind::War) => question.set_may_source(&reads).set_kill(&must_writes),
            (AnalysisType::ValueBased, _) => {
                question.set_must_source(&must_writes).set_may_source(&self.may_writes)
            }
            (AnalysisType::MemoryBased, Kind::War) => question.set_may_source(&reads),
            (AnalysisType::MemoryBased, _) => question.set_may_source(&writes),
        };
        question.set_schedule(schedule).compute_flow()
    }
}

fn label(scop: &Scop, statement: &Statement, position: usize, level: Level) -> Option<String> {
    let access = &statement.accesses[position];
    let kind = match access.kind {
        AccessKind::Read => "Read",
        AccessKind::MustWrite => "Write",
        AccessKind::MayWrite => "MayWrite",
    };
    match level {
        Level::Statement => None,
        Level::Reference => Some(scop.arrays[access.array()].name.clone()),
        Level::Access => Some(format!("{}_{kind}{position}", statement.name)),
    }
}

/// From the statement's instances to the same with a tag.
fn tagging(statement: &Statement, tag: &Option<String>) -> Map {
    let instances = Set::universe(&statement.domain.space());
    let Some(tag) = tag else { return instances.identity() };
    let tag = Set::universe(&Space::named(instances.ctx(), tag, 0));
    Map::from_domain_and_range(&instances, &tag).domain_map().reverse()
}

/// The operator and the positions of each read and write of one element that form a reduction.
fn reduction_pairs(statement: &Statement) -> Result<Vec<(Reduction, usize, usize)>> {
    let mut pairs: Vec<(Reduction, usize, usize)> = Vec::new();
    for (write_at, write) in statement.accesses.iter().enumerate() {
        let Some(operator) = write.reduction.filter(|_| write.kind == AccessKind::MustWrite) else {
            continue;
        };
        let written = statement.accessed(write);
        if !written.is_single_valued()? {
            continue;
        }
        // Another access of the same instance to that element would see the order of the updates.
        let mut meeting = Vec::new();
        for (at, other) in statement.accesses.iter().enumerate() {
            if at != write_at
                && other.array() == write.array()
                && !statement.accessed(other).is_disjoint(&written)?
            {
                meeting.push(at);
            }
        }
        let [read_at] = meeting[..] else { continue };
        let read = &statement.accesses[read_at];
        if read.is_read()
            && read.reduction == Some(operator)
            && statement.accessed(read).is_equal(&written)?
        {
            pairs.push((operator, read_at, write_at));
        }
    }
    Ok(pairs)
}

//! Maximal static expansion: gives each write of an array or scalar an element of its own, so that
//! only true dependences remain.

use hedra_isl::{Aff, Dim, Map, MultiAff, MultiUnionPwAff, PwAff, Schedule, Set, UnionPwMultiAff, Val};
use hedra_scop::{AccessKind, Array, ArrayId, ArrayKind, Role, Scop, Statement, Storage, Target};

use crate::attempt::{DEFAULT_BUDGET, Remark, RemarkKind, Report, Result, Statistics, attempt};
use crate::check::check_dataflow;
use crate::contents::{Contents, Events, History};
use crate::edit::{instances, relevant_parameters, retarget, tidy};
use crate::order::{accesses_after_writes, carried};

#[derive(Default)]
struct Expanded(usize);

impl Statistics for Expanded {
    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("Arrays expanded", self.0)]
    }

    fn changed(&self) -> bool {
        self.0 > 0
    }
}

/// Why an array stays as it is.
#[derive(Debug, thiserror::Error)]
enum Obstacle {
    #[error(
        "{0} has read after write to the same element in same statement. The dependences found during \
         analysis may be wrong because Polly is not able to handle such case for now."
    )]
    ReadAfterWrite(String),
    #[error("{0} has a maywrite access.")]
    MayWrite(String),
    #[error("{0} has more than 1 write access.")]
    SeveralWrites(String),
    #[error("The expansion of {0} would lead to a read from the original array.")]
    ReadsOriginal(String),
    #[error("{0} read from its original value.")]
    PhiReadsOriginal(String),
    #[error("{0} has an access that is not a load or store of one element.")]
    WideAccess(String),
    #[error("{0} has a value that is read more than once.")]
    PhiReadAgain(String),
    #[error("{0} would need an array without bounds.")]
    Unbounded(String),
}

/// Moves each array and scalar that allows it to a new array on the heap, with one element for each
/// value. What is live after the SCoP is copied back at its end.
pub fn expand_arrays(scop: &mut Scop) -> Report {
    attempt(scop, DEFAULT_BUDGET * 10, "static expansion", |before, after, remarks| {
        let contents = Contents::new(before)?;
        let mut expanded = 0;
        for (id, _) in before.arrays.iter() {
            let expansion = Expansion { scop: before, array: id, history: contents.history(id)? };
            match (expansion.obstacle()?, expansion.owner()) {
                (Some(obstacle), _) => remarks.push(Remark {
                    kind: RemarkKind::Analysis,
                    name: "ExpansionRejection",
                    instruction: None,
                    message: obstacle.to_string(),
                }),
                (None, Some(owner)) => {
                    expansion.apply(owner, after)?;
                    expanded += 1;
                }
                (None, None) => {}
            }
        }
        check_dataflow(before, after)?;
        Ok(Expanded(expanded))
    })
}

struct Expansion<'a> {
    scop: &'a Scop,
    array: ArrayId,
    history: &'a History,
}

impl Expansion<'_> {
    fn is_phi(&self) -> bool {
        matches!(self.scop.arrays[self.array].kind, ArrayKind::Phi(_))
    }

    /// The access whose instances index the new array: the one write, or the one read of a phi.
    fn owner(&self) -> Option<&Events> {
        if self.is_phi() { self.history.reads().next() } else { self.history.writes().next() }
    }

    fn obstacle(&self) -> Result<Option<Obstacle>> {
        let array = &self.scop.arrays[self.array];
        let obstacle: fn(String) -> Obstacle = if self.is_read_after_written()? {
            Obstacle::ReadAfterWrite
        } else if self.history.writes().any(|write| write.kind == AccessKind::MayWrite) {
            Obstacle::MayWrite
        } else if !self.is_phi() && self.history.writes().count() > 1 {
            Obstacle::SeveralWrites
        } else if self.reads_initial_values()? {
            if self.is_phi() { Obstacle::PhiReadsOriginal } else { Obstacle::ReadsOriginal }
        } else if !self.history.accesses.iter().all(|events| self.is_whole_element(events)) {
            Obstacle::WideAccess
        } else if self.is_phi() && self.has_value_for_several_reads()? {
            Obstacle::PhiReadAgain
        } else if self.owner().map(|owner| self.extents(owner)).transpose()?.is_some_and(|all| all.is_none())
        {
            Obstacle::Unbounded
        } else {
            return Ok(None);
        };
        Ok(Some(obstacle(array.name.clone())))
    }

    fn is_read_after_written(&self) -> Result<bool> {
        for write in self.history.writes() {
            let pairs = accesses_after_writes(&self.scop.statements[write.site.statement])?;
            if pairs.iter().any(|(_, later)| later.is_read() && later.array() == self.array) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn reads_initial_values(&self) -> Result<bool> {
        for read in self.history.reads() {
            let instances = self.history.reads_of_initial_values(read);
            if !instances.intersect_params(relevant_parameters(self.scop)).is_empty()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A phi has one if its back edge is assumed never to be taken, so that the model lacks that write.
    fn has_value_for_several_reads(&self) -> Result<bool> {
        let Some(read) = self.owner() else { return Ok(false) };
        for write in self.history.writes() {
            if !self.history.flow(read, write).reverse().is_single_valued()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_whole_element(&self, events: &Events) -> bool {
        let access = events.site.access(self.scop);
        let is_call = matches!(access.role, Role::Instruction(_)) && carried(self.scop, access).is_none();
        let element = self.scop.arrays[self.array].element;
        events.is_single && !is_call && self.scop.types[access.ty].bytes == self.scop.types[element].bytes
    }

    /// The sizes of a box at the origin that holds the owner's instances, if there is one.
    fn extents(&self, owner: &Events) -> Result<Option<Vec<PwAff>>> {
        let domain = &self.scop.statements[owner.site.statement].domain;
        let known = &self.scop.contexts.known;
        let one = Val::int(&self.scop.ctx, 1);
        let mut extents = Vec::new();
        for dimension in 0..domain.dim(Dim::Set)? {
            if !domain.is_bounded()? || !domain.upper_bound_si(Dim::Set, dimension, -1).is_empty()? {
                return Ok(None);
            }
            let least = PwAff::val_on_domain(&Set::universe(&known.space()), &one);
            extents.push(
                domain
                    .dim_max(dimension)
                    .add_constant_val(&one)
                    .union_max(&least)
                    .gist_params(known)
                    .coalesce(),
            );
        }
        Ok(Some(extents))
    }

    fn apply(&self, owner: &Events, after: &mut Scop) -> Result<()> {
        let old = &self.scop.arrays[self.array];
        let name = after.unused_name(&format!(
            "{}_{}_expanded",
            old.name, self.scop.statements[owner.site.statement].name
        ));
        let extents = self.extents(owner)?.into_iter().flatten().map(|size| Some(size.into())).collect();
        let kind = ArrayKind::New(Storage::Heap);
        let array = after.arrays.push(Array { name: name.clone(), kind, element: old.element, extents });
        let target = |to_owner: Map, domain: &Set| Target {
            array,
            relation: tidy(&to_owner.set_tuple_name(Dim::Out, &name), domain),
        };
        for events in &self.history.accesses {
            let to_owner = match events.writes() {
                _ if events.site == owner.site => events.instance.range().identity(),
                true => self.history.flow(owner, events).reverse(),
                false => self.history.flow(events, owner),
            };
            let domain = instances(self.scop, &self.scop.statements[events.site.statement]);
            retarget(after, events.site, target(to_owner, &domain));
        }
        let last_writers = self.history.final_writers(owner);
        if old.is_live_out() && !last_writers.is_empty()? {
            let written = last_writers.domain().coalesce();
            append_copy(after, &written, target(last_writers, &written), self.array)?;
        }
        Ok(())
    }
}

/// Ends the SCoP with a statement that sets these `elements` of `array`. `source` is a relation on them.
fn append_copy(scop: &mut Scop, elements: &Set, source: Target, array: ArrayId) -> Result<()> {
    let name = scop.unused_name(&format!("CopyBack_{}", scop.arrays[array].name));
    let domain = elements.set_tuple_name(&name);
    let space = domain.space();
    let on_instances =
        |array, relation: Map| Target { array, relation: relation.set_tuple_name(Dim::In, &name) };
    let read = on_instances(source.array, source.relation);
    let write = on_instances(array, Set::universe(&elements.space()).identity());

    let mut schedule = Schedule::from_domain(&domain.to_union());
    let coordinates: Vec<_> = (0..domain.dim(Dim::Set)?).map(|position| Aff::var(&space, position)).collect();
    if !coordinates.is_empty() {
        let band = UnionPwMultiAff::from_multi_aff(&MultiAff::from_affs(&space, &coordinates));
        schedule = schedule.insert_partial_schedule(&MultiUnionPwAff::from_union_pw_multi_aff(&band));
    }
    scop.schedule = scop.schedule.sequence(&schedule);
    let copy = Statement::copy(scop, &domain, read, write);
    scop.statements.push(copy);
    Ok(())
}

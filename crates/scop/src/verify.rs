//! The invariants that every pass must keep.

use std::collections::BTreeSet;

use hedra_isl::{Dim, Space};

use crate::{Access, ArrayKind, Role, Scop, Statement};

/// A broken invariant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("the name {0} is used twice")]
    DuplicateName(String),
    #[error("{0} uses the unknown parameter {1}")]
    UnknownParameter(String, String),
    #[error("array {0} lacks an extent")]
    MissingExtent(String),
    #[error("statement {0}: {1}")]
    Statement(String, &'static str),
    #[error("statement {0}, access {1}: {2}")]
    Access(String, usize, &'static str),
    #[error("the schedule leaves out instances of {0}")]
    Unscheduled(String),
    #[error("the schedule holds {0}, which is no statement")]
    UnknownStatement(String),
    #[error(transparent)]
    Isl(#[from] hedra_isl::Error),
}

type Verdict = Result<(), Malformed>;

impl Scop {
    /// Checks that:
    /// - statements, arrays and parameters have distinct names, and sets use only those parameters;
    /// - only the first extent of the program's own memory is unknown;
    /// - a statement's domain has its name, and its counters give one value for each of its loops;
    /// - an access maps its statement's instances to its array's elements, and a read covers them all;
    /// - the schedule holds all instances, and nothing but statements.
    pub fn verify(&self) -> Verdict {
        self.verify_names()?;
        for context in [&self.contexts.known, &self.contexts.assumed, &self.contexts.invalid] {
            self.verify_parameters("a context", &context.space())?;
        }
        for (id, array) in self.arrays.iter() {
            let open = usize::from(matches!(array.kind, ArrayKind::Memory(_)))
                + usize::from(self.row_table(id).is_some());
            if array.extents.iter().skip(open).any(Option::is_none) {
                return Err(Malformed::MissingExtent(array.name.clone()));
            }
        }
        self.statements.values().try_for_each(|statement| self.verify_statement(statement))?;
        self.verify_schedule()
    }

    fn verify_names(&self) -> Verdict {
        let tuples = self.statements.values().map(|s| &s.name).chain(self.arrays.values().map(|a| &a.name));
        let parameters = self.parameters.iter().map(|parameter| &parameter.name);
        for names in [tuples.collect::<Vec<_>>(), parameters.collect()] {
            let mut seen = BTreeSet::new();
            if let Some(name) = names.into_iter().find(|&name| !seen.insert(name)) {
                return Err(Malformed::DuplicateName(name.clone()));
            }
        }
        Ok(())
    }

    fn verify_parameters(&self, owner: &str, space: &Space) -> Verdict {
        for position in 0..space.dim(Dim::Param)? {
            let name = space.dim_name(Dim::Param, position).unwrap_or_default();
            if !self.parameters.iter().any(|parameter| parameter.name == name) {
                return Err(Malformed::UnknownParameter(owner.to_owned(), name));
            }
        }
        Ok(())
    }

    fn verify_statement(&self, statement: &Statement) -> Verdict {
        let fault = |what| Err(Malformed::Statement(statement.name.clone(), what));
        let space = statement.domain.space();
        self.verify_parameters(&statement.name, &space)?;
        if statement.domain.tuple_name().as_ref() != Some(&statement.name) {
            return fault("its domain has another name");
        }
        if statement.counters.size()? != statement.loops.len()
            || !statement.counters.space().domain().has_equal_tuples(&space)?
        {
            return fault("its counters do not map its instances to its loops");
        }
        if statement
            .instructions
            .iter()
            .any(|&id| self.values.get(id).and_then(|v| v.instruction()).is_none())
        {
            return fault("it runs a value that is no instruction of the SCoP");
        }
        for (position, access) in statement.accesses.iter().enumerate() {
            if let Some(what) = self.fault_of_access(statement, access)? {
                return Err(Malformed::Access(statement.name.clone(), position, what));
            }
        }
        Ok(())
    }

    fn fault_of_access(
        &self,
        statement: &Statement,
        access: &Access,
    ) -> Result<Option<&'static str>, Malformed> {
        let Some(target) = access.changed.as_ref().or(access.original.as_ref()) else {
            return Ok(Some("it has no target"));
        };
        let Some(array) = self.arrays.get(target.array) else { return Ok(Some("its array is gone")) };
        let space = target.relation.space();
        self.verify_parameters(&statement.name, &space)?;
        Ok(if !space.domain().has_equal_tuples(&statement.domain.space())? {
            Some("it is not on the statement's instances")
        } else if !space.range().has_equal_tuples(&array.space(&self.ctx))? {
            Some("it does not give elements of its array")
        } else if matches!(access.role, Role::Defines(_)) && access.is_write() {
            Some("it defines a value by a write")
        } else if matches!(access.role, Role::Stores(_) | Role::Incoming { .. }) && access.is_read() {
            Some("it keeps a value by a read")
        } else if access.is_read() && access.changed.is_some() && !self.covers(statement, access)? {
            Some("it reads nothing for some instances")
        } else {
            None
        })
    }

    fn covers(&self, statement: &Statement, access: &Access) -> hedra_isl::Result<bool> {
        let context = self.contexts.defined_behavior.as_ref().unwrap_or(&self.contexts.known);
        statement.domain.intersect_params(context).is_subset(&access.relation().domain())
    }

    fn verify_schedule(&self) -> Verdict {
        let scheduled = self.schedule.domain();
        for statement in self.statements.values() {
            if !statement.domain.intersect_params(&self.contexts.known).to_union().is_subset(&scheduled)? {
                return Err(Malformed::Unscheduled(statement.name.clone()));
            }
        }
        for instances in scheduled.sets()? {
            let name = instances.tuple_name().unwrap_or_default();
            if self.statement_named(&name).is_none() && !instances.is_empty()? {
                return Err(Malformed::UnknownStatement(name));
            }
        }
        Ok(())
    }
}

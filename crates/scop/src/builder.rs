//! Makes a SCoP from isl text, for tests and for users who have no IR.

use hedra_isl::{Ctx, Dim, Error, Map, MultiAff, Result, Schedule, Set, UnionMap};

use crate::{
    Access, AccessKind, Array, ArrayId, ArrayKind, Body, Operand, Reduction, Role, Scop, Statement, StmtId,
    Target, Type, TypeId, TypeKind, Value, ValueId, ValueKind,
};

/// Statements have accesses and no code, and arrays hold `double`s and have no extents.
///
/// ```
/// let mut builder = hedra_scop::ScopBuilder::new("shift");
/// builder.statement("[n] -> { S[i] : 0 < i < n }")?.read("{ S[i] -> A[i - 1] }")?.write("{ S[i] -> A[i] }")?;
/// let scop = builder.finish("{ S[i] -> [i] }")?;
/// assert_eq!(scop.arrays.len(), 1);
/// # Ok::<(), hedra_isl::Error>(())
/// ```
pub struct ScopBuilder {
    scop: Scop,
    element: TypeId,
}

impl ScopBuilder {
    /// Starts a SCoP without statements, in an isl context of its own.
    pub fn new(function: &str) -> Self {
        let mut scop = Scop::new(&Ctx::new(), function);
        let element =
            scop.types.push(Type { kind: TypeKind::Float, text: "double".into(), bits: 64, bytes: 8 });
        Self { scop, element }
    }

    /// Adds the statement that the tuple of `domain` names.
    pub fn statement(&mut self, domain: &str) -> Result<&mut Self> {
        let domain = Set::parse(&self.scop.ctx, domain)?;
        self.scop.contexts.known = self.scop.contexts.known.align_params(&domain.space());
        self.scop.statements.push(Statement {
            name: domain.tuple_name().ok_or_else(|| Error::Failed(format!("{domain} has no name")))?,
            loops: Vec::new(),
            counters: MultiAff::from_affs(&domain.space(), &[]),
            domain,
            body: Body::Added,
            instructions: Vec::new(),
            accesses: Vec::new(),
            lanes: None,
        });
        Ok(self)
    }

    /// Adds a read to the statement that the relation starts from.
    pub fn read(&mut self, relation: &str) -> Result<&mut Self> {
        self.access(AccessKind::Read, None, relation)
    }

    /// Adds a write that every instance makes.
    pub fn write(&mut self, relation: &str) -> Result<&mut Self> {
        self.access(AccessKind::MustWrite, None, relation)
    }

    /// Adds a write that an instance may or may not make.
    pub fn may_write(&mut self, relation: &str) -> Result<&mut Self> {
        self.access(AccessKind::MayWrite, None, relation)
    }

    /// Adds the read and the write of a reduction.
    pub fn update(&mut self, operator: Reduction, relation: &str) -> Result<&mut Self> {
        self.access(AccessKind::Read, Some(operator), relation)?.access(
            AccessKind::MustWrite,
            Some(operator),
            relation,
        )
    }

    /// The SCoP that runs in the order of `times`, which must all be of one length.
    pub fn finish(mut self, times: &str) -> Result<Scop> {
        let times = UnionMap::parse(&self.scop.ctx, times)?.as_multi_union_pw_aff();
        self.scop.schedule =
            Schedule::from_domain(&self.scop.domain()).insert_partial_schedule(&times).checked()?;
        Ok(self.scop)
    }

    fn access(
        &mut self,
        kind: AccessKind,
        reduction: Option<Reduction>,
        relation: &str,
    ) -> Result<&mut Self> {
        let relation = Map::parse(&self.scop.ctx, relation)?;
        let (statement, array) = (self.statement_of(&relation)?, self.array_of(&relation)?);
        let value = self.value("%value", ValueKind::Temporary);
        let role =
            if kind == AccessKind::Read { Role::Defines(value) } else { Role::Stores(Operand::from(value)) };
        let access =
            Access { reduction, ..Access::added(kind, role, self.element, Target { array, relation }) };
        self.scop.statements[statement].accesses.push(access);
        Ok(self)
    }

    fn statement_of(&self, relation: &Map) -> Result<StmtId> {
        let statement = relation.tuple_name(Dim::In).and_then(|name| self.scop.statement_named(&name));
        statement.ok_or_else(|| Error::Failed(format!("{relation} belongs to no statement")))
    }

    fn array_of(&mut self, relation: &Map) -> Result<ArrayId> {
        let name = relation
            .tuple_name(Dim::Out)
            .ok_or_else(|| Error::Failed(format!("{relation} names no array")))?;
        if let Some(array) = self.scop.array_named(&name) {
            return Ok(array);
        }
        let kind = ArrayKind::Memory(self.value(&format!("%{name}"), ValueKind::Outside));
        let extents = vec![None; relation.dim(Dim::Out)?];
        Ok(self.scop.arrays.push(Array { name, kind, element: self.element, extents }))
    }

    fn value(&mut self, name: &str, kind: ValueKind) -> ValueId {
        self.scop.values.push(Value { ty: self.element, name: name.to_owned(), kind })
    }
}

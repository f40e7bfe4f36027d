//! The model as text, in Polly's format.

use std::fmt::{self, Display, Formatter, from_fn};

use hedra_isl::{Map, Space, UnionMap};

use crate::{
    Access, AccessKind, AliasGroup, AliasRange, Array, ArrayId, ArrayKind, AssumptionKind, Reduction, Scop,
    Statement,
};

/// The alternate form, `{:#}`, also lists each statement's instructions.
impl Display for Scop {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "    Function: {}", self.function)?;
        writeln!(f, "    Region: {}", self.region_name())?;
        writeln!(f, "    Max Loop Depth:  {}", self.max_loop_depth)?;
        self.write_invariant_loads(f)?;
        self.write_contexts(f)?;
        self.write_arrays(f)?;
        self.write_alias_groups(f)?;
        writeln!(f, "    Statements {{")?;
        let times = self.schedule.map();
        for statement in self.statements.values() {
            self.write_statement(f, statement, &times)?;
        }
        writeln!(f, "    }}")
    }
}

impl Scop {
    /// `%entry---%exit`, as printouts and the names of JSCoP files have it.
    pub fn region_name(&self) -> String {
        format!("{}---{}", self.entry, self.exit.as_deref().unwrap_or("FunctionExit"))
    }

    /// The lines of one access: its kind, its original relation, and any new one.
    pub fn show_access<'a>(&'a self, access: &'a Access) -> impl Display + 'a {
        from_fn(move |f| {
            let array = access.original.as_ref().unwrap_or_else(|| access.target()).array;
            let scalar = self.arrays.get(array).is_none_or(Array::is_scalar);
            let reduction = access.reduction.map_or("NONE", Reduction::symbol);
            let kind = access.kind;
            writeln!(
                f,
                "            {kind} :=\t[Reduction Type: {reduction}] [Scalar: {}]",
                u8::from(scalar)
            )?;
            let original = access.original.as_ref().map(|target| target.relation.to_string());
            writeln!(f, "                {};", original.unwrap_or_default())?;
            access.changed.iter().try_for_each(|target| writeln!(f, "           new: {};", target.relation))
        })
    }

    /// The lines from `Instructions {` to `}`.
    pub fn show_instructions<'a>(&'a self, statement: &'a Statement) -> impl Display + 'a {
        from_fn(move |f| {
            writeln!(f, "            Instructions {{")?;
            for instruction in statement.instructions.iter().filter_map(|&id| self.values[id].instruction()) {
                writeln!(f, "                  {}", instruction.text.trim_start())?;
            }
            writeln!(f, "            }}")
        })
    }

    /// The line that declares an array.
    pub fn show_array(&self, id: ArrayId) -> impl Display + '_ {
        from_fn(move |f| self.write_array(f, id, false))
    }

    /// The times of one statement's instances, given the whole schedule as a map.
    pub fn times_of(&self, statement: &Statement, times: &UnionMap) -> Map {
        let own = times.intersect_domain(&statement.domain.to_union());
        if own.is_empty().unwrap_or(true) {
            return Map::from_aff(&hedra_isl::Aff::zero(&statement.domain.space()));
        }
        own.as_map().coalesce().gist_domain(&statement.domain).coalesce()
    }

    fn write_invariant_loads(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "    Invariant Accesses: {{")?;
        let mut loads: Vec<_> = self.invariant_loads.iter().collect();
        loads.sort_by_key(|load| load.shown_position);
        for load in loads {
            if let Some(access) = load.accesses.first() {
                write!(f, "{}", self.show_access(access))?;
                writeln!(f, "            Execution Context: {}", load.shown_executed)?;
            }
        }
        writeln!(f, "    }}")
    }

    fn write_contexts(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let contexts = &self.contexts;
        writeln!(f, "    Context:\n    {}", contexts.known)?;
        writeln!(f, "    Assumed Context:\n    {}", contexts.assumed)?;
        writeln!(f, "    Invalid Context:\n    {}", contexts.invalid_as_shown())?;
        match &contexts.defined_behavior {
            Some(defined) => writeln!(f, "    Defined Behavior Context:\n    {defined}")?,
            None => writeln!(f, "    Defined Behavior Context:\n    <unavailable>")?,
        }
        for (position, parameter) in self.parameters.iter().enumerate() {
            writeln!(f, "    p{position}: {}", parameter.text)?;
        }
        Ok(())
    }

    fn write_arrays(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (title, as_functions) in [("Arrays", false), ("Arrays (Bounds as pw_affs)", true)] {
            writeln!(f, "    {title} {{")?;
            self.arrays.iter().try_for_each(|(id, _)| self.write_array(f, id, as_functions))?;
            writeln!(f, "    }}")?;
        }
        Ok(())
    }

    fn write_array(&self, f: &mut Formatter<'_>, id: ArrayId, as_functions: bool) -> fmt::Result {
        let array = &self.arrays[id];
        let element = &self.types[array.element];
        write!(f, "        {} {}", element.text, array.name)?;
        for extent in &array.extents {
            match extent {
                None => f.write_str("[*]")?,
                Some(extent) if !as_functions => write!(f, "[{}]", extent.text)?,
                Some(extent) if extent.size.domain_space().is_params() == Ok(true) => {
                    write!(f, "[ {} ]", extent.size.insert_domain(&Space::set_alloc(&self.ctx, 0, 0)))?;
                }
                Some(extent) => write!(f, "[ {} ]", extent.size)?,
            }
        }
        f.write_str(";")?;
        if let Some(origin) = self.base_pointer_origin(array) {
            write!(f, " [BasePtrOrigin: {}]", origin.name)?;
        }
        if let Some(rows) = self.row_table(id) {
            write!(f, " [Rows: {} + {}r + {}]", self.values[rows.table].name, rows.stride, rows.offset)?;
        }
        writeln!(f, " // Element size {}", element.bytes)
    }

    /// The array from which the SCoP loads the base pointer of this one.
    fn base_pointer_origin(&self, array: &Array) -> Option<&Array> {
        let ArrayKind::Memory(base) = array.kind else { return None };
        let load = self.invariant_loads.iter().find(|load| load.loads.contains(&base))?;
        self.arrays.get(load.accesses.first()?.array())
    }

    fn write_alias_groups(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines: usize = self.alias_groups.iter().map(|group| group.read_only.len().max(1)).sum();
        writeln!(f, "    Alias Groups ({lines}):")?;
        if self.alias_groups.is_empty() {
            return writeln!(f, "        n/a");
        }
        for AliasGroup { written, read_only } in &self.alias_groups {
            if read_only.is_empty() {
                write_alias_ranges(f, written.iter())?;
            }
            for range in read_only {
                write_alias_ranges(f, [range].into_iter().chain(written))?;
            }
        }
        Ok(())
    }

    fn write_statement(&self, f: &mut Formatter<'_>, statement: &Statement, times: &UnionMap) -> fmt::Result {
        writeln!(f, "    \t{}", statement.name)?;
        writeln!(f, "            Domain :=\n                {};", statement.domain)?;
        writeln!(f, "            Schedule :=\n                {};", self.times_of(statement, times))?;
        statement.accesses.iter().try_for_each(|access| write!(f, "{}", self.show_access(access)))?;
        if f.alternate() {
            write!(f, "{}", self.show_instructions(statement))?;
        }
        Ok(())
    }
}

fn write_alias_ranges<'a>(
    f: &mut Formatter<'_>,
    ranges: impl Iterator<Item = &'a AliasRange>,
) -> fmt::Result {
    f.write_str("        [[")?;
    for range in ranges {
        write!(f, " <{}, {}>", range.first, range.end)?;
    }
    writeln!(f, " ]]")
}

impl Display for AccessKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Read => "ReadAccess",
            Self::MustWrite => "MustWriteAccess",
            Self::MayWrite => "MayWriteAccess",
        })
    }
}

impl Reduction {
    /// The operator as C spells it.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Or => "|",
            Self::Xor => "^",
            Self::And => "&",
            Self::Min => "min",
            Self::Max => "max",
        }
    }
}

impl Display for AssumptionKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Aliasing => "No-aliasing",
            Self::Inbounds => "Inbounds",
            Self::Wrapping => "No-overflows",
            Self::Unsigned => "Signed-unsigned",
            Self::Profitable => "Profitable",
            Self::ErrorBlock => "No-error",
            Self::Complexity => "Low complexity",
            Self::InfiniteLoop => "Finite loop",
            Self::InvariantLoad => "Invariant load",
            Self::Delinearization => "Delinearization",
        })
    }
}

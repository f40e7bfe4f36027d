//! A log of the elements that a SCoP may write: their addresses, contents and subscripts.

use hedra_isl::{Dim, Id, Set};
use hedra_llvm::ir::{Opcode, Type, Value};
use hedra_scop::{Access, ArrayId, ArrayKind, Scop};

use super::Original;
use crate::control::Steps;
use crate::emitter::Emitter;
use crate::growth::Growth;
use crate::integer::Int;
use crate::{Error, Result};

/// One array's part of the log.
pub(super) struct Section {
    pub array: ArrayId,
    elements: Set,
    /// The box around them, once the parameters are known.
    ranges: Vec<Steps>,
    /// An address, the contents before and after the new code as integers, and the subscripts.
    entry: Type,
    /// Slots: where the entries start, and how many there are.
    start: Value,
    count: Value,
}

const ADDRESS: usize = 0;
const OLD: usize = 1;
pub(super) const NEW: usize = 2;
pub(super) const SUBSCRIPTS: usize = 3;

pub(crate) struct Log {
    /// How each report starts.
    pub heading: String,
    sections: Vec<Section>,
    /// Slots: the heap block or null, and whether the new code ran.
    pub block: Value,
    pub is_filled: Value,
}

impl Emitter<'_> {
    /// Starts an empty log. This comes before the checks.
    pub fn open_log(&mut self, original: &Original) -> Result<Log> {
        let (word, pointer) = (self.context.int_type(64), self.context.pointer_type());
        let mut sections = Vec::new();
        for (array, elements) in written_elements(original.scop, self.scop)? {
            // The untouched copy has local arrays of its own, which die with it.
            if self.base_of(array)?.is_a(Opcode::Alloca) && self.untouched().is_some() {
                continue;
            }
            let mut fields =
                vec![self.base_of(array)?.ty(), self.contents_type(array), self.contents_type(array)];
            fields.resize(SUBSCRIPTS + elements.dim(Dim::Set)?, word);
            let [start, count] = [pointer, word].map(|ty| self.variable(ty.zero(), "polly.log"));
            sections.push(Section {
                array,
                elements,
                ranges: Vec::new(),
                entry: self.context.struct_type(&fields),
                start,
                count,
            });
        }
        let place = original.lines.clone().unwrap_or_else(|| self.scop.region_name());
        let heading = format!("hedra: {place}: in function '{}': ", self.scop.function);
        let [block, is_filled] =
            [pointer, self.context.int_type(1)].map(|ty| self.variable(ty.zero(), "polly.log"));
        Ok(Log { heading, sections, block, is_filled })
    }

    /// Without memory for the log, the original code runs alone.
    pub fn allocate_log(&mut self, log: &mut Log) -> Result<()> {
        let (mut total, mut offsets) = (self.constant(0)?, Vec::new());
        for section in &mut log.sections {
            section.ranges = self.box_around(&section.elements)?;
            let mut bytes = self.constant(self.module.alloc_size(section.entry).unwrap_or(0).into())?;
            for &range in &section.ranges {
                bytes = self.mul(bytes, self.length(range)?)?;
            }
            offsets.push(self.builder.sext_or_trunc(total.value, self.module.pointer_sized_int(), ""));
            total = self.add(total, bytes)?;
        }
        let block = self.allocate(self.max(total, self.constant(1)?)?)?;
        self.builder.store(block, log.block);
        for (section, offset) in log.sections.iter().zip(offsets) {
            self.builder.store(self.wrapping_add(block, offset), section.start);
        }
        Ok(())
    }

    pub fn fill_log(&mut self, log: &Log) -> Result<()> {
        self.builder.store(self.context.const_bool(true), log.is_filled);
        log.sections.iter().try_for_each(|section| self.enter_elements(section, &[]))
    }

    /// Loops over the subscripts that follow the `outer` ones.
    fn enter_elements(&mut self, section: &Section, outer: &[Int]) -> Result<()> {
        if let Some(&steps) = section.ranges.get(outer.len()) {
            return self.counted_loop(steps, Growth::Little, false, |this, subscript| {
                this.enter_elements(section, &[outer, &[subscript]].concat())
            });
        }
        let is_written = self.holds(&section.elements, outer)?;
        self.only_if(is_written, "polly.log", |this| {
            let (position, address) =
                (this.reload(section.count), this.element_address(section.array, outer)?);
            let word = position.ty();
            let subscripts = outer.iter().map(|it| this.builder.sext_or_trunc(it.value, word, ""));
            let contents = this.load_anywhere(this.contents_type(section.array), address);
            for (field, value) in
                [(ADDRESS, address), (OLD, contents)].into_iter().chain((SUBSCRIPTS..).zip(subscripts))
            {
                this.builder.store(value, this.field(section, position, field)).set_alignment(1);
            }
            this.advance(section.count);
            Ok(())
        })
    }

    /// Whether `elements` has the one with these subscripts.
    fn holds(&mut self, elements: &Set, subscripts: &[Int]) -> Result<Value> {
        let mut named = elements.clone();
        for (dimension, &subscript) in subscripts.iter().enumerate() {
            let name = format!("logged_subscript_{dimension}");
            named = named.set_dim_id(Dim::Set, dimension, &Id::new(&self.scop.ctx, &name));
            self.parameters.insert(name, subscript);
        }
        let test = named.move_dims(Dim::Param, 0, Dim::Set, 0, subscripts.len()).params();
        self.condition(&hedra_ast::condition(&test, &self.scop.contexts.known)?)
    }

    /// Undoes the new code's stores: memory gets its old contents back, and the log keeps the new ones. Two entries may
    /// have the same bytes, so all are read before any is restored.
    pub fn swap_with_log(&mut self, log: &Log) -> Result<()> {
        self.for_each_entry(log, |this, section, position, address| {
            let new = this.load_anywhere(this.contents_type(section.array), address);
            this.builder.store(new, this.field(section, position, NEW)).set_alignment(1);
            Ok(())
        })?;
        self.for_each_entry(log, |this, section, position, address| {
            let ty = this.contents_type(section.array);
            let [new, old] =
                [NEW, OLD].map(|field| this.load_anywhere(ty, this.field(section, position, field)));
            // Only changed elements are restored, since a conditional store may have skipped memory that is read-only.
            this.only_if(this.differ(new, old), "polly.undo", |this| {
                this.builder.store(old, address).set_alignment(1);
                Ok(())
            })
        })
    }

    /// `visit` gets the position of each entry, and the address that it holds.
    pub(super) fn for_each_entry(
        &mut self,
        log: &Log,
        visit: impl Fn(&mut Self, &Section, Value, Value) -> Result<()>,
    ) -> Result<()> {
        log.sections.iter().try_for_each(|section| {
            let (count, pointer) = (self.reload(section.count), self.base_of(section.array)?.ty());
            self.for_each(count.ty().zero(), count, |this, position| {
                let address = this.load_anywhere(pointer, this.field(section, position, ADDRESS));
                visit(this, section, position, address)
            })
        })
    }

    pub(super) fn field(&self, section: &Section, position: Value, field: usize) -> Value {
        let path = [position, self.context.int_type(32).const_int(field as i128)];
        self.builder.gep(section.entry, self.reload(section.start), &path, "")
    }

    fn contents_type(&self, array: ArrayId) -> Type {
        self.context.int_type(8 * self.element_bytes(array) as u32)
    }

    /// The memory need be neither aligned nor initialized.
    pub(super) fn load_anywhere(&self, ty: Type, address: Value) -> Value {
        let load = self.builder.load(ty, address, "");
        load.set_alignment(1);
        self.frozen(load)
    }

    /// The input's base pointer, which need not be available yet.
    pub(super) fn base_of(&self, array: ArrayId) -> Result<Value> {
        match self.scop.arrays[array].kind {
            ArrayKind::Memory(base) => self.table.values.get(base).ok_or_else(|| self.unavailable(base)),
            _ => Err(self.unsupported_array(array)),
        }
    }
}

/// What either version writes of the program's memory. A register tile names elements that it masks, and is left out.
fn written_elements(original: &Scop, new: &Scop) -> Result<Vec<(ArrayId, Set)>> {
    let mut written = Vec::new();
    for (id, array) in new.arrays.iter().filter(|(_, it)| matches!(it.kind, ArrayKind::Memory(_))) {
        let is_write = |access: &&Access| access.is_write() && access.array() == id;
        let mut elements = Set::empty(&array.space(&new.ctx));
        for statement in original.statements.values().chain(new.statements.values()) {
            for access in statement.accesses.iter().filter(is_write).filter(|_| statement.lanes.is_none()) {
                let more = statement.accessed(access).range().intersect_params(&new.contexts.known);
                // An import may have given the array another shape.
                if more.space().has_equal_tuples(&elements.space())? && !more.is_subset(&elements)? {
                    elements = elements.union(&more).coalesce();
                }
            }
        }
        if !elements.is_bounded()? {
            return Err(Error::Unsupported(format!("comparing {}, whose range is not known", array.name)));
        }
        if !elements.is_empty()? {
            written.push((id, elements));
        }
    }
    Ok(written)
}

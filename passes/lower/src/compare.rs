//! `-hedra-verify-runtime`: the program runs both versions, and stops at the first result that differs.
//!
//! Before the new code, each element that may be written is entered in a log with its address and its contents.
//! After it, memory and the log swap contents, so the original starts from the same memory. After the original,
//! the two must agree. Where a check fails the log is empty, and nothing is compared.

use hedra_isl::{Dim, Id, Set};
use hedra_llvm::ir::{Block, Opcode, Predicate, Type, TypeKind, Value};
use hedra_scop::{Access, ArrayId, ArrayKind, Scop};

use crate::control::Steps;
use crate::emitter::Emitter;
use crate::integer::Int;
use crate::trace::Message;
use crate::versioning::before_terminator;
use crate::{Error, Result};

/// The code that the generated code is compared with.
pub struct Original<'a> {
    /// The model before any pass changed it.
    pub scop: &'a Scop,
    /// Its file and lines, if they are known.
    pub lines: Option<String>,
}

/// One array's part of the log.
struct Section {
    array: ArrayId,
    elements: Set,
    /// The box around them, once the parameters are known.
    ranges: Vec<Steps>,
    /// An address, the contents as an integer, and the subscripts.
    entry: Type,
    /// Slots: where the entries start, and how many there are.
    start: Value,
    count: Value,
}

const ADDRESS: usize = 0;
const CONTENTS: usize = 1;
const SUBSCRIPTS: usize = 2;

pub(crate) struct Log {
    /// How each report starts.
    heading: String,
    sections: Vec<Section>,
    /// Slots: the heap block or null, and whether the new code ran.
    block: Value,
    is_filled: Value,
}

/// The comparison of the arrays, in blocks that nothing reaches yet. The last has no terminator.
pub(crate) struct Comparison {
    log: Log,
    first: Block,
    last: Block,
}

impl Emitter<'_> {
    /// Starts an empty log. This comes before the checks.
    pub fn open_log(&mut self, original: &Original) -> Result<Log> {
        let (word, pointer) = (self.context.int_type(64), self.context.pointer_type());
        let mut sections = Vec::new();
        for (array, elements) in written_elements(original.scop, self.scop)? {
            let mut fields = vec![self.base_of(array)?.ty(), self.contents_type(array)];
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
            return self.counted_loop(steps, false, |this, subscript| {
                this.enter_elements(section, &[outer, &[subscript]].concat())
            });
        }
        let is_written = self.holds(&section.elements, outer)?;
        self.only_if(is_written, "polly.log", |this| {
            let (position, address) =
                (this.reload(section.count), this.element_address(section.array, outer)?);
            let word = position.ty();
            let subscripts = outer.iter().map(|it| this.builder.sext_or_trunc(it.value, word, ""));
            let values = [address, this.load_anywhere(this.contents_type(section.array), address)];
            for (field, value) in values.into_iter().chain(subscripts).enumerate() {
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

    /// Takes back what the new code wrote, keeping it in the log, and writes the comparison aside.
    pub fn close_log(&mut self, log: Log) -> Result<Comparison> {
        self.for_each_entry(&log, |this, section, position, address| {
            let (ty, kept) = (this.contents_type(section.array), this.field(section, position, CONTENTS));
            let [new, old] = [address, kept].map(|at| this.load_anywhere(ty, at));
            this.builder.store(new, kept).set_alignment(1);
            // A conditional store may spare memory that is read-only.
            this.only_if(this.differ(new, old), "polly.undo", |this| {
                this.builder.store(old, address).set_alignment(1);
                Ok(())
            })
        })?;
        let (resumed, first) = (self.builder.block(), self.block("polly.compare"));
        self.enter(first);
        self.for_each_entry(&log, |this, section, position, address| {
            let array = &this.scop.arrays[section.array];
            let ty = this.ty(array.element)?;
            let mut name = Message::default().text(&log.heading).text(&this.array_name(section.array)?);
            for field in SUBSCRIPTS..SUBSCRIPTS + array.extents.len() {
                let subscript = this.load_anywhere(position.ty(), this.field(section, position, field));
                name = name.text("[").value(&this.builder, subscript).text("]");
            }
            let values =
                [address, this.field(section, position, CONTENTS)].map(|at| this.load_anywhere(ty, at));
            this.expect_same(name, values, this.context.const_bool(true));
            Ok(())
        })?;
        let last = self.builder.block();
        self.builder.move_to_end(resumed);
        Ok(Comparison { log, first, last })
    }

    /// Sends the new code on to the original, and compares after that. `merge` joins the two versions.
    pub fn link_comparison(&mut self, comparison: &Comparison, exiting: Block, merge: Block) {
        let Comparison { log, first, last } = comparison;
        let Some(after) = merge.terminator().and_then(|end| end.split_block_before("polly.compared")) else {
            return;
        };
        merge.replace_successor(after, *first);
        self.builder.move_to_end(*last);
        for phi in merge.phis() {
            let Some((result, _)) = phi.incoming().into_iter().find(|&(_, from)| from == exiting) else {
                continue;
            };
            let slot = self.slot(phi.ty(), "polly.result");
            before_terminator(exiting).store(result, slot);
            let name =
                Message::default().text(&log.heading).text("a value that the loops leave in a variable");
            self.expect_same(name, [phi, self.reload(slot)], self.reload(log.is_filled));
        }
        self.release(Some(self.reload(log.block)));
        self.builder.branch(after);

        exiting.terminator().into_iter().for_each(Value::erase);
        self.builder.move_to_end(exiting);
        self.builder.branch_if(self.context.const_bool(true), self.fallback, merge);
    }

    /// Reports and aborts where it `matters` and the values differ. All NaNs are alike.
    fn expect_same(&self, name: Message, values: [Value; 2], matters: Value) {
        let (builder, [original, generated]) = (&self.builder, values.map(|value| self.frozen(value)));
        let mut is_wrong = builder.binary(Opcode::And, matters, self.differ(original, generated), "");
        if original.ty().is_float() {
            let is_number = |value: Value| {
                let every_class_but_nan = self.context.int_type(32).const_int(0x3fc);
                builder.intrinsic("llvm.is.fpclass", &[value.ty()], &[value, every_class_but_nan], "")
            };
            if let Some((one, other)) = is_number(original).zip(is_number(generated)) {
                is_wrong =
                    builder.binary(Opcode::And, is_wrong, builder.binary(Opcode::Or, one, other, ""), "");
            }
        }
        let [report, next] = ["polly.differs", "polly.agrees"].map(|name| self.block(name));
        builder.branch_if(is_wrong, report, next);
        self.enter(report);
        let message = name.text(" is ").exact_value(builder, original).text(" after the original code, but ");
        self.abort_with(message.exact_value(builder, generated).text(" after the generated code"));
        builder.branch(next);
        self.enter(next);
    }

    /// Compares bits. Values that cannot be cast to an integer, such as aggregates, pass.
    fn differ(&self, one: Value, other: Value) -> Value {
        let ty = one.ty();
        let is_number = |ty: Type| ty.is_int() || ty.is_float();
        let is_plain = ty.is_pointer()
            || is_number(ty)
            || matches!(ty.kind(), TypeKind::Vector { element, .. } if is_number(element));
        let Some(bits) = self.module.size_in_bits(ty).filter(|_| is_plain) else {
            return self.context.const_bool(false);
        };
        let opcode = if ty.is_pointer() { Opcode::PtrToInt } else { Opcode::BitCast };
        let [one, other] =
            [one, other].map(|it| self.builder.cast(opcode, it, self.context.int_type(bits as u32), ""));
        self.builder.icmp(Predicate::Ne, one, other, "")
    }

    /// `visit` gets the position of each entry, and the address that it holds.
    fn for_each_entry(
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

    fn field(&self, section: &Section, position: Value, field: usize) -> Value {
        let path = [position, self.context.int_type(32).const_int(field as i128)];
        self.builder.gep(section.entry, self.reload(section.start), &path, "")
    }

    fn contents_type(&self, array: ArrayId) -> Type {
        self.context.int_type(8 * self.element_bytes(array) as u32)
    }

    /// The memory need be neither aligned nor initialized.
    fn load_anywhere(&self, ty: Type, address: Value) -> Value {
        let load = self.builder.load(ty, address, "");
        load.set_alignment(1);
        self.frozen(load)
    }

    /// The input's base pointer, which need not be available yet.
    fn base_of(&self, array: ArrayId) -> Result<Value> {
        match self.scop.arrays[array].kind {
            ArrayKind::Memory(base) => self.table.values.get(base).ok_or_else(|| self.unavailable(base)),
            _ => Err(self.unsupported_array(array)),
        }
    }

    fn array_name(&self, array: ArrayId) -> Result<String> {
        let base = self.base_of(array)?;
        let in_ir = Some(base.name()).filter(|name| !name.is_empty());
        Ok(base.variable_name().or(in_ir).unwrap_or_else(|| self.scop.arrays[array].name.clone()))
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

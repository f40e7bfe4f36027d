//! The loads and stores of one strip.

use hedra_isl::{Aff, Dim, MultiAff};
use hedra_llvm::ir::{Opcode, Predicate, Type, Value};
use hedra_scop::{ArrayId, LARGEST_INTERLEAVING};

use super::fields::LaneOrder;
use super::linear::Linear;
use super::mask::Masks;
use super::part::Corner;
use super::{Strip, Tiled};
use crate::Result;
use crate::emitter::Emitter;
use crate::integer::Int;

/// What the lanes that do not run read in place of a single element.
const NOWHERE: &str = "hedra.nowhere";

/// The elements that an access touches in one tile.
#[derive(Clone)]
pub(super) struct Elements {
    pub array: ArrayId,
    pub ty: Type,
    pub width: usize,
    function: MultiAff,
    /// Which field of a struct this is, if the step touches all its fields.
    pub field: Option<usize>,
    pub order: LaneOrder,
    /// They only pass from one statement of a step to the next, and so need no store.
    pub is_passing: bool,
    subscripts: Vec<Linear>,
    /// A write to them lies behind a branch, so only the lanes that have changed may be stored.
    pub may_be_unwritten: bool,
    /// All strips of the tile.
    strips: Vec<Strip>,
}

impl Elements {
    pub fn by_row(&self) -> bool {
        self.subscripts.iter().any(|subscript| subscript.by_row != 0)
    }

    pub fn by_column(&self) -> bool {
        self.subscripts.iter().any(|subscript| subscript.by_column != 0)
    }

    /// The first strip that touches the same elements as this one.
    pub fn first_like(&self, strip: Strip) -> Strip {
        Strip {
            row: if self.by_row() { strip.row } else { 0 },
            group: if self.by_column() { strip.group } else { 0 },
        }
    }

    /// The strips that touch other elements than all before them.
    pub fn strips(&self) -> Vec<Strip> {
        self.strips.iter().copied().filter(|&strip| self.first_like(strip) == strip).collect()
    }

    pub fn is_contiguous(&self) -> bool {
        self.direction().is_some()
    }

    /// 1 or -1 if the lanes of a strip are neighbours in memory.
    fn direction(&self) -> Option<i64> {
        let (last, outer) = self.subscripts.split_last()?;
        let adjacent = last.by_column.abs() == 1 && outer.iter().all(|subscript| subscript.by_column == 0);
        (self.width > 1 && adjacent).then_some(last.by_column)
    }

    /// How far the lanes of a strip lie apart, if one wider load can fetch them all.
    pub fn small_stride(&self) -> Option<usize> {
        let (last, outer) = self.subscripts.split_last()?;
        let stride =
            usize::try_from(last.by_column).ok().filter(|it| (2..=LARGEST_INTERLEAVING).contains(it));
        stride.filter(|_| {
            self.width > 1
                && self.as_bytes().is_none()
                && outer.iter().all(|subscript| subscript.by_column == 0)
        })
    }

    /// How many elements after `other` these lie in their row, if that is the same in all lanes of all tiles.
    pub fn distance_from(&self, other: &Self) -> Option<i64> {
        (self.array == other.array && self.ty == other.ty).then_some(())?;
        let [own, other] = [self, other].map(|it| it.function.reset_tuple_id(Dim::In).affs().ok());
        let distance = |(own, other): (Aff, Aff)| {
            let difference = own.sub(&other);
            difference.is_cst().ok()?.then(|| difference.constant().to_i64())?
        };
        let distances = own?.into_iter().zip(other?).map(distance).collect::<Option<Vec<_>>>()?;
        let (last, outer) = distances.split_last()?;
        outer.iter().all(|it| *it == 0).then_some(*last)
    }

    /// Truth values take a byte each in memory, where a vector of them would take a bit each.
    fn as_bytes(&self) -> Option<Self> {
        (self.ty.int_bits() == Some(1)).then(|| Self { ty: self.ty.context().int_type(8), ..self.clone() })
    }

    pub fn value_type(&self) -> Type {
        if self.width > 1 { self.ty.vector(self.width as u32) } else { self.ty }
    }

    /// The mask for accessing a strip's elements. If several strips share them, it is the union of their masks.
    pub fn mask(&self, masks: &Masks, strip: Strip) -> Option<Value> {
        match (self.by_row(), self.by_column()) {
            (true, true) => Some(masks.strips[&strip]),
            (true, false) => Some(masks.rows[strip.row]),
            (false, true) => Some(masks.groups[strip.group]),
            (false, false) => None,
        }
    }
}

impl Emitter<'_> {
    pub(super) fn elements(
        &mut self,
        tiled: Tiled,
        position: usize,
        coordinates: &[Int],
    ) -> Result<Elements> {
        let access = &tiled.statement.accesses[position];
        let subscripts = self.linears(tiled, &tiled.lanes.accesses[position].element, coordinates)?;
        Ok(Elements {
            array: access.array(),
            ty: self.ty(access.ty)?,
            width: tiled.lanes.vector_width,
            function: tiled.lanes.accesses[position].element.clone(),
            field: None,
            order: LaneOrder::default(),
            is_passing: false,
            subscripts,
            may_be_unwritten: access.is_write() && tiled.statement.may_skip(access),
            strips: tiled.part.strips().collect(),
        })
    }

    /// The elements of the one strip that starts at `corner`.
    pub(super) fn elements_at(&self, elements: &Elements, corner: Corner) -> Result<Elements> {
        let subscripts = elements.subscripts.iter().map(|&subscript| self.moved_to(subscript, corner));
        let subscripts = subscripts.collect::<Result<Vec<_>>>()?;
        Ok(Elements { subscripts, strips: vec![Strip::FIRST], ..elements.clone() })
    }

    /// The address of the tile's first element, plus an offset that no loop changes. Compared with whole subscripts for
    /// each lane, that spares LLVM much work.
    pub(super) fn lane_address(&mut self, elements: &Elements, strip: Strip, lane: usize) -> Result<Value> {
        let (array, column) = (elements.array, strip.group * elements.width + elements.order.column(lane));
        let bytes = i128::from(self.element_bytes(array));
        let step = |it: &Linear| self.constant(bytes * it.offset(strip.row, column));
        let steps = elements.subscripts.iter().map(step).collect::<Result<Vec<_>>>()?;
        let mut first = Vec::from_iter(elements.subscripts.iter().map(|it| it.first));
        let mut offset = match (self.scop.row_table(array), &steps[..]) {
            (Some(_), [_, in_row]) => {
                first[0] = self.in_lane(elements.subscripts[0], strip.row, column)?;
                self.element_index(array, &[*in_row])?
            }
            _ => self.element_index(array, &steps)?,
        };
        // If LLVM can relate the rows of a factor, it walks down them with `ld1r` and a post-increment. That takes a
        // vector pipe, and a plain load does not.
        let is_factor = self.environment.multiplies_by_lane && elements.width > 1 && !elements.by_column();
        if is_factor && !offset.is_constant() {
            offset = self.builder.conceal(offset, "polly.row");
        }
        let first = self.element_address(array, &first)?;
        Ok(self.wrapping_add(first, offset))
    }

    /// The address of one lane's element, or a harmless one if no lane of `mask` touches it.
    fn safe_address(
        &mut self,
        elements: &Elements,
        strip: Strip,
        lane: usize,
        mask: Option<Value>,
    ) -> Result<Value> {
        let address = self.lane_address(elements, strip, lane)?;
        let touched = match mask {
            None => return Ok(address),
            Some(mask) if elements.by_column() => self.builder.extract_element(mask, lane as u32, ""),
            Some(mask) => self.any(mask)?,
        };
        Ok(self.nowhere_unless(touched, address))
    }

    fn nowhere_unless(&self, touched: Value, address: Value) -> Value {
        // Were it on the stack, LLVM would turn the choice into a branch.
        let zero = self.context.int_type(64).zero();
        let nowhere =
            self.module.global(NOWHERE).unwrap_or_else(|| self.module.add_private_constant(NOWHERE, zero));
        self.builder.select(touched, address, nowhere, "")
    }

    fn in_memory_order(&self, vector: Value, elements: &Elements) -> Value {
        let backward: Vec<u32> = (0..elements.width as u32).rev().collect();
        if elements.direction() == Some(-1) {
            self.builder.shuffle(vector, vector, &backward, "")
        } else {
            vector
        }
    }

    fn lowest_address(&mut self, elements: &Elements, strip: Strip) -> Result<Value> {
        self.lane_address(
            elements,
            strip,
            if elements.direction() == Some(-1) { elements.width - 1 } else { 0 },
        )
    }

    pub(super) fn load_strip(
        &mut self,
        elements: &Elements,
        strip: Strip,
        mask: Option<Value>,
    ) -> Result<Value> {
        let (array, whole) = (elements.array, elements.value_type());
        if let Some(bytes) = elements.as_bytes() {
            return self
                .load_strip(&bytes, strip, mask)
                .map(|it| self.builder.cast(Opcode::Trunc, it, whole, ""));
        }
        if elements.direction().is_some() {
            let address = self.lowest_address(elements, strip)?;
            let loaded = match mask {
                None => self.load_element(array, address, whole, "polly.vector"),
                Some(mask) if self.lacks_masks(elements) => {
                    self.load_narrow(elements, address, self.in_memory_order(mask, elements))?
                }
                Some(mask) => {
                    // An idle row may lie on a page that is not mapped, where a masked load takes hundreds of cycles.
                    let address = if elements.by_row() {
                        self.nowhere_unless(self.any(mask)?, address)
                    } else {
                        address
                    };
                    let arguments = [address, self.in_memory_order(mask, elements), whole.zero()];
                    self.masked("llvm.masked.load", elements, address, &arguments)?
                }
            };
            return Ok(self.in_memory_order(loaded, elements));
        }
        if let Some(stride) = elements.small_stride().filter(|_| mask.is_none()) {
            return self.load_field(elements, strip, stride);
        }
        let lane_value = |this: &mut Self, lane: usize| {
            let address = this.safe_address(elements, strip, lane, mask)?;
            Ok(this.load_element(array, address, elements.ty, "polly.element"))
        };
        if elements.by_column() {
            self.vector_of(elements.ty, elements.width, lane_value)
        } else {
            let value = lane_value(self, 0)?;
            Ok(self.broadcast(value, elements.width))
        }
    }

    pub(super) fn store_strip(
        &mut self,
        elements: &Elements,
        strip: Strip,
        value: Value,
        mask: Option<Value>,
    ) -> Result<()> {
        if let Some(bytes) = elements.as_bytes() {
            let value = self.builder.cast(Opcode::ZExt, value, bytes.value_type(), "");
            return self.store_strip(&bytes, strip, value, mask);
        }
        if elements.direction().is_some() {
            let (address, value) =
                (self.lowest_address(elements, strip)?, self.in_memory_order(value, elements));
            let Some(mask) = mask else {
                self.store_element(elements.array, address, value);
                return Ok(());
            };
            let lanes = self.in_memory_order(mask, elements);
            let store = |this: &mut Self| match this.lacks_masks(elements) {
                true => this.store_narrow(elements, address, value, lanes),
                false => {
                    this.masked("llvm.masked.store", elements, address, &[value, address, lanes]).map(drop)
                }
            };
            // A masked store is slow even if its mask is empty or full, so those cases get their own code.
            return self.only_if(self.any(mask)?, "polly.store", |this| {
                let some_idle = this.any(this.builder.not(mask, ""))?;
                this.only_if(some_idle, "polly.store.masked", store)?;
                this.only_if(this.builder.not(some_idle, ""), "polly.store.all", |this| {
                    this.store_element(elements.array, address, value);
                    Ok(())
                })
            });
        }
        let idle = mask.map(|mask| (mask, self.slot(self.context.int_type(64), "polly.nowhere")));
        for lane in 0..elements.width {
            let mut address = self.lane_address(elements, strip, lane)?;
            if let Some((mask, nowhere)) = idle {
                let runs = self.builder.extract_element(mask, lane as u32, "");
                address = self.builder.select(runs, address, nowhere, "");
            }
            let value =
                if elements.width > 1 { self.builder.extract_element(value, lane as u32, "") } else { value };
            self.store_element(elements.array, address, value);
        }
        Ok(())
    }

    /// Loads a strip's elements, on behalf of all the strips that share them.
    pub(super) fn load_shared(
        &mut self,
        elements: &Elements,
        strip: Strip,
        masks: Option<&Masks>,
    ) -> Result<Value> {
        let mask = masks.and_then(|masks| elements.mask(masks, strip));
        match mask.filter(|_| !elements.by_column() && masks.is_some_and(|it| it.has_first_row)) {
            // An idle row reads the element of the first. Unlike a choice of addresses, that is made once for a sweep.
            Some(mask) => {
                let (own, first) = (self.constant(strip.row as i128)?, self.constant(0)?);
                let corner = Corner { row: self.choose(self.any(mask)?, own, first)?, column: first };
                self.load_strip(&self.elements_at(elements, corner)?, Strip::FIRST, None)
            }
            None => self.load_strip(elements, strip, mask),
        }
    }

    /// Stores a strip's elements, on behalf of all the strips that share them.
    pub(super) fn store_shared(
        &mut self,
        elements: &Elements,
        strip: Strip,
        value: Value,
        masks: Option<&Masks>,
    ) -> Result<()> {
        let mask = masks
            .map(|masks| if elements.by_row() { masks.strips[&strip] } else { masks.groups[strip.group] });
        if !elements.may_be_unwritten {
            return self.store_strip(elements, strip, value, mask);
        }
        let bits = self.module.size_in_bits(elements.ty).ok_or(crate::Error::TooLarge)? as u32;
        let bits = self.context.int_type(bits).vector(elements.width as u32);
        let [old, new] = [self.load_shared(elements, strip, masks)?, value]
            .map(|vector| self.builder.freeze(self.builder.cast(Opcode::BitCast, vector, bits, ""), ""));
        let changed = self.among(mask, self.builder.icmp(Predicate::Ne, old, new, "polly.changed"));
        self.store_strip(elements, strip, value, Some(changed))
    }

    fn masked(&self, name: &str, elements: &Elements, address: Value, arguments: &[Value]) -> Result<Value> {
        let call = self.builder.intrinsic(name, &[elements.value_type(), address.ty()], arguments, "");
        let call = call.ok_or_else(|| crate::Error::Unsupported(name.into()))?;
        self.annotate(call, Some(elements.array));
        Ok(call)
    }
}

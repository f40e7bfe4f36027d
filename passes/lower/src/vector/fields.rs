//! Interleaved accesses to the fields of neighbouring structs, such as the two parts of complex numbers. If a step
//! touches all fields, they are loaded and stored as whole vectors, and separated by shuffles.

use hedra_llvm::ir::{Type, Value};
use hedra_scop::LARGEST_INTERLEAVING;

use super::mask::Masks;
use super::memory::Elements;
use super::{Strip, Tiled};
use crate::Result;
use crate::emitter::Emitter;

/// The value that a strip leaves in its elements.
pub(super) type Store<'e> = (&'e Elements, Strip, Value);

/// Sets `field` for each strided access whose step is sure to touch all the other fields of its struct too.
pub(super) fn find_fields(statements: &[Tiled], elements: &mut [Vec<Elements>]) {
    let accesses = statements.iter().zip(&*elements).flat_map(|(tiled, own)| {
        let each = tiled.statement.accesses.iter().zip(own);
        each.filter(|(access, _)| !tiled.statement.may_skip(access)).map(|(_, it)| it.clone())
    });
    let sure: Vec<_> = accesses.filter(|it| it.small_stride().is_some()).collect();
    for own in elements.iter_mut().flatten() {
        let Some(stride) = own.small_stride().map(|it| it as i64) else { continue };
        let offsets: Vec<_> = sure.iter().filter_map(|other| other.distance_from(own)).collect();
        let is_whole = |field: &i64| (-field..stride - field).all(|offset| offsets.contains(&offset));
        own.field = (0..stride).find(is_whole).map(|field| field as usize);
    }
}

/// Which column of its strip each lane of a vector holds.
#[derive(Clone, Copy, Default)]
pub(super) struct LaneOrder {
    /// The lanes in a vector, and in one segment of it. `None` if lane `i` holds column `i`.
    by_segments: Option<(usize, usize)>,
}

impl LaneOrder {
    /// Shuffles are cheap within segments of this many bytes.
    const SEGMENT_BYTES: usize = 16;

    /// If all of a step's vectors are loaded from and stored to pairs, chooses an order of lanes that needs no shuffle
    /// across segments. Each segment then holds its structs from the first of two loaded vectors, followed by those
    /// from the second.
    pub fn for_pairs<'e>(mut moved: impl Iterator<Item = &'e Elements>, bytes: impl Fn(Type) -> u64) -> Self {
        let is_pair = |it: &Elements| it.field.is_some() && it.small_stride() == Some(2);
        let first =
            moved.next().filter(|first| is_pair(first) && moved.all(|it| is_pair(it) && it.ty == first.ty));
        let lanes = first.map(|it| (it.width, Self::SEGMENT_BYTES / bytes(it.ty).max(1) as usize));
        Self { by_segments: lanes.filter(|(width, segment)| width > segment && *segment > 1) }
    }

    pub fn column(self, lane: usize) -> usize {
        let Some((width, segment)) = self.by_segments else { return lane };
        let (half, within) = (segment / 2, lane % segment);
        within / half * (width / 2) + lane / segment * half + within % half
    }

    fn lane(self, column: usize) -> usize {
        (0..).find(|lane| self.column(*lane) == column).unwrap_or(column)
    }
}

impl Emitter<'_> {
    /// Loads elements that lie `stride` apart, in all lanes of a strip.
    pub(super) fn load_field(&mut self, elements: &Elements, strip: Strip, stride: usize) -> Result<Value> {
        let mut address = self.lane_address(elements, strip, 0)?;
        let mut length = (elements.width - 1) * stride + 1;
        if let Some(field) = elements.field {
            let back = self.context.int_type(64).const_int(-(field as i128));
            (address, length) =
                (self.builder.gep(elements.ty, address, &[back], ""), elements.width * stride);
        }
        let loaded = self.load_element(
            elements.array,
            address,
            elements.ty.vector(length as u32),
            "polly.interleaved",
        );
        let lanes = (0..elements.width)
            .map(|lane| (elements.order.column(lane) * stride + elements.field.unwrap_or(0)) as u32);
        Ok(self.builder.shuffle(loaded, loaded, &lanes.collect::<Vec<_>>(), ""))
    }

    /// Does stores of which no two are to the same element.
    pub(super) fn store_all(&mut self, mut stores: Vec<Store>, masks: Option<&Masks>) -> Result<()> {
        let mut next = 0;
        while masks.is_none() && next < stores.len() {
            match whole_structs(&stores, stores[next]) {
                Some(positions) => {
                    self.store_fields(&positions.iter().map(|at| stores[*at]).collect::<Vec<_>>())?;
                    let others = stores.into_iter().enumerate().filter(|(at, _)| !positions.contains(at));
                    (stores, next) = (others.map(|(_, store)| store).collect(), 0);
                }
                None => next += 1,
            }
        }
        stores
            .into_iter()
            .try_for_each(|(elements, strip, value)| self.store_shared(elements, strip, value, masks))
    }

    fn store_fields(&mut self, fields: &[Store]) -> Result<()> {
        let (first, strip, _) = fields[0];
        let (width, count) = (first.width as u32, fields.len() as u32);
        let joined = |a: Value, b: Value| self.builder.shuffle(a, b, &(0..2 * width).collect::<Vec<_>>(), "");
        let field = |number: usize| fields.get(number).map_or(first.value_type().poison(), |it| it.2);
        const { assert!(LARGEST_INTERLEAVING <= 4) };
        let order: Vec<_> = (0..width * count)
            .map(|at| at % count * width + first.order.lane((at / count) as usize) as u32)
            .collect();
        let structs =
            self.builder.shuffle(joined(field(0), field(1)), joined(field(2), field(3)), &order, "");
        let address = self.lane_address(first, strip, 0)?;
        self.store_element(first.array, address, structs);
        Ok(())
    }
}

/// The positions in `stores` of the stores to each field of a struct, if `first` is to its first field and every field
/// is stored unconditionally.
fn whole_structs(stores: &[Store], (first, strip, _): Store) -> Option<Vec<usize>> {
    let position = |field: usize| {
        stores.iter().position(|(other, own, _)| {
            *own == strip && !other.may_be_unwritten && other.distance_from(first) == Some(field as i64)
        })
    };
    (0..first.small_stride()?).map(position).collect()
}

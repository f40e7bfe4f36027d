//! The rule that temporaries stay in proportion to the program's own data, and on the stack where there is no heap.

use hedra_scop::MOST_ELEMENTS_ON_STACK;

use super::Model;
use super::place::{Place, Walk};
use crate::profile::{Profile, Reference};

/// A temporary of this many elements is never out of proportion.
const MODEST_ELEMENTS: f64 = 65_536.0;
/// Whatever its size, a loop over so few values at a time is within a tile.
const LONGEST_TILE: f64 = 1024.0;

/// How large some storage is: at typical sizes, and the sizes that it is the product of.
struct Volume<'a> {
    elements: f64,
    sizes: Vec<&'a str>,
}

impl Volume<'_> {
    fn grows_no_faster_than(&self, other: &Volume) -> bool {
        let count = |sizes: &[&str], size: &str| sizes.iter().filter(|it| **it == size).count();
        self.sizes.iter().all(|size| count(&self.sizes, size) <= count(&other.sizes, size))
    }
}

/// Whether there is room for the temporaries that these places alone use.
pub(super) fn suffices(model: &Model, places: &[Place]) -> bool {
    let statements = Vec::from_iter(places.iter().map(|place| place.id));
    let is_own = |array| model.is_private_to(array, &statements);
    places.iter().all(|place| {
        let written = place.walks.iter().filter(|walk| walk.set.writes > 0 && is_own(walk.set.leader.array));
        written.map(|walk| of_temporary(place, walk)).all(|volume| fits(model, &volume))
    })
}

fn fits(model: &Model, temporary: &Volume) -> bool {
    if !model.machine.allows.heap {
        return temporary.sizes.is_empty() && temporary.elements <= MOST_ELEMENTS_ON_STACK as f64;
    }
    // One line of a loop is what the loops as they are written may need.
    let is_line = temporary.sizes.len() <= 1 && temporary.elements <= MODEST_ELEMENTS;
    let arrays = model.profiles.values().flat_map(|profile| {
        let own = profile.references.iter().filter(|it| !model.is_temporary(it.array));
        own.map(move |reference| of_array(profile, reference))
    });
    is_line || { arrays }
        .any(|array| temporary.grows_no_faster_than(&array) && temporary.elements <= 2.0 * array.elements)
}

fn of_temporary<'a>(place: &'a Place, walk: &Walk) -> Volume<'a> {
    let reach = &place.reach[walk.recycling_depth];
    let mut volume = Volume { elements: 1.0, sizes: Vec::new() };
    for (axis, steps) in (0..place.bounds.len())
        .map(|axis| (axis, walk.steps(axis)))
        .filter(|(_, steps)| steps.iter().any(|it| *it != 0.0))
    {
        volume.elements *= reach[axis];
        if reach[axis] >= place.reach[0][axis] || reach[axis] > LONGEST_TILE {
            let mut moved = walk.set.leader.subscripts.iter().zip(steps).filter(|(_, step)| **step != 0.0);
            volume.sizes.extend(moved.next_back().and_then(|((row, _), _)| size_of(place.profile, row)));
        }
    }
    volume
}

fn of_array<'a>(profile: &'a Profile, reference: &Reference) -> Volume<'a> {
    let extent = |row: &[i64]| {
        let counters = row.iter().zip(&profile.typical.extents).filter(|(factor, _)| **factor != 0);
        counters.fold(1.0, |longest: f64, (_, extent)| longest.max(*extent))
    };
    let rows = || reference.subscripts.iter().map(|(row, _)| row);
    Volume {
        elements: rows().map(|row| extent(row)).product(),
        sizes: rows().filter_map(|row| size_of(profile, row)).collect(),
    }
}

/// The size that a subscript grows with.
fn size_of<'a>(profile: &'a Profile, row: &[i64]) -> Option<&'a str> {
    row.iter()
        .zip(&profile.typical.grows_with)
        .filter(|(factor, _)| **factor != 0)
        .find_map(|(_, it)| it.as_deref())
}

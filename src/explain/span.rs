//! Where a loop is in the source.

use hedra_llvm::analysis::{Analyses, Location, Loop};
use hedra_llvm::ir::Value;

use super::nests::instructions;

#[derive(Clone)]
pub(super) struct Span {
    pub start: Location,
    pub last_line: u32,
}

impl Span {
    /// A Rust loop starts in the library's inlined iterator, so its place is taken in the innermost frame
    /// that its stores share with it and that is the programmer's.
    pub fn of(analyses: &Analyses, nest: Loop) -> Option<Self> {
        let instructions: Vec<_> = instructions(nest).collect();
        let frames_of = |wanted: fn(Value) -> bool| -> Vec<Vec<Location>> {
            let locations =
                instructions.iter().filter(|&&it| wanted(it)).filter_map(|&it| analyses.location_of(it));
            locations.filter(|location| location.line() != 0).map(Location::frames).collect()
        };
        let (all, stores) = (frames_of(|_| true), frames_of(Value::may_write_memory));
        let stated = nest.id().and(nest.location()).filter(|location| location.line() != 0);
        let witnesses = if stores.is_empty() { &all } else { &stores };
        let own = stated.map(Location::frames).or_else(|| witnesses.first().cloned())?;
        let calls = &own[..own.len() - 1];
        let shared = |frames: &Vec<Location>| frames.iter().zip(calls).take_while(|(a, b)| a == b).count();
        let depth = witnesses.iter().map(shared).min().unwrap_or(calls.len());
        let depth = own[..=depth].iter().rposition(|place| !is_in_library(*place)).unwrap_or(depth);

        let file = own[depth].file();
        let in_frame =
            all.iter().filter(|frames| frames.starts_with(&own[..depth])).filter_map(|it| it.get(depth));
        let places: Vec<_> =
            in_frame.copied().filter(|place| place.line() != 0 && place.file() == file).collect();
        let first = places.iter().copied().min_by_key(|place| (place.line(), place.column()));
        let start = if stated.is_some() { own[depth] } else { first.unwrap_or(own[depth]) };
        Some(Self { start, last_line: places.iter().map(|place| place.line()).fold(start.line(), u32::max) })
    }

    /// The place in the nest's own text at which something is, or was inlined.
    pub fn own_frame(&self, location: Location) -> Option<Location> {
        location.frames().get(self.start.frames().len() - 1).copied()
    }
}

/// rustc gives the files of its standard library this prefix.
pub(super) fn is_in_library(place: Location) -> bool {
    place.path().starts_with("/rustc")
}

pub(super) fn line_in(location: Option<Location>, span: Option<&Span>) -> Option<u32> {
    Some(span?.own_frame(location?)?.line()).filter(|&line| line != 0)
}

//! How often each event happens in a plan, and the cycles that follow from that.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::events::{Event, RESOURCES, Resource, WEIGHTS};

#[derive(Clone, Debug)]
pub(crate) struct Counts([f64; WEIGHTS.len()]);

impl Default for Counts {
    fn default() -> Self {
        Self([0.0; WEIGHTS.len()])
    }
}

impl Index<Event> for Counts {
    type Output = f64;

    fn index(&self, event: Event) -> &f64 {
        &self.0[event as usize]
    }
}

impl IndexMut<Event> for Counts {
    fn index_mut(&mut self, event: Event) -> &mut f64 {
        &mut self.0[event as usize]
    }
}

impl Counts {
    pub fn add(&mut self, other: &Counts, times: f64) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += times * other);
    }

    pub fn scale(&mut self, factor: f64) {
        self.0.iter_mut().for_each(|count| *count *= factor);
    }

    /// The cycles for which each resource is occupied.
    fn occupation(&self) -> [f64; RESOURCES] {
        let mut cycles = [0.0; RESOURCES];
        WEIGHTS.iter().zip(&self.0).for_each(|(it, count)| cycles[it.resource as usize] += count * it.cycles);
        cycles
    }
}

/// The statements of one innermost loop, or what happens before all loops.
#[derive(Clone, Debug, Default)]
pub(crate) struct Part {
    pub counts: Counts,
    /// It is a chain through the lanes of one tile, and runs while the units work on the next tile, the part before it.
    pub is_hidden: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Work(pub Vec<Part>);

impl Work {
    /// Without all that depends on how much data the loops touch.
    pub fn in_core(mut self) -> Self {
        let caches = Resource::FirstCache as usize..;
        let of_memory = WEIGHTS.iter().filter(|it| caches.contains(&(it.resource as usize)));
        for event in of_memory.map(|it| it.event).chain([Event::NewPage]) {
            self.0.iter_mut().for_each(|part| part.counts[event] = 0.0);
        }
        self
    }

    /// The busiest of the core's resources sets its pace. That and the caches overlap, but never fully.
    /// `utils/fit` has the same formula, and checks it against this one.
    pub fn cycles(&self) -> f64 {
        let (mut all, mut before) = (0.0, 0.0);
        for part in &self.0 {
            let cycles = part.counts.occupation();
            let busiest = cycles[..Resource::Core as usize].iter().copied().fold(0.0, f64::max);
            let computing = busiest + cycles[Resource::Core as usize];
            let exposed = if part.is_hidden { f64::max(computing - before, 0.0) } else { computing };
            let caches = &cycles[Resource::FirstCache as usize..=Resource::ThirdCache as usize];
            all += caches.iter().chain([&exposed]).map(|it| it * it).sum::<f64>().sqrt();
            all += cycles[Resource::Alone as usize];
            before = computing;
        }
        all
    }
}

/// Such as `Checks=1; Load=800 Store=400; hidden Chain=90`.
impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |part: &Part| {
            let counted = WEIGHTS.iter().map(|it| (it.event, part.counts[it.event])).filter(|it| it.1 != 0.0);
            let words = counted.map(|(event, count)| format!("{event:?}={count:.4e}"));
            part.is_hidden.then(|| "hidden".to_owned()).into_iter().chain(words).collect::<Vec<_>>().join(" ")
        };
        write!(f, "{}", self.0.iter().map(spell).collect::<Vec<_>>().join("; "))
    }
}

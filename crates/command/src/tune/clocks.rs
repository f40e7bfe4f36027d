//! The clocks that instrumented programs read, and the time of a whole run by the same measure.

use std::time::Instant;

use hedra_profile::counters::Clocks;
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;

pub(super) fn examine() -> Clocks {
    const READINGS: u32 = 200;
    let batch = |_| {
        let start = Instant::now();
        (0..READINGS).fold(start, |_, _| Instant::now()) - start
    };
    let cost = ((0..50).map(batch).min().unwrap_or_default() / READINGS).as_nanos() as u64;
    let readings = [(); 8].map(|()| ClockId::CLOCK_THREAD_CPUTIME_ID.now().ok());
    Clocks { cost, has_processor_time: readings.is_sorted_by(|earlier, later| earlier < later) }
}

/// Times the child processes that end while it runs.
pub(super) struct Stopwatch {
    wall: Instant,
    processor: u64,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { wall: Instant::now(), processor: time_of_children() }
    }

    pub fn nanoseconds(&self, clocks: &Clocks) -> u64 {
        match clocks.has_processor_time {
            true => time_of_children().saturating_sub(self.processor),
            false => self.wall.elapsed().as_nanos() as u64,
        }
    }
}

fn time_of_children() -> u64 {
    getrusage(UsageWho::RUSAGE_CHILDREN)
        .map_or(0, |it| (it.user_time() + it.system_time()).num_nanoseconds() as u64)
}

//! The file that instrumented programs map and count in. `passes/prepare/runtime/probes.c` has the same layout.
//!
//! It is 64-bit words: a header, the sorted keys of the nests, and a record for each.

use std::collections::BTreeMap;

use crate::Digest;

/// Names the file to the program.
pub const VARIABLE: &str = "HEDRA_COUNTERS";
/// One bit of a word switches each version on.
pub const MAX_VERSIONS: usize = 64;
/// A call ends in new code, which is outcome 0, or in a failed check.
pub const OUTCOMES: usize = 12;
/// How many loops, one in the other, have their iterations counted.
pub const DEPTHS: usize = 8;
/// How many values of a call are recorded.
pub const VALUES: usize = 32;
const SAMPLES: usize = 16;
/// How long the wall clock may stand in for the processor time.
const SYNC_NANOSECONDS: u64 = 200_000;
const MAGIC: u64 = u64::from_le_bytes(*b"hedra-c1");
const HEADER: usize = 4;
const RECORD: usize = 5 + OUTCOMES + 2 * DEPTHS + SAMPLES * VALUES;

/// What one run has counted for a nest.
#[derive(Clone, Debug, Default)]
pub struct Counts {
    /// How often its private functions were called.
    pub calls: u64,
    /// How often its original loops were entered.
    pub entries: u64,
    /// Its time without that of the nests that ran inside it.
    pub own_nanoseconds: u64,
    pub nanoseconds: u64,
    pub outcomes: Vec<u64>,
    /// The mean iterations at each depth.
    pub trips: Vec<u64>,
    /// The values of some calls, which are drawn by the time that they took.
    pub samples: Vec<Vec<Option<i64>>>,
}

/// What the programs are told of the machine's clocks.
pub struct Clocks {
    /// The nanoseconds that reading the wall clock takes.
    pub cost: u64,
    /// Whether a thread's processor time is exact enough to be used. Some sandboxes count it in ticks of 10 ms.
    pub has_processor_time: bool,
}

/// A file before a run. `enabled` has the versions of each nest that may run.
pub fn blank(enabled: &BTreeMap<Digest, u64>, clocks: &Clocks) -> Vec<u8> {
    let sync_interval = if clocks.has_processor_time { SYNC_NANOSECONDS } else { u64::MAX };
    let mut words = vec![MAGIC, enabled.len() as u64, clocks.cost, sync_interval];
    words.extend(enabled.keys().map(|key| key.0));
    for &versions in enabled.values() {
        words.push(versions);
        words.resize(words.len() + RECORD - 1, 0);
    }
    words.into_iter().flat_map(u64::to_ne_bytes).collect()
}

/// The counts of the nests that ran.
pub fn parse(bytes: &[u8]) -> BTreeMap<Digest, Counts> {
    let words = Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word)));
    let body = words.get(HEADER..).unwrap_or_default();
    let (keys, records) = body.split_at(body.len() / (1 + RECORD));
    let all = keys.iter().zip(records.as_chunks().0).map(|(&key, record)| (Digest(key), Counts::of(record)));
    all.filter(|(_, counts)| counts.calls > 0 || counts.entries > 0).collect()
}

impl Counts {
    fn of(&[_enabled, calls, entries, own_nanoseconds, nanoseconds, ref rest @ ..]: &[u64; RECORD]) -> Self {
        let (outcomes, rest) = rest.split_at(OUTCOMES);
        let (trips, samples) = rest.split_at(2 * DEPTHS);
        let mean =
            |&[entries, iterations]: &[u64; 2]| iterations.saturating_add(entries / 2).checked_div(entries);
        let value = |&word: &u64| Some(word as i64).filter(|&it| it != i64::MIN);
        let samples = if outcomes.iter().any(|&count| count > 0) { samples } else { &[] };
        Self {
            calls,
            entries,
            own_nanoseconds,
            nanoseconds,
            outcomes: outcomes.to_vec(),
            trips: trips.as_chunks().0.iter().map_while(mean).collect(),
            samples: samples.chunks(VALUES).map(|sample| sample.iter().map(value).collect()).collect(),
        }
    }
}

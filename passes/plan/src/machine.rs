//! What the cost model knows of the processor.

use crate::families::{COMMON, Family};

/// Overrides for the description that the target CPU gives.
#[derive(clap::Args, Clone, Debug)]
pub struct MachineOptions {
    /// The width of a vector register in bits
    #[arg(long = "polly-target-vector-register-bitwidth", value_parser = clap::value_parser!(u32).range(1..=4096))]
    pub vector_bits: Option<u32>,
    /// The number of vector registers
    #[arg(long = "hedra-target-vector-registers", value_parser = clap::value_parser!(u32).range(4..=64))]
    pub registers: Option<u32>,
    /// The latency of a vector multiply-add in cycles
    #[arg(long = "polly-target-latency-vector-fma", value_parser = clap::value_parser!(u32).range(1..=100))]
    pub fma_latency: Option<u32>,
    /// How many vector multiply-adds can start in one cycle
    #[arg(long = "polly-target-throughput-vector-fma", value_parser = clap::value_parser!(u32).range(1..=16))]
    pub fma_ports: Option<u32>,
    /// The size of the first-level data cache in bytes
    #[arg(long = "polly-target-1st-cache-level-size")]
    pub first_cache: Option<u32>,
    /// The size of the first-level data cache where the CPU is not known
    #[arg(long = "polly-target-1st-cache-level-default-size", default_value_t = 32768)]
    pub usual_first_cache: u32,
    /// The associativity of the first-level cache
    #[arg(long = "polly-target-1st-cache-level-associativity", value_parser = clap::value_parser!(u32).range(1..))]
    pub first_ways: Option<u32>,
    /// The associativity of the first-level cache where the CPU is not known
    #[arg(long = "polly-target-1st-cache-level-default-associativity", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..))]
    pub usual_first_ways: u32,
    /// The size of the second-level data cache in bytes
    #[arg(long = "polly-target-2nd-cache-level-size")]
    pub second_cache: Option<u32>,
    /// The size of the second-level data cache where the CPU is not known
    #[arg(long = "polly-target-2nd-cache-level-default-size", default_value_t = 262144)]
    pub usual_second_cache: u32,
    /// The associativity of the second-level cache
    #[arg(long = "polly-target-2nd-cache-level-associativity", value_parser = clap::value_parser!(u32).range(1..))]
    pub second_ways: Option<u32>,
    /// The associativity of the second-level cache where the CPU is not known
    #[arg(long = "polly-target-2nd-cache-level-default-associativity", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..))]
    pub usual_second_ways: u32,
    /// One core's share of the last-level cache in bytes
    #[arg(long = "hedra-target-3rd-cache-level-size", default_value_t = 8 << 20)]
    pub third_cache: u32,
    /// The size of a cache line in bytes
    #[arg(long = "polly-target-first-level-cache-line-size", default_value_t = 64, value_parser = clap::value_parser!(u32).range(1..))]
    pub line_bytes: u32,
    /// The most register tiles across a panel of packed operands
    #[arg(long = "polly-pattern-matching-nc-quotient", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..))]
    pub tiles_across_panel: u32,
}

#[derive(Clone, Debug)]
pub struct Machine {
    /// The width that LLVM's vectorizers use.
    pub(crate) vector_bytes: usize,
    /// The same in the user's function, which may be compiled for an older processor than the new code.
    source_vector_bytes: Option<usize>,
    /// A greater width, which lowers the clock rate and so pays only where packed operands keep the units busy.
    pub(crate) wide_vector_bytes: Option<usize>,
    pub(crate) registers: usize,
    pub(crate) has_fma: bool,
    pub(crate) fma_latency: f64,
    pub(crate) sum_latency: f64,
    pub(crate) fma_ports: f64,
    pub(crate) float_ports: f64,
    pub(crate) load_ports: f64,
    pub(crate) issue_width: f64,
    /// From the nearest to the farthest.
    pub(crate) caches: [Cache; 3],
    pub(crate) line_bytes: f64,
    pub(crate) tiles_across_panel: usize,
    pub(crate) allows: Allowed,
    /// The functions that LLVM's vectorizer has vector forms of.
    pub(crate) vector_library: Vec<String>,
}

/// What the program lets generated code use.
#[derive(Clone, Copy, Debug)]
pub struct Allowed {
    pub heap: bool,
    pub threads: bool,
    pub integer_vectors: bool,
    pub float_vectors: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cache {
    pub bytes: f64,
    /// What can be relied on to stay, given conflicts and what passes through.
    pub usable_bytes: f64,
    /// The rate at which it is filled from the level behind it.
    pub bytes_per_cycle: f64,
}

/// The bytes in a cycle that one core draws from memory.
const MEMORY_BANDWIDTH: u32 = 8;

impl Machine {
    pub fn new(cpu: &str, vector_bits: u32, registers: u32, has_fma: bool, options: &MachineOptions) -> Self {
        let known = Family::of(cpu);
        let (first, second, first_ways, second_ways) = match known {
            // A way of the first cache is a page.
            Some(Family { caches: [first, second], .. }) => {
                (first * 1024, second * 1024, (first / 4).min(12), 8)
            }
            None => (
                options.usual_first_cache,
                options.usual_second_cache,
                options.usual_first_ways,
                options.usual_second_ways,
            ),
        };
        let Family { bandwidths, latencies, ports, .. } = known.unwrap_or(COMMON);
        let cache = |bytes: u32, ways: u32, bandwidth: u32| {
            let (bytes, bytes_per_cycle) = (f64::from(bytes), f64::from(bandwidth));
            Cache { bytes, usable_bytes: bytes * (1.0 - 0.4 / f64::from(ways)), bytes_per_cycle }
        };
        Self {
            vector_bytes: (options.vector_bits.unwrap_or(vector_bits) as usize / 8).next_power_of_two(),
            source_vector_bytes: None,
            wide_vector_bytes: None,
            registers: options.registers.unwrap_or(registers.max(8)) as usize,
            has_fma,
            fma_latency: f64::from(options.fma_latency.unwrap_or(latencies[0])),
            sum_latency: f64::from(options.fma_latency.unwrap_or(latencies[1])),
            fma_ports: f64::from(options.fma_ports.unwrap_or(ports[0])),
            float_ports: f64::from(options.fma_ports.unwrap_or(ports[1])),
            load_ports: f64::from(ports[2]),
            issue_width: f64::from(ports[3]),
            caches: [
                cache(
                    options.first_cache.unwrap_or(first),
                    options.first_ways.unwrap_or(first_ways),
                    bandwidths[0],
                ),
                cache(
                    options.second_cache.unwrap_or(second),
                    options.second_ways.unwrap_or(second_ways),
                    bandwidths[1],
                ),
                cache(options.third_cache, 16, MEMORY_BANDWIDTH),
            ],
            line_bytes: f64::from(options.line_bytes),
            tiles_across_panel: options.tiles_across_panel as usize,
            allows: Allowed { heap: true, threads: true, integer_vectors: true, float_vectors: true },
            vector_library: Vec::new(),
        }
    }

    pub fn with_vector_library(self, vector_library: Vec<String>) -> Self {
        Self { vector_library, ..self }
    }

    pub fn allowing(self, allows: Allowed) -> Self {
        Self { allows, vector_bytes: if allows.integer_vectors { self.vector_bytes } else { 1 }, ..self }
    }

    /// Has the loops as they are written weighed with vectors of `bits`, if that is less than the new code's width.
    pub fn with_source_vector_bits(self, bits: u32) -> Self {
        Self { source_vector_bytes: Some(bits as usize / 8), ..self }
    }

    /// Lets tiles with packed operands use vectors of `bits`, if that is more than the usual width.
    pub fn with_wide_vectors(self, bits: Option<u32>) -> Self {
        let wide_vector_bytes = bits.map(|bits| bits as usize / 8).filter(|bytes| *bytes > self.vector_bytes);
        Self { wide_vector_bytes, ..self }
    }

    /// How many values of this size a vector of the user's function holds.
    pub(crate) fn source_lanes(&self, bytes: usize) -> usize {
        let narrower = self.source_vector_bytes.map_or(usize::MAX, |it| it / bytes.next_power_of_two());
        self.lanes(bytes).min(narrower).max(1)
    }

    /// How many values of this size a vector holds.
    pub(crate) fn lanes(&self, bytes: usize) -> usize {
        (self.vector_bytes / bytes.next_power_of_two()).max(1)
    }
}

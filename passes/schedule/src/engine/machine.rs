//! What the cost model knows of the processor.

/// Overrides for the description that the target CPU gives.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct MachineOptions {
    /// The width of a vector register in bits
    #[arg(long = "polly-target-vector-register-bitwidth", value_parser = clap::value_parser!(u32).range(1..=2048))]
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
    #[arg(long = "polly-target-1st-cache-level-size", value_parser = clap::value_parser!(u32).range(1..))]
    pub first_cache: Option<u32>,
    /// The size of the second-level cache in bytes
    #[arg(long = "polly-target-2nd-cache-level-size", value_parser = clap::value_parser!(u32).range(1..))]
    pub second_cache: Option<u32>,
    /// One core's share of the last-level cache in bytes
    #[arg(long = "hedra-target-3rd-cache-level-size", value_parser = clap::value_parser!(u32).range(1..))]
    pub third_cache: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Machine {
    pub(super) vector_bytes: usize,
    pub(super) registers: usize,
    pub(super) has_fma: bool,
    pub(super) fma_latency: f64,
    pub(super) fma_ports: f64,
    /// From the nearest to the farthest.
    pub(super) caches: [Cache; 3],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cache {
    pub bytes: f64,
    /// The rate at which it is filled from the level behind it.
    pub bytes_per_cycle: f64,
}

pub(super) const LINE_BYTES: f64 = 64.0;
pub(super) const LOAD_PORTS: f64 = 2.0;
pub(super) const ISSUE_WIDTH: f64 = 4.0;

/// The first- and second-level data caches in KiB, by the start of the CPU's name. LLVM's own
/// figures are the same for all x86 processors.
const CACHES: &[(&[&str], u32, u32)] = &[
    (&["znver1", "znver2", "znver3"], 32, 512),
    (&["znver4", "skylake-avx512", "cascadelake", "cooperlake"], 32, 1024),
    (&["znver", "icelake-server", "tigerlake", "alderlake", "raptorlake", "meteorlake"], 48, 1024),
    (&["sapphirerapids", "emeraldrapids", "graniterapids", "arrowlake", "lunarlake"], 48, 2048),
    (&["icelake-client", "rocketlake"], 48, 512),
    (&["neoverse", "cortex-x"], 64, 1024),
    (&["apple"], 128, 4096),
];

impl Machine {
    pub fn new(cpu: &str, vector_bits: u32, registers: u32, has_fma: bool, options: &MachineOptions) -> Self {
        let known = CACHES.iter().find(|(names, ..)| names.iter().any(|name| cpu.starts_with(name)));
        let (first, second) = known.map_or((32, 256), |(_, first, second)| (*first, *second));
        let cache = |bytes: Option<u32>, kibibytes: u32, bytes_per_cycle| Cache {
            bytes: f64::from(bytes.unwrap_or(kibibytes * 1024)),
            bytes_per_cycle,
        };
        Self {
            vector_bytes: (options.vector_bits.unwrap_or(vector_bits) as usize / 8).next_power_of_two(),
            registers: options.registers.unwrap_or(registers.max(8)) as usize,
            has_fma,
            fma_latency: f64::from(options.fma_latency.unwrap_or(4)),
            fma_ports: f64::from(options.fma_ports.unwrap_or(2)),
            caches: [
                cache(options.first_cache, first, 32.0),
                cache(options.second_cache, second, 16.0),
                cache(options.third_cache, 8192, 8.0),
            ],
        }
    }

    /// How many values of this size a vector holds.
    pub(super) fn lanes(&self, bytes: usize) -> usize {
        (self.vector_bytes / bytes.next_power_of_two()).max(1)
    }
}

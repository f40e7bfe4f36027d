//! The families of processors. LLVM's own figures for caches are the same for all x86 processors.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Family {
    /// The first- and second-level data caches in KiB.
    pub caches: [u32; 2],
    /// The bytes that each of them can take in a cycle from the level behind it.
    pub bandwidths: [u32; 2],
    /// The cycles of a vector multiply-add and of a vector sum.
    pub latencies: [u32; 2],
    /// How many vector multiply-adds start in one cycle; how many floating-point operations of all kinds; how many
    /// vector loads; and how many instructions, in a long run.
    pub ports: [u32; 4],
}

const fn family(caches: [u32; 2], bandwidths: [u32; 2], latencies: [u32; 2], ports: [u32; 4]) -> Family {
    Family { caches, bandwidths, latencies, ports }
}

/// The figures for an unknown processor. The options give its caches.
pub(crate) const COMMON: Family = family([32, 256], [32, 16], [4, 4], [2, 2, 2, 4]);

/// Keyed by a substring of LLVM's CPU name; the first match wins. So `znver` also covers future Zen processors.
const FAMILIES: &[(&[&str], Family)] = &[
    (&["znver1"], family([32, 512], [32, 16], [5, 3], [1, 2, 1, 4])),
    (&["znver2"], family([32, 512], [32, 16], [5, 3], [2, 4, 2, 4])),
    (&["znver3"], family([32, 512], [32, 16], [4, 3], [2, 4, 2, 4])),
    (&["znver4"], family([32, 1024], [32, 16], [4, 3], [2, 4, 2, 4])),
    (&["znver"], family([48, 1024], [48, 16], [4, 2], [2, 4, 2, 6])),
    (&["haswell", "broadwell"], family([32, 256], [24, 12], [5, 3], [2, 2, 2, 4])),
    (
        &["skylake-avx512", "cascadelake", "cooperlake", "x86-64-v4"],
        family([32, 1024], [32, 10], [4, 4], [2, 2, 2, 4]),
    ),
    (&["skylake", "cannonlake"], family([32, 256], [32, 16], [4, 4], [2, 2, 2, 4])),
    (&["icelake-client", "rocketlake"], family([48, 512], [32, 16], [4, 4], [2, 2, 2, 5])),
    (&["icelake", "tigerlake"], family([48, 1024], [32, 10], [4, 4], [2, 2, 2, 5])),
    (&["alderlake", "raptorlake", "meteorlake"], family([48, 1024], [32, 16], [4, 2], [2, 3, 3, 6])),
    (&["rapids"], family([48, 2048], [32, 10], [4, 2], [2, 3, 3, 6])),
    (&["lake"], family([48, 2048], [32, 16], [4, 2], [2, 3, 3, 6])),
    (&["neoverse-v", "cortex-x"], family([64, 1024], [32, 16], [4, 2], [4, 4, 3, 6])),
    (&["neoverse"], family([64, 1024], [32, 16], [4, 2], [2, 2, 2, 4])),
    (&["apple"], family([128, 4096], [32, 16], [4, 3], [4, 4, 3, 8])),
];

impl Family {
    pub fn of(cpu: &str) -> Option<Self> {
        FAMILIES
            .iter()
            .find(|(parts, _)| parts.iter().any(|part| cpu.contains(part)))
            .map(|(_, family)| *family)
    }
}

#[cfg(test)]
mod tests {
    use super::Family;

    #[test]
    fn a_new_processor_is_like_the_latest_of_its_line() {
        assert_eq!(Family::of("znver9"), Family::of("znver5"));
        assert_eq!(Family::of("diamondrapids"), Family::of("graniterapids"));
        assert_ne!(Family::of("pantherlake"), Family::of("skylake"));
        assert_eq!(Family::of("x86-64"), None);
    }
}

//! The families of processors. LLVM's own figures for caches are the same for all x86 processors.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Family {
    /// The first- and second-level data caches in KiB.
    pub caches: [u32; 2],
    pub fma_latency: u32,
    /// How many vector multiply-adds start in one cycle.
    pub fma_ports: u32,
}

const fn family(caches: [u32; 2], fma_latency: u32, fma_ports: u32) -> Family {
    Family { caches, fma_latency, fma_ports }
}

/// By a part of LLVM's name; the first that matches counts. So the last row of a line takes its future members.
const FAMILIES: &[(&[&str], Family)] = &[
    (&["znver1"], family([32, 512], 5, 1)),
    (&["znver2"], family([32, 512], 5, 2)),
    (&["znver3"], family([32, 512], 4, 2)),
    (&["znver4"], family([32, 1024], 4, 2)),
    (&["znver"], family([48, 1024], 4, 2)),
    (&["haswell", "broadwell"], family([32, 256], 5, 2)),
    (&["skylake-avx512", "cascadelake", "cooperlake", "x86-64-v4"], family([32, 1024], 4, 2)),
    (&["skylake", "cannonlake"], family([32, 256], 4, 2)),
    (&["icelake-client", "rocketlake"], family([48, 512], 4, 2)),
    (&["icelake", "tigerlake", "alderlake", "raptorlake", "meteorlake"], family([48, 1024], 4, 2)),
    (&["lake", "rapids"], family([48, 2048], 4, 2)),
    (&["neoverse-v", "cortex-x"], family([64, 1024], 4, 4)),
    (&["neoverse"], family([64, 1024], 4, 2)),
    (&["apple"], family([128, 4096], 4, 4)),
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

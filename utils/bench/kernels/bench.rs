//! What the Rust benchmarks share: sizes, data, and the report of the hash and the time.

use std::hint::black_box;

pub fn size(small: usize, large: usize) -> usize {
    black_box(if std::env::args().nth(1).as_deref() == Some("small") { small } else { large })
}

pub struct Lcg(pub u32);

impl Lcg {
    /// Uniform in (-1, 1), never zero.
    pub fn next(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(1664525).wrapping_add(1013904223);
        ((self.0 >> 16) as f64 + 0.5) / 32768.0 - 1.0
    }
}

pub fn report(bytes: impl Iterator<Item = u8>, seconds: f64) {
    let hash = bytes.fold(0xcbf29ce484222325u64, |h, b| (h ^ b as u64).wrapping_mul(0x100000001b3));
    println!("hash {hash:016x}");
    eprintln!("seconds {seconds:.6}");
}

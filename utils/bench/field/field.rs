//! What the Rust drivers share. Their recipes copy it beside `main.rs`.

use std::{hint::black_box, time::Instant};

/// Uniform in 0..65535.
pub fn noise() -> impl FnMut() -> u32 {
    let mut state = 12345u32;
    move || {
        state = state.wrapping_mul(1664525).wrapping_add(1013904223);
        state >> 16
    }
}

/// Times `count` runs of `work`, and returns the last result.
pub fn timed<T>(count: usize, mut work: impl FnMut() -> T) -> T {
    let start = Instant::now();
    let result = (1..count).fold(work(), |_, _| black_box(work()));
    eprintln!("seconds {:.6}", start.elapsed().as_secs_f64());
    result
}

pub fn hash(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0xcbf29ce484222325, |h, word| (h ^ word).wrapping_mul(0x100000001b3).rotate_left(23))
}

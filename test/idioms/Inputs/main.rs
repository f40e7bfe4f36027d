// Calls `kernel(n, m, a, b)` on grids of `n` by `m`, and then with either grid too short. Prints how it ends, and a
// hash of what it leaves.
use std::{hint::black_box, panic};

include!(env!("KERNEL"));

fn main() {
    panic::set_hook(Box::new(|_| ()));
    for (n, m) in [(4, 4), (6, 9), (18, 35)] {
        for (in_a, in_b) in [(n * m, n * m), (n * m, n * m - 2), (n * m / 2, n * m), (n * m, 0)] {
            let grid = |length, seed| (0..black_box(length)).map(|k| (k * seed % 23) as f64 / 16.0).collect();
            let (mut a, mut b): (Vec<f64>, Vec<f64>) = (grid(in_a, 7), grid(in_b, 5));
            let opaque: fn(usize, usize, &mut Vec<f64>, &mut Vec<f64>) = black_box(kernel);
            let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| opaque(n, m, &mut a, &mut b)));
            let hash = a.iter().chain(&b).fold(0u64, |hash, it| (hash ^ it.to_bits()).wrapping_mul(31).rotate_left(9));
            println!("{:?} {} {hash:x}", outcome.map_err(|why| why.downcast::<String>().ok()), a.len());
        }
    }
}

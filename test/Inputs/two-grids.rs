// A driver for tests that define `kernel(n, &mut Grid, &mut Grid)`.

use std::{hint::black_box, panic};

type Grid = Vec<Vec<u32>>;

/// Prints how the kernel ends, and what it leaves, if one row of the second grid has another length.
fn run(n: usize, row: usize, length: usize) {
    let grid = |seed: u32| -> Grid { (0..20).map(|i| (0..20).map(|j| i * seed + j).collect()).collect() };
    let (mut a, mut b) = (grid(3), grid(7));
    b[row].resize(length, 1);
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| kernel(black_box(n), &mut a, &mut b)));
    println!("{:?} {a:?} {b:?}", outcome.map_err(|why| why.downcast::<String>().ok()));
}

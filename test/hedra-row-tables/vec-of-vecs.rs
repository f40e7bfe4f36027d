// Rows need only be long enough. A short or missing one panics as before, with the same memory.
// RUN: rustc -Copt-level=3 --crate-name=grid %s -o %t.plain
// RUN: env RUSTC_BOOTSTRAP=1 HEDRA_OPTIONS='-polly-process-unprofitable -polly-only-func=kernel -hedra-bisect-limit=9' \
// RUN:   rustc -Copt-level=3 -Zllvm-plugins=%plugin --crate-name=grid %s -o %t 2>&1 | FileCheck %s
// RUN: %t.plain > %t.txt && %t | diff %t.txt -
// CHECK: BISECT: transforming SCoP {{.*}} in {{.*}}kernel

use std::{hint::black_box, panic};

type Grid = Vec<Vec<u32>>;

#[inline(never)]
#[no_mangle]
pub fn kernel(n: usize, a: &mut Grid, b: &mut Grid) {
    for i in 0..n {
        for j in 0..n {
            for k in 0..n {
                a[i][j] = a[i][j].wrapping_add(b[i][k].wrapping_mul(b[k][j]));
            }
        }
    }
}

/// Prints how the kernel ends, and what it leaves, if one row of the second grid has another length.
fn run(n: usize, row: usize, length: usize) {
    let grid = |seed: u32| -> Grid { (0..20).map(|i| (0..20).map(|j| i * seed + j).collect()).collect() };
    let (mut a, mut b) = (grid(3), grid(7));
    b[row].resize(length, 1);
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| kernel(black_box(n), &mut a, &mut b)));
    println!("{:?} {a:?} {b:?}", outcome.map_err(|why| why.downcast::<String>().ok()));
}

fn main() {
    panic::set_hook(Box::new(|_| ()));
    run(20, 0, 20);
    run(20, 5, 33);
    run(20, 19, 19);
    run(20, 7, 0);
    run(21, 0, 20);
    run(19, 19, 0);
}

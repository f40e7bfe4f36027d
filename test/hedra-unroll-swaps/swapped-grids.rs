// A panic in any step finds the grids swapped as often as they were without Hedra.
// RUN: rustc -Copt-level=3 --crate-name=grid %s -o %t.plain
// RUN: env RUSTC_BOOTSTRAP=1 HEDRA_OPTIONS='-polly-process-unprofitable -polly-only-func=kernel -hedra-bisect-limit=9' \
// RUN:   rustc -Copt-level=3 -Zllvm-plugins=%plugin --crate-name=grid %s -o %t 2>&1 | FileCheck %s
// RUN: %t.plain > %t.txt && %t | diff %t.txt -
// CHECK: BISECT: transforming SCoP {{.*}} in {{.*}}kernel

use std::{hint::black_box, panic};

type Grid = Vec<Vec<u32>>;

#[inline(never)]
#[no_mangle]
pub fn kernel(steps: usize, u: &mut Grid, v: &mut Grid) {
    let (rows, columns) = (u.len(), u[0].len());
    for _ in 0..steps {
        for i in 1..rows - 1 {
            for j in 1..columns - 1 {
                v[i][j] = u[i - 1][j].wrapping_add(u[i + 1][j]).wrapping_sub(u[i][j + 1]);
            }
        }
        std::mem::swap(u, v);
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
    run(0, 0, 20);
    run(6, 0, 20);
    run(7, 5, 33);
    run(6, 19, 3);
    run(6, 7, 19);
    run(6, 7, 2);
}

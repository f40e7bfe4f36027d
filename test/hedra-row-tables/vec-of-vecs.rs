// Rows need only be long enough. A short or missing one panics as before, with the same memory.
// RUN: rustc -Copt-level=3 --crate-name=grid %s -o %t.plain
// RUN: env RUSTC_BOOTSTRAP=1 HEDRA_OPTIONS='-polly-process-unprofitable -polly-only-func=kernel -hedra-bisect-limit=9' \
// RUN:   rustc -Copt-level=3 -Zllvm-plugins=%plugin --crate-name=grid %s -o %t 2>&1 | FileCheck %s
// RUN: %t.plain > %t.txt && %t | diff %t.txt -
// CHECK: BISECT: transforming SCoP {{.*}} in {{.*}}kernel

include!("../Inputs/two-grids.rs");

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

fn main() {
    panic::set_hook(Box::new(|_| ()));
    run(20, 0, 20);
    run(20, 5, 33);
    run(20, 19, 19);
    run(20, 7, 0);
    run(21, 0, 20);
    run(19, 19, 0);
}

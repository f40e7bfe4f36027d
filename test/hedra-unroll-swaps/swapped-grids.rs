// A panic in any step finds the grids swapped as often as they were without Hedra.
// RUN: rustc -Copt-level=3 --crate-name=grid %s -o %t.plain
// RUN: env RUSTC_BOOTSTRAP=1 HEDRA_OPTIONS='-polly-process-unprofitable -polly-only-func=kernel -hedra-bisect-limit=9' \
// RUN:   rustc -Copt-level=3 -Zllvm-plugins=%plugin --crate-name=grid %s -o %t 2>&1 | FileCheck %s
// RUN: %t.plain > %t.txt && %t | diff %t.txt -
// CHECK: BISECT: transforming SCoP {{.*}} in {{.*}}kernel

include!("../Inputs/two-grids.rs");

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

fn main() {
    panic::set_hook(Box::new(|_| ()));
    run(0, 0, 20);
    run(6, 0, 20);
    run(7, 5, 33);
    run(6, 19, 3);
    run(6, 7, 19);
    run(6, 7, 2);
}

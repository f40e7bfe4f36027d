// RUN: rustc -Copt-level=3 --crate-name=product %s -o %t.plain
// RUN: env LD_BIND_NOW=1 RUSTC_BOOTSTRAP=1 HEDRA_OPTIONS='-polly-process-unprofitable -hedra-bisect-limit=1' \
// RUN:   rustc -Copt-level=3 -Zllvm-plugins=%plugin --crate-name=product %s -o %t 2>&1 | FileCheck %s
// RUN: %t.plain > %t.txt && %t | diff %t.txt -
// CHECK: BISECT: transforming SCoP (1) {{.*}} in {{.*}}multiply

type Matrix = [[f64; 64]; 64];

#[inline(never)]
fn multiply(c: &mut Matrix, a: &Matrix, b: &Matrix) {
    for i in 0..64 {
        for j in 0..64 {
            for k in 0..64 {
                c[i][j] += a[i][k] * b[k][j];
            }
        }
    }
}

fn main() {
    let a: Matrix = std::array::from_fn(|i| std::array::from_fn(|j| (i * j % 17) as f64 / 3.0));
    let mut c = [[0.0; 64]; 64];
    multiply(&mut c, &a, &a);
    println!("{c:?}");
}

// The loop's own place is in the library's iterator; the remark is at the programmer's line.

// RUN: env RUSTC_BOOTSTRAP=1 rustc -Copt-level=3 -Ccodegen-units=1 -Cdebuginfo=1 -Cremark=hedra -Zllvm-plugins=%plugin \
// RUN:   --crate-type=lib --crate-name=product --emit=obj %s -o %t 2>&1 | FileCheck %s --implicit-check-not='loop nest'

#[unsafe(no_mangle)]
pub fn multiply(n: usize, c: &mut [f64], a: &[f64], b: &[f64]) {
    // CHECK: rust-line.rs:[[@LINE+1]]:{{[0-9]+}} hedra (success): loop nest optimized
    for i in 0..n {
        for j in 0..n {
            for k in 0..n {
                c[i * n + j] += a[i * n + k] * b[k * n + j];
            }
        }
    }
}

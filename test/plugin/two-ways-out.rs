// The second inner loop always panics, so the nest ends after the first, or at once. LLVM merges those two returns.
// RUN: env RUSTC_BOOTSTRAP=1 HEDRA_OPTIONS=-polly-process-unprofitable rustc --edition=2021 --crate-type=lib \
// RUN:   -Awarnings -Copt-level=3 -Ccodegen-units=1 -Cremark=hedra -Zllvm-plugins=%plugin --emit=obj %s -o %t.o 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='internal error'
// CHECK: loop nest optimized

#[no_mangle]
pub fn kernel(n: usize, a: &mut [&mut [f64]], c: &mut [&mut [f64]], v: &[f64], results: &mut [f64; 1]) {
    let mut last = 1.0;
    for i in 0..n {
        for (j, _) in v[..n].iter().enumerate() {
            a[i][j] = 0.5;
        }
        for j in 0..=n {
            for _ in 0..n {}
            let above = if i > 0 { i - 1 } else { 0 };
            last = c[j - j - 2][if above < n { above } else { n }];
        }
    }
    results[0] = last;
}

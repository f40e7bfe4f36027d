// The advice is in Rust's terms, and following it gets the nest optimized.

// DEFINE: %{remarks} = env RUSTC_BOOTSTRAP=1 rustc -O --crate-type=lib -Ccodegen-units=1 -Zllvm-plugins=%plugin \
// DEFINE:   -Cremark=hedra -Cdebuginfo=1 --emit=obj -o %t.o %s
// RUN: %{remarks} 2>&1 | FileCheck %s
// RUN: %{remarks} --cfg follow 2>&1 | grep 'loop nest optimized'
// CHECK: the call to add at line {{.*}}; move it out of the nest, or mark it #[inline(always)]

// The nests of a crate that Cargo has fetched are not the programmer's to change.
// RUN: %{remarks} --remap-path-prefix=%S=/home/me/.cargo/registry/src/index/crate 2>&1 | not grep 'loop nest'
// RUN: export HEDRA_OPTIONS=-hedra-library-remarks
// RUN: %{remarks} --remap-path-prefix=%S=/home/me/.cargo/registry/src/index/crate 2>&1 | FileCheck %s

#[cfg_attr(follow, inline(always))]
#[cfg_attr(not(follow), inline(never))]
fn add(to: &mut f64, from: f64) {
    *to += from;
}

#[inline(never)]
pub fn columns(n: usize, a: &mut [f64], b: &[f64]) {
    for j in 0..n {
        for i in 0..n {
            add(&mut a[i * n + j], b[i * n + j]);
        }
    }
}

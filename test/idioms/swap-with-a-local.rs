// One of the swapped `Vec`s is in memory, the other in registers.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    let mut next = b.clone();
    for _ in 0..n {
        for i in 1..n * m - 1 {
            next[i] = 0.5 * (a[i - 1] + a[i + 1]);
        }
        std::mem::swap(a, &mut next);
    }
}

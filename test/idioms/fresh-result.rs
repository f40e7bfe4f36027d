// The address of a new `Vec` is made from an integer.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    let mut sums = vec![0.0; m];
    for j in 0..m {
        for i in 0..n {
            sums[j] += a[i * m + j];
        }
    }
    *b = sums;
}

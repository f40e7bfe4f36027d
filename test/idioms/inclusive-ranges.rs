// Inclusive ranges run either way, and one may end where another is.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    for i in (1..=n - 1).rev() {
        for j in (0..=i).rev() {
            for k in j..=n - i {
                b[i * m + j] += a[k];
            }
        }
    }
}

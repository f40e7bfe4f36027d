// A remainder by the number of rows goes round at most twice.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    for j in 0..m {
        for i in 0..n {
            b[i * m + j] = a[(i + 1) % n * m + j] - a[(i + n - 1) % n * m + j];
        }
    }
}

// `step_by` from a start that depends on the row.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    for i in 1..n - 1 {
        for j in (1 + i % 2..m - 1).step_by(2) {
            b[i * m + j] += a[(i - 1) * m + j] + a[(i + 1) * m + j + 1];
        }
    }
}

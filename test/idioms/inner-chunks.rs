// `chunks_exact` in an inner loop, and a helper with an `assert_eq!`.
// RUN: %S/Inputs/run %s %t

fn dot(x: &[f64], y: &[f64]) -> f64 {
    assert_eq!(x.len(), y.len());
    (0..x.len()).map(|k| x[k] * y[k]).sum()
}

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    for (i, x) in a.chunks(m).enumerate() {
        for (j, y) in a.chunks_exact(m).enumerate() {
            b[i * n + j] = dot(x, y);
        }
    }
}

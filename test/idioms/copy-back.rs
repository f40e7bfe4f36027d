// The length of the copy says nothing of the rows.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    let (a, b) = (&mut a[..], &mut b[..]);
    for _ in 0..3 {
        for i in 1..n - 1 {
            for j in 0..m {
                b[i * m + j] = 0.5 * (a[(i - 1) * m + j] + a[(i + 1) * m + j]);
            }
        }
        a.copy_from_slice(b);
    }
}

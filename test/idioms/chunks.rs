// The last of the chunks may be short.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    for (i, row) in b.chunks_mut(m).enumerate() {
        for (j, sum) in row.iter_mut().enumerate() {
            *sum += a[i * m + j] * a[j];
        }
    }
}

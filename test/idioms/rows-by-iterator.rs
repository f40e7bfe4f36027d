// Rows of a `Vec<Vec<T>>` by `iter`, `enumerate` and `take`.
// RUN: %S/Inputs/run %s %t

#[inline(never)]
fn kernel_on_rows(n: usize, m: usize, rows: &mut Vec<Vec<f64>>, b: &[f64]) {
    for (i, row) in rows.iter_mut().enumerate().take(n) {
        for (j, element) in row.iter_mut().enumerate().take(m) {
            *element += b[i * m + j];
        }
    }
}

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    let mut rows = a.chunks(m).map(Vec::from).collect();
    kernel_on_rows(n, m, &mut rows, b);
    *a = rows.concat();
}

// LLVM drops the check of `u[i]`, which that of `u[i + 1]` implies. Both show how many rows the table has.
// RUN: %S/Inputs/run %s %t

#[inline(never)]
fn kernel_on_rows(steps: usize, u: &mut Vec<Vec<f64>>, v: &mut Vec<Vec<f64>>) {
    let (rows, columns) = (u.len(), u[0].len());
    for _ in 0..steps {
        for i in 1..rows - 1 {
            for j in 1..columns - 1 {
                v[i][j] = 0.25 * (u[i - 1][j] + u[i + 1][j] + u[i][j - 1] + u[i][j + 1]);
            }
        }
        std::mem::swap(u, v);
    }
}

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    let [mut u, mut v] = [&a, &b].map(|grid| grid.chunks(m).map(Vec::from).collect());
    kernel_on_rows(n, &mut u, &mut v);
    (*a, *b) = (u.concat(), v.concat());
}

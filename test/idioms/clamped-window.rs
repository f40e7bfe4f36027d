// Borders by `clamp`, `saturating_sub` and `if`.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    for x in 0..m {
        for y in 0..n {
            let below = (y as i32 - 2).clamp(0, n as i32 - 1) as usize;
            let above = if y + 1 < n { y + 1 } else { 0 };
            b[y * m + x] = a[below * m + x] + a[above * m + x.saturating_sub(1)];
        }
    }
}

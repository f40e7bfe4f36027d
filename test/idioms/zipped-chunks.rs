// Zipped chunks find their lengths from a counter.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    for (sums, x) in b.chunks_mut(n).zip(a.chunks(m)) {
        for (sum, y) in sums.iter_mut().zip(a.chunks(m)) {
            *sum = x.iter().zip(y).map(|(x, y)| x * y).sum();
        }
    }
}

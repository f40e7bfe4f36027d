// Each column takes a `Vec`, which a failed bounds check would drop.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    let (a, b) = (&a[..], &mut b[..]);
    for x in 0..m {
        let mut line = vec![0.0; n];
        let mut state = 0.0;
        for y in 0..n {
            state = a[y * m + x] + state / 2.0;
            line[y] = state;
        }
        for y in (0..n).rev() {
            state = line[y] - state / 4.0;
            b[y * m + x] = state;
        }
    }
}

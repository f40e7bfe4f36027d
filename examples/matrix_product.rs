//! Multiplies two matrices, and prints the sum of the product's elements.

#[inline(never)]
fn multiply(n: usize, c: &mut [f64], a: &[f64], b: &[f64]) {
    for i in 0..n {
        for j in 0..n {
            for k in 0..n {
                c[i * n + j] += a[i * n + k] * b[k * n + j];
            }
        }
    }
}

fn main() {
    let n = std::hint::black_box(200);
    let a: Vec<f64> = (0..n * n).map(|at| (at % 17) as f64).collect();
    let b: Vec<f64> = (0..n * n).map(|at| (at % 13) as f64).collect();
    let mut c = vec![0.0; n * n];
    multiply(n, &mut c, &a, &b);
    println!("{}", c.iter().sum::<f64>());
}

// A slice `[at..at + 3]` is checked for wrapping, and LLVM moves its three bytes as one integer of 24 bits.
// RUN: %S/Inputs/run %s %t

#[no_mangle]
pub fn kernel(n: usize, m: usize, a: &mut Vec<f64>, b: &mut Vec<f64>) {
    let bytes: Vec<u8> = a.iter().flat_map(|&it| [(it * 7.0) as u8, it as u8, 3]).collect();
    for x in 0..m {
        let mut sum = 0.0;
        for y in 0..n {
            let at = (y * m + x) * 3;
            let pixel: [u8; 3] = bytes[at..at + 3].try_into().unwrap();
            sum += f64::from(pixel[0]) * 0.3 + f64::from(pixel[1]) * 0.6 + f64::from(pixel[2]);
        }
        b[x] = sum;
    }
}

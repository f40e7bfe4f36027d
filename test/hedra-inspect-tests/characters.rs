// An edit distance over `chars()`: ASCII text runs by anti-diagonals, and other text or a short row as before.
// RUN: rustc --edition=2021 -Copt-level=3 -Ctarget-cpu=native --crate-name=text %s -o %t.plain
// RUN: env RUSTC_BOOTSTRAP=1 rustc --edition=2021 -Copt-level=3 -Ctarget-cpu=native \
// RUN:   -Ccodegen-units=1 -Cremark=hedra -Cdebuginfo=1 -Zllvm-plugins=%plugin --crate-name=text %s -o %t 2>&1 | FileCheck %s
// RUN: %t.plain > %t.txt && %t | diff %t.txt -
// REQUIRES: avx2
// CHECK: optimized: skewed

use std::{hint::black_box, panic};

#[inline(never)]
fn distance(down: &str, across: &str, row: &mut [u32]) -> u32 {
    let mut left = 0;
    for (i, first) in down.chars().enumerate() {
        let mut diagonal = i as u32;
        left = diagonal + 1;
        for (j, second) in across.chars().enumerate() {
            let replaced = diagonal + u32::from(first != second);
            diagonal = row[j];
            left = replaced.min(diagonal + 1).min(left + 1);
            row[j] = left;
        }
    }
    left
}

fn main() {
    panic::set_hook(Box::new(|_| ()));
    let text = |length: u32, seed: u32, last: char| -> String {
        (0..length).map(|at| char::from(b'a' + (at * at * seed % 11 % 4) as u8)).chain([last]).collect()
    };
    for (down, across, room) in [('a', 'b', 301), ('é', 'b', 301), ('a', '€', 301), ('a', 'b', 300)] {
        let (down, across, mut row) = (text(700, 3, down), text(300, 7, across), Vec::from_iter(1..=room));
        let run = || distance(black_box(&down), black_box(&across), black_box(&mut row));
        println!("{:?} {}", panic::catch_unwind(panic::AssertUnwindSafe(run)).ok(), row.iter().sum::<u32>());
    }
}

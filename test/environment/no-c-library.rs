// A program without a C library links, and its original loops run where the new ones would allocate.
// REQUIRES: x86_64
// RUN: env RUSTC_BOOTSTRAP=1 rustc --edition=2021 -Awarnings -Copt-level=3 -Cpanic=abort -Crelocation-model=static \
// RUN:   -Clink-arg=-nostartfiles -Clink-arg=-nostdlib -Clink-arg=-static -Zllvm-plugins=%plugin -Cremark=hedra \
// RUN:   -Cdebuginfo=1 --crate-name=bare %s -o %t 2>&1 | FileCheck %s
// RUN: %t
// CHECK: packed
#![no_std]
#![no_main]

const N: usize = 600;
type Matrix = [[f32; N]; N];
static mut A: Matrix = [[1.5; N]; N];
static mut C: Matrix = [[0.0; N]; N];

#[inline(never)]
fn multiply(c: &mut Matrix, a: &Matrix, b: &Matrix) {
    for i in 0..N {
        for j in 0..N {
            for k in 0..N {
                c[i][j] += a[i][k] * b[k][j];
            }
        }
    }
}

core::arch::global_asm!(".globl _start", "_start: call {m}", "mov edi, eax", "mov eax, 60", "syscall", m = sym start);

extern "C" fn start() -> i32 {
    use core::hint::black_box;
    unsafe {
        multiply(black_box(&mut C), black_box(&A), black_box(&A));
        i32::from(C[7][9] != 1350.0)
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

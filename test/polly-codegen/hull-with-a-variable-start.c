// The interchanged loop ran up to m + 2^32, for a case in which base + m wraps, and its start hid that.
// RUN: clang --target=x86_64-linux-gnu -march=haswell -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -O3 -polly-process-unprofitable -pass-remarks-missed=hedra -disable-output 2>&1 | FileCheck %s
// CHECK: millions of empty iterations
#define MIN(a, b) ((a) < (b) ? (a) : (b))

void kernel(unsigned n, unsigned m, unsigned base, unsigned a[][48], unsigned w[restrict][48], unsigned *x) {
  for (unsigned i = 0; i < MIN(n, m); i++)
    for (unsigned shifted = base + i; shifted < base + MIN(m, i + 12); shifted++) {
      unsigned j = shifted - base;
      a[j][i] -= w[j][0] * x[j];
    }
}

// A loop whose bound has a constant of 2^32 most likely spans a case in which a size wraps, whatever its start.
// RUN: clang --target=x86_64-linux-gnu -march=haswell -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -O3 -polly-process-unprofitable -pass-remarks=hedra -pass-remarks-missed=hedra -disable-output 2>&1 \
// RUN:   | FileCheck %s
#define MIN(a, b) ((a) < (b) ? (a) : (b))

// CHECK: millions of empty iterations
void far_bound(long n, long m, long first, unsigned a[][48], unsigned w[restrict][48]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m + (1L << 32); j++)
      if (j >= first)
        a[j][i] -= w[j][0];
}

// Here the checks rule out the case in which base + m wraps, so the interchanged loop does not span it.
// CHECK: loop nest optimized: loops reordered to (j, i)
void kernel(unsigned n, unsigned m, unsigned base, unsigned a[][48], unsigned w[restrict][48], unsigned *x) {
  for (unsigned i = 0; i < MIN(n, m); i++)
    for (unsigned shifted = base + i; shifted < base + MIN(m, i + 12); shifted++) {
      unsigned j = shifted - base;
      a[j][i] -= w[j][0] * x[j];
    }
}

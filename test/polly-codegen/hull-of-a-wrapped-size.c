// The case in which m has its top bit set gave the threaded loop 2^59 empty iterations at all sizes.
// RUN: clang -O3 -Xclang -disable-llvm-passes -S -emit-llvm %s -o - \
// RUN:   | hedra-opt -O3 -polly-process-unprofitable -hedra-parallel '-hedra-prefer=i+3j' -o %t.bc
// RUN: clang -fopenmp %t.bc -o %t && timeout 60 %t | FileCheck %s
// CHECK: 7 0
#include <stddef.h>
#include <stdio.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))

__attribute__((noinline)) void kernel(size_t n, size_t m, size_t base, size_t ld, double (*restrict c)[ld], double *x) {
  for (size_t shifted = base; shifted < base + MIN(n, m); shifted++) {
    size_t i = shifted - base;
    for (size_t j = i; j < MIN(m, i + 13); j += 3)
      for (long k = 0; k < (long)n; k++)
        if (k != 4)
          c[j + 3][k] = x[i + 2];
  }
}

int main(void) {
  static double c[8][5], x[] = {0, 0, 7};
  kernel(1, 1, 0, 5, c, x);
  printf("%g %g\n", c[3][0], c[3][1]);
}

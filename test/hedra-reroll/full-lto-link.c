// The compiler has no plugin, and has unrolled the product. The linker has one.
// RUN: clang -w -O3 -march=haswell -I%inputs %s -o %t.plain && %t.plain > %t.expected
// RUN: clang -w -O3 -march=haswell -I%inputs %s -o %t -flto -fuse-ld=lld -Wl,--load-pass-plugin=%plugin \
// RUN:   -Wl,-mllvm,-pass-remarks=hedra 2>&1 | FileCheck %s
// RUN: env HEDRA_OPTIONS=-polly-codegen-trace-stmts clang -w -O3 -march=haswell -I%inputs %s -o %t.traced -flto -fuse-ld=lld \
// RUN:   -Wl,--load-pass-plugin=%plugin && %t.traced > %t.trace && grep -q Stmt %t.trace
// RUN: %t | diff - %t.expected
// REQUIRES: avx2, fma
// CHECK: loop nest optimized: {{.*}}register tile

#include "sizes.h"

KERNEL(int m, int n, int p, double *c, const double *a, const double *b) {
  for (int i = 0; i < m; i++)
    for (int j = 0; j < n; j++) {
      double sum = 0;
      for (int k = 0; k < p; k++)
        sum += a[i * p + k] * b[k * n + j];
      c[i * n + j] = sum;
    }
}

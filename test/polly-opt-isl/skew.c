// A sweep in time can be tiled once it is skewed.
// RUN: %ir | %polly -polly-tiling=false -passes='print<polly-opt-isl>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long t = 0; t < n; t++)
    for (long i = 1; i < n - 1; i++)
      a[i] = a[i - 1] + a[i + 1];
}

// RECORDED: /schedule: /,/permutable/
// CHECK:        schedule: "[n] -> [{ Stmt_for_body3[i0, i1] -> [(i0)] }, { Stmt_for_body3[i0, i1] -> [(i0 + i1)] }]"
// CHECK-NEXT:   permutable: 1

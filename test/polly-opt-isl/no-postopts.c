// The scheduler interchanges the loops, and nothing is tiled.
// RUN: %ir | %polly -polly-postopts=false -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[j] += b[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 1152921504606846977)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       for (int c1 = 0; c1 < n; c1 += 1)
// CHECK-NEXT:         Stmt_for_body3(c1, c0);
// CHECK:      else

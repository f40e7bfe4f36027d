// A loop with no small bound cannot be unrolled fully.
// RUN: %ir | %polly -passes='polly-opt-isl,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  #pragma clang loop unroll(full)
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// CHECK-DAG: warning: {{.*}}not unrolling the loop
// CHECK-DAG: for (int c0 = 0; c0 < n; c0 += 1)

// Arrays that are only read are checked against the written one, not against each other.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a, float *b, float *c) {
  for (long i = 0; i < n; i++)
    a[i] = b[i + 1] + c[2 * i];
}

// RECORDED: /Alias Groups|\[\[|n.a$/
// CHECK:          Alias Groups (2):
// CHECK-NEXT:         {{[[]}}[ <[n] -> { MemRef_c[(0)] : n > 0 }, [n] -> { MemRef_c[(-1 + 2n)] : n > 0 }> <[n] -> { MemRef_a[(0)] : n > 0 }, [n] -> { MemRef_a[(n)] : n > 0 }> ]]
// CHECK-NEXT:         {{[[]}}[ <[n] -> { MemRef_b[(1)] : n > 0 }, [n] -> { MemRef_b[(1 + n)] : n > 0 }> <[n] -> { MemRef_a[(0)] : n > 0 }, [n] -> { MemRef_a[(n)] : n > 0 }> ]]

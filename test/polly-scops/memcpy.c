// A memcpy reads one run of bytes and writes another.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, int *restrict a, int *restrict b) {
  for (long i = 0; i < n; i++)
    __builtin_memcpy(a + 8 * i, b + i, 24);
}

// RECORDED: /Access :=|-> MemRef/
// CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 32i0 <= o0 <= 23 + 32i0 };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_b[o0] : 4i0 <= o0 <= 23 + 4i0 };

// A memset writes a run of bytes.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, char *a) {
  for (long i = 0; i < n; i++)
    __builtin_memset(a + 100 * i, 0, m);
}

// RECORDED: /Access :=|-> MemRef/
// CHECK:                  MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n, m] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 100i0 <= o0 < m + 100i0 };

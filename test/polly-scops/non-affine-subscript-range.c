// What is known of a non-affine subscript bounds it.
// RUN: %ir | %polly -polly-allow-nonaffine \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *restrict a, unsigned char *restrict index) {
  for (long i = 0; i < n; i++)
    a[index[i]] = 0;
}

// RECORDED: /Access :=|-> MemRef/
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_index[i0] };
// CHECK-NEXT:             MayWriteAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_for_body[i0] -> MemRef_a[o0] : 0 <= o0 <= 255 };

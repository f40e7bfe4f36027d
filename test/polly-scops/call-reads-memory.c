// A call that may read anything reads every array.
// RUN: %ir | %polly -polly-allow-modref-calls -polly-stmt-granularity=bb \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

__attribute__((pure)) float peek(long);

void f(long n, float *restrict a, float *restrict b) {
  long i = 0;
  do a[i] = b[i] + peek(i);
  while (++i < n);
}

// RECORDED: /Access :=|-> MemRef/
// CHECK:                  ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_b[i0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_a[i0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_b[o0] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n] -> { Stmt_do_body[i0] -> MemRef_a[o0] };

// A floating-point sum keeps its order, unless its flags allow another.
// RUN: %ir | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s
// RUN: %ir -ffast-math | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s --check-prefix=FAST

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    *b += a[i];
}

// RECORDED: /Reduction dep/,/Transitive/
// CHECK:          Reduction dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:

// FAST:          Reduction dependences:
// FAST-NEXT:         [n] -> { Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
// FAST-NEXT:     Transitive closure of reduction dependences:

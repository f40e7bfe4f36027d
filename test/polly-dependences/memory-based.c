// A read depends on every earlier write of its element.
// RUN: %ir | %polly -polly-dependences-analysis-type=memory-based -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(double *restrict a, double *restrict b) {
  for (long i = 0; i < 8; i++)
    a[i] = 1;
  for (long i = 0; i < 4; i++)
    a[i] = 2;
  for (long i = 0; i < 8; i++)
    b[i] = a[i];
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         { Stmt_for_body4[i0] -> Stmt_for_body12[i0] : 0 <= i0 <= 3; Stmt_for_body[i0] -> Stmt_for_body12[i0] : 0 <= i0 <= 7 }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         {  }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         { Stmt_for_body[i0] -> Stmt_for_body4[i0] : 0 <= i0 <= 3 }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         {  }

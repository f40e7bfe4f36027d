// A nest with constant bounds needs one dimension.
// RUN: %ir | %polly -passes='print<polly-flatten-schedule>' -disable-output 2>&1 | FileCheck %s

void f(double *restrict a, double *restrict b) {
  for (long i = 0; i < 5; i++) {
    a[i] = 0;
    for (long j = 0; j < 3; j++)
      a[i] += b[j];
  }
}

// RECORDED
// CHECK:      Printing analysis 'Polly - Print flattened schedule' for region: 'for.cond => for.end8' in function 'f':
// CHECK-NEXT: Schedule before flattening {
// CHECK-NEXT:     { Stmt_for_body3[i0, i1] -> [i0, 1, i1] }
// CHECK-NEXT:     { Stmt_for_body[i0] -> [i0, 0, 0] }
// CHECK-NEXT: }
// CHECK:      Schedule after flattening {
// CHECK-NEXT:     { Stmt_for_body[i0] -> [4i0] }
// CHECK-NEXT:     { Stmt_for_body3[i0, i1] -> [1 + 4i0 + i1] }
// CHECK-NEXT: }

// A permutable band is tiled by 32. This is the whole printout.
// RUN: %ir | %polly -passes='print<polly-opt-isl>' -disable-output 2>&1 | FileCheck %s

void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < n; j++)
      a[i][j] += b[j][i];
}

// RECORDED
// CHECK:      Printing analysis 'Polly - Optimize schedule of SCoP' for region: 'for.cond => for.end9' in function 'f':
// CHECK-NEXT: Calculated schedule:
// CHECK-NEXT: domain: "[n] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < n }"
// CHECK-NEXT: child:
// CHECK-NEXT:   mark: "1st level tiling - Tiles"
// CHECK-NEXT:   child:
// CHECK-NEXT:     schedule: "[n] -> [{ Stmt_for_body3[i0, i1] -> [(floor((i0)/32))] }, { Stmt_for_body3[i0, i1] -> [(floor((i1)/32))] }]"
// CHECK-NEXT:     permutable: 1
// CHECK-NEXT:     coincident: [ 1, 1 ]
// CHECK-NEXT:     child:
// CHECK-NEXT:       mark: "1st level tiling - Points"
// CHECK-NEXT:       child:
// CHECK-NEXT:         schedule: "[n] -> [{ Stmt_for_body3[i0, i1] -> [((i0) mod 32)] }, { Stmt_for_body3[i0, i1] -> [((i1) mod 32)] }]"
// CHECK-NEXT:         permutable: 1
// CHECK-NEXT:         coincident: [ 1, 1 ]

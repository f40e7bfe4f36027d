// Every part of the printout, for a matrix times a vector.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(int n, int m, float a[n][m], float *x, float *y) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++)
      y[i] += a[i][j] * x[j];
}

// RECORDED
// CHECK:          Function: f
// CHECK-NEXT:     Region: %for.cond---%for.end12
// CHECK-NEXT:     Max Loop Depth:  2
// CHECK-NEXT:     Invariant Accesses: {
// CHECK-NEXT:     }
// CHECK-NEXT:     Context:
// CHECK-NEXT:     [n, m] -> {  : -2147483648 <= n <= 2147483647 and -2147483648 <= m <= 2147483647 }
// CHECK-NEXT:     Assumed Context:
// CHECK-NEXT:     [n, m] -> {  :  }
// CHECK-NEXT:     Invalid Context:
// CHECK-NEXT:     [n, m] -> {  : m < 0 }
// CHECK-NEXT:     Defined Behavior Context:
// CHECK-NEXT:     [n, m] -> {  : -2147483648 <= n <= 2147483647 and 0 <= m <= 2147483647 }
// CHECK-NEXT:     p0: %n
// CHECK-NEXT:     p1: %m
// CHECK-NEXT:     Arrays {
// CHECK-NEXT:         float MemRef_a[*][(zext i32 %m to i64)]; // Element size 4
// CHECK-NEXT:         float MemRef_x[*]; // Element size 4
// CHECK-NEXT:         float MemRef_y[*]; // Element size 4
// CHECK-NEXT:     }
// CHECK-NEXT:     Arrays (Bounds as pw_affs) {
// CHECK-NEXT:         float MemRef_a[*][ [m] -> { [] -> [(m)] } ]; // Element size 4
// CHECK-NEXT:         float MemRef_x[*]; // Element size 4
// CHECK-NEXT:         float MemRef_y[*]; // Element size 4
// CHECK-NEXT:     }
// CHECK-NEXT:     Alias Groups (2):
// CHECK-NEXT:         {{[[]}}[ <[n, m] -> { MemRef_x[(0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_x[(m)] : n > 0 and m > 0 }> <[n, m] -> { MemRef_y[(0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_y[(n)] : n > 0 and m > 0 }> ]]
// CHECK-NEXT:         {{[[]}}[ <[n, m] -> { MemRef_a[(0), (0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_a[(-1 + n), (m)] : n > 0 and m > 0 }> <[n, m] -> { MemRef_y[(0)] : n > 0 and m > 0 }, [n, m] -> { MemRef_y[(n)] : n > 0 and m > 0 }> ]]
// CHECK-NEXT:     Statements {
// CHECK-NEXT:         Stmt_for_body3
// CHECK-NEXT:             Domain :=
// CHECK-NEXT:                 [n, m] -> { Stmt_for_body3[i0, i1] : 0 <= i0 < n and 0 <= i1 < m };
// CHECK-NEXT:             Schedule :=
// CHECK-NEXT:                 [n, m] -> { Stmt_for_body3[i0, i1] -> [i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n, m] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n, m] -> { Stmt_for_body3[i0, i1] -> MemRef_x[i1] };
// CHECK-NEXT:             ReadAccess :=   [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n, m] -> { Stmt_for_body3[i0, i1] -> MemRef_y[i0] };
// CHECK-NEXT:             MustWriteAccess :=  [Reduction Type: NONE] [Scalar: 0]
// CHECK-NEXT:                 [n, m] -> { Stmt_for_body3[i0, i1] -> MemRef_y[i0] };
// CHECK-NEXT:     }

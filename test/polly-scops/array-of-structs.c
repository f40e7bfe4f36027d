// The fields of a struct widen its row.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

struct complex { float re, im; };

void f(long n, long m, struct complex a[][m]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) a[i][j].re = a[i][j].im;
}

// RECORDED: /Element size|-> MemRef/
// CHECK:              float MemRef_a[*][(2 * %m)]; // Element size 4
// CHECK:              float MemRef_a[*][ [m] -> { [] -> [(2m)] } ]; // Element size 4
// CHECK:                      [n, m] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, 1 + 2i1] };
// CHECK:                      [n, m] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, 2i1] };

// Rows of run-time length are recovered.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, long o, float a[][m][o]) {
  for (long i = 0; i < n; i++) {
    for (long j = 0; j < m; j++)
      for (long k = 0; k < o; k++) a[i][j][k] = 0;
  }
}

// RECORDED: /Element size|-> MemRef/
// CHECK:              float MemRef_a[*][%m][%o]; // Element size 4
// CHECK:              float MemRef_a[*][ [m] -> { [] -> [(m)] } ][ [o] -> { [] -> [(o)] } ]; // Element size 4
// CHECK:                      [n, m, o] -> { Stmt_for_body6[i0, i1, i2] -> MemRef_a[i0, i1, i2] };

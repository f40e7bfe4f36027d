// A subscript that delinearization left negative moves into the row before.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, long m, float a[][m]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) a[i][m - 1 - j] = 0;
}

// RECORDED: /-> MemRef/
// CHECK:                      [n, m] -> { Stmt_for_body3[i0, i1] -> MemRef_a[i0, -1 + m - i1] };

// A loop header then has no extra piece for negative sizes.
// RUN: %ir | %polly -hedra-tidy-model \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

float f(long n, long m, float *a) {
  float sum = 0;
  for (long i = 0; i < n; i++)
    for (long j = 0; j < m; j++) sum += a[j];
  return sum;
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n, m] -> { Stmt_for_cond[i0] : 0 <= i0 <= n };
// CHECK:                      [n, m] -> { Stmt_for_cond1_preheader[i0] : 0 <= i0 < n };
// CHECK:                      [n, m] -> { Stmt_for_cond1[i0, i1] : 0 <= i0 < n and 0 <= i1 <= m };
// CHECK:                      [n, m] -> { Stmt_for_inc[i0, i1] : 0 <= i0 < n and 0 <= i1 < m };
// CHECK:                      [n, m] -> { Stmt_for_inc4[i0] : 0 <= i0 < n };

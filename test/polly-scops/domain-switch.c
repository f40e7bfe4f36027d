// The default of a switch takes what no case does.
// RUN: %ir | %polly -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

void f(long n, float *a) {
  for (long i = 0; i < n; i++) {
    switch (i) {
    case 2: a[0] = 1; break;
    case 5: a[1] = 2; break;
    default: a[i + 2] += 3;
    }
  }
}

// RECORDED: /-> \{ Stmt\w+\[[^]]*\]( :| \}|;)|^ *\{ Stmt\w+\[[^]]*\]( :| \}|;)/
// CHECK:                      [n] -> { Stmt_sw_default[i0] : 0 <= i0 < n and (i0 >= 6 or (3 <= i0 <= 4) or i0 <= 1) };
// CHECK:                      [n] -> { Stmt_sw_bb[2] : n >= 3 };
// CHECK:                      [n] -> { Stmt_sw_bb1[5] : n >= 6 };

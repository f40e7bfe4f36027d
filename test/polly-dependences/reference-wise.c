// Each dependence names its array.
// RUN: %ir | %polly -polly-stmt-granularity=bb -polly-dependences-analysis-level=reference-wise -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++) {
    a[i + 1] = a[i];
    b[i + 3] = b[i];
  }
}

// RECORDED: /RAW/,/WAR/
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n] -> { [Stmt_for_body[i0] -> MemRef_a[]] -> [Stmt_for_body[1 + i0] -> MemRef_a[]] : 0 <= i0 <= -2 + n; [Stmt_for_body[i0] -> MemRef_b[]] -> [Stmt_for_body[3 + i0] -> MemRef_b[]] : 0 <= i0 <= -4 + n; Stmt_for_body[i0] -> Stmt_for_body[3 + i0] : 0 <= i0 <= -4 + n; Stmt_for_body[i0] -> Stmt_for_body[1 + i0] : 0 <= i0 <= -2 + n }
// CHECK-NEXT:     WAR dependences:

// The whole printout, for a nest whose inner bound is the outer counter.
// RUN: %ir | %polly -passes='print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j <= i; j++)
      a[j] += b[i];
}

// RECORDED
// CHECK:      Printing analysis 'Polly - Generate an AST of the SCoP (isl)'for.cond => for.end7' in function 'f':
// CHECK-NEXT: :: isl ast :: f :: %for.cond---%for.end7
// CHECK:      if (1 && 0 == n >= 1152921504606846977)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 1)
// CHECK-NEXT:       for (int c1 = 0; c1 <= c0; c1 += 1)
// CHECK-NEXT:         Stmt_for_body3(c0, c1);
// CHECK:      else
// CHECK-NEXT:     {  /* original code */ }

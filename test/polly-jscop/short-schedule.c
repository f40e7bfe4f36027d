// Times of different lengths are filled with zeros.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/-> \[0, i0\]/-> [i0]/' -e 's/-> \[1, i0\]/-> [i0, 1]/' %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = 1;
  for (long i = 0; i < n; i++)
    b[i] = a[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 1152921504606846977)
// CHECK:          for (int c0 = 0; c0 < n; c0 += 1) {
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK-NEXT:       Stmt_for_body4(c0);
// CHECK-NEXT:     }
// CHECK:      else

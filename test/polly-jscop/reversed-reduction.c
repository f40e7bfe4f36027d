// The updates of an integer sum may be reversed.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/-> \[i0\]/-> [-i0]/' %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, unsigned *restrict a, unsigned *restrict sum) {
  for (long i = 0; i < n; i++)
    *sum += a[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == n >= 2305843009213693953)
// CHECK:          for (int c0 = -n + 1; c0 <= 0; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(-c0);
// CHECK:      else

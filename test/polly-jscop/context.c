// The imported context is taken as a fact.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/"context": .*/"context": "[size] -> { : size = 4 }",/' %t.d/*.jscop
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// RECORDED: /^if/,/^else/
// CHECK:      if (1 && 0 == 0)
// CHECK:          for (int c0 = 0; c0 <= 3; c0 += 1)
// CHECK-NEXT:       Stmt_for_body(c0);
// CHECK:      else

// Export, interchange the two loops in the file, import, and run the result.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/-> \[i0, i1\]/-> [i1, i0]/' %t.d/*.jscop
// RUN: %ir | %polly -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes='polly-import-jscop,print<polly-ast>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 1; i < n; i++)
    for (long j = 1; j < n; j++)
      a[i][j] = a[i - 1][j] + a[i][j - 1];
}

#include "../Inputs/two-squares.h"

// CHECK: Stmt_{{.*}}(c1, c0);

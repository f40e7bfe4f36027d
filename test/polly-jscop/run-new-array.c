// A scalar is expanded into a new array of run-time size.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e 's/"arrays": \[/&{"name": "T", "sizes": ["%n"], "type": "double"},/' -e 's/MemRef_[0-9a-z]*\[\]/T[i0]/' %t.d/*.jscop
// RUN: %ir | %polly -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes='print<polly-import-jscop>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen

__attribute__((noinline)) void f(long n, double a[restrict n][n], double b[restrict n][n]) {
  for (long i = 0; i < n; i++) {
    double t = b[i][i] * 2;
    for (long j = 0; j < n; j++)
      a[i][j] += t;
  }
}

#include "../Inputs/two-squares.h"

// CHECK: double T[%n];
// CHECK: new: {{.*}} T[i0]

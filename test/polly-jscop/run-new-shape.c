// A flat array is given rows, and one of its accesses is respelled with them.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: sed -i -e '0,/"\*"/s//"*", "37"/' -e '0,/MemRef_a\[37 + 37i0 + i1\]/s//MemRef_a[i0 + 1, i1]/' %t.d/*.jscop
// RUN: %ir | %polly -polly-only-func=^f$ -polly-import-jscop-dir=%t.d -passes='print<polly-import-jscop>' -disable-output 2>&1 | FileCheck %s
// RUN: %compare -polly-only-func=^f$ -polly-codegen-generate-expressions -polly-import-jscop-dir=%t.d -passes=polly-import-jscop,polly-codegen

#include <stdio.h>

__attribute__((noinline)) void f(double *a, double *b) {
  for (long i = 0; i < 36; i++)
    for (long j = 0; j < 37; j++)
      b[37 * i + j] = a[37 * i + j + 37] + a[37 * i + j];
}

int main(void) {
  enum { N = 37 };
  static double a[N][N], b[N][N];
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = i % 7, b[i / N][i % N] = i % 5;
  f(a[0], b[0]);
  for (int i = 0; i < N * N; i++)
    printf("%a %a\n", a[i / N][i % N], b[i / N][i % N]);
}

// CHECK: double MemRef_a[*][37];
// CHECK: new: {{.*}} MemRef_a[1 + i0, i1]

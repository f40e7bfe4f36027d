// A name that is too long for a file is cut, and told apart by a checksum.
// RUN: rm -rf %t.d && mkdir %t.d && %ir | %polly -polly-import-jscop-dir=%t.d -passes=polly-export-jscop -disable-output
// RUN: ls %t.d | FileCheck %s
// RUN: %ir | %polly -polly-import-jscop-dir=%t.d -passes='polly-import-jscop' -disable-output

#define TEN(x) x x x x x x x x x x
void f(long n, double *restrict a, double *restrict b) __asm__(TEN(TEN("abc")));
void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[i] = b[i];
}

// CHECK: abca-{{[0-9a-f]+}}.jscop
